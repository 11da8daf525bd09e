"""The month's one sealed step, for declarations of war, trade and suits for peace."""

from collections.abc import Sequence

from engine.core.desk import Desk
from engine.core.names import Choice
from engine.core.orders import Order
from engine.core.play import Play
from engine.core.standing import ASK, StandingOrder
from engine.core.steps import Decision, StandingAnswer, Step
from engine.games.america_in_arms.decisions import Pass, forget, kept
from engine.games.america_in_arms.politics.declarations import Declare, declare_all, legal_targets
from engine.games.america_in_arms.politics.initiatives import Initiative
from engine.games.america_in_arms.politics.peace import OfferPeace, Sue, hear_suits, suable
from engine.games.america_in_arms.politics.relations import us_is_active
from engine.games.america_in_arms.politics.status import EndAtPeace
from engine.games.america_in_arms.politics.trade import Allow, Deny, TradeOrder, deniable, denied
from engine.games.america_in_arms.politics.wars import SETTLING
from engine.games.america_in_arms.powers import POWERS, Nation, Power
from engine.games.america_in_arms.state import State
from engine.games.america_in_arms.view import View, inside_view, survey

INITIATIVES = (Declare, Sue, OfferPeace, Deny, Allow)

DIPLOMACY = StandingOrder(
    "diplomacy",
    "In the political phase",
    "diplomacy",
    (Choice("as-ordered", "as-ordered", note="do what your last land turn ordered, or else nothing"),),
    ("politics",),
)


def _filed(view: View, power: Power) -> list[Initiative]:
    """The power's latest order in advance, if it gave one."""
    return [order for order in kept(view, power, INITIATIVES) if isinstance(order, Initiative)][-1:]


def _has_a_choice(view: View, power: Power) -> bool:
    has_trade_choice = power is Power.BRITAIN and bool(denied(view) or deniable(view))
    return has_trade_choice or bool(suable(view, power) or legal_targets(view, power))


class OpenDiplomacy(Step[State]):
    name = "open-diplomacy"

    def run(self, play: Play[State]) -> None:
        view = survey(play)
        for power in POWERS:
            _drop_lapsed_order(play, view, power)
        choosing = {view.commander(power) for power in POWERS if _has_a_choice(view, power)}
        if seats := tuple(power.value for power in view.seated if power in choosing):
            play.then(Diplomacy(seats=seats))
        else:
            _carry_out(play, {})


def _drop_lapsed_order(play: Play[State], view: View, power: Power) -> None:
    for order in _filed(inside_view(play, power), power):
        if objection := order.objection(view, power):
            forget(play, power, INITIATIVES)
            text = f"Your `{order.syntax.verb}` order lapses. {objection.text}"
            play.tell(view.insiders(power), objection.rule, text)


class Diplomacy(Decision[State, View]):
    name = "diplomacy"
    rule = "diplomacy"
    task = "to give political orders"
    orders = (*INITIATIVES, Pass)
    sealed = True
    opened = True

    def prompt(self, view: View) -> str:
        for_us = " End an order for the US with `as US`." if len(view.commands) > 1 else ""
        return (
            "Give one political order, or `pass`: `declare` war, `sue` for peace or, as Britain, `deny` or `allow` "
            f"American trade. All are opened together.{for_us}"
        )

    def standing_answer(self, desk: Desk[View]) -> StandingAnswer[View] | None:
        if desk.standing.policy(DIPLOMACY) is ASK:
            return None
        orders = _ordered_in_advance(desk)
        return StandingAnswer(orders or self.idle_answer(), "As you ordered" if orders else None)

    def remarks(self, desk: Desk[View]) -> list[str]:
        left_out = (order for order in _ordered_in_advance(desk) if order not in desk.draft)
        return [f"This replaces `{desk.write(order)}`, from your land turn." for order in left_out]

    def idle_answer(self) -> Sequence[Order[View]]:
        return (Pass(),)

    def reopened(self) -> Step[State]:
        return OpenDiplomacy()

    def resolve(self, play: Play[State], desks: Sequence[Desk[View]]) -> None:
        _carry_out(play, {order.actor(desk): order for desk in desks for order in desk.drafted(Initiative)})


def _ordered_in_advance(desk: Desk[View]) -> list[Order[View]]:
    return [
        order.model_copy(update={"by": None if power == desk.seat else power})
        for power in desk.view.commands
        for order in _filed(desk.view, power)
    ]


def _carry_out(play: Play[State], initiatives: dict[Power, Initiative]) -> None:
    for power in POWERS:
        forget(play, power, INITIATIVES)
    view = survey(play)
    orders = initiatives | _uncontrolled_declaration(view)
    for order in orders.values():
        if isinstance(order, TradeOrder):
            order.carry_out(play)
    declared = [(power, order.target) for power, order in orders.items() if isinstance(order, Declare)]
    outbreaks = declare_all(play, declared)
    suits = hear_suits(
        play, {power: order.suit(view, power) for power, order in orders.items() if isinstance(order, Sue)}
    )
    play.then(*(SETTLING if declared else ()), *outbreaks, *suits, *([EndAtPeace()] if suits else []))


def _uncontrolled_declaration(view: View) -> dict[Power, Initiative]:
    """An active US that nobody commands goes to war over Canada as soon as it may."""
    order = Declare(target=view.power_of(Nation.CANADA).value)
    is_alone = view.commander(Power.US) not in view.seated
    return {Power.US: order} if is_alone and us_is_active(view) and not order.objection(view, Power.US) else {}
