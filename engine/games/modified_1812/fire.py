"""How many dice a force throws, and what its chances are."""

from collections.abc import Sequence
from functools import lru_cache
from math import ceil, comb
from typing import Literal

from engine.games.modified_1812.tables import Kind, Town
from engine.games.modified_1812.view import Face, View
from engine.kit.sides import Side

NEGLIGIBLE = 1e-5
Lead = Literal["together", "first", "second"]
"""When a side fires in a round."""

MOST_PIPS = 60
"""Larger forces, which take a referee to raise, are scaled down to this to bound the work of an estimate."""


def regular_dice(force: Sequence[Face]) -> int:
    return sum(face.pips for face in force if face.kind is not Kind.NATIVE)


def native_pips(force: Sequence[Face]) -> int:
    return sum(face.pips for face in force if face.kind is Kind.NATIVE)


def native_dice(force: Sequence[Face]) -> int:
    """The Native block fires one die for every two pips, rounded down."""
    return native_pips(force) // 2


def militia_dice(town: Town, side: Side, attacker: Side, force: Sequence[Face]) -> int:
    """Militia defend their own town for its home side, for as long as its troops stand there."""
    return town.value if side is town.side and side is not attacker and force else 0


def winning_chance(view: View, side: Side) -> float:
    """An estimate of the chance that `side` outlasts the enemy in the present battle, if nobody retreats."""
    assert view.battle
    town, attacker = view.board.towns[view.battle.town], view.battle.attacker
    forces = [view.faces[side], view.faces[side.enemy]]
    pips = [sum(face.pips for face in force) for force in forces]
    extra = [
        militia_dice(town, owner, attacker, force) + native_dice(force) - native_pips(force)
        for owner, force in zip((side, side.enemy), forces, strict=True)
    ]
    scale = MOST_PIPS / max(*pips, MOST_PIPS)
    pips, extra = [ceil(number * scale) for number in pips], [round(number * scale) for number in extra]
    lead = lead_of(side is attacker, "defender-first" in view.options)
    return outlasts(pips[0], pips[1], extra[0], extra[1], view.board.combat.hit_on, lead)


def lead_of(attacks: bool, defender_first: bool) -> Lead:
    return "together" if not defender_first else "second" if attacks else "first"


@lru_cache(maxsize=100_000)
def outlasts(pips: int, enemy_pips: int, extra: int, enemy_extra: int, hit_on: int, lead: Lead = "together") -> float:
    """The chance of having pips left when the enemy has none. Each side throws its pips plus its `extra` dice."""
    if pips <= 0 or enemy_pips <= 0:
        return float(pips > 0)
    if lead == "second":
        return 1 - outlasts(enemy_pips, pips, enemy_extra, extra, hit_on, "first")
    won = bloodless = 0.0
    for given, one in hit_chances(max(pips + extra, 1), hit_on):
        left = max(enemy_pips - given, 0)
        firing = left if lead == "first" else enemy_pips
        for taken, other in hit_chances(max(firing + enemy_extra, 1) if firing else 0, hit_on):
            if given or taken:
                won += one * other * outlasts(max(pips - taken, 0), left, extra, enemy_extra, hit_on, lead)
            else:
                bloodless = one * other
    return won / (1 - bloodless)


def hit_chance(hit_on: int) -> float:
    """That one die shows `hit_on` or more."""
    return (7 - hit_on) / 6


@lru_cache(maxsize=256)
def hit_chances(dice: int, hit_on: int) -> tuple[tuple[int, float], ...]:
    """Each number of hits that is not negligible, and its chance."""
    hitting = 7 - max(hit_on, 1)
    chances = (
        (hits, comb(dice, hits) * hitting**hits * (6 - hitting) ** (dice - hits) / 6**dice) for hits in range(dice + 1)
    )
    return tuple((hits, chance) for hits, chance in chances if chance > NEGLIGIBLE)
