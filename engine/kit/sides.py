"""The two sides of the War of 1812, for the games that have no others."""

from enum import StrEnum
from functools import cached_property

from engine.core.game import Seat
from engine.core.names import Choice


class Side(StrEnum):
    US = "us"
    BRITAIN = "britain"

    @cached_property
    def enemy(self) -> "Side":
        return Side.BRITAIN if self is Side.US else Side.US

    @property
    def label(self) -> str:
        """The side as the subject of a sentence."""
        return "The US" if self is Side.US else "Britain"

    @property
    def short(self) -> str:
        return "US" if self is Side.US else "Britain"

    @property
    def adjective(self) -> str:
        return "US" if self is Side.US else "British"


SIDES = tuple(Side)
"""Several times quicker to go through than the enum itself."""

SEATS = (
    Seat(Side.US.value, "United States", "🔵", ("US", "USA", "America", "Americans")),
    Seat(Side.BRITAIN.value, "Britain", "🔴", ("British", "GB", "UK", "Great Britain", "Canada")),
)

SIDE_NAMES = {
    Side.US: ("US", "American", "USA", "United States", "America", "Americans"),
    Side.BRITAIN: ("British", "Britain", "GB", "UK", "Great Britain"),
}
SIDE_CHOICES = tuple(Choice(side, side.short, SIDE_NAMES[side]) for side in SIDES)
"""For an order or an edit that names a side."""
