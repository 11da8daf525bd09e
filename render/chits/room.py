"""The room in a view, handed out so that nothing covers anything else or crosses the edge."""

import math
from collections.abc import Iterator, Sequence
from itertools import product

from render.geometry import Box, Point

CROSSING = 70
"""How many pixels further off a thing will stand, so that its tether need not pass under something else."""
ASTRAY = 1.5
"""What each pixel costs by which a thing stands nearer another place than its own."""
HABIT = 0.15
"""What each pixel costs between a thing and where it usually stands."""
ELBOW = 3


def _steps(*rings: tuple[int, int]) -> list[tuple[int, int]]:
    """Nearest first. Each ring is a reach, and the step to take within it."""
    steps = {(x, y) for reach, stride in rings for x, y in product(range(-reach, reach + 1, stride), repeat=2)}
    return sorted(steps, key=lambda step: (step[0] ** 2 + step[1] ** 2, step))


NUDGES = _steps((21, 3))
LEAPS = _steps((120, 10), (280, 20), (640, 40))


class Room:
    def __init__(self, inside: Box, taken: Sequence[Box], places: Sequence[Point]) -> None:
        self.inside = inside
        self.taken = list(taken)
        self._places = places

    def near(self, wanted: Box) -> Box | None:
        """Takes the wanted room, or some that is very near it."""
        close = [box for box in self.taken if box.touches(wanted.grown(24))]
        return self._take(next(self._free(wanted, NUDGES, close), None))

    def anywhere(self, wanted: Box, home: Point) -> Box | None:
        """Takes the room of that size that is most plainly `home`'s. There is none only if the view is full."""
        taken = sorted(self.taken, key=lambda box: box.gap(home))
        others = [place for place in self._places if abs(place - home) < 400]
        reach = math.hypot(wanted.width, wanted.height) / 2
        start = Box.around(home, wanted.width, wanted.height)
        best, least = None, math.inf
        for box in self._free(start, LEAPS, [box.grown(ELBOW) for box in taken]):
            if math.dist(box[:2], start[:2]) - reach > least:
                break
            gap = box.gap(home)
            cost = gap + HABIT * math.dist(box[:2], wanted[:2])
            if cost < least:
                cost += ASTRAY * (gap - min(box.gap(place) for place in (home, *others)))
            if cost < least:
                cost += CROSSING * _crossings(home, box.nearest(home), taken)
            if cost < least:
                best, least = box, cost
        return self._take(best)

    def _free(self, start: Box, steps: Sequence[tuple[int, int]], obstacles: Sequence[Box]) -> Iterator[Box]:
        boxes = (Box(start.left + x, start.top + y, start.right + x, start.bottom + y) for x, y in steps)
        return (box for box in boxes if self.inside.holds(box) and not any(map(box.touches, obstacles)))

    def _take(self, box: Box | None) -> Box | None:
        if box:
            self.taken.append(box)
        return box


def _crossings(start: Point, end: Point, boxes: Sequence[Box]) -> int:
    """How many of the boxes a line passes under, not counting any in which it starts."""
    near = [box for box in filter(Box.holding([start, end]).grown(1).touches, boxes) if not box.covers(start)]
    line = [start.towards(end, step / 12) for step in range(1, 12)] if near else []
    return sum(any(map(box.covers, line)) for box in near)
