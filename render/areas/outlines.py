"""The regions' shapes, as masks. That of a point is its disc."""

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


@lru_cache(maxsize=4)
def stencils(atlas: Atlas) -> dict[str, list[tuple[Image.Image, Point]]]:
    """For each region and kind of wild, a mask and its corner on the sheet for every panel in which it shows."""
    polygons = defaultdict(list)
    for name, polygon in shapes(atlas.outlines) if atlas.outlines else ():
        polygons[name].append(polygon)
    found: dict[str, list[tuple[Image.Image, Point]]] = {name: [] for name in (*atlas.plots, *WILDS)}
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
                found[name].append((mask, corner + projection.corner))
    disc = _mask([[[Point.polar(INNER_DISC, bearing) for bearing in range(0, 360, 6)]]], DISC_BOX)
    corner = Point(DISC_BOX.left, DISC_BOX.top)
    return found | {name: [(disc, plot.point + corner)] for name, plot in atlas.plots.items() if plot.point}


def shows(atlas: Atlas, region: str, point: Point) -> bool:
    """Whether a point of the sheet lies in a region."""
    spots = ((mask, point - corner) for mask, corner in stencils(atlas)[region])
    return any(
        0 <= spot.x < mask.width and 0 <= spot.y < mask.height and mask.getpixel((int(spot.x), int(spot.y)))
        for mask, spot in spots
    )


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
