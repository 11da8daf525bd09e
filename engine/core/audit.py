"""Works through a ledger as the dealer wrote it, and stops at the first thing that the dealer cannot have done."""

import re
from collections import Counter
from collections.abc import Container, Sequence
from itertools import zip_longest

from engine.core import commitment
from engine.core.dice import Roll, Throw
from engine.core.entries import (
    Committed,
    Content,
    Fixed,
    Opened,
    Published,
    Revealed,
    Rolled,
    Salted,
    Sealed,
    Unfixed,
    Voided,
    roll_fingerprint,
    take_fix,
)
from engine.core.precedents import Precedents

_HASH = re.compile("[0-9a-f]{64}")


class TamperingError(Exception):
    """The text says what was changed, dropped or moved."""


def name_of(roll: Roll) -> str:
    return f"secret roll {roll.number} of {roll.seat or 'the table'}" if roll.secret else f"roll {roll.number}"


class Audit:
    """Trusts no entry's hash, since whoever edits a file can work those out again.

    It looks ahead for a roll's link and a seal's opening, so that each is judged in its own place.
    """

    def __init__(self, campaign: str, contents: Sequence[Content], secret_rolls: Sequence[Rolled]) -> None:
        self._campaign = campaign
        self._secret_rolls = secret_rolls
        self._link_after = {_hashed(line.link): line.link for line in contents if isinstance(line, Published)}
        self._roll_numbers = {line.roll.number for line in contents if isinstance(line, Rolled)}
        self._seal_numbers = {line.number for line in contents if isinstance(line, Sealed)}
        self._openings = {line.number: line for line in contents if isinstance(line, Opened)}

        self._previous: Content | None = None
        self._secret_key_hash = ""
        self._tip = ""
        """The chain's end, and then its latest link."""
        self._link_is_due = False
        self._links = self._rolls = self._seals = 0
        self._salts: list[str] = []
        self._fixes: list[Fixed] = []
        self._void: set[int] = set()
        self._opened: set[int] = set()
        self._precedents = Precedents()
        self._fog_has_lifted = False

    def read(self, content: Content) -> None:
        if self._previous is None and not isinstance(content, Committed):
            raise TamperingError("The commitment was dropped or moved: the ledger must begin with it.")
        if isinstance(content, Rolled):
            self._roll(content)
        elif isinstance(content, Committed | Published | Salted):
            self._chain(content)
        elif isinstance(content, Fixed | Unfixed | Voided):
            self._ruling(content)
        elif isinstance(content, Sealed):
            self._seal(content)
        elif isinstance(content, Opened):
            self._opening(content)
        else:
            self._secret_key(content)
        self._previous = content

    def close(self) -> None:
        self._require_no_link_due()
        if self._secret_rolls and not self._fog_has_lifted:
            raise TamperingError("The secret key was dropped: the file has secret rolls, and nothing to check them by.")

    def _chain(self, content: Committed | Published | Salted) -> None:
        match content:
            case Committed():
                self._commitment(content)
            case Published():
                self._link(content.link)
            case Salted():
                self._salts.append(content.salt)

    def _commitment(self, committed: Committed) -> None:
        self._require_no_link_due()
        if self._previous and committed.secret_key_hash != self._secret_key_hash:
            raise TamperingError("A commitment was changed: it names another secret key than the one before it.")
        self._tip, self._secret_key_hash = committed.chain_end, committed.secret_key_hash

    def _link(self, link: str) -> None:
        if link != self._next_link():
            raise TamperingError(f"Link {self._links + 1} was moved: another link stands in its place.")
        if not self._link_is_due:
            raise TamperingError(f"Roll {self._rolls + 1} was dropped or moved: link {self._links + 1} has no dice.")
        self._tip, self._link_is_due = link, False
        self._links += 1

    def _next_link(self) -> str:
        if self._tip not in self._link_after:
            raise TamperingError(f"Link {self._links + 1} was changed or dropped: no link leads on to the commitment.")
        return self._link_after[self._tip]

    def _require_no_link_due(self) -> None:
        if self._link_is_due:
            raise TamperingError(f"Link {self._links + 1} was moved: it does not follow its dice.")

    def _ruling(self, content: Fixed | Unfixed | Voided) -> None:
        match content:
            case Fixed():
                self._fixes.append(content)
            case Unfixed():
                self._fixes.clear()
            case Voided():
                self._require_no_link_due()
                if unknown := [number for number in content.numbers if not 1 <= number <= self._rolls]:
                    raise TamperingError(f"Roll {unknown[0]} is declared void, but no such roll comes before that.")
                self._void.update(content.numbers)

    def _roll(self, record: Rolled) -> None:
        self._rolls += 1
        _require_in_turn("Roll", self._rolls, record.roll.number, self._roll_numbers)
        if record.roll.secret:
            raise TamperingError(f"Roll {self._rolls} was changed: it is marked as secret.")
        if record.salts != len(self._salts):
            raise TamperingError(f"Roll {self._rolls} was changed, or a salt before it was added, dropped or moved.")
        if fresh := self._fresh_dice(record):
            self._link_is_due = True
            self._require_faces(record, fresh, self._next_link(), f"link {self._links + 1}")

    def _fresh_dice(self, record: Rolled) -> range:
        """Check the fixed and the kept faces, and give the indexes of the rest."""
        roll = record.roll
        if not 1 <= roll.sides <= commitment.WORD:
            raise _changed(roll, f"no die has {roll.sides} sides")
        throw = Throw(count=len(roll.faces), **roll.model_dump(exclude={"number", "faces", "fixed"}))
        fixed = take_fix(self._fixes, throw)
        precedent = self._precedents.of(throw, self._void)
        kept = precedent.faces[len(fixed) :]
        settled = len(fixed) + len(kept)
        if roll.faces[: len(fixed)] != fixed or roll.fixed != max(len(fixed), precedent.fixed):
            raise _changed(roll, "it does not agree with what the referee fixed")
        if roll.faces[len(fixed) : settled] != kept:
            raise _changed(roll, "the same dice fell otherwise before, and were not declared void")
        if record.kept != len(kept):
            raise _changed(roll, "it miscounts the faces that it keeps from an earlier roll")
        self._precedents.add(roll)
        return range(settled, throw.count)

    def _require_faces(self, record: Rolled, indexes: range, source: str, source_name: str) -> None:
        roll, salts = record.roll, self._salts[: record.salts]
        for index in indexes:
            face = commitment.face(source, salts, roll.key, index, roll.sides)
            if face != roll.faces[index]:
                raise _changed(roll, f"die {index + 1} shows {roll.faces[index]}, but {source_name} gives {face}")

    def _seal(self, sealed: Sealed) -> None:
        self._seals += 1
        _require_in_turn("Seal", self._seals, sealed.number, self._seal_numbers)
        opening = self._openings.get(sealed.number)
        if opening is None:
            return
        if commitment.seal_digest(self._campaign, opening.number, opening.text, opening.nonce) != sealed.digest:
            raise TamperingError(f"Seal {sealed.number} was changed: the orders that open it are not those sealed.")

    def _opening(self, opening: Opened) -> None:
        number = opening.number
        if not 1 <= number <= self._seals:
            raise TamperingError(f"Seal {number} was dropped or moved: it is opened without having been posted.")
        if number in self._opened or opening != self._openings[number]:
            raise TamperingError(f"Seal {number} is opened twice.")
        self._opened.add(number)

    def _secret_key(self, revealed: Revealed) -> None:
        if unopened := set(range(1, self._seals + 1)) - self._opened:
            raise TamperingError(f"The opening of seal {min(unopened)} was dropped or moved: the fog lifts without it.")
        if self._fog_has_lifted or _hashed(revealed.key) != self._secret_key_hash:
            raise TamperingError("The secret key was changed or given twice: it must be the one in the commitment.")
        self._fog_has_lifted = True
        self._secret_dice(revealed)

    def _secret_dice(self, revealed: Revealed) -> None:
        made = Counter[str | None]()
        for place, (record, listed) in enumerate(zip_longest(self._secret_rolls, revealed.secret_rolls), start=1):
            if record is None or (roll_fingerprint(record) != listed and self._is_listed(record, revealed)):
                raise TamperingError(f"The secret roll in place {place} of the ledger's list was dropped or moved.")
            roll = record.roll
            made[roll.seat] += 1
            if roll.number != made[roll.seat]:
                missing = roll.model_copy(update={"number": made[roll.seat]})
                raise TamperingError(f"The ledger's {name_of(missing)} was dropped or moved.")
            self._require_faces(record, self._fresh_dice(record), revealed.key, "the secret key")
            if roll_fingerprint(record) != listed or not roll.secret:
                raise _changed(roll, "it is not the roll that the ledger lists")

    @staticmethod
    def _is_listed(record: Rolled, revealed: Revealed) -> bool:
        return roll_fingerprint(record) in revealed.secret_rolls


def _require_in_turn(noun: str, due: int, found: int, present: Container[int]) -> None:
    if found != due:
        fate = "moved" if due in present else "dropped"
        raise TamperingError(f"{noun} {due} was {fate}: {noun.lower()} {found} stands in its place.")


def _changed(roll: Roll, why: str) -> TamperingError:
    name = name_of(roll)
    return TamperingError(f"{name[0].upper()}{name[1:]} was changed: {why}.")


def _hashed(value: str) -> str | None:
    """None for anything but lower-case hex, which would be a second way to write the same bytes."""
    return commitment.hashed(value) if _HASH.fullmatch(value) else None
