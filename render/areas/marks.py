"""Where the marks of battles, sieges and captures stand: at a region's city, or else wherever it has room."""

from collections.abc import Sequence

from engine.core.scene import Mark
from render import markers
from render.areas.atlas import SIDES, Atlas
from render.areas.outlines import shows
from render.areas.plot import Plot
from render.geometry import Box, Point
from render.legend import centred_badge
from render.sprite import Sprite, shrunk

LONE_SCALE = 0.72
LONE_SIZE = 46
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
            halos.append(shrunk(markers.halo(kind), LONE_SCALE if kind == "battle" else 0.56).at(spot))
            badges.append(shrunk(centred_badge(kind), 1.3).at(spot))
    return halos, badges


def _clearest(atlas: Atlas, plot: Plot, taken: Sequence[Box]) -> Point:
    """The spot in a region that is least covered and least over its border, and of those the nearest to its heart."""
    around = Box.around(plot.heart, plot.field.width, plot.field.height + 2 * REACH).grown(REACH)
    near = [box for box in taken if box.touches(around.grown(LONE_SIZE))]
    left, top, right, bottom = map(round, around)
    grid = (Point(x, y) for x in range(left, right, STRIDE) for y in range(top, bottom, STRIDE))

    def cost(spot: Point) -> float:
        mark = Box.around(spot, LONE_SIZE, LONE_SIZE)
        astray = sum(not shows(atlas, plot.region.id, spot + side * (LONE_SIZE / 2)) for side in SIDES.values())
        covered = sum(_overlap(mark, box) for box in near)
        return covered + astray * LONE_SIZE**2 / 8 + 3 * abs(spot - plot.heart)

    return min((spot for spot in grid if shows(atlas, plot.region.id, spot)), key=cost, default=plot.heart)


def _overlap(one: Box, other: Box) -> float:
    across = min(one.right, other.right) - max(one.left, other.left)
    down = min(one.bottom, other.bottom) - max(one.top, other.top)
    return max(0, across) * max(0, down)
