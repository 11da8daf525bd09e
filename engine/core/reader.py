"""Finds every way of reading a line as one of a desk's orders. Choosing among them is left to `parsing`."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from typing import Generic, NamedTuple

from engine.core.desk import Desk
from engine.core.names import COMMA, DASH, Choice, Fit, Words, matches
from engine.core.orders import Field, Order, Values, View

LONGEST_NAME = 5
"""In words, dashes included."""
LONGEST_NUMBER = 6
MOST_ATTEMPTS = 3_000
JOINERS = (COMMA, "and")


@dataclass(frozen=True)
class Reading(Generic[View]):
    """One way to read a line, as far as the word at `position`."""

    kind: type[Order[View]]
    position: int
    slips: tuple[Fit, ...]
    """How well the verb, if there is one, and then each name fitted."""
    filled: tuple[tuple[int, str], ...] = ()
    """The index of a written field and an id, for each name read."""

    @property
    def values(self) -> Values:
        """A name given twice counts once. A number given twice is two numbers."""
        values = {}
        for index, field in enumerate(self.kind.syntax.written_fields):
            if ids := [value for at, value in self.filled if at == index]:
                values[field.name] = tuple(dict.fromkeys(ids) if field.terms else ids)
        return values

    @property
    def missing(self) -> list[Field[View]]:
        """The fields that the order cannot do without, and that have not been read."""
        given = self.values
        return [field for field in self.kind.syntax.fields if not field.optional and field.name not in given]

    @property
    def is_whole(self) -> bool:
        return not self.missing

    @property
    def has_verb(self) -> bool:
        return len(self.slips) > len(self.filled)

    @property
    def looseness(self) -> tuple[int, int]:
        return self.slips.count(Fit.TYPO), self.slips.count(Fit.PREFIX)

    @property
    def is_out_of_order(self) -> bool:
        """Whether the line gives its fields in another order than the written one."""
        indexes = [index for index, _ in self.filled]
        return indexes != sorted(indexes)

    @property
    def disorder(self) -> tuple[bool, list[int]]:
        """Sorts readings with fields in their written order first, and then those that fill the earliest fields."""
        return self.is_out_of_order, [index for index, _ in self.filled]


class _Match(NamedTuple):
    """A verb, name or number that ends just before the word at `end`."""

    end: int
    fit: Fit
    id: str


def attempts(desk: Desk[View], typed: Words, tolerance: Fit) -> list[Reading[View]]:
    """Every reading of every beginning of a line. The search gives up at `MOST_ATTEMPTS`."""
    return list(islice(_Reader(desk, typed, tolerance), MOST_ATTEMPTS))


def introduces(word: str, field: Field[View]) -> bool:
    """A dash stands for `to`, or parts two names. It never introduces a number, where it would be a minus."""
    leads = (field.lead, *field.other_leads)
    if word == DASH:
        return field.terms is not None and ("to" in leads or not field.lead)
    return word in leads


class _Reader(Generic[View]):
    def __init__(self, desk: Desk[View], typed: Words, tolerance: Fit) -> None:
        self._desk = desk
        self._typed = typed
        self._tolerance = tolerance
        self._names_found: dict[tuple[int, object], list[_Match]] = {}

    def __iter__(self) -> Iterator[Reading[View]]:
        kinds = {kind.syntax.verb: kind for kind in self._desk.decision.orders}
        verbs = [Choice(verb, verb, kind.syntax.aliases) for verb, kind in kinds.items()]
        for verb in self._names(0, verbs):
            yield from self._extend(Reading(kinds[verb.id], verb.end, (verb.fit,)))
        for kind in kinds.values():
            if kind.syntax.implied:
                yield from self._extend(Reading(kind, 0, ()))

    def _extend(self, reading: Reading[View]) -> Iterator[Reading[View]]:
        """This reading, and all the longer ones that begin with it."""
        if reading.slips:
            yield reading
        if reading.position == len(self._typed):
            return
        if self._typed[reading.position] in JOINERS:
            yield from self._extend(replace(reading, position=reading.position + 1))
            return
        for index, field in enumerate(reading.kind.syntax.written_fields):
            for start in self._starts(reading, index, field):
                for match in self._values(start, field):
                    slips, filled = (*reading.slips, match.fit), (*reading.filled, (index, match.id))
                    yield from self._extend(Reading(reading.kind, match.end, slips, filled))

    def _starts(self, reading: Reading[View], index: int, field: Field[View]) -> Iterator[int]:
        """Where the field's value could begin: after one of its leads, or at once if its turn has come."""
        used = [at for at, _ in reading.filled]
        continues = field.many and used[-1:] == [index]
        if index in used and not continues:
            return
        if introduces(self._typed[reading.position], field):
            yield reading.position + 1
        its_turn = not field.lead or index > max(used, default=-1)
        if continues or (its_turn and not field.needs_lead):
            yield reading.position

    def _values(self, start: int, field: Field[View]) -> list[_Match]:
        if field.terms is None:
            return self._number(start)
        key = start, field.terms
        if key not in self._names_found:
            self._names_found[key] = self._names(start, field.terms(self._desk))
        return self._names_found[key]

    def _number(self, start: int) -> list[_Match]:
        word = self._typed[start] if start < len(self._typed) else ""
        is_number = word.isascii() and word.isdigit() and len(word) <= LONGEST_NUMBER
        return [_Match(start + 1, Fit.EXACT, word)] if is_number else []

    def _names(self, start: int, terms: Sequence[Choice]) -> list[_Match]:
        """The terms named from `start` on. Part of an exact name is no prefix of another: `Fort` in `Fort George`."""
        found: list[_Match] = []
        for phrase in self._phrases(start):
            fit, choices = matches(phrase, terms, self._tolerance)
            found += (_Match(start + len(phrase), fit, choice.id) for choice in choices)
        exact_until = max((match.end for match in found if match.fit is Fit.EXACT), default=start)
        return [match for match in found if match.fit is Fit.EXACT or match.end > exact_until]

    def _phrases(self, start: int) -> Iterator[Words]:
        """The runs of words that could be one name: with no comma, and with dashes only inside."""
        for end in range(start + 1, min(start + LONGEST_NAME, len(self._typed)) + 1):
            phrase = self._typed[start:end]
            if COMMA in phrase or phrase[0] == DASH:
                return
            if phrase[-1] != DASH:
                yield phrase
