"""A campaign as one JSON file. docs/dice.md describes it."""

from collections.abc import Sequence
from typing import Literal

from engine.core.dice import Roll
from engine.core.entries import Entry, Rolled
from engine.core.events import Event
from engine.core.model import Frozen
from engine.core.position import Result


class Chapter(Frozen):
    report: int
    events: tuple[Event, ...]


class Export(Frozen):
    format: Literal[1] = 1
    game: str
    scenario: str
    options: tuple[str, ...]
    campaign: str
    """The random id from which the ledger's hashes start."""
    result: Result | None
    reports: tuple[Chapter, ...]
    rolls: tuple[Roll, ...]
    """The ledger's rolls again, for a reader who wants only the dice."""
    secret_rolls: tuple[Rolled, ...]
    ledger: tuple[Entry, ...]
    head: str


def public_rolls(ledger: Sequence[Entry]) -> tuple[Roll, ...]:
    return tuple(entry.content.roll for entry in ledger if isinstance(entry.content, Rolled))
