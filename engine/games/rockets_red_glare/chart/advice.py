"""What a scenario says about how to draw its maps. It changes the pictures, and never the play."""

from typing import Annotated, Literal

from pydantic import Field, StringConstraints

from engine.core.area_map import Magnifier, Room, Spot
from engine.core.cells import Label, Latitude, Longitude, Spaces, refers_to
from engine.core.chits import ANYWHERE, Pixel, Tint
from engine.core.contents import CsvFile, Section
from engine.core.model import Frozen
from engine.core.scene import Caption, Scenery
from engine.games.rockets_red_glare.forces import RAID_BOX
from engine.games.rockets_red_glare.gazetteer import StrategicHex
from engine.kit.positions import Pictured
from engine.kit.sides import Side

HOME_WATERS = "strategic-map"
"""The box that stands for the whole strategic map among the sea boxes."""
WIDTH, TALLEST = 1920, 2400
GLOBE = (-85, -180, 85, 180)

SheetName = Literal["Coast", "Frontier", "Oceans"]
PostalCode = Annotated[str, StringConstraints(pattern="^[A-Z]{2}$")]
Nudge = Annotated[int, Field(ge=-500, le=500)]
Angle = Annotated[int, Field(ge=-360, le=360)]
WayPoint = Annotated[str, refers_to("places.csv", "lakes.csv", "sea-boxes.csv", also=(HOME_WATERS,))]


class SheetSettings(Pictured):
    title: Label


class CoastSettings(SheetSettings):
    title: Label = "The Coast"
    pins: dict[StrategicHex, Pixel] = Field(default_factory=dict, max_length=20)
    """The centres of some hexes on the picture."""
    raid_box: Pixel | None = None


class FrontierSettings(SheetSettings):
    title: Label = "The Frontier"


class OceanSettings(SheetSettings):
    title: Label = "The Oceans"
    strategic_map: Pixel | None = None


class MapSettings(Frozen):
    coast: CoastSettings = CoastSettings()
    frontier: FrontierSettings = FrontierSettings()
    oceans: OceanSettings = OceanSettings()
    homelands: dict[Side, tuple[PostalCode, ...]] = Field(default_factory=dict)


class OnSheet(Frozen):
    sheet: SheetName


class Frame(OnSheet):
    """A window on the globe, chosen by hand."""

    height: int = Field(ge=700, le=TALLEST)
    latitude: Latitude
    longitude: Longitude
    focus: Annotated[Spot, Spaces]
    pixels_per_mile: float = Field(ge=0.1, le=10)
    lens: float | None = Field(default=None, ge=100)
    key: Annotated[Room, Spaces] = ANYWHERE
    first_hex: Annotated[Spot, Spaces] = (0, 0)
    hex_radius: float = Field(default=55, ge=20, le=200)
    last_hex: StrategicHex | None = None
    """The corner of the grid that it was made for."""
    covers: Annotated[tuple[Latitude, Longitude, Latitude, Longitude], Spaces] = GLOBE
    """South, west, north and east: the ground that it has room for."""


class MagnifierRow(OnSheet, Magnifier):
    latitude: Latitude
    longitude: Longitude
    miles: float = Field(ge=1, le=5000)
    gain: float = Field(ge=-0.9, le=5)


class CaptionRow(OnSheet, Caption):
    text: Label
    latitude: Latitude
    longitude: Longitude
    angle: Angle = 0


class SceneryRow(OnSheet, Scenery):
    latitude: Latitude
    longitude: Longitude
    angle: Angle = 0


class LayoutRow(OnSheet):
    place: Annotated[str, refers_to("towns.csv", "places.csv", "lakes.csv")]
    shift: Annotated[tuple[Nudge, Nudge], Spaces] = (0, 0)
    label: Annotated[tuple[Nudge, Nudge] | None, Spaces] = None
    stacks: Annotated[tuple[Nudge, Nudge] | None, Spaces] = None
    fleets: Annotated[tuple[Nudge, Nudge] | None, Spaces] = None
    two_lines: bool = False


class BendRow(OnSheet):
    """A road is bent by swerves, and a passage between boxes by the x and y of each point that it passes."""

    start: WayPoint = Field(alias="from")
    end: WayPoint = Field(alias="to")
    numbers: Annotated[tuple[Annotated[int, Field(ge=-500, le=TALLEST)], ...], Spaces, Field(max_length=40)]


class BoxRow(OnSheet):
    box: Annotated[str, refers_to("sea-boxes.csv", also=(RAID_BOX, HOME_WATERS))]
    room: Annotated[Room, Spaces] = ANYWHERE
    tint: Tint = "paper"


MAP = Section("map", MapSettings)
FRAMES = CsvFile("map-sheets.csv", Frame, key=("sheet",), most=10, advisory=True)
MAGNIFIERS = CsvFile("map-magnifiers.csv", MagnifierRow, most=30, advisory=True)
LAYOUT = CsvFile("map-layout.csv", LayoutRow, key=("sheet", "place"), most=300, advisory=True)
BENDS = CsvFile("map-bends.csv", BendRow, most=500, advisory=True)
ROOMS = CsvFile("map-boxes.csv", BoxRow, key=("sheet", "box"), most=40, advisory=True)
CAPTIONS = CsvFile("map-captions.csv", CaptionRow, most=100, advisory=True)
SCENERY = CsvFile("map-scenery.csv", SceneryRow, most=100, advisory=True)
FILES = (FRAMES, MAGNIFIERS, LAYOUT, BENDS, ROOMS, CAPTIONS, SCENERY)
