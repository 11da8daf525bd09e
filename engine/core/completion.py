"""Whole, legal orders that a half-typed line could become."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import TypeVar

from engine.core.desk import Desk
from engine.core.menus import Question, available, next_step
from engine.core.names import Fit, Words, words
from engine.core.orders import Order, RefusalError, Values, View
from engine.core.parsing import readings

Item = TypeVar("Item")

MOST_WORDS_DROPPED = 2
MOST_READINGS = 12


def complete(desk: Desk[View], typed: str, limit: int) -> list[str]:
    """Closest first. A last word that cannot be read yet only decides the order."""
    parts = typed.split()
    for dropped in range(MOST_WORDS_DROPPED + 1):
        kept = " ".join(parts[: max(len(parts) - dropped, 0)])
        orders = _in_turn(_finished(desk, kind, values) for kind, values in _beginnings(desk, kept))
        if lines := list(dict.fromkeys(map(desk.write, islice(orders, limit * 4)))):
            wanted = words(typed) if dropped else ()
            return sorted(lines, key=lambda line: (not _follows(line, wanted), not _follows(line, wanted[-1:])))[:limit]
    return []


def _follows(line: str, beginnings: Words) -> bool:
    """Whether the line has words that begin with these, in this order."""
    rest = iter(words(line))
    return all(any(word.startswith(beginning) for word in rest) for beginning in beginnings)


def _beginnings(desk: Desk[View], typed: str) -> list[tuple[type[Order[View]], Values]]:
    if not typed:
        return [(kind, {}) for kind in available(desk)]
    found = sorted(
        readings(desk, typed, Fit.PREFIX),
        key=lambda reading: (reading.looseness, not reading.is_whole, reading.disorder),
    )
    return [(reading.kind, reading.values) for reading in found[:MOST_READINGS]]


def _finished(desk: Desk[View], kind: type[Order[View]], values: Values) -> Iterator[Order[View]]:
    try:
        step = next_step(desk, kind, values)
    except RefusalError:
        return
    if isinstance(step, Question):
        ids = [choice.id for choice in step.offer.choices]
        whole_group = step.field.optional or step.offer.least > 1
        picks = (
            [ids[: step.offer.most]]
            if step.field.many and whole_group and step.offer.most > 1
            else [[each] for each in ids]
        )
        yield from _in_turn(_finished(desk, kind, step.answered(*pick)) for pick in picks)
    elif step is not None:
        yield step


def _in_turn(sources: Iterable[Iterator[Item]]) -> Iterator[Item]:
    """One from each source, and round again, so that a short list shows every kind."""
    waiting = list(sources)
    for source in waiting:
        for item in source:
            waiting.append(source)
            yield item
            break
