"""Holds the dice and seals that an export repeats, in `rolls` and in its reports, to those in its ledger."""

import re
from collections.abc import Sequence
from itertools import zip_longest

from engine.core.audit import TamperingError, name_of
from engine.core.dice import FREE_ROLL, Roll, Seal
from engine.core.entries import Content, Revealed, Rolled, Sealed

_ROLL = re.compile(r"`[0-9 ]*` \(#([0-9]{1,9})[^)]*\)")
_SEAL = re.compile(r"seal ([0-9]{1,9}), `[^`]*`")
_WORKING = re.compile(r"`([^`]*)` = ")
_FACES = re.compile(r"\[([^\[\]]*)\]")


class Originals:
    """The rolls and seals of a ledger that has passed its audit."""

    def __init__(self, contents: Sequence[Content], secret_rolls: Sequence[Rolled]) -> None:
        self._public = {line.roll.number: line.roll for line in contents if isinstance(line, Rolled)}
        self._secret = {(record.roll.seat, record.roll.number): record.roll for record in secret_rolls}
        self._seals = {
            line.number: Seal(number=line.number, digest=line.digest) for line in contents if isinstance(line, Sealed)
        }
        self._fog_has_lifted = any(isinstance(line, Revealed) for line in contents)

    def check_list(self, rolls: Sequence[Roll]) -> None:
        for number, (copy, original) in enumerate(zip_longest(rolls, self._public.values()), start=1):
            if original is None:
                raise TamperingError(f"Roll {number} was dropped from the ledger, or added to the list of rolls.")
            if copy != original:
                raise TamperingError(f"Roll {number} was changed, dropped or moved in the list of rolls.")

    def check_event(self, report: int, text: str, rolls: Sequence[Roll]) -> None:
        misquoted = [
            *(name_of(roll) for roll in rolls if not self._is_genuine(roll)),
            *self._misquoted_rolls(text, rolls),
            *_misquoted_working(text, rolls),
            *(f"seal {quote[1]}" for quote in _SEAL.finditer(text) if quote[0] != str(self._seals.get(int(quote[1])))),
        ]
        if misquoted:
            raise TamperingError(f"Report {report} and the ledger disagree about {misquoted[0]}.")

    def _is_genuine(self, roll: Roll) -> bool:
        """A seat's own secret rolls have to be taken on trust until the fog lifts."""
        if roll.secret:
            return not self._fog_has_lifted or roll == self._secret.get((roll.seat, roll.number))
        return roll == self._public.get(roll.number)

    def _misquoted_rolls(self, text: str, rolls: Sequence[Roll]) -> list[str]:
        own = set(map(str, rolls))
        quotes = (quote for quote in _ROLL.finditer(text) if quote[0] not in own)
        return [f"roll {quote[1]}" for quote in quotes if quote[0] != str(self._public.get(int(quote[1])))]


def _misquoted_working(text: str, rolls: Sequence[Roll]) -> list[str]:
    """A free roll shows its faces in square brackets, inside the working of its formula."""
    free = [roll for roll in rolls if roll.rule == FREE_ROLL]
    shown = " ".join(_FACES.findall(" ".join(_WORKING.findall(text)))).split()
    thrown = [(str(face), roll) for roll in free for face in roll.faces]
    if not shown or not thrown:
        return []
    wrong = [name_of(roll) for (face, roll), quoted in zip(thrown, shown, strict=False) if face != quoted]
    return wrong if len(shown) == len(thrown) else [*wrong, name_of(free[-1])]
