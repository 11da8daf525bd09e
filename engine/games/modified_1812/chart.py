"""The board as the renderer needs it, with the scenario's advice on where to draw things."""

from functools import lru_cache
from typing import Annotated

from pydantic import Field, StringConstraints

from engine.core.cells import Label, Spaces, refers_to
from engine.core.contents import CsvFile, Section
from engine.core.model import Frozen
from engine.core.scene import Bend, Caption, Chart, Faction, Margins, Offset, Place, Placement, Scenery
from engine.games.modified_1812.board import Board
from engine.games.modified_1812.tables import Lake, Town
from engine.kit.positions import Pictured
from engine.kit.sides import Side

PlaceId = Annotated[str, refers_to("towns.csv", "lakes.csv")]
PostalCode = Annotated[str, StringConstraints(pattern="^[A-Z]{2}$")]


class MapSettings(Pictured):
    heading: Label = "The War of 1812"
    title: Label = "The Northern Frontier"
    margins: Margins = Margins()
    homelands: dict[Side, tuple[PostalCode, ...]] = Field(default_factory=dict)


class LayoutRow(Frozen):
    place: PlaceId
    shift: Annotated[Offset, Spaces] = (0, 0)
    label: Annotated[Offset | None, Spaces] = None
    stacks: Annotated[Offset | None, Spaces] = None
    fleets: Annotated[Offset | None, Spaces] = None
    room: int = Field(default=2, ge=2, le=6)
    two_lines: bool = False
    callout: bool = False


class BendRow(Frozen):
    start: PlaceId = Field(alias="from")
    end: PlaceId = Field(alias="to")
    swerves: Annotated[tuple[Annotated[int, Field(ge=-500, le=500)], ...], Spaces, Field(max_length=20)]


MAP = Section("map", MapSettings)
LAYOUT = CsvFile("layout.csv", LayoutRow, key=("place",), advisory=True)
BENDS = CsvFile("bends.csv", BendRow, advisory=True)
CAPTIONS = CsvFile("captions.csv", Caption, most=100, advisory=True)
SCENERY = CsvFile("scenery.csv", Scenery, most=100, advisory=True)
FILES = (LAYOUT, BENDS, CAPTIONS, SCENERY)


@lru_cache(maxsize=32)
def chart(board: Board) -> Chart:
    """The advice is all about our geography, so a group's own picture does without it."""
    scenario = board.scenario
    settings = MAP.read(scenario)
    backdrop = settings.backdrop(scenario)
    layout, bends = ((), ()) if backdrop else (LAYOUT.rows(scenario), BENDS.rows(scenario))
    placements = {row.place: Placement(**row.model_dump(exclude={"place"})) for row in layout}
    places: list[Town | Lake] = [*board.towns.values(), *board.lakes.values()]
    return Chart(
        title=settings.title,
        factions=tuple(_faction(side, settings.homelands.get(side, ())) for side in Side),
        backdrop=backdrop,
        places=tuple(_place(place, placements.get(place.id, Placement())) for place in places),
        roads=board.roads.links,
        margins=settings.margins,
        bends=tuple(Bend(**row.model_dump()) for row in bends),
        captions=CAPTIONS.rows(scenario),
        scenery=SCENERY.rows(scenario),
    )


@lru_cache(maxsize=32)
def heading(board: Board) -> str:
    return MAP.read(board.scenario).heading


def _faction(side: Side, homeland: tuple[str, ...]) -> Faction:
    return Faction(
        id=side.value,
        name=side.short,
        adjective=side.adjective,
        colour="blue" if side is Side.US else "red",
        emblem="star" if side is Side.US else "crown",
        homeland=homeland,
    )


def _place(place: Town | Lake, placement: Placement) -> Place:
    common = place.model_dump(include={"id", "name", "value"}) | place.position | {"placement": placement}
    if isinstance(place, Lake):
        return Place(kind="water", **common)
    return Place(home=place.side.value, port_on=place.lake, shipyard=place.base, supply_source=place.supply, **common)
