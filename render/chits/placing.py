"""Stands a scene's names and counters, each as near as it can be to where it would like to stand."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from engine.core.chits import Chit, Flotilla, Force, Notice
from render.chits import grid
from render.chits.pieces import Piece, cutout
from render.chits.plan import Plan
from render.chits.room import Room
from render.chits.shelving import shelved
from render.geometry import ORIGIN, Box, Point
from render.layout import Site
from render.seating import Guest

UNDER_THE_NUMBER = Point(0, 7)
EDGE = 26
"""A place that is nearer than this to the edge of a close-up is not in it."""


class Wish(NamedTuple):
    """Room that is wanted at a place: for its name, for a counter, or for its name with its ships at the end."""

    place: str
    box: Box
    chit: Chit | None
    is_name: bool = False
    is_brief: bool = False


class Arrangement:
    """On a grid a counter must be in its hex, so names make way for it. Elsewhere the names come first."""

    def __init__(self, chits: Sequence[Chit], plan: Plan, inside: Box, furniture: Sequence[Box]) -> None:
        self.inside = inside
        self.names: dict[str, Box] = {}
        self.pieces: list[Piece] = []
        self.unnamed: list[Flotilla | Force] = []
        """Ships that are shown as a count, and forces that have no room for their leaders' names."""
        self._plan = plan
        self._well_inside = inside.grown(-EDGE)
        self._room = Room(inside, furniture, [site.centre for site in plan.sites.values()])
        shown = [chit for chit in chits if self.shows(chit.place)]
        self._fill_boxes(shown)
        self._stand([chit for chit in shown if chit.place not in plan.boxes])

    @property
    def taken(self) -> list[Box]:
        return self._room.taken

    def shows(self, place: str) -> bool:
        box = self._plan.boxes.get(place)
        return self.inside.holds(box) if box else self._well_inside.covers(self._plan.spot(place))

    def _fill_boxes(self, chits: Sequence[Chit]) -> None:
        for box in self._plan.chart.boxes:
            if held := [chit for chit in chits if chit.place == box.id]:
                pieces, is_named = shelved(self._plan.chart, box, held)
                self.pieces += pieces
                self.unnamed += [chit for chit in held if isinstance(chit, Flotilla) and not is_named]

    def _stand(self, chits: Sequence[Chit]) -> None:
        plan = self._plan
        self.unnamed += [chit for chit in chits if isinstance(chit, Flotilla)]
        aside = [chit for chit in chits if stands_aside(plan, chit)]
        moored = {chit.place: chit for chit in aside if plan.chart.grid and isinstance(chit, Flotilla)}
        self._grant(list(_in_hexes(plan, [chit for chit in chits if not stands_aside(plan, chit)])))
        self._room.taken += _kept_clear(plan)
        self._grant([_name(plan, site, moored.get(place)) for place, site in plan.sites.items() if self.shows(place)])
        self._grant(self._seated([self._beside(chit) for chit in aside if chit is not moored.get(chit.place)]))

    def _seated(self, wishes: list[Wish]) -> list[Wish]:
        """Counters whose slots are movable would like the best room that the scene leaves."""
        guests = {
            index: Guest(wish.place, f"{part} {wish.chit.faction}", (round(wish.box.width), round(wish.box.height)))
            for index, wish in enumerate(wishes)
            if isinstance(wish.chit, Force | Flotilla)
            and (wish.place, part := "stacks" if isinstance(wish.chit, Force) else "fleets") in self._plan.movable
        }
        seats = self._plan.seating.seat(list(guests.values())) if guests else {}
        return [
            wish._replace(box=seats[guests[index]]) if index in guests else wish for index, wish in enumerate(wishes)
        ]

    def _grant(self, wishes: Sequence[Wish]) -> None:
        """Whatever can have its usual room goes first, so that one displacement does not lead to another."""
        usual = [self._room.near(wish.box) for wish in wishes]
        for wish, box in zip(wishes, usual, strict=True):
            if box:
                self._occupy(wish, box)
            else:
                self._squeeze_in(wish)

    def _squeeze_in(self, wish: Wish) -> None:
        """A force gives up its leaders' names before it gives up its place."""
        home, box = self._plan.spot(wish.place), None
        if isinstance(wish.chit, Force) and wish.chit.units and wish.chit.leaders:
            self.unnamed.append(wish.chit)
            size = cutout(self._plan.chart, wish.chit, is_brief=True)[1]
            slack = Box.around(wish.box.centre, wish.box.width - size.width, wish.box.height - size.height)
            wish = wish._replace(box=Box.around(slack.nearest(home), size.width, size.height), is_brief=True)
            box = self._room.near(wish.box)
        if box := box or self._room.anywhere(wish.box, home):
            self._occupy(wish, box)

    def _occupy(self, wish: Wish, box: Box) -> None:
        if wish.chit:
            sprite, size = cutout(self._plan.chart, wish.chit, wish.is_brief)
            berth = box._replace(left=box.right - size.width)
            self.pieces.append(Piece(wish.chit, sprite.at(berth.centre), berth))
            box = box._replace(right=berth.left)
        if wish.is_name:
            self.names[wish.place] = box

    def _beside(self, chit: Chit) -> Wish:
        """A piece fills its slot from the side nearest the marker, and overflows it on the other."""
        size, site = cutout(self._plan.chart, chit)[1], self._plan.sites.get(chit.place)
        if not site:
            centre = self._plan.spot(chit.place)
        elif isinstance(chit, Notice):
            name = self.names.get(chit.place, site.label)
            centre = Point(name.centre.x, name.bottom + size.height / 2)
        else:
            slot = (site.fleets if isinstance(chit, Flotilla) else site.stacks) or site.marker
            away = slot.nearest(site.centre) - site.centre
            excess = Point(_sign(away.x) * (size.width - slot.width), _sign(away.y) * (size.height - slot.height))
            centre = slot.centre + excess * 0.5
        return Wish(chit.place, Box.around(centre, size.width, size.height), chit)


def stands_aside(plan: Plan, chit: Chit) -> bool:
    """Only in a hex does a counter stand on its place, and there too ships in port lie by the name."""
    return not plan.chart.grid or isinstance(chit, Notice) or (isinstance(chit, Flotilla) and chit.place in plan.sites)


@lru_cache(maxsize=8)
def _kept_clear(plan: Plan) -> list[Box]:
    markers = [site.marker.grown(-2) for site in plan.sites.values()]
    numbers = [grid.number_box(plan.chart.grid, place) for place in plan.sites] if plan.chart.grid else []
    return [*markers, *numbers, *(box for _, box in plan.costs)]


def _in_hexes(plan: Plan, chits: Sequence[Chit]) -> Iterator[Wish]:
    """Two in one hex stand one above the other, and go after those that are alone."""
    by_hex: dict[str, list[Chit]] = defaultdict(list)
    for chit in chits:
        by_hex[chit.place].append(chit)
    for place, present in sorted(by_hex.items(), key=lambda entry: len(entry[1])):
        sizes = [cutout(plan.chart, chit)[1] for chit in present]
        centre = plan.spot(place) + (UNDER_THE_NUMBER if len(present) == 1 else ORIGIN)
        top = round(centre.y - sum(size.height for size in sizes) / 2)
        for chit, size in zip(present, sizes, strict=True):
            yield Wish(place, Box.around(Point(centre.x, top + size.height / 2), size.width, size.height), chit)
            top += round(size.height)


def _name(plan: Plan, site: Site, ships: Flotilla | None) -> Wish:
    """With ships, a name grows away from its hex."""
    if not ships:
        return Wish(site.place.id, site.label, None, is_name=True)
    size = cutout(plan.chart, ships)[1]
    away = min(max(site.label.centre.x - site.centre.x, -size.width / 2), size.width / 2)
    box = Box.around(site.label.centre + Point(away, 0), site.label.width + size.width, size.height)
    return Wish(site.place.id, box, ships, is_name=True)


def _sign(number: float) -> int:
    return (number > 0) - (number < 0)
