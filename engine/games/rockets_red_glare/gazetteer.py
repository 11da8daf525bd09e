"""The files that list the maps' hexes, towns, places, lakes and sea boxes."""

import re
from enum import StrEnum
from functools import cached_property
from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from engine.core.cells import Id, Label, Name, Spellings, refers_to
from engine.core.contents import CsvFile
from engine.core.model import Frozen
from engine.kit import hexes
from engine.kit.positions import Positioned
from engine.kit.sides import Side
from engine.kit.soundness import MOST_TURNS

HEX_NUMBER = re.compile(r"(0[1-9]|[1-9][0-9]){2}")
WIDEST_GRID = 40
"""In columns, and in rows."""


def _hex_number(text: str) -> str:
    """It refuses a number that has lost its zero, so that the loader puts that back wherever the number stands."""
    if not HEX_NUMBER.fullmatch(text):
        raise ValueError("is not a hex number. Give two digits for the column and two for the row, as in `0314`")
    return text


def _on_the_grid(number: str) -> str:
    if max(hexes.column_and_row(number)) > WIDEST_GRID:
        raise ValueError(f"is too far out. The strategic map has {WIDEST_GRID} columns and {WIDEST_GRID} rows at most")
    return number


HexNumber = Annotated[str, AfterValidator(_hex_number)]
StrategicHex = Annotated[HexNumber, AfterValidator(_on_the_grid)]
TownHex = Annotated[str, refers_to("towns.csv")]
PlaceId = Annotated[str, refers_to("places.csv")]
LakeId = Annotated[str, refers_to("lakes.csv")]
BoxId = Annotated[str, refers_to("sea-boxes.csv")]
SearchNumber = Annotated[int, Field(ge=0, le=6)]
Worth = Annotated[int, Field(ge=0, le=999)]
Turn = Annotated[int, Field(ge=1, le=MOST_TURNS)]


class Terrain(StrEnum):
    LAND = "land"
    CREEK = "creek"
    SEA = "sea"
    CLOSED = "closed"


class Stretch(Frozen):
    """A block of strategic hexes that are all alike. Where two overlap, the later row holds."""

    first: StrategicHex
    last: StrategicHex | None = None
    terrain: Terrain
    region: Label | None = None

    @property
    def numbers(self) -> list[str]:
        return hexes.block(self.first, self.last or self.first)


class Located(Positioned):
    name: Name
    spellings: Spellings = ()


class Town(Located):
    """A named hex of the strategic map."""

    hex: StrategicHex
    value: Worth
    populous: bool = False
    """The rules' high-population hex."""
    port: bool = False
    tennessee: bool = False
    transfer: PlaceId | None = None
    """The operational place with which it exchanges units."""

    @property
    def id(self) -> str:
        return self.hex


class Place(Located):
    """A point of the operational map."""

    id: Id
    hex: HexNumber | None = None
    country: Literal["us", "canada", "native"]
    value: Annotated[Worth, Field(le=99)]
    fort: bool = False
    lake: LakeId | None = None
    """The lake on which it is a port."""
    held_by: Side | None = None
    """At the start, if not by its own side."""

    @cached_property
    def home(self) -> Side:
        return Side.US if self.country == "us" else Side.BRITAIN


class Lake(Located):
    id: Id


class Link(Frozen):
    start: PlaceId = Field(alias="from")
    end: PlaceId = Field(alias="to")
    cost: int = Field(ge=1, le=99)


class SeaBox(Located):
    id: Id
    points: Worth = 0
    edge: Literal["east", "south"] | None = None
    """The edge of the strategic map whose sea hexes join it."""
    port: bool = False


class Lane(Frozen):
    start: BoxId = Field(alias="from")
    end: BoxId = Field(alias="to")


class Search(Frozen):
    """The highest roll that meets a ship of the line, a frigate and a brig."""

    line: SearchNumber = 0
    frigate: SearchNumber = 0
    brig: SearchNumber = 0


class BoxSearch(Search):
    box: BoxId
    from_turn: Turn = 1
    """Of a ship's stay. The turn of its arrival is the first."""


HEXES = CsvFile("hexes.csv", Stretch, most=WIDEST_GRID**2)
TOWNS = CsvFile("towns.csv", Town, key=("hex",), most=80)
PLACES = CsvFile("places.csv", Place, key=("id",), most=150)
LAKES = CsvFile("lakes.csv", Lake, key=("id",), most=20, optional=True)
LINKS = CsvFile("links.csv", Link, most=300)
BOXES = CsvFile("sea-boxes.csv", SeaBox, key=("id",), most=15, optional=True)
LANES = CsvFile("sea-lanes.csv", Lane, most=30, optional=True)
SEARCHES = CsvFile("box-searches.csv", BoxSearch, key=("box", "from_turn"), most=30, optional=True)
FILES = (HEXES, TOWNS, PLACES, LAKES, LINKS, BOXES, LANES, SEARCHES)
