"""A campaign as one JSON file. docs/dice.md describes it."""

from collections.abc import Sequence
from typing import Literal

from engine.core.dice import Roll
from engine.core.entries import Entry, Rolled
from engine.core.events import Event
from engine.core.model import Frozen
from engine.core.position import Result, Saved
from engine.core.scenario import Scenario
from engine.core.standing import Standing


class Given(Frozen):
    """The submission that a report resolved."""

    seat: str
    orders: tuple[str, ...]
    standing: dict[str, Standing]


class Chapter(Frozen):
    report: int
    events: tuple[Event, ...]
    undone: bool = False
    given: Given | None = None
    position: Saved | None = None
    """The whole state after the report, once the fog has lifted."""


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
    scenario_files: Scenario | None = None


def public_rolls(ledger: Sequence[Entry]) -> tuple[Roll, ...]:
    return tuple(entry.content.roll for entry in ledger if isinstance(entry.content, Rolled))
