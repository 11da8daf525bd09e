"""Quick answers to what stands near a box, and how much of a box is in use."""

import math
from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator
from itertools import accumulate, product
from operator import add
from typing import Generic, TypeVar

from PIL import Image, ImageDraw

from render.curves import Curve
from render.geometry import Box

Name = TypeVar("Name", bound=Hashable)

BUCKET = 128
GRAIN = 4


class Crowd(Generic[Name]):
    """Named boxes, which may move."""

    def __init__(self, boxes: Iterable[tuple[Name, Box]] = ()) -> None:
        self.boxes: dict[Name, Box] = {}
        self._buckets: dict[tuple[int, int], dict[Name, Box]] = defaultdict(dict)
        for name, box in boxes:
            self.put(name, box)

    def put(self, name: Name, box: Box) -> None:
        self.remove(name)
        self.boxes[name] = box
        for bucket in _buckets(box):
            self._buckets[bucket][name] = box

    def remove(self, name: Name) -> None:
        if box := self.boxes.pop(name, None):
            for bucket in _buckets(box):
                del self._buckets[bucket][name]

    def touching(self, box: Box) -> dict[Name, Box]:
        near = (entry for bucket in _buckets(box) for entry in self._buckets[bucket].items())
        return {name: other for name, other in near if box.touches(other)}


class Footprint:
    """The ground that some boxes and lines cover, held as running totals so that any box is measured at once."""

    def __init__(self, frame: Box, boxes: Iterable[Box], lines: Iterable[Curve]) -> None:
        self._across, self._down = math.ceil(frame.right / GRAIN), math.ceil(frame.bottom / GRAIN)
        mask = Image.new("L", (self._across, self._down))
        draw = ImageDraw.Draw(mask)
        for box in boxes:
            draw.rectangle([edge / GRAIN for edge in box], 1)
        for line in lines:
            draw.line([(point.x / GRAIN, point.y / GRAIN) for point in line], 1)
        grains, self._totals = mask.tobytes(), [[0] * (self._across + 1)]
        for start in range(0, len(grains), self._across):
            row = accumulate(grains[start : start + self._across], initial=0)
            self._totals.append(list(map(add, self._totals[-1], row)))

    def within(self, box: Box) -> int:
        """In grains, so that a line counts for a quarter of its length."""
        left, right = (min(max(int(x / GRAIN), 0), self._across) for x in (box.left, box.right + GRAIN))
        top, bottom = (self._totals[min(max(int(y / GRAIN), 0), self._down)] for y in (box.top, box.bottom + GRAIN))
        return bottom[right] - bottom[left] - top[right] + top[left]


def touching(box: Box, others: Iterable[Box]) -> list[Box]:
    """Those that a box touches. For a hundred or so this is quicker than a crowd, or than asking each in turn."""
    left, top, right, bottom = box
    return [other for other in others if other[0] < right and left < other[2] and other[1] < bottom and top < other[3]]


def _buckets(box: Box) -> Iterator[tuple[int, int]]:
    left, top, right, bottom = (int(edge // BUCKET) for edge in box)
    return product(range(left, right + 1), range(top, bottom + 1))
