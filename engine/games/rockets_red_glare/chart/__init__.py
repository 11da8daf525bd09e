"""The three maps as the renderer needs them."""

from functools import lru_cache
from typing import NamedTuple

from engine.core import chits
from engine.core.area_map import Key
from engine.core.chits import Grid, HoldingBox
from engine.core.scene import ChitChart, Faction, Place
from engine.games.rockets_red_glare.board import Board, SeaBox, Search
from engine.games.rockets_red_glare.chart.dressing import Dressing
from engine.games.rockets_red_glare.forces import RAID_BOX
from engine.kit.sides import Side

HOME_WATERS = "strategic-map"
"""The box that stands for the whole strategic map among the sea boxes."""

FACTIONS = (
    Faction(
        id=Side.US.value, name="US", adjective="US", colour="blue", emblem="star",
        homeland=("CT", "IN", "MA", "MD", "ME", "MI", "NH", "NJ", "NY", "OH", "PA", "RI", "VT", "WV"),
    ),
    Faction(
        id=Side.BRITAIN.value, name="Britain", adjective="British", colour="red", emblem="crown", homeland=("ON", "QC")
    ),
)  # fmt: skip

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


class Charts(NamedTuple):
    coast: ChitChart
    frontier: ChitChart
    oceans: ChitChart


@lru_cache(maxsize=32)
def charts(board: Board) -> Charts:
    """Raises `ScenarioError` if the scenario does not say how to draw them."""
    return Charts(_coast(board), _frontier(board), _oceans(board))


def search_numbers(search: Search) -> chits.Search:
    return ("L", search.line), ("F", search.frigate), ("B", search.brig)


def _coast(board: Board) -> ChitChart:
    dressing = Dressing(board.scenario, "Coast")
    towns = (
        Place(
            **town.model_dump(include={"name", "latitude", "longitude", "value", "populous"}),
            id=town.hex,
            home=Side.US.value,
            seaport=town.port,
            placement=dressing.placement(town.hex),
        )
        for town in board.towns.values()
    )
    grid = Grid(
        first=dressing.sheet.first_hex,
        radius=dressing.sheet.hex_radius,
        land=tuple(sorted(board.land)),
        sea=tuple(sorted(board.sea)),
        tribal=tuple(sorted(board.creek_nation)),
    )
    raid_box = _box(dressing, RAID_BOX, "Raid Forces Box")
    return _chart(dressing, COAST_KEY, places=tuple(towns), panel=dressing.panel(), grid=grid, boxes=(raid_box,))


def _frontier(board: Board) -> ChitChart:
    dressing = Dressing(board.scenario, "Frontier")
    places = (
        Place(
            **place.model_dump(include={"id", "name", "latitude", "longitude", "value", "fort"}),
            number=place.hex,
            home=place.home.value,
            port_on=place.lake,
            placement=dressing.placement(place.id),
        )
        for place in board.places.values()
    )
    lakes = (
        Place(**lake.model_dump(exclude={"spellings"}), kind="water", placement=dressing.placement(lake.id))
        for lake in board.lakes.values()
    )
    costs = {(start, end): cost for start, ends in board.links.items() for end, cost in ends.items() if start < end}
    ways = {"roads": tuple(costs), "costs": tuple(costs.values()), "bends": dressing.bends()}
    return _chart(dressing, FRONTIER_KEY, places=(*places, *lakes), panel=dressing.panel(), **ways)


def _oceans(board: Board) -> ChitChart:
    dressing = Dressing(board.scenario, "Oceans")
    seas = (
        _box(dressing, box.id, box.name, value=box.points, port=box.port, searches=_searches(board, box))
        for box in board.boxes.values()
    )
    lanes = (*((HOME_WATERS, box) for box in board.exits), *board.sea_lanes.links)
    return _chart(
        dressing,
        OCEANS_KEY,
        panel=dressing.panel("world"),
        is_ocean=True,
        boxes=(_box(dressing, HOME_WATERS, "Strategic Map", is_window=True), *seas),
        passages=tuple(dressing.passage(*lane) for lane in lanes),
    )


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
    common = {
        "title": dressing.sheet.title,
        "factions": FACTIONS,
        "places": (),
        "roads": (),
        "captions": dressing.captions,
        "scenery": dressing.scenery,
        "key": Key(room=dressing.sheet.key, words=words),
    }
    return ChitChart.model_validate(common | parts)
