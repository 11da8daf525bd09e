"""Moves as arrows. A move can cross from one map to another, and each map shows its own part."""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby, pairwise

from engine.core.scene import Arrow
from engine.games.rockets_red_glare.board import Board
from engine.games.rockets_red_glare.chart.advice import HOME_WATERS
from engine.games.rockets_red_glare.forces import RAID_BOX
from engine.games.rockets_red_glare.plans import Plan
from engine.games.rockets_red_glare.view import View
from engine.kit import hexes
from engine.kit.sides import Side

Shown = Callable[[View, Arrow], Iterator[Arrow]]
"""The arrows that one map has for a move."""


def travelled(view: View) -> Iterator[Arrow]:
    return (Arrow(faction=track.side, path=track.route, kind=track.kind) for track in view.trail.tracks)


def intended(view: View, side: Side, plan: Plan) -> Iterator[Arrow]:
    by_water = [
        *((view.squadrons[letter], station) for letter, station in plan.stations.items() if letter in view.squadrons),
        *(move.route for move in plan.voyages),
        *(move.route for move in plan.sailings),
        *(raid.route[:2] for raid in plan.raids),
    ]
    by_land = [*(march.route for march in plan.marches), *(raid.route[1:] for raid in plan.raids)]
    yield from (Arrow(faction=side, path=route, kind="water", planned=True) for route in by_water)
    yield from (Arrow(faction=side, path=route, planned=True) for route in by_land)


def on_the_coast(view: View, move: Arrow) -> Iterator[Arrow]:
    """An arrow to a sea box runs off the edge, and one from the raid box comes in from the sea."""
    board = view.board
    legs = [_leg(view, move, start, end) for start, end in pairwise(move.path)]
    for is_shown, run in groupby(legs, key=bool):
        if is_shown:
            path = [number for leg in run for number in leg]
            is_afloat = move.kind == "march" and not board.sea.isdisjoint(path)
            yield from _along(move.model_copy(update={"kind": "water"}) if is_afloat else move, path)


def on_the_frontier(view: View, move: Arrow) -> Iterator[Arrow]:
    """Between two ports that no road joins, the way is over their lake."""
    board = view.board
    stops = [place for place in move.path if place in board.places or place in board.lakes]
    path = stops[:1]
    for start, end in pairwise(stops):
        is_apart = start in board.places and end in board.places and end not in (start, *board.links[start])
        lake = board.places[start].lake if is_apart else None
        path += [lake, end] if lake else [end]
    return _along(move, path)


def on_the_oceans(view: View, move: Arrow) -> Iterator[Arrow]:
    """An arrow for each passage, since a box would hide the middle of a longer one."""
    boxes = [place if place in view.board.boxes else HOME_WATERS for place in move.path]
    return (arrow for passage in pairwise(boxes) for arrow in _along(move, passage))


def _along(move: Arrow, places: Sequence[str]) -> Iterator[Arrow]:
    path = tuple(place for place, _ in groupby(places))
    if len(path) > 1:
        yield move.model_copy(update={"path": path})


def _leg(view: View, move: Arrow, start: str, end: str) -> tuple[str, ...]:
    """The hexes of one step of a move. There are none if it is wholly on other maps."""
    board = view.board
    if start not in board.terrain:
        return _leg(view, move, end, start)[::-1] if end in board.terrain else ()
    if end in board.terrain:
        return _by_sea(board, start, end) if move.kind == "water" else (start, end)
    if end in board.exits:
        return _to_the_edge(board, start, end)
    if end == RAID_BOX:
        offshore = [number for number in hexes.neighbours(start) if number in board.sea]
        stations = [view.squadrons[letter] for letter in view.squadrons_off(start)]
        return start, *(stations or offshore)[-1:]
    return ()


def _by_sea(board: Board, start: str, end: str) -> tuple[str, ...]:
    if end in hexes.neighbours(start):
        return start, end
    return hexes.path(start, end, board.sea.__contains__) or (start, end)


def _to_the_edge(board: Board, start: str, box: str) -> tuple[str, ...]:
    gate = min(
        board.exits[box], key=lambda number: (hexes.distance(start, number), abs(int(number[2:]) - int(start[2:])))
    )
    column, row = hexes.column_and_row(gate)
    beyond = hexes.hex_at(column + 1, row) if board.boxes[box].edge == "east" else hexes.hex_at(column, row + 1)
    return *_by_sea(board, start, gate), beyond
