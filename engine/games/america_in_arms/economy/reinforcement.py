"""A power's monthly reinforcement. It is put to every power, so that being asked tells nothing of a queue."""

from collections.abc import Sequence

from engine.core.desk import Desk
from engine.core.names import Choice
from engine.core.orders import Order
from engine.core.play import Play
from engine.core.standing import ASK, StandingOrder
from engine.core.steps import StandingAnswer, Step
from engine.games.america_in_arms.decisions import Pass, forget, kept
from engine.games.america_in_arms.economy.advance import ADVANCE_ORDERS
from engine.games.america_in_arms.economy.leaders import appoint_leaders
from engine.games.america_in_arms.economy.muster import Muster, arrivals
from engine.games.america_in_arms.economy.mustering import Mustering, conduct
from engine.games.america_in_arms.economy.naming import site
from engine.games.america_in_arms.economy.nations import economies_of
from engine.games.america_in_arms.economy.prices import quantity
from engine.games.america_in_arms.powers import Power
from engine.games.america_in_arms.state import State
from engine.games.america_in_arms.view import View, survey

AUTOMATIC = Choice("automatic", "automatic", ("auto",), "arrivals go where you ordered, and idle leaders take corps")
AS_ORDERED = Choice("as-ordered", "as ordered", (), "arrivals go where you ordered, and leaders wait for your orders")
REINFORCEMENTS = StandingOrder(
    "reinforcements",
    "When reinforcements and leaders arrive",
    "reinforcements",
    (AUTOMATIC, AS_ORDERED),
    ("reinforce",),
)


class OfferReinforcement(Step[State]):
    name = "offer-reinforcement"

    power: Power

    def run(self, play: Play[State]) -> None:
        play.then(Reinforce(seats=(survey(play).commander(self.power),), power=self.power))


class Reinforce(Mustering):
    name = "reinforce"
    rule = "reinforcements"
    task = "to reinforce"
    advance_orders = ADVANCE_ORDERS
    orders = (*ADVANCE_ORDERS, Pass)

    def prompt(self, view: View) -> str:
        due = [
            quantity(view.board, each.item, each.count) + (f" {site(view, each.place)}" if each.place else "")
            for nation in economies_of(view, self.power)
            for each in arrivals(view, nation, view.turn)
        ]
        lines = [
            f"Reinforcements for {self.power.named}: {'; '.join(due) or 'none are due'}.",
            "You may `place` arrivals, `raise` corps, `transfer` factors or ships, and `assign` or `detach` leaders.",
            "With `pass`, arrivals go where they were ordered.",
        ]
        if kept(view, self.power, ADVANCE_ORDERS):
            lines.append("The orders that you gave with your land turn stand, and come before these.")
        return "\n".join(lines)

    def remarks(self, desk: Desk[View]) -> list[str]:
        muster = Muster.rehearsal(desk.view, self.power)
        self._conduct(muster, desk.legal_part())
        return [f"Outcome: {event.text}" for event in muster.events]

    def standing_answer(self, desk: Desk[View]) -> StandingAnswer[View] | None:
        return None if desk.standing.policy(REINFORCEMENTS) is ASK else StandingAnswer(self.idle_answer(), None)

    def idle_answer(self) -> Sequence[Order[View]]:
        return (Pass(),)

    def reopened(self) -> Step[State]:
        return OfferReinforcement(power=self.power)

    def resolve(self, play: Play[State], desks: Sequence[Desk[View]]) -> None:
        (desk,) = desks
        muster = Muster(play.state, desk.view, self.power)
        self._conduct(muster, desk)
        forget(play, self.power, ADVANCE_ORDERS)
        play.events.extend(muster.events)

    def _conduct(self, muster: Muster, desk: Desk[View]) -> None:
        conduct(muster, self.programme(desk))
        if desk.standing.policy(REINFORCEMENTS) is AUTOMATIC:
            appoint_leaders(muster, desk.view)
        view = muster.view
        for nation in economies_of(view, self.power):
            for purchase in arrivals(view, nation, view.turn):
                waiting = quantity(view.board, purchase.item, purchase.count)
                muster.confide("reinforcements", f"Waiting for a place with room: {waiting}.")
