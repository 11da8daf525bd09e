"""The names of regions and cities, with their signs, and a city's marker."""

from functools import lru_cache

from engine.core.area_map import City, Region
from engine.core.scene import Faction
from render import icons
from render.fonts import Face, Font
from render.geometry import ORIGIN, Box, Point
from render.labels import port_sign
from render.palette import DEEP_INK, GOLD, INK, PAPER, ROAD, WATER, WHITE, colour_of, mix
from render.pen import Pen
from render.sprite import Sprite

LINE_HEIGHT = 27
SIGN_WIDTH = 29
PADDING = 4
CITY = Font(Face.ITALIC, 28)
MOST_SPIRES = 3


def region_size(region: Region) -> tuple[float, float]:
    widths = _line_widths(region)
    return max(widths) + 2 * PADDING, len(widths) * LINE_HEIGHT + PADDING


def city_width(city: City) -> float:
    return CITY.width(city.name) + 2 * PADDING + (24 if city.port else 0)


@lru_cache(maxsize=256)
def region_name(region: Region) -> Sprite:
    """Its signs follow its first line."""
    box, widths = Box.around(ORIGIN, *region_size(region)), _line_widths(region)
    pen = Pen(box.grown(2))
    ink, halo = (DEEP_INK, mix(WATER, WHITE, 0.3)) if region.kind == "water" else (INK, PAPER)
    for row, (line, width) in enumerate(zip(_lines(region), widths, strict=True)):
        pen.text((-width / 2, box.top + 23 + row * LINE_HEIGHT), line, _font(region), ink, "ls", halo)
    last = Point(widths[0] / 2 - 12, box.top + 15)
    if region.tribal:
        tribal_sign(pen.at(last))
    if region.value is not None:
        value_sign(pen.at(last - Point(SIGN_WIDTH * region.tribal, 0)), region.value)
    return pen.sprite()


@lru_cache(maxsize=256)
def city_name(city: City) -> Sprite:
    box = Box.around(ORIGIN, city_width(city), 34)
    pen = Pen(box.grown(2))
    pen.text((box.left + PADDING, 8), city.name, CITY, INK, "ls", PAPER)
    if city.port:
        port_sign(pen.at((box.right - 14, 0), 0.9))
    return pen.sprite()


@lru_cache(maxsize=512)
def city_marker(city: City, holder: Faction | None) -> Sprite:
    """In its holder's colour, with a spire for each step of its size. Walls add bastions, and a capital is gilt."""
    pen = Pen(Box.around(ORIGIN, 50, 50))
    if city.walls:
        bastions = [corner.turned(45) for corner in icons.spikes(4 * min(city.walls, 2), 27 - 2 * city.walls, 16.5)]
        pen.polygon(bastions, INK, PAPER, 1)
    pen.disc(ORIGIN, 18, INK)
    pen.disc(ORIGIN, 16.8, GOLD if city.capital else PAPER)
    pen.disc(ORIGIN, 13.6 if city.capital else 15, colour_of(holder) if holder else mix(INK, PAPER, 0.45))
    if city.size > MOST_SPIRES:
        pen.text((0, 8), str(city.size), Font(Face.DIGITS, 22), WHITE)
    else:
        for index in range(city.size):
            spire = pen.at(((index - (city.size - 1) / 2) * 7.4, 0))
            spire.polygon([(0, -9.5), (2.6, -3), (2.6, 7.5), (-2.6, 7.5), (-2.6, -3)], WHITE)
    return pen.sprite().shadowed()


def value_sign(pen: Pen, value: int) -> None:
    pen.panel(Box.around(ORIGIN, 25, 28), ROAD, 6)
    pen.panel(Box.around(ORIGIN, 22, 25), mix(GOLD, PAPER, 0.6), 5)
    pen.text((0, 8.5), str(value), Font(Face.DIGITS, 23), INK)


def tribal_sign(pen: Pen) -> None:
    pen.disc(ORIGIN, 13, ROAD)
    icons.feather(pen.at(ORIGIN, 0.85), PAPER)


def _font(region: Region) -> Font:
    return Font(Face.SCRIPT if region.kind == "water" else Face.BOLD, 28)


def _lines(region: Region) -> list[str]:
    """Two lines break where they are most even."""
    words = region.name.split()
    breaks = [[" ".join(words[:index]), " ".join(words[index:])] for index in range(1, len(words))]
    return min(breaks, key=lambda lines: max(map(len, lines))) if region.two_lines and breaks else [region.name]


def _line_widths(region: Region) -> list[float]:
    first, *rest = (_font(region).width(line) for line in _lines(region))
    return [first + SIGN_WIDTH * (region.tribal + (region.value is not None)), *rest]
