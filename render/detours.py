"""Bends a way round what it would pass under, so that it is not thought to call there."""

import math
from collections.abc import Container

from render.crowding import Crowd
from render.geometry import Box, Point

SWERVES = (20, 40, 60, 85, 115, 150, 200, 260)
HOPELESS = 3
"""A way that meets more obstacles than this runs through a crowd, and no bow would clear it."""
STRIDE = 20
"""Pixels between the points at which a way is tested."""


def detour(start: Point, end: Point, obstacles: Crowd[str], ends: Container[str], bounds: Box) -> list[float]:
    """The swerves of the gentlest bow that meets the fewest obstacles: none, if the straight line is as good."""
    length, aside = abs(end - start), (end - start).right
    steps = math.ceil(length / STRIDE)

    def met(swerve: float) -> float:
        shares = (step / steps for step in range(1, steps))
        points = [start.towards(end, share) + aside * (4 * swerve * share * (1 - share)) for share in shares]
        if swerve and not all(map(bounds.covers, points)):
            return math.inf
        return len({name for point in points for name in obstacles.touching(Box(*point, *point)) if name not in ends})

    best, fewest = 0, met(0)
    for swerve in (side * reach for reach in SWERVES if reach < length / 2 for side in (1, -1)):
        if not 0 < fewest <= HOPELESS:
            break
        if (count := met(swerve)) < fewest:
            best, fewest = swerve, count
    return [best] if best else []
