"""The rows of a scenario's CSV files, and the sections of its `scenario.toml`."""

from enum import StrEnum
from typing import Annotated, Literal

from pydantic import Field, NonNegativeInt, PositiveInt

from engine.core.model import Frozen
from engine.core.scenario import Listed
from engine.games.american_revolution.powers import Kind, Power

Percent = Annotated[int, Field(ge=0, le=100)]


class Country(StrEnum):
    COLONIES = "colonies"
    CANADA = "canada"
    NATIVE = "native"
    FLORIDA = "florida"


class Territory(Frozen):
    id: str
    name: str
    country: Country
    value: NonNegativeInt
    city: bool = False
    fort: bool = False
    coast: str | None = None
    spellings: Listed = ()


class Zone(Frozen):
    id: str
    name: str
    station: bool = False
    off_map: bool = False
    home_of: Power | None = None
    spellings: Listed = ()


class Link(Frozen):
    start: str = Field(alias="from")
    end: str = Field(alias="to")
    river: bool = False


class UnitType(Frozen):
    kind: Kind
    cost: PositiveInt
    attack: NonNegativeInt
    defence: NonNegativeInt
    move: PositiveInt
    powers: Listed


class General(Frozen):
    id: str = Field(pattern=r"^[a-z-]+$")
    name: str
    power: Power
    drawn: bool = False
    """He waits in his power's pile, to be bought blind."""


class Posting(Frozen):
    power: Power
    place: str
    unit: str
    count: PositiveInt
    on_entry: bool = False
    """It appears when France enters the war."""


class PartisanRow(Frozen):
    table: int = Field(ge=1, le=3)
    value: NonNegativeInt | Literal["capital"]
    hit_on: PositiveInt | None = None
    hits: NonNegativeInt = 0
    """Taken without a roll."""


class Seating(Frozen):
    britain: Power
    america: Power
    france: Power
    spain: Power
    native: Power | None = None


class Combat(Frozen):
    die: int = Field(ge=2, le=100)
    least: PositiveInt
    most: PositiveInt
    river: int
    fort: int
    general: int
    units_led: NonNegativeInt
    fort_cannon: NonNegativeInt


class Income(Frozen):
    britain: NonNegativeInt
    france: NonNegativeInt
    spain: NonNegativeInt
    native: NonNegativeInt
    subsidies: dict[Power, NonNegativeInt]
    blockade_percent: Percent
    war_percent: Percent


class Building(Frozen):
    over_value: NonNegativeInt
    country_militia: PositiveInt
    colonial: PositiveInt
    canada: dict[Kind, NonNegativeInt]


class Navy(Frozen):
    transport_room: PositiveInt
    pirate_cost: NonNegativeInt
    pirate_on: PositiveInt
    prize: int


class Natives(Frozen):
    first_turn: PositiveInt
    garrison: dict[Kind, PositiveInt]
    bribe: NonNegativeInt
    bribe_on: PositiveInt
    plunder: NonNegativeInt
    abroad_percent: Percent


class People(Frozen):
    franklin: str
    lafayette_turn: PositiveInt
    washington_infantry: NonNegativeInt
    lafayette_militia: NonNegativeInt


class Threshold(Frozen):
    """Any one of three counts reaches it."""

    cities: PositiveInt
    with_capital: NonNegativeInt
    """Other cities, once the capital is burned."""
    country: PositiveInt | None = None


class Burning(Frozen):
    capital: str
    burners: dict[Kind, PositiveInt]
    table_2: Threshold
    table_3: Threshold
    ruin: Threshold
    uprising_income: NonNegativeInt
    uprising_infantry: NonNegativeInt


class Victory(Frozen):
    evacuation_after: NonNegativeInt
    city_turns: PositiveInt
    rout_turns: PositiveInt
    final_cities: PositiveInt
