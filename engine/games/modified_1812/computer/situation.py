"""The armies as the computer pictures them: its own exactly, the enemy's by estimate."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from engine.games.modified_1812.odds.garrison import Garrison, garrison_of
from engine.games.modified_1812.state import Block
from engine.games.modified_1812.tables import Kind
from engine.games.modified_1812.view import View
from engine.kit.sides import Side

NATIVE_WORTH = 0.75
"""A Native pip takes a whole hit but fires half a die."""


class Force(NamedTuple):
    blocks: int = 0
    pips: float = 0.0

    def joined(self, other: "Force") -> "Force":
        return Force(self.blocks + other.blocks, self.pips + other.pips)

    def without(self, other: "Force") -> "Force":
        return Force(self.blocks - other.blocks, self.pips - other.pips)

    def part(self, blocks: int) -> "Force":
        """Up to that many of its blocks, at their average strength."""
        return self if blocks >= self.blocks else Force(blocks, self.pips * blocks / self.blocks)

    def worn(self, loss: float) -> "Force":
        """Hits fall on the strongest, so no block is lost until all are down to one pip."""
        pips = self.pips - loss
        return Force(min(self.blocks, round(pips)), pips) if pips > 0.5 else NOBODY


NOBODY = Force()


@dataclass(frozen=True, slots=True)
class Situation:
    stacks: dict[Side, dict[str, Force]]
    """Only the towns where a side has blocks."""

    def at(self, side: Side, town: str) -> Force:
        return self.stacks[side].get(town, NOBODY)

    def setting(self, side: Side, town: str, force: Force) -> "Situation":
        stacks = {**self.stacks[side], town: force}
        if not force.blocks:
            del stacks[town]
        return Situation({**self.stacks, side: stacks})

    def adding(self, side: Side, town: str, force: Force) -> "Situation":
        return self.setting(side, town, self.at(side, town).joined(force))


def force_of(blocks: Sequence[Block]) -> Force:
    return Force(len(blocks), sum(block.pips * (NATIVE_WORTH if block.kind is Kind.NATIVE else 1) for block in blocks))


def size_up(view: View) -> Situation:
    side, enemy, towns = view.side, view.side.enemy, view.board.towns
    own = {town: force_of(view.own(town)) for town in towns if view.count(side, town)}
    hidden = {town: _estimate(garrison_of(view, town)) for town in towns if view.count(enemy, town)}
    return Situation({side: own, enemy: hidden})


def _estimate(garrison: Garrison) -> Force:
    return Force(garrison.blocks, garrison.likely_pips)
