"""The files that list each side's pieces and say when they arrive."""

import re
from typing import Annotated, Literal

from pydantic import AfterValidator, BeforeValidator, Field, ValidationInfo, model_validator

from engine.core.cells import LONGEST_NAME, Bars, Id, Label, Name, Spellings, refers_to, slug
from engine.core.contents import CsvFile
from engine.core.model import Frozen
from engine.games.rockets_red_glare.forces import RAID_BOX, Force, Unit
from engine.games.rockets_red_glare.gazetteer import HEX_NUMBER, PlaceId, Search, StrategicHex, TownHex, Turn, Worth
from engine.games.rockets_red_glare.variants import VARIANTS
from engine.kit.sides import Side
from engine.kit.soundness import MOST_TURNS

Rig = Literal["sloop", "brig", "frigate", "ship", "line"]
Grade = Literal["A", "B", "C"]
"""The rules' class of a warship. A is the best."""

ANY_TOWN = "any-town"
"""Stands in a list of places for every town with a value that the side holds."""

_COUNT = re.compile(rf"([1-9][0-9]?)({'|'.join(Unit)})")


def _hex_or_place(*words: str) -> AfterValidator:
    """Any hex number passes here, since no file lists them one by one."""
    known = refers_to("places.csv", "towns.csv", also=words).func

    def check(value: str, info: ValidationInfo) -> object:
        return value if HEX_NUMBER.fullmatch(value) else known(value, info)  # type: ignore[call-arg]

    return AfterValidator(check)


def _letter(text: str) -> str:
    if not re.fullmatch("[A-Z]", text):
        raise ValueError("is not a squadron's letter. Give one from A to Z")
    return text


def _units(cell: object) -> object:
    if not isinstance(cell, str):
        return cell
    counts = [_COUNT.fullmatch(part) for part in cell.split()]
    if not all(counts):
        raise ValueError("is not a force. Write a count of 1 to 99 before each of A, B, C, I, TB or TC, as in `2B 3C`")
    return [count[2] for count in counts if count for _ in range(int(count[1]))]


Distinct = AfterValidator(lambda values: tuple(dict.fromkeys(values)))
Letter = Annotated[str, AfterValidator(_letter)]
Entrance = Annotated[str, _hex_or_place(RAID_BOX, ANY_TOWN)]
Multiple = Annotated[float, Field(ge=0.1, le=9)]


class Piece(Frozen):
    """A row with an `option` counts only while that is on, and then replaces any plain row of its id."""

    id: str
    turn: Turn
    option: Id | None = None

    @property
    def variant(self) -> str | None:
        """The rule that brings it in. A group's own option has none."""
        return self.option if self.option in VARIANTS else None


class NamedPiece(Piece):
    id: Id = ""
    name: Name

    @model_validator(mode="before")
    @classmethod
    def _a_name_gives_an_id(cls, cells: object) -> object:
        if isinstance(cells, dict) and (bare := slug(cells.get("name", ""))):
            return {"id": bare[:LONGEST_NAME].rstrip("-")} | cells
        return cells


class Warship(Frozen):
    name: Label
    rig: Rig
    guns: int = Field(ge=1, le=200)
    grade: Grade


class ShipRow(NamedPiece, Warship):
    """An American ship of the ocean war."""

    port: TownHex


class VesselRow(NamedPiece, Warship):
    """A warship of the lakes."""

    side: Side
    port: PlaceId
    spellings: Spellings = ()


class SquadronRow(Piece, Search):
    id: Letter
    hex: StrategicHex
    points: Annotated[Worth, Field(le=99)]
    last_turn: Turn = MOST_TURNS


class LeaderRow(NamedPiece):
    side: Side
    attack: Multiple
    defence: Multiple
    place: Annotated[str, _hex_or_place(RAID_BOX)]
    joins_tennessee: bool = False
    """He arrives with any Tennessee unit, and at his place only if there is none."""
    timid: bool = False
    """Hull's two rules are his."""
    chief: bool = False
    """Tecumseh's rule is his."""
    spellings: Spellings = ()


class TroopRow(Frozen):
    side: Side
    turns: Annotated[tuple[Turn, ...], Bars, Field(min_length=1), Distinct]
    places: Annotated[tuple[Entrance, ...], Bars, Field(min_length=1, max_length=20), Distinct]
    """With several, their owner chooses."""
    units: Annotated[tuple[Unit, ...], BeforeValidator(_units)]

    @property
    def force(self) -> Force:
        return Force.of(self.units)


PIECE_KEY = ("id", "option")
TROOPS = CsvFile("troops.csv", TroopRow, most=400)
LEADERS = CsvFile("leaders.csv", LeaderRow, key=PIECE_KEY, most=60, optional=True)
SHIPS = CsvFile("ships.csv", ShipRow, key=PIECE_KEY, most=30, optional=True)
VESSELS = CsvFile("vessels.csv", VesselRow, key=PIECE_KEY, most=80, optional=True)
SQUADRONS = CsvFile("squadrons.csv", SquadronRow, key=PIECE_KEY, most=60, optional=True)
FILES = (TROOPS, LEADERS, SHIPS, VESSELS, SQUADRONS)
