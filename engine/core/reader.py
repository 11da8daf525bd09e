"""Finds every way of reading a line as one of a desk's orders. Choosing among them is left to `parsing`."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice
from typing import Generic, NamedTuple

from engine.core.cells import MOST_WORDS
from engine.core.desk import Desk
from engine.core.names import COMMA, DASH, Choice, Fit, Index, Words, index_of
from engine.core.orders import Field, Order, Values, View

LONGEST_NAME = MOST_WORDS
"""In words, dashes included."""
LONGEST_NUMBER = 6
MOST_ATTEMPTS = 3_000
JOINERS = (COMMA, "and")

_WHOLE_NUMBER = re.compile(r"[0-9]+")
_DECIMAL_NUMBER = re.compile(r"[0-9]*\.?[0-9]+")


@dataclass(frozen=True)
class Reading(Generic[View]):
    """One way to read a line, as far as the word at `position`."""

    kind: type[Order[View]]
    position: int
    slips: tuple[Fit, ...]
    """How well each name fitted, and the verb if there is one."""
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
        return not self.missing and not self.lacks_verb

    @property
    def has_verb(self) -> bool:
        return len(self.slips) > len(self.filled)

    @property
    def lacks_verb(self) -> bool:
        """Somebody has been addressed, and not yet told what to do."""
        return not self.has_verb and not self.kind.syntax.implied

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
        self._verbs_found: dict[int, list[_Match]] = {}
        self._indexes: dict[object, Index] = {}

    def __iter__(self) -> Iterator[Reading[View]]:
        kinds = {kind.syntax.verb: kind for kind in self._desk.decision.orders}
        for verb in self._verbs(0):
            yield from self._extend(Reading(kinds[verb.id], verb.end, (verb.fit,)))
        for kind in kinds.values():
            if kind.syntax.implied:
                yield from self._extend(Reading(kind, 0, ()))
            elif kind.syntax.addressed:
                yield from self._address(Reading(kind, 0, ()))

    def _address(self, reading: Reading[View]) -> Iterator[Reading[View]]:
        """The readings that name one more addressee here, and go on to the verb."""
        syntax = reading.kind.syntax
        field = syntax.written_fields[0]
        for name in self._values(reading.position, field):
            named = Reading(reading.kind, name.end, (*reading.slips, name.fit), (*reading.filled, (0, name.id)))
            yield named
            after = name.end
            while self._typed[after:] and self._typed[after] in JOINERS:
                after += 1
            for verb in self._verbs(after):
                if verb.id == syntax.verb:
                    yield from self._extend(replace(named, position=verb.end, slips=(*named.slips, verb.fit)), closed=0)
            if field.many:
                yield from self._address(replace(named, position=after))

    def _extend(self, reading: Reading[View], closed: int | None = None) -> Iterator[Reading[View]]:
        """This reading, and all the longer ones that begin with it. The field at `closed` takes no more names."""
        if reading.slips:
            yield reading
        if reading.position == len(self._typed):
            return
        if self._typed[reading.position] in JOINERS:
            yield from self._extend(replace(reading, position=reading.position + 1), closed)
            return
        for index, field in enumerate(reading.kind.syntax.written_fields):
            for start in () if index == closed else self._starts(reading, index, field):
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
            return self._number(start, field)
        key = start, field.terms
        if key not in self._names_found:
            if field.terms not in self._indexes:
                self._indexes[field.terms] = index_of(tuple(field.terms(self._desk)))
            self._names_found[key] = self._names(start, self._indexes[field.terms])
        return self._names_found[key]

    def _verbs(self, start: int) -> list[_Match]:
        if start not in self._verbs_found:
            syntaxes = (kind.syntax for kind in self._desk.decision.orders)
            verbs = tuple(Choice(syntax.verb, syntax.verb, syntax.aliases) for syntax in syntaxes)
            self._verbs_found[start] = self._names(start, index_of(verbs))
        return self._verbs_found[start]

    def _number(self, start: int, field: Field[View]) -> list[_Match]:
        word, after, *_ = (*self._typed[start : start + 2], "", "")
        if len(word) > LONGEST_NUMBER or not (_DECIMAL_NUMBER if field.decimal else _WHOLE_NUMBER).fullmatch(word):
            return []
        return [_Match(start + 1 + (after in field.measures), Fit.EXACT, word)]

    def _names(self, start: int, terms: Index) -> list[_Match]:
        """The terms named from `start` on. Part of an exact name is no prefix of another: `Fort` in `Fort George`."""
        found: list[_Match] = []
        for phrase in self._phrases(start):
            fit, choices = terms.matches(phrase, self._tolerance)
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
