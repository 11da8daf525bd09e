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
    Fixed,
    Opened,
    Published,
    Revealed,
    Rolled,
    Salted,
    Sealed,
    Unfixed,
    Voided,
    entry_hash,
    roll_fingerprint,
    take_fix,
)
from engine.core.model import Model
from engine.core.precedents import Precedents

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
    opened: list[int] = []
    fixes: list[Fixed] = []
    """Those that no roll has taken yet, oldest first."""
    void: list[int] = []
    """The numbers of the public rolls that no longer lend their faces."""


class Dealer:
    """Rolls and seals for one resolution, and collects what that adds to the ledger.

    Every new public face comes from one link that has never been published; `finish` publishes it.
    """

    def __init__(
        self, ledger: Ledger, entropy: Entropy, earlier: Iterable[Roll] = (), sealed: Iterable[Opened] = ()
    ) -> None:
        """`earlier` holds the rolls whose keys might come up again, in the ledger's order; those keep their faces.

        `sealed` holds the contents of earlier seals that might be opened.
        """
        self.ledger = ledger.model_copy(deep=True)
        self.entries: list[Entry] = []
        self.secret_rolls: list[Rolled] = []
        self.unopened: list[Opened] = []
        self._sealed = list(sealed)
        self._entropy = entropy
        self._link: str | None = None
        self._precedents = Precedents(earlier)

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
        ledger.chain_end = commitment.link_of(ledger.chain_seed, CHAIN_LENGTH)
        self._append(Committed(chain_end=ledger.chain_end, secret_key_hash=commitment.hashed(ledger.secret_key)))

    def salt(self, salt: str) -> None:
        self.ledger.salts.append(salt)
        self._append(Salted(salt=salt))

    def roll(self, throw: Throw) -> Roll:
        """Each die shows a face that the referee fixed, or else the one it showed before, or else a fresh one."""
        ledger = self.ledger
        fixed = take_fix(ledger.fixes, throw)
        precedent = self._precedents.of(throw, ledger.void)
        kept = precedent.faces[len(fixed) :]
        fresh = (
            commitment.face(self._source(throw), ledger.salts, throw.key, index, throw.sides)
            for index in range(len(fixed) + len(kept), throw.count)
        )
        roll = Roll(
            number=self._next_number(throw),
            faces=(*fixed, *kept, *fresh),
            fixed=max(len(fixed), precedent.fixed),
            **throw.model_dump(exclude={"count"}),
        )
        self._precedents.add(roll)
        record = Rolled(roll=roll, salts=len(ledger.salts), kept=len(kept))
        if throw.secret:
            self.secret_rolls.append(record)
        else:
            self._append(record)
        return roll

    def fix(self, faces: Iterable[int], seat: str | None = None, rule: str | None = None) -> None:
        """Set the first faces of the next public roll that they fit."""
        fix = Fixed(faces=tuple(faces), seat=seat, rule=rule)
        if min(fix.faces, default=0) < 1:
            raise ValueError("a fix needs at least one face, and none below 1")
        self.ledger.fixes.append(fix)
        self._append(fix)

    def unfix(self) -> None:
        """Cancel the pending fixes, if there are any."""
        if self.ledger.fixes:
            self.ledger.fixes.clear()
            self._append(Unfixed())

    def void(self, numbers: Iterable[int]) -> None:
        """Give the keys of these public rolls fresh dice. Any that are void already are passed over."""
        voided = sorted(set(numbers).difference(self.ledger.void))
        if not all(1 <= number <= self.ledger.public_rolls for number in voided):
            raise ValueError("only a public roll that has been made can be void")
        if voided:
            # The link in hand would give the same keys the same faces again.
            self.finish()
            self.ledger.void = sorted([*self.ledger.void, *voided])
            self._append(Voided(numbers=tuple(voided)))

    def seal(self, seat: str, text: str) -> Seal:
        number = self.ledger.seals = self.ledger.seals + 1
        nonce = self._entropy(16).hex()
        digest = commitment.seal_digest(self.ledger.campaign, number, text, nonce)
        self.unopened.append(Opened(number=number, text=text, nonce=nonce))
        self._append(Sealed(number=number, seat=seat, digest=digest))
        return Seal(number=number, digest=digest)

    def open(self, number: int) -> None:
        """A seal that was opened before a rollback is not opened twice."""
        if number not in self.ledger.opened:
            self._open(next(each for each in (*self._sealed, *self.unopened) if each.number == number))

    def lift_fog(self, unopened: Iterable[Opened], secret_rolls: Iterable[Rolled] | None = None) -> None:
        """Open the seals and give away the key for secret rolls.

        `secret_rolls` must be all that the campaign made, in order. It defaults to this dealer's own.
        """
        for opening in sorted(unopened, key=lambda opening: opening.number):
            self._open(opening)
        records = self.secret_rolls if secret_rolls is None else secret_rolls
        self._append(Revealed(key=self.ledger.secret_key, secret_rolls=tuple(map(roll_fingerprint, records))))

    def finish(self) -> None:
        """Publish the link, if one was used. A spent chain is replaced at once, before anyone needs its dice."""
        self._publish_link()
        if not self.ledger.links_left:
            self.commit_chain()

    def _open(self, opening: Opened) -> None:
        if opening.number not in self.ledger.opened:
            self.ledger.opened.append(opening.number)
            self._append(opening)

    def _publish_link(self) -> None:
        if self._link is not None:
            self._append(Published(link=self._link))
            self._link = None
            self.ledger.links_left -= 1

    def _next_number(self, throw: Throw) -> int:
        if throw.secret:
            self.ledger.secret_rolls[throw.seat or ""] += 1
            return self.ledger.secret_rolls[throw.seat or ""]
        self.ledger.public_rolls += 1
        return self.ledger.public_rolls

    def _source(self, throw: Throw) -> str:
        if throw.secret:
            return self.ledger.secret_key
        if self._link is None:
            self._link = commitment.link_of(self.ledger.chain_seed, self.ledger.links_left - 1)
        return self._link

    def _append(self, content: Content) -> None:
        self.ledger.head = entry_hash(self.ledger.head, content)
        self.entries.append(Entry(content=content, hash=self.ledger.head))
