"""Where a large battle is to be fought."""

from collections.abc import Sequence

from engine.core.audience import EVERYONE
from engine.core.desk import Desk
from engine.core.orders import Order, ReadBack, Syntax
from engine.core.play import Play
from engine.core.standing import ASK
from engine.core.steps import Decision, StandingAnswer, Step
from engine.games.modified_1812 import standing
from engine.games.modified_1812.board import BATTLE_SIZE, BY_CHAT, ON_A_REAL_TABLE
from engine.games.modified_1812.elsewhere.outcome import RULE, ByDice
from engine.games.modified_1812.elsewhere.waiting import Adjourn, Roll
from engine.games.modified_1812.state import State
from engine.games.modified_1812.view import View, survey
from engine.kit.sides import Side


def may_go_elsewhere(view: View) -> bool:
    pips = sum(face.pips for faces in view.faces.values() for face in faces)
    is_wanted = bool(view.options & {BY_CHAT, ON_A_REAL_TABLE}) and all(view.faces.values())
    return is_wanted and pips > view.board.scenario.dialled(BATTLE_SIZE, view.options)


class Table(Order[View]):
    syntax = Syntax[View]("table", "Fight it on the table", RULE, aliases=("on the table", "yes", "agree"))

    def read_back(self, desk: Desk[View]) -> ReadBack:
        return ReadBack("Fight the battle with miniatures, by chat, if the enemy agrees.")


class OfferTable(Step[State]):
    name = "offer-table"

    def run(self, play: Play[State]) -> None:
        view = survey(play)
        if may_go_elsewhere(view):
            play.then(ChooseVenue(seats=tuple(Side)) if BY_CHAT in view.options else Adjourn(by_chat=False))


class ChooseVenue(Decision[State, View]):
    name = "choose-venue"
    rule = RULE
    task = "to choose the table or the dice"
    orders = (Table, Roll)
    one_order = True
    opened = True

    def prompt(self, view: View) -> str:
        assert view.battle
        otherwise = "it goes to your real table" if ON_A_REAL_TABLE in view.options else "the dice settle it at once"
        return (
            f"Will you fight the battle of {view.board.name(view.battle.town)} with miniatures, by chat? That takes "
            f"several turns, and the campaign waits. Answer `table` or `roll`. Unless both say `table`, {otherwise}."
        )

    def standing_answer(self, desk: Desk[View]) -> StandingAnswer[View] | None:
        policy = desk.standing.policy(standing.BATTLES)
        if policy == ASK:
            return None
        return StandingAnswer([Table() if policy.id == "table" else Roll()], standing.BATTLES.cite(policy))

    def idle_answer(self) -> Sequence[Order[View]]:
        return [Roll()]

    def reopened(self) -> Step[State]:
        return OfferTable()

    def resolve(self, play: Play[State], desks: Sequence[Desk[View]]) -> None:
        is_agreed = all(desk.drafted(Table) for desk in desks)
        play.tell(EVERYONE, RULE, f"A battle by chat is {'agreed' if is_agreed else 'declined'}.", discloses=True)
        play.then(Adjourn(by_chat=is_agreed) if is_agreed or ON_A_REAL_TABLE in play.state.options else ByDice())
