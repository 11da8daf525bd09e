"""The worth of a situation to the side that has just moved: a sum of terms that a player would recognise."""

from collections.abc import Iterable, Sequence
from math import tanh

from engine.games.modified_1812.computer.outlook import Outlook
from engine.games.modified_1812.computer.situation import Situation
from engine.games.modified_1812.computer.threats import Threats
from engine.kit.sides import Side

DANGERS = (0.9, 0.35, 0.2)
"""How much the enemy's best blows count, best first. It moves one group a turn, so it cannot strike them all."""
OPENINGS = (0.42, 0.2, 0.08)
"""The same for the side's own, which count for less because the enemy will have had time to answer."""

ADVANCE = 0.07
"""For each pip, times the pull of its town."""
MASS = 0.05
"""How much each pip in a stack adds to the worth of the others' advance."""
LARGEST_USEFUL_STACK = 18

VERDICT = 5.0
"""What winning the war at the coming winter is worth, over and above the points."""
VERDICT_BLUR = 3.0
"""The points by which the score may yet swing before it is counted."""


class Evaluation:
    def __init__(self, outlook: Outlook) -> None:
        self.outlook = outlook
        self._own_threats = Threats(outlook, outlook.side)
        self._enemy_threats = Threats(outlook, outlook.enemy)
        self._values = {town.id: town.value for town in outlook.board.towns.values()}
        self._homelands = {side: {town.id for town in outlook.board.home_towns(side)} for side in Side}

    def worth(self, situation: Situation) -> float:
        side, enemy, prizes = self.outlook.side, self.outlook.enemy, self.outlook.prizes
        won, lost = self._conquests(situation, side, enemy), self._conquests(situation, enemy, side)
        danger = _weighted(self.dangers(situation).values(), DANGERS)
        lead = sum(self._values[town] for town in won) - sum(self._values[town] for town in lost)
        return (
            sum(prizes[town] for town in won)
            - sum(prizes[town] for town in lost)
            + self._troops(situation, side)
            - self._troops(situation, enemy)
            + self._openings(situation)
            - danger
            + self._advance(situation)
            - self._hunger(situation)
            + self._verdict(lead + self.outlook.margin_off_land - danger / self.outlook.point)
        )

    def dangers(self, situation: Situation) -> dict[str, float]:
        """What the enemy could expect from attacking each of the side's towns."""
        return self._enemy_threats.gains(situation)

    def _conquests(self, situation: Situation, side: Side, enemy: Side) -> list[str]:
        return [town for town in situation.stacks[side] if town in self._homelands[enemy]]

    def _troops(self, situation: Situation, side: Side) -> float:
        pip, block = self.outlook.pip, self.outlook.block
        return sum(force.pips * pip + force.blocks * block for force in situation.stacks[side].values())

    def _openings(self, situation: Situation) -> float:
        return _weighted(self._own_threats.gains(situation).values(), OPENINGS) * self.outlook.future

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


def _weighted(gains: Iterable[float], weights: Sequence[float]) -> float:
    return sum(gain * weight for gain, weight in zip(sorted(gains, reverse=True), weights, strict=False))
