"""The parts of a map that is divided into areas. Positions are pixels from the top left of a sheet 1,920 wide."""

from typing import Annotated, Literal

from pydantic import Field

from engine.core.model import Frozen

Spot = tuple[int, int]
Room = tuple[int, int, int, int]
"""Left, top, width and height."""
NO_ROOM: Room = 0, 0, 0, 0
Arm = Literal["infantry", "militia", "mercenary", "cannon", "dragoon", "cavalry", "warship", "transport"]
"""A kind of unit, which has a sign of its own."""


class Magnifier(Frozen):
    """Swells the ground about a point, and pushes the rest outwards to make room."""

    latitude: float
    longitude: float
    miles: Annotated[float, Field(gt=0)]
    """How far off it has lost about half of its power."""
    gain: Annotated[float, Field(gt=-1)]
    """What it adds to the scale at its middle: 1 doubles it, and -0.5 halves it."""


class Panel(Frozen):
    """A window on the globe. A chart's first fills its sheet, and the rest are insets."""

    id: str
    title: str = ""
    room: Room
    latitude: float
    longitude: float
    focus: Spot
    """Where that latitude and longitude fall."""
    pixels_per_mile: Annotated[float, Field(gt=0)]
    turn: float = 0
    """Degrees anticlockwise."""
    lens: Annotated[float, Field(gt=0)] | None = None
    """Miles from the focus at which the scale has fallen by about a third, which gives a busy middle more room."""
    magnifiers: tuple[Magnifier, ...] = ()
    land: str = "land"
    """The file in the geography that holds its coasts."""


class City(Frozen):
    name: str = ""
    """Without one, it goes by its region's."""
    kind: Literal["city", "fort", "settlement"] = "city"
    latitude: float | None = None
    longitude: float | None = None
    """Without them, it stands at its region's position."""
    size: int = 1
    walls: int = 0
    port: bool = False
    capital: bool = False
    shift: Spot = (0, 0)
    """Moves its marker off its true position, to part close neighbours."""
    side: Literal["left", "right", "above", "below"] = "right"
    """Of the marker, where its name stands."""
    nudge: Spot = (0, 0)
    """Moves its name."""


class Region(Frozen):
    """An area of land or water, whose outline bears its id; or a holding box, which is no part of the globe.

    One with no `field`, or on a chart with no panels, is a point instead, and room is found for all its parts.
    """

    id: str
    name: str
    kind: Literal["land", "water", "box"]
    latitude: float | None = None
    longitude: float | None = None
    pixel: Spot | None = None
    """Where it is on a backdrop. A point with no position stands near its neighbours."""
    panel: str = ""
    label: Spot | None = None
    """The centre of its name. Without one, it goes by its city's."""
    echo: Spot | None = None
    """Where its name is repeated, if it runs on into another panel."""
    two_lines: bool = False
    field: Room | None = None
    """Where its tokens stand."""
    harbour: Room | None = None
    """Where fleets in its port, or blockading it, stand apart."""
    heart: Spot | None = None
    """For a region too small for its name and its tokens: the spot inside it to which they are tied.

    Arrows come and go there, and so a box may have one too.
    """
    lane: tuple[Spot, Spot] | None = None
    """For a box: the ends of the line that leads from it to its neighbour."""
    home: str | None = None
    """The faction whose tint it has in the base, which spares laying that on each picture. It can have no other."""
    value: int | None = None
    tribal: bool = False
    coastal: bool = False
    station: bool = False
    """Whether it is water that a blockade must hold."""
    terrain: Literal["clear", "forest", "mountain", "marsh"] = "clear"
    city: City | None = None

    @property
    def position(self) -> tuple[float, float] | None:
        """Its city's latitude and longitude, or else its own."""
        for each in self.city, self:
            if each and each.latitude is not None and each.longitude is not None:
                return each.latitude, each.longitude
        return None


class Gauge(Frozen):
    """A numbered track, from zero, on which each faction has a marker."""

    name: str
    top: Annotated[int, Field(gt=0)]
    room: Room | None = None
    """Without one, it stands under the map. So does a track."""


class Track(Frozen):
    """A count, shown against the thresholds that it nears."""

    name: str
    count: int
    planned: int = 0
    """What a draft would add to it."""
    thresholds: tuple[tuple[int, str], ...] = Field(min_length=1)
    """Each count that matters, and a word or two for what it brings. The track ends at the highest."""
    note: str = ""
    faction: str | None = None
    """Whose colour fills it. Without one, it burns."""
    room: Room | None = None


class Key(Frozen):
    """The legend: where it stands, and the game's word for each sign that it should explain."""

    room: Room = NO_ROOM
    """Without any, an area chart's key stands under the map."""
    words: tuple[tuple[str, str], ...]


class Token(Frozen):
    """One piece. An army without a `strength` is face down."""

    place: str
    faction: str
    kind: Literal[
        "army", "garrison", "militia", "depot", "warband", "partisans", "fleet", "leader",
        "force", "envoy", "spoils", "torch",
    ]  # fmt: skip
    post: Literal["field", "port", "blockade"] = "field"
    strength: int | None = None
    parts: tuple[str, ...] = ()
    """What makes up its strength, in up to three very short lines."""
    units: tuple[tuple[Arm, int], ...] = ()
    """What makes up a force, or lies waiting as spoils."""
    leaders: tuple[str, ...] = ()
    """The names of a force's leaders."""
    tag: str = ""
    note: str = ""
    """A few words on a ribbon, such as a leader's name."""
    ally: Literal["leaf", "feather"] | None = None
    """The emblem of a lesser nation, borne in place of the faction's own."""
