"""Finds room beside each marker for its name and its counters.

Everything takes its best seat in turn, over and over, while an overlap costs more each time. So the early rounds
settle who wants what, and the later ones who must give way.
"""

import math
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from render.crowding import Crowd, Footprint
from render.curves import Curve
from render.geometry import Box, Point
from render.parting import SPIRAL

GAPS = (1, 16, 34, 60, 94, 140)
"""From a marker to a seat. Every cost below is in such pixels."""
STRICTNESS = (0.05, 0.15, 0.4, 1, 3, 10, 30)
OVERLAP = 60
"""Of any overlap at all, to which its area adds."""
ON_A_ROAD = 3.5
"""For each grain of road that is hidden."""
ASTRAY = 1.6
"""For each pixel by which a seat might be taken for another place's."""
PLAINLY = 16
CROSSING = 80
"""For a tether that passes under something."""
NAME_WEIGHT = 2
"""A name always shows and can least afford to stray, whereas a slot is often empty and its counters have a tether."""
COURTESY = 30
"""What a name will pay to leave a slot where it is."""
TETHER_STEP = 22
MOST_CHOICES = 80
FURTHEST = 160
"""In steps of the spiral along which something looks when every seat is taken."""


class Guest(NamedTuple):
    place: str
    part: str
    size: tuple[float, float]

    @property
    def is_name(self) -> bool:
        return self.part == "label"


class Seat(NamedTuple):
    cost: float
    box: Box
    tether: tuple[Point, ...]
    """Some points on the line to it, beyond its marker."""


class Seating:
    """Round the markers, and as clear as can be of them, of what is `kept` and of the ways."""

    def __init__(self, markers: Mapping[str, Box], kept: Sequence[Box], ways: Sequence[Curve], inside: Box) -> None:
        self._places, self._fixed = Crowd(markers.items()), Crowd(enumerate([*markers.values(), *kept]))
        self._ways, self._inside = ways, inside
        self._known: dict[Guest, tuple[list[Seat], Box]] = {}

    def seat(self, guests: Sequence[Guest]) -> dict[Guest, Box]:
        crowd: Crowd[Guest] = Crowd()
        for strictness in STRICTNESS:
            for guest in sorted(guests, key=lambda guest: not guest.is_name):
                seats, reach = self._choices(guest)
                crowd.remove(guest)
                crowd.put(guest, _best(guest, seats, crowd.touching(reach), strictness))
        for guest in sorted(guests, key=lambda guest: not guest.is_name):
            if not self._is_clear(guest, crowd.boxes[guest], crowd):
                crowd.put(guest, self._further_off(guest, crowd) or crowd.boxes[guest])
        return crowd.boxes

    def astray(self, place: str, box: Box) -> float:
        """By how much a box fails to be plainly nearer to a place's marker than to any other."""
        reach = box.gap(self._places.boxes[place].centre) + PLAINLY
        others = (marker for other, marker in self._places.touching(box.grown(reach)).items() if other != place)
        return max(0, reach - min((box.gap(marker.centre) for marker in others), default=math.inf))

    def _is_clear(self, guest: Guest, box: Box, crowd: Crowd[Guest]) -> bool:
        """A name need not give way to a slot."""
        if self._fixed.touching(box):
            return False
        return not any(rival != guest and rival.is_name >= guest.is_name for rival in crowd.touching(box))

    def _further_off(self, guest: Guest, crowd: Crowd[Guest]) -> Box | None:
        home = self._places.boxes[guest.place].centre
        boxes = (Box.around(home + step, *guest.size) for step in SPIRAL[:FURTHEST])
        return next((box for box in boxes if self._inside.holds(box) and self._is_clear(guest, box, crowd)), None)

    def _choices(self, guest: Guest) -> tuple[list[Seat], Box]:
        """Cheapest first, and the box that holds them all."""
        if guest not in self._known:
            seats = sorted(self._seats(guest), key=lambda seat: seat.cost)[:MOST_CHOICES]
            self._known[guest] = seats, Box.joining(seat.box for seat in seats)
        return self._known[guest]

    def _seats(self, guest: Guest) -> Iterator[Seat]:
        marker, weight = self._places.boxes[guest.place], NAME_WEIGHT if guest.is_name else 1
        home, reach = marker.centre, marker.grown(GAPS[-1] + max(guest.size))
        obstacles = list(self._fixed.touching(reach).values())
        for habit, wanted in _around(marker, *guest.size):
            box = wanted.moved_inside(self._inside)
            gap = box.gap(home)
            cost = weight * (habit + gap)
            if covered := [obstacle for obstacle in obstacles if box.touches(obstacle)]:
                yield Seat(cost + STRICTNESS[-1] * weight * sum(_overlap(box, each) for each in covered), box, ())
                continue
            end = box.nearest(home)
            steps = range(round(marker.width * 0.7), round(gap), TETHER_STEP)
            tether = tuple(home.towards(end, step / gap) for step in steps)
            cost += weight * ASTRAY * self.astray(guest.place, box)
            cost += ON_A_ROAD * self._paving.within(box)
            cost += CROSSING * sum(any(map(obstacle.covers, tether)) for obstacle in obstacles if tether)
            yield Seat(cost, box, tether)

    @cached_property
    def _paving(self) -> Footprint:
        return Footprint(self._inside, (), self._ways)


def _best(guest: Guest, seats: Sequence[Seat], rivals: Mapping[Guest, Box], strictness: float) -> Box:
    best, least = seats[0].box, math.inf
    for cost, box, tether in seats:
        if cost >= least:
            break
        for rival, taken in rivals.items():
            if box.touches(taken):
                outranks = guest.is_name and not rival.is_name
                cost += (
                    COURTESY
                    if outranks
                    else strictness * (NAME_WEIGHT**3 if rival.is_name else 1) * _overlap(box, taken)
                )
                if cost >= least:
                    break
            elif tether and rival.is_name >= guest.is_name and any(map(taken.covers, tether)):
                cost += CROSSING
        if cost < least:
            best, least = box, cost
    return best


def _around(marker: Box, width: float, height: float) -> Iterator[tuple[float, Box]]:
    """On each side of a marker, square to it or slid along; and a small cost for the less tidy."""
    for gap in GAPS:
        across, down = (marker.width + width) / 2 + gap, (marker.height + height) / 2 + gap
        flush = max(0, width - marker.width) / 2
        for side in 1, -1:
            for habit, slide in (0, 0), (4, height / 2 + 5), (6, down - 8), (8, down):
                for y in {slide, -slide}:
                    yield habit, Box.around(marker.centre + Point(side * across, y), width, height)
            for habit, slide in (1, 0), (4, flush), (6, width / 2 + 10):
                for x in {slide, -slide}:
                    yield habit, Box.around(marker.centre + Point(x, side * down), width, height)


def _overlap(one: Box, other: Box) -> float:
    across = min(one.right, other.right) - max(one.left, other.left)
    down = min(one.bottom, other.bottom) - max(one.top, other.top)
    return OVERLAP + across * down / 20
