"""The rows of a scenario's CSV files, and the sections of its `scenario.toml`."""

from enum import StrEnum
from typing import Annotated, Literal

from pydantic import Field

from engine.core.cells import Bars, Id, Name, Spellings, refers_to
from engine.core.contents import CsvFile, Section
from engine.core.model import Frozen
from engine.games.american_revolution.powers import Kind, Power
from engine.kit.calendar import Seasons
from engine.kit.positions import Positioned
from engine.kit.soundness import MOST_TURNS

Percent = Annotated[int, Field(ge=0, le=100)]
Money = Annotated[int, Field(ge=0, le=500)]
Worth = Annotated[int, Field(ge=0, le=20)]
Few = Annotated[int, Field(ge=0, le=20)]
Count = Annotated[int, Field(ge=1, le=150)]
Face = Annotated[int, Field(ge=1, le=20)]
Rating = Annotated[int, Field(ge=0, le=20)]
Modifier = Annotated[int, Field(ge=-20, le=20)]
Multiple = Annotated[int, Field(ge=1, le=10)]
Turns = Annotated[int, Field(ge=1, le=MOST_TURNS)]
TerritoryId = Annotated[str, refers_to("territories.csv")]
ZoneId = Annotated[str, refers_to("zones.csv")]
PlaceId = Annotated[str, refers_to("territories.csv", "zones.csv")]
PieceId = Annotated[str, refers_to("generals.csv", also=tuple(kind.value for kind in Kind if kind is not Kind.GENERAL))]


class Country(StrEnum):
    COLONIES = "colonies"
    CANADA = "canada"
    NATIVE = "native"
    FLORIDA = "florida"


class Location(Positioned):
    id: Id
    name: Name
    spellings: Spellings = ()


class Territory(Location):
    country: Country
    value: Worth
    city: bool = False
    fort: bool = False
    coast: ZoneId | None = None
    terrain: Literal["clear", "forest", "mountain", "marsh"] = "clear"
    """Only drawn."""


class Zone(Location):
    station: bool = False
    off_map: bool = False
    home_of: Power | None = None
    article: bool = False
    """Its name follows `the` in a sentence."""


class Border(Frozen):
    start: TerritoryId = Field(alias="from")
    end: TerritoryId = Field(alias="to")
    river: bool = False


class Lane(Frozen):
    start: ZoneId = Field(alias="from")
    end: ZoneId = Field(alias="to")


class UnitType(Frozen):
    kind: Kind
    cost: Annotated[Money, Field(ge=1)]
    attack: Rating
    defence: Rating
    move: int = Field(ge=1, le=3)
    powers: Annotated[tuple[Power, ...], Bars] = ()


class General(Frozen):
    id: Id
    name: Name
    power: Power
    drawn: bool = False
    """He waits in his power's pile, to be bought blind."""


class Posting(Frozen):
    power: Power
    place: PlaceId
    unit: PieceId
    count: Count = 1
    on_entry: bool = False
    """It appears when France enters the war."""


class PartisanRow(Frozen):
    table: int = Field(ge=1, le=3)
    value: Worth | Literal["capital"]
    hit_on: Face | None = None
    hits: Few = 0
    """Taken without a roll."""


class Seating(Frozen):
    britain: Power
    america: Power
    france: Power
    spain: Power
    native: Power | None = None


class Combat(Frozen):
    die: Annotated[Face, Field(ge=2)]
    least: Face
    most: Face
    river: Modifier
    fort: Modifier
    general: Modifier
    units_led: Few
    fort_cannon: Few


class Income(Frozen):
    britain: Money
    france: Money
    spain: Money
    native: Money
    subsidies: dict[Power, Money]
    blockade_percent: Percent
    war_percent: Percent


class Building(Frozen):
    over_value: Few
    country_militia: Multiple
    colonial: Multiple
    canada: dict[Kind, Annotated[int, Field(ge=0, le=150)]]


class Navy(Frozen):
    transport_room: Annotated[Few, Field(ge=1)]
    pirate_cost: Money
    pirate_on: Face
    prize: Modifier


class Natives(Frozen):
    first_turn: Turns
    garrison: dict[Kind, Few]
    bribe: Money
    bribe_on: Face
    plunder: Money
    abroad_percent: Percent


class People(Frozen):
    franklin: TerritoryId
    lafayette_turn: Turns
    washington_infantry: Few
    lafayette_militia: Few


class Threshold(Frozen):
    """Any one of three counts reaches it."""

    cities: Count
    with_capital: int = Field(ge=0, le=150)
    """Other cities, once the capital is burned."""
    country: Count | None = None


class Burning(Frozen):
    capital: TerritoryId
    burners: dict[Kind, Count] = Field(min_length=1)
    table_2: Threshold
    table_3: Threshold
    ruin: Threshold
    uprising_income: Few
    uprising_infantry: Few


class Victory(Frozen):
    evacuation_after: int = Field(ge=0, le=MOST_TURNS)
    city_turns: Turns
    rout_turns: Turns
    final_cities: Count


TERRITORIES = CsvFile("territories.csv", Territory, key=("id",), most=120)
ZONES = CsvFile("zones.csv", Zone, key=("id",), most=30)
BORDERS = CsvFile("borders.csv", Border, most=400)
LANES = CsvFile("sea-lanes.csv", Lane, most=80)
UNITS = CsvFile("units.csv", UnitType, key=("kind",), most=20)
GENERALS = CsvFile("generals.csv", General, key=("id",), most=40, optional=True)
FORCES = CsvFile("forces.csv", Posting, most=500)
PARTISANS = CsvFile("partisans.csv", PartisanRow, key=("table", "value"), most=100)

SEATS = Section("seats", Seating)
CALENDAR = Section("calendar", Seasons)
COMBAT = Section("combat", Combat)
INCOME = Section("income", Income)
BUILDING = Section("building", Building)
NAVY = Section("navy", Navy)
NATIVES = Section("natives", Natives)
PEOPLE = Section("people", People)
BURNING = Section("burning", Burning)
VICTORY = Section("victory", Victory)

FILES = (TERRITORIES, ZONES, BORDERS, LANES, UNITS, GENERALS, FORCES, PARTISANS)
SECTIONS = (SEATS, CALENDAR, COMBAT, INCOME, BUILDING, NAVY, NATIVES, PEOPLE, BURNING, VICTORY)
