"""The map and the counter mix, as a scenario gives them. Each chapter of the rules reads its own numbers."""

from collections.abc import Collection
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import TypeVar, cast

from engine.core.backdrop import Backdrop
from engine.core.contents import CsvFile, Section
from engine.core.scenario import Row, Scenario
from engine.games.america_in_arms import tables
from engine.games.america_in_arms.powers import POWERS, Nation, Power
from engine.games.america_in_arms.tables import (
    Area,
    CorpsCounter,
    Factor,
    FleetCounter,
    Geography,
    LeaderCounter,
    Named,
    Province,
    Seats,
    Zone,
)
from engine.games.america_in_arms.values import Arm
from engine.kit.calendar import Calendar
from engine.kit.graph import Graph

Listing = TypeVar("Listing", bound=Named)

MONTHS_A_QUARTER = 3
FEWEST_SEATS = 2
NATIVE_BOX = "native-state-box"
"""The Native state's holding box. It is a place for warbands, but no area."""


@dataclass(frozen=True, eq=False)
class Board:
    """Everything about a game that play never changes. All of it is public, but for what the corps start with."""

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

    def section(self, section: Section[Row]) -> Row:
        """Read once."""
        if section.name not in self._read:
            self._read[section.name] = section.read(self.scenario)
        return cast("Row", self._read[section.name])

    def rows(self, file: CsvFile[Row]) -> tuple[Row, ...]:
        """Read once."""
        if file.name not in self._read:
            self._read[file.name] = file.rows(self.scenario)
        return cast("tuple[Row, ...]", self._read[file.name])

    def seated(self, options: Collection[str]) -> list[Power]:
        wanted = {*self.seats.always, *(power for option, power in self.seats.optional.items() if option in options)}
        return [power for power in POWERS if power in wanted]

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

    def ocean_off(self, area: str) -> str | None:
        """The sea on which an area has a port, as against any lake."""
        return next((zone for zone in self.areas[area].port_on if not self.zones[zone].lake), None)

    def spot(self, area: str) -> tuple[float, float]:
        """In pixels or in degrees, whichever the map is drawn by."""
        city = self.areas[area]
        return (city.x or 0, city.y or 0) if self.backdrop else (city.latitude or 0, city.longitude or 0)

    @cached_property
    def backdrop(self) -> Backdrop | None:
        return self.section(tables.MAP).backdrop(self.scenario)

    @cached_property
    def links(self) -> list[tuple[str, str]]:
        """Borders, sea lanes, and each area with the waters that it lies on."""
        shores = ((area.id, zone) for area in self.areas.values() for zone in (*area.port_on, *area.coast))
        return [*self.borders.links, *self.sea_lanes.links, *dict.fromkeys(shores)]

    @cached_property
    def us_infantry(self) -> str:
        """A sound scenario has this factor, and the next."""
        return self._us_factor("infantry")

    @cached_property
    def us_militia(self) -> str:
        return self._us_factor("militia")

    def _us_factor(self, arm: Arm) -> str:
        factor = self.factor(Nation.US, arm)
        assert factor
        return factor.id


@lru_cache(maxsize=32)
def read_board(scenario: Scenario) -> Board:
    def by_id(file: CsvFile[Listing]) -> dict[str, Listing]:
        return {row.id: row for row in file.rows(scenario)}

    areas, zones = by_id(tables.AREAS), by_id(tables.ZONES)
    borders, lanes = tables.BORDERS.rows(scenario), tables.LANES.rows(scenario)
    return Board(
        scenario=scenario,
        calendar=tables.CALENDAR.read(scenario),
        seats=tables.SEATS.read(scenario),
        geography=tables.GEOGRAPHY.read(scenario),
        areas=areas,
        zones=zones,
        provinces=by_id(tables.PROVINCES),
        borders=Graph(areas, ((link.start, link.end) for link in borders)),
        rivers=frozenset(frozenset((link.start, link.end)) for link in borders if link.river),
        sea_lanes=Graph(zones, ((link.start, link.end) for link in lanes)),
        factors={factor.id: factor for factor in tables.FACTORS.rows(scenario)},
        corps=by_id(tables.CORPS),
        fleets=by_id(tables.FLEETS),
        leaders=by_id(tables.LEADERS),
    )
