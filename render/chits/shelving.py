"""Stands counters in rows in a holding box."""

from collections.abc import Iterator, Sequence

from engine.core.chits import Chit, Flotilla, HoldingBox
from engine.core.scene import ChitChart
from render.chits.names import floor
from render.chits.pieces import Cutout, Piece, cutout, vessel
from render.geometry import Box, Point
from render.memory import remembered
from render.sprite import Sprite, shrunk

GAP = 2
ECONOMIES = (True, 1), (True, 0.8), (False, 1), (False, 0.8), (False, 0.6), (False, 0.4)
"""Whether to name the ships, and how large to draw, best first."""


def shelved(chart: ChitChart, box: HoldingBox, chits: Sequence[Chit]) -> tuple[list[Piece], bool]:
    """The pieces, and whether there was room to name the ships."""
    space = floor(box)
    for is_named, scale in ECONOMIES:
        cutouts = [(chit, *each) for chit in chits for each in _cutouts(chart, chit, is_named)]
        spots = list(_rows([(size.width * scale, size.height * scale) for _, _, size in cutouts], space))
        if space.grown(0.01).holds(Box.joining(spots)):
            break
    pieces = [
        Piece(chit, _scaled(sprite, scale).at(spot.centre), spot)
        for (chit, sprite, _), spot in zip(cutouts, spots, strict=True)
    ]
    return pieces, is_named


@remembered
def _scaled(sprite: Sprite, scale: float) -> Sprite:
    return sprite if scale == 1 else shrunk(sprite, scale)


def _rows(sizes: list[tuple[float, float]], space: Box) -> Iterator[Box]:
    rows: list[list[tuple[float, float]]] = []
    for size in sizes:
        if rows and sum(width + 2 * GAP for width, _ in rows[-1]) + size[0] <= space.width:
            rows[-1].append(size)
        else:
            rows.append([size])
    heights = [max(height for _, height in row) + 2 * GAP for row in rows]
    top = space.centre.y - sum(heights) / 2
    for row, row_height in zip(rows, heights, strict=True):
        left = space.centre.x - sum(width + 2 * GAP for width, _ in row) / 2
        for width, height in row:
            yield Box.around(Point(left + GAP + width / 2, top + row_height / 2), width, height)
            left += width + 2 * GAP
        top += row_height


def _cutouts(chart: ChitChart, chit: Chit, is_named: bool) -> list[Cutout]:
    if is_named and isinstance(chit, Flotilla):
        return [vessel(chart.faction(chit.faction), ship) for ship in chit.vessels]
    return [cutout(chart, chit)]
