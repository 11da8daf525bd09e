"""Finds room for cards and ornaments: on open ground if there is any, and otherwise on a shelf under the map."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import product

from render.crowding import Footprint
from render.curves import Curve
from render.geometry import Box, Point

Size = tuple[float, float]

SIZES: dict[str, Size] = {"legend": (1150, 244), "compass": (170, 220), "scale": (370, 70)}
MARGIN = 30
"""From the edge of the sheet, and between neighbours on the shelf."""
CLEARANCE = 12
STRIDE = 20


class Floor:
    """A map, on which `boxes` and `lines` are in use."""

    def __init__(self, field: Box, boxes: Iterable[Box], lines: Iterable[Curve]) -> None:
        self.frame = field
        """The map and its shelf."""
        self._field, self._boxes, self._lines = field, list(boxes), list(lines)
        self.furniture: list[Box] = []

    def take(self, size: Size, near: Point | None = None, gap: float = CLEARANCE) -> Box | None:
        """The open ground that is nearest to a point or, without one, to a corner. It is `gap` from other furniture."""
        width, height = size
        inside = self._field.grown(-MARGIN)
        middles = Box(
            inside.left + width / 2, inside.top + height / 2, inside.right - width / 2, inside.bottom - height / 2
        )
        if middles.width < 0 or middles.height < 0:
            return None
        across, down = _steps(middles.left, middles.right), _steps(middles.top, middles.bottom)

        def remoteness(spot: Point) -> float:
            if near:
                return abs(spot - near)
            return min(spot.x - middles.left, middles.right - spot.x) + min(
                spot.y - middles.top, middles.bottom - spot.y
            )

        spots = [*([middles.nearest(near)] if near else []), *(Point(x, y) for y, x in product(down, across))]
        for spot in sorted(spots, key=remoteness):
            box = Box.around(spot, width, height)
            if not any(map(box.grown(gap).touches, self.furniture)) and not self._used.within(box.grown(CLEARANCE)):
                self.furniture.append(box)
                return box
        return None

    def shelve(self, sizes: Sequence[Size], gap: float = MARGIN) -> list[Box]:
        """In centred rows, by which the frame grows."""
        rows: list[list[Size]] = []
        for size in sizes:
            if not rows or sum(width + gap for width, _ in rows[-1]) + size[0] > self.frame.width - 2 * MARGIN:
                rows.append([])
            rows[-1].append(size)
        boxes: list[Box] = []
        for row in rows:
            left = (self.frame.width - sum(width + gap for width, _ in row) + gap) / 2
            top = self.frame.bottom + (gap - MARGIN if boxes else CLEARANCE)
            for width, height in row:
                boxes.append(Box(left, top, left + width, top + height))
                left += width + gap
            self.frame = self.frame._replace(bottom=round(top + max(height for _, height in row) + MARGIN))
        return boxes

    @cached_property
    def _used(self) -> Footprint:
        return Footprint(self._field, self._boxes, self._lines)


def _steps(first: float, last: float) -> list[float]:
    return [*range(round(first), round(last), STRIDE), last]
