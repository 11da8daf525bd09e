"""Miniatures from above, facing up the page. A man's shoulders are 10 wide, and each is drawn about the origin."""

from typing import NamedTuple

from render.geometry import Box, Point
from render.palette import GOLD, INK, PAPER, Colour, mix
from render.pen import Pen
from render.table.shapes import oval

STEEL = (232, 232, 226)
BRASS = (232, 188, 84)
WOOD = (186, 146, 92)
BLACK = (26, 22, 22)
STRAW = (228, 202, 136)
HORSES = ((128, 80, 44), (84, 56, 38), (158, 108, 60))

SHOULDERS = oval(Point(0, 0.8), 9.6, 5.6)
HORSE = oval(Point(0, 2), 7.6, 17)
HORSE_HEAD = oval(Point(0, -8), 3.6, 9)


class Dress(NamedTuple):
    coat: Colour
    hat: Colour


def soldier(pen: Pen, dress: Dress) -> None:
    pen.line([(3.6, 0), (3.6, -5.5)], STEEL, 0.8)
    _body(pen, dress)


def militiaman(pen: Pen, dress: Dress) -> None:
    pen.line([(3.4, 0), (3.4, -6)], STEEL, 1)
    _body(pen, dress)
    pen.disc((0, 0), 3.2, STRAW)
    pen.disc((0, 0), 1.6, mix(STRAW, INK, 0.5))


def warrior(pen: Pen, dress: Dress) -> None:
    pen.line([(3.2, 1), (2, -7)], STEEL, 1)
    _body(pen, dress._replace(hat=BLACK))
    pen.polygon([(0, 0), (-0.6, 4), (-3, 6.6), (-2.6, 3)], PAPER)


def horseman(pen: Pen, dress: Dress, coat: Colour = HORSES[0]) -> None:
    pen.line([(0, 9), (0.4, 12.4)], BLACK, 1.8)
    for part in HORSE, HORSE_HEAD:
        pen.polygon(part, coat, BLACK, 0.5)
    pen.line([(0, -8), (0, -3)], BLACK, 1.1)
    pen.line([(4, 1), (5, -6)], STEEL, 0.9)
    _body(pen.at((0, 1.6), 0.92), dress)


def general(pen: Pen, dress: Dress) -> None:
    horseman(pen, dress, PAPER)
    for side in -3.6, 3.6:
        pen.disc((side, 2.2), 1.3, GOLD)


def cannon(pen: Pen) -> None:
    """20 wide and 30 long."""
    pen.polygon([(-3, -4), (3, -4), (1.6, 15), (-1.6, 15)], WOOD, BLACK, 0.6)
    _axle(pen.at((0, -2)))
    pen.polygon([(-1.5, -15), (1.5, -15), (2.5, 3), (0, 5), (-2.5, 3)], BRASS, BLACK, 0.7)
    pen.line([(-0.5, -13.6), (-0.8, 2)], PAPER, 0.7)


def limber(pen: Pen) -> None:
    """A pair of horses, and behind them a gun that points to the rear: 20 wide and 54 long."""
    for side, coat in (-4.6, HORSES[0]), (4.6, HORSES[2]):
        for part in HORSE, HORSE_HEAD:
            pen.at((side, -15), 0.95).polygon(part, coat, BLACK, 0.5)
    pen.line([(0, -16), (0, 12)], WOOD, 1.8)
    _axle(pen.at((0, 0), 0.75))
    pen.panel(Box(-4, -3, 4, 3), WOOD)
    _axle(pen.at((0, 16), 0.9))
    pen.polygon([(-1.4, 27), (1.4, 27), (2.3, 11), (0, 9), (-2.3, 11)], BRASS, BLACK, 0.7)


def rocket_frame(pen: Pen) -> None:
    """20 wide and 30 long."""
    for side in -1, 1:
        pen.line([(0, -4), (side * 9, 9)], WOOD, 1.8)
    for x in -3.4, 3.4:
        pen.line([(x, -6), (x, 14)], PAPER, 1.1)
        pen.polygon([(x, -15), (x + 2, -10.5), (x + 2, -2), (x - 2, -2), (x - 2, -10.5)], BRASS, BLACK, 0.6)


def _axle(pen: Pen) -> None:
    pen.line([(-8, 0), (8, 0)], WOOD, 2.4)
    for x in -8, 8:
        pen.polygon([(x - 1, -6.5), (x + 1, -6.5), (x + 1, 6.5), (x - 1, 6.5)], STRAW, BLACK, 0.7)


def _body(pen: Pen, dress: Dress) -> None:
    pen.polygon(SHOULDERS, dress.coat, mix(dress.coat, BLACK, 0.7), 0.45)
    pen.disc((0, -1.2), 2.1, BLACK)
    pen.disc((0, 0), 2.3, dress.hat)
