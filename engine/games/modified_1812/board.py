"""The map, the forces and the numbers, as a scenario gives them."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property, lru_cache
from typing import Annotated

from pydantic import Field, NonNegativeInt, PositiveInt

from engine.core.engagement import Ground
from engine.core.model import Frozen
from engine.core.scenario import Listed, Scenario, ScenarioError
from engine.kit.calendar import Calendar, Month
from engine.kit.graph import Graph
from engine.kit.sides import SIDES, Side

BY_CHAT, ON_A_REAL_TABLE, BATTLE_SIZE = "table-battles", "tabletop-battles", "battle-size"

Target = Annotated[int, Field(ge=1, le=6)]
"""The lowest face of a die that succeeds."""


class Kind(StrEnum):
    INFANTRY = "infantry"
    DRAGOONS = "dragoons"
    NATIVE = "native"

    @cached_property
    def label(self) -> str:
        return "Native" if self is Kind.NATIVE else self.value


class Location(Frozen):
    id: str
    name: str
    value: NonNegativeInt
    latitude: float
    longitude: float
    spellings: Listed = ()


class Lake(Location):
    pass


class Town(Location):
    value: PositiveInt
    side: Side
    lake: str | None = None
    ground: Ground = "farmland"
    base: bool = False
    supply: bool = False
    added: bool = False
    """Campbell's addition to the printed map."""


class Road(Frozen):
    start: str = Field(alias="from")
    end: str = Field(alias="to")


class BlockSupply(Frozen):
    side: Side
    kind: Kind
    pips: PositiveInt
    count: NonNegativeInt


class Arrival(Month):
    side: Side
    blocks: PositiveInt
    rule: str = "reinforcements"


class Setup(Frozen):
    blocks: dict[Side, PositiveInt]
    garrison_value: int
    ships_per_base: NonNegativeInt


class Initiative(Frozen):
    bonus: dict[int, dict[Side, int]]


class Movement(Frozen):
    safe: dict[Kind, PositiveInt]
    attrition_on: Target


class Combat(Frozen):
    hit_on: Target
    pursuit_hit_on: Target


class Table(Frozen):
    """How blocks become miniatures."""

    figures: dict[Kind, PositiveInt]
    """For each pip."""
    militia: PositiveInt
    """Figures for each point of a town's value."""


class Navy(Frozen):
    ships: dict[Side, NonNegativeInt]
    hit_on: Target
    escape_on: Target
    blocks_per_ship: PositiveInt


class Native(Frozen):
    side: Side
    town: str
    pips: PositiveInt


class Winter(Frozen):
    blocks_fed: PositiveInt
    """For each point of a town's value."""
    pips_lost: PositiveInt


class Victory(Frozen):
    lead: PositiveInt
    troop_points: NonNegativeInt


@dataclass(frozen=True, eq=False)
class Board:
    """Everything about a game that play never changes. All of it is public."""

    scenario: Scenario
    towns: dict[str, Town]
    lakes: dict[str, Lake]
    roads: Graph
    supply_lines: Graph
    """The roads, and a link from each lake to each town on its shore."""
    blocks: tuple[BlockSupply, ...]
    arrivals: tuple[Arrival, ...]
    calendar: Calendar
    setup: Setup
    initiative: Initiative
    movement: Movement
    combat: Combat
    table: Table
    navy: Navy
    native: Native
    winter: Winter
    victory: Victory

    def name(self, place: str) -> str:
        return (self.towns.get(place) or self.lakes[place]).name

    def shore(self, lake: str) -> list[str]:
        return list(self._shores.get(lake, ()))

    def home_towns(self, side: Side) -> list[Town]:
        return list(self._homelands[side])

    def bases(self, side: Side) -> list[str]:
        return [town.id for town in self.home_towns(side) if town.base]

    def sources(self, side: Side) -> list[str]:
        """Where a side's supply starts and its reinforcements enter."""
        return [town.id for town in self.home_towns(side) if town.supply]

    @cached_property
    def _shores(self) -> dict[str, list[str]]:
        return {lake: [town.id for town in self.towns.values() if town.lake == lake] for lake in self.lakes}

    @cached_property
    def _homelands(self) -> dict[Side, list[Town]]:
        return {side: [town for town in self.towns.values() if town.side is side] for side in SIDES}


@lru_cache(maxsize=32)
def read_board(scenario: Scenario) -> Board:
    towns = {town.id: town for town in scenario.rows("towns.csv", Town)}
    lakes = {lake.id: lake for lake in scenario.rows("lakes.csv", Lake)}
    roads = [(road.start, road.end) for road in scenario.rows("roads.csv", Road)]
    native = scenario.section("native", Native)
    _check_known("roads.csv", {town for road in roads for town in road} - set(towns), "towns.csv")
    _check_known("towns.csv", {town.lake for town in towns.values() if town.lake} - set(lakes), "lakes.csv")
    _check_known("scenario.toml", {native.town} - set(towns), "towns.csv")
    return Board(
        scenario=scenario,
        towns=towns,
        lakes=lakes,
        roads=Graph(towns, roads),
        supply_lines=Graph([*towns, *lakes], [*roads, *((town.id, town.lake) for town in towns.values() if town.lake)]),
        blocks=scenario.rows("blocks.csv", BlockSupply),
        arrivals=scenario.rows("reinforcements.csv", Arrival),
        calendar=scenario.section("calendar", Calendar),
        setup=scenario.section("setup", Setup),
        initiative=scenario.section("initiative", Initiative),
        movement=scenario.section("movement", Movement),
        combat=scenario.section("battle", Combat),
        table=scenario.section("table", Table),
        navy=scenario.section("navy", Navy),
        native=native,
        winter=scenario.section("winter", Winter),
        victory=scenario.section("victory", Victory),
    )


def _check_known(file: str, unknown: set[str], listing: str) -> None:
    if unknown:
        raise ScenarioError(f"{file} names {', '.join(sorted(unknown))}. Use an id from {listing}, or add it there.")
