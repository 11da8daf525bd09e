"""What would keep a group's own scenario from being played or drawn."""

from collections.abc import Iterator

from engine.core.scenario import Fault, Scenario
from engine.games.rockets_red_glare.board import read_board
from engine.games.rockets_red_glare.soundness import maps, names, numbers, pictures, pieces
from engine.games.rockets_red_glare.tables import read_tables


def faults(scenario: Scenario) -> Iterator[Fault]:
    board, tables = read_board(scenario), read_tables(scenario, frozenset())
    yield from names.faults(board)
    yield from maps.faults(board, tables)
    yield from pieces.faults(board, tables)
    yield from numbers.faults(board, tables)
    yield from pictures.faults(board)
