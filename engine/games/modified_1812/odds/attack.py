"""An attack on one town: what may arrive, what may be waiting, and how the two would fare."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from engine.core.names import Choice
from engine.games.modified_1812 import fire, standing
from engine.games.modified_1812.army_phase import approach
from engine.games.modified_1812.control import settled
from engine.games.modified_1812.movement import is_forced
from engine.games.modified_1812.odds.assault import (
    STEADY,
    Firepower,
    Outcome,
    Terms,
    assault,
    average,
    firepower,
    regulars,
)
from engine.games.modified_1812.odds.garrison import Garrison, Spread, binomial, garrison_of
from engine.games.modified_1812.retreat import ways_out
from engine.games.modified_1812.state import Battle, Block, Move, Squadron
from engine.games.modified_1812.tables import Town
from engine.games.modified_1812.view import Face, View

MOST_PIPS = 24
"""The largest force that is reckoned pip for pip."""


@dataclass(frozen=True)
class Attack:
    view: View
    town: Town
    moves: Sequence[Move]
    """The whole group move, since columns bound elsewhere take up ships and bar roads."""
    retreat: Choice

    @property
    def columns(self) -> list[Move]:
        return [move for move in self.moves if move.destination == self.town.id]

    @property
    def blocks(self) -> list[Block]:
        return [block for move in self.columns for block in self._blocks_of(move)]

    @property
    def forced(self) -> list[Block]:
        board = self.view.board
        return [block for move in self.columns for block in self._blocks_of(move) if is_forced(board, block, move)]

    @cached_property
    def garrison(self) -> Garrison:
        return garrison_of(self.view, self.town.id)

    @property
    def militia(self) -> int:
        return self.town.value if self.town.side is not self.view.side else 0

    @cached_property
    def is_trapped(self) -> bool:
        """Whether the defenders would have nowhere to retreat to."""
        view, side = self.view, self.view.side
        counts = Counter(view.counts[side])
        for move in self.moves:
            counts[move.origin] -= len(move.tags)
            counts[move.destination] += len(move.tags)
        battle = Battle(town=self.town.id, attacker=side, approaches=tuple(map(approach, self.columns)))
        return not ways_out(settled(replace(view, counts={**view.counts, side: counts}, battle=battle)), side.enemy)

    def with_ships(self, lake: str, ships: int) -> "Attack":
        """Once the naval action has left the side so many ships in control of the lake. Crossings board in order."""
        view, side = self.view, self.view.side
        room, moves = ships * view.board.navy.blocks_per_ship, []
        for move in self.moves:
            aboard = len(move.tags) if move.lake == lake else 0
            if aboard <= room:
                moves.append(move)
                room -= aboard
        if ships:
            view = replace(view, ships={**view.ships, side.enemy: {**view.ships[side.enemy], lake: Squadron()}})
        return replace(self, view=view, moves=moves)

    def outcome(self, defenders: Spread) -> Outcome:
        """Against so many pips."""
        terms = Terms(
            hit_on=self.view.board.combat.hit_on,
            defender_first="defender-first" in self.view.options,
            attacker_leaves_below=standing.LEAST_CHANCE[self.retreat.id],
            defender_leaves_below=0 if self.is_trapped else STEADY,
        )
        return average(
            (arrival * chance, assault(force, regulars(pips, self.militia), terms, MOST_PIPS))
            for force, arrival in self._arrivals()
            for pips, chance in defenders.items()
        )

    def _arrivals(self) -> Iterator[tuple[Firepower, float]]:
        """A pip lost on a forced march is reckoned as a hit."""
        force = firepower([Face(block.pips, block.kind) for block in self.blocks])
        for lost, chance in binomial(len(self.forced), fire.hit_chance(self.view.board.movement.attrition_on)).items():
            yield force[: len(force) - lost], chance

    def _blocks_of(self, move: Move) -> list[Block]:
        return [block for block in self.view.own(move.origin) if block.tag in move.tags]
