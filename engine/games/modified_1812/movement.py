"""The group move: where blocks may go, by road or across a lake."""

from collections.abc import Sequence

from engine.core.desk import Desk
from engine.core.orders import RefusalError
from engine.core.prose import counted, listed
from engine.games.modified_1812 import terms
from engine.games.modified_1812.board import Board
from engine.games.modified_1812.navy import ships_afloat
from engine.games.modified_1812.state import Block, Move
from engine.games.modified_1812.tables import Kind, Town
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
    """How many more blocks the draft can send over a lake, if no ship is lost first."""
    aboard = sum(len(move.tags) for move in earlier if move.lake == lake)
    return ships_afloat(desk, lake) * desk.view.board.navy.blocks_per_ship - aboard


def muster(
    view: View, selection: Sequence[str], origin: str | None, earlier: Sequence[Move]
) -> tuple[str, list[Block]]:
    """The town that an order starts from, and its blocks."""
    origin = origin or _implied_origin(view, selection, earlier)
    name = view.board.name(origin)
    if not view.own(origin):
        raise RefusalError("movement", f"You have no blocks at {name}. {_whereabouts(view)}")
    if earlier and earlier[0].origin != origin:
        raise RefusalError(
            "player-turn",
            "Only one town's blocks move in a turn, and the draft moves those at "
            f"{view.board.name(earlier[0].origin)}. "
            f"Remove that line first to move from {name}.",
        )
    free = free_blocks(view, origin, earlier)
    if not free:
        raise RefusalError("movement", f"Every block at {name} has its orders. Remove a line first to change them.")
    where = f"at {name}" + (" without orders" if earlier else "")
    return origin, terms.select(view, selection, free, "movement", where)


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
        load = counted(view.board.navy.blocks_per_ship, "block")
        raise RefusalError(
            "lake-crossing",
            f"Each ready ship on {name} carries {load}, so there is room for {room}, not {len(blocks)}. "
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
    if None in {block.town for block in named}:
        raise RefusalError("movement", "A new block must be placed before it can move.")
    if named:
        raise RefusalError(
            "player-turn", "Only one town's blocks move in a turn, and those stand in different towns. Pick one town."
        )
    raise RefusalError("movement", f"Say where they start, with `from`. {_whereabouts(view)}")


def _whereabouts(view: View) -> str:
    held = [town for town in view.board.towns if view.own(town)]
    return f"Your blocks are at {terms.names(view, held)}." if held else "You have no blocks on the map."


def _out_of_reach(
    view: View, origin: str, blocks: Sequence[Block], destination: str, via: Sequence[str]
) -> RefusalError:
    start, end = view.board.towns[origin], view.board.towns[destination]
    rule, problem = _obstacle(view, start, blocks, end, via)
    within = terms.names(view, dict.fromkeys(route[-1] for route in routes(view, origin, blocks)))
    told = f"{problem} By road they can reach {within or 'no town'}."
    if start.lake and start.lake == end.lake and start != end:
        told += f" To go by water: `cross from {start.name} to {end.name}`."
    return RefusalError(rule, told)


def _obstacle(view: View, start: Town, blocks: Sequence[Block], end: Town, via: Sequence[str]) -> tuple[str, str]:
    """The rule that forbids a march, and how."""
    board, limit = view.board, reach(view.board, blocks)
    distance = board.roads.distances([start.id]).get(end.id)
    if start == end:
        return "movement", f"They are at {start.name} already."
    if distance is None:
        return "movement", f"No road joins {start.name} and {end.name}."
    if distance > limit:
        slowest = min(blocks, key=lambda block: board.movement.safe[block.kind]).kind
        march_at_most = "the Native block marches" if slowest is Kind.NATIVE else f"{slowest.label} march"
        return "force-march", f"{end.name} is {distance} towns from {start.name}, and {march_at_most} {limit} at most."
    if via:
        by_way = terms.names(view, via)
        return "movement", f"No open road of {counted(limit, 'town')} or fewer leads to {end.name} by way of {by_way}."
    return "movement", f"Enemy blocks bar the road to {end.name}."
