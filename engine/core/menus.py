"""Building an order one field at a time, from legal choices alone."""

from dataclasses import dataclass
from typing import Generic

from pydantic import ValidationError

from engine.core.desk import Desk
from engine.core.orders import Field, Offer, Order, RefusalError, Values, View


@dataclass(frozen=True)
class Question(Generic[View]):
    """The next field to fill, after the values so far."""

    values: Values
    field: Field[View]
    offer: Offer

    def answered(self, *ids: str) -> Values:
        return {**self.values, self.field.name: ids}


def available(desk: Desk[View]) -> list[type[Order[View]]]:
    """The kinds of order that can be added to the draft now."""
    return [kind for kind in desk.decision.orders if kind.is_offered(desk) and next_step(desk, kind, {}) is not None]


def next_step(desk: Desk[View], kind: type[Order[View]], values: Values) -> Question[View] | Order[View] | None:
    """The next question, or the finished order, or None if nothing legal begins this way.

    A field with only one possible answer is filled without asking. The values may be typed ones, which no menu offered.
    """
    try:
        return _next_step(desk, kind, values)
    except (RefusalError, ValidationError):
        return None


def _next_step(desk: Desk[View], kind: type[Order[View]], values: Values) -> Question[View] | Order[View] | None:
    for field in kind.syntax.fields:
        if field.name in values:
            continue
        offer = field.offer(desk, values) if field.offer else _accepted_terms(desk, kind, field, values)
        if not offer.choices and offer.least:
            return None
        if len(offer.choices) > offer.least:
            return Question(values, field, offer)
        values = {**values, field.name: tuple(choice.id for choice in offer.choices)}
    order = kind.from_values(values)
    return order if desk.accepts(order) else None


def _accepted_terms(desk: Desk[View], kind: type[Order[View]], field: Field[View], values: Values) -> Offer:
    terms = field.terms(desk) if field.terms else ()
    return Offer([term for term in terms if desk.accepts(kind.from_values({**values, field.name: (term.id,)}))])


def example(desk: Desk[View], kind: type[Order[View]], values: Values | None = None) -> Order[View] | None:
    """A legal order of this kind, made of first choices."""
    step = next_step(desk, kind, values or {})
    while isinstance(step, Question):
        step = next_step(desk, kind, step.answered(*(choice.id for choice in step.offer.choices[: step.offer.least])))
    return step
