"""What would keep a group's own scenario from being played or drawn."""

from collections.abc import Iterator

from engine.core.scenario import Fault, Scenario
from engine.games.america_in_arms.board import read_board
from engine.games.america_in_arms.soundness import charts, counters, geography, names, numbers, opening, realms, set_up


def faults(scenario: Scenario) -> Iterator[Fault]:
    board = read_board(scenario)
    for chapter in (names, geography, realms, opening, counters, set_up, numbers, charts):
        yield from chapter.faults(board)
