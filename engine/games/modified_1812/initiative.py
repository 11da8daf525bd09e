"""Who moves first in a month."""

from collections.abc import Sequence

from engine.core.audience import EVERYONE
from engine.core.desk import Desk
from engine.core.orders import Order, ReadBack, Syntax
from engine.core.play import Play
from engine.core.standing import ASK
from engine.core.steps import Decision, StandingAnswer, Step
from engine.games.modified_1812 import standing
from engine.games.modified_1812.player_turn import PlayerTurn
from engine.games.modified_1812.state import State
from engine.games.modified_1812.view import View, survey
from engine.kit.sides import Side


class RollInitiative(Step[State]):
    name = "roll-initiative"

    def run(self, play: Play[State]) -> None:
        view = survey(play)
        bonus = view.board.initiative.bonus.get(view.date.year, {})
        rolls = {side: play.roll("initiative", side, 1) for side in Side}
        totals = {side: rolls[side].faces[0] + bonus.get(side, 0) for side in Side}
        shown = ", ".join(
            f"{side.short} {rolls[side]}" + (f" {bonus[side]:+} = {totals[side]}" if side in bonus else "")
            for side in Side
        )
        winner = max(Side, key=totals.__getitem__)
        tied = totals[winner] == totals[winner.enemy]
        outcome = "A tie: roll again." if tied else f"{winner.label} chooses."
        play.tell(EVERYONE, "initiative", f"Initiative: {shown}. {outcome}", *rolls.values())
        play.then(self if tied else ChooseOrder(seats=(winner,)))


class First(Order[View]):
    syntax = Syntax[View]("first", "Move first", "initiative", aliases=("go first", "move first", "1st"))

    def read_back(self, desk: Desk[View]) -> ReadBack:
        return ReadBack("Move first.")


class Second(Order[View]):
    syntax = Syntax[View]("second", "Move second", "initiative", aliases=("go second", "move second", "last", "2nd"))

    def read_back(self, desk: Desk[View]) -> ReadBack:
        return ReadBack("Move second.")


class ChooseOrder(Decision[State, View]):
    name = "choose-order"
    rule = "initiative"
    task = "to choose who moves first"
    orders = (First, Second)
    one_order = True

    def prompt(self, view: View) -> str:
        return f"You have the initiative for {view.date}. Will you move `first` or `second`?"

    def standing_answer(self, desk: Desk[View]) -> StandingAnswer[View] | None:
        view, policy = desk.view, desk.standing.policy(standing.INITIATIVE)
        if policy == ASK:
            return None
        scoring_next = not view.board.calendar.turns_left_in_year(view.turn)
        second = policy.id == "second" or (policy.id == "last-word" and scoring_next)
        return StandingAnswer([Second() if second else First()], standing.INITIATIVE.cite(policy))

    def resolve(self, play: Play[State], desks: Sequence[Desk[View]]) -> None:
        (desk,) = desks
        chooser = desk.view.side
        first = chooser if desk.drafted(First) else chooser.enemy
        play.state.second = first.enemy
        play.tell(
            EVERYONE,
            self.rule,
            f"{chooser.label} will move {'first' if first is chooser else 'second'}.",
            discloses=True,
        )
        play.then(PlayerTurn(seats=(first,)), PlayerTurn(seats=(first.enemy,)))
