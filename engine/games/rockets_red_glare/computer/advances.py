"""Moving up the troops that have nothing to attack."""

from functools import lru_cache
from heapq import heappop, heappush

from engine.games.rockets_red_glare import scoring
from engine.games.rockets_red_glare.board import Board
from engine.games.rockets_red_glare.computer.staff import Staff
from engine.games.rockets_red_glare.forces import NOBODY, RAID_BOX, Force, Rating
from engine.games.rockets_red_glare.land import marches, routes
from engine.games.rockets_red_glare.state import Marker
from engine.kit.sides import Side

NEARNESS = 8
"""A goal this many points away draws half as strongly as one underfoot."""
LEAST_GAIN = 0.3


@lru_cache(maxsize=512)
def distances(board: Board, goal: str) -> dict[str, int]:
    """From everywhere on the goal's map, as if no enemy stood in the way."""
    found: dict[str, int] = {}
    frontier = [(0, goal)]
    while frontier:
        spent, here = heappop(frontier)
        if here not in found:
            found[here] = spent
            for place, step in routes.steps_from(board, here).items():
                heappush(frontier, (spent + step, place))
    return found


def on_the_frontier(staff: Staff) -> None:
    """Each stack, or all of it but a garrison, goes to the friendly place where it guards and threatens the most."""
    view, side = staff.view, staff.side
    goals = {place: staff.worth(place) for place in view.board.places if view.holder(place) is not side}
    pull = {
        place: max(
            (
                worth * NEARNESS / (NEARNESS + distances(view.board, goal).get(place, 0))
                for goal, worth in goals.items()
            ),
            default=0,
        )
        for place in view.board.places
    }
    manned = dict(staff.free)
    for origin in sorted((place for place in staff.stacks if place in pull), key=pull.__getitem__, reverse=True):
        whole = staff.free[origin]
        friendly = [place for place in staff.reach(origin) if view.holder(place) is side]
        options = [
            (_gain(staff, manned, force, (origin, place), pull[place] - pull[origin]), place, force)
            for force in dict.fromkeys((whole, whole - whole.worst(1), whole - whole.worst(whole.size // 2)))
            for place in friendly
            if force and staff.can_live_at(place, force)
        ]
        gain, place, force = max(options, key=lambda option: option[0], default=(0, origin, NOBODY))
        if gain > LEAST_GAIN:
            manned[origin], manned[place] = manned[origin] - force, manned.get(place, NOBODY) + force
            staff.move(origin, force, place)


def _gain(staff: Staff, manned: dict[str, Force], force: Force, step: tuple[str, str], pull: float) -> float:
    origin, place = step
    here, there = manned[origin], manned.get(place, NOBODY)
    before = staff.exposure(origin, here) + staff.exposure(place, there)
    after = staff.exposure(origin, here - force) + staff.exposure(place, there + force)
    rescue = 0 if staff.can_live_at(origin, force) else force.size * staff.unit_worth(force, origin)
    company = bool(there.units) - bool((here - force).units) if force.leaders and not force.units else 0
    return before - after + rescue + company + pull * min(force.size, NEARNESS) / NEARNESS


def in_the_south(staff: Staff) -> None:
    """The American troops inland fight the Creek war. After it the regulars go north, and the militia to the coast."""
    view, board = staff.view, staff.view.board
    inland = [place for place in staff.stacks if place in board.land and not view.is_haven(place)]
    for origin in inland:
        force, gate = staff.free[origin], marches.twin(view, origin)
        regulars = force.rated(Rating.REGULAR, view.tables.land.transfers)
        has_sent = any("origin" in order.values and order.values["destination"] == (gate,) for order in staff.orders)
        if gate and regulars and view.holder(gate) is Side.US and not has_sent:
            staff.move(origin, regulars, gate)
        elif goal := _southern_goal(staff, origin):
            _approach(staff, origin, goal)


def _southern_goal(staff: Staff, origin: str) -> str | None:
    view, board = staff.view, staff.view.board
    away = distances(board, origin)
    creeks = [
        place for place, force in view.forces[Side.BRITAIN].items() if place in away and force.rated(Rating.NATIVE)
    ]
    unheld = [number for number in sorted(board.creek_nation) if view.holder(number) is not Side.US]
    is_unfinished = scoring.creeks_alive(view) or scoring.creek_hexes_held(view) < view.tables.creeks.hexes_needed
    if creeks or ("creek-nation" in view.options and is_unfinished and unheld):
        return (creeks or unheld)[0]
    gates = [town.hex for town in board.towns.values() if town.transfer and town.hex in away]
    if (
        gates
        and all(unit.rating is Rating.REGULAR for unit in staff.free[origin].units)
        and not staff.free[origin].leaders
    ):
        return gates[0]
    ports = [port for port in board.ports if view.is_haven(port) and port in away]
    if origin in board.towns and not view.force(Side.BRITAIN, RAID_BOX):
        return None
    return max(ports, key=lambda port: staff.worth(port) / (away[port] + NEARNESS), default=None)


def _approach(staff: Staff, origin: str, goal: str) -> None:
    """As near as it can come without a fight, and without stirring up the Creeks."""
    view, left = staff.view, distances(staff.view.board, goal)
    shunned = routes.occupied(view, Side.BRITAIN) | {town for town in view.taken if view.holder(town) is not Side.US}
    if Marker.CREEKS_RISEN not in view.markers:
        shunned |= view.board.creek_nation
    ends = [place for place, route in staff.reach(origin).items() if shunned.isdisjoint(route[1:]) and place in left]
    best = min([origin, *ends], key=lambda place: (left.get(place, 0), place))
    if best != origin:
        staff.move(origin, staff.free[origin], best)
