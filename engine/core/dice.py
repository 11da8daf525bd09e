"""Rolls and seals, as the rules see them."""

from typing import NamedTuple, Protocol

from engine.core.model import Frozen

FREE_ROLL = "free-roll"
"""The rule of a roll that no rule asked for."""


class Throw(Frozen):
    """A request for dice. The key says what they are for and never repeats on one timeline."""

    key: str
    turn: int
    rule: str
    seat: str | None
    count: int
    sides: int
    secret: bool = False


class Roll(Frozen):
    """Dice as they fell. Public and secret rolls are numbered apart.

    The ledger hashes these fields and `verify` finds `str(roll)` in reports, so neither may change once released.
    """

    number: int
    key: str
    turn: int
    rule: str
    seat: str | None
    sides: int
    faces: tuple[int, ...]
    secret: bool = False
    fixed: int = 0
    """How many of the first faces the referee set."""

    def __str__(self) -> str:
        which = f"first {self.fixed} " if self.fixed < len(self.faces) else ""
        mark = f", {which}set by the referee" if self.fixed else ""
        return f"`{' '.join(map(str, self.faces))}` (#{self.number}{mark})"

    def at_least(self, face: int) -> int:
        return sum(shown >= face for shown in self.faces)


class Worth(NamedTuple):
    """What each die of a roll can bring its roller. More is better."""

    measure: str
    """A plural, such as `hits in battle`."""
    values: tuple[float, ...]
    """One for each face, from 1 up."""


class Seal(Frozen):
    """The public proof that a secret order was fixed when it was sent."""

    number: int
    digest: str

    def __str__(self) -> str:
        return f"seal {self.number}, `{self.digest[:8]}`"


class Dice(Protocol):
    def roll(self, throw: Throw) -> Roll: ...

    def seal(self, seat: str, text: str) -> Seal: ...

    def open(self, number: int) -> None:
        """Publish a seal's text and nonce."""
