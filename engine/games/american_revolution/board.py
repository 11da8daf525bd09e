"""A scenario, read into the map and the numbers that never change in play."""

from dataclasses import dataclass
from functools import cached_property, lru_cache

from engine.core.prose import listed
from engine.core.scenario import Scenario
from engine.games.american_revolution import tables
from engine.games.american_revolution.powers import Kind, Power
from engine.games.american_revolution.tables import Country, Territory, Zone
from engine.kit.calendar import Seasons
from engine.kit.graph import Graph


@dataclass(frozen=True, eq=False, repr=False)
class Board:
    scenario: Scenario
    territories: dict[str, Territory]
    zones: dict[str, Zone]
    borders: tuple[tables.Border, ...]
    lanes: tuple[tables.Lane, ...]
    units: dict[Kind, tables.UnitType]
    generals: dict[str, tables.General]
    postings: tuple[tables.Posting, ...]
    partisans: tuple[tables.PartisanRow, ...]
    seating: tables.Seating
    calendar: Seasons
    combat: tables.Combat
    income: tables.Income
    building: tables.Building
    navy: tables.Navy
    natives: tables.Natives
    people: tables.People
    burning: tables.Burning
    victory: tables.Victory

    def __repr__(self) -> str:
        return f"Board({self.scenario.key})"

    @cached_property
    def land(self) -> Graph:
        return Graph(self.territories, ((border.start, border.end) for border in self.borders))

    @cached_property
    def sea(self) -> Graph:
        return Graph(self.zones, ((lane.start, lane.end) for lane in self.lanes))

    @cached_property
    def links(self) -> tuple[tuple[str, str], ...]:
        """Every border, sea lane and coast."""
        coasts = ((territory.id, territory.coast) for territory in self.territories.values() if territory.coast)
        return *self.land.links, *self.sea.links, *coasts

    @cached_property
    def rivers(self) -> frozenset[tuple[str, str]]:
        """Each river border, both ways round."""
        crossings = [(border.start, border.end) for border in self.borders if border.river]
        return frozenset([*crossings, *((end, start) for start, end in crossings)])

    @cached_property
    def places(self) -> dict[str, Territory | Zone]:
        return {**self.territories, **self.zones}

    @cached_property
    def countries(self) -> dict[Country, tuple[str, ...]]:
        every = self.territories.values()
        return {country: tuple(each.id for each in every if each.country is country) for country in Country}

    @cached_property
    def colonies(self) -> tuple[str, ...]:
        return self.countries[Country.COLONIES]

    @cached_property
    def cities(self) -> tuple[str, ...]:
        """The American ones."""
        return tuple(place for place in self.colonies if self.territories[place].city)

    @cached_property
    def canadian_cities(self) -> tuple[str, ...]:
        return tuple(place for place in self.countries[Country.CANADA] if self.territories[place].city)

    @cached_property
    def settlements(self) -> tuple[str, ...]:
        return self.countries[Country.NATIVE]

    @cached_property
    def florida(self) -> str:
        """What this map calls Spain's land. Empty if it has none."""
        return listed(map(self.name, self.countries[Country.FLORIDA]), "or")

    @cached_property
    def stations(self) -> tuple[str, ...]:
        return tuple(zone.id for zone in self.zones.values() if zone.station)

    @cached_property
    def homes(self) -> dict[Power, str]:
        return {zone.home_of: zone.id for zone in self.zones.values() if zone.home_of}

    @cached_property
    def shores(self) -> dict[str, tuple[str, ...]]:
        every = self.territories.values()
        return {zone: tuple(each.id for each in every if each.coast == zone) for zone in self.zones}

    @cached_property
    def coasts(self) -> tuple[str, ...]:
        """The zones from which troops can land."""
        return tuple(zone for zone, shores in self.shores.items() if shores)

    @cached_property
    def voyages(self) -> dict[str, int]:
        """Lanes from each zone to the nearest coast."""
        return self.sea.distances(self.coasts)

    @cached_property
    def seats(self) -> tuple[Power, ...]:
        return tuple(power for power in Power if getattr(self.seating, power) is power)

    @cached_property
    def pieces(self) -> dict[str, tables.UnitType]:
        """All that a force can hold, in the order of listing: the kinds of unit, and each general by his id."""
        kinds = {kind.value: self.units[kind] for kind in Kind if kind is not Kind.GENERAL}
        return kinds | dict.fromkeys(self.generals, self.units[Kind.GENERAL])

    def name(self, place: str) -> str:
        return self.places[place].name

    def where(self, place: str) -> str:
        """`in Boston`, or `in the Atlantic`."""
        zone = self.zones.get(place)
        return f"in {'the ' if zone and zone.article else ''}{self.name(place)}"

    def country(self, place: str) -> Country | None:
        """None at sea."""
        return self.territories[place].country if place in self.territories else None

    def is_off_map(self, place: str) -> bool:
        return place in self.zones and self.zones[place].off_map

    def transports_for(self, troops: int) -> int:
        return -(-troops // self.navy.transport_room)

    def fields(self, power: Power, kind: Kind) -> bool:
        """Whether the power has units of this kind at all."""
        return power in self.units[kind].powers


@lru_cache(maxsize=16)
def read_board(scenario: Scenario) -> Board:
    return Board(
        scenario=scenario,
        territories={territory.id: territory for territory in tables.TERRITORIES.rows(scenario)},
        zones={zone.id: zone for zone in tables.ZONES.rows(scenario)},
        borders=tables.BORDERS.rows(scenario),
        lanes=tables.LANES.rows(scenario),
        units={unit.kind: unit for unit in tables.UNITS.rows(scenario)},
        generals={general.id: general for general in tables.GENERALS.rows(scenario)},
        postings=tables.FORCES.rows(scenario),
        partisans=tables.PARTISANS.rows(scenario),
        seating=tables.SEATS.read(scenario),
        calendar=tables.CALENDAR.read(scenario),
        combat=tables.COMBAT.read(scenario),
        income=tables.INCOME.read(scenario),
        building=tables.BUILDING.read(scenario),
        navy=tables.NAVY.read(scenario),
        natives=tables.NATIVES.read(scenario),
        people=tables.PEOPLE.read(scenario),
        burning=tables.BURNING.read(scenario),
        victory=tables.VICTORY.read(scenario),
    )
