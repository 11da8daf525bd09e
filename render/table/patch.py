"""A rectangle at any angle: the ground that a piece, a mark or a stretch of line covers."""

import math
from typing import NamedTuple

from render.geometry import Point
from render.table.shapes import bearing


class Patch(NamedTuple):
    centre: Point
    frontage: float
    depth: float
    facing: float = 0

    @staticmethod
    def between(start: Point, end: Point, width: float) -> "Patch":
        return Patch(start.towards(end, 0.5), width, abs(end - start), bearing(end - start))

    @property
    def ahead(self) -> tuple[float, float]:
        """A step of one pixel the way that it faces."""
        angle = math.radians(self.facing)
        return math.sin(angle), -math.cos(angle)

    @property
    def corners(self) -> list[Point]:
        """Clockwise from the front left."""
        right, forward = self.frontage / 2, self.depth / 2
        return [self.spot(x * right, y * forward) for x, y in ((-1, 1), (1, 1), (1, -1), (-1, -1))]

    def spot(self, right: float, forward: float) -> Point:
        x, y = self.ahead
        return Point(self.centre.x + forward * x - right * y, self.centre.y + forward * y + right * x)

    def nearest(self, point: Point) -> Point:
        right, forward = self._offset(point)
        return self.spot(_within(right, self.frontage / 2), _within(forward, self.depth / 2))

    def covers(self, point: Point) -> bool:
        right, forward = self._offset(point)
        return abs(right) <= self.frontage / 2 and abs(forward) <= self.depth / 2

    def _offset(self, point: Point) -> tuple[float, float]:
        (x, y), across, down = self.ahead, point.x - self.centre.x, point.y - self.centre.y
        return down * x - across * y, across * x + down * y


def _within(length: float, limit: float) -> float:
    return max(-limit, min(length, limit))
