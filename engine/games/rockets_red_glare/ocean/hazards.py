"""What the searches along a route may leave of a group. The odds and the computer share it."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import NamedTuple

from engine.games.rockets_red_glare.board import Search
from engine.games.rockets_red_glare.naval import forecast, gunnery
from engine.games.rockets_red_glare.naval.forecast import USUAL, Tactics, Terms
from engine.games.rockets_red_glare.naval.gunnery import Fleet
from engine.games.rockets_red_glare.ocean import searches
from engine.games.rockets_red_glare.tables import Cruiser
from engine.games.rockets_red_glare.view import View, remembered


class Hazard(NamedTuple):
    """One search, and how the group would fight if it were found."""

    numbers: Search
    tactics: Tactics = USUAL


class Fortunes(NamedTuple):
    fleets: dict[Fleet, float]
    """All that can be left of the group, with the chance of each."""
    trophies: float
    """The mean points for the British ships that it sinks or takes."""

    def chance(self, test: Callable[[Fleet], object]) -> float:
        return sum(chance for fleet, chance in self.fleets.items() if test(fleet))


def is_sound(fleet: Fleet) -> bool:
    """Whether it has a ship that can earn points."""
    return not all(each.damaged for each in fleet)


def fortunes(view: View, ships: Iterable[str], hazards: Iterable[Hazard], *, gives_up: bool = False) -> Fortunes:
    """If it `gives_up`, a group that a battle leaves with no sound ship meets no more searches."""
    return _fortunes(view, tuple(ships), tuple(hazards), gives_up)


@remembered
def _fortunes(view: View, ships: tuple[str, ...], hazards: tuple[Hazard, ...], gives_up: bool) -> Fortunes:
    start = gunnery.ships(view, ships)
    if not hazards:
        return Fortunes({start: 1}, 0)
    earlier, fleets = _fortunes(view, ships, hazards[:-1], gives_up), defaultdict[Fleet, float](float)
    trophies = earlier.trophies
    for fleet, chance in earlier.fleets.items():
        if not fleet or (gives_up and fleet != start and not is_sound(fleet)):
            fleets[fleet] += chance
            continue
        searched = _searched(view, fleet, hazards[-1])
        trophies += chance * searched.trophies
        for left, share in searched.fleets.items():
            fleets[left] += chance * share
    return Fortunes(dict(fleets), trophies)


@remembered
def _searched(view: View, fleet: Fleet, hazard: Hazard) -> Fortunes:
    terms = Terms(view.tables, view.tables.gunnery.ocean_rounds, "struck-colours" in view.options, hazard.tactics)
    return _met(terms, fleet, tuple(searches.meetings(view, [each.id for each in fleet], hazard.numbers).items()))


@lru_cache(maxsize=4096)
def _met(terms: Terms, fleet: Fleet, meetings: tuple[tuple[Cruiser, float], ...]) -> Fortunes:
    fleets, trophies = defaultdict[Fleet, float](float), 0.0
    fleets[fleet] = 1 - sum(chance for _, chance in meetings)
    for kind, chance in meetings:
        cruiser = gunnery.cruiser(terms.tables, kind)
        for ending, share in forecast.endings(terms, fleet, (cruiser,)).items() if chance else ():
            fleets[ending.mover] += chance * share
            trophies += chance * share * gunnery.worth(terms.tables, cruiser) * (not ending.enemy)
    return Fortunes(dict(fleets), trophies)
