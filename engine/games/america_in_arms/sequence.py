"""The sequence of play."""

from engine.core.audience import EVERYONE
from engine.core.play import Play
from engine.core.steps import Step
from engine.games.america_in_arms.army.phase import LandPhase
from engine.games.america_in_arms.board import MONTHS_A_QUARTER, read_board
from engine.games.america_in_arms.economy.phase import EconomicPhase, ReinforcementPhase, SetUpForces
from engine.games.america_in_arms.navy.phase import EndOfMonthAtSea, NavalPhase
from engine.games.america_in_arms.politics.phase import (
    CheckForEnd,
    CloseQuarter,
    Conquest,
    OpenHostilities,
    PoliticalPhase,
    ScoreQuarter,
    SetUpPolitics,
)
from engine.games.america_in_arms.state import Phase, State


class SetUp(Step[State]):
    name = "set-up"

    def run(self, play: Play[State]) -> None:
        play.tell(EVERYONE, "sequence", "Set-up", style="heading")
        play.tell(EVERYONE, "fog-of-war", "Only its commander knows what a corps holds, or what is in a treasury.")
        play.then(SetUpPolitics(), SetUpForces(), OpenHostilities(), NewMonth())


class EnterPhase(Step[State]):
    name = "enter-phase"

    phase: Phase

    def run(self, play: Play[State]) -> None:
        play.state.phase, play.state.acted = self.phase, []


class NewMonth(Step[State]):
    name = "new-month"

    def run(self, play: Play[State]) -> None:
        play.begin_turn()
        calendar = read_board(play.scenario).calendar
        play.tell(
            EVERYONE,
            "sequence",
            f"{calendar.date(play.turn)}, month {play.turn} of {len(calendar.turns)}",
            style="heading",
        )
        play.then(
            *(EnterPhase(phase="political"), PoliticalPhase()),
            *(EnterPhase(phase="reinforcement"), ReinforcementPhase()),
            *(EnterPhase(phase="naval"), NavalPhase()),
            *(EnterPhase(phase="land"), LandPhase(), Conquest()),
            EndMonth(),
        )


class EndMonth(Step[State]):
    """Reads the date only now, as the referee may have changed it."""

    name = "end-month"

    def run(self, play: Play[State]) -> None:
        ends_quarter = read_board(play.scenario).calendar.date(play.turn).month % MONTHS_A_QUARTER == 0
        quarter = (
            (EnterPhase(phase="economic"), ScoreQuarter(), EconomicPhase(), CloseQuarter()) if ends_quarter else ()
        )
        play.then(EndOfMonthAtSea(), *quarter, CheckForEnd(), NewMonth())


STEPS = (SetUp, EnterPhase, NewMonth, EndMonth)
