"""The lines of a campaign's dice ledger."""

from typing import Annotated, Literal

from pydantic import Field

from engine.core.commitment import fingerprint
from engine.core.dice import Roll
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
    """How many of the first faces repeat an earlier roll under the same key."""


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


Content = Annotated[Committed | Salted | Rolled | Published | Sealed | Opened | Revealed, Field(discriminator="kind")]


class Entry(Frozen):
    """A public line. Its hash covers the line before, so none can be changed, dropped or moved unnoticed."""

    content: Content
    hash: str


def entry_hash(previous: str, content: Content) -> str:
    return fingerprint([previous, content.model_dump(mode="json")])
