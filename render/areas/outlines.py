"""The regions' shapes, as masks. That of a point is its disc."""

import zlib
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache

from PIL import Image, ImageDraw

from render.areas.atlas import Atlas
from render.areas.frontiers import Degrees, frontiers
from render.areas.plot import DISC
from render.geography import shapes
from render.geometry import ORIGIN, Box, Point

DETAIL = 2
BORDER_INK, RIVER_INK = 2, 8
"""So wide a strip of each border is in neither region, so that no wash dulls it."""
INNER_DISC, DISC_BOX = DISC - 2, Box.around(ORIGIN, 2 * DISC + 20, 2 * DISC + 20)
WILDS = ("mountain", "marsh")
"""Shapes that go by these names are no region, but ground that nobody can cross."""


class Stencil:
    """A mask and its corner on the sheet. It is kept packed, since a chart's masks cover its sheet twice over."""

    def __init__(self, mask: Image.Image, corner: Point) -> None:
        self.corner = corner
        self._width, self._height = mask.size
        self._levels = zlib.compress(mask.tobytes(), 1)
        self._bits = mask.point([0] + [255] * 255, "1").tobytes()
        self._row_bytes = len(self._bits) // mask.height

    def mask(self) -> Image.Image:
        return Image.frombytes("L", (self._width, self._height), zlib.decompress(self._levels))

    def covers(self, point: Point) -> bool:
        x, y = point.x - self.corner.x, point.y - self.corner.y
        if not (0 <= x < self._width and 0 <= y < self._height):
            return False
        byte, bit = divmod(int(x), 8)
        return bool(self._bits[int(y) * self._row_bytes + byte] & 0x80 >> bit)


@lru_cache(maxsize=4)
def stencils(atlas: Atlas) -> dict[str, list[Stencil]]:
    """For each region and kind of wild, one for every panel in which it shows."""
    polygons = defaultdict(list)
    for name, polygon in shapes(atlas.outlines) if atlas.outlines else ():
        polygons[name].append(polygon)
    found: dict[str, list[Stencil]] = {name: [] for name in (*atlas.plots, *WILDS)}
    for index, projection in enumerate(atlas.projections.values()):
        for name in found.keys() & polygons.keys():
            shape = [[[projection(y, x) for x, y in ring] for ring in polygon] for polygon in polygons[name]]
            bounds = Box.holding(point for polygon in shape for point in polygon[0]).grown(2)
            if bounds.touches(projection.frame):
                corner = Point(*map(round, projection.frame.nearest(Point(bounds.left, bounds.top))))
                far = projection.frame.nearest(Point(bounds.right, bounds.bottom))
                mask = _mask(shape, Box(*corner, *far))
                _cut_out(mask, corner + projection.corner, atlas.insets[index:])
                for border, width in _borders(atlas, name):
                    line = [tuple(projection(latitude, longitude) - corner) for longitude, latitude in border]
                    ImageDraw.Draw(mask).line(line, 0, width, "curve")
                found[name].append(Stencil(mask, corner + projection.corner))
    disc = _mask([[[Point.polar(INNER_DISC, bearing) for bearing in range(0, 360, 6)]]], DISC_BOX)
    corner = Point(DISC_BOX.left, DISC_BOX.top)
    return found | {name: [Stencil(disc, plot.point + corner)] for name, plot in atlas.plots.items() if plot.point}


def shows(atlas: Atlas, region: str, point: Point) -> bool:
    """Whether a point of the sheet lies in a region."""
    return any(stencil.covers(point) for stencil in stencils(atlas)[region])


def _borders(atlas: Atlas, region: str) -> Iterator[tuple[list[Degrees], int]]:
    """Each line that parts a region from other land, and the width of its ink."""
    rivers = set(map(frozenset, atlas.chart.rivers))
    for pair, lines in frontiers(atlas.outlines).items():
        if region in pair and all(atlas.plots[name].region.kind == "land" for name in pair & atlas.plots.keys()):
            yield from ((line, RIVER_INK if pair in rivers else BORDER_INK) for line in lines)


def _mask(shape: list[list[list[Point]]], box: Box) -> Image.Image:
    mask = Image.new("L", (max(1, round(box.width)) * DETAIL, max(1, round(box.height)) * DETAIL))
    for polygon in shape:
        for index, ring in enumerate(polygon):
            points = [((x - box.left) * DETAIL, (y - box.top) * DETAIL) for x, y in ring]
            ImageDraw.Draw(mask).polygon(points, 0 if index else 255)
    return mask.reduce(DETAIL)


def _cut_out(mask: Image.Image, corner: Point, insets: list[Box]) -> None:
    for left, top, right, bottom in insets:
        ImageDraw.Draw(mask).rectangle((left - corner.x, top - corner.y, right - corner.x, bottom - corner.y), 0)
