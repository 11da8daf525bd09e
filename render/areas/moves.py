"""Arrows between regions. They go from room to room by way of the border, and stop where their heads will show."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby, pairwise

from engine.core.scene import Arrow
from render.areas.atlas import Atlas
from render.areas.frontiers import frontiers
from render.areas.outlines import shows
from render.arrows import HEAD_LENGTH, HEAD_WIDTH, PASSING, Style, arrow
from render.curves import STEP, Curve, evened, keeping_right, through
from render.geometry import Box, Point
from render.sprite import Sprite

HEAD = HEAD_LENGTH // STEP
DETOUR = 90
"""How many pixels longer an arrow will grow to cross a border in the open."""
SURROUNDINGS = 150


def moves(arrows: Sequence[Arrow], atlas: Atlas, taken: Sequence[Box]) -> tuple[list[Sprite], list[Box]]:
    """The arrows, and the boxes of their heads. `taken` is what will be drawn over them."""
    sprites, heads = [], []
    for move in dict.fromkeys(arrows):
        if len(set(move.path)) > 1:
            around = Box.holding(_anchor(atlas, place, move) for place in move.path).grown(SURROUNDINGS)
            sprite, head = _placed(atlas, move, tuple(filter(around.touches, taken)))
            sprites.append(sprite)
            heads.append(head)
    return sprites, heads


def course(atlas: Atlas, move: Arrow, taken: Sequence[Box] = ()) -> Curve:
    """It keeps to the right, so that two which meet head-on pass."""
    return keeping_right(through([knot for knot, _ in groupby(_knots(atlas, move, taken))]), PASSING)


@lru_cache(maxsize=64)
def _placed(atlas: Atlas, move: Arrow, taken: tuple[Box, ...]) -> tuple[Sprite, Box]:
    curve, obstacles = course(atlas, move, taken), [box.grown(3) for box in taken]

    def flaws(end: int) -> int:
        """A hidden head is bad, and one that stops short of its region is hardly better."""
        head = curve[end - HEAD], curve[end - HEAD // 2], curve[end - 1]
        hidden = sum(any(box.covers(point) for box in obstacles) for point in head)
        return hidden + 2 * (not _has_arrived(atlas, move.path[-1], head[-1]))

    shown = curve[: min(range(len(curve), max(len(curve) // 3, 2 * HEAD), -1), key=flaws, default=None)]
    sprite = arrow(atlas.chart.faction(move.faction), shown, Style(move.kind, move.planned))
    return sprite, Box.holding(shown[-HEAD:]).grown(HEAD_WIDTH / 2)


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
    obstacles = [box.grown(HEAD_WIDTH / 2) for box in taken]

    def length(gate: Point) -> float:
        return abs(gate - start) + abs(end - gate) + DETOUR * any(box.covers(gate) for box in obstacles)

    return min(gates, key=length, default=None)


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
        gates += filter(projection.frame.covers, points[margin : len(points) - margin])
    return [projection.corner + gate for gate in gates]
