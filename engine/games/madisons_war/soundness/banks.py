"""Whether deep water parts two places. It is judged on a coarse grid, and any doubt counts as a way through."""

from collections.abc import Iterable, Iterator
from functools import cache
from heapq import heappop, heappush

from engine.core.table_top import INCH
from engine.games.madisons_war.board import Board
from engine.games.madisons_war.terrain import CROSSINGS, DEEP_WATER, Feature
from engine.kit import plane
from engine.kit.plane import Point
from engine.kit.rectangle import Rectangle

MOST_CELLS = 80
"""Along the table's longer side."""
APPROACH = 2 * INCH
"""A column on a road crosses as long as some part of it is on the bridge, which may thus stop short of the bank."""


class Banks:
    def __init__(self, board: Board) -> None:
        self._board = board
        self._step = max(INCH, max(board.battle.width, board.battle.depth) // MOST_CELLS)
        self._is_barred = cache(self._is_deep)

    def joins(self, starts: Iterable[Point], goal: Point, radius: int) -> bool:
        """Whether any of the starts has a way to within a radius of the goal."""
        step = self._step
        seen = {(x - x % step + step // 2, y - y % step + step // 2) for x, y in starts}
        frontier = sorted((plane.distance(cell, goal), cell) for cell in seen)
        while frontier:
            remoteness, cell = heappop(frontier)
            if remoteness <= radius + step:
                return True
            for neighbour in self._neighbours(cell):
                if neighbour not in seen and not self._is_barred(neighbour):
                    seen.add(neighbour)
                    heappush(frontier, (plane.distance(neighbour, goal), neighbour))
        return False

    def _neighbours(self, cell: Point) -> Iterator[Point]:
        (x, y), step, battle = cell, self._step, self._board.battle
        for east, south in ((x - step, y), (x + step, y), (x, y - step), (x, y + step)):
            if 0 <= east - step // 2 < battle.width and 0 <= south - step // 2 < battle.depth:
                yield east, south

    def _is_deep(self, cell: Point) -> bool:
        square = Rectangle(*cell, 0, self._step, self._step)
        is_flooded = any(_covers(water, square) for water in self._board.under(cell, DEEP_WATER))
        return is_flooded and not any(each.meets(square, APPROACH) for each in self._board.features(CROSSINGS))


def _covers(water: Feature, square: Rectangle) -> bool:
    """Of a square whose centre is in the water."""
    return not any(map(square.is_cut_by, water.edges)) if water.is_ground else all(map(water.holds, square.corners))
