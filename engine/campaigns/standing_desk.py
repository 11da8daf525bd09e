"""Changing a standing order is itself declared as an order, so it is typed, completed and picked like any other."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from engine.core.desk import Desk
from engine.core.game import AnyGame
from engine.core.names import Choice
from engine.core.orders import Field, Offer, Order, ReadBack, RefusalError, Syntax, Values
from engine.core.prose import listed
from engine.core.standing import Standing, StandingOrder
from engine.core.steps import Decision

RULE = "standing-orders"
DEFAULT = Choice("default", "default", ("reset", "usual"), "undo your own choice")
EVERYWHERE = Choice("everywhere", "everywhere", ("anywhere",), "wherever you have made no exception")


@dataclass(frozen=True)
class Catalogue:
    orders: dict[str, StandingOrder]
    places: Sequence[Choice]

    def place_name(self, place: str) -> str:
        return next((choice.label for choice in self.places if choice.id == place), place)


def standing_desk(game: AnyGame, desk: Desk[Any]) -> Desk[Catalogue]:
    catalogue = Catalogue({order.key: order for order in game.standing_orders(desk.view)}, game.places(desk.view))
    return Desk(desk.seat, catalogue, ReviseStanding(seats=(desk.seat,)), desk.standing)


def _keys(desk: Desk[Catalogue]) -> list[Choice]:
    return [
        Choice(order.key, order.key, order.spellings, f"{order.subject}: {desk.standing.policy(order).label}")
        for order in desk.view.orders.values()
    ]


def _policies(desk: Desk[Catalogue]) -> list[Choice]:
    return [*(option for order in desk.view.orders.values() for option in order.options), DEFAULT]


def _policy_offer(desk: Desk[Catalogue], values: Values) -> Offer:
    return Offer([*desk.view.orders[values["key"][0]].options, DEFAULT])


def _places(desk: Desk[Catalogue]) -> list[Choice]:
    return [EVERYWHERE, *desk.view.places]


def _place_offer(desk: Desk[Catalogue], values: Values) -> Offer:
    return Offer(_places(desk)) if desk.view.orders[values["key"][0]].by_place else Offer([], least=0)


class SetStanding(Order[Catalogue]):
    syntax = Syntax[Catalogue](
        "standing",
        "Change a standing order",
        RULE,
        (
            Field("key", "Which standing order?", _keys, lambda desk, _: Offer(_keys(desk))),
            Field("policy", "What should happen?", _policies, _policy_offer, other_leads=("to",)),
            Field("place", "Where?", _places, _place_offer, lead="at", other_leads=("in", "on", "for"), optional=True),
        ),
        aliases=("standing order", "standing orders"),
    )

    key: str
    policy: str
    place: str | None = None

    @property
    def exception_at(self) -> str | None:
        return None if self.place == EVERYWHERE.id else self.place

    def check(self, desk: Desk[Catalogue]) -> None:
        order = desk.view.orders[self.key]
        if self.policy not in {option.id for option in (*order.options, DEFAULT)}:
            raise RefusalError(
                RULE, f"`{order.key}` can be {listed((f'`{option.label}`' for option in order.options), 'or')}."
            )
        if self.exception_at and not order.by_place:
            where = desk.view.place_name(self.exception_at)
            raise RefusalError(
                RULE, f"`{order.key}` cannot be set for {where}. Leave the place out, or pick one in `/standing`."
            )

    def applied(self, standing: Standing) -> Standing:
        return standing.setting(self.key, None if self.policy == DEFAULT.id else self.policy, self.exception_at)

    def read_back(self, desk: Desk[Catalogue]) -> ReadBack:
        order = desk.view.orders[self.key]
        policy = self.applied(desk.standing).policy(order, self.exception_at)
        where = f" {order.where} {desk.view.place_name(self.exception_at)}" if self.exception_at else ""
        return ReadBack(f"Standing order `{order.key} {policy.label}`. {order.subject}{where}: {policy.note}.")


class ReviseStanding(Decision[None, Catalogue]):
    """Never on a game's stack: it is always open, and takes effect at once."""

    name = "revise-standing"
    rule = RULE
    orders = (SetStanding,)
