"""Emblems and small signs. Each is about 20 pixels across, and is drawn about its pen's origin."""

from engine.core.scene import Faction
from render.geometry import Box, Point
from render.palette import FLAME, GOLD, INK, PAPER, STAIN, Colour
from render.pen import Pen


def spikes(count: int, outer: float, inner: float) -> list[Point]:
    return [Point.polar(inner if step % 2 else outer, step * 180 / count) for step in range(2 * count)]


def emblem(pen: Pen, faction: Faction, colour: Colour) -> None:
    {"star": star, "crown": crown, "lily": lily, "castle": castle, "feather": feather}[faction.emblem](pen, colour)


def star(pen: Pen, colour: Colour) -> None:
    pen.at((0, 1)).polygon(spikes(5, 11, 4.4), colour)


def crown(pen: Pen, colour: Colour) -> None:
    pen.polygon([(-7.5, 4.5), (-9.5, -4.5), (-4, 0), (0, -7), (4, 0), (9.5, -4.5), (7.5, 4.5)], colour)
    pen.panel(Box(-7.5, 5.8, 7.5, 8.4), colour, 0.6)
    for pearl in (-9.5, -5), (0, -7.4), (9.5, -5):
        pen.disc(pearl, 1.7, colour)


def lily(pen: Pen, colour: Colour) -> None:
    pen.polygon([(0, -11), (3.2, -5), (1.4, 2), (2.2, 7), (0, 11), (-2.2, 7), (-1.4, 2), (-3.2, -5)], colour)
    petal = [
        (2, 2),
        (4, -3),
        (7, -4.6),
        (10, -2.6),
        (9.6, 1.6),
        (7.4, 2.6),
        (7, -0.6),
        (5, 0.4),
        (4, 3),
        (6.4, 8),
        (3, 7),
    ]
    for side in -1, 1:
        pen.polygon([(x * side, y) for x, y in petal], colour)
    pen.panel(Box(-5, 2, 5, 4.4), colour)


def castle(pen: Pen, colour: Colour) -> None:
    half = [
        (0, -9),
        (2, -9),
        (2, -5),
        (5, -5),
        (5, -9),
        (9, -9),
        (9, -2),
        (7, 0),
        (8, 9),
        (2.4, 9),
        (2.4, 3.5),
        (0, 1.5),
    ]
    pen.polygon([*half, *((-x, y) for x, y in reversed(half))], colour)


def leaf(pen: Pen, colour: Colour) -> None:
    half = [
        (0, -11),
        (2.4, -6.4),
        (4.8, -7.4),
        (4, -1.6),
        (7, -4.4),
        (11, -4),
        (9, 1),
        (10.4, 2),
        (4.6, 6.6),
        (0.8, 5.6),
    ]
    pen.polygon([*half, (0.8, 11), (-0.8, 11), *((-x, y) for x, y in reversed(half))], colour)


def feather(pen: Pen, colour: Colour) -> None:
    vane = [(0, -13), (3.6, -8), (4.4, -2), (1.6, -1), (4, 1), (2.6, 5), (0, 7), (-3, 4), (-4.4, -2), (-3.4, -8)]
    pen.polygon([Point(x, y).turned(35) for x, y in vane], colour)
    pen.line([Point(0, 5).turned(35), Point(0, 12).turned(35)], colour, 1.6)


def tent(pen: Pen, colour: Colour) -> None:
    pen.polygon([(0, -9), (11, 8), (3.4, 8), (0, 0), (-3.4, 8), (-11, 8)], colour)


def pitchfork(pen: Pen, colour: Colour) -> None:
    pen.line([(-5.5, -9), (-5.5, -2), (0, 1), (5.5, -2), (5.5, -9)], colour, 2.2)
    pen.line([(0, -9), (0, 10)], colour, 2.2)


def bicorne(pen: Pen, colour: Colour) -> None:
    half = [(0, -7), (4, -6), (7, -1), (13, 4), (12, 6), (0, 3.5)]
    pen.polygon([*half, *((-x, y) for x, y in reversed(half))], colour)


def barrier(pen: Pen, colour: Colour) -> None:
    pen.ring(8, colour, 2.8)
    pen.line([(-5.5, 5.5), (5.5, -5.5)], colour, 2.8)


def anchor(pen: Pen, colour: Colour, weight: float = 2.2) -> None:
    pen.at((0, -7.6)).ring(2, colour, weight * 0.7)
    pen.line([(0, -5), (0, 9)], colour, weight)
    pen.line([(-4, -2.8), (4, -2.8)], colour, weight * 0.9)
    pen.line([Point(0, 1.5) + Point.polar(7.5, bearing) for bearing in range(100, 261, 20)], colour, weight)
    for side in -1, 1:
        pen.polygon([(8.2 * side, 0), (9.4 * side, 5.6), (4.4 * side, 4)], colour)


def barrel(pen: Pen) -> None:
    profile = [(5.6, -9), (7.2, -5), (7.8, 0), (7.2, 5), (5.6, 9)]
    pen.polygon([*profile, *((-x, -y) for x, y in profile)], STAIN, INK, 1.4)
    for x in -2.6, 2.6:
        pen.line([(x * 0.8, -9), (x, 0), (x * 0.8, 9)], INK, 0.7)
    for y in -4.6, 4.6:
        pen.line([(-7, y), (7, y)], INK, 1.7)


def ship(pen: Pen, colour: Colour) -> None:
    pen.polygon([(-11, 5), (11, 5), (7, 10), (-8, 10)], colour)
    pen.polygon([(0.6, -11), (5.4, -6), (8.6, -1), (10, 3.4), (0.6, 3.4)], colour)
    pen.polygon([(-1.2, -8), (-1.2, 3.4), (-9.6, 3.4)], colour)


def flag(pen: Pen, colour: Colour) -> None:
    pen.polygon([(-5, -8), (9, -8), (5.5, -3.5), (9, 1), (-5, 1)], colour)
    pen.line([(-5, -8.5), (-5, 9)], colour, 2.2)


def flame(pen: Pen) -> None:
    left = [(-3, 11), (-7, 8), (-8.6, 3.6), (-7.6, -1), (-5.4, -5), (-4, -1.4), (-2.6, -6), (-2.4, -9), (0.4, -13)]
    right = [(1.4, -8.6), (4.4, -4.6), (5, -1.6), (6.8, -4), (8.6, 1.6), (8.4, 5), (6.6, 8.6), (3, 11)]
    pen.polygon([*left, *right], FLAME)
    pen.polygon([(-2, 11), (-4.4, 7.4), (-3.4, 3.6), (0.2, -1.6), (1.4, 2.6), (4, 5.6), (4, 8.4), (2, 11)], GOLD)


def swords(pen: Pen) -> None:
    for tilt in -45, 45:
        blade = [Point(0, -12.5), Point(1.7, -9.5), Point(1.7, 4), Point(-1.7, 4), Point(-1.7, -9.5)]
        pen.polygon([point.turned(tilt) for point in blade], PAPER)
        pen.line([Point(-3.6, 5).turned(tilt), Point(3.6, 5).turned(tilt)], PAPER, 1.8)
        pen.line([Point(0, 5).turned(tilt), Point(0, 10.5).turned(tilt)], PAPER, 2.2)
