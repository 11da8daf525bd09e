"""Points and boxes, in pixels of the finished map, with y running down."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Final, NamedTuple


@dataclass(slots=True, unsafe_hash=True)
class Point:
    """The type checker keeps it immutable, since a frozen dataclass takes three times as long to make."""

    x: Final[float]
    y: Final[float]

    @staticmethod
    def polar(radius: float, degrees: float) -> "Point":
        """The point at a compass bearing from the origin."""
        return Point(0, -radius).turned(degrees)

    def __iter__(self) -> Iterator[float]:
        return iter((self.x, self.y))

    def __add__(self, other: "Point") -> "Point":
        return Point(self.x + other.x, self.y + other.y)

    def __sub__(self, other: "Point") -> "Point":
        return Point(self.x - other.x, self.y - other.y)

    def __mul__(self, factor: float) -> "Point":
        return Point(self.x * factor, self.y * factor)

    def __abs__(self) -> float:
        return math.hypot(self.x, self.y)

    @property
    def unit(self) -> "Point":
        length = math.hypot(self.x, self.y)
        return self * (1 / length) if length else Point(1, 0)

    @property
    def right(self) -> "Point":
        """One pixel to the right of someone heading this way."""
        return Point(-self.y, self.x).unit

    def towards(self, other: "Point", share: float) -> "Point":
        return Point(self.x + (other.x - self.x) * share, self.y + (other.y - self.y) * share)

    def turned(self, degrees: float) -> "Point":
        """Turned clockwise about the origin."""
        cosine, sine = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
        return Point(self.x * cosine - self.y * sine, self.x * sine + self.y * cosine)


ORIGIN = Point(0, 0)


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @staticmethod
    def around(centre: Point, width: float, height: float) -> "Box":
        return Box(centre.x - width / 2, centre.y - height / 2, centre.x + width / 2, centre.y + height / 2)

    @staticmethod
    def holding(points: Iterable[Point]) -> "Box":
        across, down = zip(*points, strict=True)
        return Box(min(across), min(down), max(across), max(down))

    @staticmethod
    def joining(boxes: Iterable["Box"]) -> "Box":
        lefts, tops, rights, bottoms = zip(*boxes, strict=True)
        return Box(min(lefts), min(tops), max(rights), max(bottoms))

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def centre(self) -> Point:
        return Point((self.left + self.right) / 2, (self.top + self.bottom) / 2)

    def grown(self, margin: float) -> "Box":
        return Box(self.left - margin, self.top - margin, self.right + margin, self.bottom + margin)

    def halves(self) -> tuple["Box", "Box"]:
        """Cut across its longer side, at a whole pixel."""
        x, y = map(round, self.centre)
        if self.width > self.height:
            return self._replace(right=x), self._replace(left=x)
        return self._replace(bottom=y), self._replace(top=y)

    def touches(self, other: "Box") -> bool:
        return (
            self.left < other.right and other.left < self.right and self.top < other.bottom and other.top < self.bottom
        )

    def holds(self, other: "Box") -> bool:
        return (
            self.left <= other.left
            and other.right <= self.right
            and self.top <= other.top
            and other.bottom <= self.bottom
        )

    def covers(self, point: Point) -> bool:
        return self.left <= point.x <= self.right and self.top <= point.y <= self.bottom

    def nearest(self, point: Point) -> Point:
        """The point of the box that is closest to `point`: itself, if it is inside."""
        return Point(min(max(point.x, self.left), self.right), min(max(point.y, self.top), self.bottom))

    def gap(self, point: Point) -> float:
        """How far `point` is outside the box."""
        across, down = (
            max(self.left - point.x, point.x - self.right, 0),
            max(self.top - point.y, point.y - self.bottom, 0),
        )
        return math.hypot(across, down)

    def moved(self, step: Point) -> "Box":
        return Box(self.left + step.x, self.top + step.y, self.right + step.x, self.bottom + step.y)

    def moved_inside(self, frame: "Box") -> "Box":
        if frame.holds(self):
            return self
        corner = Point(self.left, self.top)
        corners = Box(frame.left, frame.top, frame.right - self.width, frame.bottom - self.height)
        return self.moved(corners.nearest(corner) - corner)
