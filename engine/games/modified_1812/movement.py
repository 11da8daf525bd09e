"""The group move: where blocks may go, by road or across a lake."""

from collections.abc import Sequence

from engine.core.desk import Desk
from engine.core.orders import RefusalError
from engine.core.prose import counted, listed
from engine.games.modified_1812 import terms
from engine.games.modified_1812.board import Board
from engine.games.modified_1812.navy import ships_afloat
from engine.games.modified_1812.state import Block, Move
from engine.games.modified_1812.view import View
from engine.kit.graph import Route


def is_forced(board: Board, block: Block, move: Move) -> bool:
    """A block that goes one town beyond its safe distance risks a pip."""
    return move.lake is None and len(move.route) - 1 > board.movement.safe[block.kind]


def reach(board: Board, blocks: Sequence[Block]) -> int:
    """A group goes no further than its slowest block."""
    return min(board.movement.safe[block.kind] for block in blocks) + 1


def routes(view: View, origin: str, blocks: Sequence[Block]) -> list[Route]:
    """Every legal march, shortest first. Enemy blocks stop it."""
    enemy = view.side.enemy
    return list(
        view.board.roads.routes(origin, reach(view.board, blocks), stops=lambda town: view.count(enemy, town) > 0)
    )


def shortest_routes(
    view: View, origin: str, blocks: Sequence[Block], destination: str, via: Sequence[str] = ()
) -> list[Route]:
    """The routes between which a player must choose. The road matters only to an attacker, who retreats by it."""
    found = [
        route for route in routes(view, origin, blocks) if route[-1] == destination and set(via) <= set(route[1:-1])
    ]
    shortest = [route for route in found if len(route) == len(found[0])]
    return shortest if view.count(view.side.enemy, destination) else shortest[:1]


def free_blocks(view: View, town: str, earlier: Sequence[Move]) -> list[Block]:
    return [block for block in view.own(town) if not any(block.tag in move.tags for move in earlier)]


def berths(desk: Desk[View], lake: str, earlier: Sequence[Move]) -> int:
    return ships_afloat(desk, lake) - sum(len(move.tags) for move in earlier if move.lake == lake)


def muster(
    view: View, selection: Sequence[str], origin: str | None, earlier: Sequence[Move]
) -> tuple[str, list[Block]]:
    """The town that an order starts from, and its blocks."""
    origin = origin or _implied_origin(view, selection, earlier)
    name = view.board.name(origin)
    if not view.own(origin):
        held = [town for town in view.board.towns if view.own(town)]
        raise RefusalError(
            "movement", f"You have no blocks at {name}. You have some at {terms.names(view, held) or 'no town'}."
        )
    if earlier and earlier[0].origin != origin:
        raise RefusalError(
            "player-turn",
            "Only one town's blocks move in a turn, and the draft moves those at "
            f"{view.board.name(earlier[0].origin)}. "
            f"Remove that line first to move from {name}.",
        )
    where = f"at {name}" + (" without orders" if earlier else "")
    return origin, terms.select(view, selection, free_blocks(view, origin, earlier), "movement", where)


def march(view: View, origin: str, blocks: Sequence[Block], destination: str, via: Sequence[str]) -> Move:
    options = shortest_routes(view, origin, blocks, destination, via)
    if not options:
        raise _out_of_reach(view, origin, blocks, destination, via)
    if len(options) > 1:
        ways = listed((f"`via {', '.join(map(view.board.name, route[1:-1]))}`" for route in options), "or")
        raise RefusalError(
            "movement",
            f"More than one road leads to {view.board.name(destination)}, "
            f"and you would retreat by the one you take. Add {ways}.",
        )
    return Move(tags=tuple(block.tag for block in blocks), route=options[0])


def cross(desk: Desk[View], origin: str, blocks: Sequence[Block], destination: str, earlier: Sequence[Move]) -> Move:
    view, lake = desk.view, desk.view.board.towns[origin].lake
    if lake is None:
        raise RefusalError("lake-crossing", f"{view.board.name(origin)} is not on a lake. Use `move` to go by road.")
    name, landings = view.board.name(lake), [town for town in view.board.shore(lake) if town != origin]
    if destination not in landings:
        raise RefusalError(
            "lake-crossing",
            f"From {view.board.name(origin)} a crossing of {name} can reach {terms.names(view, landings, 'or')}.",
        )
    if not ships_afloat(desk, lake):
        raise RefusalError(
            "lake-crossing", f"To cross {name} you must control it. Put ships on it first: `sail to {name}`."
        )
    if len(blocks) > (room := berths(desk, lake, earlier)):
        raise RefusalError(
            "lake-crossing",
            f"Each ready ship on {name} carries one block, so there is room for {room}, not {len(blocks)}. "
            "Name fewer blocks.",
        )
    return Move(tags=tuple(block.tag for block in blocks), route=(origin, lake, destination), lake=lake)


def _implied_origin(view: View, selection: Sequence[str], earlier: Sequence[Move]) -> str:
    """The one town that the named blocks, or the rest of the draft, can mean."""
    named = [terms.own_block(view, item, "movement") for item in selection if terms.is_letter(item)]
    towns = {block.town for block in named} or {move.origin for move in earlier}
    towns = towns or {block.town for block in view.blocks if block.kind in selection}
    if len(towns) == 1 and (town := towns.pop()):
        return town
    if named:
        raise RefusalError(
            "player-turn", "Only one town's blocks move in a turn, and those stand in different towns. Pick one town."
        )
    held = [town for town in view.board.towns if view.own(town)]
    raise RefusalError("movement", f"Say where they start: add `from` and one of {terms.names(view, held, 'or')}.")


def _out_of_reach(
    view: View, origin: str, blocks: Sequence[Block], destination: str, via: Sequence[str]
) -> RefusalError:
    board, limit = view.board, reach(view.board, blocks)
    start, end = board.towns[origin], board.towns[destination]
    distance = board.roads.distances([origin]).get(destination)
    rule = "movement"
    if origin == destination:
        problem = f"They are at {start.name} already."
    elif distance is None:
        problem = f"No road joins {start.name} and {end.name}."
    elif distance > limit:
        slowest = min(blocks, key=lambda block: board.movement.safe[block.kind]).kind.label
        rule, problem = (
            "force-march",
            f"{end.name} is {counted(distance, 'town')} from {start.name}, and {slowest} blocks march {limit} at most.",
        )
    elif via:
        problem = (
            f"No open road of {counted(limit, 'town')} or fewer leads to {end.name} by way of {terms.names(view, via)}."
        )
    else:
        problem = f"Enemy blocks bar the road to {end.name}."
    within = terms.names(view, dict.fromkeys(route[-1] for route in routes(view, origin, blocks)))
    by_water = (
        f" To go by water: `cross from {start.name} to {end.name}`."
        if start.lake and start.lake == end.lake and start != end
        else ""
    )
    return RefusalError(rule, f"{problem} They can reach {within}.{by_water}")
