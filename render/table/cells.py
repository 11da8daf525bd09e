"""Parts of a sheet, as sets of small squares."""

import math
from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from itertools import pairwise

from render.geometry import Box, Point
from render.table.patch import Patch
from render.table.shapes import closed

CELL = 4

Run = tuple[int, int]
"""The number of a row, and a bit for each of some squares in it."""
Edges = tuple[float, float, float, float]
"""A box, or a bare tuple where thousands are tried."""


class Cells:
    """Each row is a number, with a bit for each square. A box must not reach above the sheet or to the left of it."""

    def __init__(self, rows: list[int]) -> None:
        self._rows = rows

    @staticmethod
    def covered(patches: Iterable[Patch], bottom: float) -> "Cells":
        cells = Cells([0] * math.ceil(bottom / CELL))
        for patch in patches:
            cells.add_runs(_footprint(patch))
        return cells

    def copy(self) -> "Cells":
        return Cells(self._rows.copy())

    def add(self, box: Box) -> None:
        rows, bits = _block(box)
        self._rows[rows] = [row | bits for row in self._rows[rows]]

    def add_runs(self, runs: Iterable[Run]) -> None:
        rows, count = self._rows, len(self._rows)
        for row, bits in runs:
            if 0 <= row < count:
                rows[row] |= bits

    def touches(self, box: Edges) -> bool:
        """Most boxes that are tried fail in their middle row, which is quick to look at."""
        left, top, right, bottom = box
        rows, bits = self._rows[int(top / CELL) : math.ceil(bottom / CELL)], _bits(left, right)
        return bool(rows and rows[len(rows) // 2] & bits) or any(map(bits.__and__, rows))

    def meets(self, runs: Iterable[Run]) -> bool:
        return any(0 <= row < len(self._rows) and self._rows[row] & bits for row, bits in runs)

    def count(self, box: Edges) -> int:
        rows, bits = _block(box)
        return sum(map(int.bit_count, map(bits.__and__, self._rows[rows])))


def trail(start: Point, end: Point, some: slice = slice(None)) -> list[Run]:
    """A square for each step along a line, or for some of the steps."""
    x, y, across, down = start.x, start.y, end.x - start.x, end.y - start.y
    steps = math.ceil(math.hypot(across, down) / CELL)
    return [
        (int((y + down * step / steps) // CELL), 1 << max(0, int((x + across * step / steps) // CELL)))
        for step in range(steps)[some]
    ]


@lru_cache(maxsize=512)
def _footprint(patch: Patch) -> tuple[Run, ...]:
    """Every square that it touches. In any row it is widest at a corner, or where a side enters or leaves the row."""
    reached = defaultdict(list)
    for (x, y), (next_x, next_y) in pairwise(closed(patch.corners)):
        reached[int(y // CELL)].append(x)
        for row in range(int(min(y, next_y) // CELL), int(max(y, next_y) // CELL)):
            crossing = x + (next_x - x) * ((row + 1) * CELL - y) / (next_y - y)
            reached[row].append(crossing)
            reached[row + 1].append(crossing)
    return tuple((row, _bits(max(0, min(xs)), max(0, *xs))) for row, xs in reached.items())


def _block(box: Edges) -> tuple[slice, int]:
    left, top, right, bottom = box
    return slice(int(top / CELL), math.ceil(bottom / CELL)), _bits(left, right)


def _bits(left: float, right: float) -> int:
    return (1 << math.ceil(right / CELL)) - (1 << int(left / CELL))
