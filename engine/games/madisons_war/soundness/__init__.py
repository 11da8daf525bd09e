"""What would keep a group's own scenario from being played or drawn."""

from collections.abc import Iterator

from engine.core.scenario import Fault, Scenario
from engine.games.madisons_war.board import read_board
from engine.games.madisons_war.soundness import armies, charts, names, placing, shapes


def faults(scenario: Scenario) -> Iterator[Fault]:
    board = read_board(scenario)
    for part in (charts, armies, names, shapes, placing):
        yield from part.faults(board)
