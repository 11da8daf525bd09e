"""What the orders of the reinforcement phase share. Each can also be added to a land turn, for the coming month."""

from collections.abc import Iterable
from typing import ClassVar

from engine.core.desk import Desk
from engine.core.orders import Order, ReadBack, RefusalError
from engine.games.america_in_arms.decisions import PowerDecision, acting_power, kept
from engine.games.america_in_arms.economy.muster import Muster
from engine.games.america_in_arms.powers import Nation, Power
from engine.games.america_in_arms.view import View

PLACING, FORMING, COMMANDING = 70, 71, 72
"""Ranks. Arrivals that no order has placed appear between the first two."""


class MusterOrder(Order[View]):
    """In a land turn only its names are checked, as the forces may yet move."""

    def check_names(self, view: View, power: Power) -> None:
        """Raise `RefusalError` if the order could not be legal next month, wherever the forces then stand."""
        raise NotImplementedError

    def check_position(self, view: View, power: Power) -> None:
        raise NotImplementedError

    def carry_out(self, muster: Muster) -> None:
        raise NotImplementedError

    def describe(self, view: View) -> str:
        """In the imperative, in lower case and without a full stop."""
        raise NotImplementedError

    def check(self, desk: Desk[View]) -> None:
        self.check_names(desk.view, acting_power(desk))
        if isinstance(desk.decision, Mustering):
            self.check_position(foreseen(desk, self.syntax.rank), acting_power(desk))

    def read_back(self, desk: Desk[View]) -> ReadBack:
        text = self.describe(desk.view)
        is_now = isinstance(desk.decision, Mustering)
        return ReadBack(f"{text[0].upper()}{text[1:]}." if is_now else f"Next month, if it is possible then, {text}.")


class Mustering(PowerDecision):
    """The decision in which these orders take effect at once."""

    advance_orders: ClassVar[tuple[type[MusterOrder], ...]]

    def programme(self, desk: Desk[View]) -> list[MusterOrder]:
        """The orders given in advance, and then the draft."""
        filed = kept(desk.view, self.power, self.advance_orders)
        return [order for order in (*filed, *desk.draft) if isinstance(order, MusterOrder)]


def foreseen(desk: Desk[View], rank: int) -> View:
    """The position that a further order of this rank would meet. A land turn has only today's to go by."""
    if not isinstance(desk.decision, Mustering):
        return desk.view
    muster = Muster.rehearsal(desk.view, desk.decision.power)
    conduct(muster, desk.decision.programme(desk), until=rank)
    return muster.view


def conduct(muster: Muster, orders: list[MusterOrder], until: int = COMMANDING) -> None:
    for rank in range(PLACING, until + 1):
        if rank == FORMING:
            muster.place_the_rest()
        _attempt(muster, (order for order in orders if order.syntax.rank == rank))


def check_own(view: View, power: Power, rule: str, counter: str) -> Nation:
    """A draft can outlive its power's control of Canada."""
    nation = (view.board.corps.get(counter) or view.board.fleets[counter]).nation
    if view.power_of(nation) is not power:
        raise RefusalError(rule, f"The {view.board.name(counter)} is not yours. Name one of your own.")
    return nation


def _attempt(muster: Muster, orders: Iterable[MusterOrder]) -> None:
    for order in orders:
        try:
            order.check_names(muster.view, muster.power)
            order.check_position(muster.view, muster.power)
        except RefusalError as refusal:
            muster.confide(refusal.rule, f"Your order to {order.describe(muster.view)} lapses. {refusal.text}")
        else:
            order.carry_out(muster)
            muster.refresh()
