"""Moving up the troops on the frontier that have nothing to attack."""

from functools import lru_cache
from heapq import heappop, heappush
from math import inf

from engine.games.rockets_red_glare.board import Board
from engine.games.rockets_red_glare.computer.staff import Staff
from engine.games.rockets_red_glare.forces import NOBODY, Force
from engine.games.rockets_red_glare.land import routes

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
    hostile = (place for place in view.board.places if view.holder(place) is not side)
    goals = {place: staff.worth(place) for place in hostile if view.turns_left}
    pull = {
        place: max(
            (
                worth * NEARNESS / (NEARNESS + distances(view.board, goal).get(place, inf))
                for goal, worth in goals.items()
            ),
            default=0,
        )
        for place in view.board.places
    }
    manned = dict(staff.free)
    stacks = (place for place in staff.stacks if place in pull)
    # A leader on his own waits to see where the troops go.
    for origin in sorted(stacks, key=lambda place: (bool(staff.free[place].units), pull[place]), reverse=True):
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
    company = bool(there.units) - bool((here - force).units) if staff.view.turns_left and not force.units else 0
    return before - after + rescue + company + pull * min(force.size, NEARNESS) / NEARNESS
