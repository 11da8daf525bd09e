"""Everything that play changes. Field names are file format. Only the plans are secret."""

from dataclasses import dataclass
from enum import StrEnum

from engine.core.model import Model
from engine.games.rockets_red_glare.forces import NOBODY, Force, Rating
from engine.games.rockets_red_glare.plans import NO_PLAN, Plan
from engine.games.rockets_red_glare.tables import Cruiser
from engine.kit.sides import SIDES, Side
from engine.kit.trail import Trail


class Ledger(StrEnum):
    OCEAN = "ocean"
    STRATEGIC = "strategic"
    OPERATIONAL = "operational"


class Marker(StrEnum):
    CREEKS_RISEN = "creeks-risen"
    BLACK_ROCK_OPEN = "black-rock-open"
    CONFEDERACY_BROKEN = "confederacy-broken"
    NEW_ORLEANS_SCORED = "new-orleans-scored"


@dataclass(frozen=True)
class Ship:
    """An American ship, in a port, a sea hex or a box."""

    place: str
    damaged: bool = False
    due: bool = False
    """It ended its last move out of port, so it must end its next in one."""


@dataclass(frozen=True)
class Vessel:
    place: str
    """A port, or the open lake."""
    port: str
    """The last one that it lay in."""
    damaged: bool = False
    cargo: Force = NOBODY


@dataclass(frozen=True)
class Haul:
    """Cruising points that count once any of these ships regains port."""

    ships: tuple[str, ...]
    points: int
    source: str | None = None
    """The box or the squadron that gave them."""


@dataclass(frozen=True)
class Visit:
    """The one voyage to the Pacific."""

    ship: str
    turn: int


@dataclass(frozen=True)
class Underway:
    """The group whose cruise is being played out, or the flotilla that is on its way from a lake to its goal."""

    ships: tuple[str, ...]
    route: tuple[str, ...]
    reached: int = 0
    """The index in the route of where it is."""
    searches: int = 0
    """How many it has been through."""


@dataclass(frozen=True)
class Column:
    """Attackers who came one way, and will fall back by it."""

    origin: str
    force: Force
    by_lake: bool = False


@dataclass(frozen=True)
class Battle:
    place: str
    attacker: Side
    columns: tuple[Column, ...]
    attack_rating: Rating | None = None
    defence_rating: Rating | None = None


@dataclass(frozen=True)
class Action:
    """A naval battle. At sea the British side is one cruiser, which exists only for as long as this lasts."""

    place: str
    mover: Side
    engaged: tuple[str, ...]
    """The ships, or both sides' vessels."""
    cruiser: Cruiser | None = None
    cruiser_hits: int = 0
    """One damages it, and with two it is gone."""
    rounds: int = 0
    targets: tuple[str, ...] = ()
    """Those named for the coming round."""
    fleeing: tuple[Side, ...] = ()
    """Those that have tried to break off."""
    withdrawn: Side | None = None


class State(Model):
    options: list[str]
    forces: dict[Side, dict[str, Force]] = {side: {} for side in SIDES}
    control: dict[str, Side] = {}
    """Who last occupied each town, Creek hex and operational place."""
    ships: dict[str, Ship] = {}
    squadrons: dict[str, str] = {}
    vessels: dict[str, Vessel] = {}
    entered: list[str] = []
    """The ships, vessels and leaders whose arrival is past, whatever has become of them."""
    markers: list[Marker] = []
    taken: dict[str, int] = {}
    """The turn in which Britain last took each strategic town."""
    paid: dict[str, int] = {}
    """The turn in which each box and squadron last gave points."""
    hauls: list[Haul] = []
    pacific: Visit | None = None
    scores: dict[Side, dict[Ledger, dict[str, int]]] = {side: {ledger: {} for ledger in Ledger} for side in SIDES}
    has_sailed: bool = False
    """This turn's ocean orders have been opened."""
    has_marched: list[Side] = []
    """The sides that have sent this turn's land orders."""
    battles: list[Battle] = []
    """The land battles to be fought. The first is the one in hand."""
    underway: Underway | None = None
    action: Action | None = None
    plans: dict[Side, Plan] = dict.fromkeys(SIDES, NO_PLAN)
    trail: Trail = Trail()

    def force(self, side: Side, place: str) -> Force:
        return self.forces[side].get(place, NOBODY)

    def add(self, side: Side, place: str, force: Force) -> None:
        if force:
            self.forces[side][place] = self.force(side, place) + force

    def take(self, side: Side, place: str, force: Force) -> Force:
        """Lift as much of a force as is there."""
        present = self.forces[side].pop(place, NOBODY)
        self.add(side, place, present - force)
        return present & force

    def mark(self, marker: Marker) -> None:
        self.markers = sorted({*self.markers, marker})

    def replan(self, side: Side, **parts: object) -> None:
        self.plans[side] = self.plans[side].model_copy(update=parts)
