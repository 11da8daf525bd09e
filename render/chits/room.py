"""The room in a view, handed out so that nothing covers anything else or crosses the edge."""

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
    steps = {step for reach, stride in rings for step in product(range(-reach, reach + 1, stride), repeat=2)}
    return sorted(steps, key=lambda step: (step[0] ** 2 + step[1] ** 2, step))


NUDGES = _steps((21, 3))
LEAPS = _steps((120, 8), (288, 16), (640, 40))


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
        obstacles = sorted((box.grown(ELBOW) for box in self.taken), key=lambda box: abs(box.centre - home))
        others = [place for place in self._places if 0 < abs(place - home) < 500]
        between = [box for box in self.taken if abs(box.nearest(home) - home) < 300 and not box.covers(home)]
        reach = abs(Point(wanted.width, wanted.height)) / 2
        best, least = None, float("inf")
        for box in self._free(Box.around(home, wanted.width, wanted.height), LEAPS, obstacles):
            if abs(box.centre - home) - reach > least:
                break
            end = box.nearest(home)
            gap = abs(end - home)
            if (cost := gap + HABIT * abs(box.centre - wanted.centre)) < least:
                tether = [home.towards(end, step / 12) for step in range(1, 12)]
                cost += CROSSING * sum(any(map(other.covers, tether)) for other in between)
                cost += ASTRAY * max(gap - abs(box.nearest(place) - place) for place in (home, *others))
                best, least = (box, cost) if cost < least else (best, least)
        return self._take(best)

    def _free(self, start: Box, steps: Sequence[tuple[int, int]], obstacles: Sequence[Box]) -> Iterator[Box]:
        boxes = (Box(start.left + x, start.top + y, start.right + x, start.bottom + y) for x, y in steps)
        return (box for box in boxes if self.inside.holds(box) and not any(map(box.touches, obstacles)))

    def _take(self, box: Box | None) -> Box | None:
        if box:
            self.taken.append(box)
        return box
