"""What the searches along a route are worth to an American group."""

from collections.abc import Iterable
from typing import NamedTuple

from engine.games.rockets_red_glare.naval import gunnery
from engine.games.rockets_red_glare.naval.gunnery import Fleet
from engine.games.rockets_red_glare.ocean import hazards
from engine.games.rockets_red_glare.ocean.hazards import Hazard
from engine.games.rockets_red_glare.ocean.searches import Watch
from engine.games.rockets_red_glare.view import View, remembered

SHIP_WORTH_A_TURN = 1.2
"""What a ship can be expected to earn in each turn that is left."""


class Prospect(NamedTuple):
    points: float
    """Scored by the US, less the worth of the ships that it loses."""
    crippled: float
    """The chance that no ship is left sound."""
    wiped_out: float


@remembered
def worth(view: View, fleet: Fleet) -> float:
    """What Britain would score for these ships, and what they would no longer earn."""
    return sum(gunnery.worth(view.tables, each) + SHIP_WORTH_A_TURN * view.turns_left for each in fleet)


def gauntlet(view: View, ships: Iterable[str], watches: Iterable[Watch]) -> Prospect:
    return _gauntlet(view, tuple(ships), tuple(Hazard(watch.numbers) for watch in watches))


def encounter(view: View, ships: tuple[str, ...], letter: str) -> float:
    """What one search by a squadron is worth to the US."""
    return _gauntlet(view, ships, (Hazard(view.tables.squadrons[letter]),)).points


@remembered
def _gauntlet(view: View, ships: tuple[str, ...], ahead: tuple[Hazard, ...]) -> Prospect:
    fortunes = hazards.fortunes(view, ships, ahead)
    kept = sum(chance * worth(view, fleet) for fleet, chance in fortunes.fleets.items())
    points = fortunes.trophies + kept - worth(view, gunnery.ships(view, ships))
    return Prospect(points, 1 - fortunes.chance(hazards.is_sound), fortunes.fleets.get((), 0))
