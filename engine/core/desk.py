"""A seat's desk: its view, the decision before it, and its draft. Nothing here can reach a secret of another seat."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import takewhile
from operator import is_
from typing import Any, Generic, TypeVar

from engine.core.orders import Order, RefusalError, View, write
from engine.core.standing import Standing
from engine.core.steps import Decision

Kind = TypeVar("Kind")


@dataclass(frozen=True)
class Desk(Generic[View]):
    seat: str
    view: View
    decision: Decision[Any, View]
    standing: Standing
    draft: tuple[Order[View], ...] = ()

    def holding(self, orders: Iterable[Order[View]]) -> Desk[View]:
        return self._with(tuple(sorted(orders, key=lambda order: order.syntax.rank)))

    def before(self, order: Order[View]) -> Desk[View]:
        """The desk with only the lines above one of its draft's own."""
        return self._with(tuple(takewhile(lambda line: line is not order, self.draft)))

    def drafted(self, kind: type[Kind]) -> list[Kind]:
        return [order for order in self.draft if isinstance(order, kind)]

    def write(self, order: Order[View]) -> str:
        return write(self, order.syntax, order.values)

    def verdicts(self) -> list[RefusalError | None]:
        """Why each line of the draft is illegal, or None. An illegal line does not count against later ones."""
        return list(self._verdicts)

    def legal_part(self) -> Desk[View]:
        return self.holding(order for order, verdict in zip(self.draft, self._verdicts, strict=True) if not verdict)

    def add(self, order: Order[View]) -> Desk[View]:
        """The desk with one more order, which may amend earlier ones. Raises `RefusalError` if it is illegal."""
        amended = () if self.decision.one_order else (order.amend(earlier) for earlier in self.draft)
        kept = [earlier for earlier in amended if earlier is not None]
        above = self.holding(earlier for earlier in kept if earlier.syntax.rank <= order.syntax.rank)
        above.legal_part()._check(order)
        return self.holding([*kept, order])

    def accepts(self, order: Order[View]) -> bool:
        try:
            self.add(order)
        except RefusalError:
            return False
        return True

    def obstacle(self) -> RefusalError | None:
        """What keeps the draft from being sent, if anything does."""
        if not self.draft:
            return RefusalError(self.decision.rule, "The draft is empty. Give an order first.")
        if self.decision.one_order and len(self.draft) > 1:
            return RefusalError(self.decision.rule, "Give one order only.")
        if refusal := next(filter(None, self._verdicts), None):
            return refusal
        try:
            self.decision.check_whole(self)
        except RefusalError as incomplete:
            return incomplete
        return None

    @cached_property
    def _verdicts(self) -> tuple[RefusalError | None, ...]:
        """Worked out once, since a menu tries each of its choices against the same draft."""
        legal: list[Order[View]] = []
        verdicts: list[RefusalError | None] = []
        for order in self.draft:
            try:
                self._with(tuple(legal))._check(order)
            except RefusalError as refusal:
                verdicts.append(refusal)
            else:
                verdicts.append(None)
                legal.append(order)
        return tuple(verdicts)

    def _with(self, draft: tuple[Order[View], ...]) -> Desk[View]:
        """The very same lines give this very desk, which keeps its verdicts."""
        is_same = len(draft) == len(self.draft) and all(map(is_, draft, self.draft))
        return self if is_same else replace(self, draft=draft)

    def _check(self, order: Order[View]) -> None:
        """A draft can outlive the decision that it was written for, and an order's own check may count on that one."""
        if not isinstance(order, self.decision.orders):
            raise RefusalError(self.decision.rule, "That order does not answer what is being asked.")
        order.check(self)
