"""The worth of a situation to the side that has just moved: a sum of terms that a player would recognise."""

from collections.abc import Iterable, Sequence
from math import tanh
from typing import NamedTuple

from engine.games.modified_1812.computer.outlook import Outlook
from engine.games.modified_1812.computer.situation import Situation
from engine.games.modified_1812.computer.threats import Threats
from engine.kit.sides import Side


class Tempo(NamedTuple):
    """How much each side's best blows count, best first. One group moves in a turn, so not all can be struck."""

    dangers: tuple[float, ...]
    openings: tuple[float, ...]


MOVING_FIRST = Tempo(dangers=(0.9, 0.5, 0.3), openings=(0.4, 0.2, 0.08))
"""The enemy moves next, and may move twice running."""
MOVING_SECOND = Tempo(dangers=(0.75, 0.35, 0.2), openings=(0.6, 0.25, 0.1))
"""The side may move again before the enemy can answer."""
BEFORE_THE_LAST_WORD = Tempo(dangers=(0.9, 0.3), openings=())
"""In the war's last month, the enemy has one blow left and the side none."""
THE_LAST_WORD = Tempo(dangers=(), openings=())

ADVANCE = 0.13
"""For each pip, times the pull of its town."""
MASS = 0.08
"""How much each pip in a stack adds to the worth of the others' advance."""
LARGEST_USEFUL_STACK = 18

VERDICT = 4.0
"""What winning the war at the coming winter is worth, over and above the points."""
VERDICT_BLUR = 3.0
"""The points by which the score may yet swing before it is counted."""


class Evaluation:
    def __init__(self, outlook: Outlook) -> None:
        self.outlook = outlook
        self._own_threats = Threats(outlook, outlook.side)
        self._enemy_threats = Threats(outlook, outlook.enemy)
        self._tempo = _tempo(outlook)
        self._values = {town.id: town.value for town in outlook.board.towns.values()}
        self._homelands = {side: {town.id for town in outlook.board.home_towns(side)} for side in Side}

    def worth(self, situation: Situation) -> float:
        side, enemy, prizes = self.outlook.side, self.outlook.enemy, self.outlook.prizes
        won, lost = self._conquests(situation, side, enemy), self._conquests(situation, enemy, side)
        danger = _weighted(self.dangers(situation).values(), self._tempo.dangers)
        at_risk = 0 if self.outlook.has_last_word else danger / self.outlook.point
        return (
            sum(prizes[town] for town in won)
            - sum(prizes[town] for town in lost)
            + self._troops(situation, side)
            - self._troops(situation, enemy)
            + self._openings(situation)
            - danger
            + self._advance(situation)
            - self._hunger(situation)
            + self._verdict(self._lead(won, lost) + self.outlook.margin_off_land - at_risk)
        )

    def dangers(self, situation: Situation) -> dict[str, float]:
        """What the enemy could expect from attacking each of the side's towns."""
        return self._enemy_threats.gains(situation)

    def _conquests(self, situation: Situation, side: Side, enemy: Side) -> list[str]:
        return [town for town in situation.stacks[side] if town in self._homelands[enemy]]

    def _lead(self, won: Iterable[str], lost: Iterable[str]) -> int:
        return sum(self._values[town] for town in won) - sum(self._values[town] for town in lost)

    def _troops(self, situation: Situation, side: Side) -> float:
        pip, block = self.outlook.pip, self.outlook.block
        return sum(force.pips * pip + force.blocks * block for force in situation.stacks[side].values())

    def _openings(self, situation: Situation) -> float:
        return _weighted(self._own_threats.gains(situation).values(), self._tempo.openings)

    def _advance(self, situation: Situation) -> float:
        """Troops are worth more near their objectives, and more again together."""
        pulls, stacks = self.outlook.pulls, situation.stacks[self.outlook.side]
        placed = sum(
            pulls[town] * force.pips * (1 + MASS * min(force.pips, LARGEST_USEFUL_STACK))
            for town, force in stacks.items()
        )
        return ADVANCE * placed * self.outlook.future

    def _hunger(self, situation: Situation) -> float:
        """The pips that winter would take from overcrowded towns."""
        outlook, stacks = self.outlook, situation.stacks[self.outlook.side]
        surplus = sum(max(force.blocks - self._values[town], 0) for town, force in stacks.items())
        return surplus * outlook.board.winter.pips_lost * outlook.pip * outlook.winter

    def _verdict(self, lead: float) -> float:
        """Near winter, a point matters most when it makes or breaks a winning lead, for either side."""
        needed = self.outlook.winning_lead - 0.5
        prospect = (tanh((lead - needed) / VERDICT_BLUR) + tanh((lead + needed) / VERDICT_BLUR)) / 2
        return VERDICT * prospect * self.outlook.winter


def _tempo(outlook: Outlook) -> Tempo:
    view = outlook.view
    if view.is_last_turn:
        return THE_LAST_WORD if outlook.has_last_word else BEFORE_THE_LAST_WORD
    dangers, openings = MOVING_SECOND if view.second is outlook.side else MOVING_FIRST
    return Tempo(
        dangers=_in_spring(dangers, outlook) if outlook.has_last_word else dangers,
        openings=_in_spring(openings, outlook) if view.is_year_end else openings,
    )


def _in_spring(weights: Sequence[float], outlook: Outlook) -> tuple[float, ...]:
    """A blow that must wait until after the scoring loses winter's premium."""
    return tuple(weight / outlook.point for weight in weights)


def _weighted(gains: Iterable[float], weights: Sequence[float]) -> float:
    return sum(gain * weight for gain, weight in zip(sorted(gains, reverse=True), weights, strict=False))
