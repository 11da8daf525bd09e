"""The one method of fire, melee and morale: a situation gives a letter, and the letter a number to roll."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

from engine.core.dice import Roll
from engine.games.madisons_war.tables import DIE

LETTERS = "ABCDE"

Reason = TypeVar("Reason", bound=str)


class Shift(NamedTuple):
    steps: int
    """Towards A, which is better."""
    why: str


@dataclass(frozen=True)
class Rating:
    row: Sequence[int]
    start: str
    shifts: tuple[Shift, ...] = ()

    @property
    def letter(self) -> str:
        index = LETTERS.index(self.start) - sum(shift.steps for shift in self.shifts)
        return LETTERS[max(0, min(index, len(LETTERS) - 1))]

    @property
    def needed(self) -> int:
        """This or less succeeds."""
        return self.row[LETTERS.index(self.letter)]

    @property
    def chance(self) -> float:
        return self.needed / DIE

    def successes(self, roll: Roll) -> int:
        return sum(face <= self.needed for face in roll.faces)

    def __str__(self) -> str:
        working = "".join(f", {shift.why} {shift.steps:+}" for shift in self.shifts)
        return f"{self.start}{working}{f' = {self.letter}' if working else ''}, needing {self.needed} or less"


def shifts(worth: Mapping[Reason, int], cases: Iterable[tuple[Reason, object, str]]) -> tuple[Shift, ...]:
    """Each case is a shift's key in the scenario, whether it applies, and its words."""
    return tuple(Shift(worth[key], why) for key, applies, why in cases if applies and worth.get(key))


def dice_for(figures: int, per_die: int) -> int:
    """Halves round up, and there is always one."""
    return max((2 * figures + per_die) // (2 * per_die), 1)
