"""Entry points."""

from engine.core.play import Play
from engine.core.steps import Step
from engine.games.america_in_arms.state import State


class FleeLostPorts(Step[State]):
    name = "flee-lost-ports"

    def run(self, play: Play[State]) -> None:
        pass
