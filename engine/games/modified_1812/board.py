"""The map, the forces and the numbers, as a scenario gives them."""

from dataclasses import dataclass
from functools import cached_property, lru_cache

from engine.core.scenario import Scenario
from engine.games.modified_1812 import tables
from engine.games.modified_1812.tables import Lake, Town
from engine.kit.calendar import Calendar
from engine.kit.graph import Graph
from engine.kit.sides import SIDES, Side

BY_CHAT, ON_A_REAL_TABLE, BATTLE_SIZE = "table-battles", "tabletop-battles", "battle-size"


@dataclass(frozen=True, eq=False)
class Board:
    """Everything about a game that play never changes. All but the postings is public."""

    scenario: Scenario
    towns: dict[str, Town]
    lakes: dict[str, Lake]
    roads: Graph
    supply_lines: Graph
    """The roads, and a link from each lake to each town on its shore."""
    blocks: tuple[tables.Blocks, ...]
    postings: tuple[tables.Posting, ...]
    """Secret, except for how many blocks stand where."""
    arrivals: tuple[tables.Arrival, ...]
    calendar: Calendar
    setup: tables.Setup
    initiative: tables.Initiative
    movement: tables.Movement
    combat: tables.Combat
    table: tables.Table
    navy: tables.Navy
    native: tables.Native
    winter: tables.Winter
    victory: tables.Victory

    def name(self, place: str) -> str:
        return (self.towns.get(place) or self.lakes[place]).name

    def shore(self, lake: str) -> list[str]:
        return list(self._shores.get(lake, ()))

    def home_towns(self, side: Side) -> list[Town]:
        return list(self._homelands[side])

    def blocks_in_all(self, side: Side) -> int:
        """The Native block aside."""
        return sum(blocks.count for blocks in (*self.blocks, *self.postings) if blocks.side is side)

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
    towns = {town.id: town for town in tables.TOWNS.rows(scenario)}
    lakes = {lake.id: lake for lake in tables.LAKES.rows(scenario)}
    roads = [(road.start, road.end) for road in tables.ROADS.rows(scenario)]
    return Board(
        scenario=scenario,
        towns=towns,
        lakes=lakes,
        roads=Graph(towns, roads),
        supply_lines=Graph([*towns, *lakes], [*roads, *((town.id, town.lake) for town in towns.values() if town.lake)]),
        blocks=tables.POOL.rows(scenario),
        postings=tables.FORCES.rows(scenario),
        arrivals=tables.ARRIVALS.rows(scenario),
        calendar=tables.CALENDAR.read(scenario),
        setup=tables.SETUP.read(scenario),
        initiative=tables.INITIATIVE.read(scenario),
        movement=tables.MOVEMENT.read(scenario),
        combat=tables.COMBAT.read(scenario),
        table=tables.TABLE.read(scenario),
        navy=tables.NAVY.read(scenario),
        native=tables.NATIVE.read(scenario),
        winter=tables.WINTER.read(scenario),
        victory=tables.VICTORY.read(scenario),
    )
