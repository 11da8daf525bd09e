"""How the dice have treated each seat, against what it could expect."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import sqrt
from statistics import fmean

from engine.core.dice import FREE_ROLL, Roll, Worth
from engine.core.game import AnyGame
from engine.core.scenario import Scenario


@dataclass(frozen=True)
class Luck:
    measure: str
    dice: int
    got: float
    expected: float
    deviations: float
    """Standard deviations above expectation, so more is always luckier. Zero if the dice could make no difference."""


def luck(game: AnyGame, scenario: Scenario, rolls: Iterable[Roll]) -> dict[str, list[Luck]]:
    """Each seat's measures, in alphabetical order. `rolls` come in the ledger's order."""
    dice: dict[str, defaultdict[str, list[tuple[Worth, int]]]] = {seat.id: defaultdict(list) for seat in game.seats}
    for roll, face in _left_to_chance(rolls):
        if roll.seat in dice and (worth := game.worth(scenario, roll)):
            dice[roll.seat][worth.measure].append((worth, face))
    return {seat: [_weighed(measure, own[measure]) for measure in sorted(own)] for seat, own in dice.items()}


def _left_to_chance(rolls: Iterable[Roll]) -> list[tuple[Roll, int]]:
    """Each die once, by its latest face. Secret rolls are left out, as the sums would give them away."""
    latest = {
        (roll.key, roll.sides, index): (roll, index)
        for roll in rolls
        if not roll.secret and roll.rule != FREE_ROLL
        for index in range(len(roll.faces))
    }
    return [(roll, roll.faces[index]) for roll, index in latest.values() if index >= roll.fixed]


def _weighed(measure: str, dice: Sequence[tuple[Worth, int]]) -> Luck:
    got = sum(worth.values[face - 1] for worth, face in dice)
    expected = sum(fmean(worth.values) for worth, _ in dice)
    spread = sqrt(sum(_variance(worth.values) for worth, _ in dice))
    return Luck(measure, len(dice), got, expected, (got - expected) / spread if spread else 0.0)


def _variance(values: Sequence[float]) -> float:
    """`statistics.pvariance` works in exact fractions, which is slow for a campaign's thousands of dice."""
    mean = fmean(values)
    return fmean([(value - mean) ** 2 for value in values])
