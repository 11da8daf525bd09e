"""The board as the renderer needs it, with the scenario's advice on where to draw things."""

from functools import lru_cache
from typing import Annotated

from pydantic import BeforeValidator, Field

from engine.core.model import Frozen
from engine.core.scenario import Row, Scenario
from engine.core.scene import Bend, Caption, Chart, Faction, Margins, Offset, Place, Placement, Scenery
from engine.games.modified_1812.board import Board, Lake, Road, Town
from engine.kit.sides import Side

Numbers = BeforeValidator(str.split)
"""Reads a cell such as `-40 12`."""


class MapSettings(Frozen):
    title: str = "The Northern Frontier"
    margins: Margins = Margins()
    homelands: dict[Side, tuple[str, ...]] = Field(default_factory=dict)


class LayoutRow(Frozen):
    place: str
    shift: Annotated[Offset, Numbers] = (0, 0)
    label: Annotated[Offset | None, Numbers] = None
    stacks: Annotated[Offset | None, Numbers] = None
    fleets: Annotated[Offset | None, Numbers] = None
    room: int = Field(default=2, ge=2, le=6)
    two_lines: bool = False
    callout: bool = False


class BendRow(Road):
    swerves: Annotated[tuple[int, ...], Numbers]


@lru_cache(maxsize=32)
def chart(board: Board) -> Chart:
    scenario = board.scenario
    settings = scenario.section("map", MapSettings)
    placements = {
        row.place: Placement(**row.model_dump(exclude={"place"})) for row in _rows(scenario, "layout.csv", LayoutRow)
    }
    towns = (_town(town, placements.get(town.id, Placement())) for town in board.towns.values())
    lakes = (_lake(lake, placements.get(lake.id, Placement())) for lake in board.lakes.values())
    return Chart(
        title=settings.title,
        factions=tuple(_faction(side, settings.homelands.get(side, ())) for side in Side),
        places=(*towns, *lakes),
        roads=board.roads.links,
        margins=settings.margins,
        bends=tuple(Bend(**row.model_dump()) for row in _rows(scenario, "bends.csv", BendRow)),
        captions=_rows(scenario, "captions.csv", Caption),
        scenery=_rows(scenario, "scenery.csv", Scenery),
    )


def _rows(scenario: Scenario, file: str, model: type[Row]) -> tuple[Row, ...]:
    """A scenario plays without any of the files that only dress its map."""
    return scenario.rows(file, model) if file in scenario.tables else ()


def _faction(side: Side, homeland: tuple[str, ...]) -> Faction:
    return Faction(
        id=side.value,
        name=side.short,
        adjective=side.adjective,
        colour="blue" if side is Side.US else "red",
        emblem="star" if side is Side.US else "crown",
        homeland=homeland,
    )


def _town(town: Town, placement: Placement) -> Place:
    return Place(
        id=town.id,
        name=town.name,
        latitude=town.latitude,
        longitude=town.longitude,
        home=town.side.value,
        value=town.value,
        port_on=town.lake,
        shipyard=town.base,
        supply_source=town.supply,
        placement=placement,
    )


def _lake(lake: Lake, placement: Placement) -> Place:
    return Place(
        id=lake.id,
        name=lake.name,
        latitude=lake.latitude,
        longitude=lake.longitude,
        kind="water",
        value=lake.value,
        placement=placement,
    )
