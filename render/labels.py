"""A place's name, with its signs for a port, a naval base and a source of supply."""

from collections.abc import Callable
from functools import lru_cache

from engine.core.scene import Faction, Place
from render import icons
from render.fonts import Face, Font
from render.geometry import ORIGIN, Box
from render.memory import remembered
from render.palette import DEEP_INK, INK, PAPER, ROAD, WATER, WHITE, colour_of
from render.pen import Pen
from render.sprite import Sprite

LINE_HEIGHT = 27
SIGN_WIDTH = 27
PADDING = 5
LONGEST_LINE = 250
"""A longer name is set on two lines, and cut short if one is still half as long again."""
NUMBER = Font(Face.DIGITS, 23)
INKS = {"town": (INK, PAPER), "water": (DEEP_INK, WATER)}
"""The colours of the letters and of their halo."""


def port_sign(pen: Pen) -> None:
    pen.disc(ORIGIN, 12, PAPER)
    icons.anchor(pen.at(ORIGIN, 0.95), DEEP_INK)


def base_sign(pen: Pen) -> None:
    pen.panel(Box.around(ORIGIN, 25, 27), PAPER, 5)
    pen.panel(Box.around(ORIGIN, 22.5, 24.5), DEEP_INK, 4)
    icons.anchor(pen.at(ORIGIN, 0.9), WHITE)


def supply_sign(pen: Pen) -> None:
    pen.panel(Box.around(ORIGIN, 23, 26), PAPER, 7)
    icons.barrel(pen.at(ORIGIN, 1.05))


def label_size(place: Place) -> tuple[float, float]:
    widths = _line_widths(place)
    return max(widths) + 2 * PADDING, len(widths) * LINE_HEIGHT + PADDING


@remembered
def label(place: Place, conqueror: Faction | None, on_picture: bool = False) -> Sprite:
    """A place held by a side that is not its own has its name on a plaque of that side's colour.

    On a group's own picture, which may be dark or busy, every name has a plaque.
    """
    box = Box.around(ORIGIN, *label_size(place))
    pen, font = Pen(box.grown(1)), _font(place)
    if conqueror:
        pen.panel(box.grown(1), PAPER, 7)
        pen.panel(box, colour_of(conqueror), 6)
    elif on_picture:
        pen.panel(box.grown(1), INKS[place.kind][0], 7)
        pen.panel(box, INKS[place.kind][1], 6)
    ink, halo = (WHITE, None) if conqueror else INKS[place.kind]
    halo = None if on_picture else halo
    for row, (line, width) in enumerate(zip(_lines(place), _line_widths(place), strict=False)):
        pen.text((-width / 2, box.top + 23 + row * LINE_HEIGHT), line, font, ink, "ls", halo)
    end = _line_widths(place)[-1] / 2
    if place.number:
        pen.text((-end, box.bottom - 8), place.number, NUMBER, WHITE if conqueror else ROAD, "ls", halo)
    for index, sign in enumerate(_signs(place)):
        sign(pen.at((end - 10 - index * SIGN_WIDTH, box.bottom - 16)))
    return pen.premultiplied()


def _font(place: Place) -> Font:
    return Font(Face.SCRIPT, 28) if place.kind == "water" else Font(Face.BOLD, 28)


@lru_cache(maxsize=512)
def _lines(place: Place) -> list[str]:
    name, font = _font(place).legible(place.name[:120])
    lines = [name]
    if place.placement.two_lines:
        lines = name.rsplit(" ", 1)
    elif font.width(name) > LONGEST_LINE:
        breaks = [index + 1 for index, letter in enumerate(name[:-1]) if letter in " -"]
        splits = [[name[:index].strip(), name[index:].strip()] for index in breaks]
        lines = min([lines, *splits], key=lambda split: max(map(font.width, split)))
        if max(map(font.width, lines)) > 1.5 * LONGEST_LINE:
            lines = [name[: len(name) // 2] + "-", name[len(name) // 2 :]]
    return [font.cut(line, 1.5 * LONGEST_LINE) for line in lines]


def _line_widths(place: Place) -> list[float]:
    """A hex number has a last line of its own."""
    number = [NUMBER.width(place.number)] if place.number else []
    *upper, last = *(_font(place).width(line) for line in _lines(place)), *number
    return [*upper, last + SIGN_WIDTH * len(_signs(place))]


def _signs(place: Place) -> list[Callable[[Pen], None]]:
    harbour = [base_sign] if place.shipyard else [port_sign] if place.port_on else []
    return [*harbour, supply_sign] if place.supply_source else [*harbour]
