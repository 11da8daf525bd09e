"""Finds a spot for each region that was given no position: near its neighbours, in the open, and across few links."""

import math
from collections.abc import Callable, Mapping, Sequence
from heapq import nsmallest
from itertools import product

from engine.core.area_map import Region
from render.areas.plot import DISC
from render.areas.points.cover import Space
from render.geometry import Box, Point

STRIDE = 50
ELBOW = 230
"""It likes to stand this far from any other."""
CRAMP, CROSSING, WRONG_GROUND = 5, 110, 500
"""In pixels of link: the costs of each pixel of elbow room lacking, of a link crossed, and of a sea on dry land."""
SHORTLIST = 40

Pair = tuple[float, float]


def spots_for(
    strays: Sequence[Region],
    known: Mapping[str, Point],
    links: Sequence[tuple[str, str]],
    space: Space,
    suits: Callable[[Region, Point], bool],
) -> dict[str, Point]:
    """Those with the most neighbours in place go first. `suits` tells whether a region would be at home at a spot."""
    if not strays:
        return {}
    spots = {place: (point.x, point.y) for place, point in known.items()}
    clearances = {
        spot: min((math.dist(spot, other) for other in spots.values()), default=ELBOW) for spot in _grid(space)
    }
    neighbours = {region.id: [a if b == region.id else b for a, b in links if region.id in (a, b)] for region in strays}
    waiting = list(strays)
    while waiting:
        region = max(waiting, key=lambda each: sum(other in spots for other in neighbours[each.id]))
        waiting.remove(region)
        ends = [spots[other] for other in neighbours[region.id] if other in spots][:8]
        costs = {
            spot: _reach(spot, ends or [(space.inside.centre.x, space.inside.centre.y)])
            + CRAMP * max(0, ELBOW - clearance)
            + WRONG_GROUND * (not suits(region, Point(*spot)))
            for spot, clearance in clearances.items()
        }
        lines = [(spots[one], spots[other]) for one, other in links if one in spots and other in spots]
        spots[region.id] = chosen = _least_crossing(costs, ends, lines)
        clearances = {spot: min(clearance, math.dist(spot, chosen)) for spot, clearance in clearances.items()}
    return {region.id: Point(*spots[region.id]) for region in strays}


def _grid(space: Space) -> list[Pair]:
    left, top, right, bottom = map(round, space.inside.grown(-2 * DISC))
    spots: list[Pair] = list(product(range(left, right, STRIDE), range(top, bottom, STRIDE)))
    free = [spot for spot in spots if space.is_free(Box.around(Point(*spot), 3 * DISC, 3 * DISC))]
    return free or spots or [(left, top)]


def _reach(spot: Pair, ends: Sequence[Pair]) -> float:
    return sum(math.dist(spot, end) for end in ends) / math.sqrt(len(ends))


def _least_crossing(costs: Mapping[Pair, float], ends: Sequence[Pair], lines: Sequence[tuple[Pair, Pair]]) -> Pair:
    shortlist = nsmallest(SHORTLIST, costs, key=costs.__getitem__)
    best, least = shortlist[0], math.inf
    for spot in shortlist:
        if costs[spot] >= least:
            break
        cost = costs[spot] + CROSSING * sum(_cross(spot, end, *line) for end in ends for line in lines)
        if cost < least:
            best, least = spot, cost
    return best


def _cross(start: Pair, end: Pair, one: Pair, other: Pair) -> bool:
    """Lines that only share an end do not."""
    return (
        _side(start, end, one) * _side(start, end, other) < 0 and _side(one, other, start) * _side(one, other, end) < 0
    )


def _side(start: Pair, end: Pair, point: Pair) -> float:
    return (end[0] - start[0]) * (point[1] - start[1]) - (end[1] - start[1]) * (point[0] - start[0])
