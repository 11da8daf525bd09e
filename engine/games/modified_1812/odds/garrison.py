"""How strong an enemy stack is likely to be, judged by public facts alone."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from math import comb

from engine.games.modified_1812.board import Board
from engine.games.modified_1812.view import View
from engine.kit.sides import Side

Spread = Mapping[int, float]
"""The chance of each number."""

WEAR = 0.25
"""The share of its pips, the last apart, that a block is taken to have lost for each reason to think it worn."""


@dataclass(frozen=True)
class Garrison:
    pool: tuple[int, ...]
    """The full strength of each block that it might hold, weakest first."""
    blocks: int
    is_abroad: bool
    """It gets no replacements where it stands."""
    has_just_fought: bool

    @property
    def wear(self) -> float:
        return 1 - (1 - WEAR) ** (self.is_abroad + self.has_just_fought)

    @property
    def likely_pips(self) -> float:
        spare = sum(self.pool) / len(self.pool) - 1
        return self.blocks * (1 + spare * (1 - self.wear))

    @property
    def most_pips(self) -> int:
        return sum(self.pool[len(self.pool) - self.blocks :])

    @property
    def pips(self) -> Spread:
        return _pips(self.pool, self.blocks, self.wear)


def garrison_of(view: View, town: str) -> Garrison:
    enemy = view.side.enemy
    blocks, pool = view.count(enemy, town), _pool(view.board, enemy)
    retreats = (track.route for track in view.trail.tracks if track.side == enemy and track.kind == "retreat")
    refuges = (route[-1] for route in retreats if route[0] not in view.board.lakes)
    return Garrison(
        # A referee can raise a stack that is larger than the pool.
        pool=tuple(sorted(pool * (1 + max(blocks - 1, 0) // len(pool)))),
        blocks=blocks,
        is_abroad=view.board.towns[town].side is not enemy,
        has_just_fought=town in view.trail.battles or town in refuges,
    )


def binomial(tries: int, chance: float) -> Spread:
    return {count: comb(tries, count) * chance**count * (1 - chance) ** (tries - count) for count in range(tries + 1)}


def tally(chances: Iterable[tuple[int, float]]) -> Spread:
    spread: dict[int, float] = defaultdict(float)
    for number, chance in chances:
        if chance:
            spread[number] += chance
    return dict(spread)


@lru_cache(maxsize=64)
def _pool(board: Board, side: Side) -> tuple[int, ...]:
    pool = tuple(supply.pips for supply in board.blocks if supply.side is side for _ in range(supply.count))
    return pool or (board.native.pips,)


@lru_cache(maxsize=1024)
def _pips(pool: tuple[int, ...], blocks: int, wear: float) -> Spread:
    """Of a blind draw from the pool, worn."""
    draws: list[Spread] = [{0: 1}, *({} for _ in range(blocks))]
    for pips in pool:
        for size in range(blocks, 0, -1):
            longer = ((total + pips, ways) for total, ways in draws[size - 1].items())
            draws[size] = tally([*draws[size].items(), *longer])
    return tally(
        (full - lost, ways / comb(len(pool), blocks) * chance)
        for full, ways in draws[blocks].items()
        for lost, chance in binomial(full - blocks, wear).items()
    )
