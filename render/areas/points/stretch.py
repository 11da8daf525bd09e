"""A projection that gives every place room, and bends the geography to follow.

It starts from Mercator's. Each axis is then stretched where places are many and shrunk where they are few, so that an
empty ocean costs little. Last, places that are still too close are parted, and each drags the ground about it along.
"""

import math
from bisect import bisect
from collections.abc import Sequence
from itertools import accumulate, pairwise
from statistics import median

from render.areas.points.spacing import parted
from render.geometry import Point
from render.projection import MAP_WIDTH, Position, Projection

LEAST_HEIGHT = 900
TALLEST = (0, 1100), (35, 2600), (80, 2600), (150, 3600)
"""How tall a sheet may be, by the number of its places."""
MARGINS = (0, 340), (30, 140)
"""By the number of places. A few are shown with some of the country round them."""
EDGE = 80
"""Parting may push a place into the margin, but no nearer to the edge than this."""
LEAST_SPAN = 1.5
"""In degrees. The geography is too coarse for a closer view."""
GAP = Point(300, 235)
"""Between neighbours: enough for a marker, a name and the largest field."""
FULLEST = 0.72
"""The share of the sheet that those gaps may add up to."""
EVENNESSES = (0, 0.3, 0.6, 0.9)
"""At 0 an axis is true, and at 1 it would spread the places evenly."""
MOST_SKEW = 0.5
"""What a fully evened map may be stretched by, one way only, to fill its sheet."""
TOLERABLE_CROWDING = 0.1
FAR = 400
"""Ground so far off the sheet is not dragged, and any that is further is brought in to here."""


class Axis:
    """Turns degrees into a length that runs from zero over the places, and goes on beyond them."""

    def __init__(self, places: Sequence[float], reach: float, evenness: float) -> None:
        def density(at: float) -> float:
            return sum(1 / (1 + ((at - place) / reach) ** 2) for place in places)

        spare = max(0, LEAST_SPAN - max(places) + min(places)) / 2
        low, high = min(places) - spare, max(places) + spare
        near = (round(place + step * reach, 2) for place in places for step in (-4, -1.5, 0, 1.5, 4))
        self._knots = [low, *sorted({knot for knot in near if low < knot < high}), high]
        usual = median(map(density, places))
        self._slopes = [math.pow(density((start + end) / 2) / usual, evenness) for start, end in pairwise(self._knots)]
        spans = zip(pairwise(self._knots), self._slopes, strict=True)
        *self._starts, self.length = accumulate(((end - start) * slope for (start, end), slope in spans), initial=0.0)

    def __call__(self, degrees: float) -> float:
        span = min(max(bisect(self._knots, degrees), 1), len(self._slopes)) - 1
        return self._starts[span] + (degrees - self._knots[span]) * self._slopes[span]


class Squeeze:
    """Both axes, fitted to a sheet that is tall enough for `count` places."""

    def __init__(self, places: Sequence[Point], count: int, evenness: float) -> None:
        reach = 2 * max(0.02, median(min(gap, 10) for gap in _nearest(places)))
        self._across = Axis([place.x for place in places], reach, evenness)
        self._down = Axis([place.y for place in places], reach, evenness)
        margins, most_height = 2 * _read_off(MARGINS, len(places)), _read_off(TALLEST, count)
        widest, tallest = (MAP_WIDTH - margins) / self._across.length, (most_height - margins) / self._down.length
        skew = 1 + MOST_SKEW * evenness
        self._scale = Point(min(widest, tallest * skew), min(tallest, widest * skew))
        width, height = self._across.length * self._scale.x, self._down.length * self._scale.y
        needed = min(most_height, count * GAP.x * GAP.y / FULLEST / MAP_WIDTH)
        self.size = MAP_WIDTH, round(max(LEAST_HEIGHT, needed, height + margins))
        self._corner = Point(MAP_WIDTH - width, self.size[1] - height) * 0.5

    def __call__(self, place: Point) -> Point:
        x, y = self._across(place.x) * self._scale.x, self._down(place.y) * self._scale.y
        return Point(self._corner.x + x, self._corner.y + y)


class StretchedProjection(Projection):
    """`positions` are latitudes and longitudes, and `spots` tells where each has gone. It keeps room for `count`."""

    def __init__(self, positions: Sequence[Position], count: int) -> None:
        self.land = "world"
        places = [_mercator(*position) for position in positions]
        for evenness in EVENNESSES:
            self._squeeze = Squeeze(places, count, evenness)
            self.size = self._squeeze.size
            self._gap = GAP * min(1, math.sqrt(FULLEST * self.size[0] * self.size[1] / (count * GAP.x * GAP.y)))
            self._starts = list(map(self._squeeze, places))
            if _crowding(self._starts, self._gap) < TOLERABLE_CROWDING:
                break
        self._surroundings = self.frame.grown(FAR)
        self.spots = self._starts
        self.make_room([])

    def make_room(self, newcomers: Sequence[Point]) -> list[Point]:
        """Parts the places from each other and from these, which drag no ground. Tells where these have gone."""
        spots = parted([*self.spots, *newcomers], self._gap, self.frame.grown(-EDGE))
        self.spots = spots[: len(self.spots)]
        self._drags = [(*start, *(spot - start)) for start, spot in zip(self._starts, self.spots, strict=True)]
        return spots[len(self.spots) :]

    def __call__(self, latitude: float, longitude: float) -> Point:
        point = self._squeeze(_mercator(latitude, longitude))
        if not self._surroundings.covers(point):
            return self._surroundings.nearest(point)
        (x, y), total, across, down = point, 0.0, 0.0, 0.0
        for start_x, start_y, drag_x, drag_y in self._drags:
            weight = ((x - start_x) ** 2 + (y - start_y) ** 2 + 25) ** -1.5
            total, across, down = total + weight, across + weight * drag_x, down + weight * drag_y
        return Point(x + across / total, y + down / total)


def _read_off(graph: Sequence[tuple[int, int]], count: int) -> float:
    """From straight lines between its points, and level after the last."""
    for (low, start), (high, end) in pairwise(graph):
        if count <= high:
            return start + (end - start) * (count - low) / (high - low)
    return graph[-1][1]


def _mercator(latitude: float, longitude: float) -> Point:
    """In degrees of longitude."""
    return Point(longitude, -math.degrees(math.asinh(math.tan(math.radians(min(max(latitude, -85), 85))))))


def _nearest(points: Sequence[Point]) -> list[float]:
    """How far each is from the next. A lone one is endlessly far."""
    pairs = [(point.x, point.y) for point in points]
    return [sorted([*(math.dist(pair, other) for other in pairs), math.inf])[1] for pair in pairs]


def _crowding(points: Sequence[Point], gap: Point) -> float:
    """The share of the gap that the average point lacks."""
    gaps = _nearest([Point(point.x / gap.x, point.y / gap.y) for point in points])
    return sum(max(0, 1 - each) for each in gaps) / len(gaps)
