"""The rows that list the maps' hexes, towns, places, lakes and sea boxes."""

from enum import StrEnum
from functools import cached_property
from typing import Annotated, Literal

from pydantic import Field, NonNegativeInt, PositiveInt

from engine.core.model import Frozen
from engine.core.scenario import Listed
from engine.kit.hexes import HexNumber
from engine.kit.sides import Side

SearchNumber = Annotated[int, Field(ge=0, le=6)]


class Terrain(StrEnum):
    LAND = "land"
    CREEK = "creek"
    SEA = "sea"
    CLOSED = "closed"


class Stretch(Frozen):
    """A block of strategic hexes that are all alike. Where two overlap, the later row holds."""

    first: HexNumber
    last: HexNumber
    terrain: Terrain
    region: str = ""


class Located(Frozen):
    name: str
    latitude: float
    longitude: float
    spellings: Listed = ()


class Town(Located):
    """A named hex of the strategic map."""

    hex: HexNumber
    value: NonNegativeInt
    populous: bool = False
    """The rules' high-population hex."""
    port: bool = False
    tennessee: bool = False
    transfer: str | None = None
    """The operational place with which it exchanges units."""


class Place(Located):
    """A named hex of the operational map."""

    id: str
    hex: HexNumber
    country: Literal["us", "canada", "native"]
    value: NonNegativeInt
    fort: bool = False
    lake: str | None = None
    """The lake on which it is a port."""

    @cached_property
    def home(self) -> Side:
        return Side.US if self.country == "us" else Side.BRITAIN


class Lake(Located):
    id: str


class Lane(Frozen):
    start: str = Field(alias="from")
    end: str = Field(alias="to")


class Link(Lane):
    cost: PositiveInt


class SeaBox(Frozen):
    id: str
    name: str
    points: NonNegativeInt
    edge: Literal["east", "south"] | None = None
    """The edge of the strategic map whose sea hexes join it."""
    port: bool = False
    spellings: Listed = ()


class Search(Frozen):
    """The highest roll that meets a ship of the line, a frigate and a brig."""

    line: SearchNumber = 0
    frigate: SearchNumber = 0
    brig: SearchNumber = 0


class BoxSearch(Search):
    box: str
    from_turn: PositiveInt
    """Of a ship's stay. The turn of its arrival is the first."""
