"""How a melee will end. Each side's hits are taken to fall evenly on all the other's units, as they do on a pair."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from math import prod
from typing import NamedTuple

from engine.games.madisons_war import melee
from engine.games.madisons_war.letters import dice_for
from engine.games.madisons_war.reckoning.nerve import Steadiness, Toll, blend, hits, steadiness
from engine.games.madisons_war.state import Unit
from engine.games.madisons_war.view import View

Spread = dict[int, float]
"""The chance of each number of casualties."""
Blows = tuple[tuple[int, int], ...]
"""For each unit of a side, its dice and the number that they need."""
Outcomes = dict[tuple[int, int], float]
"""The chance of each pair of casualties: the attackers', and then the defenders'."""

NEGLIGIBLE = 1e-4
STRETCH = 2
"""Rounds."""


@dataclass(frozen=True)
class Fighter:
    figures: int
    per_die: int
    needed: int
    as_winner: Steadiness
    as_loser: Steadiness
    shot_down: int = 0
    """On the way in."""

    @classmethod
    def of(cls, view: View, unit: Unit) -> "Fighter":
        per_die, needed = melee.figures_per_die(view, unit), melee.rating(view, unit).needed
        return cls(unit.figures, per_die, needed, steadiness(view, unit), steadiness(view, unit, lost_melee=True))

    def less(self, casualties: int) -> "Fighter":
        return replace(self, shot_down=min(casualties, self.figures))

    @property
    def left(self) -> int:
        return self.figures - self.shot_down


class Party:
    """One side's units, after each number of casualties among them."""

    def __init__(self, fighters: Sequence[Fighter]) -> None:
        self.fighters = fighters
        self.strength = sum(each.left for each in fighters)
        self._shares = [(0,) * len(fighters)]
        self._fates: dict[tuple[int, bool], tuple[list[Toll], float]] = {}

    def shares(self, casualties: int) -> tuple[int, ...]:
        while len(self._shares) <= casualties:
            last = self._shares[-1]
            standing = (at for at, each in enumerate(self.fighters) if last[at] < each.left)
            next_hit = min(standing, key=lambda at: (last[at], -self.fighters[at].left))
            self._shares.append(tuple(share + (at == next_hit) for at, share in enumerate(last)))
        return self._shares[casualties]

    def blows(self, casualties: int) -> Blows:
        left = ((each, each.left - share) for each, share in zip(self.fighters, self.shares(casualties), strict=True))
        return tuple((dice_for(figures, each.per_die), each.needed) for each, figures in left if figures)

    def tested(self, casualties: int, lost: bool) -> tuple[list[Toll], float]:
        """Each unit's toll if it has to test, and the chance that any of them passes."""
        if (casualties, lost) not in self._fates:
            tolls = [
                (each.as_loser if lost else each.as_winner).after(each.shot_down + share)
                for each, share in zip(self.fighters, self.shares(casualties), strict=True)
            ]
            self._fates[casualties, lost] = tolls, 1 - prod(toll.broken for toll in tolls)
        return self._fates[casualties, lost]


class Ending(NamedTuple):
    attackers: list[Toll]
    defenders: list[Toll]


def melee_ending(attackers: Sequence[Fighter], defenders: Sequence[Fighter], rounds: int) -> Ending:
    """The loser tests first, and the winner only if an opponent is left. On equal losses the attackers lose."""
    parties = attacking, defending = Party(attackers), Party(defenders)
    reached: list[dict[tuple[int, bool], list[float]]] = [defaultdict(lambda: [0.0, 0.0]) for _ in parties]
    for (taken, given), chance in _casualties(attacking, defending, rounds).items():
        lost = taken >= given
        ours, theirs = reached[0][taken, lost], reached[1][given, not lost]
        ours[0] += chance
        theirs[0] += chance
        ours[1] += chance * (given < defending.strength if lost else defending.tested(given, True)[1])
        theirs[1] += chance * (attacking.tested(taken, True)[1] if lost else taken < attacking.strength)
    return Ending(*map(_tolls, parties, reached))


def _tolls(party: Party, reached: dict[tuple[int, bool], list[float]]) -> list[Toll]:
    """For each way that it can end, `reached` has the chance of that, and of that with a test to take."""
    cases: list[list[tuple[float, Toll]]] = [[] for _ in party.fighters]
    for (casualties, lost), (chance, with_test) in reached.items():
        for fighter, own, toll in zip(party.fighters, cases, party.tested(casualties, lost)[0], strict=True):
            untested = Toll(toll.casualties, 0, toll.casualties == fighter.figures)
            own += (with_test, toll), (chance - with_test, untested)
    return list(map(blend, cases))


def _casualties(attacking: Party, defending: Party, rounds: int) -> Outcomes:
    """Branches multiply with each round, so after the first stretch they are gathered up before each."""
    earlier = _casualties(attacking, defending, rounds - 1) if rounds > STRETCH else {(0, 0): 1.0}
    together: Outcomes = defaultdict(float)
    for start, so_far in (case for case in earlier.items() if case[1] > NEGLIGIBLE):
        for taken, given in _branches(attacking, defending, start, 1 if rounds > STRETCH else rounds):
            for ours, our_chance in taken.items():
                for theirs, their_chance in given.items():
                    together[ours, theirs] += so_far * our_chance * their_chance
    return together


def _branches(attacking: Party, defending: Party, start: tuple[int, int], rounds: int) -> list[tuple[Spread, Spread]]:
    """The sides' casualties are independent for as long as neither's dice are in doubt, so they are kept apart."""
    branches = [({start[0]: 1.0}, {start[1]: 1.0})]
    for _ in range(rounds):
        branches = [
            (_struck(attacking, taken, their_blows), _struck(defending, given, our_blows))
            for all_taken, all_given in branches
            for our_blows, taken in _by_blows(attacking, all_taken)
            for their_blows, given in _by_blows(defending, all_given)
        ]
    return branches


def _by_blows(party: Party, spread: Spread) -> Iterator[tuple[Blows, Spread]]:
    parts: dict[Blows, Spread] = defaultdict(dict)
    for casualties, chance in spread.items():
        parts[party.blows(casualties)][casualties] = chance
    return iter(parts.items())


def _struck(party: Party, spread: Spread, blows: Blows) -> Spread:
    after: Spread = defaultdict(float)
    for casualties, so_far in spread.items():
        for count, chance in enumerate(_hits_of(blows)):
            if so_far * chance > NEGLIGIBLE:
                after[min(casualties + count, party.strength)] += so_far * chance
    return after


@lru_cache(maxsize=1024)
def _hits_of(blows: Blows) -> tuple[float, ...]:
    if not blows:
        return (1.0,)
    first, rest = hits(*blows[0]), _hits_of(blows[1:])
    return tuple(
        sum(chance * rest[total - count] for count, chance in enumerate(first) if 0 <= total - count < len(rest))
        for total in range(len(first) + len(rest) - 1)
    )
