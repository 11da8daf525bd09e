"""The parts of a map for cardboard counters, which all lie face up. Positions are pixels on a sheet 1,920 wide."""

from typing import Annotated, Literal

from pydantic import Field, FiniteFloat

from engine.core.area_map import Panel, Room, Spot
from engine.core.model import Frozen

Tint = Literal["paper", "green", "gold", "orange", "violet", "teal"]
Search = tuple[tuple[str, int], ...]
"""Each letter that is searched for, and the number that finds it."""
Pixel = tuple[FiniteFloat, FiniteFloat]
"""Across and down a backdrop, in the pixels of the picture as it was given."""

ANYWHERE: Room = (0, 0, 0, 0)
"""The room of a box or a key for which the renderer is to find some."""
UNFRAMED = Panel(id="", room=ANYWHERE, latitude=0, longitude=0, focus=(0, 0), pixels_per_mile=1)
"""The panel of a chart that the renderer is to frame."""


class Grid(Frozen):
    """Numbered hexes, flat on top. `0314` is column 3, row 14, and even columns sit half a hex lower.

    The renderer works out `first`, `radius` and `stretch` for a chart that has a backdrop or is unframed.
    """

    first: Spot = (0, 0)
    """The centre of `0101`."""
    radius: Annotated[float, Field(ge=20, le=200)] = 55
    """From a hex's centre to its corners."""
    stretch: Annotated[float, Field(ge=0.5, le=2)] = 1
    """How many times further apart its rows are than those of regular hexes."""
    pins: tuple[tuple[str, Pixel], ...] = ()
    """The centres of two or more hexes on a backdrop. Without them, the towns' pixels serve."""
    land: tuple[str, ...]
    sea: tuple[str, ...]
    tribal: tuple[str, ...] = ()
    """Those of the land that are a Native nation's."""


class HoldingBox(Frozen):
    """Somewhere for counters to stand that is not a point on the ground."""

    id: str
    name: str
    room: Room = ANYWHERE
    position: tuple[FiniteFloat, FiniteFloat] | None = None
    """Without a room: the latitude and longitude near which it should stand."""
    pixel: Pixel | None = None
    """On a backdrop, the spot near which it should stand. Without one, it stands beneath the picture."""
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
