"""As much of a scenario's advice on one sheet as still suits its map."""

from collections.abc import Iterable
from typing import TypeVar

from engine.core.area_map import Magnifier, Panel
from engine.core.chits import ANYWHERE, UNFRAMED, Passage
from engine.core.contents import CsvFile
from engine.core.model import Frozen
from engine.core.scene import Bend, Caption, Placement, Scenery
from engine.games.rockets_red_glare.board import Board
from engine.games.rockets_red_glare.chart import advice
from engine.games.rockets_red_glare.chart.advice import BoxRow, Frame, OnSheet, SheetName, SheetSettings
from engine.kit.positions import Positioned

Row = TypeVar("Row", bound=OnSheet)
Part = TypeVar("Part", bound=Frozen)


class Dressing:
    """The advice is about our geography in one frame. A group's picture, or a map that has outgrown it, has none."""

    def __init__(self, board: Board, name: SheetName, settings: SheetSettings) -> None:
        self.board, self._name, self.title = board, name, settings.title
        self.backdrop = settings.backdrop(board.scenario)
        self._frames = {row.sheet: row for row in advice.FRAMES.rows(board.scenario)}
        self._boxes = {row.box: row for row in advice.ROOMS.rows(board.scenario) if row.sheet == name}
        self._is_heeded = not self.backdrop and (name not in self._frames or self._suits(self._frames[name]))
        self.frame = self._frames.get(name) if self._is_heeded else None
        self.captions = self._parts(advice.CAPTIONS, Caption)
        self.scenery = self._parts(advice.SCENERY, Scenery)
        self._layout = {row.place: row for row in self._rows(advice.LAYOUT)}
        self._bends = self._rows(advice.BENDS)

    def panel(self, land: str = "land") -> Panel:
        if not self.frame:
            return UNFRAMED
        return Panel(
            id=self._name,
            room=(0, 0, advice.WIDTH, self.frame.height),
            magnifiers=self._parts(advice.MAGNIFIERS, Magnifier),
            land=land,
            **self.frame.model_dump(include={"latitude", "longitude", "focus", "pixels_per_mile", "lens"}),
        )

    def placement(self, place: str) -> Placement:
        row = self._layout.get(place)
        return Placement(**row.model_dump(exclude={"sheet", "place"})) if row else Placement()

    def box(self, box: str) -> BoxRow:
        """Its tint holds on any map."""
        row = self._boxes.get(box) or BoxRow(sheet=self._name, box=box)
        return row if self.frame else row.model_copy(update={"room": ANYWHERE})

    def bends(self) -> tuple[Bend, ...]:
        """Of the roads and lanes that are still there."""
        ways = set(map(frozenset, self.board.roads().links))
        rows = (row for row in self._bends if {row.start, row.end} in ways)
        return tuple(Bend(start=row.start, end=row.end, swerves=row.numbers) for row in rows)

    def passage(self, start: str, end: str) -> Passage:
        for row in self._bends:
            if {row.start, row.end} == {start, end}:
                via = tuple(zip(row.numbers[::2], row.numbers[1::2], strict=False))
                return Passage(start=row.start, end=row.end, via=via)
        return Passage(start=start, end=end)

    def _suits(self, frame: Frame) -> bool:
        """The Oceans has a window on the coast, so it suits only while the towns are where they were."""
        board = self.board
        has_towns = self._covers("Coast", board.towns.values())
        match frame.sheet:
            case "Coast":
                return has_towns and frame.last_hex in (None, board.corner)
            case "Frontier":
                return self._covers("Frontier", [*board.places.values(), *board.lakes.values()])
            case "Oceans":
                is_placed = any(box.id in self._boxes or box.latitude is not None for box in board.boxes.values())
                return has_towns and is_placed and self._covers("Oceans", board.boxes.values())

    def _covers(self, sheet: SheetName, points: Iterable[Positioned]) -> bool:
        south, west, north, east = self._frames[sheet].covers if sheet in self._frames else advice.GLOBE
        return all(
            south <= point.latitude <= north and west <= point.longitude <= east
            for point in points
            if point.latitude is not None and point.longitude is not None
        )

    def _rows(self, file: CsvFile[Row]) -> list[Row]:
        return [row for row in file.rows(self.board.scenario) if row.sheet == self._name and self._is_heeded]

    def _parts(self, file: CsvFile[Row], part: type[Part]) -> tuple[Part, ...]:
        return tuple(part(**row.model_dump(exclude={"sheet"})) for row in self._rows(file))
