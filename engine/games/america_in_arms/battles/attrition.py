"""The chances of a day's fire, worked out round by round. Each side fires with the strength that it began with."""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from engine.games.america_in_arms.battles import tables
from engine.games.america_in_arms.board import Board
from engine.games.america_in_arms.shares import rounded


class Outcome(NamedTuple):
    """The chances of each way in which a fight can end, for the attacker."""

    won: float = 0
    lost: float = 0
    both_break: float = 0
    undecided: float = 0
    ceded: float = 0
    """The defender gives up the field unbeaten."""

    @property
    def takes_the_field(self) -> float:
        return self.won + self.ceded


class Shot(NamedTuple):
    """One side's fire in one round."""

    table: str
    modifier: int
    size: int


class Target(NamedTuple):
    size: int
    morale: int


class _Ordeal(NamedTuple):
    broken: float
    destroyed: float
    survivors: Sequence[tuple[tuple[int, int], float]]
    """The chance of each size and morale that the target may be left with."""


def day_of_fire(
    board: Board, attacker: Target, defender: Target, attack: tuple[Shot, ...], defence: tuple[Shot, ...]
) -> Outcome:
    won = lost = both_break = 0.0
    undecided = 1.0
    for rounds in range(1, len(defence) + 1):
        own, enemy = _ordeal(board, attacker, defence[:rounds]), _ordeal(board, defender, attack[:rounds])
        own_left, enemy_left = (sum(chance for _, chance in side.survivors) for side in (own, enemy))
        won += (enemy.broken + enemy.destroyed) * own_left + enemy.destroyed * own.broken
        lost += (own.broken + own.destroyed) * enemy_left + own.destroyed * enemy.broken
        both_break += own.broken * enemy.broken + own.destroyed * enemy.destroyed
        undecided = own_left * enemy_left
    return Outcome(won, lost, both_break, undecided)


def morale_effect(board: Board, size: int, enemy_size: int) -> float:
    """The part of its morale results that a force inflicts. It is less than all only against overwhelming numbers."""
    return min(size * tables.numbers(board).full_effect_odds / max(enemy_size, 1), 1)


@lru_cache(maxsize=4096)
def _ordeal(board: Board, target: Target, shots: tuple[Shot, ...]) -> _Ordeal:
    """What the last of these shots does to a target that has stood the others."""
    standing = _ordeal(board, target, shots[:-1]).survivors if shots[:-1] else [(target, 1.0)]
    shot, broken, destroyed = shots[-1], 0.0, 0.0
    after: defaultdict[tuple[int, int], float] = defaultdict(float)
    for (size, morale), chance in standing:
        for hits, blow, likelihood in _harm(board, shot, size):
            if hits >= size:
                destroyed += chance * likelihood
            elif blow >= morale:
                broken += chance * likelihood
            else:
                after[size - hits, morale - blow] += chance * likelihood
    return _Ordeal(broken, destroyed, tuple(after.items()))


@lru_cache(maxsize=4096)
def _harm(board: Board, shot: Shot, target_size: int) -> list[tuple[int, int, float]]:
    """The hits and the loss of morale that a shot can cause, with the chance of each."""
    part = morale_effect(board, shot.size, target_size)
    harm: defaultdict[tuple[int, int], float] = defaultdict(float)
    for face in tables.FACES:
        effect = tables.effect(board, shot.table, face + shot.modifier)
        for hits, chance in rounded(effect.percent, shot.size).items():
            harm[hits, round(effect.morale * part)] += chance / len(tables.FACES)
    return [(hits, blow, chance) for (hits, blow), chance in harm.items()]
