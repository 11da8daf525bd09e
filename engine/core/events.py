"""What happened, told to those who may know it."""

from typing import Literal

from engine.core.audience import Audience
from engine.core.dice import Roll
from engine.core.model import Frozen

Style = Literal["heading", "line", "detail"]


class Event(Frozen):
    """One line of a report. Audiences that learn different things get different events.

    The text is plain, except that `backticks` mark dice and orders.
    """

    audience: Audience
    rule: str
    text: str
    style: Style = "line"
    """A long run of details may be folded away, so the line after it must make sense without them."""
    rolls: tuple[Roll, ...] = ()
    spotlight: str | None = None
    """A place where there was fighting, which a report shows close up."""
    discloses: bool = False
    """The rules let the audience learn something here that was hidden from it."""
