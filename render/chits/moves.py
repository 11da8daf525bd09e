"""Arrows on a chit chart, which stop short of whatever stands at their ends."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import dropwhile, pairwise

from engine.core.scene import Arrow, Faction
from render.arrows import CLEARANCE, PASSING, Style, arrow, course
from render.chits.pieces import Piece
from render.chits.plan import Plan
from render.curves import STEP, Curve, keeping_right
from render.geometry import Box
from render.palette import GOLD, INK, WHITE, colour_of
from render.pen import Pen
from render.sprite import Sprite

SHORTEST = 13
"""In points of a curve: a head and a stub."""

DART = (12, 0), (1, 8.5), (1, 3.5), (-10, 3.5), (-10, -3.5), (1, -3.5), (1, -8.5)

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
        faction, style = plan.chart.faction(move.faction), Style(move.kind, move.planned)
        if is_cramped:
            over.append(_dart(faction, _in_the_clear(curve, pieces), style))
        else:
            under.append(drawn(faction, curve, style))
    return under, over


@lru_cache(maxsize=128)
def _dart(faction: Faction, curve: Curve, style: Style) -> Sprite:
    """A stubby arrow with a gold rim, which shows against a counter. It is hollow if planned, or for a retreat."""
    middle, heading = curve[len(curve) // 2], (curve[-1] - curve[0]).unit
    shape = [middle + heading * along + heading.right * aside for along, aside in DART]
    pen, is_hollow = Pen(Box.holding(shape).grown(6)), style.planned or style.kind == "retreat"
    pen.polygon(shape, INK, INK, 5)
    pen.polygon(shape, GOLD, GOLD, 4)
    pen.polygon(shape, WHITE if is_hollow else colour_of(faction), colour_of(faction), 1.6)
    return pen.sprite()


def _in_the_clear(curve: Curve, pieces: Sequence[Piece]) -> Curve:
    """Moved aside to where it hides least of the counters."""

    def hidden(way: Curve) -> int:
        return sum(piece.box.grown(margin).covers(point) for piece in near for point in way[2:-2] for margin in (0, 8))

    near = [piece for piece in pieces if piece.box.touches(Box.holding(curve).grown(40))]
    return min((keeping_right(curve, aside) for aside in (0, -10, 10, -20, 20, -30, 30)), key=hidden)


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
