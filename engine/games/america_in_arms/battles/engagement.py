"""Entry points."""

from engine.core.play import Play
from engine.core.steps import Step
from engine.games.america_in_arms.powers import Power
from engine.games.america_in_arms.state import State


class Engage(Step[State]):
    name = "engage"

    area: str
    attacker: Power
    approaches: tuple[str, ...] = ()
    """The areas that the attackers came from, and the zones that they landed from. Empty if they were there."""

    def run(self, play: Play[State]) -> None:
        pass
