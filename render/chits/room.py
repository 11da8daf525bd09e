"""The room in a view, handed out so that nothing covers anything else or crosses the edge."""

import math
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, product
from operator import or_

from render.crowding import touching
from render.geometry import Box, Point

CROSSING = 70
"""How many pixels further off a thing will stand, so that its tether need not pass under something else."""
ASTRAY = 1.5
"""What each pixel costs by which a thing stands nearer another place than its own."""
HABIT = 0.15
"""What each pixel costs between a thing and where it usually stands."""
ELBOW = 3


class Steps:
    """Ways to shift a box, nearest first. A set of them is a mask of bits, so that an obstacle bars many at once."""

    def __init__(self, *rings: tuple[int, int]) -> None:
        """Each ring is a reach, and the stride to take within it."""
        steps = {(x, y) for reach, stride in rings for x, y in product(range(-reach, reach + 1, stride), repeat=2)}
        self._steps = sorted(steps, key=lambda step: (step[0] ** 2 + step[1] ** 2, step))
        self._offsets = sorted({x for x, _ in steps})
        self._across, self._down = map(self._masks, zip(*self._steps, strict=True))

    def free(self, start: Box, inside: Box, obstacles: Iterable[Box]) -> Iterator[Box]:
        """Wherever the box can go and touch none of the obstacles."""
        lefts, tops, rights, bottoms = ([edge + offset for offset in self._offsets] for edge in start)
        across, down = self._across, self._down
        free = across[bisect_right(rights, inside.right)] & ~across[bisect_left(lefts, inside.left)]
        free &= down[bisect_right(bottoms, inside.bottom)] & ~down[bisect_left(tops, inside.top)]
        for left, top, right, bottom in obstacles:
            abreast = across[bisect_left(lefts, right)] & ~across[bisect_right(rights, left)]
            free &= ~(abreast & down[bisect_left(tops, bottom)] & ~down[bisect_right(bottoms, top)])
        while free:
            x, y = self._steps[(free & -free).bit_length() - 1]
            yield Box(start.left + x, start.top + y, start.right + x, start.bottom + y)
            free &= free - 1

    def _masks(self, shifts: Sequence[int]) -> list[int]:
        """Along one axis: the steps that go less far than each offset, and then all of them."""
        exactly = dict.fromkeys(self._offsets, 0)
        for index, shift in enumerate(shifts):
            exactly[shift] |= 1 << index
        return list(accumulate(exactly.values(), or_, initial=0))


NUDGE = 21
NUDGES = Steps((NUDGE, 3))
LEAPS = Steps((120, 10), (280, 20), (640, 40))


class Room:
    def __init__(self, inside: Box, taken: Sequence[Box], places: Sequence[Point]) -> None:
        self.inside = inside
        self.taken = list(taken)
        self._places = places

    def near(self, wanted: Box) -> Box | None:
        """Takes the wanted room, or some that is very near it."""
        close = touching(wanted.grown(NUDGE + 1), self.taken)
        if self.inside.holds(wanted) and not touching(wanted, close):
            return self._take(wanted)
        return self._take(next(NUDGES.free(wanted, self.inside, close), None))

    def anywhere(self, wanted: Box, home: Point) -> Box | None:
        """Takes the room of that size that is most plainly `home`'s. There is none only if the view is full."""
        others = [place for place in self._places if abs(place - home) < 400]
        reach = math.hypot(wanted.width, wanted.height) / 2
        start = Box.around(home, wanted.width, wanted.height)
        best, least = None, math.inf
        for box in LEAPS.free(start, self.inside, (box.grown(ELBOW) for box in self.taken)):
            if math.dist(box[:2], start[:2]) - reach > least:
                break
            gap = box.gap(home)
            cost = gap + HABIT * math.dist(box[:2], wanted[:2])
            if cost < least:
                cost += ASTRAY * (gap - min(box.gap(place) for place in (home, *others)))
            if cost < least:
                cost += CROSSING * _crossings(home, box.nearest(home), self.taken)
            if cost < least:
                best, least = box, cost
        return self._take(best)

    def _take(self, box: Box | None) -> Box | None:
        if box:
            self.taken.append(box)
        return box


def _crossings(start: Point, end: Point, boxes: Sequence[Box]) -> int:
    """How many of the boxes a line passes under, not counting any in which it starts."""
    near = [box for box in touching(Box.holding([start, end]).grown(1), boxes) if not box.covers(start)]
    line = [start.towards(end, step / 12) for step in range(1, 12)] if near else []
    return sum(any(map(box.covers, line)) for box in near)
