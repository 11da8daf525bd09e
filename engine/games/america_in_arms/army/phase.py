"""Entry points."""

from engine.core.play import Play
from engine.core.steps import Step
from engine.games.america_in_arms.state import State


class LandPhase(Step[State]):
    name = "land-phase"

    def run(self, play: Play[State]) -> None:
        pass
