"""The board as the renderer needs it."""

from functools import lru_cache

from engine.core.scene import Chart, Faction, Place
from engine.games.modified_1812.board import Board, Lake, Road, Side, Town

FACTIONS = (
    Faction(id=Side.US.value, name=Side.US.short, colour="blue", emblem="star"),
    Faction(id=Side.BRITAIN.value, name=Side.BRITAIN.short, colour="red", emblem="crown"),
)


@lru_cache(maxsize=32)
def chart(board: Board) -> Chart:
    return Chart(
        title="The Northern Frontier",
        factions=FACTIONS,
        places=(*map(_town, board.towns.values()), *map(_lake, board.lakes.values())),
        roads=tuple((road.start, road.end) for road in board.scenario.rows("roads.csv", Road)),
    )


def _town(town: Town) -> Place:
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
    )


def _lake(lake: Lake) -> Place:
    return Place(
        id=lake.id, name=lake.name, latitude=lake.latitude, longitude=lake.longitude, kind="water", value=lake.value
    )
