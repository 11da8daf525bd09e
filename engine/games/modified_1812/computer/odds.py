"""What an attack is likely to win and to cost."""

from functools import lru_cache
from typing import NamedTuple

from engine.games.modified_1812.fire import outlasts

MOST_PIPS = 14
"""Larger battles are scaled down to this, which bounds the work and errs towards even odds."""

EXTRA_ROUNDS_IF_EVEN = 2.0
"""A side that is clearly losing retreats after one round. An even fight goes on for about this many more."""


class Odds(NamedTuple):
    chance: float
    """That the attacker takes the town."""
    attacker_loss: float
    defender_loss: float


WALKOVER = Odds(1.0, 0.0, 0.0)


def hit_chance(hit_on: int) -> float:
    """The chance that one die shows `hit_on` or more."""
    return min(max(7 - hit_on, 0), 6) / 6


@lru_cache(maxsize=20_000)
def attack_odds(pips: int, enemy_pips: int, militia: int, hit_on: int) -> Odds:
    """The odds against a garrison and its militia dice, with losses in pips before any pursuit."""
    if not enemy_pips:
        return WALKOVER
    scale = min(MOST_PIPS / max(pips, enemy_pips), 1)
    chance = outlasts(round(pips * scale), max(round(enemy_pips * scale), 1), 0, round(militia * scale), hit_on)
    evenness = 4 * chance * (1 - chance)
    hits_per_die = (1 + EXTRA_ROUNDS_IF_EVEN * evenness) * hit_chance(hit_on)
    return Odds(chance, min((enemy_pips + militia) * hits_per_die, pips), min(pips * hits_per_die, enemy_pips))
