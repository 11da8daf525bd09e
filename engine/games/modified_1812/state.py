"""Everything that play changes. Field names are file format."""

from engine.core.model import Frozen, Model
from engine.games.modified_1812.tables import Kind
from engine.kit.sides import Side
from engine.kit.trail import Trail

TAG_LETTERS = "ABCDEFGHJKLMNPQRSTUVWXYZ"


def nth_tag(number: int) -> str:
    """A, B, C and so on, without I and O, which read as digits."""
    return TAG_LETTERS[number % len(TAG_LETTERS)] * (number // len(TAG_LETTERS) + 1)


def tag_number(tag: str) -> int:
    """The inverse of `nth_tag`."""
    return TAG_LETTERS.index(tag[0]) + len(TAG_LETTERS) * (len(tag) - 1)


class Recruit(Frozen):
    """A block that has not been drawn."""

    kind: Kind
    pips: int


class Block(Model):
    side: Side
    tag: str
    """The letter by which its owner knows it. The enemy never sees it."""
    kind: Kind
    pips: int
    full: int
    town: str | None = None
    """None while it waits to be placed."""

    def __str__(self) -> str:
        return f"{self.tag} ({self.description})"

    @property
    def is_weakened(self) -> bool:
        return self.pips < self.full

    @property
    def description(self) -> str:
        return f"{self.kind.label} {self.pips}" + (f" of {self.full}" if self.is_weakened else "")


class Squadron(Frozen):
    """One side's ships in a port or on a lake. Unready ships are half built or damaged."""

    ready: int = 0
    unready: int = 0


class Move(Frozen):
    """Blocks on their way together. The route of a crossing is a town, a lake and a town."""

    tags: tuple[str, ...]
    route: tuple[str, ...]
    lake: str | None = None

    @property
    def origin(self) -> str:
        return self.route[0]

    @property
    def destination(self) -> str:
        return self.route[-1]


class Intent(Frozen):
    """The parts of a turn's orders that wait for a later phase. Secret."""

    moves: tuple[Move, ...] = ()
    retreat_policies: dict[str, str] = {}
    replacement: str | None = None


class Way(Frozen):
    """A way into or out of a battle: the town at its other end, and the lake if it is by water."""

    town: str
    lake: str | None = None


class Battle(Frozen):
    town: str
    attacker: Side
    approaches: tuple[Way, ...]
    rounds: int = 0
    pips_lost: dict[Side, int] = dict.fromkeys(Side, 0)
    blocks_lost: dict[Side, int] = dict.fromkeys(Side, 0)


class Army(Model):
    pool: list[Recruit]
    blocks: list[Block] = []
    tags_issued: int = 0
    blocks_lost: int = 0
    ships: dict[str, Squadron] = {}
    ships_built: int = 0
    intent: Intent = Intent()
    score_adjustment: int = 0
    """Points that the referee has given or taken."""


class State(Model):
    options: list[str]
    armies: dict[Side, Army]
    occupied: list[str] = []
    """Towns held against their home side."""
    awarded: list[str] = []
    """Occupied towns that need no garrison, by the referee's ruling, until a block enters."""
    second: Side | None = None
    """Who moves second this month, once that is chosen."""
    battle: Battle | None = None
    native_raised: bool = False
    trail: Trail = Trail()

    def blocks_in(self, side: Side, town: str | None) -> list[Block]:
        return [block for block in self.armies[side].blocks if block.town == town]

    def block(self, side: Side, tag: str) -> Block:
        return next(block for block in self.armies[side].blocks if block.tag == tag)

    def enlist(self, side: Side, recruit: Recruit, town: str | None = None) -> Block:
        army = self.armies[side]
        tag = nth_tag(army.tags_issued)
        army.tags_issued += 1
        army.blocks.append(
            Block(side=side, tag=tag, kind=recruit.kind, pips=recruit.pips, full=recruit.pips, town=town)
        )
        return army.blocks[-1]

    def wound(self, block: Block, pips: int = 1) -> None:
        """A block that loses its last pip is gone for good."""
        block.pips = max(block.pips - pips, 0)
        if not block.pips:
            army = self.armies[block.side]
            army.blocks.remove(block)
            army.blocks_lost += 1

    def add_ships(self, side: Side, place: str, ready: int = 0, unready: int = 0) -> None:
        old = self.take_ships(side, place)
        if (new := Squadron(ready=old.ready + ready, unready=old.unready + unready)) != Squadron():
            self.armies[side].ships[place] = new

    def take_ships(self, side: Side, place: str) -> Squadron:
        return self.armies[side].ships.pop(place, Squadron())
