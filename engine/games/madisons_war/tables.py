"""The rows of a scenario's CSV files, and the sections of its `scenario.toml`."""

from enum import StrEnum
from typing import Annotated, Literal

from pydantic import Field

from engine.core.cells import Id, Label, Name, Spaces, Spellings, refers_to
from engine.core.contents import CsvFile, Section
from engine.core.model import Frozen
from engine.core.table_top import GroundKind, LineKind
from engine.games.madisons_war.measures import LARGEST_TABLE, Bearing, Compass, Coordinate, Outline, inches_from
from engine.kit.sides import Side
from engine.kit.soundness import MOST_TURNS

DIE = 10
LONGEST_TITLE = 60
SKIRMISHERS = "skirmishers"
"""The id of their pace."""

Face = Annotated[int, Field(ge=0, le=DIE)]
Letters = Annotated[tuple[Face, Face, Face, Face, Face], Spaces]
"""The highest face that succeeds under each letter, from A to E."""
Letter = Literal["A", "B", "C", "D", "E"]
Steps = Annotated[int, Field(ge=-4, le=4)]
"""From one letter to another."""
Percent = Annotated[int, Field(ge=0, le=100)]
Figures = Annotated[int, Field(ge=1, le=60)]
TableSide = Annotated[int, inches_from(12, LARGEST_TABLE)]
Range = Annotated[int, inches_from(0.5, LARGEST_TABLE)]
Reach = Annotated[int, inches_from(1, 400)]
"""At its longest it spans any table."""
Margin = Annotated[int, inches_from(0, 24)]
Move = Annotated[int, inches_from(0.5, 60)]
Base = Annotated[int, inches_from(0.1, 4)]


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
    name: str = Field(min_length=1, max_length=LONGEST_TITLE)
    date: Label
    turns: int = Field(ge=1, le=MOST_TURNS)
    width: TableSide
    depth: TableSide
    edges: dict[Side, Compass]
    """Where each army came from, and where its routers run."""
    from_campaign: bool = False


class Movement(Frozen):
    about_face: Margin
    formation_change: Percent
    keep_off: Annotated[int, inches_from(0, 6)]
    lining: Annotated[int, inches_from(0.1, 6)]
    gap: Annotated[int, inches_from(1, 24)]
    reserve_distance: Reach


class Fire(Frozen):
    figures_per_die: Figures
    column_dice: int = Field(ge=1, le=10)
    canister_dice: int = Field(ge=0, le=10)
    arc: int = Field(ge=1, le=89)
    traverse: int = Field(ge=0, le=90)
    guns_into_woods: Margin
    bands: tuple[Letter, Letter, Letter]
    shifts: dict[
        Literal["first-volley", "dense-target", "shaken", "open-target", "light-cover", "hard-cover", "in-the-open"],
        Steps,
    ]


class Melee(Frozen):
    rounds: int = Field(ge=1, le=4)
    figures_per_die: Figures
    riders_per_die: Figures
    letter: Letter
    shifts: dict[Literal["flank", "uphill", "obstacle", "riding-down", "shaken", "unformed", "column"], Steps]


class Morale(Frozen):
    losses: tuple[Percent, Percent, Percent, Percent]
    """The losses at which B, C, D and E begin."""
    rout_margin: int = Field(ge=1, le=DIE)
    contagion: Margin
    rally_letter: Letter
    dissolve_below: Percent
    shifts: dict[Literal["general", "cover", "shaken", "lost-melee", "flanked", "in-the-open"], Steps]


class Command(Frozen):
    ride: Reach
    radius: Reach
    stray_pace: int = Field(ge=1, le=100)
    rally_reach: Reach
    falls_on: Face
    army_breaks_at: int = Field(ge=1, le=100)


class Troops(Frozen):
    """A row of the fire, melee and morale tables."""

    id: Id
    name: Label
    arm: Arm
    fire: Letters
    melee: Letters
    morale: Letters
    drawn_as: Literal["infantry", "militia", "rifles", "warriors", "cavalry", "gun"]


class Weapon(Frozen):
    id: Id
    name: Label
    kind: Literal["small-arms", "gun", "rockets"]
    close: Range
    medium: Range
    long: Range


class Pace(Frozen):
    """Of an arm, of skirmishers, or of the artillery that has a weapon. For artillery, `line` is by hand."""

    id: Id
    """Not a reference, so that a weapon can be removed and leave its pace behind."""
    line: Move
    column: Move
    road: Margin = 0


class Spacing(Frozen):
    """How much table a formation covers. With neither ranks nor files, it has the size of one file and one rank."""

    arm: Arm
    formation: Formation
    ranks: Figures | None = None
    files: Figures | None = None
    file_width: Base
    rank_depth: Base


class Named(Frozen):
    id: Id
    name: Name
    spellings: Spellings = ()


class UnitRow(Named):
    side: Side
    general: Annotated[str, refers_to("generals.csv")]
    troops: Annotated[str, refers_to("troops.csv")]
    weapon: Annotated[str, refers_to("weapons.csv")]
    figures: Figures
    formation: Formation
    light: bool = False
    x: Coordinate
    y: Coordinate
    facing: Bearing

    @property
    def may_skirmish(self) -> bool:
        return self.light or self.formation is Formation.SKIRMISH


class GeneralRow(Named):
    side: Side
    brigade: Name = ""
    """The name of his brigade. The army's commander has none."""
    x: Coordinate
    y: Coordinate


class Shape(Frozen):
    kind: Literal[GroundKind, LineKind]
    name: Name = ""
    points: Outline
    width: Annotated[int, inches_from(0.2, 24)] | None = None


class Objective(Named):
    x: Coordinate
    y: Coordinate
    radius: Annotated[int, inches_from(1, 18)]
    value: int = Field(ge=1, le=99)
    holder: Side | None = None


UNITS = CsvFile("units.csv", UnitRow, key=("id",), most=100)
GENERALS = CsvFile("generals.csv", GeneralRow, key=("id",), most=30)
TERRAIN = CsvFile("terrain.csv", Shape, most=100, optional=True)
OBJECTIVES = CsvFile("objectives.csv", Objective, key=("id",), most=12, optional=True)
TROOPS = CsvFile("troops.csv", Troops, key=("id",), most=50)
WEAPONS = CsvFile("weapons.csv", Weapon, key=("id",), most=30)
PACES = CsvFile("paces.csv", Pace, key=("id",), most=40)
FORMATIONS = CsvFile("formations.csv", Spacing, key=("arm", "formation"), most=20)

BATTLE = Section("battle", Battle)
MOVEMENT = Section("movement", Movement)
FIRE = Section("fire", Fire)
MELEE = Section("melee", Melee)
MORALE = Section("morale", Morale)
COMMAND = Section("command", Command)

FILES = (UNITS, GENERALS, TERRAIN, OBJECTIVES, TROOPS, WEAPONS, PACES, FORMATIONS)
SECTIONS = (BATTLE, MOVEMENT, FIRE, MELEE, MORALE, COMMAND)
