"""Everything that play changes. Field names are file format."""

from enum import StrEnum

from engine.core.model import Frozen, Model
from engine.games.american_revolution.forces import Force, Stacks, minus, plus, with_force
from engine.games.american_revolution.powers import Camp, Kind, Power
from engine.kit.trail import Trail


class Alliance(StrEnum):
    """How far France and Spain have come."""

    NEUTRAL = "neutral"
    ENTERING = "entering"
    """At war, but with their first turns still to come."""
    FIGHTING = "fighting"


class Leg(Frozen):
    """One power's pieces on their way together."""

    power: Power
    route: tuple[str, ...]
    force: Force

    @property
    def origin(self) -> str:
        return self.route[0]

    @property
    def destination(self) -> str:
        return self.route[-1]


class Purchase(Frozen):
    power: Power
    place: str
    kind: Kind
    count: int


class Intent(Frozen):
    """A power's orders, from when they are sent until its turn has carried them out. Secret."""

    burnings: tuple[str, ...] = ()
    legs: tuple[Leg, ...] = ()
    franklin: str | None = None
    pirates: tuple[str, ...] = ()
    purchases: tuple[Purchase, ...] = ()
    bribe: bool = False


class Battle(Frozen):
    place: str
    attacker: Power
    origins: tuple[str, ...] = ()
    """Where the attacker may withdraw."""
    crossed: Force = {}
    """Attackers who came over a river."""
    landed: Force = {}
    prizes: int = 0
    rounds: int = 0
    losses: Stacks = {}

    def losing(self, lost: Stacks) -> "Battle":
        """Of like units, the attacker loses first those that crossed a river, and then those that landed."""
        own = lost.get(self.attacker, {})
        totals = {power: plus(self.losses.get(power, {}), force) for power, force in lost.items()}
        crossed, landed = minus(self.crossed, own), minus(self.landed, minus(own, self.crossed))
        return self.model_copy(update={"crossed": crossed, "landed": landed, "losses": self.losses | totals})


class Politics(Frozen):
    alliance: Alliance = Alliance.NEUTRAL
    native_camp: Camp | None = None
    beaten: tuple[Power, ...] = ()
    rest: int = 0
    """How many turns the Native player has asked to sit out."""


class Tracks(Frozen):
    """The markers beside the map."""

    burned: tuple[str, ...] = ()
    table: int = 1
    """The partisan table in force."""
    blockade: bool = True
    gaps: tuple[str, ...] = ()
    """Stations that have been without a British ship since the blockade was last tested."""
    franklin: str | None = None
    """None once he is in France."""
    lafayette_due: bool = True
    dead: tuple[str, ...] = ()
    arsenals: tuple[str, ...] = ()
    """Forts that still have their cannon."""
    plundered: tuple[str, ...] = ()
    raised_in_canada: Force = {}
    city_turns: int = 0
    """Turns running that have ended with every city occupied or burned."""
    rout_turns: int = 0
    """Turns running that have ended with no American land unit."""


class State(Model):
    forces: dict[str, Stacks] = {}
    treasuries: dict[Power, int] = dict.fromkeys(Power, 0)
    politics: Politics = Politics()
    tracks: Tracks = Tracks()
    piles: dict[Power, list[str]] = {}
    """The order in which generals will be drawn, those already drawn included. No seat knows it."""
    intents: dict[Power, Intent] = {}
    footholds: tuple[str, ...] = ()
    """What the moving power's camp held, with no enemy there, when its turn began."""
    battle: Battle | None = None
    trail: Trail = Trail()

    def force(self, place: str, power: Power) -> Force:
        return self.forces.get(place, {}).get(power, {})

    def add(self, place: str, power: Power, force: Force) -> None:
        self.forces = with_force(self.forces, place, power, plus(self.force(place, power), force))

    def remove(self, place: str, power: Power, force: Force) -> None:
        self.forces = with_force(self.forces, place, power, minus(self.force(place, power), force))

    def mark(self, **changes: object) -> None:
        self.tracks = self.tracks.model_copy(update=changes)

    def realign(self, **changes: object) -> None:
        self.politics = self.politics.model_copy(update=changes)
