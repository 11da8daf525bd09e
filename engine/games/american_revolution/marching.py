"""Which of a seat's pieces a move takes, and whether they can go."""

from collections.abc import Iterator, Sequence

from engine.core.orders import RefusalError
from engine.core.prose import counted, listed
from engine.games.american_revolution import natives, shipping, terms
from engine.games.american_revolution.forces import Force, Stacks, described, minus, plus, ships, size, troops
from engine.games.american_revolution.plan import Plan
from engine.games.american_revolution.powers import SHIPS, Kind, Power
from engine.games.american_revolution.routes import can_take, next_step, routes
from engine.games.american_revolution.state import Leg
from engine.games.american_revolution.terms import Mention
from engine.kit.graph import Route

MOST_SUGGESTED = 8
NO_LIMIT = 10_000


def room(plan: Plan, power: Power, route: Route) -> int:
    """How many more of a power's troops can take a route."""
    board = plan.view.board
    if route[0] in board.zones or route[-1] in board.zones:
        return shipping.room(plan, power, route)
    leaves_home = route[0] in board.settlements and route[-1] not in board.settlements
    if power is Power.NATIVE and leaves_home and natives.is_restrained(plan.view):
        return natives.room_abroad(plan)
    return NO_LIMIT


def able(plan: Plan, power: Power, route: Route) -> Force:
    """The most of each piece that could take a route, if nothing else went with it."""
    view, there = plan.view, plan.unmoved(route[0], power)
    force = {piece: count for piece, count in there.items() if can_take(view, piece, route)}
    if Kind.TRANSPORT in force:
        force[Kind.TRANSPORT] = shipping.idle_transports(plan, power, route[0])
    space = room(plan, power, route) if troops(force) else 0
    return plus({piece: count if piece in SHIPS else min(count, space) for piece, count in force.items()})


def destinations(plan: Plan, origin: str) -> Iterator[str]:
    """Where something could go from a place. With several powers there, a destination may come twice."""
    for power in plan.powers:
        if plan.unmoved(origin, power):
            yield from (place for place, route in routes(plan.view, power, origin).items() if able(plan, power, route))


def legs_for(plan: Plan, named: Sequence[Mention], origin: str, destination: str) -> list[Leg]:
    """With nothing named, all go that can."""
    there = {power: force for power in plan.powers if (force := plan.unmoved(origin, power))}
    if not there:
        raise _nothing_there(plan, origin)
    chosen = _picked(plan, named, there, origin) if named else _everything(plan, there, origin, destination)
    return [_leg(plan, power, force, origin, destination) for power, force in chosen.items()]


def _nothing_there(plan: Plan, origin: str) -> RefusalError:
    view, where = plan.view, plan.view.board.where(origin)
    if any(burning.place == origin for burning in plan.burnings):
        return RefusalError("burning", f"Troops that burn do not move, and you have no others left {where}.")
    if any(view.force(origin, power) for power in plan.powers):
        return RefusalError("movement", f"All your units {where} have orders already. Remove a line to free some.")
    return RefusalError("movement", f"You have no units {where} at the start of this turn.")


def _picked(plan: Plan, named: Sequence[Mention], there: Stacks, origin: str) -> Stacks:
    """A number with no nation is taken from the first power that has enough, and `all` from every power."""
    chosen: Stacks = {}
    for each in named:
        powers = [power for power in there if each.power in (None, power)]
        left = {power: minus(there[power], chosen.get(power, {})).get(each.piece, 0) for power in powers}
        givers = [power for power in powers if left[power] >= (each.count or 1)]
        if not givers:
            board = plan.view.board
            free = "; ".join(described(board, there[power], power.adjective * (len(there) > 1)) for power in there)
            is_burning = any(burning.place == origin for burning in plan.burnings)
            wanted = terms.piece_choice(board, each.piece, each.count, each.power).label.removeprefix("all ")
            text = f"You do not have {wanted} free to move {board.where(origin)}, only {free}."
            raise RefusalError("burning" if is_burning else "movement", text + " The rest are burning." * is_burning)
        for power in givers[:1] if each.count else givers:
            chosen[power] = plus(chosen.get(power, {}), {each.piece: each.count or left[power]})
    return chosen


def _everything(plan: Plan, there: Stacks, origin: str, destination: str) -> Stacks:
    """Ships take their cargo unasked. If nothing can go, all are named, so that the refusal gives the reason."""
    chosen = {}
    for power, force in there.items():
        if (route := routes(plan.view, power, origin).get(destination)) and (going := able(plan, power, route)):
            chosen[power] = ships(going) or {piece: force[piece] for piece in going}
    is_landing = destination in plan.view.board.territories
    return chosen or {power: (is_landing and troops(force)) or force for power, force in there.items()}


def _leg(plan: Plan, power: Power, force: Force, origin: str, destination: str) -> Leg:
    view, board = plan.view, plan.view.board
    route = routes(view, power, origin).get(destination)
    if ships(force) and destination in board.territories:
        raise RefusalError("land-and-sea", "Ships neither go ashore nor attack land units. Name the troops to land.")
    if origin in board.territories and destination in board.zones:
        _check_boarding(plan, power, destination)
    if route is None or not all(can_take(view, piece, route) for piece in force):
        raise _out_of_reach(plan, power, force, origin, destination)
    if Kind.TRANSPORT in force and force[Kind.TRANSPORT] > (idle := shipping.idle_transports(plan, power, origin)):
        text = f"Loading or landing takes a transport's move, which leaves {idle} free to sail."
        raise RefusalError("transports", text)
    space = room(plan, power, route) + force.get(Kind.TRANSPORT, 0) * board.navy.transport_room
    if size(troops(force)) > space:
        raise _no_room(plan, route, space)
    return Leg(power=power, route=route, force=force)


def _check_boarding(plan: Plan, power: Power, zone: str) -> None:
    view, where = plan.view, plan.view.board.where(zone)
    if (home := view.board.zones[zone].home_of) and view.camp(home) is not view.camp(power):
        raise RefusalError("homelands", f"{home.subject} itself cannot be attacked, and nobody fights off the map.")
    if Kind.TRANSPORT in view.force(zone, power):
        return
    if view.enemies(zone, power):
        raise RefusalError("land-and-sea", f"Only ships attack ships, and you have no transport to board {where}.")
    raise RefusalError("transports", f"No {power.adjective} transport begins the turn {where} to take them aboard.")


def _out_of_reach(plan: Plan, power: Power, force: Force, origin: str, destination: str) -> RefusalError:
    view, board = plan.view, plan.view.board
    ways = routes(view, power, origin).items()
    reach = [place for place, route in ways if all(can_take(view, piece, route) for piece in force)]
    reach = [place for place in reach if origin in board.zones or place in board.territories]
    text = f"{described(board, force)} cannot get from {board.name(origin)} to {board.name(destination)} in one turn."
    hint = f" Within reach: {listed(terms.names(view, reach[:MOST_SUGGESTED]))}." if reach else ""
    return RefusalError(
        "sailing" if origin in board.zones else "movement", text + hint + _way(plan, origin, destination)
    )


def _way(plan: Plan, origin: str, destination: str) -> str:
    """From the sea, a territory is reached by way of its coast."""
    board = plan.view.board
    links = board.sea if origin in board.zones else board.land
    goal = (
        board.territories[destination].coast if links is board.sea and destination in board.territories else destination
    )
    if (
        goal is None
        or (goal in board.zones) != (origin in board.zones)
        or not (step := next_step(links, origin, [goal]))
    ):
        return ""
    return f" The shortest way is by {board.name(step)}."


def _no_room(plan: Plan, route: Route, space: int) -> RefusalError:
    board, more = plan.view.board, counted(space, "more unit")
    if route[0] in board.territories and route[-1] in board.territories:
        share = f"{board.natives.abroad_percent}% of their units"
        text = f"Until the nations are at war with America, {share} may be abroad. That allows {more}."
        return RefusalError("natives", text)
    if route[0] in board.zones and route[-1] in board.zones:
        text = f"The transports that sail that way have room for {more}. Name transports in the order too."
        return RefusalError("transports", text)
    each = board.navy.transport_room
    return RefusalError("transports", f"A transport loads or lands {each} units as its move. Yours can take {more}.")
