"""A rectangle at any bearing, such as a stand of figures. It is measured as `plane` measures, in whole numbers."""

from functools import lru_cache
from typing import NamedTuple

from engine.kit.plane import COSINES, ONE, SINES, Point, Segment, distance, foot, hypotenuse, offset, rounded

_ROUNDING = 6
"""More than rounding can ever add to a length."""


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
        return hypotenuse(self.width, self.depth) // 2 + 2

    @property
    def extent(self) -> tuple[int, int]:
        """How far it reaches east or west of its centre, and how far north or south, rounded up."""
        sine, cosine = abs(SINES[self.facing]), abs(COSINES[self.facing])
        across, down = self.width * cosine + self.depth * sine, self.width * sine + self.depth * cosine
        return -(-across // (2 * ONE)), -(-down // (2 * ONE))

    @property
    def corners(self) -> tuple[Point, ...]:
        """Clockwise from the front left."""
        return _corners(self)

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
        sine, cosine = abs(SINES[angle]), abs(COSINES[angle])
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
        return hypotenuse(max(abs(forward) - self.depth // 2, 0), max(abs(right) - self.width // 2, 0))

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
        from_corners = (distance(corner, foot(corner, *segment)) for corner in self.corners)
        return min(*map(self.distance_to, segment), *from_corners)

    def overlaps(self, other: "Rectangle", margin: int = 0) -> bool:
        """With a margin, whether no strip as wide as that runs between them, parallel to a side of either."""
        x, y, facing, width, depth = self
        its_x, its_y, its_facing, its_width, its_depth = other
        far = (width + depth + its_width + its_depth) // 2 + 2 * margin + 1
        if not (-far < x - its_x < far and -far < y - its_y < far):
            return False
        angle = (facing - its_facing) % 360
        sine, cosine = abs(SINES[angle]), abs(COSINES[angle])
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
        if (forward >= ahead and far_forward >= ahead) or (forward <= -ahead and far_forward <= -ahead):
            return False
        if (right >= aside and far_right >= aside) or (right <= -aside and far_right <= -aside):
            return False
        shadow = ahead * abs(far_right - right) + aside * abs(far_forward - forward)
        return not shadow or abs(forward * far_right - far_forward * right) < shadow

    def fits(self, width: int, depth: int, margin: int = 0) -> bool:
        """Whether it lies between the origin and that corner, with a margin to spare."""
        across, down = self.extent
        return across + margin <= min(self.x, width - self.x) and down + margin <= min(self.y, depth - self.y)

    def _in_parts(self, point: Point) -> tuple[int, int]:
        x, y, facing, _, _ = self
        east, south = point[0] - x, point[1] - y
        sine, cosine = SINES[facing], COSINES[facing]
        return east * sine - south * cosine, east * cosine + south * sine


@lru_cache(maxsize=1024)
def _corners(shape: Rectangle) -> tuple[Point, ...]:
    ahead, aside = shape.depth // 2, shape.width // 2
    return (
        shape.point(ahead, -aside),
        shape.point(ahead, aside),
        shape.point(-ahead, aside),
        shape.point(-ahead, -aside),
    )


def _clamped(number: int, limit: int) -> int:
    return max(-limit, min(number, limit))
