"""The way over deep water. No order looks for a bridge, so the computer works out the wheels and inches itself."""

from collections.abc import Iterator
from decimal import Decimal
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from engine.core.table_top import INCH
from engine.games.madisons_war.board import Board
from engine.games.madisons_war.orders.drill import Advance, Wheel
from engine.games.madisons_war.rehearsal import Command
from engine.games.madisons_war.state import Unit
from engine.games.madisons_war.tables import Arm
from engine.games.madisons_war.terrain import CROSSINGS, DEEP_WATER
from engine.games.madisons_war.view import View
from engine.kit import plane
from engine.kit.plane import Point

APRON = 2 * INCH
"""A column lines up this far short of a bridge, and goes this far beyond it."""
THERE = INCH // 4

Route = tuple[Point, ...]


class Lane(NamedTuple):
    """A bridge or a ford, taken in one direction."""

    points: Route
    spread: int


def route(board: Board, unit: Unit, goal: Point, slack: int) -> Route:
    """The spots to pass to come within the slack of a goal. Empty if no water is in the way, or nothing spans it."""
    if not (lanes := _lanes(board)) or unit.arm is Arm.NATIVES:
        return ()
    start, is_crossing = unit.centre, any(water.meets(unit.stand) for water in board.features(DEEP_WATER))

    def waters_from(spot: Point) -> int:
        return _waters(board, spot, plane.towards(spot, goal, max(plane.distance(spot, goal) - slack, 0)))

    if not (barriers := waters_from(start) + is_crossing):
        return ()

    def trouble(way: Route) -> tuple[int, int, int]:
        return _waters(board, start, way[0]) * (not is_crossing), waters_from(way[-1]), length((start, *way, goal))

    ways = (_what_is_left(lane, start) for lane in lanes)
    return min((way for way in ways if waters_from(way[-1]) < barriers), key=trouble, default=())


def length(way: Route) -> int:
    return sum(plane.distance(*leg) for leg in pairwise(way))


def is_cramped(view: View, unit: Unit, way: Route) -> bool:
    """It is so near the bank, or a friend who is ahead of it in the queue, that there may be no room to wheel."""
    return _is_on_the_bank(view.board, unit) or _jostles(view, unit, way)


def _is_on_the_bank(board: Board, unit: Unit) -> bool:
    swing = unit.stand.spun(about_a_corner=False)
    is_in_a_lane = any(_what_is_left(lane, unit.centre) != lane.points for lane in _lanes(board))
    return not is_in_a_lane and any(water.meets(swing) for water in board.features(DEEP_WATER))


def _jostles(view: View, unit: Unit, way: Route) -> bool:
    def is_ahead(friend: Unit) -> bool:
        return any(plane.distance(friend.centre, spot) < plane.distance(unit.centre, spot) for spot in way)

    ahead = (each for each in view.army(unit.side) if each.id != unit.id and is_ahead(each))
    return any(plane.distance(unit.centre, each.centre) < unit.stand.radius + each.stand.radius for each in ahead)


def legs(unit: Unit, way: Route) -> Iterator[tuple[Command, ...]]:
    """The orders that take a unit as far as each spot in turn."""
    who, facing, lines = (unit.id,), unit.stand.facing, list[Command]()
    for start, end in pairwise((unit.centre, *way)):
        if (distance := plane.distance(start, end)) < THERE:
            continue
        if degrees := plane.turn(facing, heading := plane.bearing(start, end)):
            lines.append(Wheel(units=who, way="right" if degrees > 0 else "left", degrees=abs(degrees), pivot="centre"))
        lines.append(Advance(units=who, inches=Decimal(distance) / INCH))
        facing = heading
        yield tuple(lines)


@lru_cache(maxsize=64)
def _lanes(board: Board) -> list[Lane]:
    spans = (each for each in board.features(CROSSINGS) if any(_waters(board, *edge) for edge in each.edges))
    return [
        Lane((_beyond(points[1], points[0]), *points[1:-1], _beyond(points[-2], points[-1])), span.spread)
        for span in spans
        for points in (span.points, span.points[::-1])
    ]


def _beyond(start: Point, end: Point) -> Point:
    return plane.offset(end, plane.bearing(start, end), APRON)


def _what_is_left(lane: Lane, start: Point) -> Route:
    """All of it, for a unit that is not yet in it."""
    asides = [plane.distance(start, plane.foot(start, *stretch)) for stretch in pairwise(lane.points)]
    nearest = min(reversed(range(len(asides))), key=asides.__getitem__)
    return lane.points[nearest + 1 :] if asides[nearest] <= lane.spread else lane.points


def _waters(board: Board, start: Point, end: Point) -> int:
    """How many rivers and lakes lie across a straight way."""
    return sum(bool(plane.crossings(start, end, water.edges)) for water in board.features(DEEP_WATER))
