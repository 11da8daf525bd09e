"""Where the marks of battles, sieges and captures stand: at a region's city, or else wherever it has room."""

import math
from collections.abc import Iterator, Sequence
from itertools import product

from engine.core.scene import Mark
from render import markers
from render.areas.atlas import SIDES, Atlas
from render.areas.outlines import shows
from render.areas.plot import Plot
from render.geometry import Box, Point
from render.legend import centred_badge
from render.memory import remembered
from render.sprite import Sprite, shrunk

LONE_SCALE = 0.72
LONE_SIZE = 46
EDGES = [side * (LONE_SIZE / 2) for side in SIDES.values()]
PULL = 3
"""How many pixels of a mark may be covered to bring it one pixel nearer to its region's heart."""
STRIDE = 10
REACH = 40
"""How far outside a region's name and rooms a mark may stand."""


def marks(shown: Sequence[Mark], atlas: Atlas, taken: Sequence[Box]) -> tuple[list[Sprite], list[Sprite]]:
    """The halos, which lie under the names, and the badges, which lie over them. A burning is a wash instead."""
    halos, badges, taken = [], [], list(taken)
    for mark in sorted(shown, key=lambda mark: markers.HALO_ORDER.index(mark.kind)):
        plot, kind = atlas.plots[mark.place], mark.kind
        if kind == "burned":
            continue
        if plot.marker:
            halos.append(markers.halo(kind).at(plot.marker.centre))
            # Drawn in from its corner, as a city's marker is smaller than a town's.
            badges.append(markers.badge(kind).at(plot.marker.centre - Point(*markers.BADGE_CORNERS[kind]) * 0.15))
        else:
            spot = _clearest(atlas, plot, taken)
            taken.append(Box.around(spot, LONE_SIZE, LONE_SIZE))
            halo, badge = _lone(kind)
            halos.append(halo.at(spot))
            badges.append(badge.at(spot))
    return halos, badges


@remembered
def _lone(kind: str) -> tuple[Sprite, Sprite]:
    """The halo and the badge of a mark that has no marker to stand on."""
    return shrunk(markers.halo(kind), LONE_SCALE if kind == "battle" else 0.56), shrunk(centred_badge(kind), 1.3)


def _clearest(atlas: Atlas, plot: Plot, taken: Sequence[Box]) -> Point:
    """The spot in a region that is least covered and least over its border, and of those the nearest to its heart."""
    around = Box.around(plot.heart, plot.field.width, plot.field.height + 2 * REACH).grown(REACH)
    near = [box for box in taken if box.touches(around.grown(LONE_SIZE))]
    best, least = plot.heart, math.inf
    for distance, spot in _spots(atlas, plot.region.id, around):
        cost = PULL * distance
        if cost >= least:
            break
        mark = Box.around(spot, LONE_SIZE, LONE_SIZE)
        cost += sum(_overlap(mark, box) for box in filter(mark.touches, near))
        if cost < least:
            cost += sum(not shows(atlas, plot.region.id, spot + edge) for edge in EDGES) * LONE_SIZE**2 / 8
        if cost < least:
            best, least = spot, cost
    return best


def _spots(atlas: Atlas, place: str, around: Box) -> Iterator[tuple[float, Point]]:
    """Where a mark might stand, and how far that is from the region's heart. The nearest come first."""
    heart, (left, top, right, bottom) = atlas.plots[place].heart, map(round, around)
    grid = product(range(left, right, STRIDE), range(top, bottom, STRIDE))
    for distance, x, y in sorted((math.hypot(x - heart.x, y - heart.y), x, y) for x, y in grid):
        if shows(atlas, place, spot := Point(x, y)):
            yield distance, spot


def _overlap(one: Box, other: Box) -> float:
    across = min(one.right, other.right) - max(one.left, other.left)
    down = min(one.bottom, other.bottom) - max(one.top, other.top)
    return max(0, across) * max(0, down)
