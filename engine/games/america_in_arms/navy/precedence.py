"""Who sails when. Britain picks its place among the Europeans, and then the US goes before or after them all."""

from collections.abc import Sequence
from typing import Literal

from engine.core.audience import EVERYONE
from engine.core.desk import Desk
from engine.core.names import Choice
from engine.core.orders import Field, Order, ReadBack, RefusalError, Syntax
from engine.core.play import Play
from engine.core.steps import StandingAnswer, Step
from engine.games.america_in_arms.decisions import PowerDecision
from engine.games.america_in_arms.navy import numbers, waters
from engine.games.america_in_arms.navy.standing import NAVAL_ORDER
from engine.games.america_in_arms.navy.turn import OfferNavalTurn, has_naval_turn
from engine.games.america_in_arms.powers import POWERS, Power
from engine.games.america_in_arms.state import State
from engine.games.america_in_arms.view import View, survey

RULE = "us-naval-order"
PICKERS = (Power.BRITAIN, Power.US)
SLOTS = tuple(Choice(slot, slot) for slot in ("first", "second", "last"))

Slot = Literal["first", "second", "last"]


class SettleNavalOrder(Step[State]):
    """Asks the next power that has a real choice, or else begins the turns."""

    name = "settle-naval-order"

    order: tuple[Power, ...] | None = None
    """The powers placed so far."""
    pickers: tuple[Power, ...] = PICKERS

    def run(self, play: Play[State]) -> None:
        view = survey(play)
        fixed = numbers.sailing(view.board).sequence
        order = tuple(power for power in fixed if has_naval_turn(view, power)) if self.order is None else self.order
        for index, power in enumerate(self.pickers):
            if not has_naval_turn(view, power):
                continue
            if order:
                seats, later = (view.commander(power),), self.pickers[index + 1 :]
                play.then(PickNavalOrder(seats=seats, power=power, others=order, later=later))
                return
            order = (power,)
        idle = (power for power in POWERS if power not in order)
        play.then(*(OfferNavalTurn(power=power) for power in (*idle, *order)))


class Go(Order[View]):
    syntax = Syntax[View](
        "go",
        "Pick when to sail",
        RULE,
        (Field("slot", "When?", lambda _: SLOTS),),
        aliases=("sail", "move"),
        implied=True,
    )

    slot: Slot

    def check(self, desk: Desk[View]) -> None:
        assert isinstance(desk.decision, PickNavalOrder)
        if self.slot == "second" and not desk.decision.has_middle:
            raise RefusalError(RULE, "You can `go first` or `go last`.")

    def read_back(self, desk: Desk[View]) -> ReadBack:
        return ReadBack(f"Sail {self.slot} this month.")


class PickNavalOrder(PowerDecision):
    name = "pick-naval-order"
    rule = RULE
    task = "to pick when to sail"
    orders = (Go,)
    one_order = True

    others: tuple[Power, ...]
    later: tuple[Power, ...]
    """Who picks afterwards."""

    @property
    def has_middle(self) -> bool:
        return self.power is not Power.US and len(self.others) > 1

    def prompt(self, view: View) -> str:
        choices = "`go first`, `go second` or `go last`" if self.has_middle else "`go first` or `go last`"
        return f"When does {self.power.named} sail? The others go: {_in_turn(self.others)}. Answer {choices}."

    def standing_answer(self, desk: Desk[View]) -> StandingAnswer[View] | None:
        policy = desk.standing.policy(NAVAL_ORDER)
        if policy.id == "ask":
            return None
        if policy.id == "usual":
            return StandingAnswer(self.idle_answer(), None)
        return StandingAnswer(
            [Go.from_values({"slot": (policy.id,)})], f"{NAVAL_ORDER.cite(policy)} in {desk.view.date}"
        )

    def idle_answer(self) -> Sequence[Order[View]]:
        return (Go(slot="first" if self.power is Power.US else "last"),)

    def reopened(self) -> Step[State]:
        return SettleNavalOrder(order=self.others, pickers=(self.power, *self.later))

    def resolve(self, play: Play[State], desks: Sequence[Desk[View]]) -> None:
        (go,) = desks[0].drafted(Go)
        index = {"first": 0, "second": 1, "last": len(self.others)}[go.slot]
        order = (*self.others[:index], self.power, *self.others[index:])
        if order != play.state.navy.precedence.get(self.power):
            waters.note(play.state, precedence=play.state.navy.precedence | {self.power: order})
            text = f"{self.power.label} chooses to sail {go.slot}: {_in_turn(order)}."
            play.tell(EVERYONE, RULE, text, style="detail", discloses=True)
        play.then(SettleNavalOrder(order=order, pickers=self.later))


def _in_turn(powers: Sequence[Power]) -> str:
    return ", then ".join(power.named for power in powers)
