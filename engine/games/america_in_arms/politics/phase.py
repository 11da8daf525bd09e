"""Entry points."""

from engine.core.play import Play
from engine.core.steps import Step
from engine.games.america_in_arms.state import State


class SetUpPolitics(Step[State]):
    name = "set-up-politics"

    def run(self, play: Play[State]) -> None:
        pass


class OpenHostilities(Step[State]):
    name = "open-hostilities"

    def run(self, play: Play[State]) -> None:
        pass


class PoliticalPhase(Step[State]):
    name = "political-phase"

    def run(self, play: Play[State]) -> None:
        pass


class Conquest(Step[State]):
    name = "conquest"

    def run(self, play: Play[State]) -> None:
        pass


class ScoreQuarter(Step[State]):
    name = "score-quarter"

    def run(self, play: Play[State]) -> None:
        pass


class CloseQuarter(Step[State]):
    name = "close-quarter"

    def run(self, play: Play[State]) -> None:
        pass


class CheckForEnd(Step[State]):
    name = "check-for-end"

    def run(self, play: Play[State]) -> None:
        from engine.core.position import Result

        if play.turn >= 6:
            play.end("sequence", Result(winners=(), reason="Time"))
