"""The names of terrain and objectives, which take the room that the pieces' tags leave."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from engine.core.table_top import GROUNDS, Feature, Objective
from render.geometry import ORIGIN, Box, Point
from render.sprite import Sprite
from render.table import tags
from render.table.plan import Plan
from render.table.room import Room
from render.table.shapes import encloses, length, paces

WATERS = ("stream", "river", "water", "ford")
BROAD_LINES = ("road", "river", "stream")
SMALLEST_WRITTEN_ON = 130
"""Pixels. A smaller feature has its name beside it."""
MARGIN = 5
"""Of a name's sprite, which is clear and may lie over a neighbour."""
SHARES = (4 / 8, 3 / 8, 5 / 8, 2 / 8, 6 / 8, 1 / 8, 7 / 8)

Site = tuple[Point, Point]
"""A spot, and the side of it on which a name would stand: no side, to stand on it."""


def place_names(
    objectives: Sequence[Objective], features: Sequence[Feature], plan: Plan, room: Room
) -> Iterator[Sprite]:
    """A name is written once, and is left out if there is no room by the thing that it names."""
    named = [(each.name, False, _ring(plan.point(each.centre), tags.FLAG + 6)) for each in objectives]
    named += [(each.name, each.kind in WATERS, _sites(plan, each, room.inside)) for each in features if each.name]
    written = {""}
    for name, is_water, sites in named:
        if _gist(name) in written:
            continue
        sprite = tags.place_name(name, is_water=is_water)
        if box := room.claim_among(_boxes(sites, sprite.box.grown(-MARGIN), room.inside)):
            written.add(_gist(name))
            yield sprite.at(box.centre)


def _boxes(sites: Sequence[Site], name: Box, inside: Box) -> Iterator[Box]:
    width, height = name.width, name.height
    for spot, way in sites:
        if inside.covers(spot):
            yield Box.around(Point(spot.x + way.x * width / 2, spot.y + way.y * height / 2), width, height)


def _gist(name: str) -> str:
    return name.casefold().removeprefix("the ")


@lru_cache(maxsize=64)
def _sites(plan: Plan, feature: Feature, inside: Box) -> Sequence[Site]:
    """Best first."""
    points = plan.points(feature)
    extent, seen = Box.holding(points), Box.holding(map(inside.nearest, points))
    if (span := max(extent.width, extent.height)) < SMALLEST_WRITTEN_ON:
        return _ring(extent.centre, span / 2 + 4)
    if feature.kind in GROUNDS:
        spots = (Point(seen.left + seen.width * x, seen.top + seen.height * y) for x in SHARES for y in SHARES)
        return [(spot, ORIGIN) for spot in spots if encloses(points, spot)]
    steps = sorted(paces(points, max(30, length(points) / 40)), key=lambda step: abs(step[0] - seen.centre))
    if feature.kind in BROAD_LINES:
        return [(spot, ORIGIN) for spot, _ in steps]
    return [(spot + heading.right * 10 * side, heading.right * side) for spot, heading in steps for side in (1, -1)]


@lru_cache(maxsize=32)
def _ring(centre: Point, radius: float) -> Sequence[Site]:
    ways = [Point(x, y) for x, y in ((0, 1), (0, -1), (1, 0), (-1, 0), (1, 1), (-1, 1), (1, -1), (-1, -1))]
    return [(centre + way * (radius + reach), way) for reach in (2, 18, 40) for way in ways]
