"""Faults of the dates, the seats, and the wars with which a scenario begins and ends."""

from collections.abc import Iterator

from engine.core.scenario import Fault
from engine.games.america_in_arms.board import FEWEST_SEATS, Board
from engine.games.america_in_arms.politics.europe import timeline
from engine.games.america_in_arms.politics.numbers import ENDING, OPENING
from engine.games.america_in_arms.powers import Power
from engine.games.america_in_arms.tables import CALENDAR, SEATS
from engine.kit.soundness import calendar_faults

LAST_YEAR = 9000
"""Builds and truces run on past the end, and must still have a date."""


def faults(board: Board) -> Iterator[Fault]:
    yield from calendar_faults(CALENDAR, board.calendar)
    if board.calendar.end.year > LAST_YEAR:
        yield CALENDAR.fault("end", f"That is too late. Give a year up to {LAST_YEAR}.")
    yield from _seat_faults(board)
    yield from _war_faults(board)


def first_wars(board: Board) -> set[frozenset[Power]]:
    first = next(iter(board.calendar.turns), board.calendar.start)
    due = (each for each in timeline(board) if each.ordinal <= first.ordinal)
    fights = {str(each.power): each.at_war_with_britain for each in due if each.at_war_with_britain is not None}
    european = ((power, Power.BRITAIN) for power in (Power.FRANCE, Power.SPAIN) if fights.get(power.value))
    return set(map(frozenset, (*board.section(OPENING).wars, *european)))


def _seat_faults(board: Board) -> Iterator[Fault]:
    for option in board.seats.optional:
        if option not in board.scenario.options:
            text = f"There is no such option. Add [options.{option}] with a `summary`, or remove this."
            yield SEATS.fault(f"optional.{option}", text)
    if len(board.seated(board.scenario.default_options)) < FEWEST_SEATS:
        yield SEATS.fault("always", "A game needs two seats. Add a power, or give a seat's option `default = true`.")


def _war_faults(board: Board) -> Iterator[Fault]:
    pairs = list(map(frozenset, board.section(OPENING).wars))
    if len(set(pairs)) < len(pairs) or any(len(pair) == 1 for pair in pairs):
        yield OPENING.fault("wars", "Each war is between two different powers, and is listed once. Correct the list.")
    if any(Power.BRITAIN in pair and pair & {Power.FRANCE, Power.SPAIN} for pair in pairs):
        yield OPENING.fault("wars", "Britain's wars with France and Spain follow europe.csv. Put that one there.")
    rivals = board.section(ENDING).peace_between
    if rivals and frozenset(rivals) not in first_wars(board):
        text = "The game would end at once. Name two powers that start at war with each other, or give `[]`."
        yield ENDING.fault("peace_between", text)
