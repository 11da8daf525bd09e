"""How a field battle is likely to go. There are too many ways to count, so it is rehearsed with dice of its own."""

from bisect import bisect
from collections import Counter
from collections.abc import Mapping
from functools import lru_cache
from hashlib import shake_128
from itertools import accumulate, cycle, product
from typing import NamedTuple

from engine.games.america_in_arms.battles import attrition, casualties, forces, odds, tables
from engine.games.america_in_arms.battles.affairs import ROLES, Force, Role, opposite
from engine.games.america_in_arms.battles.attrition import Outcome
from engine.games.america_in_arms.board import Board

REHEARSALS = 600
LUCK = shake_128(b"rehearsals").digest(100_003)
"""Fixed, so that a draft always gets the same figure. It has nothing to do with a campaign's dice."""

Mix = Mapping[str, int]
"""The weight of each chit that a side may play."""
Fire = tuple[tuple[tables.Effect, ...], ...]
"""A side's result in each round, for each face of its die."""


class Encounter(NamedTuple):
    area: str
    attacker: Force
    defender: Force
    attacks: Mix
    defences: Mix
    over_water: bool
    days: int

    def force(self, role: Role) -> Force:
        return self.attacker if role == "attacker" else self.defender


class _Clash(NamedTuple):
    """One pair of chits. Each of its own pairs is the attacker's and then the defender's."""

    fire: tuple[Fire, ...]
    flanked_fire: tuple[Fire, ...]
    splits: tuple[bool, ...]
    arrivals: tuple[int, ...]
    """The roll that brings the flankers, after each round."""
    escape: int
    """The roll on which the defender withdraws."""


def forecast(board: Board, encounter: Encounter) -> Outcome:
    """Nothing that is rehearsed is certain, so the chance of winning never quite reaches 0 or 1."""
    rehearsal = _Rehearsal(board, encounter)
    endings = Counter(rehearsal.battle() for _ in range(REHEARSALS)) + Counter(won=1, lost=1)
    return Outcome(**{ending: count / endings.total() for ending, count in endings.items()})


class _Rehearsal:
    """Each ending is the name of a field of `Outcome`."""

    def __init__(self, board: Board, encounter: Encounter) -> None:
        self.board, self.encounter = board, encounter
        self.luck = ((byte + 0.5) / 256 for byte in cycle(LUCK))
        pairs = list(product(encounter.attacks, encounter.defences))
        self.clashes = [self._clash(tables.operation(board, *pair, river=encounter.over_water)) for pair in pairs]
        self.weights = list(accumulate(encounter.attacks[one] * encounter.defences[other] for one, other in pairs))
        self.morales = [_morales(board, encounter.force(role), encounter.days) for role in ROLES]
        self.effects = _morale_effects(board, max(encounter.attacker.size, encounter.defender.size))

    def battle(self) -> str:
        sizes = [self.encounter.attacker.size, self.encounter.defender.size]
        for day in range(self.encounter.days):
            clash = self.clashes[bisect(self.weights, next(self.luck) * self.weights[-1])]
            if clash.escape and self._die() <= clash.escape:
                return "ceded"
            if ending := self._day(clash, sizes, [self.morales[side][day][sizes[side]] for side in (0, 1)]):
                return ending
        return "undecided"

    def _day(self, clash: _Clash, sizes: list[int], morales: list[int]) -> str | None:
        """The losses are taken from `sizes`."""
        flankers = [size // 2 * splits for size, splits in zip(sizes, clash.splits, strict=True)]
        fire, have_come = clash.fire, False
        for index in range(tables.ROUNDS_A_DAY):
            if index == len(fire[1]):
                return "ceded"
            before, ruin = tuple(sizes), [0, 0]
            exposed = before if have_come else (before[0] - flankers[0], before[1] - flankers[1])
            for side, enemy in ((0, 1), (1, 0)):
                percent, blow = fire[side][index][self._die() - 1]
                firing = exposed[side] + (min(flankers[side], exposed[side]) if have_come else 0)
                hits = min(int(percent * firing / 100 + next(self.luck)), exposed[enemy])
                sizes[enemy] -= hits
                morales[enemy] -= round(blow * self.effects[before[side]][before[enemy]])
                ruin[enemy] = (morales[enemy] <= 0 or hits == exposed[enemy]) + (not sizes[enemy])
            if any(ruin):
                return "both_break" if ruin[0] == ruin[1] else "won" if ruin[1] > ruin[0] else "lost"
            if index < len(clash.arrivals) and not have_come and self._die() <= clash.arrivals[index]:
                fire, have_come = clash.flanked_fire, True
        return None

    def _die(self) -> int:
        return int(next(self.luck) * len(tables.FACES)) + 1

    def _clash(self, operation: tables.Operation) -> _Clash:
        board, encounter = self.board, self.encounter

        def fire(role: Role, *, flanked: bool) -> Fire:
            own, enemy = encounter.force(role), encounter.force(opposite(role))
            modifier = odds.net_modifier(board, own, enemy, leaderless=operation.leaderless)
            fired = tables.fired_on(board, operation, role, encounter.area, flanked=flanked)
            return tuple(_results(board, table, modifier) for table in fired)

        flanking, escape = operation.splits and encounter.force(operation.splits), operation.escape_bonus
        return _Clash(
            fire=tuple(fire(role, flanked=False) for role in ROLES),
            flanked_fire=tuple(fire(role, flanked=True) for role in ROLES if flanking),
            splits=tuple(role == operation.splits for role in ROLES),
            arrivals=tuple(
                flanking.commander.strategic + tables.flanking_bonus(board, operation, encounter.area, after)
                for after in range(1, tables.ROUNDS_A_DAY)
                if flanking
            ),
            escape=0 if escape is None else encounter.defender.commander.strategic + escape,
        )


def _morales(board: Board, force: Force, days: int) -> list[list[int]]:
    """By day, and by the factors that are left once the cheapest have fallen."""
    best_first = casualties.lined_up(board, force.units)[::-1]
    remnants = [Force(units=Counter(best_first[:size])) for size in range(force.size + 1)]
    return [[forces.morale_of(board, remnant, day) for remnant in remnants] for day in range(1, days + 1)]


def _morale_effects(board: Board, largest: int) -> list[list[float]]:
    sizes = range(largest + 1)
    return [[attrition.morale_effect(board, size, enemy) for enemy in sizes] for size in sizes]


@lru_cache(maxsize=256)
def _results(board: Board, table: str, modifier: int) -> tuple[tables.Effect, ...]:
    return tuple(tables.effect(board, table, face + modifier) for face in tables.FACES)
