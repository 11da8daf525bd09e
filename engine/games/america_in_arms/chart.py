"""The board as the renderer needs it, with the scenario's advice on where to draw things."""

from functools import lru_cache
from typing import Annotated, Literal

from pydantic import BeforeValidator

from engine.core.area_map import City, Gauge, Key, Panel, Region, Room, Spot
from engine.core.model import Frozen
from engine.core.scene import AreaChart, Faction
from engine.games.america_in_arms.board import NATIVE_BOX, Area, Board
from engine.games.america_in_arms.powers import Power
from engine.games.america_in_arms.prestige import StatusTrack

Numbers = BeforeValidator(str.split)
"""Reads a cell such as `-40 12`."""

LEADERS_BOX = "leaders-off-map"
BOXES = {
    "westbound": "Crossing westward",
    "eastbound": "Crossing eastward",
    NATIVE_BOX: "Native state",
    LEADERS_BOX: "Idle leaders",
}
FACTIONS = (
    Faction(id=Power.US.value, name="US", adjective="US", colour="blue", emblem="star"),
    Faction(id=Power.BRITAIN.value, name="Britain", adjective="British", colour="red", emblem="crown"),
    Faction(id=Power.FRANCE.value, name="France", adjective="French", colour="green", emblem="lily"),
    Faction(id=Power.SPAIN.value, name="Spain", adjective="Spanish", colour="gold", emblem="castle"),
)
KEY = {
    "value": "Forage",
    "tribal": "Native area",
    "city": "City, size 2",
    "walls": "Fortified",
    "capital": "Capital",
    "river": "River border",
    "occupied": "Occupied",
    "ice": "Ice",
    "army": "Corps of 5",
    "hidden": "Unseen corps",
    "leaf": "Canadian",
    "garrison": "City garrison",
    "militia": "Area militia",
    "depot": "Depot",
    "warband": "Warband",
    "partisans": "Partisans",
    "port": "In port",
    "blockade": "Blockading",
    "pile": "Pile of 4",
    "retreat": "Retreat",
    "planned": "Planned",
    "battle": "Battle",
    "siege": "Siege",
    "capture": "Just taken",
}


class MapSettings(Frozen):
    title: str
    outlines: str
    status_track: Room
    key: Room
    boxes: dict[str, Room]
    panels: tuple[Panel, ...]


class LayoutRow(Frozen):
    """The last three columns place an area's city."""

    place: str
    panel: str = "mainland"
    label: Annotated[Spot | None, Numbers] = None
    echo: Annotated[Spot | None, Numbers] = None
    two_lines: bool = False
    field: Annotated[Room, Numbers]
    harbour: Annotated[Room | None, Numbers] = None
    shift: Annotated[Spot, Numbers] = (0, 0)
    side: Literal["left", "right", "above", "below"] = "right"
    nudge: Annotated[Spot, Numbers] = (0, 0)


@lru_cache(maxsize=32)
def chart(board: Board) -> AreaChart:
    settings = board.section("map", MapSettings)
    places = (_region(board, row) for row in board.rows("map-layout.csv", LayoutRow))
    boxes = (
        Region(id=box, name=name, kind="box", panel=settings.panels[0].id, field=settings.boxes[box])
        for box, name in BOXES.items()
    )
    return AreaChart(
        title=settings.title,
        factions=FACTIONS,
        outlines=settings.outlines,
        panels=settings.panels,
        regions=(*places, *boxes),
        rivers=tuple(sorted((min(pair), max(pair)) for pair in board.rivers)),
        gauge=Gauge(name="Political status", top=board.section("status", StatusTrack).top, room=settings.status_track),
        key=Key(room=settings.key, words=tuple(KEY.items())),
    )


def _region(board: Board, row: LayoutRow) -> Region:
    placing = row.model_dump(include={"panel", "label", "echo", "two_lines", "field", "harbour"})
    if row.place in board.zones:
        return Region(id=row.place, name=board.name(row.place), kind="water", **placing)
    area = board.areas[row.place]
    return Region(
        id=area.id,
        name=area.name,
        kind="land",
        value=area.forage,
        tribal=area.native,
        terrain=area.terrain,
        city=_city(area, row),
        **placing,
    )


def _city(area: Area, row: LayoutRow) -> City:
    return City(
        name=area.city,
        latitude=area.latitude,
        longitude=area.longitude,
        size=area.spires,
        walls=area.fleches,
        port=bool(area.port_on),
        capital=area.capital,
        shift=row.shift,
        side=row.side,
        nudge=row.nudge,
    )
