"""The prospects of a planned attack, as its planner can reckon them."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.core.prose import percent


@dataclass(frozen=True)
class Odds:
    attack: str
    """Such as `9 pips against Kingston`."""
    chance: float
    aim: str
    """What the chance is of, such as `to take the town`."""
    rule: str
    reckoning: Sequence[str] = ()
    """What went into the figure, and what else to expect, a sentence each."""
    assumptions: Sequence[str] = ()
    """What had to be supposed about hidden forces and the enemy's choices, a sentence each."""

    @property
    def headline(self) -> str:
        return f"{self.attack}: {percent(self.chance)} {self.aim}."
