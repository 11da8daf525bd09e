"""Treasuries and build queues. They are secret, so each edit sets its figure outright, whatever it was."""

from typing import Annotated, ClassVar

import pydantic

from engine.core.audience import UMPIRE
from engine.core.desk import Desk
from engine.core.edits import Edit
from engine.core.names import Choice
from engine.core.orders import Field, Offer, ReadBack, Syntax, Values
from engine.core.position import Position
from engine.core.prose import listed
from engine.games.america_in_arms import terms
from engine.games.america_in_arms.economy import prices
from engine.games.america_in_arms.edits import fields
from engine.games.america_in_arms.pieces import Purchase
from engine.games.america_in_arms.powers import Nation
from engine.games.america_in_arms.state import State
from engine.games.america_in_arms.view import View
from engine.kit.edits import RULE, any_of, months, numbers, refusal, turn_of

MOST_SAVED = 250
MOST_QUEUED = 30
MONTHS_OFFERED = 12

SPENDERS = (*terms.POWER_TERMS, fields.CANADA)
AMOUNTS = tuple(Choice(f"{halves / 2:g}", f"{halves / 2:g}") for halves in range(2 * MOST_SAVED + 1))
USUAL_AMOUNTS = tuple(AMOUNTS[2 * amount] for amount in (10, 5, 2, 1, 0, 15, 20, 30, 50))
KINDS = (
    *(Choice(arm, arm) for arm in ("infantry", "militia", "cavalry")),
    Choice(prices.SHIP, "ships", (prices.SHIP,)),
    Choice(prices.BATEAU, "bateaux", (prices.BATEAU,)),
)

WHOSE = Field[View]("nation", "Whose?", lambda _: SPENDERS, any_of(lambda _: SPENDERS), "for", ("of",))
HOW_MUCH = Field[View]("amount", "To how much?", lambda _: AMOUNTS, any_of(lambda _: USUAL_AMOUNTS), "to")


class SetSavings(Edit[View]):
    account: ClassVar[str]

    nation: Nation
    amount: str

    def read_back(self, desk: Desk[View]) -> ReadBack:
        return ReadBack(f"{self.nation.label} has {self.amount} {self.syntax.verb}.")

    def apply(self, position: Position[State, View]) -> None:
        position.state.update_accounts(self.nation, **{self.account: float(self.amount)})


class SetGold(SetSavings):
    syntax = Syntax[View]("gold", "Set a treasury", RULE, (WHOSE, HOW_MUCH), aliases=("set gold", "money", "treasury"))
    account = "money"


class SetManpower(SetSavings):
    syntax = Syntax[View]("manpower", "Set the manpower in hand", RULE, (WHOSE, HOW_MUCH), aliases=("set manpower",))
    account = "manpower"


def _items(view: View, nation: Nation) -> dict[str, str]:
    """By kind."""
    return {prices.kind_of(view.board, item): item for item in prices.items_of(view.board, nation)}


def _offer_kinds(desk: Desk[View], values: Values) -> Offer:
    items = _items(desk.view, Nation(values["nation"][0]))
    return Offer([kind for kind in KINDS if kind.id in items])


def _offer_due(desk: Desk[View], _: Values) -> Offer:
    coming = months(desk)[desk.view.turn :]
    return Offer(coming[:MONTHS_OFFERED] or months(desk)[-1:])


class SetQueue(Edit[View]):
    syntax = Syntax[View](
        "queue",
        "Set what is being built",
        RULE,
        (
            WHOSE,
            Field("kind", "Of which kind?", lambda _: KINDS, _offer_kinds),
            Field("month", "Due when?", months, _offer_due, "due", ("in",)),
            Field("count", "How many?", None, lambda _desk, _values: numbers((1, 2, 3, 0))),
        ),
        written=("count", "kind", "nation", "month"),
        aliases=("set queue",),
    )

    nation: Nation
    kind: str
    month: str
    count: Annotated[int, pydantic.Field(ge=0, le=MOST_QUEUED)]

    def check(self, desk: Desk[View]) -> None:
        items = _items(desk.view, self.nation)
        if self.kind not in items:
            kinds = listed(kind.label for kind in KINDS if kind.id in items)
            raise refusal(f"{self.nation.label} has counters only for {kinds}.")

    def read_back(self, desk: Desk[View]) -> ReadBack:
        board, purchase = desk.view.board, self._purchase(desk.view)
        due = f"{prices.quantity(board, purchase.item, self.count)} due in {board.calendar.date(purchase.due)}"
        return ReadBack(f"{self.nation.label} has {due}, in place of any that were due then. Nothing is paid.")

    def apply(self, position: Position[State, View]) -> None:
        view = position.view(UMPIRE)
        new = self._purchase(view)
        others = [old for old in view.accounts[self.nation].queue if (old.item, old.due) != (new.item, new.due)]
        position.state.update_accounts(self.nation, queue=(*others, new) if self.count else tuple(others))

    def _purchase(self, view: View) -> Purchase:
        return Purchase(item=_items(view, self.nation)[self.kind], count=self.count, due=turn_of(view, self.month))
