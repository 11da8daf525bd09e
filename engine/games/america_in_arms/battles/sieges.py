"""Entry points."""

from engine.core.play import Play
from engine.core.steps import Step
from engine.games.america_in_arms.powers import Power
from engine.games.america_in_arms.state import State


class PressSieges(Step[State]):
    name = "press-sieges"

    power: Power

    def run(self, play: Play[State]) -> None:
        pass


class TidySieges(Step[State]):
    name = "tidy-sieges"

    def run(self, play: Play[State]) -> None:
        pass
