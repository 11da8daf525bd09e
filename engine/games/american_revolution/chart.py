"""The board as the renderer needs it, with the scenario's advice on where to draw things."""

from collections.abc import Sequence
from functools import lru_cache

from engine.core.area_map import City, Key, Region
from engine.core.cells import Label
from engine.core.contents import CsvFile, Section
from engine.core.scene import AreaChart, Faction
from engine.games.american_revolution import seaboard
from engine.games.american_revolution.board import Board
from engine.games.american_revolution.powers import Power
from engine.games.american_revolution.tables import Country, Territory, Zone
from engine.games.american_revolution.view import OWNERS
from engine.kit.areas import Outlined, SheetRoom, SheetShift, SheetSpot, added_links, outlines_fit
from engine.kit.positions import Pictured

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
    "occupied": "Occupied",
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


class MapSettings(Pictured):
    heading: Label = "American Revolution"
    title: Label = "The Thirteen Colonies"


class LayoutRow(Outlined):
    label: SheetSpot | None = None
    two_lines: bool = False
    field: SheetRoom
    heart: SheetSpot | None = None
    shift: SheetShift = (0, 0)
    lane_from: SheetSpot | None = None
    lane_to: SheetSpot | None = None


MAP = Section("map", MapSettings)
LAYOUT = CsvFile("map-layout.csv", LayoutRow, key=("place",), most=150, advisory=True)


@lru_cache(maxsize=16)
def heading(board: Board) -> str:
    return MAP.read(board.scenario).heading


@lru_cache(maxsize=16)
def chart(board: Board) -> AreaChart:
    """Where our outlines do not suit the map, every region is a point."""
    settings, layout = MAP.read(board.scenario), LAYOUT.rows(board.scenario)
    backdrop = settings.backdrop(board.scenario)
    rows = {row.place: row for row in layout} if not backdrop and _suits(layout, board) else {}
    return AreaChart(
        title=settings.title,
        factions=FACTIONS,
        backdrop=backdrop,
        outlines=seaboard.OUTLINES if rows else "",
        panels=(seaboard.PANEL,) if rows else (),
        regions=tuple(_region(place, rows.get(place.id)) for place in board.places.values()),
        links=added_links(rows.values(), board.links),
        rivers=tuple((border.start, border.end) for border in board.borders if border.river),
        key=Key(room=seaboard.KEY, words=tuple(KEY.items())),
    )


def _suits(layout: Sequence[LayoutRow], board: Board) -> bool:
    """A homeland's box shows only the lane that was drawn for it."""
    boxes = {row.place for row in layout if not row.drawn_at}
    return (
        outlines_fit(layout, board.places, board.links)
        and boxes == set(board.homes.values())
        and all(map(boxes.isdisjoint, added_links(layout, board.links)))
    )


def _region(place: Territory | Zone, row: LayoutRow | None) -> Region:
    common = place.model_dump(include={"id", "name", "terrain"}) | place.position
    if row:
        common |= row.model_dump(include={"label", "two_lines", "field", "heart"}) | {"panel": seaboard.PANEL.id}
    if isinstance(place, Zone):
        lane = (row.lane_from, row.lane_to) if row and row.lane_from and row.lane_to else None
        return Region(kind="box" if place.home_of else "water", station=place.station, lane=lane, **common)
    yields = place.country in (Country.COLONIES, Country.CANADA)
    value = place.value if yields or place.value else None
    common["home"] = OWNERS[place.country]
    return Region(kind="land", value=value, coastal=bool(place.coast), city=_site(place, row), **common)


def _site(territory: Territory, row: LayoutRow | None) -> City | None:
    if not (territory.city or territory.fort or territory.country is Country.NATIVE):
        return None
    return City(
        kind="city" if territory.city else "fort" if territory.fort else "settlement",
        size=2,
        shift=row.shift if row else (0, 0),
    )
