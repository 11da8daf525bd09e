"""What an attack is likely to win and to cost, when each force is a plain number of pips."""

from functools import lru_cache

from engine.games.modified_1812.odds.assault import Outcome, Terms, assault, regulars

MOST_PIPS = 14
"""The largest force that is reckoned pip for pip. A turn's search weighs hundreds of battles."""


@lru_cache(maxsize=20_000)
def attack_odds(pips: int, enemy_pips: int, militia: int, terms: Terms) -> Outcome:
    return assault(regulars(pips), regulars(enemy_pips, militia), terms, MOST_PIPS)
