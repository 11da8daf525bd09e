"""Faults of the map."""

from collections.abc import Iterator
from typing import get_args

from engine.core.contents import At
from engine.core.scenario import Fault
from engine.games.america_in_arms.board import Board
from engine.games.america_in_arms.tables import AREAS, BORDERS, LANES, ZONES, Area, Zone
from engine.games.america_in_arms.values import Theatre
from engine.kit.areas import MOST_LINKS
from engine.kit.graph import Graph
from engine.kit.positions import position_faults
from engine.kit.soundness import cut_off, link_faults

JOIN_IT = "Give it a border in borders.csv, a coast in areas.csv or a lane in sea-lanes.csv."


def faults(board: Board) -> Iterator[Fault]:
    scenario = board.scenario
    places: list[tuple[At, Area | Zone]] = [*AREAS.located(scenario), *ZONES.located(scenario)]
    yield from position_faults(places, board.backdrop)
    yield from _link_faults(board)
    for at, area in AREAS.located(scenario):
        yield from _shore_faults(board, at, area)
    graph = Graph((place.id for _, place in places), board.links)
    for theatre in get_args(Theatre):
        yield from cut_off(graph, ((at, place) for at, place in places if place.theatre == theatre), JOIN_IT)
    theatres = {place.theatre for _, place in places}
    oceans = {zone.theatre for zone in board.zones.values() if not zone.lake}
    for theatre in theatres - oceans if len(theatres) > 1 else ():
        yield ZONES.fault(f"No fleet could cross the Atlantic, as {theatre.title()} has no sea. Add one.", "theatre")
    if len(board.links) > MOST_LINKS:
        yield BORDERS.fault(f"With coasts and sea lanes there are over {MOST_LINKS} links to draw. Remove some.")


def _link_faults(board: Board) -> Iterator[Fault]:
    scenario = board.scenario
    yield from link_faults(BORDERS.located(scenario))
    yield from link_faults(LANES.located(scenario))
    for at, border in BORDERS.located(scenario):
        yield from _ocean_between(at, "to", board.areas[border.start], board.areas[border.end])
    for at, lane in LANES.located(scenario):
        ends = {"from": board.zones[lane.start], "to": board.zones[lane.end]}
        yield from _ocean_between(at, "to", *ends.values())
        for column, zone in ends.items():
            if zone.lake:
                yield at.fault(column, f"{zone.name} is a lake, which no fleet enters or leaves. Remove the row.")


def _shore_faults(board: Board, at: At, area: Area) -> Iterator[Fault]:
    for column, zones in ("port_on", area.port_on), ("coast", area.coast):
        for zone in zones:
            yield from _ocean_between(at, column, area, board.zones[zone])
    if len({zone for zone in area.port_on if not board.zones[zone].lake}) > 1:
        yield at.fault("port_on", "A port opens on one sea, besides any lakes. List the others under `coast`.")


def _ocean_between(at: At, column: str, one: Area | Zone, other: Area | Zone) -> Iterator[Fault]:
    if one.theatre != other.theatre:
        text = f"{one.name} is in {one.theatre.title()} and {other.name} in {other.theatre.title()}."
        yield at.fault(column, f"{text} Only a crossing joins the two, so correct this or a `theatre`.")
