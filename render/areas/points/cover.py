"""Which parts of a sheet are taken. A test takes as long on a full sheet as on an empty one."""

import math
from collections import defaultdict
from collections.abc import Iterable
from functools import cache
from itertools import product

from render.geometry import Box, Point

CELL = 4
STRIDE = 20


class Cover:
    """A set of small squares, kept as a row of bits for each line of them."""

    def __init__(self, boxes: Iterable[Box] = ()) -> None:
        self._rows: dict[int, int] = defaultdict(int)
        for box in boxes:
            self.add(box)

    def add(self, box: Box) -> None:
        rows, bits = _cells(box)
        for row in rows:
            self._rows[row] |= bits

    def remove(self, box: Box) -> None:
        rows, bits = _cells(box)
        for row in rows:
            self._rows[row] &= ~bits

    def touches(self, box: Box) -> bool:
        rows, bits = _cells(box)
        return any(self._rows[row] & bits for row in rows)

    def area_in(self, box: Box) -> int:
        """In pixels."""
        rows, bits = _cells(box)
        return CELL**2 * sum((self._rows[row] & bits).bit_count() for row in rows)


class Space(Cover):
    """What is taken, within the bounds that everything must keep to."""

    def __init__(self, inside: Box, taken: Iterable[Box] = ()) -> None:
        super().__init__(taken)
        self.inside = inside

    def is_free(self, box: Box) -> bool:
        return self.inside.holds(box) and not self.touches(box)

    def nearest_free(self, centre: Point, width: float, height: float, reach: int) -> Box | None:
        return next(filter(self.is_free, (Box.around(centre + step, width, height) for step in _steps(reach))), None)


@cache
def _steps(reach: int) -> list[Point]:
    """Nearest first."""
    lengths = range(-(reach // STRIDE) * STRIDE, reach + 1, STRIDE)
    return sorted((Point(x, y) for x, y in product(lengths, repeat=2) if math.hypot(x, y) <= reach), key=abs)


def _cells(box: Box) -> tuple[range, int]:
    first, last = max(0, int(box.left // CELL)), max(0, math.ceil(box.right / CELL))
    return range(int(box.top // CELL), math.ceil(box.bottom / CELL)), (1 << last) - (1 << first)
