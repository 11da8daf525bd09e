"""Settings that lack a part, or are at odds with one another."""

from collections.abc import Collection, Iterator
from typing import Any, get_args

from engine.core.contents import Section
from engine.core.prose import listed
from engine.core.scenario import Fault
from engine.games.america_in_arms.army import numbers as army
from engine.games.america_in_arms.battles import tables as battles
from engine.games.america_in_arms.board import Board
from engine.games.america_in_arms.economy import peacetime
from engine.games.america_in_arms.navy import numbers as navy
from engine.games.america_in_arms.politics import numbers as politics
from engine.games.america_in_arms.powers import Nation, Power
from engine.games.america_in_arms.prestige import STATUS
from engine.games.america_in_arms.values import Arm, Theatre
from engine.kit.soundness import lacking


def faults(board: Board) -> Iterator[Fault]:
    yield from _gaps(board)
    yield from _out_of_order(board)
    yield from _sequence_faults(army.LAND, army.land(board).sequence, army.FOLLOWERS)
    yield from _sequence_faults(navy.SAILING, navy.sailing(board).sequence, navy.FOLLOWERS)


def _gaps(board: Board) -> Iterator[Fault]:
    peace, limits, fights = board.section(politics.PEACE), board.section(peacetime.PEACETIME), battles.numbers(board)
    yield from lacking(politics.PEACE, "truce_terms", peace.truce_terms, get_args(politics.TruceTerm))
    yield from lacking(politics.PEACE, "payments", peace.payments, get_args(politics.Payment))
    yield from lacking(politics.NATIVES, "counters", board.section(politics.NATIVES).counters, politics.PATRONS)
    yield from lacking(peacetime.PEACETIME, "savings", limits.savings, peacetime.RULES)
    yield from lacking(peacetime.PEACETIME, "allocations", limits.allocations, peacetime.RULES)
    yield from lacking(navy.CROSSING, "arrival_points", navy.crossings(board).arrival_points, get_args(Theatre))
    yield from lacking(battles.BATTLES, "irregular_morale", fights.irregular_morale, get_args(battles.Irregular))
    yield from lacking(battles.BATTLES, "pursuit_toll", fights.pursuit_toll, get_args(Arm))
    nations = dict.fromkeys(corps.nation for corps in board.corps.values())
    yield from lacking(battles.BATTLES, "corps_ratings", fights.corps_ratings, nations)


def _out_of_order(board: Board) -> Iterator[Fault]:
    status, stance, natives = board.section(STATUS), board.section(politics.STANCE), board.section(politics.NATIVES)
    sailing, sieges = navy.sailing(board), battles.siege_numbers(board)
    if status.start > status.top:
        yield STATUS.fault("start", f"That is off the track. Give {status.top} or less, or raise `top`.")
    if not stance.inactive <= stance.active <= stance.belligerent:
        yield politics.STANCE.fault("active", "It must lie between `inactive` and `belligerent`. Put them in order.")
    if natives.state > natives.counters.get(Nation.NATIVE_STATE, natives.state):
        yield politics.NATIVES.fault("state", "The Native state has fewer counters than that. Raise `counters`.")
    if sailing.american_divisor > sailing.points:
        yield navy.SAILING.fault("points", "No fleet could move in America. Give at least `american_divisor`.")
    if not sieges.sortie_up_to < sieges.breach_from <= sieges.surrender_from:
        text = "It must be above `sortie_up_to`, and no higher than `surrender_from`. Put them in order."
        yield battles.SIEGES.fault("breach_from", text)


def _sequence_faults(section: Section[Any], given: Collection[Power], powers: Collection[Power]) -> Iterator[Fault]:
    if sorted(given) != sorted(powers):
        yield section.fault("sequence", f"List {listed(f'`{power}`' for power in powers)} once each, in any order.")
