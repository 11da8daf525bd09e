"""How much of each game the suite can afford to play."""

from dataclasses import dataclass
from random import Random

from engine.core.steps import Step


@dataclass(frozen=True)
class Staging:
    """A short way to a decision that random play seldom reaches: a referee's lines, and then a step."""

    scenario_key: str
    lines: tuple[str, ...]
    step: Step
    aims: tuple[str, ...]
    """It is played again, with other dice, until these decisions have come up."""


@dataclass(frozen=True)
class Budget:
    """The default spares nothing. A game on standing orders is always played to its end."""

    asked_submissions: int | None = None
    """How far a game is played when everything is asked. With a limit, only those games try every option."""
    positions: int | None = None
    """How many positions of a game the slower checks visit."""
    spots_per_decision: int = 2
    stagings: tuple[Staging, ...] = ()
    """These take the place of whole extra games in the search for rare decisions."""

    @property
    def is_tight(self):
        return self.asked_submissions is not None

    def some(self, spots):
        return Random(0).sample(spots, min(self.positions, len(spots))) if self.positions else spots
