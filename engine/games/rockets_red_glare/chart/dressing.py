"""A scenario's advice on where to draw things. These files change the pictures, and never the play."""

from typing import Annotated, Literal, TypeVar

from pydantic import BeforeValidator, Field, PositiveFloat

from engine.core.area_map import Magnifier, Panel, Room, Spot
from engine.core.chits import Passage, Tint
from engine.core.model import Frozen
from engine.core.scenario import Scenario, ScenarioError
from engine.core.scene import Bend, Caption, Offset, Placement, Scenery
from engine.games.rockets_red_glare.board import Lane

Name = Literal["Coast", "Frontier", "Oceans"]
Numbers = BeforeValidator(str.split)
"""Reads a cell such as `-40 12`."""

WIDTH = 1920


class OnSheet(Frozen):
    sheet: Name


Row = TypeVar("Row", bound=OnSheet)
Part = TypeVar("Part", bound=Frozen)


class SheetRow(OnSheet):
    title: str
    height: int = Field(ge=700, le=2400)
    latitude: float
    longitude: float
    focus: Annotated[Spot, Numbers]
    pixels_per_mile: PositiveFloat
    lens: PositiveFloat | None = None
    key: Annotated[Room, Numbers]
    first_hex: Annotated[Spot, Numbers] = (0, 0)
    hex_radius: float = Field(default=55, ge=20, le=200)


class MagnifierRow(OnSheet, Magnifier):
    pass


class CaptionRow(OnSheet, Caption):
    pass


class SceneryRow(OnSheet, Scenery):
    pass


class LayoutRow(OnSheet):
    place: str
    shift: Annotated[Offset, Numbers] = (0, 0)
    label: Annotated[Offset | None, Numbers] = None
    stacks: Annotated[Offset | None, Numbers] = None
    fleets: Annotated[Offset | None, Numbers] = None
    two_lines: bool = False


class BendRow(OnSheet, Lane):
    """A road is bent by swerves, and a passage between boxes by the x and y of each point that it passes."""

    numbers: Annotated[tuple[int, ...], Numbers]


class BoxRow(OnSheet):
    box: str
    room: Annotated[Room, Numbers]
    tint: Tint = "paper"


class Dressing:
    """Of one sheet."""

    def __init__(self, scenario: Scenario, name: Name) -> None:
        self._scenario, self._name = scenario, name
        rows = self._rows("map-sheets.csv", SheetRow)
        if not rows:
            raise ScenarioError(f"map-sheets.csv has no row for {name}. Add one.")
        self.sheet = rows[-1]
        self.captions = self._parts("map-captions.csv", CaptionRow, Caption)
        self.scenery = self._parts("map-scenery.csv", SceneryRow, Scenery)
        self._layout = {row.place: row for row in self._rows("map-layout.csv", LayoutRow)}
        self._boxes = {row.box: row for row in self._rows("map-boxes.csv", BoxRow)}
        self._bends = self._rows("map-bends.csv", BendRow)

    def panel(self, land: str = "land") -> Panel:
        return Panel(
            id=self._name,
            room=(0, 0, WIDTH, self.sheet.height),
            magnifiers=self._parts("map-magnifiers.csv", MagnifierRow, Magnifier),
            land=land,
            **self.sheet.model_dump(include={"latitude", "longitude", "focus", "pixels_per_mile", "lens"}),
        )

    def placement(self, place: str) -> Placement:
        row = self._layout.get(place)
        return Placement(**row.model_dump(exclude={"sheet", "place"})) if row else Placement()

    def box(self, box: str) -> BoxRow:
        if box not in self._boxes:
            raise ScenarioError(f"map-boxes.csv does not say where {box} stands on the {self._name} sheet. Add a row.")
        return self._boxes[box]

    def bends(self) -> tuple[Bend, ...]:
        return tuple(Bend(start=row.start, end=row.end, swerves=row.numbers) for row in self._bends)

    def passage(self, start: str, end: str) -> Passage:
        for row in self._bends:
            if {row.start, row.end} == {start, end}:
                via = tuple(zip(row.numbers[::2], row.numbers[1::2], strict=False))
                return Passage(start=row.start, end=row.end, via=via)
        return Passage(start=start, end=end)

    def _rows(self, file: str, model: type[Row]) -> list[Row]:
        return [row for row in self._scenario.rows(file, model) if row.sheet == self._name]

    def _parts(self, file: str, model: type[Row], part: type[Part]) -> tuple[Part, ...]:
        return tuple(part(**row.model_dump(exclude={"sheet"})) for row in self._rows(file, model))
