"""The three maps as the renderer needs them."""

from functools import lru_cache
from statistics import fmean
from typing import NamedTuple

from engine.core import chits
from engine.core.area_map import Key
from engine.core.chits import ANYWHERE, Grid, HoldingBox
from engine.core.scene import ChitChart, Faction, Place
from engine.games.rockets_red_glare.board import Board, SeaBox, Search
from engine.games.rockets_red_glare.chart.advice import HOME_WATERS, MAP, CoastSettings, OceanSettings, SheetSettings
from engine.games.rockets_red_glare.chart.dressing import Dressing
from engine.games.rockets_red_glare.forces import RAID_BOX
from engine.kit.positions import Positioned
from engine.kit.sides import Side

FACTIONS = (
    Faction(id=Side.US.value, name="US", adjective="US", colour="blue", emblem="star"),
    Faction(id=Side.BRITAIN.value, name="Britain", adjective="British", colour="red", emblem="crown"),
)

COAST_KEY = (
    ("town", "Town, 5 points"), ("city", "High\npopulation"), ("taken town", "Captured"),
    ("tribal", "Creek land; its\nrim, who holds it"),
    ("force", "5 units,\nby rating"), ("patrol", "Squadron: points;\nsearch L, F, B"),
    ("ships", "Ships, named\nbelow the map"), ("irregulars", "Creeks"),
    ("port", "Port"), ("blockade", "Blockaded"), ("battle", "Battle"), ("capture", "Just taken"),
    ("march", "March"), ("voyage", "By sea"), ("retreat", "Retreat"), ("planned", "Planned"),
)  # fmt: skip
FRONTIER_KEY = (
    ("held", "US, 2 points"), ("enemy", "British"), ("fort", "Fort: gives\nsupply"), ("taken", "Captured"),
    ("force", "5 units,\nby rating"), ("irregulars", "Native units"), ("ships", "Vessels, named\nbelow the map"),
    ("cost", "Movement cost"),
    ("port", "Lake port"), ("lane", "To its lake"), ("blockade", "No way out"), ("unsupplied", "Out of supply"),
    ("march", "March"), ("voyage", "By lake"), ("retreat", "Retreat"), ("planned", "Planned"),
    ("battle", "Battle"), ("capture", "Just taken"), ("leader", "Leader: attack\n/ defence"), ("water", "Open lake"),
)  # fmt: skip
OCEANS_KEY = (
    ("prize", "Points, which count\non regaining port"), ("search", "A roll of 3 or less\nmeets a frigate"),
    ("searches", "Ship of the line,\nfrigate, brig"), ("vessel", "Ship and guns"), ("damaged", "Damaged"),
    ("voyage", "Voyage"), ("planned", "Planned"), ("battle", "Action"),
)  # fmt: skip
CREEK_SIGNS = ("tribal", "irregulars")
LAKE_SIGNS = ("ships", "port", "lane", "blockade", "voyage", "water")


class Charts(NamedTuple):
    coast: ChitChart
    frontier: ChitChart
    oceans: ChitChart


@lru_cache(maxsize=32)
def charts(board: Board) -> Charts:
    settings = MAP.read(board.scenario)
    return Charts(_coast(board, settings.coast), _frontier(board, settings.frontier), _oceans(board, settings.oceans))


def search_numbers(search: Search) -> chits.Search:
    return ("L", search.line), ("F", search.frigate), ("B", search.brig)


def _coast(board: Board, settings: CoastSettings) -> ChitChart:
    dressing = Dressing(board, "Coast", settings)
    towns = (
        Place(
            **town.model_dump(include={"name", "value", "populous"}),
            **town.position,
            id=town.hex,
            home=Side.US.value,
            seaport=town.port,
            placement=dressing.placement(town.hex),
        )
        for town in board.towns.values()
    )
    grid = Grid(
        pins=tuple(settings.pins.items()) if dressing.backdrop else (),
        land=tuple(sorted(board.land)),
        sea=tuple(sorted(board.sea)),
        tribal=tuple(sorted(board.creek_nation)),
    )
    if frame := dressing.frame:
        grid = grid.model_copy(update={"first": frame.first_hex, "radius": frame.hex_radius})
    raid_box = _box(dressing, RAID_BOX, "Raid Forces Box", pixel=settings.raid_box)
    words = tuple(entry for entry in COAST_KEY if board.creek_nation or entry[0] not in CREEK_SIGNS)
    return _chart(dressing, words, places=tuple(towns), panel=dressing.panel(), grid=grid, boxes=(raid_box,))


def _frontier(board: Board, settings: SheetSettings) -> ChitChart:
    dressing = Dressing(board, "Frontier", settings)
    places = (
        Place(
            **place.model_dump(include={"id", "name", "value", "fort"}),
            **place.position,
            number=place.hex or "",
            home=place.home.value,
            port_on=place.lake,
            placement=dressing.placement(place.id),
        )
        for place in board.places.values()
    )
    lakes = (
        Place(id=lake.id, name=lake.name, **lake.position, kind="water", placement=dressing.placement(lake.id))
        for lake in board.lakes.values()
    )
    costs = {(start, end): cost for start, ends in board.links.items() for end, cost in ends.items() if start < end}
    ways = {"roads": tuple(costs), "costs": tuple(costs.values()), "bends": dressing.bends()}
    words = tuple(entry for entry in FRONTIER_KEY if board.lakes or entry[0] not in LAKE_SIGNS)
    return _chart(dressing, words, places=(*places, *lakes), panel=dressing.panel(), **ways)


def _oceans(board: Board, settings: OceanSettings) -> ChitChart:
    dressing = Dressing(board, "Oceans", settings)
    seas = (_sea_box(dressing, box) for box in board.boxes.values())
    lanes = (*((HOME_WATERS, box) for box in board.exits), *board.sea_lanes.links)
    return _chart(
        dressing,
        OCEANS_KEY,
        panel=dressing.panel("world"),
        is_ocean=True,
        boxes=(_home_waters(dressing, settings), *seas),
        passages=tuple(dressing.passage(*lane) for lane in lanes),
    )


def _sea_box(dressing: Dressing, box: SeaBox) -> HoldingBox:
    position = _on_the_globe(box) if dressing.box(box.id).room == ANYWHERE else None
    where = {"position": position, "pixel": box.position.get("pixel")}
    searches = _searches(dressing.board, box)
    return _box(dressing, box.id, box.name, value=box.points, port=box.port, searches=searches, **where)


def _home_waters(dressing: Dressing, settings: OceanSettings) -> HoldingBox:
    """With no room of its own, it stands amid its towns if the other boxes are on the globe."""
    board, has_room = dressing.board, dressing.box(HOME_WATERS).room != ANYWHERE
    towns = list(filter(None, map(_on_the_globe, board.towns.values())))
    is_placed = towns and not has_room and not dressing.backdrop and any(map(_on_the_globe, board.boxes.values()))
    position = tuple(map(fmean, zip(*towns, strict=True))) if is_placed else None
    where = {"position": position, "pixel": settings.strategic_map}
    return _box(dressing, HOME_WATERS, "Strategic Map", is_window=has_room or bool(position), **where)


def _on_the_globe(point: Positioned) -> tuple[float, float] | None:
    return None if point.latitude is None or point.longitude is None else (point.latitude, point.longitude)


def _searches(board: Board, box: SeaBox) -> tuple[tuple[str, chits.Search], ...]:
    """One row; or, where the search grows, one for each stage of a ship's stay."""
    stages = sorted((each for each in board.box_searches if each.box == box.id), key=lambda each: each.from_turn)
    if [stage.from_turn for stage in stages] == [1]:
        return (("Search", search_numbers(stages[0])),)
    rows = [
        (f"Its turn {stage.from_turn}{' on' if stage is stages[-1] else ''}", search_numbers(stage)) for stage in stages
    ]
    return tuple(rows) if board.search(box.id) else (("No search on entry" if stages else "No search", ()), *rows)


def _box(dressing: Dressing, box: str, name: str, **parts: object) -> HoldingBox:
    row = dressing.box(box)
    return HoldingBox.model_validate({"id": box, "name": name, "room": row.room, "tint": row.tint} | parts)


def _chart(dressing: Dressing, words: tuple[tuple[str, str], ...], **parts: object) -> ChitChart:
    homelands = MAP.read(dressing.board.scenario).homelands
    common = {
        "title": dressing.title,
        "factions": tuple(each.model_copy(update={"homeland": homelands.get(Side(each.id), ())}) for each in FACTIONS),
        "backdrop": dressing.backdrop,
        "places": (),
        "roads": (),
        "captions": dressing.captions,
        "scenery": dressing.scenery,
        "key": Key(room=dressing.frame.key if dressing.frame else ANYWHERE, words=words),
    }
    return ChitChart.model_validate(common | parts)
