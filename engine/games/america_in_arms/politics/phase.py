"""Where politics enters the sequence of play."""

from engine.core.audience import EVERYONE
from engine.core.play import Play
from engine.core.steps import Step
from engine.games.america_in_arms.politics import conquest, numbers, status
from engine.games.america_in_arms.politics.control import CallForBids, SettleControl
from engine.games.america_in_arms.politics.diplomacy import OpenDiplomacy
from engine.games.america_in_arms.politics.entitlement import ENTITLEMENT_RULES
from engine.games.america_in_arms.politics.europe import read_dispatches
from engine.games.america_in_arms.politics.natives import AdjustWarbands
from engine.games.america_in_arms.politics.relations import record
from engine.games.america_in_arms.politics.stance import roll_for_stance
from engine.games.america_in_arms.politics.treaty import collect_debts
from engine.games.america_in_arms.politics.wars import SETTLING, begin_war, outbreak
from engine.games.america_in_arms.powers import POWERS, Nation
from engine.games.america_in_arms.prestige import STATUS
from engine.games.america_in_arms.state import State
from engine.games.america_in_arms.view import View, survey


class SetUpPolitics(Step[State]):
    name = "set-up-politics"

    def run(self, play: Play[State]) -> None:
        state, view = play.state, survey(play)
        opening, primary = (
            view.board.section(numbers.OPENING),
            view.holdings[numbers.districts(view).primary],
        )
        state.political_points = dict.fromkeys(POWERS, view.board.section(STATUS).start)
        state.victory_points = dict.fromkeys(POWERS, 0)
        if primary.owner and primary.tenure == "free":
            state.controllers[Nation.CANADA] = primary.owner
        record(play, stance=opening.us_stance)
        read_dispatches(play)
        for aggressor, defender in opening.wars:
            play.tell(EVERYONE, "declarations", f"{aggressor.label} has declared war on {defender.named}.")
            begin_war(play, aggressor, defender)


class OpenHostilities(Step[State]):
    name = "open-hostilities"

    def run(self, play: Play[State]) -> None:
        view = survey(play)
        outbreaks = (step for war in view.wars for step in outbreak(view, war.aggressor, war.defender))
        play.then(*outbreaks, CallForBids(), SettleControl())


class PoliticalPhase(Step[State]):
    name = "political-phase"

    def run(self, play: Play[State]) -> None:
        play.then(OpenDiplomacy())
        read_dispatches(play)  # Whatever a peace in Europe puts on the stack runs before the diplomacy.


class Conquest(Step[State]):
    name = "conquest"

    def run(self, play: Play[State]) -> None:
        conquest.humble_washington(play)
        if conquest.conquer_provinces(play):
            play.then(*SETTLING)


class ScoreQuarter(Step[State]):
    name = "score-quarter"

    def run(self, play: Play[State]) -> None:
        play.tell(EVERYONE, "status-track", "End of the quarter", style="heading")
        status.score(play)
        halved = {*status.roll_for_instability(play), *collect_debts(play)}
        record(play, halved=tuple(power for power in POWERS if power in halved))


class CloseQuarter(Step[State]):
    name = "close-quarter"

    def run(self, play: Play[State]) -> None:
        view = survey(play)
        if _is_last_month(view):
            return
        status.drift(play)
        roll_for_stance(play)
        adjusted = ENTITLEMENT_RULES if view.date.month in numbers.natives(view).months else ()
        play.then(CallForBids(), SettleControl(), *(AdjustWarbands(nation=nation) for nation in adjusted))


class CheckForEnd(Step[State]):
    name = "check-for-end"

    def run(self, play: Play[State]) -> None:
        view = survey(play)
        if _is_last_month(view):
            status.end_game(play, f"{view.date} was the last month.")
        else:
            play.then(status.EndAtPeace())


def _is_last_month(view: View) -> bool:
    return view.turn >= len(view.board.calendar.turns)
