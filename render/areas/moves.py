"""Arrows between regions. They go from room to room by way of the border, and stop where their heads will show."""

import math
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import groupby, pairwise, takewhile

from engine.core.scene import Arrow
from render.areas.atlas import Atlas
from render.areas.frontiers import frontiers
from render.areas.outlines import shows
from render.arrows import HEAD_LENGTH, HEAD_WIDTH, PASSING, Style, arrow_pieces
from render.curves import STEP, Curve, evened, keeping_right, spline
from render.geometry import Box, Point
from render.memory import remembered
from render.sprite import Sprite

HEAD = HEAD_LENGTH // STEP
DETOUR = 90
"""How many pixels longer an arrow will grow to cross a border in the open."""
SURROUNDINGS = 150

_drawn = remembered(arrow_pieces)


def moves(arrows: Sequence[Arrow], atlas: Atlas, taken: Sequence[Box]) -> tuple[list[Sprite], list[Box]]:
    """The arrows, and the boxes of their heads. `taken` is what will be drawn over them."""
    sprites: list[Sprite] = []
    heads = []
    for move in dict.fromkeys(arrows):
        if len(set(move.path)) > 1:
            around = Box.holding(_anchor(atlas, place, move) for place in move.path).grown(SURROUNDINGS)
            shown = _shown(atlas, move, list(filter(around.touches, taken)))
            sprites += _drawn(atlas.chart.faction(move.faction), shown, Style(move.kind, move.planned))
            heads.append(Box.holding(shown[-HEAD:]).grown(HEAD_WIDTH / 2))
    return sprites, heads


def course(atlas: Atlas, move: Arrow, taken: Sequence[Box] = ()) -> Curve:
    """It keeps to the right, so that two which meet head-on pass."""
    return _curve(tuple(knot for knot, _ in groupby(_knots(atlas, move, taken))))


@lru_cache(maxsize=64)
def _curve(knots: tuple[Point, ...]) -> Curve:
    return evened(keeping_right(spline(knots), PASSING))


def _shown(atlas: Atlas, move: Arrow, taken: Sequence[Box]) -> Curve:
    """As much of the course as leaves the head with the fewest flaws."""
    curve = course(atlas, move, taken)
    is_hidden = cache(lambda step: _is_covered(curve[step], taken, 3))
    best, fewest = len(curve), math.inf
    for end in range(len(curve), max(len(curve) // 3, 2 * HEAD), -1):
        # A hidden head is bad, and one that stops short of its region is hardly better.
        flaws = 2 * (not _has_arrived(atlas, move.path[-1], curve[end - 1]))
        if flaws < fewest:
            flaws += is_hidden(end - HEAD) + is_hidden(end - HEAD // 2) + is_hidden(end - 1)
        if flaws < fewest:
            best, fewest = end, flaws
        if not fewest:
            break
    return curve[:best]


def _is_covered(point: Point, boxes: Sequence[Box], margin: float) -> bool:
    return any(map(Box.around(point, 2 * margin, 2 * margin).touches, boxes))


def _has_arrived(atlas: Atlas, place: str, tip: Point) -> bool:
    plot = atlas.plots[place]
    at_city = plot.marker is not None and plot.marker.grown(HEAD_LENGTH).covers(tip)
    return at_city or plot.field.covers(tip) or shows(atlas, place, tip)


def _knots(atlas: Atlas, move: Arrow, taken: Sequence[Box]) -> Iterator[Point]:
    """It cuts the corner of a region that it only passes through."""
    anchors = [_anchor(atlas, place, move) for place in move.path]
    legs = zip(pairwise(move.path), pairwise(anchors), strict=True)
    gates = [_gate(_gates(atlas, *places), *ends, taken) for places, ends in legs]
    yield anchors[0]
    for place, (last, anchor), entry, way_out in zip(
        move.path[1:], pairwise(anchors), gates, [*gates[1:], None], strict=True
    ):
        if entry:
            yield entry
        shortcut = (entry or last).towards(way_out, 0.5).towards(anchor, 0.15) if way_out else anchor
        yield shortcut if shows(atlas, place, shortcut) and not atlas.plots[place].point else anchor


def _gate(gates: Sequence[Point], start: Point, end: Point, taken: Sequence[Box]) -> Point | None:
    """The one on the shortest way, unless it is covered and a short detour leads to one that is not."""

    def length(gate: Point) -> float:
        return math.hypot(gate.x - start.x, gate.y - start.y) + math.hypot(end.x - gate.x, end.y - gate.y)

    if not gates:
        return None
    gates = sorted(gates, key=length)
    longest = length(gates[0]) + DETOUR
    handy = takewhile(lambda gate: length(gate) < longest, gates)
    return next((gate for gate in handy if not _is_covered(gate, taken, HEAD_WIDTH / 2)), gates[0])


def _anchor(atlas: Atlas, place: str, move: Arrow) -> Point:
    """Whatever goes by water comes and goes at the city."""
    plot = atlas.plots[place]
    is_afloat = move.kind == "water" or any(atlas.plots[each].region.kind == "water" for each in move.path)
    return plot.marker.centre if plot.marker and is_afloat else plot.heart


@lru_cache(maxsize=256)
def _gates(atlas: Atlas, one: str, other: str) -> list[Point]:
    """Where to cross between two regions of one kind and one panel: on their border, and clear of its ends."""
    if link := atlas.links.get(frozenset((one, other))):
        return [link.middle]
    first, second = atlas.plots[one].region, atlas.plots[other].region
    if (first.kind, first.panel) != (second.kind, second.panel) or first.panel not in atlas.projections:
        return []
    projection, gates = atlas.projections[first.panel], list[Point]()
    for line in frontiers(atlas.outlines).get(frozenset((one, other)), ()):
        points = evened([projection(latitude, longitude) for longitude, latitude in line])
        margin = min(len(points) // 3, max(8, len(points) // 5))
        gates += filter(projection.frame.covers, points[margin : len(points) - margin : 2])
    return [projection.corner + gate for gate in gates]
