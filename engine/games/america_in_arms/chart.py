"""The board as the renderer needs it, with the scenario's advice on where to draw things."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache

from engine.core.area_map import City, Gauge, Key, Region
from engine.core.scene import AreaChart, Faction
from engine.games.america_in_arms import layout
from engine.games.america_in_arms.board import NATIVE_BOX, Board
from engine.games.america_in_arms.layout import LAYOUT, LEADERS_BOX, LayoutRow
from engine.games.america_in_arms.powers import Power
from engine.games.america_in_arms.prestige import STATUS
from engine.games.america_in_arms.tables import MAP, Area, Zone
from engine.kit.areas import added_links, nearest, outlines_fit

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


@lru_cache(maxsize=32)
def chart(board: Board) -> AreaChart:
    """Without our outlines there are no panels, and the renderer passes over the rooms that belong to them."""
    places: dict[str, Area | Zone] = {**board.areas, **board.zones}
    placed = [row for row in board.rows(LAYOUT) if row.field]
    drawn = placed if not board.backdrop and outlines_fit(placed, places, board.links) else []
    boxes = (
        Region(id=box, name=name, kind="box", panel=layout.PANELS[0].id, field=layout.BOXES[box])
        for box, name in BOXES.items()
    )
    return AreaChart(
        title=board.section(MAP).title,
        factions=FACTIONS,
        backdrop=board.backdrop,
        outlines=layout.OUTLINES if drawn else "",
        panels=layout.PANELS if drawn else (),
        regions=(*(_region(places[row.place], row) for row in _completed(drawn, places)), *boxes),
        links=added_links(drawn, board.links),
        rivers=tuple(sorted((min(pair), max(pair)) for pair in board.rivers)),
        gauge=Gauge(name="Political status", top=board.section(STATUS).top, room=layout.STATUS_TRACK),
        key=Key(room=layout.KEY, words=tuple(KEY.items())),
    )


def _completed(drawn: Sequence[LayoutRow], places: Mapping[str, Area | Zone]) -> Iterator[LayoutRow]:
    """A place that has no row shares the panel of its nearest neighbour, and finds its own room."""
    rows = {row.place: row for row in drawn}
    yield from drawn
    for place in (place for place in places.values() if place.id not in rows):
        neighbour = nearest(drawn, place)
        yield LayoutRow(place=place.id, panel=rows[neighbour].panel) if neighbour else LayoutRow(place=place.id)


def _region(place: Area | Zone, row: LayoutRow) -> Region:
    placing = row.model_dump(include={"panel", "label", "echo", "two_lines", "field", "harbour"}) | place.position
    if isinstance(place, Zone):
        return Region(id=place.id, name=place.name, kind="water", **placing)
    return Region(
        id=place.id,
        name=place.name,
        kind="land",
        value=place.forage,
        tribal=place.native,
        terrain=place.terrain,
        city=_city(place, row),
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
