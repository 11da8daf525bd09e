"""The wait for a battle that is being fought elsewhere, and the orders that tell how it went."""

from collections.abc import Sequence

from engine.core.audience import EVERYONE
from engine.core.desk import Desk
from engine.core.engagement import Adjournment, Aftermath, Engagement
from engine.core.orders import Field, Offer, Order, ReadBack, RefusalError, Syntax, Values
from engine.core.play import Play
from engine.core.prose import counted, listed
from engine.core.steps import Step
from engine.games.modified_1812.elsewhere import conversion
from engine.games.modified_1812.elsewhere.outcome import RULE, ByDice, TakeOutcome
from engine.games.modified_1812.state import State
from engine.games.modified_1812.view import View, survey
from engine.kit.edits import any_of, numbers
from engine.kit.sides import SIDE_CHOICES, Side

DAYS_FOR_A_GAME = 30
MOST_DISPUTES = 3


def _pips(view: View, side: Side) -> int:
    return sum(face.pips for face in view.faces[side])


def _offer_own_losses(desk: Desk[View], values: Values) -> Offer:
    return numbers(range(_pips(desk.view, Side(values["holder"][0]))))


def _offer_enemy_losses(desk: Desk[View], values: Values) -> Offer:
    return numbers(range(_pips(desk.view, Side(values["holder"][0]).enemy) + 1))


class Won(Order[View]):
    syntax = Syntax[View](
        "won",
        "Give the table's result",
        RULE,
        (
            Field("holder", "Who held the field?", lambda _: SIDE_CHOICES, any_of(lambda _: SIDE_CHOICES), lead="by"),
            Field("losing", "How many pips did they lose?", None, _offer_own_losses, lead="losing", measures=("pips",)),
            Field("inflicting", "And their enemy?", None, _offer_enemy_losses, lead="inflicting", measures=("pips",)),
        ),
    )

    holder: Side
    losing: int
    inflicting: int

    def check(self, desk: Desk[View]) -> None:
        view = desk.view
        most = _pips(view, self.holder) - 1, _pips(view, self.holder.enemy)
        if not (0 <= self.losing <= most[0] and 0 <= self.inflicting <= most[1]):
            raise RefusalError(
                RULE,
                f"Count pips, not figures. {self.holder.label} can hold the field losing {most[0]} at most, "
                f"and inflicting {most[1]} at most.",
            )

    def read_back(self, desk: Desk[View]) -> ReadBack:
        return ReadBack(
            f"{self.holder.label} held the field, and lost {counted(self.losing, 'pip')}. "
            f"{self.holder.enemy.label} lost {counted(self.inflicting, 'pip')}."
        )

    def outcome(self) -> TakeOutcome:
        return TakeOutcome(holder=self.holder, in_all={self.holder: self.losing, self.holder.enemy: self.inflicting})


class Roll(Order[View]):
    syntax = Syntax[View]("roll", "Settle it by dice", RULE, aliases=("by dice", "use dice", "roll dice", "no", "pass"))

    def read_back(self, desk: Desk[View]) -> ReadBack:
        return ReadBack("Settle the battle by the campaign's own dice.")


class Adjourn(Step[State]):
    name = "adjourn"

    by_chat: bool
    disputes: int = 0

    def run(self, play: Play[State]) -> None:
        view = survey(play)
        if not all(view.faces.values()):
            return
        if not self.disputes:
            _tell_orders_of_battle(play, conversion.engagement(view))
        play.then(AwaitOutcome(seats=tuple(Side), by_chat=self.by_chat, disputes=self.disputes))


class AwaitOutcome(Adjournment[State, View]):
    """A battle by chat is taken away before anyone is asked. In self-play, which has no table, the seats answer."""

    name = "await-outcome"
    rule = RULE
    task = "to fight the battle on a table"
    orders = (Won, Roll)
    one_order = True
    opened = True

    by_chat: bool
    disputes: int = 0

    @property
    def least_days(self) -> int:
        return 0 if self.disputes else DAYS_FOR_A_GAME

    def prompt(self, view: View) -> str:
        rates = listed(f"{figures} {kind.label}" for kind, figures in view.board.table.figures.items())
        return (
            f"Fight the battle on your table. Then both sides give its result in pips, each of which is {rates} "
            "figures, as in `won by Britain losing 2 inflicting 5`. Or both `roll` instead."
        )

    def idle_answer(self) -> Sequence[Order[View]]:
        return [Roll()]

    def reopened(self) -> Step[State]:
        return Adjourn(by_chat=self.by_chat, disputes=self.disputes)

    def resolve(self, play: Play[State], desks: Sequence[Desk[View]]) -> None:
        one, other = (desk.draft[0] for desk in desks)
        if one == other:
            play.tell(EVERYONE, RULE, f"Both sides agree. {one.read_back(desks[0]).text}", discloses=True)
            play.then(self.settled(one))
            return
        claims = " ".join(f"{desk.view.side.label} says: {desk.draft[0].read_back(desk).text}" for desk in desks)
        left = MOST_DISPUTES - self.disputes - 1
        again = (
            f" Give it again, or have the referee give it. {counted(left, 'more try', 'more tries')}, and dice decide."
        )
        play.tell(EVERYONE, RULE, f"The results differ. {claims}{again if left else ''}", discloses=True)
        play.then(Adjourn(by_chat=self.by_chat, disputes=self.disputes + 1) if left else ByDice())

    def settled(self, order: Order[View]) -> Step[State]:
        return order.outcome() if isinstance(order, Won) else ByDice()

    def engagement(self, view: View) -> Engagement | None:
        return conversion.engagement(view) if self.by_chat else None

    def sequel(self, view: View, aftermath: Aftermath) -> Step[State]:
        losses = {side: conversion.pips_lost(view, side, aftermath) for side in Side}
        return TakeOutcome(holder=Side(aftermath.holder), by_block=losses)


def _tell_orders_of_battle(play: Play[State], engagement: Engagement) -> None:
    play.tell(EVERYONE, RULE, f"The battle goes to a table. The ground at {engagement.place}: {engagement.ground}.")
    for role, contingent in (("attacks", engagement.attacker), ("defends", engagement.defender)):
        bodies = "; ".join(f"{body.name}, {counted(body.figures, 'figure')}" for body in contingent.bodies)
        play.tell(EVERYONE, RULE, f"{Side(contingent.seat).label} {role} with: {bodies}.")
