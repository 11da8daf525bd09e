"""Arrows between regions. They run from room to room, and stop short of whatever would hide their heads."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby, pairwise

from engine.core.scene import Arrow
from render.areas.atlas import Atlas
from render.arrows import HEAD_LENGTH, Style, arrow
from render.curves import STEP, bowed, through
from render.geometry import Box, Point
from render.sprite import Sprite

BOW = 0.12
"""Every arrow bows to its right by this share of its length, so that two which meet head-on pass."""
HEAD = HEAD_LENGTH // STEP


def moves(arrows: Sequence[Arrow], atlas: Atlas, taken: Sequence[Box]) -> list[Sprite]:
    sprites = []
    for move in dict.fromkeys(arrows):
        knots = tuple(knot for knot, _ in groupby(_anchor(atlas, place, move) for place in move.path))
        if len(knots) > 1:
            near = tuple(box for box in taken if box.touches(Box.around(knots[-1], 300, 300)))
            sprites.append(_placed(atlas, move, knots, near))
    return sprites


def _anchor(atlas: Atlas, place: str, move: Arrow) -> Point:
    plot = atlas.plots[place]
    is_afloat = move.kind == "water" or any(atlas.plots[each].region.kind != "land" for each in move.path)
    return (plot.harbour if plot.harbour and is_afloat and move.kind != "march" else plot.field).centre


@lru_cache(maxsize=64)
def _placed(atlas: Atlas, move: Arrow, knots: tuple[Point, ...], taken: tuple[Box, ...]) -> Sprite:
    length = sum(abs(end - start) for start, end in pairwise(knots))
    curve = through(knots) if len(knots) > 2 else bowed(knots[0], knots[1], [max(24, min(60, length * BOW))])
    clear = (
        end
        for end in range(len(curve), max(len(curve) // 3, 2 * HEAD), -1)
        if not any(box.grown(3).covers(point) for box in taken for point in curve[end - HEAD : end : HEAD - 1])
    )
    curve = curve[: next(clear, len(curve))]
    return arrow(atlas.chart.faction(move.faction), curve, Style(move.kind, move.planned))
