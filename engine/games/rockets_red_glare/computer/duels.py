"""What an American group can expect from the searches along a route."""

from collections.abc import Collection, Iterable
from functools import lru_cache
from typing import NamedTuple

from engine.games.rockets_red_glare.naval import gunnery
from engine.games.rockets_red_glare.naval.gunnery import Combatant, Fleet
from engine.games.rockets_red_glare.ocean import searches
from engine.games.rockets_red_glare.ocean.searches import FACES, Watch
from engine.games.rockets_red_glare.tables import Tables
from engine.games.rockets_red_glare.view import View

SHIP_WORTH_A_TURN = 1.2
"""What a ship can be expected to earn in each turn that is left."""


class Prospect(NamedTuple):
    points: float = 0
    """Scored by the US, less those scored by Britain."""
    ships_lost: float = 0
    crippled: float = 0
    """The chance that no ship is left sound."""
    wiped_out: float = 0


def gauntlet(view: View, ships: Collection[str], watches: Iterable[Watch]) -> Prospect:
    """Each battle is weighed as if it were the first. The worth of lost ships is taken from the points."""
    fleet = tuple(sorted(each._replace(id="", name="") for each in gunnery.ships(view, ships)))
    tables, strikes = view.tables, "struck-colours" in view.options
    total = _mean(
        (chance, _duel(tables, fleet, gunnery.cruiser(tables, kind), tables.gunnery.ocean_rounds, strikes))
        for watch in watches
        for kind, chance in searches.meetings(view, ships, watch.numbers).items()
    )
    points = total.points - total.ships_lost * SHIP_WORTH_A_TURN * view.turns_left
    return Prospect(points, total.ships_lost, min(total.crippled, 1), min(total.wiped_out, 1))


def _mean(weighted: Iterable[tuple[float, Prospect]]) -> Prospect:
    points = lost = crippled = wiped_out = 0.0
    for chance, each in weighted:
        points += chance * each.points
        lost += chance * each.ships_lost
        crippled += chance * each.crippled
        wiped_out += chance * each.wiped_out
    return Prospect(points, lost, crippled, wiped_out)


@lru_cache(maxsize=16_384)
def _duel(tables: Tables, own: Fleet, enemy: Combatant | None, rounds: int, strikes: bool) -> Prospect:
    """Each side fires at the largest target, and tries to break off when it is outgunned."""
    if not (own and enemy and rounds):
        return Prospect(0, 0, all(each.damaged for each in own), not own)
    target, outcomes = gunnery.largest(own), []
    rest = own[: own.index(target)] + own[own.index(target) + 1 :]
    for ours, theirs_left in _fates(tables, own, (enemy,), enemy, strikes):
        for theirs, ours_left in _fates(tables, (enemy,), own, target, strikes):
            fleet = (*rest, ours_left) if ours_left else rest
            is_uneven = fleet and theirs_left and gunnery.edge(tables, fleet, (theirs_left,))
            parting = (FACES + 1 - tables.gunnery.break_off_on) / FACES if is_uneven else 0
            sequels = ((parting, 0), (1 - parting, rounds - 1))
            after = _mean((odds, _duel(tables, fleet, theirs_left, left, strikes)) for odds, left in sequels)
            won = gunnery.worth(tables, enemy) * (not theirs_left) - gunnery.worth(tables, target) * (not ours_left)
            outcome = after._replace(points=after.points + won, ships_lost=after.ships_lost + (not ours_left))
            outcomes.append((ours * theirs, outcome))
    return _mean(outcomes)


def _fates(
    tables: Tables, firing: Fleet, fired_on: Fleet, target: Combatant, strikes: bool
) -> list[tuple[float, Combatant | None]]:
    totals = [face + gunnery.modifier(tables, firing, fired_on) for face in range(1, FACES + 1)]
    sunk = sum(total >= tables.gunnery.sink_on for total in totals)
    missed = sum(total < tables.gunnery.damage_on for total in totals)
    hit = None if target.damaged and strikes else target._replace(damaged=True)
    fates = ((missed, target), (FACES - missed - sunk, hit), (sunk, None))
    return [(faces / FACES, fate) for faces, fate in fates if faces]
