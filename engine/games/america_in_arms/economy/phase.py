"""Entry points."""

from engine.core.play import Play
from engine.core.steps import Step
from engine.games.america_in_arms.state import State


class SetUpForces(Step[State]):
    name = "set-up-forces"

    def run(self, play: Play[State]) -> None:
        pass


class ReinforcementPhase(Step[State]):
    name = "reinforcement-phase"

    def run(self, play: Play[State]) -> None:
        pass


class EconomicPhase(Step[State]):
    name = "economic-phase"

    def run(self, play: Play[State]) -> None:
        pass
