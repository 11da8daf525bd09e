"""Checks that a scenario's three pictures can be drawn, and that its advice on them names things that exist."""

from collections.abc import Iterator
from typing import Protocol

from engine.core.area_map import Room
from engine.core.scenario import Scenario, ScenarioError
from engine.core.scene import ChitChart
from engine.games.rockets_red_glare.board import Board
from engine.games.rockets_red_glare.chart import charts
from engine.games.rockets_red_glare.chart.dressing import BendRow, LayoutRow

LEAST_ROOM = 100
"""The pixels each way that a box or a key needs for its heading."""
LEAST_SCALE, MOST_SCALE = 0.1, 10
"""In pixels a mile."""


class Point(Protocol):
    @property
    def latitude(self) -> float: ...

    @property
    def longitude(self) -> float: ...


def check_drawable(board: Board) -> None:
    for chart in charts(board):
        faults = *_off_the_globe(chart), *_unprojectable(chart), *_off_the_sheet(chart), *_strays(board.scenario, chart)
        if faults:
            file, fault = faults[0]
            raise ScenarioError(f"{file}, on the {chart.panel.id} sheet: {fault}")


def _off_the_globe(chart: ChitChart) -> Iterator[tuple[str, str]]:
    points: dict[str, tuple[Point, ...]] = {
        "map-sheets.csv": (chart.panel,),
        "map-magnifiers.csv": chart.panel.magnifiers,
        "map-captions.csv": chart.captions,
        "map-scenery.csv": chart.scenery,
        "towns.csv" if chart.grid else "places.csv or lakes.csv": chart.places,
    }
    for file, rows in points.items():
        for row in rows:
            if not (abs(row.latitude) < 90 and abs(row.longitude) <= 180):
                limits = "Keep a latitude within 90 degrees of 0, and a longitude within 180."
                yield file, f"{row.latitude:g}, {row.longitude:g} is not on the globe. {limits}"


def _unprojectable(chart: ChitChart) -> Iterator[tuple[str, str]]:
    if not LEAST_SCALE <= chart.panel.pixels_per_mile <= MOST_SCALE:
        yield "map-sheets.csv", f"keep pixels_per_mile between {LEAST_SCALE} and {MOST_SCALE}."
    if chart.panel.latitude < 1:
        yield "map-sheets.csv", "centre it on a latitude of 1 or more, and move its focus to show the south."


def _off_the_sheet(chart: ChitChart) -> Iterator[tuple[str, str]]:
    _, _, width, height = chart.panel.room
    rooms: list[tuple[str, str, Room]] = [("map-boxes.csv", box.id, box.room) for box in chart.boxes]
    rooms += [("map-sheets.csv", "the key", chart.key.room)] if chart.key else []
    for file, name, (left, top, across, down) in rooms:
        if min(left, top) < 0 or min(across, down) < LEAST_ROOM or left + across > width or top + down > height:
            yield file, f"give {name} at least {LEAST_ROOM} pixels each way, inside the sheet's {width} by {height}."
    spots = {"focus": chart.panel.focus} | ({"first_hex": chart.grid.first} if chart.grid else {})
    for name, (x, y) in spots.items():
        if not (0 <= x <= width and 0 <= y <= height):
            yield "map-sheets.csv", f"put {name} inside the sheet's {width} by {height}."


def _strays(scenario: Scenario, chart: ChitChart) -> Iterator[tuple[str, str]]:
    places = {place.id for place in chart.places}
    for layout in scenario.rows("map-layout.csv", LayoutRow):
        if layout.sheet == chart.panel.id and layout.place not in places:
            yield "map-layout.csv", f"there is no {layout.place}. Use a town's hex, or the id of a place or a lake."
    ways = [
        *map(set, chart.roads),
        *({place.id, place.port_on} for place in chart.places),
        *({passage.start, passage.end} for passage in chart.passages),
    ]
    for bend in (row for row in scenario.rows("map-bends.csv", BendRow) if row.sheet == chart.panel.id):
        if {bend.start, bend.end} not in ways:
            yield "map-bends.csv", f"no road or lane joins {bend.start} and {bend.end}. Correct the row, or remove it."
        elif chart.is_ocean and len(bend.numbers) % 2:
            yield "map-bends.csv", f"give an x and a y for each point between {bend.start} and {bend.end}."
