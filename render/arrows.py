"""Arrows, which follow the roads and lanes and stop short of the markers at their ends."""

import math
from collections.abc import Iterator
from itertools import groupby, pairwise
from typing import NamedTuple

from engine.core.scene import Arrow, Faction, Scene
from render.curves import STEP, Curve, bowed, dashes, keeping_right
from render.geometry import Box, Point
from render.layout import Layout
from render.memory import remembered
from render.palette import INK, PAPER, WHITE, Colour, colour_of, mix
from render.pen import Pen
from render.sprite import Sprite

HEAD_LENGTH, HEAD_WIDTH = 24, 30
CLEARANCE = 22
"""From the centre of a marker to the tip of an arrow."""
SHORTEST = 2 * CLEARANCE + HEAD_LENGTH
PASSING = 9
"""How far arrows that meet head-on each keep to their right."""
DETAIL = 2
STRIDE = 4
"""A shaft is drawn straight over so many steps of its curve."""
REACH = 14
"""No ink lies farther than this, across or down, from a point of the shaft or a corner of the head."""
BROADEST_TILE = 110


class Style(NamedTuple):
    kind: str
    planned: bool


class Shape(NamedTuple):
    shaft: Curve
    dashes: list[Curve]
    beads: Curve
    head: Curve
    hollow: Curve
    """Of the head."""


def arrows(scene: Scene, layout: Layout) -> list[Sprite]:
    moves = [move for move in dict.fromkeys(scene.arrows) if len(set(move.path)) > 1]
    steps = {step for move in moves for step in pairwise(move.path)}
    placed = (_placed(layout, move, any(step[::-1] in steps for step in pairwise(move.path))) for move in moves)
    return [piece for pieces in placed for piece in pieces]


def course(layout: Layout, path: tuple[str, ...]) -> Curve:
    """The line from the rim of the first marker to the rim of the last. Between very close places it loops aside."""
    curve = tuple(point for start, end in pairwise(path) for point in layout.way(start, end)[:-1])
    if len(curve) * STEP < SHORTEST:
        curve = bowed(layout.sites[path[0]].centre, layout.sites[path[-1]].centre, [-SHORTEST * 0.75])
    return curve[CLEARANCE // STEP : -(CLEARANCE // STEP)]


def arrow(faction: Faction, curve: Curve, style: Style) -> Sprite:
    """Solid for a march, beaded by water, hollow for a retreat; and in dashes while it is only planned."""
    shape = _shape(curve, style)
    return _drawn(shape, colour_of(faction), style, Box.holding(curve).grown(HEAD_WIDTH / 2 + 4)).sprite()


def arrow_pieces(faction: Faction, curve: Curve, style: Style) -> list[Sprite]:
    """The same arrow in tiles, which spares drawing and pasting the clear ground beside a long one."""
    shape = _shape(curve, style)
    tiles = _tiles([*shape.shaft, *shape.head], Box(-math.inf, -math.inf, math.inf, math.inf))
    return [_drawn(shape, colour_of(faction), style, tile).premultiplied() for tile in tiles]


def _shape(curve: Curve, style: Style) -> Shape:
    shaft, tip = curve[: max(1, len(curve) - HEAD_LENGTH // STEP + 1)], curve[-1]
    heading = (tip - shaft[-1]).unit
    neck, barb = tip - heading * HEAD_LENGTH, heading.right * (HEAD_WIDTH / 2)
    head = tip, neck + barb, neck + heading * 4, neck - barb
    beads = shaft[-2::-7] if style.planned else shaft[-3::-5]
    return Shape(
        shaft=_snapped((*shaft[:-1:STRIDE], shaft[-1])),
        dashes=[_snapped((dash[0], dash[-1])) for dash in dashes(shaft[::-1], 6, 15)] if style.planned else [],
        beads=beads if style.kind == "water" else (),
        head=head,
        hollow=tuple((neck + heading * 10).towards(corner, 0.42) for corner in head),
    )


def _snapped(line: Curve) -> Curve:
    """To the pen's own pixels. Pillow rounds towards a sheet's corner, which would leave a step between tiles."""
    return tuple(Point(point.x * DETAIL // 1 / DETAIL, point.y * DETAIL // 1 / DETAIL) for point in line)


def _tiles(points: list[Point], within: Box) -> Iterator[Box]:
    """Boxes of whole pixels that do not overlap, and that hold all the ink about the points."""
    points = list(filter(within.grown(REACH).covers, points))
    if not points:
        return
    left, top, right, bottom = map(round, Box.holding(points).grown(REACH))
    box = Box(max(left, within.left), max(top, within.top), min(right, within.right), min(bottom, within.bottom))
    if min(box.width, box.height) > BROADEST_TILE:
        for half in box.halves():
            yield from _tiles(points, half)
    elif box.width and box.height:
        yield box


def _drawn(shape: Shape, colour: Colour, style: Style, box: Box) -> Pen:
    """As much of an arrow as falls within a box."""
    pen, is_near = Pen(box, DETAIL), box.grown(REACH + STRIDE * STEP / 2).covers
    stretches = [tuple(run) for near, run in groupby(shape.shaft, is_near) if near]
    strokes = [dash for dash in shape.dashes if is_near(dash[0])] if style.planned else stretches
    has_head = any(map(is_near, shape.head))
    if has_head:
        pen.polygon(shape.head, PAPER, PAPER, 2.5)
    for stretch in stretches:
        pen.line(stretch, PAPER, 14.5)
    for stroke in strokes:
        pen.line(stroke, colour, 10)
        if style.kind == "retreat":
            pen.line(stroke, WHITE, 4.5)
    for bead in filter(is_near, shape.beads):
        pen.disc(bead, 2.4, WHITE)
    if has_head:
        pen.polygon(shape.head, colour, mix(colour, INK, 0.2), 0.6)
        if style.planned or style.kind == "retreat":
            pen.polygon(shape.hollow, WHITE)
    return pen


@remembered
def _placed(layout: Layout, move: Arrow, passing: bool) -> list[Sprite]:
    curve = course(layout, move.path)
    faction, style = layout.chart.faction(move.faction), Style(move.kind, move.planned)
    return arrow_pieces(faction, keeping_right(curve, PASSING) if passing else curve, style)
