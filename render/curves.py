"""Smooth lines, held as runs of points a few pixels apart."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise

from render.geometry import Point

Curve = tuple[Point, ...]

STEP = 3
"""Pixels between the points of a curve, so that a count of points is a length."""
HERMITE_WEIGHTS = [(t * t * (3 - 2 * t), t * (1 - t) ** 2, t * t * (t - 1)) for t in (n / 12 for n in range(1, 13))]
"""At each twelfth of a cubic: the weights of its chord, of its heading at the start, and of that at the end."""


def bowed(start: Point, end: Point, swerves: Sequence[float] = ()) -> Curve:
    """A curve that leaves the straight line by each of `swerves` in turn, to the traveller's right."""
    aside = (end - start).right
    steps = len(swerves) + 1
    between = (start.towards(end, step / steps) + aside * swerve for step, swerve in enumerate(swerves, 1))
    return through([start, *between, end])


def through(knots: Sequence[Point]) -> Curve:
    """A cubic spline through every knot."""
    return evened(spline(knots))


def spline(knots: Sequence[Point]) -> list[Point]:
    """As `through`, but with a dozen points from each knot to the next, however far that is."""
    inner = [(after - before) * 0.5 for before, after in zip(knots, knots[2:], strict=False)]
    first, last = knots[1] - knots[0], knots[-1] - knots[-2]
    headings = [first * 2 - inner[0], *inner, last * 2 - inner[-1]] if inner else [first, last]
    points = [knots[0]]
    for (start, leaving), (end, arriving) in pairwise(zip(knots, headings, strict=True)):
        points += [
            Point(
                start.x + (end.x - start.x) * share + leaving.x * pull + arriving.x * push,
                start.y + (end.y - start.y) * share + leaving.y * pull + arriving.y * push,
            )
            for share, pull, push in HERMITE_WEIGHTS
        ]
    return points


def keeping_right(curve: Sequence[Point], distance: float) -> Curve:
    moved = []
    for before, point, after in zip((curve[0], *curve[:-1]), curve, (*curve[1:], curve[-1]), strict=True):
        across, down = after.x - before.x, after.y - before.y
        scale = distance / (math.hypot(across, down) or 1)
        moved.append(Point(point.x - down * scale, point.y + across * scale))
    return tuple(moved)


def dashes(curve: Curve, dash: float, gap: float) -> Iterator[Curve]:
    drawn, skipped = round(dash / STEP), round(gap / STEP)
    for start in range(0, len(curve) - 1, drawn + skipped):
        yield curve[start : start + drawn + 1]


def evened(points: Sequence[Point]) -> Curve:
    spaced, owed = [points[0]], float(STEP)
    for start, end in pairwise(points):
        across, down = end.x - start.x, end.y - start.y
        length = math.hypot(across, down)
        while owed < length:
            spaced.append(Point(start.x + across * (owed / length), start.y + down * (owed / length)))
            owed += STEP
        owed -= length
    return (*spaced, points[-1])
