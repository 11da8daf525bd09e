"""Arrows, which follow the roads and lanes and stop short of the markers at their ends."""

from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from engine.core.scene import Arrow, Faction, Scene
from render.curves import STEP, Curve, bowed, dashes, keeping_right
from render.geometry import Box
from render.layout import Layout
from render.palette import INK, PAPER, WHITE, colour_of, mix
from render.pen import Pen
from render.sprite import Sprite

HEAD_LENGTH, HEAD_WIDTH = 24, 30
CLEARANCE = 22
"""From the centre of a marker to the tip of an arrow."""
SHORTEST = 2 * CLEARANCE + HEAD_LENGTH
PASSING = 9
"""How far arrows that meet head-on each keep to their right."""


class Style(NamedTuple):
    kind: str
    planned: bool


def arrows(scene: Scene, layout: Layout) -> list[Sprite]:
    moves = [move for move in dict.fromkeys(scene.arrows) if len(set(move.path)) > 1]
    steps = {step for move in moves for step in pairwise(move.path)}
    return [_placed(layout, move, any((end, start) in steps for start, end in pairwise(move.path))) for move in moves]


def course(layout: Layout, path: tuple[str, ...]) -> Curve:
    """The line from the rim of the first marker to the rim of the last. Between very close places it loops aside."""
    curve = tuple(point for start, end in pairwise(path) for point in layout.way(start, end)[:-1])
    if len(curve) * STEP < SHORTEST:
        curve = bowed(layout.sites[path[0]].centre, layout.sites[path[-1]].centre, [-SHORTEST * 0.75])
    return curve[CLEARANCE // STEP : -(CLEARANCE // STEP)]


def arrow(faction: Faction, curve: Curve, style: Style) -> Sprite:
    """Solid for a march, beaded by water, hollow for a retreat; and in dashes while it is only planned."""
    colour, pen = colour_of(faction), Pen(Box.holding(curve).grown(HEAD_WIDTH / 2 + 4), detail=2)
    shaft, tip = curve[: max(1, len(curve) - HEAD_LENGTH // STEP + 1)], curve[-1]
    heading = (tip - shaft[-1]).unit
    neck, barb = tip - heading * HEAD_LENGTH, heading.right * (HEAD_WIDTH / 2)
    head = [tip, neck + barb, neck + heading * 4, neck - barb]
    pen.polygon(head, PAPER, PAPER, 2.5)
    pen.line(shaft, PAPER, 14.5)
    for stroke in dashes(shaft[::-1], 6, 15) if style.planned else [shaft]:
        pen.line(stroke, colour, 10)
        if style.kind == "retreat":
            pen.line(stroke, WHITE, 4.5)
    if style.kind == "water":
        for bead in shaft[-2::-7] if style.planned else shaft[-3::-5]:
            pen.disc(bead, 2.4, WHITE)
    pen.polygon(head, colour, mix(colour, INK, 0.2), 0.6)
    if style.planned or style.kind == "retreat":
        middle = neck + heading * 10
        pen.polygon([middle.towards(corner, 0.42) for corner in head], WHITE)
    return pen.sprite()


@lru_cache(maxsize=128)
def _placed(layout: Layout, move: Arrow, passing: bool) -> Sprite:
    curve = course(layout, move.path)
    style = Style(move.kind, move.planned)
    return arrow(layout.chart.faction(move.faction), keeping_right(curve, PASSING) if passing else curve, style)
