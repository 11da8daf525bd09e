"""Faults in the hexes, the frontier and the sea boxes."""

from collections.abc import Iterator
from dataclasses import replace

from engine.core.scenario import Cell, Fault
from engine.games.rockets_red_glare.board import Board, Terrain, Town
from engine.games.rockets_red_glare.gazetteer import BOXES, HEXES, LAKES, LANES, LINKS, PLACES, SEARCHES, TOWNS
from engine.games.rockets_red_glare.tables import OCEAN, Tables
from engine.kit import hexes
from engine.kit.sides import Side
from engine.kit.soundness import cut_off, link_faults

MOST_CREEK_HEXES = 40
"""Britain is asked to choose among them."""


def faults(board: Board, tables: Tables) -> Iterator[Fault]:
    yield from _hex_faults(board)
    yield from _town_faults(board)
    yield from _frontier_faults(board, max(tables.land.points, tables.land.winter_points))
    yield from _box_faults(board, tables.ocean.pacific)


def ground(board: Board) -> tuple[Cell, ...]:
    """What the terrain of any hex rests on."""
    return tuple(cell for at, _ in HEXES.located(board.scenario) for cell in at.cells("first", "last", "terrain"))


def _hex_faults(board: Board) -> Iterator[Fault]:
    for at, stretch in HEXES.located(board.scenario):
        if not stretch.numbers:
            yield at.fault("last", f"It is above {stretch.first} or left of it. Give the block's bottom right corner.")
    for kind, numbers in (Terrain.LAND, board.land), (Terrain.SEA, board.sea):
        if not numbers:
            yield replace(HEXES.fault(f"No hex is {kind}. Add a row of `{kind}`.", "terrain"), rests_on=ground(board))
    if (count := len(board.creek_nation)) > MOST_CREEK_HEXES:
        yield HEXES.fault(f"The Creek Nation has {count} hexes. Give it {MOST_CREEK_HEXES} at most.", "terrain")


def _town_faults(board: Board) -> Iterator[Fault]:
    if not board.towns:
        yield TOWNS.fault("It has no rows. Add at least one town.")
    gates: dict[str, str] = {}
    for at, town in TOWNS.located(board.scenario):
        if misfit := _misfit(board, town):
            yield at.fault(*misfit, (*ground(board), *at.cells("hex")))
        if town.transfer and (other := gates.setdefault(town.transfer, town.name)) != town.name:
            yield at.fault("transfer", f"{other} exchanges units with that place already. Choose another, or none.")


def _misfit(board: Board, town: Town) -> tuple[str, str] | None:
    """The column that is at odds with the hexes, and why."""
    if (terrain := board.terrain.get(town.hex, "no part of the map")) is not Terrain.LAND:
        return "hex", f"hexes.csv makes {town.hex} {terrain}. Make it `land` there, or move {town.name}."
    if town.port and town.hex not in board.coast:
        return "port", f"No sea hex is next to {town.hex}. Move {town.name}, or leave this empty."
    if _is_cut_off(board, town.hex):
        return "hex", f"Nothing reaches {town.name}. In hexes.csv, join it to the coast or another town."
    return None


def _is_cut_off(board: Board, town: str) -> bool:
    around = hexes.distances([town], board.land.__contains__).keys()
    return board.coast.isdisjoint(around) and len(around & board.towns.keys()) == 1


def _frontier_faults(board: Board, march: int) -> Iterator[Fault]:
    scenario = board.scenario
    yield from link_faults(LINKS.located(scenario))
    advice = f"Add a link that costs {march} or less in links.csv, or give it a lake."
    yield from cut_off(board.roads(march), PLACES.located(scenario), advice)
    numbered: dict[str, str] = dict.fromkeys(board.terrain, "The strategic map")
    for at, place in PLACES.located(scenario):
        if place.hex and (other := numbered.setdefault(place.hex, place.name)) != place.name:
            yield at.fault("hex", f"{other} has the number {place.hex} too. Give another, or leave this empty.")
    for at, lake in LAKES.located(scenario):
        if not board.shore(lake.id):
            yield at.fault("name", f"No place stands on {lake.name}. Name it in the `lake` column of places.csv.")
    for side in Side:
        if not any(place.home is side for place in board.places.values()):
            yield PLACES.fault(f"{side.label} has no place on the frontier. Give it at least one.", "country")


def _box_faults(board: Board, pacific: str | None) -> Iterator[Fault]:
    yield from link_faults(LANES.located(board.scenario))
    setting = OCEAN.cells("pacific")
    reached = board.sea_lanes.distances(board.exits, lambda box: box != pacific)
    for at, box in BOXES.located(board.scenario):
        joined = set(board.sea_lanes.neighbours(box.id))
        if box.edge and not board.exits.get(box.id):
            yield at.fault("edge", f"hexes.csv has no sea on the map's {box.edge} edge. Add some, or change this.")
        elif box.port and (box.edge or joined != {pacific}):
            text = "A port joins only the box that is `pacific` under [ocean]. Give it that one lane, and no `edge`."
            yield at.fault("port", text, setting)
        elif not (box.port or box.edge or joined & reached.keys()):
            advice = "Give it an `edge`, or a lane in sea-lanes.csv to a box that every ship may enter."
            yield at.fault("name", f"Nothing reaches {box.name} from the map. {advice}", setting)
        if box.port and box.points:
            yield at.fault("points", "A cruise earns nothing by ending in a port. Leave this empty.")
    for at, search in SEARCHES.located(board.scenario):
        if search.from_turn > 1 and search.box != pacific:
            text = "A search grows only in the box that is `pacific` under [ocean]. Give 1."
            yield at.fault("from_turn", text, setting)
