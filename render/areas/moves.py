"""Arrows between regions. They go from room to room by way of the border, and stop where their heads will show."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import groupby, pairwise

from engine.core.scene import Arrow
from render.areas.atlas import Atlas
from render.areas.outlines import frontiers
from render.arrows import HEAD_LENGTH, PASSING, Style, arrow
from render.curves import STEP, Curve, evened, keeping_right, through
from render.geometry import Box, Point
from render.sprite import Sprite

HEAD = HEAD_LENGTH // STEP


def moves(arrows: Sequence[Arrow], atlas: Atlas, taken: Mapping[str, Sequence[Box]]) -> list[Sprite]:
    """`taken` is what stands in each region."""
    real = (move for move in dict.fromkeys(arrows) if len(set(move.path)) > 1)
    return [_placed(atlas, move, tuple(taken[move.path[-1]])) for move in real]


def course(atlas: Atlas, move: Arrow) -> Curve:
    """It keeps to the right, so that two which meet head-on pass."""
    return keeping_right(through([knot for knot, _ in groupby(_knots(atlas, move))]), PASSING)


@lru_cache(maxsize=64)
def _placed(atlas: Atlas, move: Arrow, taken: tuple[Box, ...]) -> Sprite:
    curve = course(atlas, move)
    clear = (
        end
        for end in range(len(curve), max(len(curve) // 2, 2 * HEAD), -1)
        if not any(box.grown(3).covers(point) for box in taken for point in (curve[end - HEAD], curve[end - 1]))
    )
    return arrow(atlas.chart.faction(move.faction), curve[: next(clear, None)], Style(move.kind, move.planned))


def _knots(atlas: Atlas, move: Arrow) -> Iterator[Point]:
    anchors = [(place, _anchor(atlas, place, move)) for place in move.path]
    yield anchors[0][1]
    for (origin, start), (destination, end) in pairwise(anchors):
        if gates := _gates(atlas, origin, destination):
            yield min(gates, key=lambda gate: abs(gate - start) + abs(end - gate))
        yield end


def _anchor(atlas: Atlas, place: str, move: Arrow) -> Point:
    """Whatever goes by water comes and goes at the city."""
    plot = atlas.plots[place]
    is_afloat = move.kind == "water" or any(atlas.plots[each].region.kind == "water" for each in move.path)
    return plot.marker.centre if plot.marker and is_afloat else plot.heart


@lru_cache(maxsize=256)
def _gates(atlas: Atlas, one: str, other: str) -> list[Point]:
    """Where to cross between two regions of one kind and one panel: on their border, and clear of its ends."""
    first, second = atlas.plots[one].region, atlas.plots[other].region
    if (first.kind, first.panel) != (second.kind, second.panel):
        return []
    projection, gates = atlas.projections[first.panel], list[Point]()
    for line in frontiers(atlas.chart.outlines).get(frozenset((one, other)), ()):
        points = evened([projection(latitude, longitude) for longitude, latitude in line])
        margin = min(len(points) // 3, 8)
        gates += filter(projection.frame.covers, points[margin : len(points) - margin])
    return [projection.corner + gate for gate in gates]
