"""Arrows on a chit chart, which stop short of whatever stands at their ends."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import dropwhile, pairwise

from engine.core.scene import Arrow
from render.arrows import CLEARANCE, PASSING, Style, arrow, course
from render.chits.placing import Piece
from render.chits.plan import Plan
from render.curves import STEP, Curve, keeping_right
from render.geometry import Box
from render.sprite import Sprite

SHORTEST = 13
"""In points of a curve: a head and a stub."""

drawn = lru_cache(maxsize=128)(arrow)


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
        sprite = drawn(plan.chart.faction(move.faction), curve, Style(move.kind, move.planned))
        (over if is_cramped else under).append(sprite)
    return under, over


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
    return Box.joining([middle, *(piece.box.grown(STEP) for piece in pieces if piece.box.touches(middle))])
