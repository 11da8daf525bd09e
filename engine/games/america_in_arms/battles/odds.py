"""What sways a fight, and how it is likely to go. All of it is arithmetic on two forces."""

from functools import lru_cache

from engine.games.america_in_arms.battles import attrition, forces, tables
from engine.games.america_in_arms.battles.affairs import Force
from engine.games.america_in_arms.battles.attrition import Outcome, Shot, Target
from engine.games.america_in_arms.board import Board


def modifiers(board: Board, own: Force, enemy: Force, *, leaderless: bool = False) -> dict[str, int]:
    """To a side's die in a field battle, by their causes."""
    cavalry, enemy_cavalry = (forces.of_arm(board, force.units, "cavalry").total() for force in (own, enemy))
    is_superior = cavalry >= max(enemy_cavalry * tables.numbers(board).cavalry_superiority, 1)
    command = 0 if leaderless else tables.commander_modifier(board, own.commander.tactical, enemy.commander.tactical)
    return {cause: amount for cause, amount in (("command", command), ("cavalry", int(is_superior))) if amount}


@lru_cache(maxsize=4096)
def net_modifier(board: Board, own: Force, enemy: Force, *, leaderless: bool = False) -> int:
    largest = tables.numbers(board).largest_modifier
    return min(max(sum(modifiers(board, own, enemy, leaderless=leaderless).values()), -largest), largest)


def weight(board: Board, own: Force, enemy: Force) -> float:
    return attrition.morale_effect(board, own.size, enemy.size)


def _target(board: Board, force: Force, day: int = 1) -> Target:
    return Target(force.size, forces.morale_of(board, force, day))


def skirmish(board: Board, attacker: Force, defender: Force) -> Outcome:
    table = tables.numbers(board).small_combat_table
    return _without_tactics(board, attacker, defender, table, table)


def storm(board: Board, attacker: Force, defender: Force) -> Outcome:
    """Of a breach, or a sortie."""
    numbers = tables.numbers(board)
    return _without_tactics(board, attacker, defender, numbers.storming_table, numbers.stormed_table)


@lru_cache(maxsize=4096)
def winning_chance(board: Board, own: Force, enemy: Force, day: int = 1) -> float:
    """Roughly how often `own` beats `enemy` in the open, from this day on, a draw counting as half.

    It is a field battle between evenly matched tactics if both have corps, and a small combat otherwise.
    Terrain is left out.
    """
    if not own.size or not enemy.size:
        return float(own.size > 0)
    if not (own.corps and enemy.corps):
        outcome = skirmish(board, own, enemy)
        return (1 + outcome.won - outcome.lost) / 2
    numbers = tables.numbers(board)
    fired = tables.operation(board, *numbers.even_tactics).attacker
    attack = tuple(Shot(table, net_modifier(board, own, enemy), own.size) for table in fired)
    defence = tuple(Shot(table, net_modifier(board, enemy, own), enemy.size) for table in fired)
    outcome = attrition.day_of_fire(board, _target(board, own, day), _target(board, enemy, day), attack, defence)
    tomorrow = winning_chance(board, own, enemy, day + 1) if day < numbers.most_days else 1 / 2
    return outcome.won + outcome.both_break / 2 + outcome.undecided * tomorrow


@lru_cache(maxsize=4096)
def _without_tactics(board: Board, attacker: Force, defender: Force, attack: str, defence: str) -> Outcome:
    return attrition.day_of_fire(
        board,
        _target(board, attacker),
        _target(board, defender),
        (Shot(attack, 0, attacker.size),) * tables.ROUNDS_A_DAY,
        (Shot(defence, 0, defender.size),) * tables.ROUNDS_A_DAY,
    )
