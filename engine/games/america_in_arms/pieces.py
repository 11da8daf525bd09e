"""What stands on the board. Every piece is an immutable value, so a view can share it with the state."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Literal

from engine.core.model import Frozen
from engine.core.prose import listed
from engine.games.america_in_arms.board import Board
from engine.games.america_in_arms.powers import Nation, Power
from engine.games.america_in_arms.values import Arm, Tenure, Theatre

Post = Literal["city", "country", "depot"]
"""Where a garrison stands in its area. Only US militia stand in the country."""


class Troops(Frozen):
    """Land factors, by the ids of `factors.csv`."""

    factors: dict[str, int] = {}

    @classmethod
    def of(cls, factors: Mapping[str, int]) -> "Troops":
        return cls(factors={factor: count for factor, count in sorted(factors.items()) if count > 0})

    @classmethod
    def together(cls, parts: Iterable["Troops"]) -> "Troops":
        total: dict[str, int] = {}
        for part in parts:
            for factor, count in part.factors.items():
                total[factor] = total.get(factor, 0) + count
        return cls.of(total) if total else NO_TROOPS

    def __add__(self, other: "Troops") -> "Troops":
        return Troops.together((self, other))

    def __sub__(self, other: "Troops") -> "Troops":
        return Troops.of(Counter(self.factors) - Counter(other.factors))

    def __bool__(self) -> bool:
        return bool(self.factors)

    @property
    def size(self) -> int:
        return sum(self.factors.values())

    def holds(self, other: "Troops") -> bool:
        return not other - self

    def of_arm(self, board: Board, arm: Arm) -> "Troops":
        return Troops.of({factor: count for factor, count in self.factors.items() if board.factors[factor].arm == arm})

    def describe(self, board: Board) -> str:
        return listed(f"{count} {board.factors[factor].name}" for factor, count in self.factors.items()) or "nothing"


NO_TROOPS = Troops()


class Corps(Frozen):
    """A corps counter, which everyone can see. Its contents are kept apart, as they are secret."""

    id: str
    nation: Nation
    area: str | None = None
    """None while it is aboard a fleet."""
    aboard: str | None = None
    in_city: bool = False


class Garrison(Frozen):
    """Factors outside any corps, which everyone can count. Canada's belong to the power that controls it."""

    power: Power
    area: str
    post: Post
    troops: Troops


class Crossing(Frozen):
    """A passage of the Atlantic, as the public knows it."""

    direction: Literal["westbound", "eastbound"]
    arrives: int
    """The turn."""
    seal: int | None = None


class Fleet(Frozen):
    id: str
    nation: Nation
    ships: int
    """Bateaux, on a lake."""
    station: Literal["port", "sea", "blockade", "crossing"]
    place: str | None
    """The area of its port, or of the port that it blockades; its zone at sea; None while crossing."""
    crossing: Crossing | None = None


class Leader(Frozen):
    """One who has appeared and is still alive. Without a corps he is off the map, but in a theatre or crossing."""

    id: str
    theatre: Theatre
    corps: str | None = None
    crossing: Crossing | None = None
    available: int = 0
    """The first turn in which he can join a corps."""


class Warband(Frozen):
    """A Native unit, of Canada, the US or the Native state."""

    nation: Nation
    place: str
    tecumseh: bool = False


class Depot(Frozen):
    power: Power
    area: str | None = None
    fleet: str | None = None
    """For invasion supply."""


class Siege(Frozen):
    besieger: Power
    since: int


class Holding(Frozen):
    """Whose a province is by right or by conquest. Occupying its cities does not change this."""

    owner: Power | None
    tenure: Tenure


class War(Frozen):
    aggressor: Power
    defender: Power
    since: int
    """The turn of the declaration."""


class EuropeanPower(Frozen):
    """The diplomatic state of one of Europe's seven powers."""

    dominant: bool = False
    at_war_with_britain: bool = False
    denied_american_trade: bool = False
    trades_with_britain: bool = True


class Purchase(Frozen):
    """Something paid for that has not arrived."""

    item: str
    """A factor's id, `ship`, `bateau`, or the id of a corps or fleet counter."""
    count: int
    due: int
    """The turn in whose reinforcement phase it arrives."""
    place: str | None = None
    """Where its buyer wants it: an area, a corps or a fleet."""


class Accounts(Frozen):
    """A nation's treasury and build queue. Secret."""

    money: float = 0
    """In halves, as supply costs half a point."""
    manpower: float = 0
    queue: tuple[Purchase, ...] = ()
