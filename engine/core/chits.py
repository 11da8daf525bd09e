"""The parts of a map for cardboard counters, which all lie face up. Positions are pixels on a sheet 1,920 wide."""

from typing import Annotated, Literal

from pydantic import Field

from engine.core.area_map import Room, Spot
from engine.core.model import Frozen

Tint = Literal["paper", "green", "gold", "orange", "violet", "teal"]
Search = tuple[tuple[str, int], ...]
"""Each letter that is searched for, and the number that finds it."""


class Grid(Frozen):
    """Numbered hexes, flat on top. `0314` is column 3, row 14, and even columns sit half a hex lower."""

    first: Spot
    """The centre of `0101`."""
    radius: Annotated[float, Field(ge=20, le=200)]
    """From a hex's centre to its corners."""
    land: tuple[str, ...]
    sea: tuple[str, ...]
    tribal: tuple[str, ...] = ()
    """Those of the land that are a Native nation's."""


class HoldingBox(Frozen):
    """Somewhere for counters to stand that is not a point on the ground."""

    id: str
    name: str
    room: Room
    tint: Tint = "paper"
    is_window: bool = False
    """It frames the ground that it stands for, and has a clear floor."""
    value: int = 0
    port: bool = False
    searches: tuple[tuple[str, Search], ...] = ()
    """A row for each, with a word or two that says when it holds."""


class Passage(Frozen):
    """The way between two boxes."""

    start: str
    end: str
    via: tuple[Spot, ...] = ()


class Force(Frozen):
    """One side's troops in one place."""

    place: str
    faction: str
    units: tuple[tuple[str, int], ...]
    """Each rating's letter, and how many have it."""
    leaders: tuple[str, ...] = ()
    irregular: bool = False


class Vessel(Frozen):
    name: str
    strength: str
    """As its counter would print it, such as `44` or `20B`."""
    damaged: bool = False
    prize: int = 0
    """The points that it carries."""
    note: str = ""


class Flotilla(Frozen):
    """One side's named ships in one place."""

    place: str
    faction: str
    vessels: tuple[Vessel, ...] = Field(min_length=1)


class Patrol(Frozen):
    """A lettered squadron that watches a hex."""

    place: str
    faction: str
    letter: str
    value: int
    search: Search


class Notice(Frozen):
    """A few words about a place."""

    place: str
    text: str


Chit = Force | Flotilla | Patrol | Notice
