"""Parts points that stand too close."""

import math
from collections.abc import Sequence

from render.geometry import Box, Point

ROUNDS = 90
GROWING_ROUNDS = 60
"""The gap grows over so many rounds, so that neighbours swell apart and do not jump past each other."""
GOLDEN_ANGLE = 137.5


def parted(points: Sequence[Point], gap: Point, inside: Box) -> list[Point]:
    """As near as may be, each has an ellipse of radii `gap` to itself. One that has it already stays put."""
    xs, ys = [point.x / gap.x for point in points], [point.y / gap.y for point in points]
    left, top, right, bottom = inside.left / gap.x, inside.top / gap.y, inside.right / gap.x, inside.bottom / gap.y
    for turn in range(1, ROUNDS + 1):
        across, down = _pushes(xs, ys, min(1, turn / GROWING_ROUNDS))
        xs = [min(max(x + push, left), right) for x, push in zip(xs, across, strict=True)]
        ys = [min(max(y + push, top), bottom) for y, push in zip(ys, down, strict=True)]
    return [Point(round(x * gap.x), round(y * gap.y)) for x, y in zip(xs, ys, strict=True)]


def _pushes(xs: list[float], ys: list[float], gap: float) -> tuple[list[float], list[float]]:
    across, down = [0.0] * len(xs), [0.0] * len(xs)
    order = sorted(range(len(ys)), key=ys.__getitem__)
    for rank, one in enumerate(order, 1):
        for other in order[rank:]:
            x, y = xs[other] - xs[one], ys[other] - ys[one]
            if y >= gap:
                break
            if (distance := math.hypot(x, y)) < gap:
                # Points that coincide, or that lie in a row along an edge, need some way off that line.
                bearing = math.radians(GOLDEN_ANGLE * other + one)
                x, y = x + 0.02 * gap * math.cos(bearing), y + 0.02 * gap * math.sin(bearing)
                share = 0.4 * (gap - distance) / (math.hypot(x, y) or 1)
                across[one], down[one] = across[one] - x * share, down[one] - y * share
                across[other], down[other] = across[other] + x * share, down[other] + y * share
    return across, down
