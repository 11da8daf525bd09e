"""Faults in the shapes of the terrain."""

from collections.abc import Iterator
from itertools import combinations

from engine.core.scenario import Fault
from engine.core.table_top import INCH
from engine.games.madisons_war.board import Board
from engine.games.madisons_war.tables import BATTLE, TERRAIN
from engine.games.madisons_war.terrain import Feature
from engine.games.madisons_war.wording import inches
from engine.kit import plane
from engine.kit.plane import Point
from engine.kit.rectangle import Rectangle

LEAST_AREA = INCH * INCH // 10
TABLE_SIZE = BATTLE.cells("width", "depth")


def faults(board: Board) -> Iterator[Fault]:
    width, depth = board.battle.width, board.battle.depth
    table = Rectangle(width // 2, depth // 2, 0, width, depth)
    for (at, _), feature in zip(TERRAIN.located(board.scenario), board.terrain, strict=True):
        if feature.is_ground and (flaw := _flaw(feature)):
            yield at.fault("points", flaw, at.cells("kind"))
        elif not feature.meets(table, 1):
            text = f"No part of it is on {the_table(board)}. Give x and then y for each point, or remove the row."
            yield at.fault("points", text, TABLE_SIZE)


def the_table(board: Board) -> str:
    return f"the table, which is {inches(board.battle.width)} by {inches(board.battle.depth)}"


def _flaw(ground: Feature) -> str | None:
    if len(ground.points) < 3:
        return f"A shape of the kind `{ground.kind}` fills an outline. Give it at least three corners."
    if twist := _twist(ground):
        spot = f"x {twist[0] / INCH:g}, y {twist[1] / INCH:g}"
        return f"Its outline crosses itself at {spot}. Give the corners in order, as you would walk round it."
    if abs(sum(start[0] * end[1] - end[0] * start[1] for start, end in ground.edges)) < 2 * LEAST_AREA:
        return "It encloses no ground, as its corners lie in a line or too close together. Move one out."
    return None


def _twist(ground: Feature) -> Point | None:
    """Sides may touch, which is how an outline goes in to leave a clearing and comes out again."""
    for one, other in combinations(ground.edges, 2):
        for spot in plane.crossings(*one, [other]):
            if spot not in (*one, *other):
                return spot
    return None
