"""What sways a fight, and how it is likely to go. All of it is arithmetic on two forces."""

from collections import defaultdict
from functools import lru_cache

from engine.games.america_in_arms.battles import forces, tables
from engine.games.america_in_arms.battles.affairs import Force
from engine.games.america_in_arms.board import Board


def modifiers(board: Board, own: Force, enemy: Force, *, leaderless: bool = False) -> dict[str, int]:
    """To a side's die in a field battle, by their causes."""
    cavalry, enemy_cavalry = (forces.of_arm(board, force.units, "cavalry").total() for force in (own, enemy))
    is_superior = cavalry >= max(enemy_cavalry * tables.numbers(board).cavalry_superiority, 1)
    command = 0 if leaderless else tables.commander_modifier(board, own.commander.tactical, enemy.commander.tactical)
    return {cause: amount for cause, amount in (("command", command), ("cavalry", int(is_superior))) if amount}


def net_modifier(board: Board, own: Force, enemy: Force, *, leaderless: bool = False) -> int:
    largest = tables.numbers(board).largest_modifier
    return min(max(sum(modifiers(board, own, enemy, leaderless=leaderless).values()), -largest), largest)


def weight(board: Board, own: Force, enemy: Force) -> float:
    """The part of its morale results that a force inflicts. It is less than all only against overwhelming numbers."""
    return min(own.size * tables.numbers(board).full_effect_odds / max(enemy.size, 1), 1)


def winning_chance(board: Board, own: Force, enemy: Force, day: int = 1) -> float:
    """Roughly how often `own` breaks `enemy` first in a day's fight in the open, a draw counting as half.

    It is a field battle between evenly matched tactics if both have corps, and a small combat otherwise.
    Terrain and casualties are left out.
    """
    if not own.size or not enemy.size:
        return float(own.size > 0)
    own_breaks, enemy_breaks = _breaking(board, own, enemy, day), _breaking(board, enemy, own, day)
    return (1 + _first(enemy_breaks, own_breaks) - _first(own_breaks, enemy_breaks)) / 2


def _first(one: tuple[float, ...], other: tuple[float, ...]) -> float:
    """The chance that one side breaks in a round that the other comes through."""
    return sum(chance * (1 - sum(other[:rounds])) for rounds, chance in enumerate(one, start=1))


def _breaking(board: Board, target: Force, firer: Force, day: int) -> tuple[float, ...]:
    numbers = tables.numbers(board)
    if target.corps and firer.corps:
        fired, modifier = tables.operation(board, *numbers.even_tactics).attacker, net_modifier(board, firer, target)
    else:
        fired, modifier = (numbers.small_combat_table,) * tables.ROUNDS_A_DAY, 0
    return _breaks_by_round(board, fired, modifier, weight(board, firer, target), forces.morale_of(board, target, day))


@lru_cache(maxsize=4096)
def _breaks_by_round(
    board: Board, fired: tuple[str, ...], modifier: int, part: float, morale: int
) -> tuple[float, ...]:
    standing, breaks = {morale: 1.0}, []
    for table in fired:
        after: defaultdict[int, float] = defaultdict(float)
        for face in tables.FACES:
            blow = round(tables.effect(board, table, face + modifier).morale * part)
            for left, chance in standing.items():
                after[max(left - blow, 0)] += chance / len(tables.FACES)
        breaks.append(after.pop(0, 0.0))
        standing = after
    return tuple(breaks)
