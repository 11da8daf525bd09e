"""The shapes of a scenario's files. They give lengths in inches, which are read into hundredths of an inch."""

from enum import StrEnum
from math import isfinite
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field, NonNegativeInt, PositiveInt

from engine.core.model import Frozen
from engine.core.scenario import Listed
from engine.core.table_top import INCH, GroundKind, LineKind
from engine.kit.sides import Side

DIE = 10


def _hundredths(cell: str | float) -> int:
    if not isinstance(cell, str | int | float) or not isfinite(float(cell)):
        raise ValueError("give a number of inches")
    return round(float(cell) * INCH)


def _numbers(cell: object) -> object:
    return cell.split() if isinstance(cell, str) else cell


def _pairs(cell: object) -> object:
    return [pair.split() for pair in cell.split("|")] if isinstance(cell, str) else cell


Inches = Annotated[int, BeforeValidator(_hundredths)]
Length = Annotated[Inches, Field(gt=0)]
Face = Annotated[int, Field(ge=1, le=DIE)]
Letters = Annotated[tuple[Face, Face, Face, Face, Face], BeforeValidator(_numbers)]
"""The highest face that succeeds under each letter, from A to E."""
Letter = Literal["A", "B", "C", "D", "E"]
Percent = Annotated[int, Field(ge=0, le=100)]
Compass = Literal["north", "east", "south", "west"]
BEARINGS: dict[Compass, int] = {"north": 0, "east": 90, "south": 180, "west": 270}


class Arm(StrEnum):
    INFANTRY = "infantry"
    NATIVES = "natives"
    CAVALRY = "cavalry"
    ARTILLERY = "artillery"


class Formation(StrEnum):
    LINE = "line"
    COLUMN = "column"
    SKIRMISH = "skirmish"
    MASS = "mass"
    UNLIMBERED = "unlimbered"
    LIMBERED = "limbered"


class Battle(Frozen):
    name: str
    date: str
    turns: PositiveInt
    width: Annotated[Inches, Field(ge=12 * INCH, le=240 * INCH)]
    depth: Annotated[Inches, Field(ge=12 * INCH, le=240 * INCH)]
    edges: dict[Side, Compass] = Field(min_length=2)
    """Where each army came from, and where its routers run."""
    from_campaign: bool = False


class Movement(Frozen):
    about_face: Inches
    formation_change: Percent
    keep_off: Inches
    lining: Length
    gap: Length
    reserve_distance: Length


class Fire(Frozen):
    figures_per_die: PositiveInt
    column_dice: PositiveInt
    canister_dice: NonNegativeInt
    arc: int = Field(ge=1, le=89)
    traverse: int = Field(ge=0, le=90)
    guns_into_woods: Inches
    bands: tuple[Letter, Letter, Letter]
    shifts: dict[
        Literal["first-volley", "dense-target", "shaken", "open-target", "light-cover", "hard-cover", "in-the-open"],
        int,
    ]


class Melee(Frozen):
    rounds: PositiveInt
    figures_per_die: PositiveInt
    riders_per_die: PositiveInt
    letter: Letter
    shifts: dict[Literal["flank", "uphill", "obstacle", "riding-down", "shaken", "unformed", "column"], int]


class Morale(Frozen):
    losses: tuple[Percent, Percent, Percent, Percent]
    """The losses at which B, C, D and E begin."""
    rout_margin: PositiveInt
    contagion: Inches
    rally_letter: Letter
    dissolve_below: Percent
    shifts: dict[Literal["general", "cover", "shaken", "lost-melee", "flanked", "in-the-open"], int]


class Command(Frozen):
    ride: Length
    radius: Length
    stray_pace: Annotated[Percent, Field(ge=1)]
    rally_reach: Length
    falls_on: int = Field(ge=0, le=DIE)
    army_breaks_at: Annotated[int, Field(ge=1, le=100)]


class Troops(Frozen):
    """A row of the fire, melee and morale tables."""

    id: str
    name: str
    arm: Arm
    fire: Letters
    melee: Letters
    morale: Letters
    drawn_as: Literal["infantry", "militia", "rifles", "warriors", "cavalry", "gun"]


class Weapon(Frozen):
    id: str
    name: str
    kind: Literal["small-arms", "gun", "rockets"]
    close: Length
    medium: Length
    long: Length


class Pace(Frozen):
    """Of an arm, of skirmishers, or of the artillery that has a weapon. For artillery, `line` is by hand."""

    id: str
    line: Length
    column: Length
    road: Inches = 0


class Spacing(Frozen):
    """How much table a formation covers. With neither ranks nor files, it has the size of one file and one rank."""

    arm: Arm
    formation: Formation
    ranks: PositiveInt | None = None
    files: PositiveInt | None = None
    file_width: Length
    rank_depth: Length


class Named(Frozen):
    id: str = Field(pattern=r"^[a-z0-9][a-z0-9-]{0,23}$")
    name: str = Field(max_length=30)
    spellings: Listed = ()


class UnitRow(Named):
    side: Side
    general: str
    troops: str
    weapon: str
    figures: int = Field(ge=1, le=60)
    formation: Formation
    light: bool = False
    """It may skirmish. So may any unit that begins the battle skirmishing."""
    x: Inches
    y: Inches
    facing: int = Field(ge=0, lt=360)


class GeneralRow(Named):
    side: Side
    brigade: str = ""
    """The name of his brigade. The army's commander has none."""
    x: Inches
    y: Inches


class Shape(Frozen):
    kind: GroundKind | LineKind
    name: str = Field("", max_length=30)
    points: Annotated[tuple[tuple[Inches, Inches], ...], BeforeValidator(_pairs), Field(min_length=2)]
    width: Length | None = None


class Objective(Named):
    x: Inches
    y: Inches
    radius: Length
    value: PositiveInt
    holder: Side | None = None
