"""Entry points."""

from engine.core.play import Play
from engine.core.steps import Step
from engine.games.america_in_arms.state import State


class NavalPhase(Step[State]):
    name = "naval-phase"

    def run(self, play: Play[State]) -> None:
        pass


class EndOfMonthAtSea(Step[State]):
    name = "end-of-month-at-sea"

    def run(self, play: Play[State]) -> None:
        pass
