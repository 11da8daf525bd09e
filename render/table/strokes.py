"""The arrows that show how pieces move.

A sprite costs by its box, however little of that is ink, so whatever may cross the table is made of small ones.
"""

from collections.abc import Iterator
from itertools import takewhile

from engine.core.scene import Faction
from engine.core.table_top import Track
from render.geometry import Box, Point
from render.memory import remembered
from render.palette import FLAME, INK, PAPER, WHITE, Colour, colour_of
from render.pen import Pen
from render.sprite import Sprite
from render.table.patch import Patch
from render.table.plan import Plan
from render.table.shapes import Shape, bearing, eased, length, paces, shortened

HEAD = 20
WEIGHTS = {"move": 6, "charge": 11, "retreat": 8, "rout": 5}
DASH = 9
ZIGZAG = 12
"""Pixels between one swerve of a rout and the next."""
STEP = 3

Inks = tuple[tuple[Colour, float], ...]
"""The colour and width of each coat of a line, the lowest first."""


def slant(heading: Point) -> int:
    """A bearing so coarse that small marks can share their sprites."""
    return 3 * round(bearing(heading) / 3)


def course(plan: Plan, track: Track, arrival: Patch | None) -> tuple[Point, ...]:
    """A track as far as the edge of the outline in which it ends; nothing, if no arrow would show."""
    line = eased([plan.point(spot) for spot in track.path], HEAD)
    if arrival:
        hidden = takewhile(arrival.covers, (spot for spot, _ in paces(line[::-1], STEP)))
        line = shortened(line, STEP * (len(list(hidden)) + 0.5))
    return tuple(line) if length(line) > HEAD * 0.7 else ()


@remembered
def arrow(line: tuple[Point, ...], faction: Faction, kind: str, *, planned: bool) -> tuple[Sprite, ...]:
    """Thin for a move, broad and fiery for a charge, hollow for a retreat, crooked for a rout; dashed if planned."""
    colour, weight = colour_of(faction), WEIGHTS[kind]
    edge = FLAME if kind == "charge" else PAPER
    inks = ((edge, weight + 4), (colour, weight), *([(WHITE, 3)] if kind == "retreat" else []))
    shaft, tip = shortened(line, HEAD - STEP), line[-1]
    heading = (tip - shaft[-1]).unit
    neck, barb = tip - heading * HEAD, heading.right * (weight + 6)
    head = [tip, neck + barb, neck + heading * 4, neck - barb]
    if kind == "rout":
        shaft = _crooked(shaft)
    solid = [] if planned else shaft
    pen = Pen(Box.holding([*head, *solid]).grown(weight / 2 + 3), detail=2)
    pen.polygon(head, edge, edge, 2.2)
    for ink, width in inks:
        pen.line(solid, ink, width)
    pen.polygon(head, colour, INK, 0.4)
    return *(_dashes(shaft, inks, weight + 6) if planned else ()), pen.premultiplied()


def _crooked(line: Shape) -> list[Point]:
    swerves = enumerate(list(paces(line, ZIGZAG))[1:-1])
    return [line[0], *(spot + heading.right * 6 * (-1) ** step for step, (spot, heading) in swerves), line[-1]]


def _dashes(line: Shape, inks: Inks, gap: float) -> Iterator[Sprite]:
    for spot, heading in paces(line[::-1], DASH + gap):
        yield _dash(slant(heading) % 180, inks).at(spot)


@remembered
def _dash(degrees: int, inks: Inks) -> Sprite:
    ends = [Point.polar(reach, degrees) for reach in (-DASH / 2, DASH / 2)]
    pen = Pen(Box.holding(ends).grown(inks[0][1] / 2 + 1))
    for ink, width in inks:
        pen.line(ends, ink, width)
    return pen.premultiplied()


def ruled(line: Shape, inks: Inks, points_at_once: int) -> Iterator[Sprite]:
    """A long line, a stretch at a time."""
    for ink, width in inks:
        for first in range(0, len(line) - 1, points_at_once):
            stretch = line[first : first + points_at_once + 1]
            pen = Pen(Box.holding(stretch).grown(width / 2 + 1), detail=2)
            pen.line(stretch, ink, width)
            yield pen.premultiplied()
