"""What would keep a group's own scenario from being played or drawn."""

from collections.abc import Iterator

from engine.core.scenario import Fault, Scenario
from engine.games.american_revolution.board import read_board
from engine.games.american_revolution.soundness import armies, names, numbers, places


def faults(scenario: Scenario) -> Iterator[Fault]:
    board = read_board(scenario)
    for part in (places, names, numbers, armies):
        yield from part.faults(board)
