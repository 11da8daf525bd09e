"""Finds room beside each point for its name, with its tokens against the name, and for its harbour.

Every region first gets the least that will serve. Then, round by round, each tries for a larger field, so that none
grows at the cost of a neighbour's name.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from heapq import nsmallest
from typing import NamedTuple

from engine.core.area_map import Region
from render.areas.plot import DISC, MARKER, Plot
from render.areas.points.cover import CELL, Cover, Space
from render.areas.points.links import Link
from render.areas.points.plaques import NUMBER_WIDTH, plaque_size
from render.geometry import Box, Point

Size = tuple[float, float]

FIELDS: tuple[Size, ...] = (50, 50), (120, 62), (150, 82), (170, 104), (190, 138)
HARBOUR = 130, 60
HARBOUR_ROUND = 2
"""Harbours are handed out once the fields have had this round. Until then, a neighbour may be asked to move over."""
MOST_ASKED = 4
REACH = DISC + CELL + 1
"""From a point to whatever stands beside it."""
FURTHEST_NAME = 200
GAPS = (5 * DISC, 100), (3 * DISC, 200), (2 * DISC, 400)
"""For a point among outlines, best first: the side of a free square, and how far it will go for one."""
SEAM = 3
NEIGHBOURHOOD = 20
"""Anything of another region's that is this near might be taken for its own."""
UNDER_NAME, UNDER_FIELD, NEAR_OTHERS = 1.8, 0.6, 0.12
"""The cost of each pixel of link that is hidden, and of each pixel of a neighbour's that is too near."""
ASKEW, OVERHEAD = 60, 70
"""The costs of a name that is off centre, and of tokens that stand above their name."""
LUXURY_WORTH = 520
"""What a region will pay for each of the sizes that come after the harbours."""


class Berth(NamedTuple):
    label: Box
    field: Box


class Plotter:
    def __init__(
        self, regions: Sequence[Region], points: Mapping[str, Point], links: Iterable[Link], space: Space
    ) -> None:
        self._points, self._space = points, space
        for region in regions:
            space.add(Box.around(points[region.id], 2 * DISC, 2 * DISC))
        self._regions = sorted(regions, key=lambda each: -space.area_in(Box.around(points[each.id], 400, 300)))
        self._names = {region.id: plaque_size(region) for region in regions}
        self._links = Cover(Box.around(point, 1, 1) for link in links for point in link.points(CELL * 1.5))
        self._berths: dict[str, Berth] = {}

    def plots(self, annex: Callable[[float, float], Box]) -> dict[str, Plot]:
        """`annex` gives room off the map, for when the map is full."""
        places, harbours = [region.id for region in self._regions], dict[str, Box | None]()
        for place in places:
            self._give(place, self._best(place, FIELDS[0]))
        for place in places:
            if place not in self._berths and not self._shove(place, FIELDS[0]):
                self._give(place, self._far_off(place))
        places = [place for place in places if place in self._berths]
        for turn, size in enumerate(FIELDS[1:], 1):
            for place in places:
                if self._berths[place].field.height >= FIELDS[turn - 1][1] - 1:
                    self._grow(place, size, is_needed=turn <= HARBOUR_ROUND)
            if turn == HARBOUR_ROUND:
                ports = (each for each in self._regions if each.city and each.city.port and each.id in self._berths)
                harbours = {each.id: self._harbour(each.id) for each in ports}
        numbers = self._exile(annex)
        return {each.id: self._plot(each, harbours.get(each.id), numbers.get(each.id)) for each in self._regions}

    def _plot(self, region: Region, harbour: Box | None, number: int | None) -> Plot:
        (label, field), point = self._berths[region.id], self._points[region.id]
        return Plot(region, field, harbour, label, Box.around(point, MARKER, MARKER), point=point, number=number)

    def _grow(self, place: str, size: Size, is_needed: bool) -> None:
        """It may move to another side of its marker."""
        berth = self._release(place)
        larger = self._best(place, size)
        if larger and (is_needed or self._cost(larger) < self._cost(berth) + LUXURY_WORTH):
            self._give(place, larger)
        elif not (is_needed and self._shove(place, size)):
            self._give(place, berth)

    def _shove(self, place: str, size: Size) -> bool:
        """Makes room for a region that has none by moving one neighbour, who must lose nothing by it."""
        point = self._points[place]
        for other in nsmallest(MOST_ASKED, self._berths, key=lambda each: _gap(self._berths[each], point)):
            theirs = self._release(other)
            if mine := self._best(place, size):
                self._give(place, mine)
                if moved := self._best(other, (theirs.field.width, theirs.field.height)):
                    self._give(other, moved)
                    return True
                self._release(place)
            self._give(other, theirs)
        return False

    def _far_off(self, place: str) -> Berth | None:
        name = self._names[place]
        whole = self._space.nearest_free(self._points[place], *_stacked(name, FIELDS[0]), reach=FURTHEST_NAME)
        return _divided(whole, name) if whole else None

    def _exile(self, annex: Callable[[float, float], Box]) -> dict[str, int]:
        """Gives those that have no berth one each in the annex, all of one size, and numbers them by name."""
        exiles = sorted((each for each in self._regions if each.id not in self._berths), key=lambda each: each.name)
        sizes = [_stacked(self._names[region.id], FIELDS[HARBOUR_ROUND]) for region in exiles]
        for region in exiles:
            whole = annex(NUMBER_WIDTH + max(width for width, _ in sizes), max(height for _, height in sizes))
            self._berths[region.id] = _divided(whole._replace(left=whole.left + NUMBER_WIDTH), self._names[region.id])
        return {region.id: number for number, region in enumerate(exiles, 1)}

    def _harbour(self, place: str) -> Box | None:
        """Without room for one, fleets share the field."""
        free = filter(self._space.is_free, (box for box, _ in _around(self._points[place], *HARBOUR)))
        harbour = min(free, key=lambda box: self._clutter(box, UNDER_FIELD), default=None)
        if harbour:
            self._space.add(harbour)
        return harbour

    def _best(self, place: str, size: Size) -> Berth | None:
        point, costs = self._points[place], {}
        for label, is_askew in _around(point, *self._names[place]):
            if self._space.is_free(label):
                naming = self._clutter(label, UNDER_NAME) + ASKEW * is_askew
                for field in filter(self._space.is_free, _against(label, *size)):
                    habit = OVERHEAD * (field.top < label.top) + abs(field.centre - point) / 2
                    costs[Berth(label, field)] = naming + self._clutter(field, UNDER_FIELD) + habit
        return min(costs, key=costs.__getitem__, default=None)

    def _cost(self, berth: Berth) -> float:
        return self._clutter(berth.label, UNDER_NAME) + self._clutter(berth.field, UNDER_FIELD)

    def _clutter(self, box: Box, hiding: float) -> float:
        return hiding * self._links.area_in(box) + NEAR_OTHERS * self._space.area_in(box.grown(NEIGHBOURHOOD))

    def _give(self, place: str, berth: Berth | None) -> None:
        if berth:
            self._berths[place] = berth
            for box in berth:
                self._space.add(box)

    def _release(self, place: str) -> Berth:
        berth = self._berths.pop(place)
        for box in berth:
            self._space.remove(box)
        return berth


def squeezed_in(regions: Sequence[Region], wanted: Mapping[str, Point], space: Space) -> dict[str, Point]:
    """On a sheet that is laid out already, each point moves to the nearest gap."""
    spots, held = dict(wanted), []
    for region in regions:
        gaps = (space.nearest_free(wanted[region.id], side, side, reach) for side, reach in GAPS)
        if gap := next(filter(None, gaps), None):
            spots[region.id] = gap.centre
            space.add(gap)
            held.append(gap)
    for gap in held:
        space.remove(gap)
    return spots


def _stacked(name: Size, field: Size) -> Size:
    return max(name[0], field[0]), name[1] + SEAM + field[1]


def _divided(whole: Box, name: Size) -> Berth:
    label = Box.around(Point(whole.centre.x, whole.top + name[1] / 2), *name)
    return Berth(label, whole._replace(top=label.bottom + SEAM))


def _gap(berth: Berth, point: Point) -> float:
    return abs(Box.joining(berth).nearest(point) - point)


def _around(point: Point, width: float, height: float) -> Iterator[tuple[Box, bool]]:
    """Boxes that touch a point's disc, and whether each is off centre."""
    for side in 1, -1:
        for slide in 0, 1, -1:
            beside = Point(side * (REACH + width / 2), slide * (height / 2 + 4))
            upright = Point(slide * (width / 2 - 16), side * (REACH + height / 2))
            yield from ((Box.around(point + offset, width, height), bool(slide)) for offset in (beside, upright))


def _against(label: Box, width: float, height: float) -> Iterator[Box]:
    """Fields under a name, and over it."""
    for top in label.bottom + SEAM, label.top - SEAM - height:
        for left in label.centre.x - width / 2, label.left, label.right - width:
            yield Box(left, top, left + width, top + height)
