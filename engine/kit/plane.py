"""Plane geometry in whole numbers, for games that are measured with a ruler.

x runs east and y runs south. A bearing is in whole degrees, clockwise from north. Only differences between points are
ever rounded, and halves are rounded away from zero, so an answer is the same on every machine, and shifting,
quarter-turning or mirroring a figure does no more than the same to the answer.
"""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from math import isqrt, radians, sin, tan

Point = tuple[int, int]
Segment = tuple[Point, Point]

ONE = 1 << 16
"""Sines are held in these parts. None lies near a half, where two maths libraries might round it differently."""

_QUARTER = [round(ONE * sin(radians(degrees))) for degrees in range(91)]
_HALF = _QUARTER + _QUARTER[-2:0:-1]
SINES = _HALF + [-sine for sine in _HALF]
COSINES = SINES[90:] + SINES[:90]
_HALF_DEGREE_TANGENTS = [round(ONE * tan(radians(degrees + 0.5))) for degrees in range(45)]


def rounded(numerator: int, denominator: int) -> int:
    """The nearest whole number to a fraction whose denominator is positive."""
    if numerator >= 0:
        return (2 * numerator + denominator) // (2 * denominator)
    return -((denominator - 2 * numerator) // (2 * denominator))


def offset(start: Point, heading: int, forward: int, right: int = 0) -> Point:
    sine, cosine = SINES[heading % 360], COSINES[heading % 360]
    east, south = forward * sine + right * cosine, right * sine - forward * cosine
    return start[0] + rounded(east, ONE), start[1] + rounded(south, ONE)


def hypotenuse(east: int, south: int) -> int:
    return (isqrt(4 * (east * east + south * south)) + 1) // 2


def distance(one: Point, other: Point) -> int:
    return hypotenuse(one[0] - other[0], one[1] - other[1])


def bearing(start: Point, end: Point) -> int:
    """North, if the two are the same point."""
    east, north = end[0] - start[0], start[1] - end[1]
    small, large = sorted((abs(east), abs(north)))
    off_axis = bisect_right(_HALF_DEGREE_TANGENTS, small * ONE // (large or 1))
    off_meridian = off_axis if abs(east) <= abs(north) else 90 - off_axis
    eastward = off_meridian if north >= 0 else 180 - off_meridian
    return eastward if east >= 0 else -eastward % 360


def turn(start: int, end: int) -> int:
    """The shorter way from one bearing to another, in degrees to the right."""
    return (end - start + 180) % 360 - 180


def arc(radius: int, degrees: int) -> int:
    return rounded(radius * degrees * 355, 180 * 113)


def towards(start: Point, end: Point, most: int) -> Point:
    """As far along the way as `most` allows."""
    whole = distance(start, end)
    return end if whole <= most else _along(start, end, most, whole)


def middle(points: Sequence[Point], seen_from: Point) -> Point:
    """The mean of some points. It is rounded as a difference from `seen_from`, so that it has no bias."""
    east, south = (sum(point[axis] - seen_from[axis] for point in points) for axis in (0, 1))
    return seen_from[0] + rounded(east, len(points)), seen_from[1] + rounded(south, len(points))


def foot(point: Point, start: Point, end: Point) -> Point:
    """The nearest point of a segment."""
    east, south = end[0] - start[0], end[1] - start[1]
    whole = east * east + south * south
    part = (point[0] - start[0]) * east + (point[1] - start[1]) * south
    return start if part <= 0 else end if part >= whole else _along(start, end, part, whole)


def nearest_on(segments: Iterable[Segment], point: Point) -> Point:
    """Of two that are equally near, the one on the earlier segment."""
    return min((foot(point, *segment) for segment in segments), key=lambda near: distance(point, near))


def crossings(start: Point, end: Point, segments: Iterable[Segment]) -> list[Point]:
    """Where the way from `start` to `end` meets the segments. Running along one is not meeting it."""
    found = []
    for near, far in segments:
        before, after = _side(near, far, start), _side(near, far, end)
        if before != after and before * after <= 0 and _side(start, end, near) * _side(start, end, far) <= 0:
            found.append(_along(start, end, abs(before), abs(before - after)))
    return found


def encloses(outline: Iterable[Segment], point: Point) -> bool:
    """A point on the outline is inside it."""
    inside = False
    for near, far in outline:
        if not (near[1] <= point[1] <= far[1] or far[1] <= point[1] <= near[1]):
            continue
        side = _side(near, far, point)
        if not side and min(near[0], far[0]) <= point[0] <= max(near[0], far[0]):
            return True
        if (near[1] > point[1]) != (far[1] > point[1]) and (side > 0) == (far[1] > near[1]):
            inside = not inside
    return inside


def _side(start: Point, end: Point, point: Point) -> int:
    """Positive if the point lies to the right of the line, and zero if on it."""
    return (end[0] - start[0]) * (point[1] - start[1]) - (end[1] - start[1]) * (point[0] - start[0])


def _along(start: Point, end: Point, part: int, whole: int) -> Point:
    return start[0] + rounded((end[0] - start[0]) * part, whole), start[1] + rounded((end[1] - start[1]) * part, whole)
