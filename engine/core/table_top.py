"""The parts of a picture of a miniatures table.

Every length is a whole number of hundredths of an inch. A spot is measured from the table's top left corner, which is
its north-west one: x runs right, or east, and y runs down, or south. A facing is a compass bearing in degrees: 0 is up
the picture and 90 is to the right.

A close-up is asked for by ids. Each may be that of a piece (shown with its plans, and with whatever it fights), that of
a feature or an objective, or the name of a grid square, such as "D7". An id that is none of these is passed over.
"""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from engine.core.model import Frozen

INCH = 100

Spot = tuple[int, int]
Length = Annotated[int, Field(gt=0)]

GroundKind = Literal["woods", "field", "rocky", "hill", "marsh", "water", "building"]
LineKind = Literal["road", "fence", "wall", "earthwork", "stream", "river", "bridge", "ford"]
GROUNDS: tuple[GroundKind, ...] = ("woods", "field", "rocky", "hill", "marsh", "water", "building")


def column_letters(column: int) -> str:
    """A to Z and then AA, counting from 0 at the left."""
    return (column_letters(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)


def square_name(spot: Spot, square: int) -> str:
    """The grid square that holds a spot: letters run from the left, and numbers from 1 at the top."""
    return f"{column_letters(spot[0] // square)}{spot[1] // square + 1}"


class Feature(Frozen):
    """One piece of terrain, drawn exactly where its points say. It may run off the table.

    A kind in `GROUNDS` fills the polygon whose corners are `points`; a hill inside a hill is a higher contour. Any
    other kind follows `points` as a line. A "bridge" or a "ford" runs from bank to bank, and a gate is two fences with
    a space between. A road that meets a stream without either is drawn as a ford.
    """

    id: str
    kind: GroundKind | LineKind
    points: tuple[Spot, ...] = Field(min_length=2)
    width: Length | None = None
    """Of a line. Left out, it is what is usual for the kind: 2 inches for a road, 1 for a stream, 4 for a river."""
    name: str = ""
    """Written on the table, if there is one."""

    @model_validator(mode="after")
    def _encloses_ground(self) -> Self:
        if self.kind in GROUNDS and len(self.points) < 3:
            raise ValueError(f"{self.id} is {self.kind}, so give it at least three corners")
        return self


class Stance(Frozen):
    """A rectangle of table that troops cover, and how they stand in it."""

    centre: Spot
    """The middle of the rectangle, not of its front."""
    facing: float
    frontage: Length
    depth: Length
    formation: Literal["line", "column", "skirmish", "mass", "limbered"] = "line"
    """A general, and a gun or a rocket that is ready to fire, are in "line"."""


class Piece(Frozen):
    """A unit or a general that is on the table."""

    id: str
    faction: str
    name: str
    """As short as an order may have it: "9th", "Towson", "Royal Scots"."""
    arm: Literal["infantry", "militia", "rifles", "warriors", "cavalry", "gun", "rockets", "general"]
    stance: Stance
    figures: Annotated[int, Field(ge=0)]
    """Those that are left: of a gun, its crew. A general's are not shown."""
    state: Literal["steady", "shaken", "routed"] = "steady"
    lost: Annotated[int, Field(ge=0)] = 0
    """Figures lost in the turn that is shown."""


class Objective(Frozen):
    """Ground that counts towards victory. `Scene.control` gives its holder, by its id."""

    id: str
    name: str
    centre: Spot
    radius: Annotated[int, Field(ge=0)] = 0
    """How near troops must be to hold it, if that is to be drawn."""
    value: int = 0
    """Shown unless it is 0."""


class Gap(Frozen):
    """A stretch of fence that has been thrown down during the battle."""

    start: Spot
    end: Spot


class Track(Frozen):
    """The way that a piece has gone or, if `planned`, would go under a draft that has not been sent."""

    piece: str
    """Its id. It may have left the table since."""
    faction: str
    path: tuple[Spot, ...] = Field(min_length=1)
    """Of its centre, from start to finish. One spot is enough for a change of formation or facing."""
    kind: Literal["move", "charge", "retreat", "rout"] = "move"
    planned: bool = False
    ghost: Stance | None = None
    """Where a planned move would leave it, drawn as an outline."""
    caption: str = ""
    """A few words, in about 30 letters: "stops at the fence", "charge: wins 55%"."""


class Shot(Frozen):
    """Fire that has been given or, if `planned`, would be."""

    piece: str
    """The firer's id."""
    target: str
    """The target's id. Either may have left the table since."""
    faction: str
    start: Spot
    """The muzzle, or the middle of the firer's front."""
    end: Spot
    kind: Literal["volley", "cannon", "rocket"] = "volley"
    hits: Annotated[int, Field(ge=0)] = 0
    planned: bool = False
    caption: str = ""
    """A few words, in about 30 letters: "7 in, 1.8 hits". Fire that has been given needs none."""


class Melee(Frozen):
    """A fight hand to hand, in the turn that is shown or still going on."""

    pieces: tuple[str, ...]
    spot: Spot
    """Where they met."""
    caption: str = ""


class TableTop(Frozen):
    """All that stands on a table at one moment, and what has just happened there."""

    pieces: tuple[Piece, ...] = ()
    objectives: tuple[Objective, ...] = ()
    gaps: tuple[Gap, ...] = ()
    tracks: tuple[Track, ...] = ()
    shots: tuple[Shot, ...] = ()
    melees: tuple[Melee, ...] = ()
