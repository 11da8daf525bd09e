"""What a referee can do in any game."""

from dataclasses import dataclass
from datetime import timedelta
from typing import Literal

from engine.core.position import Result
from engine.store.times import Pace, Policy


@dataclass(frozen=True)
class Rollback:
    report: int
    reopen: bool = False
    """Let the players decide again, instead of applying the same orders again."""
    fresh_dice: bool = False


@dataclass(frozen=True)
class GiveOrder:
    seat: str
    line: str


@dataclass(frozen=True)
class Force:
    pass


@dataclass(frozen=True)
class Settle:
    """Take a battle back from its table, with an order that stands for every seat's."""

    line: str


@dataclass(frozen=True)
class FixDice:
    """With no faces, it cancels those that are waiting."""

    faces: tuple[int, ...]
    seat: str | None = None
    rule: str | None = None


@dataclass(frozen=True)
class Say:
    """An announcement or, with a seat, a whisper."""

    text: str
    seat: str | None = None


@dataclass(frozen=True)
class Pause:
    paused: bool


@dataclass(frozen=True)
class Declare:
    result: Result


@dataclass(frozen=True)
class Reseat:
    """Each of these takes the seat from whoever has it."""

    how: Literal["assign", "reserve", "vacate", "computer"]
    seat: str


@dataclass(frozen=True)
class Extend:
    """With no seat, every deadline."""

    length: timedelta
    seat: str | None = None


@dataclass(frozen=True)
class SetClock:
    setting: Literal["pace", "grace", "policy"]
    value: Pace | timedelta | Policy


@dataclass(frozen=True)
class EditLine:
    """Any other line, which is for the game to read."""

    text: str


Act = Rollback | GiveOrder | Force | Settle | FixDice | Say | Pause | Declare | Reseat | Extend | SetClock | EditLine

OFF_THE_BOARD = (Say, Pause, Reseat, Extend, SetClock)
"""The acts that mean the same at any position."""

SIGHTED = (Rollback, GiveOrder, EditLine)
"""The acts whose previews and refusals draw on all that their referee can see."""
