"""One declaration an order. Parsing, autocomplete, menus, help and the random player all follow from it."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, ClassVar, Generic, TypeVar

from pydantic import JsonValue

from engine.core.model import Frozen
from engine.core.names import Choice

if TYPE_CHECKING:
    from engine.core.desk import Desk

View = TypeVar("View")

Values = Mapping[str, tuple[str, ...]]
"""An order under construction: the ids chosen so far for each field. An empty tuple is a field left out."""

SavedOrder = dict[str, JsonValue]


class RefusalError(Exception):
    """An order breaks a rule. The text says what would be legal, and depends on the asker's view alone."""

    def __init__(self, rule: str, text: str) -> None:
        super().__init__(text)
        self.rule = rule
        self.text = text


@dataclass(frozen=True)
class Offer:
    """The legal values for one field, and how many of them to pick."""

    choices: Sequence[Choice]
    least: int = 1
    most: int = 1


@dataclass(frozen=True)
class Field(Generic[View]):
    name: str
    question: str
    terms: Callable[[Desk[View]], Sequence[Choice]] | None
    """All that the field can name, legal or not, so that a refusal can give the rule. None for a number."""
    offer: Callable[[Desk[View], Values], Offer] | None = None
    """What to offer, given the fields before it. A last field may leave this out: its terms are then tried."""
    lead: str = ""
    """The word that introduces the field. With it, or if it has none, the field may stand anywhere in a line."""
    other_leads: tuple[str, ...] = ()
    needs_lead: bool = False
    many: bool = False
    optional: bool = False
    decimal: bool = False
    """The number need not be whole."""
    measures: tuple[str, ...] = ()
    """Words that may follow the number, as in `6 inches`."""


@dataclass(frozen=True)
class Syntax(Generic[View]):
    verb: str
    title: str
    rule: str
    fields: tuple[Field[View], ...] = ()
    """In the order in which a menu asks for them."""
    written: tuple[str, ...] = ()
    """The order in which a line gives them, if that differs."""
    aliases: tuple[str, ...] = ()
    implied: bool = False
    """The verb may be left out, as in `Detroit -> Amherstburg`."""
    addressed: bool = False
    """The first written field says who is ordered, and is written before the verb, as in `9th advance 6`."""
    rank: int = 0
    """Drafts are kept, checked and carried out in this order."""

    @property
    def written_fields(self) -> tuple[Field[View], ...]:
        by_name = {field.name: field for field in self.fields}
        return tuple(by_name[name] for name in self.written) or self.fields


@dataclass(frozen=True)
class Shortcut:
    """A half-made order that a read-back offers as a button."""

    label: str
    verb: str
    values: Values = field(default_factory=dict)


@dataclass(frozen=True)
class ReadBack:
    text: str
    shortcut: Shortcut | None = None


class Order(Frozen, Generic[View]):
    """A typed order. Its verb and its field names are file format."""

    syntax: ClassVar[Syntax[Any]]

    def check(self, desk: Desk[View]) -> None:
        """Raise `RefusalError` unless this is legal after the orders already in `desk.draft`."""

    def read_back(self, desk: Desk[View]) -> ReadBack:
        """This order in plain words. `desk.draft` holds every legal order of the draft, this one too."""
        raise NotImplementedError

    def amend(self, earlier: Order[View]) -> Order[View] | None:
        """What is left of an earlier line once this one is added."""
        return None if earlier == self else earlier

    @classmethod
    def is_offered(cls, desk: Desk[View]) -> bool:
        """False keeps a legal but pointless order out of the menus."""
        return True

    @classmethod
    def from_values(cls, values: Values) -> Order[View]:
        given = (field for field in cls.syntax.fields if values.get(field.name))
        return cls.model_validate(
            {field.name: values[field.name] if field.many else values[field.name][0] for field in given}
        )

    @property
    def values(self) -> Values:
        held = {field.name: getattr(self, field.name) for field in self.syntax.fields}
        return {name: _as_ids(value) for name, value in held.items()}

    def saved(self) -> SavedOrder:
        return {"verb": self.syntax.verb, **self.model_dump(mode="json")}


def _as_ids(value: object) -> tuple[str, ...]:
    if isinstance(value, tuple):
        return tuple(map(str, value))
    return () if value is None else (str(value),)


def write(desk: Desk[View], syntax: Syntax[View], values: Values) -> str:
    """An order, whole or in part, as a line that parses back to it."""
    parts = [syntax.verb]
    for written in syntax.written_fields:
        if ids := values.get(written.name):
            is_one = parts[-1] == "1"
            terms = written.terms(desk) if written.terms else ()
            labels = {term.id: (is_one and term.singular) or term.label for term in terms}
            names = ", ".join(labels.get(each, each) for each in ids)
            is_addressee = syntax.addressed and written is syntax.written_fields[0]
            parts = [names, *parts] if is_addressee else [*parts, written.lead, names]
    return " ".join(filter(None, parts))
