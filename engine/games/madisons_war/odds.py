"""The chances of a charge, estimated for read-backs and for the computer."""

from dataclasses import dataclass, replace
from functools import cache
from math import comb

from engine.games.madisons_war import charges, cover, melee, morale
from engine.games.madisons_war.state import Unit
from engine.games.madisons_war.tables import DIE
from engine.games.madisons_war.view import View


@dataclass(frozen=True)
class ChargeOdds:
    stands: float
    """That the defender passes its first test. The rest suppose that it does."""
    wins_melee: float
    defender_breaks: float
    attacker_breaks: float
    given: float
    taken: float
    """Casualties, with those from the defender's fire."""

    @property
    def carries(self) -> float:
        """That the attacker is left holding the ground."""
        return 1 - self.stands + self.stands * self.defender_breaks


def charge_odds(view: View, attacker: Unit, defender: Unit) -> ChargeOdds:
    """For two units that the view has in contact. Others in the same melee are left out."""
    if defender.is_routed:
        return ChargeOdds(0, 1, 1, 0, 0, 0)
    defender = replace(defender, flanked=cover.is_outflanked(defender, view.before_charging(attacker)))
    volley = charges.closing_shot(view, defender, attacker)
    shot_down = volley.expected if volley else 0.0
    attacker, rounds = _reduced(attacker, shot_down), view.board.melee.rounds
    ours, theirs = (
        _hits(rounds * melee.dice(view, unit), melee.rating(view, unit).needed) for unit in (attacker, defender)
    )
    wins = sum(chance * sum(theirs[:hits]) for hits, chance in enumerate(ours))
    given, taken = (sum(hits * chance for hits, chance in enumerate(each)) for each in (ours, theirs))
    we_hold, they_hold = (
        {lost: morale.rating(view, _reduced(unit, toll), lost).chance for lost in (False, True)}
        for unit, toll in ((attacker, taken), (defender, given))
    )
    return ChargeOdds(
        stands=morale.rating(view, defender).chance,
        wins_melee=wins,
        defender_breaks=wins * (1 - they_hold[True]) + (1 - wins) * we_hold[True] * (1 - they_hold[False]),
        attacker_breaks=(1 - wins) * (1 - we_hold[True]) + wins * they_hold[True] * (1 - we_hold[False]),
        given=given,
        taken=taken + shot_down,
    )


def _reduced(unit: Unit, casualties: float) -> Unit:
    return replace(unit, figures=max(unit.figures - round(casualties), 1))


@cache
def _hits(dice: int, needed: int) -> tuple[float, ...]:
    """The chance of each number of hits."""
    return tuple(
        comb(dice, hits) * needed**hits * (DIE - needed) ** (dice - hits) / DIE**dice for hits in range(dice + 1)
    )
