"""What this game's decisions share."""

from collections.abc import Sequence
from typing import Any

from engine.core.desk import Desk
from engine.core.orders import Order, ReadBack, Syntax
from engine.core.play import Play
from engine.core.steps import Decision
from engine.games.america_in_arms.powers import Power
from engine.games.america_in_arms.state import State
from engine.games.america_in_arms.view import View


class PowerDecision(Decision[State, View]):
    """One power's decision, which is put to its commander: `seats=(view.commander(power),)`."""

    power: Power

    @property
    def errand(self) -> str:
        return self.task if self.power in self.seats else f"{self.task} for {self.power.named}"

    @property
    def topic(self) -> str:
        return f"{self.name}/{self.power}"


def acting_power(desk: Desk[View]) -> Power:
    """The power that a desk's orders are for. In a sealed step of several powers, that is the seat's own."""
    return desk.decision.power if isinstance(desk.decision, PowerDecision) else Power(desk.seat)


class Plotted(Order[View]):
    """An order that a draft's map draws as an arrow."""

    def course(self, desk: Desk[View]) -> tuple[str, ...]:
        """The areas and zones that it passes, in order. A crossing goes through `westbound` or `eastbound`."""
        raise NotImplementedError


class Pass(Order[View]):
    syntax = Syntax[View]("pass", "Do nothing", "sequence", aliases=("hold", "skip", "do nothing"), rank=99)

    @classmethod
    def is_offered(cls, desk: Desk[View]) -> bool:
        return not desk.draft

    def read_back(self, desk: Desk[View]) -> ReadBack:
        return ReadBack("Do nothing else." if len(desk.draft) > 1 else "Do nothing.")


def keep_for_later(play: Play[State], power: Power, orders: Sequence[Order[View]]) -> None:
    """File orders, in secret, for a later step."""
    play.state.pending.setdefault(power, []).extend(order.saved() for order in orders)


def kept(view: View, power: Power, kinds: Sequence[type[Order[Any]]]) -> list[Order[View]]:
    """The filed orders of these kinds, oldest first. They may no longer be legal."""
    by_verb = {kind.syntax.verb: kind for kind in kinds}
    return [
        by_verb[str(saved["verb"])].model_validate({name: value for name, value in saved.items() if name != "verb"})
        for saved in view.pending[power]
        if saved["verb"] in by_verb
    ]


def forget(play: Play[State], power: Power, kinds: Sequence[type[Order[Any]]]) -> None:
    verbs = {kind.syntax.verb for kind in kinds}
    play.state.pending[power] = [saved for saved in play.state.pending.get(power, ()) if saved["verb"] not in verbs]
