"""What the small decisions have in common: one answer, which a standing order usually gives."""

from collections.abc import Sequence

from engine.core.desk import Desk
from engine.core.orders import Order, ReadBack, RefusalError, Syntax
from engine.core.play import Play
from engine.core.prose import listed
from engine.core.standing import ASK, StandingOrder
from engine.core.steps import Decision, StandingAnswer
from engine.games.rockets_red_glare.state import State
from engine.games.rockets_red_glare.view import View
from engine.kit.sides import Side


class Answer(Order[View]):
    def check(self, desk: Desk[View]) -> None:
        assert isinstance(desk.decision, Question)
        answers = desk.decision.answers(desk.view)
        if self not in answers:
            legal = listed((f"`{desk.write(answer)}`" for answer in answers), "or")
            raise RefusalError(desk.decision.rule, f"That is not possible here. Answer {legal}.")


class NoChoice(Order[View]):
    """The answer to a question that events have left without any. No player is ever asked for it."""

    syntax = Syntax[View]("none", "No choice", "land-orders")

    def check(self, desk: Desk[View]) -> None:
        assert isinstance(desk.decision, Question)
        if desk.decision.answers(desk.view):
            raise RefusalError(desk.decision.rule, "There is a choice to make.")

    def read_back(self, desk: Desk[View]) -> ReadBack:
        return ReadBack("There is nothing to choose.")


class Question(Decision[State, View]):
    """Put to one seat. Its answers are public facts, so nobody is asked unless there are two or more."""

    one_order = True

    @property
    def side(self) -> Side:
        return Side(self.seats[0])

    def answers(self, view: View) -> Sequence[Order[View]]:
        raise NotImplementedError

    def standing_order(self, view: View) -> StandingOrder:
        raise NotImplementedError

    def place(self, view: View) -> str | None:
        """Where it arises, for a standing order that can be set by place."""
        return None

    def preferred(self, view: View, policy: str) -> Order[View]:
        raise NotImplementedError

    def is_news(self, view: View, answer: Order[View]) -> bool:
        """Whether its owner should hear that a standing order gave this answer."""
        return True

    def carry_out(self, play: Play[State], view: View, answer: Order[View]) -> None:
        raise NotImplementedError

    def standing_answer(self, desk: Desk[View]) -> StandingAnswer[View] | None:
        view = desk.view
        answers = self.answers(view)
        if len(answers) <= 1:
            return StandingAnswer(answers or [NoChoice()], None)
        order, place = self.standing_order(view), self.place(view)
        policy = desk.standing.policy(order, place)
        if policy == ASK:
            return None
        answer, where = self.preferred(view, policy.id), f" ({view.name(place)})" if place else ""
        return StandingAnswer([answer], order.cite(policy) + where if self.is_news(view, answer) else None)

    def resolve(self, play: Play[State], desks: Sequence[Desk[View]]) -> None:
        (desk,) = desks
        self.carry_out(play, desk.view, desk.draft[0])


class Command(Order[View]):
    """A line of a side's ocean or land orders."""

    def amend(self, earlier: Order[View]) -> Order[View] | None:
        return None if isinstance(earlier, Pass) else super().amend(earlier)


class Pass(Order[View]):
    syntax = Syntax[View]("pass", "Give no orders", "calendar", aliases=("hold", "no orders"), rank=9)

    @classmethod
    def is_offered(cls, desk: Desk[View]) -> bool:
        return not desk.draft

    def check(self, desk: Desk[View]) -> None:
        if desk.draft:
            raise RefusalError("calendar", "`pass` stands alone. `send` the orders that you have, or `clear` them.")

    def read_back(self, desk: Desk[View]) -> ReadBack:
        return ReadBack("No orders.")


def require_side(view: View, side: Side, rule: str, text: str) -> None:
    if view.side is not side:
        raise RefusalError(rule, text)
