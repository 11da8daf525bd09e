"""What a picture shows, in terms that know no game: a fixed chart, and one moment drawn over it."""

from typing import Annotated, Literal

from pydantic import Field, FiniteFloat

from engine.core.area_map import Gauge, Key, Panel, Region, Token, Track
from engine.core.backdrop import Backdrop
from engine.core.chits import UNFRAMED, Chit, Grid, HoldingBox, Passage, Pixel
from engine.core.model import Frozen
from engine.core.table_top import INCH, Feature, Length, TableTop

Offset = tuple[int, int]
"""Pixels to the right and down, on a map 1,920 pixels wide."""

Pixels = Annotated[int, Field(ge=8, le=800)]


class Faction(Frozen):
    """How a side looks. The emblem tells sides apart where colour cannot."""

    id: str
    name: str
    colour: Literal["red", "blue", "green", "gold", "brown"]
    emblem: Literal["crown", "star", "lily", "castle", "feather"]
    adjective: str = ""
    homeland: tuple[str, ...] = ()
    """Postal codes of the states and provinces that are tinted in its colour."""


class Placement(Frozen):
    """Where a place's parts are centred, measured from its marker.

    The renderer finds room for any that is left out, or that would cover something.
    """

    shift: Offset = (0, 0)
    """Moves the marker itself off its true position, to part close neighbours."""
    label: Offset | None = None
    stacks: Offset | None = None
    fleets: Offset | None = None
    room: int = 2
    """How many counters fit side by side. More than that are shown as a pile."""
    two_lines: bool = False
    callout: bool = False
    """For water too small to hold counters: they stand in a pool beside it, to which `shift` leads."""


class Place(Frozen):
    """A town, or a body of water on which counters can stand."""

    id: str
    name: str
    latitude: FiniteFloat = 0
    longitude: FiniteFloat = 0
    pixel: Pixel | None = None
    """Where it is on the chart's backdrop, which has no use for a latitude and a longitude."""
    kind: Literal["town", "water"] = "town"
    home: str | None = None
    value: int = 0
    port_on: str | None = None
    shipyard: bool = False
    supply_source: bool = False
    seaport: bool = False
    fort: bool = False
    populous: bool = False
    number: str = ""
    """Of its hex, to be printed with its name."""
    placement: Placement = Placement()


class Bend(Frozen):
    """The curve of a road, or of the lane from a port to its water."""

    start: str
    end: str
    swerves: tuple[int, ...]
    """Pixels to the traveller's right of the straight line, at even steps along it."""


class Caption(Frozen):
    """The name of a region or a water that plays no part in the game."""

    text: str
    kind: Literal["region", "water"]
    latitude: float
    longitude: float
    size: Pixels = 30
    angle: int = 0
    """Degrees anticlockwise."""


class Scenery(Frozen):
    """Something drawn around a point. Woods and hills fill an ellipse of `width` by `height` pixels."""

    kind: Literal["woods", "hills", "compass", "scale", "legend"]
    latitude: float
    longitude: float
    width: Pixels = 120
    height: Pixels = 80
    angle: int = 0


class Margins(Frozen):
    """Pixels between the outermost places and the edges of the map. They set its bounds and its scale."""

    left: Pixels = 150
    top: Pixels = 120
    right: Pixels = 150
    bottom: Pixels = 120


class Sheet(Frozen):
    """The part of a map that never changes during a campaign."""

    title: str
    factions: tuple[Faction, ...]
    backdrop: Backdrop | None = None
    """It takes the place of our geography."""

    def __hash__(self) -> int:
        """Every picture looks its chart up many times, and hashing all of one takes a millisecond."""
        return hash((self.title, self.factions))

    def faction(self, faction_id: str) -> Faction:
        return {faction.id: faction for faction in self.factions}[faction_id]

    def shows(self, place: str) -> bool:
        """A game's only chart shows every place that the game can name."""
        return True


class Chart(Sheet):
    """Towns joined by roads.

    The legend, the compass and the scale find their own room unless `scenery` gives them some. A backdrop has the
    legend beneath it, and no margins, captions or scenery.
    """

    places: tuple[Place, ...]
    roads: tuple[tuple[str, str], ...]
    margins: Margins = Margins()
    bends: tuple[Bend, ...] = ()
    captions: tuple[Caption, ...] = ()
    scenery: tuple[Scenery, ...] = ()


class ChitChart(Chart):
    """Towns, hexes and holding boxes, for counters that find their own room. On a grid, a town's id is its hex."""

    panel: Panel = UNFRAMED
    """It frames the map, in place of the margins. Without one, the map is fitted to its hexes, towns or boxes."""
    is_ocean: bool = False
    """At that scale, only coasts are drawn."""
    costs: tuple[int, ...] = ()
    """Of each road, in turn."""
    grid: Grid | None = None
    boxes: tuple[HoldingBox, ...] = ()
    passages: tuple[Passage, ...] = ()
    key: Key | None = None

    @property
    def names(self) -> dict[str, str]:
        """By id, everywhere that it shows."""
        hexes = {number: f"hex {number}" for number in (*self.grid.land, *self.grid.sea)} if self.grid else {}
        return hexes | {place.id: place.name for place in self.places} | {box.id: box.name for box in self.boxes}

    def shows(self, place: str) -> bool:
        return place in self.names


class AreaChart(Sheet):
    """Regions that share borders."""

    outlines: str = ""
    """The file in the geography that holds the regions' shapes. Without one, regions are points joined by `links`."""
    panels: tuple[Panel, ...] = ()
    """Without any, the renderer frames the map and finds room for everything on it."""
    regions: tuple[Region, ...]
    links: tuple[tuple[str, str], ...] = ()
    """Borders, sea lanes and coasts, for a chart without outlines."""
    rivers: tuple[tuple[str, str], ...] = ()
    """The borders that are river crossings."""
    gauge: Gauge | None = None
    key: Key | None = None


class TableChart(Sheet):
    """A miniatures table and its terrain, in hundredths of an inch. `engine.core.table_top` explains the axes."""

    width: Length
    depth: Length
    """From the top of the picture to the bottom."""
    square: Length = 6 * INCH
    """The side of a square of the reference grid."""
    features: tuple[Feature, ...] = ()


AnyChart = Chart | ChitChart | AreaChart | TableChart


class Counter(Frozen):
    """One piece. A `hidden` one is face down and carries nothing else."""

    symbol: Literal["hidden", "infantry", "cavalry", "irregular"]
    strength: int | None = None
    weakened: bool = False
    tag: str = ""


class Stack(Frozen):
    """One side's land pieces in one place. During a battle a place has two."""

    place: str
    faction: str
    counters: tuple[Counter, ...]


class Fleet(Frozen):
    """One side's ships in a port or on open water."""

    place: str
    faction: str
    ready: int
    unready: int = 0


class Arrow(Frozen):
    """A movement through two or more places. A `planned` one is a draft that has not been sent."""

    faction: str
    path: tuple[str, ...]
    kind: Literal["march", "water", "retreat"] = "march"
    planned: bool = False


class Mark(Frozen):
    """Something that has just happened at a place, or that holds there now."""

    place: str
    kind: Literal["battle", "capture", "unsupplied", "siege", "burned", "blockade"]


class Scene(Frozen):
    """One viewer's picture of one moment."""

    chart: AnyChart
    name: str = ""
    """A word that tells a game's several pictures apart, such as "Coast"."""
    title: str
    date: str
    status: str
    scores: dict[str, int]
    secret_of: str | None
    """Whose secrets the picture holds: a faction's id or name, or a word such as "Referee". None if public."""
    control: dict[str, str]
    """The faction that holds each place. Uncontrolled water is left out."""
    stacks: tuple[Stack, ...] = ()
    fleets: tuple[Fleet, ...] = ()
    tokens: tuple[Token, ...] = ()
    """An area map's pieces. A town map has stacks and fleets instead."""
    chits: tuple[Chit, ...] = ()
    """A chit chart's pieces."""
    occupiers: dict[str, str] = {}
    """By region, the faction that holds its city without owning it."""
    frozen: tuple[str, ...] = ()
    gauge: dict[str, int] = {}
    """Each faction's square."""
    tracks: tuple[Track, ...] = ()
    arrows: tuple[Arrow, ...] = ()
    marks: tuple[Mark, ...] = ()
    table: TableTop = TableTop()
    """A table's pieces and what they have just done. Its scene has no stacks, tokens, arrows or marks."""
    description: str
    """The picture in words, for those who cannot see it."""

    def looks_like(self, other: "Scene") -> bool:
        """Their headings aside."""
        heading = {name: getattr(other, name) for name in ("title", "date", "status", "scores", "description")}
        return self.model_copy(update=heading) == other


class ScorePoint(Frozen):
    date: str
    scores: dict[str, int]
    """By faction id."""


class ScoreHistory(Frozen):
    """The score through a campaign. There is a point for each report, so dates repeat."""

    title: str
    factions: tuple[Faction, ...]
    points: tuple[ScorePoint, ...] = Field(min_length=1)
