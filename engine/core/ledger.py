"""Committed dice. The ledger lives outside the game's state and only grows."""

from collections import Counter
from collections.abc import Iterable

from engine.core import commitment
from engine.core.chance import Entropy
from engine.core.dice import Roll, Seal, Throw
from engine.core.entries import (
    Committed,
    Content,
    Entry,
    Opened,
    Published,
    Revealed,
    Rolled,
    Salted,
    Sealed,
    entry_hash,
)
from engine.core.model import Model

CHAIN_LENGTH = 1024


class Ledger(Model):
    """Where a ledger stands. It holds the secrets behind coming dice, so no player ever sees it."""

    campaign: str
    head: str
    secret_key: str
    chain_seed: str = ""
    chain_end: str = ""
    links_left: int = 0
    salts: list[str] = []
    public_rolls: int = 0
    secret_rolls: Counter[str] = Counter()
    """Numbered for each seat, as a gap in its own numbers would show that another seat had rolled."""
    seals: int = 0


class Dealer:
    """Rolls and seals for one resolution, and collects what that adds to the ledger.

    Every new public face comes from one link that has never been published; `finish` publishes it.
    """

    def __init__(self, ledger: Ledger, entropy: Entropy, earlier: Iterable[Roll] = ()) -> None:
        """`earlier` holds the rolls whose keys might come up again; those keep their faces."""
        self.ledger = ledger.model_copy(deep=True)
        self.entries: list[Entry] = []
        self.secret_rolls: list[Rolled] = []
        self.unopened: list[Opened] = []
        self._entropy = entropy
        self._link: str | None = None
        self._known = {(roll.key, roll.sides): roll.faces for roll in sorted(earlier, key=lambda roll: len(roll.faces))}

    @classmethod
    def for_new_campaign(cls, entropy: Entropy) -> "Dealer":
        campaign = entropy(16).hex()
        dealer = cls(Ledger(campaign=campaign, head=campaign, secret_key=entropy(32).hex()), entropy)
        dealer.commit_chain()
        return dealer

    def commit_chain(self) -> None:
        """Begin a new chain. Dice already thrown from the old one get their link first."""
        self._publish_link()
        ledger = self.ledger
        ledger.chain_seed = self._entropy(32).hex()
        ledger.links_left = CHAIN_LENGTH
        ledger.chain_end = commitment.hashed(ledger.chain_seed, CHAIN_LENGTH)
        self._append(Committed(chain_end=ledger.chain_end, secret_key_hash=commitment.hashed(ledger.secret_key)))

    def salt(self, salt: str) -> None:
        self.ledger.salts.append(salt)
        self._append(Salted(salt=salt))

    def roll(self, throw: Throw) -> Roll:
        ledger = self.ledger
        kept = self._known.get((throw.key, throw.sides), ())[: throw.count]
        fresh = (
            commitment.face(self._source(throw), ledger.salts, throw.key, index, throw.sides)
            for index in range(len(kept), throw.count)
        )
        if throw.secret:
            ledger.secret_rolls[throw.seat or ""] += 1
            number = ledger.secret_rolls[throw.seat or ""]
        else:
            number = ledger.public_rolls = ledger.public_rolls + 1
        roll = Roll(number=number, faces=(*kept, *fresh), **throw.model_dump(exclude={"count"}))
        record = Rolled(roll=roll, salts=len(ledger.salts), kept=len(kept))
        if throw.secret:
            self.secret_rolls.append(record)
        else:
            self._append(record)
        return roll

    def seal(self, seat: str, text: str) -> Seal:
        number = self.ledger.seals = self.ledger.seals + 1
        nonce = self._entropy(16).hex()
        digest = commitment.seal_digest(self.ledger.campaign, number, text, nonce)
        self.unopened.append(Opened(number=number, text=text, nonce=nonce))
        self._append(Sealed(number=number, seat=seat, digest=digest))
        return Seal(number=number, digest=digest)

    def lift_fog(self, unopened: Iterable[Opened]) -> None:
        """Open the seals and give away the key for secret rolls."""
        for opening in unopened:
            self._append(opening)
        self._append(Revealed(key=self.ledger.secret_key))

    def finish(self) -> None:
        """Publish the link, if one was used. A spent chain is replaced at once, before anyone needs its dice."""
        self._publish_link()
        if not self.ledger.links_left:
            self.commit_chain()

    def _publish_link(self) -> None:
        if self._link is not None:
            self._append(Published(link=self._link))
            self._link = None
            self.ledger.links_left -= 1

    def _source(self, throw: Throw) -> str:
        if throw.secret:
            return self.ledger.secret_key
        if self._link is None:
            self._link = commitment.hashed(self.ledger.chain_seed, self.ledger.links_left - 1)
        return self._link

    def _append(self, content: Content) -> None:
        self.ledger.head = entry_hash(self.ledger.head, content)
        self.entries.append(Entry(content=content, hash=self.ledger.head))
