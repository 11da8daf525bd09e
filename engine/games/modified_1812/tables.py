"""The rows of a scenario's CSV files, and the sections of its `scenario.toml`."""

from enum import StrEnum
from functools import cached_property
from typing import Annotated, Literal

from pydantic import Field, NonNegativeInt, PositiveInt

from engine.core.cells import Id, Name, Spellings, refers_to
from engine.core.contents import CsvFile, Section
from engine.core.engagement import Ground
from engine.core.model import Frozen
from engine.kit.calendar import Calendar, Month
from engine.kit.positions import Positioned
from engine.kit.sides import Side

Target = Annotated[int, Field(ge=1, le=6)]
"""The lowest face of a die that succeeds."""
Pips = Annotated[int, Field(ge=1, le=9)]
Worth = Annotated[int, Field(ge=0, le=20)]
Count = Annotated[int, Field(ge=0, le=100)]
TownId = Annotated[str, refers_to("towns.csv")]
LakeId = Annotated[str, refers_to("lakes.csv")]


class Kind(StrEnum):
    INFANTRY = "infantry"
    DRAGOONS = "dragoons"
    NATIVE = "native"

    @cached_property
    def label(self) -> str:
        return "Native" if self is Kind.NATIVE else self.value


class Location(Positioned):
    id: Id
    name: Name
    value: Worth
    spellings: Spellings = ()


class Lake(Location):
    pass


class Town(Location):
    value: Annotated[Worth, Field(ge=1)]
    side: Side
    lake: LakeId | None = None
    ground: Ground = "farmland"
    base: bool = False
    supply: bool = False
    added: bool = False
    """Campbell's addition to the printed map."""


class Road(Frozen):
    start: TownId = Field(alias="from")
    end: TownId = Field(alias="to")


class Blocks(Frozen):
    side: Side
    kind: Kind
    pips: Pips
    count: Count = 1


class Posting(Blocks):
    town: TownId


class Arrival(Month):
    side: Side
    blocks: Annotated[Count, Field(ge=1)]
    rule: Literal["reinforcements", "british-1814"] = "reinforcements"


class Setup(Frozen):
    blocks: dict[Side, Count]
    garrison_value: int
    ships_per_base: Count


class Initiative(Frozen):
    bonus: dict[int, dict[Side, int]]


class Movement(Frozen):
    safe: dict[Kind, Annotated[int, Field(ge=1, le=4)]]
    attrition_on: Target


class Combat(Frozen):
    hit_on: Target
    pursuit_hit_on: Target


class Table(Frozen):
    """How blocks become miniatures."""

    figures: dict[Kind, Annotated[Count, Field(ge=1)]]
    """For each pip."""
    militia: Annotated[Count, Field(ge=1)]
    """Figures for each point of a town's value."""


class Navy(Frozen):
    ships: dict[Side, Annotated[int, Field(ge=0, le=40)]]
    hit_on: Target
    escape_on: Target
    blocks_per_ship: PositiveInt


class Native(Frozen):
    side: Side
    town: TownId | None = None
    """Whose capture raises the block. With none, it never rises."""
    pips: Pips


class Winter(Frozen):
    blocks_fed: PositiveInt
    """For each point of a town's value."""
    pips_lost: PositiveInt


class Victory(Frozen):
    lead: PositiveInt
    troop_points: NonNegativeInt


TOWNS = CsvFile("towns.csv", Town, key=("id",), most=150)
LAKES = CsvFile("lakes.csv", Lake, key=("id",), most=20, optional=True)
ROADS = CsvFile("roads.csv", Road, most=400)
POOL = CsvFile("blocks.csv", Blocks, most=100)
FORCES = CsvFile("forces.csv", Posting, most=200, optional=True, secret=True)
ARRIVALS = CsvFile("reinforcements.csv", Arrival, most=200, optional=True)

CALENDAR = Section("calendar", Calendar)
SETUP = Section("setup", Setup)
INITIATIVE = Section("initiative", Initiative)
MOVEMENT = Section("movement", Movement)
COMBAT = Section("battle", Combat)
TABLE = Section("table", Table)
NAVY = Section("navy", Navy)
NATIVE = Section("native", Native)
WINTER = Section("winter", Winter)
VICTORY = Section("victory", Victory)

FILES = (TOWNS, LAKES, ROADS, POOL, FORCES, ARRIVALS)
SECTIONS = (CALENDAR, SETUP, INITIATIVE, MOVEMENT, COMBAT, TABLE, NAVY, NATIVE, WINTER, VICTORY)
