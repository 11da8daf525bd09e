"""Plotting a course over the sea hexes and through the boxes."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from heapq import heappop, heappush
from itertools import pairwise

from engine.core.orders import RefusalError
from engine.games.rockets_red_glare import wording
from engine.games.rockets_red_glare.board import Board
from engine.games.rockets_red_glare.view import View
from engine.kit import hexes
from engine.kit.graph import Route


def plot(view: View, origin: str, stops: Sequence[str]) -> Route:
    """The way through these stops that passes the fewest squadrons. Raises `RefusalError` if it is too long."""
    watched = frozenset(view.squadrons.values()) - {view.squadrons[letter] for letter in _blockaders(view, origin)}
    safest = _through(view, origin, stops, watched)
    route = _through(view, origin, stops, frozenset()) if _excess(view, safest) else safest
    if refusal := _excess(view, route):
        raise refusal
    return route


def _excess(view: View, route: Route) -> RefusalError | None:
    ocean, sailed, crossed = view.tables.ocean, hexes_sailed(view, route), boxes_crossed(view, route)
    if sailed > ocean.speed:
        rule, excess = "cruising", f"{sailed} hexes that way, and a ship sails {ocean.speed} at most"
    elif "box-movement" in view.options and crossed > ocean.box_speed:
        rule = "box-movement"
        excess = f"{crossed} boxes that way, and a ship moves {ocean.box_speed}. Coming back to the map counts as one"
    else:
        return None
    return RefusalError(rule, f"From {wording.the(view, route[0])} to {wording.the(view, route[-1])} is {excess}.")


def try_plot(view: View, origin: str, stops: Sequence[str]) -> Route | None:
    try:
        return plot(view, origin, stops)
    except RefusalError:
        return None


def hexes_sailed(view: View, route: Route) -> int:
    return sum(one in view.board.terrain and other in view.board.terrain for one, other in pairwise(route))


def boxes_crossed(view: View, route: Route) -> int:
    return len(route) - 1 - hexes_sailed(view, route)


def havens(view: View) -> list[str]:
    """The ports on the map that the US holds."""
    return list(filter(view.is_haven, view.board.ports))


def _blockaders(view: View, place: str) -> list[str]:
    """They search a ship as it leaves, so there is no point in steering round them."""
    return view.squadrons_off(place) if place in view.board.ports else []


def _through(view: View, origin: str, stops: Sequence[str], shunned: frozenset[str]) -> Route:
    route: Route = (origin,)
    for stop in stops:
        left = view.tables.ocean.speed - hexes_sailed(view, route)
        legs = list(_legs(view, route[-1], stop, shunned))
        if not legs:
            raise RefusalError("cruising", f"No water leads from {wording.places(view, (route[-1], stop), 'to')}.")
        route += min(
            legs,
            key=lambda leg: (
                hexes_sailed(view, leg) > left,
                boxes_crossed(view, leg),
                len(shunned.intersection(leg)),
                len(leg),
            ),
        )[1:]
    return route


def _legs(view: View, start: str, end: str, shunned: frozenset[str]) -> Iterator[Route]:
    """Each sensible way from one stop to the next."""
    board, shut = view.board, _shut_box(view, start, end)
    if start in board.boxes and end in board.boxes:
        yield from _lanes(board, start, end, shut)
    elif start in board.boxes:
        if end not in board.ports:
            raise RefusalError("sea-boxes", "From the boxes a ship comes back straight to a port. Name one.")
        yield from ((*lane, end) for gate in board.exits for lane in _lanes(board, start, gate, shut))
    elif end in board.boxes:
        for gate in board.exits:
            if way := _way_out(board, start, gate, shunned):
                yield from ((*way, *lane) for lane in _lanes(board, gate, end, shut))
    elif way := _ways_from(board, start, shunned).get(end):
        yield way


def _shut_box(view: View, start: str, end: str) -> str | None:
    """Only one ship may ever enter the Pacific, so no way passes through it but to or from its port."""
    pacific, boxes = view.tables.ocean.pacific, view.board.boxes
    return None if any(stop == pacific or (stop in boxes and boxes[stop].port) for stop in (start, end)) else pacific


@lru_cache(maxsize=256)
def _lanes(board: Board, start: str, end: str, shut: str | None) -> tuple[Route, ...]:
    """The shortest way between two boxes, if there is any."""
    length = board.sea_lanes.distances([start], lambda box: box != shut).get(end, 0)
    routes = ((start,), *board.sea_lanes.routes(start, length))
    return tuple(route for route in routes if route[-1] == end and shut not in route)[:1]


@lru_cache(maxsize=1024)
def _way_out(board: Board, start: str, gate: str, shunned: frozenset[str]) -> Route | None:
    edge = frozenset(board.exits[gate])
    return next((way for end, way in _ways_from(board, start, shunned).items() if end in edge), None)


@lru_cache(maxsize=256)
def _ways_from(board: Board, start: str, shunned: frozenset[str]) -> dict[str, Route]:
    """To every sea hex and port, best first: by the fewest shunned hexes, and then by the fewest hexes."""
    ways: dict[str, Route] = {start: (start,)}
    settled: dict[str, Route] = {}
    frontier = [(0, 0, start)]
    while frontier:
        met, length, here = heappop(frontier)
        settled[here] = ways[here]
        if here != start and here not in board.sea:
            continue
        for neighbour in hexes.neighbours(here):
            if neighbour not in ways and (neighbour in board.sea or (neighbour in board.ports and here in board.sea)):
                ways[neighbour] = (*ways[here], neighbour)
                heappush(frontier, (met + (neighbour in shunned), length + 1, neighbour))
    return settled
