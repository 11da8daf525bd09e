"""The names of regions and cities, with their signs, and a city's marker."""

from collections.abc import Callable
from functools import lru_cache, partial

from engine.core.area_map import City, Region
from engine.core.scene import Faction
from render import icons
from render.fonts import Face, Font
from render.geometry import ORIGIN, Box, Point
from render.labels import port_sign
from render.memory import remembered
from render.palette import DEEP_INK, FLAME, GOLD, INK, PAPER, ROAD, SOOT, WATER, WHITE, Colour, colour_of, mix
from render.pen import Pen
from render.sprite import Sprite

LINE_HEIGHT = 27
SIGN_WIDTH = 29
PADDING = 4
CITY = Font(Face.ITALIC, 28)
MOST_SPIRES = 3


@lru_cache(maxsize=256)
def region_size(region: Region) -> tuple[float, float]:
    widths = _line_widths(region)
    return max(widths) + 2 * PADDING, len(widths) * LINE_HEIGHT + PADDING


def city_width(city: City) -> float:
    return CITY.width(city.name) + 2 * PADDING + (24 if city.port else 0)


@remembered
def region_name(region: Region, burned: bool = False) -> Sprite:
    """Its signs follow its first line. Once it is burned, a flame stands in place of its value."""
    box, widths = Box.around(ORIGIN, *region_size(region)), _line_widths(region)
    pen = Pen(box.grown(2))
    ink, halo = (DEEP_INK, mix(WATER, WHITE, 0.3)) if region.kind == "water" else (INK, PAPER)
    if burned:
        ink, halo = mix(GOLD, PAPER, 0.6), SOOT
    for row, (line, width) in enumerate(zip(_lines(region), widths, strict=True)):
        pen.text((-width / 2, box.top + 23 + row * LINE_HEIGHT), line, _font(region), ink, "ls", halo)
    for index, sign in enumerate(reversed(signs(region, burned))):
        sign(pen.at((widths[0] / 2 - 12 - index * SIGN_WIDTH, box.top + 15)))
    return pen.premultiplied()


@remembered
def city_name(city: City) -> Sprite:
    box = Box.around(ORIGIN, city_width(city), 34)
    pen = Pen(box.grown(2))
    pen.text((box.left + PADDING, 8), city.name, CITY, INK, "ls", PAPER)
    if city.port:
        port_sign(pen.at((box.right - 14, 0), 0.9))
    return pen.premultiplied()


@remembered
def callout(heart: Point, label: Box) -> Sprite:
    """The line from a name that stands outside its region to a dot within."""
    end = label.grown(-2).nearest(heart)
    pen = Pen(Box.holding([heart, end]).grown(8))
    for colour, width in (PAPER, 5.5), (INK, 2.4):
        pen.line([heart, end], colour, width)
        pen.disc(heart, 3.4 + width / 2, colour)
    return pen.premultiplied()


@remembered
def city_marker(city: City, holder: Faction | None) -> Sprite:
    """In its holder's colour."""
    pen, colour = Pen(Box.around(ORIGIN, 50, 50)), colour_of(holder) if holder else mix(INK, PAPER, 0.45)
    {"city": _city, "fort": _fort, "settlement": _settlement}[city.kind](pen, city, colour)
    return pen.sprite().shadowed().premultiplied()


def _city(pen: Pen, city: City, colour: Colour) -> None:
    """It has a spire for each step of its size. Walls add bastions, and a capital is gilt."""
    if city.walls:
        bastions = [corner.turned(45) for corner in icons.spikes(4 * min(city.walls, 2), 27 - 2 * city.walls, 16.5)]
        pen.polygon(bastions, INK, PAPER, 1)
    pen.disc(ORIGIN, 18, INK)
    pen.disc(ORIGIN, 16.8, GOLD if city.capital else PAPER)
    pen.disc(ORIGIN, 13.6 if city.capital else 15, colour)
    if city.size > MOST_SPIRES:
        pen.text((0, 8), str(city.size), Font(Face.DIGITS, 22), WHITE)
    else:
        for index in range(city.size):
            spire = pen.at(((index - (city.size - 1) / 2) * 7.4, 0))
            spire.polygon([(0, -9.5), (2.6, -3), (2.6, 7.5), (-2.6, 7.5), (-2.6, -3)], WHITE)


def _fort(pen: Pen, city: City, colour: Colour) -> None:
    bastion = [Point(4, -11), Point(5, -15), Point(17, -17), Point(15, -5), Point(11, -4)]
    walls = [corner.turned(turn) for turn in range(0, 360, 90) for corner in bastion]
    pen.polygon(walls, INK, INK, 3.2)
    pen.polygon(walls, colour, PAPER, 1.8)
    icons.flag(pen.at((0, 0), 0.8), WHITE)


def _settlement(pen: Pen, city: City, colour: Colour) -> None:
    """A longhouse, seen from its end."""
    for side, fill in (36, INK), (33.6, PAPER), (30, colour):
        pen.panel(Box.around(ORIGIN, side, side), fill, side / 6)
    roof = [Point(0, 1) + Point.polar(10.5, bearing) for bearing in range(-90, 91, 15)]
    pen.polygon([*roof, (10.5, 9), (3, 9), (3, 1), (-3, 1), (-3, 9), (-10.5, 9)], WHITE)


def value_sign(pen: Pen, value: int) -> None:
    pen.panel(Box.around(ORIGIN, 25, 28), ROAD, 6)
    pen.panel(Box.around(ORIGIN, 22, 25), mix(GOLD, PAPER, 0.6), 5)
    font = Font(Face.DIGITS, min(23, 38 / len(str(value))))
    pen.text((0, 8.5 * font.size / 23), str(value), font, INK)


def tribal_sign(pen: Pen) -> None:
    pen.disc(ORIGIN, 13, ROAD)
    icons.feather(pen.at(ORIGIN, 0.85), PAPER)


def station_sign(pen: Pen) -> None:
    pen.panel(Box.around(ORIGIN, 26, 26), INK, 3)
    pen.panel(Box.around(ORIGIN, 23, 23), GOLD, 2)
    icons.barrier(pen.at(ORIGIN, 0.85), INK)


def burned_sign(pen: Pen) -> None:
    pen.panel(Box.around(ORIGIN, 27, 31), FLAME, 6)
    pen.panel(Box.around(ORIGIN, 24, 28), SOOT, 5)
    icons.flame(pen.at((0, 0.5), 1.05))


def signs(region: Region, burned: bool = False) -> list[Callable[[Pen], None]]:
    others = (region.tribal, tribal_sign), (region.coastal, port_sign), (region.station, station_sign)
    shown: list[Callable[[Pen], None]] = [sign for is_shown, sign in others if is_shown]
    if region.value is None:
        return shown
    return [burned_sign if burned else partial(value_sign, value=region.value), *shown]


def _font(region: Region) -> Font:
    return Font(Face.SCRIPT if region.kind == "water" else Face.BOLD, 28)


def _lines(region: Region) -> list[str]:
    return halved(region.name) if region.two_lines else [region.name]


def halved(name: str) -> list[str]:
    """In two lines, broken where they are most even; or in one, if it is one word."""
    words = name.split()
    breaks = [[" ".join(words[:index]), " ".join(words[index:])] for index in range(1, len(words))]
    return min(breaks, key=lambda lines: max(map(len, lines))) if breaks else [name]


def _line_widths(region: Region) -> list[float]:
    first, *rest = (_font(region).width(line) for line in _lines(region))
    return [first + SIGN_WIDTH * len(signs(region)), *rest]
