"""From a typed line to an order. Every way of reading the line is tried, so that none is picked by a guess."""

import re
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress

from pydantic import ValidationError

from engine.core import unclear
from engine.core.desk import Desk
from engine.core.names import NEVER_A_NAME, Fit, Words, words
from engine.core.orders import Order, View, write
from engine.core.reader import MOST_ATTEMPTS, Reading, attempts, introduces
from engine.core.unclear import UnclearError

__all__ = ["Reading", "UnclearError", "parse", "readings"]

MOST_WORDS = 80
MOST_CHARACTERS = 500
SHORTEST_HINT = 4
"""A lone word with fewer letters than this, such as `so` or `ha`, is not worth a suggestion."""
MOST_JOINS = 12

_JOINS = re.compile(r",? (?:and then|and|then) |,", re.IGNORECASE)


def parse(desk: Desk[View], line: str) -> Order[View]:
    """The one order that a line means, legal or not. Raises `UnclearError` otherwise."""
    if _is_too_long(line):
        raise UnclearError("That line is too long for one order. Put each order on a line of its own.")
    typed = words(line)
    tried = attempts(desk, typed, Fit.PREFIX)
    if len(tried) == MOST_ATTEMPTS:
        raise UnclearError("That line can be read in too many ways. Write the names out in full.")
    closest = _closest_whole(tried, typed)
    orders = _meanings(desk, closest)
    if len(orders) == 1 and any(map(_is_deliberate, closest)) and "?" not in line:
        return orders[0]
    if orders:
        raise unclear.did_you_mean(desk, orders)
    raise (
        unclear.several(desk, parts) if len(parts := _run_together(desk, line)) > 1 else _diagnosis(desk, typed, tried)
    )


def readings(desk: Desk[View], line: str, tolerance: Fit) -> list[Reading[View]]:
    """Every reading that accounts for all the words, though it may leave a field empty."""
    typed = () if _is_too_long(line) else words(line)
    return [reading for reading in attempts(desk, typed, tolerance) if reading.position == len(typed)]


def _is_too_long(line: str) -> bool:
    return len(line) > MOST_CHARACTERS or len(words(line)) > MOST_WORDS


def _is_deliberate(reading: Reading[View]) -> bool:
    """Chat often has one word that begins a verb or a name. Alone, it must be spelt out and be the whole order."""
    if len(reading.slips) > 1:
        return True
    return reading.slips == (Fit.EXACT,) and (reading.has_verb or len(reading.kind.syntax.fields) == 1)


def _closest_whole(tried: Sequence[Reading[View]], typed: Words) -> list[Reading[View]]:
    """Of the readings that use every word and make a whole order, those that forgive the least."""
    worth_a_hint = sum(len(word) for word in typed if word not in NEVER_A_NAME) >= SHORTEST_HINT
    finished = (reading for reading in tried if reading.position == len(typed) and reading.is_whole)
    whole = [reading for reading in finished if worth_a_hint or _is_deliberate(reading)]
    least = min((reading.looseness for reading in whole), default=None)
    return [reading for reading in whole if reading.looseness == least]


def _meanings(desk: Desk[View], found: Sequence[Reading[View]]) -> list[Order[View]]:
    """Different names are different meanings, legal or not."""
    by_names: defaultdict[tuple[str, ...], list[Reading[View]]] = defaultdict(list)
    for reading in sorted(found, key=lambda reading: reading.disorder):
        by_names[reading.kind.syntax.verb, *(name for _, name in reading.filled)].append(reading)
    return list(dict.fromkeys(order for alike in by_names.values() for order in _arrangements(desk, alike)))


def _arrangements(desk: Desk[View], alike: Sequence[Reading[View]]) -> list[Order[View]]:
    """The same names may fit different fields, as in `sail Erie`. The written order decides, and then the rules."""
    in_order = [reading for reading in alike if not reading.is_out_of_order] or alike
    orders = []
    for reading in in_order:
        with suppress(ValidationError):  # a number that its field cannot hold
            orders.append(reading.kind.from_values(reading.values))
    if len(orders) <= 1:
        return orders
    return list(filter(desk.accepts, orders)) or orders[:1]


def _run_together(desk: Desk[View], line: str) -> list[Order[View]]:
    """The orders of a line such as `build 2 infantry and 4 militia`, in which a verb may serve for several.

    So may an addressee.
    """
    orders: list[Order[View]] = []
    pending: list[str] = []
    for piece in _JOINS.split(line, maxsplit=MOST_JOINS):
        pending.append(piece)
        if order := _following(desk, orders[-1] if orders else None, ", ".join(pending)):
            orders, pending = [*orders, order], []
    return [] if pending else orders


def _following(desk: Desk[View], earlier: Order[View] | None, piece: str) -> Order[View] | None:
    """What a piece of a line means, if it may borrow the addressee or else the verb of the order before it."""
    alone = _sole_meaning(desk, piece)
    if earlier is None or (alone and (_addressee(desk, alone) or not alone.syntax.addressed)):
        return alone
    if addressee := _addressee(desk, earlier):
        return _sole_meaning(desk, f"{addressee} {piece}")
    return alone or _sole_meaning(desk, f"{earlier.syntax.verb} {piece}")


def _addressee(desk: Desk[View], order: Order[View]) -> str:
    if not order.syntax.addressed:
        return ""
    name = order.syntax.written_fields[0].name
    return write(desk, order.syntax, {name: order.values[name]}).removesuffix(order.syntax.verb)


def _sole_meaning(desk: Desk[View], line: str) -> Order[View] | None:
    typed = words(line)
    closest = _closest_whole(attempts(desk, typed, Fit.PREFIX), typed)
    orders = _meanings(desk, closest)
    return orders[0] if len(orders) == 1 and any(map(_is_deliberate, closest)) else None


def _diagnosis(desk: Desk[View], typed: Words, tried: Sequence[Reading[View]]) -> UnclearError:
    """Why no reading makes an order, and what to type instead."""
    begun = [reading for reading in tried if _is_deliberate(reading) or _lead_follows(reading, typed)]
    furthest = min(begun, key=_most_promising_first, default=None)
    if furthest and furthest.position == len(typed) and not furthest.lacks_verb:
        return unclear.out_of_range(desk, furthest) if furthest.is_whole else unclear.unfinished(desk, furthest)
    if mistyped := _meanings(desk, _closest_whole(attempts(desk, typed, Fit.TYPO), typed)):
        return unclear.did_you_mean(desk, mistyped)
    if furthest is None:
        return unclear.not_an_order(desk)
    if furthest.lacks_verb:
        return unclear.no_verb(desk)
    if furthest.is_whole and _is_an_order(desk, typed[furthest.position :]):
        return UnclearError("That looks like two orders. Put each on a line of its own.")
    rest = typed[furthest.position + _lead_follows(furthest, typed) :]
    return unclear.unknown_words(desk, furthest, rest) if rest else unclear.unfinished(desk, furthest)


def _most_promising_first(reading: Reading[View]) -> tuple[object, ...]:
    return -reading.position, reading.looseness, reading.lacks_verb, not reading.is_whole, reading.disorder


def _lead_follows(reading: Reading[View], typed: Words) -> bool:
    """Whether the next word introduces a field that is still empty."""
    empty = (field for field in reading.kind.syntax.fields if field.name not in reading.values)
    return reading.position < len(typed) and any(introduces(typed[reading.position], field) for field in empty)


def _is_an_order(desk: Desk[View], typed: Words) -> bool:
    return any(map(_is_deliberate, _closest_whole(attempts(desk, typed, Fit.PREFIX), typed)))
