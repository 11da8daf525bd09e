"""Polygons and crooked lines, in pixels."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise
from random import Random

from render.geometry import Box, Point

Shape = Sequence[Point]


def closed(shape: Shape) -> list[Point]:
    return [*shape, shape[0]]


def bearing(heading: Point) -> float:
    return math.degrees(math.atan2(heading.x, -heading.y))


def length(line: Shape) -> float:
    return sum(abs(end - start) for start, end in pairwise(line))


def longest_side(shape: Shape) -> Point:
    return max((end - start for start, end in pairwise(closed(shape))), key=abs)


def encloses(shape: Shape, point: Point) -> bool:
    crossings = (
        start.towards(end, (point.y - start.y) / (end.y - start.y)).x > point.x
        for start, end in pairwise(closed(shape))
        if (start.y > point.y) != (end.y > point.y)
    )
    return sum(crossings) % 2 == 1


def nearest_on(line: Shape, point: Point) -> Point:
    def foot(start: Point, end: Point) -> Point:
        way, offset = end - start, point - start
        return start.towards(end, min(1, max(0, (offset.x * way.x + offset.y * way.y) / (abs(way) ** 2 or 1))))

    return min((foot(start, end) for start, end in pairwise(line)), key=lambda spot: abs(spot - point))


def eased(line: Shape, reach: float) -> list[Point]:
    """With each bend rounded, from no further than `reach` before it. The ends stay where they are."""
    points = [line[0]]
    for before, corner, after in zip(line, line[1:], line[2:], strict=False):
        start, end = (corner + (far - corner).unit * min(reach, abs(far - corner) / 2) for far in (before, after))
        points += [
            start.towards(corner, step / 6).towards(corner.towards(end, step / 6), step / 6) for step in range(7)
        ]
    return [*points, line[-1]]


def rounded(shape: Shape, reach: float) -> list[Point]:
    return eased([shape[-1], *shape, shape[0]], reach)[1:-1]


def paces(line: Shape, stride: float) -> Iterator[tuple[Point, Point]]:
    """Spots at even steps along a line, each with the heading there."""
    owed = stride / 2
    for start, end in pairwise(line):
        heading, distance = (end - start).unit, abs(end - start)
        while owed < distance:
            yield Point(start.x + heading.x * owed, start.y + heading.y * owed), heading
            owed += stride
        owed -= distance


def shortened(line: Shape, cut: float) -> list[Point]:
    """Without its last `cut` pixels. Its first point is always left."""
    points = list(line)
    while len(points) > 1:
        end = points.pop()
        if (distance := abs(end - points[-1])) > cut:
            return [*points, end.towards(points[-1], cut / distance)]
        cut -= distance
    return points


def scattered(box: Box, spacing: float, random: Random) -> Iterator[Point]:
    """Evenly, but in no rows that the eye can find."""
    for row in range(math.ceil(box.height / spacing)):
        for column in range(math.ceil(box.width / spacing)):
            x, y = column + row % 2 / 2 + random.uniform(-0.15, 0.65), row + random.uniform(0.1, 0.9)
            yield Point(box.left + x * spacing, box.top + y * spacing)


def oval(centre: Point, width: float, height: float, turn: float = 0) -> list[Point]:
    circle = (Point.polar(0.5, angle) for angle in range(0, 360, 24))
    return [centre + Point(point.x * width, point.y * height).turned(turn) for point in circle]
