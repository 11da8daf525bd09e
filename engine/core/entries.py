"""The lines of a campaign's dice ledger.

Every field is hashed, defaults too, so these shapes are frozen once released: adding, renaming or removing a field
would make every earlier campaign fail `verify`. Something new to record needs a new kind of entry.
"""

from typing import Annotated, Literal

from pydantic import Field

from engine.core.commitment import fingerprint
from engine.core.dice import FREE_ROLL, Roll, Throw
from engine.core.model import Frozen


class Committed(Frozen):
    """The end of a new chain, and the hash of the key for secret rolls."""

    kind: Literal["commitment"] = "commitment"
    chain_end: str
    secret_key_hash: str


class Salted(Frozen):
    kind: Literal["salt"] = "salt"
    salt: str


class Rolled(Frozen):
    kind: Literal["roll"] = "roll"
    roll: Roll
    salts: int
    """How many salts there were."""
    kept: int = 0
    """How many faces repeat an earlier roll under the same key. They follow any that a fix has just supplied."""


class Fixed(Frozen):
    """Faces that the referee sets for a coming roll, of one seat or under one rule if those are given."""

    kind: Literal["fix"] = "fix"
    faces: tuple[int, ...]
    seat: str | None = None
    rule: str | None = None

    def fits(self, throw: Throw) -> bool:
        """A free roll takes only a fix that names it, or any player could use up one meant for a battle."""
        rule_fits = self.rule == throw.rule or (self.rule is None and throw.rule != FREE_ROLL)
        faces_fit = throw.count > 0 and all(1 <= face <= throw.sides for face in self.faces)
        return not throw.secret and self.seat in (None, throw.seat) and rule_fits and faces_fit


class Unfixed(Frozen):
    """Cancels every fix that no roll has taken."""

    kind: Literal["unfix"] = "unfix"


class Voided(Frozen):
    """Public rolls whose keys get fresh dice from here on."""

    kind: Literal["void"] = "void"
    numbers: tuple[int, ...]


class Published(Frozen):
    """The link behind every new face since the link before."""

    kind: Literal["link"] = "link"
    link: str


class Sealed(Frozen):
    kind: Literal["seal"] = "seal"
    number: int
    seat: str
    digest: str


class Opened(Frozen):
    kind: Literal["opening"] = "opening"
    number: int
    text: str
    nonce: str


class Revealed(Frozen):
    """The key for secret rolls, once the fog has lifted."""

    kind: Literal["secret-key"] = "secret-key"
    key: str
    secret_rolls: tuple[str, ...]
    """The fingerprint of each secret roll in turn, so that none can be dropped or moved unnoticed."""


Content = Annotated[
    Committed | Salted | Rolled | Fixed | Unfixed | Voided | Published | Sealed | Opened | Revealed,
    Field(discriminator="kind"),
]


class Entry(Frozen):
    """A public line. Its hash covers the line before, so none can be changed, dropped or moved unnoticed."""

    content: Content
    hash: str


def entry_hash(previous: str, content: Content) -> str:
    return fingerprint([previous, content.model_dump(mode="json")])


def roll_fingerprint(record: Rolled) -> str:
    return fingerprint(record.model_dump(mode="json"))


def take_fix(pending: list[Fixed], throw: Throw) -> tuple[int, ...]:
    """Remove the oldest fix that fits, and give as many of its faces as the throw has dice."""
    for fix in pending:
        if fix.fits(throw):
            pending.remove(fix)
            return fix.faces[: throw.count]
    return ()
