"""The map and the counter mix, as a scenario gives them. Each chapter of the rules reads its own numbers."""

from dataclasses import dataclass, field
from functools import lru_cache
from typing import Literal, TypeVar, cast

from pydantic import Field, NonNegativeInt, PositiveInt

from engine.core.model import Frozen
from engine.core.scenario import Listed, Scenario
from engine.games.america_in_arms.powers import Nation, Power
from engine.kit.calendar import Calendar
from engine.kit.graph import Graph

Numbers = TypeVar("Numbers", bound=Frozen)
Listing = TypeVar("Listing", bound="Named")

Theatre = Literal["america", "europe"]
Arm = Literal["infantry", "militia", "cavalry"]
Tenure = Literal["home", "free", "conquered", "neutral"]

MONTHS_A_QUARTER = 3
NATIVE_BOX = "native-state-box"
"""The Native state's holding box. It is a place for warbands, but no area."""


class Named(Frozen):
    id: str
    name: str
    spellings: Listed = ()


class Area(Named):
    """Each area has one city. The European ones are only their power's port."""

    province: str
    forage: int
    native: bool = False
    terrain: Literal["clear", "forest", "mountain", "marsh"]
    city: str
    capital: bool = False
    spires: PositiveInt
    fleches: NonNegativeInt
    port_on: Listed = ()
    guns: NonNegativeInt = 0
    coast: Listed = ()
    wintry: bool = False
    native_exit: bool = False
    """Joined to the Native state's box."""
    theatre: Theatre = "america"
    latitude: float
    longitude: float


class Zone(Named):
    lake: bool = False
    freezes: bool = False
    theatre: Theatre = "america"
    latitude: float
    longitude: float


class Link(Frozen):
    start: str = Field(alias="from")
    end: str = Field(alias="to")
    river: bool = False


class Province(Named):
    """A province of a major power, a district of Canada, or a minor country. `owner` and `tenure` are at the start."""

    homeland: Nation | None = None
    owner: Power | None = None
    tenure: Tenure
    money: NonNegativeInt
    manpower: float


class Factor(Named):
    nation: Nation
    arm: Arm
    morale: float


class CorpsCounter(Named):
    """With the most factors that it holds of each arm."""

    nation: Nation
    infantry: NonNegativeInt
    militia: NonNegativeInt
    cavalry: NonNegativeInt


class FleetCounter(Named):
    nation: Nation
    capacity: PositiveInt
    lake: str | None = None
    base: str | None = None


class LeaderCounter(Named):
    """Listed in order of seniority."""

    power: Power
    strategic: int
    tactical: int
    limit: PositiveInt
    year: int
    theatre: Theatre


class Seats(Frozen):
    always: tuple[Power, ...]
    optional: dict[str, Power] = {}
    """By the option that seats it."""


class Geography(Frozen):
    national_capital: str
    winter_months: tuple[int, ...]


@dataclass(frozen=True, eq=False)
class Board:
    """Everything about a game that play never changes. All of it is public."""

    scenario: Scenario
    calendar: Calendar
    seats: Seats
    geography: Geography
    areas: dict[str, Area]
    zones: dict[str, Zone]
    provinces: dict[str, Province]
    borders: Graph
    rivers: frozenset[frozenset[str]]
    sea_lanes: Graph
    factors: dict[str, Factor]
    corps: dict[str, CorpsCounter]
    fleets: dict[str, FleetCounter]
    leaders: dict[str, LeaderCounter]
    _read: dict[str, object] = field(default_factory=dict)

    def section(self, name: str, model: type[Numbers]) -> Numbers:
        """One section of `scenario.toml`, read once."""
        if name not in self._read:
            self._read[name] = self.scenario.section(name, model)
        return cast("Numbers", self._read[name])

    def rows(self, file: str, model: type[Numbers]) -> tuple[Numbers, ...]:
        """One CSV file, read once."""
        if file not in self._read:
            self._read[file] = self.scenario.rows(file, model)
        return cast("tuple[Numbers, ...]", self._read[file])

    def name(self, thing: str) -> str:
        """Of an area, a zone, a corps, a fleet, a leader or the Native state's box."""
        for listing in (self.areas, self.zones, self.corps, self.fleets, self.leaders):
            if thing in listing:
                return listing[thing].name
        return {NATIVE_BOX: "the Native state's box"}[thing]

    def areas_of(self, province: str) -> list[Area]:
        return [area for area in self.areas.values() if area.province == province]

    def capital_of(self, province: str) -> Area:
        return next(area for area in self.areas_of(province) if area.capital)

    def ports_on(self, zone: str) -> list[Area]:
        return [area for area in self.areas.values() if zone in area.port_on]

    def has_river(self, one: str, other: str) -> bool:
        return frozenset((one, other)) in self.rivers

    def factor(self, nation: Nation, arm: Arm) -> Factor | None:
        return next((each for each in self.factors.values() if (each.nation, each.arm) == (nation, arm)), None)


@lru_cache(maxsize=32)
def read_board(scenario: Scenario) -> Board:
    def by_id(file: str, model: type[Listing]) -> dict[str, Listing]:
        return {row.id: row for row in scenario.rows(file, model)}

    areas, zones = by_id("areas.csv", Area), by_id("zones.csv", Zone)
    borders, lanes = scenario.rows("borders.csv", Link), scenario.rows("sea-lanes.csv", Link)
    return Board(
        scenario=scenario,
        calendar=scenario.section("calendar", Calendar),
        seats=scenario.section("seats", Seats),
        geography=scenario.section("geography", Geography),
        areas=areas,
        zones=zones,
        provinces=by_id("provinces.csv", Province),
        borders=Graph(areas, ((link.start, link.end) for link in borders)),
        rivers=frozenset(frozenset((link.start, link.end)) for link in borders if link.river),
        sea_lanes=Graph(zones, ((link.start, link.end) for link in lanes)),
        factors=by_id("factors.csv", Factor),
        corps=by_id("corps.csv", CorpsCounter),
        fleets=by_id("fleets.csv", FleetCounter),
        leaders=by_id("leaders.csv", LeaderCounter),
    )
