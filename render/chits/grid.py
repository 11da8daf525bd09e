"""A hex grid: where its hexes lie, and how they are ruled, numbered and tinted."""

import math
from collections.abc import Iterable
from functools import lru_cache

from PIL import Image, ImageChops, ImageDraw

from engine.core.chits import Grid
from render.fonts import Face, Font
from render.geometry import ORIGIN, Box, Point
from render.palette import DEEP_INK, FADED_INK, INK, LEAF_SHADE, PAPER, ROAD, SHALLOWS, Colour, mix
from render.pen import Pen
from render.sprite import Sprite
from render.terrain import wash

NUMBER = Font(Face.DIGITS, 20)
DETAIL = 2


def centre(grid: Grid, number: str) -> Point:
    """Of any hex that has a number, even one beyond the grid's edge."""
    column, row = int(number[:2]), int(number[2:])
    return Point(*grid.first) + Point(1.5 * (column - 1), math.sqrt(3) * (row - 0.5 - column % 2 / 2)) * grid.radius


def corners(middle: Point, radius: float) -> list[Point]:
    return [middle + Point.polar(radius, bearing) for bearing in range(30, 390, 60)]


def number_box(grid: Grid, number: str) -> Box:
    return Box.around(centre(grid, number) - Point(0, grid.radius * 0.866 - 13), 52, 16)


def draw_grid(image: Image.Image, grid: Grid, land: Image.Image) -> None:
    """What is out of play is dimmed, and any shore that a sea hex holds is washed blue."""
    in_play = _mask(image, grid, (*grid.land, *grid.sea))
    wash(image, mix(FADED_INK, PAPER, 0.3), ImageChops.invert(in_play), 0.3)
    wash(image, SHALLOWS, ImageChops.multiply(land, _mask(image, grid, grid.sea)), 0.42)
    wash(image, LEAF_SHADE, _mask(image, grid, grid.tribal), 0.36)
    wash(image, LEAF_SHADE, _mask(image, grid, grid.tribal, rule=7), 0.9)
    for numbers, ink in (grid.sea, DEEP_INK), (grid.land, ROAD):
        wash(image, ink, _mask(image, grid, numbers, rule=3), 0.42)
        figures = Image.new("L", image.size)
        for number in numbers:
            mask, left, top = NUMBER.stencil(number, "ms", 1)
            box = number_box(grid, number)
            figures.paste(mask, (round(box.centre.x) + left, round(box.bottom) + top))
        wash(image, mix(ink, INK, 0.15), figures, 0.85)


@lru_cache(maxsize=16)
def tint(radius: float, colour: Colour, is_bold: bool) -> Sprite:
    """A rim just inside a hex, and a glaze within it."""
    rim = Pen(Box.around(ORIGIN, 2 * radius, 2 * radius))
    glaze = Pen(Box.around(ORIGIN, 2 * radius, 2 * radius))
    ring = corners(ORIGIN, radius - 2)
    glaze.polygon(ring, colour)
    rim.line([*ring, ring[0]], colour, 3.6 if is_bold else 2.4)
    sprite = glaze.sprite()
    sprite.image.putalpha(sprite.image.getchannel("A").point(lambda level: level // 14))
    sprite.image.alpha_composite(rim.sprite().image)
    return sprite


def _mask(image: Image.Image, grid: Grid, numbers: Iterable[str], rule: int = 0) -> Image.Image:
    """The hexes filled, or else ruled with a line of that width."""
    mask = Image.new("L", (image.width * DETAIL, image.height * DETAIL))
    draw, shape = ImageDraw.Draw(mask), corners(ORIGIN, grid.radius * DETAIL)
    for number in numbers:
        x, y = centre(grid, number) * DETAIL
        ring = [(x + corner.x, y + corner.y) for corner in shape]
        if rule:
            draw.line([*ring, ring[0]], 255, rule)
        else:
            draw.polygon(ring, 255)
    return mask.reduce(DETAIL)
