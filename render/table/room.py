"""Finds room for tags, so that none covers another or a piece."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from render.geometry import Box, Point
from render.table.shapes import Shape, closed, nearest_on, paces

CELL = 4
REACHES = (5, 14, 26, 42, 62, 86, 116, 152, 200, 260)
"""Pixels between a tag and its subject."""
BEARINGS = (0, 180, 90, -90, 25, -25, 155, -155, 55, -55, 125, -125)
"""From the side that is preferred."""
ASIDE = 0.07
"""The cost of each degree from that side, in pixels of reach."""
CROSSING = 60
"""The cost of a thread that runs under something."""
CLUTTER = 0.8
"""The cost of each cell of an arrow or a volley that is hidden."""


class Cells:
    """A set of small squares of the sheet. Each row is a number, with a bit for each square."""

    def __init__(self, other: "Cells | None" = None) -> None:
        self._rows: dict[int, int] = dict(other._rows) if other else {}

    def add(self, box: Box) -> None:
        rows, bits = _cells(box)
        for row in rows:
            self._rows[row] = self._rows.get(row, 0) | bits

    def touches(self, box: Box) -> bool:
        rows, bits = _cells(box)
        return any(self._rows.get(row, 0) & bits for row in rows)

    def count(self, box: Box) -> int:
        rows, bits = _cells(box)
        return sum((self._rows.get(row, 0) & bits).bit_count() for row in rows)

    def add_line(self, line: Shape, width: float, stride: float = 0) -> None:
        for spot, _ in paces(line, stride or width):
            self.add(Box.around(spot, width, width))

    def add_convex(self, shape: Shape) -> None:
        box, sides = Box.holding(shape), list(pairwise(closed(shape)))
        for top in range(int(box.top // CELL) * CELL, math.ceil(box.bottom), CELL):
            across = [point.x for point in shape if top <= point.y <= top + CELL]
            across += [
                start.x + (end.x - start.x) * (y - start.y) / (end.y - start.y)
                for start, end in sides
                for y in (top, top + CELL)
                if (start.y > y) != (end.y > y)
            ]
            if across:
                self.add(Box(min(across), top, max(across), top + CELL))


class Seat(NamedTuple):
    box: Box
    cost: float


@dataclass(frozen=True)
class Room:
    """No tag may cover what is `taken`, and a tag would rather not cover what is `busy`."""

    inside: Box
    taken: Cells
    busy: Cells

    def copy(self) -> "Room":
        return Room(self.inside, Cells(self.taken), self.busy)

    def beside(self, subject: Shape, size: tuple[float, float], bearing: float) -> Seat | None:
        """Claims a box near a convex shape, at best on that bearing from it, and the way for a thread between them."""
        best, least = None, math.inf
        for cost, trial in _round(subject, size, bearing):
            if cost >= least:
                break
            box = self._drawn_in(trial)
            if self._is_free(box) and (total := cost + self._nuisance(subject, box)) < least:
                best, least = box, total
        if best is None:
            return None
        self.taken.add(best)
        self.taken.add_line(thread(subject, best), CELL)
        return Seat(best, least)

    def among(self, centres: Shape, size: tuple[float, float]) -> Box | None:
        """Claims a box about the first of `centres` that is clear, or else the least busy."""
        boxes = (Box.around(centre, *size) for centre in centres)
        if box := min(filter(self._is_free, boxes), key=self.busy.count, default=None):
            self.taken.add(box)
        return box

    def _nuisance(self, subject: Shape, box: Box) -> float:
        _, end = thread(subject, box)
        between = [spot for spot, _ in paces((end, box.nearest(end)), 12)][1:]
        crosses = any(self.taken.touches(Box.around(spot, 2, 2)) for spot in between)
        return CLUTTER * self.busy.count(box) + CROSSING * crosses

    def _is_free(self, box: Box) -> bool:
        return self.inside.holds(box) and not self.taken.touches(box)

    def _drawn_in(self, box: Box) -> Box:
        inside = self.inside.grown(-2)
        left = max(inside.left, min(box.left, inside.right - box.width))
        top = max(inside.top, min(box.top, inside.bottom - box.height))
        return Box(left, top, left + box.width, top + box.height)


def thread(subject: Shape, box: Box) -> tuple[Point, Point]:
    """To the edge of a tag's subject, from under its first line: a ribbon below that leaves the corners bare."""
    end = nearest_on(closed(subject), box.centre)
    return box.grown(-14)._replace(bottom=box.top + 14).nearest(end), end


_TRIALS = sorted((reach + abs(turn) * ASIDE, reach, turn) for reach in REACHES for turn in BEARINGS)


def _round(subject: Shape, size: tuple[float, float], bearing: float) -> Iterator[tuple[float, Box]]:
    """Boxes all round a shape, cheapest first."""
    centre = Box.holding(subject).centre
    axes = [Point(1, 0), Point(0, 1), *((end - start).right for start, end in pairwise(subject[:3]))]
    spans = [
        (
            axis,
            max(_dot(corner - centre, axis) for corner in subject)
            + (abs(axis.x) * size[0] + abs(axis.y) * size[1]) / 2,
        )
        for axis in axes
    ]
    for cost, reach, turn in _TRIALS:
        way = Point.polar(1, bearing + turn)
        distance = min((span + reach) / max(abs(_dot(way, axis)), 1e-6) for axis, span in spans)
        yield cost, Box.around(centre + way * distance, *size)


def _dot(one: Point, other: Point) -> float:
    return one.x * other.x + one.y * other.y


def _cells(box: Box) -> tuple[range, int]:
    first, last = max(0, int(box.left // CELL)), max(0, math.ceil(box.right / CELL))
    return range(int(box.top // CELL), math.ceil(box.bottom / CELL)), (1 << last) - (1 << first)
