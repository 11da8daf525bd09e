"""Arrows on a chit chart, which stop short of whatever stands at their ends."""

import math
from collections.abc import Sequence
from itertools import dropwhile, pairwise

from engine.core.scene import Arrow, Faction
from render.arrows import CLEARANCE, PASSING, Style, arrow_pieces, course
from render.chits.pieces import Piece
from render.chits.plan import Plan
from render.crowding import touching
from render.curves import STEP, Curve, keeping_right
from render.geometry import Box, Point
from render.memory import remembered
from render.palette import GOLD, INK, WHITE, colour_of
from render.pen import Pen
from render.sprite import Sprite

SHORTEST = 13
"""In points of a curve: a head and a stub."""

DART = (12, 0), (1, 8.5), (1, 3.5), (-10, 3.5), (-10, -3.5), (1, -3.5), (1, -8.5)

drawn = remembered(arrow_pieces)


def moves(arrows: Sequence[Arrow], plan: Plan, pieces: Sequence[Piece]) -> tuple[list[Sprite], list[Sprite]]:
    """Those that lie under the counters; and those between close neighbours, which would not be seen there."""
    arrows = [move for move in dict.fromkeys(arrows) if len(set(move.path)) > 1]
    steps = {step for move in arrows for step in pairwise(move.path)}
    under: list[Sprite] = []
    over: list[Sprite] = []
    for move in arrows:
        curve, is_cramped = _course(plan, move.path, pieces)
        if any((end, start) in steps for start, end in pairwise(move.path)):
            curve = keeping_right(curve, PASSING)
        faction, style = plan.chart.faction(move.faction), Style(move.kind, move.planned)
        if is_cramped:
            dart = _dart(faction, _slant(curve), move.planned or move.kind == "retreat")
            over.append(dart.at(_in_the_clear(curve, pieces)))
        else:
            under += drawn(faction, curve, style)
    return under, over


@remembered
def _dart(faction: Faction, degrees: int, is_hollow: bool) -> Sprite:
    """A stubby arrow with a gold rim, which shows against a counter. It is hollow if planned, or for a retreat."""
    shape = [Point(*corner).turned(degrees) for corner in DART]
    pen = Pen(Box.holding(shape).grown(6))
    pen.polygon(shape, INK, INK, 5)
    pen.polygon(shape, GOLD, GOLD, 4)
    pen.polygon(shape, WHITE if is_hollow else colour_of(faction), colour_of(faction), 1.6)
    return pen.premultiplied()


def _slant(curve: Curve) -> int:
    """In degrees clockwise from due right, and coarse enough for darts to share their sprites."""
    x, y = curve[-1] - curve[0]
    return 5 * round(math.degrees(math.atan2(y, x)) / 5)


def _in_the_clear(curve: Curve, pieces: Sequence[Piece]) -> Point:
    """Its middle, moved aside to where it hides least of the counters."""

    def hidden(step: Point) -> int:
        way = [point + step for point in curve[2:-2]]
        return sum(sum(map(box.covers, way)) for box in boxes)

    near = touching(Box.holding(curve).grown(40), (piece.box for piece in pieces))
    boxes, right = [box.grown(margin) for box in near for margin in (0, 8)], (curve[-1] - curve[0]).right
    return curve[len(curve) // 2] + min((right * aside for aside in (0, -10, 10, -20, 20, -30, 30)), key=hidden)


def _course(plan: Plan, path: tuple[str, ...], pieces: Sequence[Piece]) -> tuple[Curve, bool]:
    if not plan.chart.grid and all(place in plan.sites for place in path):
        return course(plan, path), False
    whole = plan.route(path)
    start, end = (_occupied(plan, place, pieces) for place in (path[0], path[-1]))
    first = len(whole) - len(list(dropwhile(start.covers, whole)))
    last = len(list(dropwhile(end.covers, reversed(whole))))
    if last - first >= SHORTEST:
        return whole[first:last], False
    first = max(0, (first + last - SHORTEST) // 2)
    return whole[first : first + SHORTEST], True


def _occupied(plan: Plan, place: str, pieces: Sequence[Piece]) -> Box:
    if place in plan.boxes:
        return plan.boxes[place].grown(2 * STEP)
    middle = Box.around(plan.spot(place), CLEARANCE, CLEARANCE)
    return Box.joining([middle, *(box.grown(STEP) for box in touching(middle, (piece.box for piece in pieces)))])
