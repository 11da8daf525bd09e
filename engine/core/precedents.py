"""The faces that earlier rolls lend to a key that comes up again, so that a correction never gets new dice."""

from collections import defaultdict
from collections.abc import Container, Iterable
from typing import NamedTuple

from engine.core.dice import Roll, Throw


class Precedent(NamedTuple):
    faces: tuple[int, ...] = ()
    fixed: int = 0
    """How many of the first faces the referee set. They stay marked however often they are lent."""


class Precedents:
    def __init__(self, rolls: Iterable[Roll] = ()) -> None:
        """`rolls` come in the ledger's order."""
        self._rolls: defaultdict[tuple[bool, str, int], list[Roll]] = defaultdict(list)
        for roll in rolls:
            self.add(roll)

    def add(self, roll: Roll) -> None:
        self._rolls[roll.secret, roll.key, roll.sides].append(roll)

    def of(self, throw: Throw, void: Container[int]) -> Precedent:
        """Each die's latest face. A void roll also silences those before it, or they would lend the same faces."""
        faces, fixed = Precedent()
        for roll in self._rolls.get((throw.secret, throw.key, throw.sides), ()):
            if not roll.secret and roll.number in void:
                faces, fixed = Precedent()
            else:
                faces, fixed = roll.faces + faces[len(roll.faces) :], max(fixed, roll.fixed)
        return Precedent(faces[: throw.count], min(fixed, throw.count))
