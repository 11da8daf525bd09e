"""A hex grid: where its hexes lie, and how they are ruled, numbered and tinted."""

import math
from collections.abc import Iterable

from PIL import Image, ImageChops, ImageDraw

from engine.core.chits import Grid
from render.fonts import Face, Font
from render.geometry import ORIGIN, Box, Point
from render.memory import remembered
from render.palette import DEEP_INK, FADED_INK, INK, LEAF_SHADE, PAPER, ROAD, SHALLOWS, Colour, mix
from render.pen import HALO_WIDTH, Pen
from render.ponds import dryness, roughened
from render.sprite import Sprite
from render.terrain import blurred, wash

NUMBER = Font(Face.DIGITS, 20)
DETAIL = 2
GRAIN = 8
MOST_AT_ODDS = 0.05


def centre(grid: Grid, number: str) -> Point:
    """Of any hex that has a number, even one beyond the grid's edge."""
    column, row = int(number[:2]), int(number[2:])
    down = math.sqrt(3) * (row - 0.5 - column % 2 / 2) * grid.stretch
    return Point(grid.first[0] + 1.5 * (column - 1) * grid.radius, grid.first[1] + down * grid.radius)


def corners(middle: Point, radius: float, stretch: float = 1) -> list[Point]:
    regular = (Point.polar(radius, bearing) for bearing in range(30, 390, 60))
    return [middle + Point(x, y * stretch) for x, y in regular]


def bounds(grid: Grid, number: str) -> Box:
    return Box.around(centre(grid, number), 2 * grid.radius, math.sqrt(3) * grid.radius * grid.stretch)


def number_box(grid: Grid, number: str) -> Box:
    return Box.around(centre(grid, number) - Point(0, grid.radius * 0.866 * grid.stretch - 13), 52, 16)


def draw_grid(image: Image.Image, grid: Grid, land: Image.Image) -> None:
    """What is out of play is dimmed, and any shore that a sea hex holds is washed blue."""
    in_play = _mask(image, grid, (*grid.land, *grid.sea))
    wash(image, mix(FADED_INK, PAPER, 0.3), ImageChops.invert(in_play), 0.3)
    wash(image, SHALLOWS, ImageChops.multiply(land, _mask(image, grid, grid.sea)), 0.42)
    wash(image, LEAF_SHADE, _mask(image, grid, grid.tribal), 0.36)
    wash(image, LEAF_SHADE, _mask(image, grid, grid.tribal, rule=7), 0.9)
    for numbers, ink in (grid.sea, DEEP_INK), (grid.land, ROAD):
        wash(image, ink, _mask(image, grid, numbers, rule=3), 0.42)
        wash(image, mix(ink, INK, 0.15), _figures(image, grid, numbers), 0.85)


def draw_grid_on_picture(image: Image.Image, grid: Grid) -> None:
    """Rules and numbers alone, cased so as to show on any ground."""
    in_play = *grid.land, *grid.sea
    wash(image, LEAF_SHADE, _mask(image, grid, grid.tribal), 0.36)
    wash(image, PAPER, _mask(image, grid, in_play, rule=7), 0.45)
    wash(image, PAPER, _figures(image, grid, in_play, HALO_WIDTH), 0.9)
    for numbers, ink in (grid.sea, DEEP_INK), (grid.land, mix(ROAD, INK, 0.5)):
        wash(image, ink, _mask(image, grid, numbers, rule=3), 0.7)
        wash(image, ink, _figures(image, grid, numbers), 1)


def land_of(grid: Grid, size: tuple[int, int]) -> Image.Image:
    """A coast made from the hexes themselves. Beyond them, the ground is like that of the nearest."""
    coarse = Image.new("L", (size[0] // GRAIN, size[1] // GRAIN), 255)
    draw = ImageDraw.Draw(coarse)
    hexes = [(centre(grid, number) * (1 / GRAIN), 255 * (number in grid.land)) for number in (*grid.sea, *grid.land)]
    for reach in *(1.15**step for step in range(24, 0, -1)), 0.9:
        for middle, level in hexes if reach < 3 else hexes[:: 1 + len(hexes) // 600]:
            draw.circle(tuple(middle), reach * grid.radius / GRAIN, level)
    return roughened(blurred(coarse, grid.radius / GRAIN / 3).resize(size, Image.Resampling.BICUBIC))


def agrees(grid: Grid, land: Image.Image) -> bool:
    """Whether a coast leaves nearly every hex mainly what the rules say that it is."""
    dry = {number: dryness(land, bounds(grid, number).grown(-grid.radius / 4)) for number in (*grid.land, *grid.sea)}
    wrong = sum(dry[number] < 0.2 for number in grid.land) + sum(dry[number] > 0.8 for number in grid.sea)
    return wrong <= len(dry) * MOST_AT_ODDS


@remembered
def tint(radius: float, colour: Colour, is_bold: bool, stretch: float = 1) -> Sprite:
    """A rim just inside a hex, and a glaze within it."""
    rim = Pen(Box.around(ORIGIN, 2 * radius, 2 * radius * stretch))
    glaze = Pen(Box.around(ORIGIN, 2 * radius, 2 * radius * stretch))
    ring = corners(ORIGIN, radius - 2, stretch)
    glaze.polygon(ring, colour)
    rim.line([*ring, ring[0]], colour, 3.6 if is_bold else 2.4)
    sprite = glaze.sprite()
    sprite.image.putalpha(sprite.image.getchannel("A").point(lambda level: level // 14))
    sprite.image.alpha_composite(rim.sprite().image)
    return sprite.premultiplied()


def _figures(image: Image.Image, grid: Grid, numbers: Iterable[str], stroke: float = 0) -> Image.Image:
    figures = Image.new("L", image.size)
    for number in numbers:
        mask, left, top = NUMBER.stencil(number, "ms", 1, stroke)
        box = number_box(grid, number)
        figures.paste(mask, (round(box.centre.x) + left, round(box.bottom) + top))
    return figures


def _mask(image: Image.Image, grid: Grid, numbers: Iterable[str], rule: int = 0) -> Image.Image:
    """The hexes filled, or else ruled with a line of that width."""
    mask = Image.new("L", (image.width * DETAIL, image.height * DETAIL))
    draw, shape = ImageDraw.Draw(mask), corners(ORIGIN, grid.radius * DETAIL, grid.stretch)
    for number in numbers:
        x, y = centre(grid, number) * DETAIL
        ring = [(x + corner.x, y + corner.y) for corner in shape]
        if rule:
            draw.line([*ring, ring[0]], 255, rule)
        else:
            draw.polygon(ring, 255)
    return mask.reduce(DETAIL)
