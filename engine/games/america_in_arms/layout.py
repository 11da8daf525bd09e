"""Where things stand on our own sheet, which is 1,920 pixels wide. It serves only while our outlines suit the map."""

from typing import Literal

from engine.core.area_map import Panel, Room
from engine.core.contents import CsvFile
from engine.games.america_in_arms.board import NATIVE_BOX
from engine.kit.areas import Outlined, SheetRoom, SheetShift, SheetSpot

LEADERS_BOX = "leaders-off-map"

OUTLINES = "american-areas"
STATUS_TRACK: Room = 24, 2096, 740, 120
KEY: Room = 24, 24, 620, 366
BOXES: dict[str, Room] = {
    "eastbound": (1590, 906, 310, 119),
    "westbound": (1590, 1025, 310, 119),
    NATIVE_BOX: (24, 590, 240, 170),
    LEADERS_BOX: (24, 400, 240, 176),
}
PANELS = (
    Panel(
        id="mainland",
        room=(0, 0, 1920, 2240),
        latitude=43.3,
        longitude=-76.5,
        focus=(1000, 640),
        pixels_per_mile=1.62,
        turn=9,
        lens=540,
    ),
    Panel(
        id="indies",
        title="West Indies",
        room=(1090, 1736, 804, 480),
        latitude=15,
        longitude=-68,
        focus=(1500, 1985),
        pixels_per_mile=0.3,
    ),
    Panel(
        id="europe",
        title="Europe",
        room=(1470, 1154, 424, 562),
        latitude=44,
        longitude=-8,
        focus=(1660, 1500),
        pixels_per_mile=0.33,
        land="europe",
    ),
)


class LayoutRow(Outlined):
    """The last three columns place an area's city."""

    panel: Literal["mainland", "indies", "europe"] = "mainland"
    label: SheetSpot | None = None
    echo: SheetSpot | None = None
    two_lines: bool = False
    field: SheetRoom | None = None
    harbour: SheetRoom | None = None
    shift: SheetShift = (0, 0)
    side: Literal["left", "right", "above", "below"] = "right"
    nudge: SheetShift = (0, 0)


LAYOUT = CsvFile("map-layout.csv", LayoutRow, key=("place",), most=150, advisory=True)
