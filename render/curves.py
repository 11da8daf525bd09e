"""Smooth lines, held as runs of points a few pixels apart."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from render.geometry import Point

Curve = tuple[Point, ...]

STEP = 3
"""Pixels between the points of a curve, so that a count of points is a length."""


def bowed(start: Point, end: Point, swerves: Sequence[float] = ()) -> Curve:
    """A curve that leaves the straight line by each of `swerves` in turn, to the traveller's right."""
    aside = (end - start).right
    steps = len(swerves) + 1
    between = (start.towards(end, step / steps) + aside * swerve for step, swerve in enumerate(swerves, 1))
    return through([start, *between, end])


def through(knots: Sequence[Point]) -> Curve:
    """A cubic spline through every knot."""
    inner = [(after - before) * 0.5 for before, after in zip(knots, knots[2:], strict=False)]
    first, last = knots[1] - knots[0], knots[-1] - knots[-2]
    headings = [first * 2 - inner[0], *inner, last * 2 - inner[-1]] if inner else [first, last]
    points = [knots[0]]
    for (start, leaving), (end, arriving) in pairwise(zip(knots, headings, strict=True)):
        controls = [start, start + leaving * (1 / 3), end - arriving * (1 / 3), end]
        points += [_bezier(controls, step / 12) for step in range(1, 13)]
    return evened(points)


def keeping_right(curve: Curve, distance: float) -> Curve:
    befores, afters = (curve[0], *curve[:-1]), (*curve[1:], curve[-1])
    return tuple(
        point + (after - before).right * distance for before, point, after in zip(befores, curve, afters, strict=True)
    )


def dashes(curve: Curve, dash: float, gap: float) -> Iterator[Curve]:
    drawn, skipped = round(dash / STEP), round(gap / STEP)
    for start in range(0, len(curve) - 1, drawn + skipped):
        yield curve[start : start + drawn + 1]


def _bezier(controls: list[Point], share: float) -> Point:
    while len(controls) > 1:
        controls = [one.towards(other, share) for one, other in pairwise(controls)]
    return controls[0]


def evened(points: Sequence[Point]) -> Curve:
    spaced, owed = [points[0]], float(STEP)
    for start, end in pairwise(points):
        length = abs(end - start)
        while owed < length:
            spaced.append(start.towards(end, owed / length))
            owed += STEP
        owed -= length
    return (*spaced, points[-1])
