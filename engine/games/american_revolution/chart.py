"""The board as the renderer needs it, with the scenario's advice on where to draw things."""

from functools import lru_cache
from typing import Annotated, Literal

from pydantic import BeforeValidator

from engine.core.area_map import City, Key, Panel, Region, Room, Spot
from engine.core.model import Frozen
from engine.core.scenario import ScenarioError
from engine.core.scene import AreaChart, Faction
from engine.games.american_revolution.board import Board
from engine.games.american_revolution.powers import Power
from engine.games.american_revolution.tables import Country, Territory

Numbers = BeforeValidator(str.split)
"""Reads a cell such as `-40 12`."""

LAYOUT = "map-layout.csv"
FACTIONS = (
    Faction(id=Power.BRITAIN.value, name="Britain", adjective="British", colour="red", emblem="crown"),
    Faction(id=Power.AMERICA.value, name="America", adjective="American", colour="blue", emblem="star"),
    Faction(id=Power.FRANCE.value, name="France", adjective="French", colour="green", emblem="lily"),
    Faction(id=Power.NATIVE.value, name="Native nations", adjective="Native", colour="brown", emblem="feather"),
    Faction(id=Power.SPAIN.value, name="Spain", adjective="Spanish", colour="gold", emblem="castle"),
)
KEY = {
    "value": "Value",
    "coast": "On the sea",
    "city": "City",
    "fort": "Fort",
    "settlement": "Settlement",
    "river": "River border",
    "wild": "Impassable",
    "station": "Blockade station",
    "burned": "Burned",
    "infantry unit": "Infantry",
    "militia unit": "Militia",
    "mercenary unit": "Hessians",
    "cannon unit": "Cannon",
    "dragoon unit": "Dragoons",
    "cavalry unit": "Cavalry",
    "general": "General",
    "warship unit": "Ships of the line",
    "transport unit": "Transports",
    "force": "9 units in all",
    "spoils": "A fort's cannon",
    "envoy": "Franklin",
    "march": "March",
    "voyage": "By sea",
    "retreat": "Withdrawal",
    "planned": "Planned",
    "battle": "Battle",
    "capture": "Just taken",
}


class TrackRooms(Frozen):
    cities_burned: Room
    country_burned: Room
    cities_taken: Room
    blockade: Room


class MapSettings(Frozen):
    title: str
    outlines: str
    key: Room
    tracks: TrackRooms
    panel: Panel


class LayoutRow(Frozen):
    """The last three columns place a territory's city, fort or settlement."""

    place: str
    label: Annotated[Spot | None, Numbers] = None
    two_lines: bool = False
    field: Annotated[Room, Numbers]
    heart: Annotated[Spot | None, Numbers] = None
    lane_from: Annotated[Spot | None, Numbers] = None
    lane_to: Annotated[Spot | None, Numbers] = None
    terrain: Literal["clear", "forest", "mountain", "marsh"] = "clear"
    latitude: float | None = None
    longitude: float | None = None
    shift: Annotated[Spot, Numbers] = (0, 0)


@lru_cache(maxsize=16)
def map_settings(board: Board) -> MapSettings:
    return board.scenario.section("map", MapSettings)


@lru_cache(maxsize=16)
def chart(board: Board) -> AreaChart:
    settings, rows = map_settings(board), {row.place: row for row in board.scenario.rows(LAYOUT, LayoutRow)}
    if missing := next((place for place in board.places if place not in rows), None):
        raise ScenarioError(f"{LAYOUT} has no row for {missing}. Give each territory and zone one.")
    return AreaChart(
        title=settings.title,
        factions=FACTIONS,
        outlines=settings.outlines,
        panels=(settings.panel,),
        regions=tuple(_region(board, rows[place], settings.panel) for place in board.places),
        rivers=tuple((border.start, border.end) for border in board.borders if border.river),
        key=Key(room=settings.key, words=tuple(KEY.items())),
    )


def _region(board: Board, row: LayoutRow, panel: Panel) -> Region:
    common = row.model_dump(include={"label", "two_lines", "field", "heart", "terrain"})
    common |= {"id": row.place, "name": board.name(row.place), "panel": panel.id}
    if zone := board.zones.get(row.place):
        lane = (row.lane_from, row.lane_to) if row.lane_from and row.lane_to else None
        return Region(kind="box" if zone.home_of else "water", station=zone.station, lane=lane, **common)
    territory = board.territories[row.place]
    yields = territory.country in (Country.COLONIES, Country.CANADA)
    value = territory.value if yields or territory.value else None
    return Region(kind="land", value=value, coastal=bool(territory.coast), city=_site(territory, row), **common)


def _site(territory: Territory, row: LayoutRow) -> City | None:
    if not (territory.city or territory.fort or territory.country is Country.NATIVE):
        return None
    if row.latitude is None or row.longitude is None:
        raise ScenarioError(f"{LAYOUT}: give {territory.id} the latitude and longitude of its marker.")
    return City(
        kind="city" if territory.city else "fort" if territory.fort else "settlement",
        latitude=row.latitude,
        longitude=row.longitude,
        size=2,
        shift=row.shift,
    )
