"""Roads and lanes; and woods and hills, scattered where they are in nothing's way."""

import random
from collections.abc import Iterator

from PIL import Image, ImageDraw

from engine.core.scene import Scenery
from render.crowding import Crowd
from render.geometry import Box, Point
from render.layout import Layout
from render.ornaments import ornaments
from render.palette import DEEP_INK, FADED_INK, INK, LEAF, LEAF_SHADE, PAPER, PARCHMENT, ROAD, STAIN, WATER, mix
from render.pen import Pen

SPACING = {"woods": 14, "hills": 25}
PINNED_BEYOND = 24


def draw_ways(pen: Pen, layout: Layout) -> None:
    for lane in layout.lanes:
        for dot in lane[::3]:
            pen.disc(dot, 1.6, mix(DEEP_INK, WATER, 0.2))
    for colour, width in (PAPER, 9), (ROAD, 5):
        for road in layout.roads:
            pen.line(road, colour, width)


def draw_ways_on_picture(pen: Pen, layout: Layout) -> None:
    """Thin, and cased so as to show on any ground. A marker that had to move is pinned to its true spot."""
    pins = [(layout.origins[place], site.centre) for place, site in layout.sites.items()]
    pins = [(origin, centre) for origin, centre in pins if abs(origin - centre) > PINNED_BEYOND]
    for colour, radius in (PAPER, 3.8), (DEEP_INK, 2.3):
        for lane in layout.lanes:
            for dot in lane[::4]:
                pen.disc(dot, radius, colour)
    for colour, casing in (PAPER, 3.6), (mix(ROAD, INK, 0.6), 0):
        for road in layout.roads:
            pen.line(road, colour, 3.2 + casing)
        for origin, centre in pins:
            pen.line([origin, centre], colour, 1.4 + casing)
            pen.disc(origin, 4.5 + casing / 2, colour)


def draw_scenery(pen: Pen, layout: Layout, land: Image.Image) -> None:
    dice, free = random.Random(0), _free_ground(layout, land)
    growths = [
        (spot, patch.kind)
        for patch in layout.chart.scenery
        if patch.kind in SPACING
        for spot in _scatter(patch, layout.projection(patch.latitude, patch.longitude), dice)
        if is_free(free, Box.around(spot - Point(0, 6), 1.3 * SPACING[patch.kind], 20))
    ]
    for spot, kind in sorted(growths, key=lambda growth: growth[0].y):
        (tree if kind == "woods" else hill)(pen.at(spot, dice.uniform(0.8, 1.2)), dice)


def _free_ground(layout: Layout, land: Image.Image) -> Image.Image:
    free = land.copy()
    draw = ImageDraw.Draw(free)
    for site in layout.sites.values():
        for box in site.marker, site.label:
            draw.rectangle(box, 0)
    for road in layout.roads:
        draw.line([(point.x, point.y) for point in road], 0, 14)
    for ornament in ornaments(layout):
        draw.rectangle(ornament.box, 0)
    return free


def is_free(free: Image.Image, box: Box) -> bool:
    return not any(free.crop(box).histogram()[:200])


def _scatter(patch: Scenery, centre: Point, dice: random.Random) -> Iterator[Point]:
    """Spots that keep their distance, and thin out towards the edge of the patch."""
    spacing = SPACING[patch.kind]
    spots = Crowd[Point]()
    for _ in range(3 * patch.width * patch.height // spacing**2):
        x, y = Point.polar(dice.random() ** 0.75, dice.uniform(0, 360))
        spot = Point(x * patch.width / 2, y * patch.height / 2).turned(-patch.angle)
        if all(abs(spot - other) > spacing for other in spots.touching(Box(*spot, *spot))):
            spots.put(spot, Box(*spot, *spot).grown(spacing + 1))
            yield centre + spot


def tree(pen: Pen, dice: random.Random) -> None:
    leaf, shade = mix(LEAF, PARCHMENT, dice.uniform(0.1, 0.4)), mix(LEAF_SHADE, PARCHMENT, 0.2)
    pen.line([(0, 3), (6, 3)], STAIN, 1.2)
    pen.line([(0, 3), (0, -3)], FADED_INK, 1.2)
    if dice.random() < 0.45:
        pen.polygon([(0, -15), (3, -8), (2, -8), (5, -1), (-5, -1), (-2, -8), (-3, -8)], leaf, shade, 0.7)
        return
    crown = (-2.6, -4.6), (2.6, -4.6), (0, -8.6)
    for colour, radius, shift in (shade, 4.2, 0), (leaf, 3.2, -0.4):
        for x, y in crown:
            pen.disc((x + shift, y + shift), radius, colour)


def hill(pen: Pen, dice: random.Random) -> None:
    """Lit from the north-west, with hachures down its shaded side."""
    peak, ink = Point(dice.uniform(-3, 3), dice.uniform(-21, -14)), mix(FADED_INK, PARCHMENT, 0.25)
    west, east = Point(-21, 3), Point(21, 3)
    west_shoulder = peak.towards(west, 0.5) + Point(dice.uniform(-1, 3), 1)
    east_shoulder = peak.towards(east, 0.5) + Point(dice.uniform(-3, 1), 1)
    ridge = [west, west_shoulder, peak + Point(-2, 1), peak, peak + Point(2, 1), east_shoulder, east]
    pen.polygon(ridge, mix(PARCHMENT, STAIN, 0.16))
    pen.polygon([peak, east_shoulder, east, (3, 4), peak + Point(-1, 10)], mix(PARCHMENT, STAIN, 0.62))
    for step in range(1, 7):
        top = peak.towards(east_shoulder, step / 3) if step < 3 else east_shoulder.towards(east, step / 4 - 0.75)
        pen.line([top, top + Point(-2.5, 9.5 - step)], ink, 0.7)
    pen.line(ridge, ink, 1.2)
