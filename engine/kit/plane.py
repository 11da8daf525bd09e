"""Plane geometry in whole numbers, for games that are measured with a ruler.

x runs east and y runs south. A bearing is in whole degrees, clockwise from north. Only differences between points are
ever rounded, and halves are rounded away from zero, so an answer is the same on every machine, and shifting,
quarter-turning or mirroring a figure does no more than the same to the answer.
"""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from math import isqrt, radians, sin, tan
from typing import NamedTuple

Point = tuple[int, int]
Segment = tuple[Point, Point]

ONE = 1 << 16
"""Sines are held in these parts. None lies near a half, where two maths libraries might round it differently."""

_ROUNDING = 6
"""More than rounding can ever add to a length."""

_QUARTER = [round(ONE * sin(radians(degrees))) for degrees in range(91)]
_HALF = _QUARTER + _QUARTER[-2:0:-1]
_SINES = _HALF + [-sine for sine in _HALF]
_COSINES = _SINES[90:] + _SINES[:90]
_HALF_DEGREE_TANGENTS = [round(ONE * tan(radians(degrees + 0.5))) for degrees in range(45)]


def rounded(numerator: int, denominator: int) -> int:
    """The nearest whole number to a fraction whose denominator is positive."""
    size = (2 * abs(numerator) + denominator) // (2 * denominator)
    return size if numerator >= 0 else -size


def offset(start: Point, heading: int, forward: int, right: int = 0) -> Point:
    sine, cosine = _SINES[heading % 360], _COSINES[heading % 360]
    east, south = forward * sine + right * cosine, right * sine - forward * cosine
    return start[0] + rounded(east, ONE), start[1] + rounded(south, ONE)


def distance(one: Point, other: Point) -> int:
    return _length(one[0] - other[0], one[1] - other[1])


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


def nearest_on(segments: Iterable[Segment], point: Point) -> Point:
    """Of two that are equally near, the one on the earlier segment."""
    return min((_foot(point, *segment) for segment in segments), key=lambda foot: distance(point, foot))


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
        if not min(near[1], far[1]) <= point[1] <= max(near[1], far[1]):
            continue
        side = _side(near, far, point)
        if not side and min(near[0], far[0]) <= point[0] <= max(near[0], far[0]):
            return True
        if (near[1] > point[1]) != (far[1] > point[1]) and (side > 0) == (far[1] > near[1]):
            inside = not inside
    return inside


class Rectangle(NamedTuple):
    """It is placed by its centre. Two shapes that only touch do not overlap."""

    x: int
    y: int
    facing: int
    width: int
    depth: int

    @property
    def centre(self) -> Point:
        return self.x, self.y

    @property
    def front(self) -> Point:
        return self.point(self.depth // 2)

    @property
    def radius(self) -> int:
        """No part is further than this from the centre."""
        return _length(self.width, self.depth) // 2 + 2

    @property
    def corners(self) -> tuple[Point, ...]:
        """Clockwise from the front left."""
        ahead, aside = self.depth // 2, self.width // 2
        return (
            self.point(ahead, -aside),
            self.point(ahead, aside),
            self.point(-ahead, aside),
            self.point(-ahead, -aside),
        )

    @property
    def sides(self) -> list[Segment]:
        """Front, right, rear and left."""
        corners = self.corners
        return list(zip(corners, (*corners[1:], corners[0]), strict=True))

    def point(self, forward: int, right: int = 0) -> Point:
        return offset((self.x, self.y), self.facing, forward, right)

    def locate(self, point: Point) -> tuple[int, int]:
        """How far a point lies ahead of the centre, and how far to its right."""
        forward, right = self._in_parts(point)
        return rounded(forward, ONE), rounded(right, ONE)

    def placed(self, centre: Point, facing: int | None = None) -> "Rectangle":
        return Rectangle(*centre, self.facing if facing is None else facing % 360, self.width, self.depth)

    def pivoted(self, degrees: int, forward: int = 0, right: int = 0) -> "Rectangle":
        """Turned to the right about one of its own points."""
        facing = self.facing + degrees
        return self.placed(offset(self.point(forward, right), facing, -forward, -right), facing)

    def swept(self, heading: int, length: int) -> "Rectangle":
        """One that covers every place that it passes on a straight slide."""
        angle = (self.facing - heading) % 360
        sine, cosine = abs(_SINES[angle]), abs(_COSINES[angle])
        across, along = self.width * cosine + self.depth * sine, self.width * sine + self.depth * cosine
        centre = offset(self.centre, heading, length // 2)
        return Rectangle(*centre, heading % 360, across // ONE + _ROUNDING, along // ONE + length + _ROUNDING)

    def spun(self, about_a_corner: bool) -> "Rectangle":
        """One that covers every place that it passes as it turns about its centre, or about any corner."""
        side = self.radius * (6 if about_a_corner else 2) + _ROUNDING
        return Rectangle(self.x, self.y, self.facing, side, side)

    def nearest(self, point: Point) -> Point:
        forward, right = self.locate(point)
        return self.point(_clamped(forward, self.depth // 2), _clamped(right, self.width // 2))

    def distance_to(self, point: Point) -> int:
        forward, right = self.locate(point)
        return _length(max(abs(forward) - self.depth // 2, 0), max(abs(right) - self.width // 2, 0))

    def gap(self, other: "Rectangle") -> int:
        if self.overlaps(other):
            return 0
        return min(*map(self.distance_to, other.corners), *map(other.distance_to, self.corners))

    def is_within(self, reach: int, other: "Rectangle") -> bool:
        """The same as comparing `gap`, and much quicker for most pairs."""
        if not self.overlaps(other, reach + 2):
            return False
        return distance(self.centre, other.centre) <= reach or self.gap(other) <= reach

    def gap_to_segment(self, segment: Segment) -> int:
        if self.is_cut_by(segment):
            return 0
        from_corners = (distance(corner, _foot(corner, *segment)) for corner in self.corners)
        return min(*map(self.distance_to, segment), *from_corners)

    def overlaps(self, other: "Rectangle", margin: int = 0) -> bool:
        """With a margin, whether no strip as wide as that runs between them, parallel to a side of either."""
        far = (self.width + self.depth + other.width + other.depth) // 2 + 2 * margin + 1
        if not (-far < self.x - other.x < far and -far < self.y - other.y < far):
            return False
        angle = (self.facing - other.facing) % 360
        sine, cosine = abs(_SINES[angle]), abs(_COSINES[angle])
        for one, two in ((self, other), (other, self)):
            forward, right = one._in_parts((two.x, two.y))
            if 2 * abs(forward) >= (one.depth + 2 * margin) * ONE + two.depth * cosine + two.width * sine:
                return False
            if 2 * abs(right) >= (one.width + 2 * margin) * ONE + two.depth * sine + two.width * cosine:
                return False
        return True

    def is_cut_by(self, segment: Segment, margin: int = 0) -> bool:
        """Whether the segment enters the rectangle, once that has grown by a margin all round."""
        ahead, aside = (self.depth + 2 * margin) * ONE // 2, (self.width + 2 * margin) * ONE // 2
        (forward, right), (far_forward, far_right) = self._in_parts(segment[0]), self._in_parts(segment[1])
        if min(forward, far_forward) >= ahead or max(forward, far_forward) <= -ahead:
            return False
        if min(right, far_right) >= aside or max(right, far_right) <= -aside:
            return False
        shadow = ahead * abs(far_right - right) + aside * abs(far_forward - forward)
        return not shadow or abs(forward * far_right - far_forward * right) < shadow

    def fits(self, width: int, depth: int, margin: int = 0) -> bool:
        """Whether it lies between the origin and that corner, with a margin to spare."""
        sine, cosine = abs(_SINES[self.facing]), abs(_COSINES[self.facing])
        across, down = self.width * cosine + self.depth * sine, self.width * sine + self.depth * cosine
        spare_across, spare_down = min(self.x, width - self.x) - margin, min(self.y, depth - self.y) - margin
        return across <= 2 * ONE * spare_across and down <= 2 * ONE * spare_down

    def _in_parts(self, point: Point) -> tuple[int, int]:
        east, south = point[0] - self.x, point[1] - self.y
        sine, cosine = _SINES[self.facing], _COSINES[self.facing]
        return east * sine - south * cosine, east * cosine + south * sine


def _length(east: int, south: int) -> int:
    return (isqrt(4 * (east * east + south * south)) + 1) // 2


def _clamped(number: int, limit: int) -> int:
    return max(-limit, min(number, limit))


def _side(start: Point, end: Point, point: Point) -> int:
    """Positive if the point lies to the right of the line, and zero if on it."""
    return (end[0] - start[0]) * (point[1] - start[1]) - (end[1] - start[1]) * (point[0] - start[0])


def _along(start: Point, end: Point, part: int, whole: int) -> Point:
    return start[0] + rounded((end[0] - start[0]) * part, whole), start[1] + rounded((end[1] - start[1]) * part, whole)


def _foot(point: Point, start: Point, end: Point) -> Point:
    east, south = end[0] - start[0], end[1] - start[1]
    whole = east * east + south * south
    part = (point[0] - start[0]) * east + (point[1] - start[1]) * south
    return start if part <= 0 else end if part >= whole else _along(start, end, part, whole)
