"""A sign for each kind of unit. Each is about 20 pixels across, and is drawn about its pen's origin."""

from collections.abc import Callable

from engine.core.area_map import Arm
from render import icons
from render.geometry import Box, Point
from render.palette import PAPER, Colour
from render.pen import Pen


def soldier(pen: Pen, colour: Colour) -> None:
    pen.disc((-1.5, -6.6), 2.6, colour)
    pen.polygon([(-6, -8), (-1.5, -11), (3, -8)], colour)
    half = [(4, -3.6), (4.4, 3.4), (3, 3.4), (3.6, 10.5), (1, 10.5), (0, 4.5)]
    pen.at((-1.5, 0)).polygon([*half, *((-x, y) for x, y in reversed(half))], colour)
    pen.line([(5.6, 10), (5.6, 2)], colour, 2.2)
    pen.line([(5.6, 2), (5.6, -11)], colour, 1.3)


def mitre(pen: Pen, colour: Colour) -> None:
    """A grenadier's cap."""
    half = [(0, -9), (3, -6), (5.6, -0.5), (7, 6), (7, 10)]
    pen.polygon([*half, *((-x, y) for x, y in reversed(half))], colour)
    pen.disc((0, -9.4), 2, colour)
    pen.line([(-7, 6), (7, 6)], PAPER, 1.2)
    pen.at((0, 0.4)).polygon(icons.spikes(4, 4, 1.5), PAPER)


def cannon(pen: Pen, colour: Colour) -> None:
    pen.polygon([(-8, -2.6), (10, -8.6), (11.2, -4.8), (-6, 3)], colour)
    pen.disc((-7, 0.2), 3, colour)
    pen.line([(-2, 3), (-10.5, 8.6)], colour, 2.2)
    for radius, fill in (6.6, PAPER), (5.6, colour), (3.7, PAPER), (1.9, colour):
        pen.disc((0.5, 4), radius, fill)


def horse(pen: Pen, colour: Colour) -> None:
    face = [(-6, 10), (-4.6, 5), (-0.6, 0.4), (-3.6, 0.6), (-7, 3), (-10, 0), (-4, -7), (-3, -11), (-0.4, -8.4)]
    pen.polygon([*face, (3.6, -7.4), (7, -3.6), (8.6, 2), (8.6, 10)], colour)
    pen.disc((-3, -4.4), 1, PAPER)


def horseshoe(pen: Pen, colour: Colour) -> None:
    arch = [Point(0, -1) + Point.polar(6.8, bearing) for bearing in range(-110, 111, 20)]
    pen.line([(-6.6, 8.6), (-4.4, 8), *arch, (4.4, 8), (6.6, 8.6)], colour, 3.6)


def warship(pen: Pen, colour: Colour) -> None:
    pen.polygon([(-11.5, 3), (-6, 3), (-6, 4.6), (12, 4.2), (7.6, 10), (-9, 10)], colour)
    for x, top in (-6, -6), (0.4, -10.5), (6.8, -7.5):
        waist = (top + 2) / 2 - 0.8
        pen.line([(x, top - 1.4), (x, 5)], colour, 0.9)
        pen.panel(Box(x - 2.1, top, x + 2.1, waist - 0.5), colour)
        pen.panel(Box(x - 2.7, waist + 0.5, x + 2.7, 2.2), colour)
    for x in -5.4, -1.8, 1.8, 5.4:
        pen.disc((x, 7), 0.9, PAPER)


ARMS: dict[Arm, Callable[[Pen, Colour], None]] = {
    "infantry": soldier,
    "militia": icons.pitchfork,
    "mercenary": mitre,
    "cannon": cannon,
    "dragoon": horse,
    "cavalry": horseshoe,
    "warship": warship,
    "transport": icons.ship,
}
