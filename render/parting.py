"""Gives close neighbours room: a larger sheet if all are crowded, and a push for those that still are."""

import math
import statistics
from collections.abc import Container, Iterator, Mapping, Sequence

from render.crowding import Crowd
from render.geometry import Box, Point

ROUNDS = 40
GOLDEN_ANGLE = 137.5
SPIRAL = [Point.polar(36 * math.sqrt(step), GOLDEN_ANGLE * step) for step in range(300)]
"""Evenly spread, and nearest first."""

FEW = 12
"""So many places can always be parted on a sheet of the usual width."""
DOUBLING = 60
"""It takes so many to be worth a sheet of twice that width."""
SAMPLE = 60
MOST_ZOOM = 2
MOST_PIXELS = 7_000_000


def zoom_for(spots: Sequence[Point], elbow_room: float, frame: Box) -> float:
    """How many times wider than `frame` a sheet should be, for a typical spot to be so far from the third nearest."""
    if len(spots) <= FEW:
        return 1
    sample = spots[:: math.ceil(len(spots) / SAMPLE)]
    typical = statistics.median(sorted(abs(spot - other) for other in spots)[3] for spot in sample)
    return zoom_by(min(elbow_room / max(typical, 1), 1 + len(spots) / DOUBLING), frame)


def zoom_by(wanted: float, frame: Box) -> float:
    """As near to what is wanted as the size of a picture allows, in eighths."""
    most = min(MOST_ZOOM, math.sqrt(MOST_PIXELS / (frame.width * frame.height)))
    return max(1, math.floor(8 * min(wanted, most)) / 8)


def parted(spots: Mapping[str, Point], pinned: Container[str], gap: float, bounds: Box) -> dict[str, Point]:
    """Each spot that is not pinned, moved within `bounds` until it is `gap` from the rest, if there is room."""
    huddle = _Huddle({name: spot if name in pinned else bounds.nearest(spot) for name, spot in spots.items()}, gap)
    loose = restless = [name for name in spots if name not in pinned]
    for _ in range(ROUNDS):
        jostled: set[str] = set()
        for turn, name in enumerate(restless):
            spot = huddle.spots[name]
            for other in list(huddle.too_near(name, spot)):
                away = spot - huddle.spots[other]
                heading = away.unit if abs(away) else Point.polar(1, 90 + GOLDEN_ANGLE * turn)
                spot += heading * max(0, (gap + 2 - abs(away)) * (1 if other in pinned else 0.4))
                jostled |= {name, other}
            huddle.move(name, bounds.nearest(spot))
        restless = [name for name in loose if name in jostled]
    for name in restless:
        around = filter(bounds.covers, (huddle.spots[name] + step for step in SPIRAL))
        huddle.move(name, next((spot for spot in around if huddle.is_free(name, spot)), huddle.spots[name]))
    return huddle.spots


class _Huddle:
    def __init__(self, spots: dict[str, Point], gap: float) -> None:
        self.spots, self._gap = spots, gap
        self._crowd = Crowd((name, Box.around(spot, 2 * gap, 2 * gap)) for name, spot in spots.items())

    def move(self, name: str, spot: Point) -> None:
        self.spots[name] = spot
        self._crowd.put(name, Box.around(spot, 2 * self._gap, 2 * self._gap))

    def too_near(self, name: str, spot: Point) -> Iterator[str]:
        near = self._crowd.touching(Box(*spot, *spot))
        return (other for other in near if other != name and abs(spot - self.spots[other]) < self._gap - 0.5)

    def is_free(self, name: str, spot: Point) -> bool:
        return next(self.too_near(name, spot), None) is None
