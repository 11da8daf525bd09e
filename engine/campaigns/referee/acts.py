"""What a referee can do in any game."""

from dataclasses import dataclass

from engine.core.position import Result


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
class EditLine:
    """Any other line, which is for the game to read."""

    text: str


Act = Rollback | GiveOrder | Force | FixDice | Say | Pause | Declare | EditLine

SIGHTED = (Rollback, GiveOrder, EditLine)
"""The acts whose previews and refusals draw on all that their referee can see."""
