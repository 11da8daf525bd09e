"""From a typed line to an order. Every way of reading the line is tried, so that none is picked by a guess."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from typing import Generic

from engine.core.desk import Desk
from engine.core.menus import Question, available, example, next_step
from engine.core.names import COMMA, DASH, Choice, Fit, matches, words
from engine.core.orders import Field, Order, Values, View
from engine.core.prose import listed

LONGEST_LINE = 80
LONGEST_NAME = 5
MOST_STEPS = 5_000
MOST_ANSWERS = 5
JOINERS = (COMMA, "and")


class UnclearError(Exception):
    """A line was not understood. `answers` are whole lines that it may have meant."""

    def __init__(self, text: str, answers: Sequence[str] = ()) -> None:
        super().__init__(text)
        self.text = text
        self.answers = tuple(answers)


@dataclass(frozen=True)
class Reading(Generic[View]):
    """One way to read a line, as far as the word at `position`."""

    kind: type[Order[View]]
    position: int
    slips: tuple[Fit, ...]
    filled: tuple[tuple[int, str], ...] = ()
    """The index of a written field and an id, for each name read."""

    @property
    def values(self) -> Values:
        return {
            field.name: tuple(dict.fromkeys(value for at, value in self.filled if at == index))
            for index, field in enumerate(self.kind.syntax.written_fields)
            if any(at == index for at, _ in self.filled)
        }

    @property
    def is_whole(self) -> bool:
        return all(field.optional or field.name in self.values for field in self.kind.syntax.fields)

    @property
    def looseness(self) -> tuple[int, int]:
        return self.slips.count(Fit.TYPO), self.slips.count(Fit.PREFIX)

    @property
    def disorder(self) -> tuple[bool, list[int]]:
        """Among readings of the same names, fields in their written order win, and then the earliest fields."""
        indexes = [index for index, _ in self.filled]
        return indexes != sorted(indexes), indexes


def parse(desk: Desk[View], line: str) -> Order[View]:
    """The one order that a line means, legal or not. Raises `UnclearError` otherwise."""
    if len(words(line)) > LONGEST_LINE:
        raise UnclearError("That line is too long for one order. Put each order on a line of its own.")
    for tolerance in (Fit.PREFIX, Fit.TYPO):
        orders = _best_orders([reading for reading in readings(desk, line, tolerance) if reading.is_whole])
        if len(orders) == 1 and tolerance is Fit.PREFIX:
            return orders[0]
        if orders:
            answers = [desk.write(order) for order in sorted(orders, key=desk.accepts, reverse=True)][:MOST_ANSWERS]
            raise UnclearError(f"Did you mean {listed((f'`{answer}`' for answer in answers), 'or')}?", answers)
        if tolerance is Fit.PREFIX and (unfinished := readings(desk, line, tolerance)):
            raise _unfinished(desk, min(unfinished, key=lambda reading: (reading.looseness, reading.disorder)))
    raise _not_understood(desk, line)


def readings(desk: Desk[View], line: str, tolerance: Fit) -> list[Reading[View]]:
    """Every reading that accounts for all the words, though it may leave a field empty."""
    typed = words(line)
    return [reading for reading in _Reader(desk, typed, tolerance).attempts() if reading.position == len(typed)]


class _Reader(Generic[View]):
    def __init__(self, desk: Desk[View], typed: tuple[str, ...], tolerance: Fit) -> None:
        self._desk = desk
        self._typed = typed
        self._tolerance = tolerance
        self._named: dict[tuple[int, int], list[tuple[int, Fit, str]]] = {}

    def attempts(self) -> Iterator[Reading[View]]:
        """Every reading of every beginning of the line."""
        return islice((reading for start in self._verbs() for reading in self._extend(start)), MOST_STEPS)

    def _verbs(self) -> Iterator[Reading[View]]:
        kinds = {kind.syntax.verb: kind for kind in self._desk.decision.orders}
        verbs = [Choice(verb, verb, kind.syntax.aliases) for verb, kind in kinds.items()]
        for end, fit, verb in self._names(0, verbs):
            yield Reading(kinds[verb], end, (fit,))
        yield from (Reading(kind, 0, ()) for kind in kinds.values() if kind.syntax.implied)

    def _extend(self, reading: Reading[View]) -> Iterator[Reading[View]]:
        if reading.position:
            yield reading
        if reading.position == len(self._typed):
            return
        if self._typed[reading.position] in JOINERS:
            yield from self._extend(replace(reading, position=reading.position + 1))
            return
        for index, field in enumerate(reading.kind.syntax.written_fields):
            for start in self._starts(reading, index, field):
                for end, fit, value in self._values(start, field):
                    filled = (*reading.filled, (index, value))
                    yield from self._extend(Reading(reading.kind, end, (*reading.slips, fit), filled))

    def _starts(self, reading: Reading[View], index: int, field: Field[View]) -> Iterator[int]:
        """Where the field's value could begin: after one of its leads, or at once if its turn has come."""
        used = [at for at, _ in reading.filled]
        continues = field.many and used[-1:] == [index]
        if index in used and not continues:
            return
        word = self._typed[reading.position]
        leads = (field.lead, *field.other_leads)
        if word in leads or (word == DASH and ("to" in leads or not field.lead)):
            yield reading.position + 1
        if continues or (not field.needs_lead and (not field.lead or index > max(used, default=-1))):
            yield reading.position

    def _values(self, start: int, field: Field[View]) -> list[tuple[int, Fit, str]]:
        if field.terms is None:
            number = "".join(self._typed[start : start + 1])
            return [(start + 1, Fit.EXACT, number)] if number.isascii() and number.isdigit() and len(number) < 7 else []
        if (start, id(field)) not in self._named:
            self._named[start, id(field)] = list(self._names(start, field.terms(self._desk)))
        return self._named[start, id(field)]

    def _names(self, start: int, terms: Sequence[Choice]) -> Iterator[tuple[int, Fit, str]]:
        for end in range(start + 1, min(start + LONGEST_NAME, len(self._typed)) + 1):
            phrase = self._typed[start:end]
            if COMMA in phrase or phrase[0] == DASH:
                return
            if phrase[-1] != DASH and (len(phrase) == 1 or any(len(word) > 1 for word in phrase)):
                fit, found = matches(phrase, terms, self._tolerance)
                yield from ((end, fit, term.id) for term in found)


def _best_orders(found: list[Reading[View]]) -> list[Order[View]]:
    """One order for each different set of names among the closest readings."""
    closest = min((reading.looseness for reading in found), default=None)
    meanings: dict[tuple[str, ...], Order[View]] = {}
    for reading in sorted(found, key=lambda reading: reading.disorder):
        if reading.looseness == closest:
            names = (reading.kind.syntax.verb, *(value for _, value in reading.filled))
            meanings.setdefault(names, reading.kind.from_values(reading.values))
    return list(meanings.values())


def _unfinished(desk: Desk[View], reading: Reading[View]) -> UnclearError:
    step = next_step(desk, reading.kind, reading.values)
    if isinstance(step, Question):
        options = listed((choice.label for choice in step.offer.choices), "or")
        return UnclearError(f"That order is not complete. {step.field.question} {options}.{_like(desk, reading)}")
    if step is not None:
        return UnclearError(f"That order is not complete. Did you mean `{desk.write(step)}`?", [desk.write(step)])
    missing = next(
        field for field in reading.kind.syntax.fields if not field.optional and field.name not in reading.values
    )
    return UnclearError(f"That order is not complete. {missing.question}{_like(desk, reading)}")


def _not_understood(desk: Desk[View], line: str) -> UnclearError:
    typed = words(line)
    furthest = max(_Reader(desk, typed, Fit.PREFIX).attempts(), key=lambda reading: reading.position, default=None)
    if furthest is not None:
        rest = " ".join(typed[furthest.position :])[:60]
        return UnclearError(f"I could not make out `{rest}`.{_like(desk, furthest)}")
    verbs = listed((f"`{kind.syntax.verb}`" for kind in available(desk) or desk.decision.orders), "or")
    return UnclearError(f"That is not an order that you can give now. Begin with {verbs}, or type `help`.")


def _like(desk: Desk[View], reading: Reading[View]) -> str:
    fresh = desk.holding(())
    order = example(desk, reading.kind) or example(fresh, reading.kind)
    return f" Write it like `{desk.write(order)}`." if order else f" See the rule `{reading.kind.syntax.rule}`."
