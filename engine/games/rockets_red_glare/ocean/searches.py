"""Where the British look for a group along its route, and how likely they are to find it."""

from collections.abc import Collection, Iterator, Sequence
from math import prod
from typing import NamedTuple

from engine.games.rockets_red_glare.board import Search
from engine.games.rockets_red_glare.tables import Cruiser
from engine.games.rockets_red_glare.view import View
from engine.kit.graph import Route

FACES = 6
SMALL_RIGS = ("sloop", "brig")


class Watch(NamedTuple):
    """One search. It is made when the group has come to the place at the index `reached` in its route."""

    reached: int
    searcher: str
    """A squadron's letter, or a box."""
    place: str
    """Where any battle is fought."""
    numbers: Search
    rule: str


class Lookout(NamedTuple):
    """One die of a search."""

    cruiser: Cruiser
    number: int
    bonus: int

    @property
    def chance(self) -> float:
        return min(max(self.number - self.bonus, 0), FACES) / FACES


def watches(view: View, route: Route, turn: int) -> list[Watch]:
    """In order. No squadron searches a group twice in a turn, and nor does the Pacific."""
    found: list[Watch] = []
    for index in range(len(route)):
        for watch in _watches_at(view, route, index, turn):
            if watch.rule in ("box-search", "sea-boxes") or all(each.searcher != watch.searcher for each in found):
                found.append(watch)
    return found


def _watches_at(view: View, route: Route, index: int, turn: int) -> Iterator[Watch]:
    board, place = view.board, route[index]
    if place == view.tables.ocean.pacific:
        stay = turn - view.pacific.turn + 1 if view.pacific else 1
        if numbers := board.search(place, stay):
            yield Watch(index, place, place, numbers, "pacific")
    elif place in board.boxes:
        is_thorough = "box-search" in view.options
        if index and (is_thorough or index == len(route) - 1) and (numbers := board.search(place)):
            yield Watch(index, place, place, numbers, "box-search" if is_thorough else "sea-boxes")
    else:
        met = (letter for letter, station in view.squadrons.items() if index and station == place)
        for letter in view.squadrons_off(place) if place in board.ports else met:
            yield Watch(index, letter, view.squadrons[letter], view.tables.squadrons[letter], "search")


def lookouts(view: View, ships: Collection[str], numbers: Search) -> list[Lookout]:
    """The dice in the order in which they are rolled. A number of 0 takes none."""
    is_small = all(view.tables.ships[name].rig in SMALL_RIGS for name in ships)
    bonus = view.tables.ocean.small_ship_bonus * (is_small and "small-ship-search" in view.options)
    dice = (Lookout("line", numbers.line, bonus), Lookout("frigate", numbers.frigate, bonus))
    return [lookout for lookout in (*dice, Lookout("brig", numbers.brig, 0)) if lookout.number]


def frigates(view: View, ships: Collection[str]) -> int:
    return sum(view.tables.ships[name].rig == "frigate" for name in ships)


def meetings(view: View, ships: Collection[str], numbers: Search) -> dict[Cruiser, float]:
    """The chance that one search meets each kind of ship."""
    chances: dict[Cruiser, float] = {}
    for lookout in lookouts(view, ships, numbers):
        chances[lookout.cruiser] = (1 - sum(chances.values())) * lookout.chance
    return chances


def chance_of_being_found(view: View, ships: Collection[str], ahead: Sequence[Watch]) -> float:
    return 1 - prod(1 - sum(meetings(view, ships, watch.numbers).values()) for watch in ahead)


def chance_of_meeting(view: View, ships: Collection[str], ahead: Sequence[Watch], cruiser: Cruiser) -> float:
    return 1 - prod(1 - meetings(view, ships, watch.numbers).get(cruiser, 0) for watch in ahead)
