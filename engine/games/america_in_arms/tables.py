"""The files and sections that make up the board. Each chapter of the rules declares its own numbers."""

from typing import Annotated

from pydantic import Field

from engine.core.cells import Bars, Id, Label, Name, Spellings
from engine.core.contents import CsvFile, Section
from engine.core.model import Frozen
from engine.games.america_in_arms.values import (
    AreaId,
    Arm,
    Count,
    Gold,
    Lie,
    Major,
    Manpower,
    MonthOfYear,
    Morale,
    Multiple,
    Paymaster,
    ProvinceId,
    Rating,
    Size,
    Tenure,
    Theatre,
    ZoneId,
)
from engine.kit.calendar import Calendar
from engine.kit.positions import Pictured, Positioned

Waters = Annotated[tuple[ZoneId, ...], Bars]
Room = Annotated[int, Field(ge=0, le=20)]
"""In a corps, for factors of one arm."""


class Named(Frozen):
    id: Id
    name: Name
    spellings: Spellings = ()


class Area(Positioned, Named):
    """Each area has one city, whose position it bears."""

    province: ProvinceId
    forage: Rating
    native: bool = False
    terrain: Lie = "clear"
    city: Name
    capital: bool = False
    spires: Annotated[int, Field(ge=1, le=5)] = 1
    fleches: Annotated[int, Field(ge=0, le=5)] = 0
    port_on: Waters = ()
    guns: Count = 0
    coast: Waters = ()
    wintry: bool = False
    native_exit: bool = False
    """Joined to the Native state's box."""
    theatre: Theatre = "america"


class Zone(Positioned, Named):
    lake: bool = False
    freezes: bool = False
    theatre: Theatre = "america"


class Border(Frozen):
    start: AreaId = Field(alias="from")
    end: AreaId = Field(alias="to")
    river: bool = False


class Lane(Frozen):
    start: ZoneId = Field(alias="from")
    end: ZoneId = Field(alias="to")


class Province(Named):
    """A province of a major power, a district of Canada, or a minor country. `owner` and `tenure` are at the start."""

    homeland: Paymaster | None = None
    owner: Major | None = None
    tenure: Tenure
    money: Gold
    manpower: Manpower


class Factor(Frozen):
    id: Id
    name: Name
    nation: Paymaster
    arm: Arm
    morale: Morale


class CorpsCounter(Named):
    """With the most factors that it holds of each arm."""

    nation: Paymaster
    infantry: Annotated[Room, Field(ge=1)]
    militia: Room = 0
    cavalry: Room = 0


class FleetCounter(Named):
    nation: Paymaster
    capacity: Size
    lake: ZoneId | None = None
    base: AreaId | None = None


class LeaderCounter(Named):
    """Listed in order of seniority."""

    power: Major
    strategic: Rating
    tactical: Rating
    limit: Multiple
    year: Annotated[int, Field(ge=1, le=9999)]
    theatre: Theatre = "america"


class Seats(Frozen):
    always: tuple[Major, ...]
    optional: dict[Id, Major] = {}
    """By the option that seats it."""


class Geography(Frozen):
    national_capital: AreaId
    winter_months: tuple[MonthOfYear, ...]


class MapSettings(Pictured):
    title: Label = "North America"


AREAS = CsvFile("areas.csv", Area, key=("id",), most=120)
ZONES = CsvFile("zones.csv", Zone, key=("id",), most=30, optional=True)
BORDERS = CsvFile("borders.csv", Border, most=400, optional=True)
LANES = CsvFile("sea-lanes.csv", Lane, most=100, optional=True)
PROVINCES = CsvFile("provinces.csv", Province, key=("id",), most=120)
FACTORS = CsvFile("factors.csv", Factor, key=("id",), most=15)
CORPS = CsvFile("corps.csv", CorpsCounter, key=("id",), most=40)
FLEETS = CsvFile("fleets.csv", FleetCounter, key=("id",), most=40, optional=True)
LEADERS = CsvFile("leaders.csv", LeaderCounter, key=("id",), most=40, optional=True)

SEATS = Section("seats", Seats)
CALENDAR = Section("calendar", Calendar)
GEOGRAPHY = Section("geography", Geography)
MAP = Section("map", MapSettings)
