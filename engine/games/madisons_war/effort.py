"""How far a unit can go in a move, and how much of the move each inch takes."""

from typing import NamedTuple

from engine.games.madisons_war.state import WHOLE_MOVE, Unit
from engine.games.madisons_war.tables import SKIRMISHERS, Formation, Pace
from engine.games.madisons_war.terrain import Feature
from engine.games.madisons_war.view import View


def pace_of(view: View, unit: Unit) -> Pace:
    key = unit.weapon if unit.is_gun else SKIRMISHERS if unit.formation is Formation.SKIRMISH else unit.arm
    return view.board.paces[key]


def rate(view: View, unit: Unit) -> int:
    """A whole move in the open, in its present formation."""
    pace = pace_of(view, unit)
    return pace.column if unit.is_in_column else pace.line


def percent_of_rate(view: View, in_command: bool) -> int:
    return 100 if in_command else view.board.command.stray_pace


class Effort(NamedTuple):
    spent: int
    on_road: bool
    """It has been in column on a road for all of its move."""
    passable: frozenset[Feature]
    """What it began the move touching, and has not yet left behind."""


class Tariff(NamedTuple):
    """The rate of exchange between inches and effort, for one unit in one formation."""

    rate: int
    pace: Pace
    percent: int
    """How much of its rate it has."""

    def allowance(self, effort: Effort) -> int:
        return WHOLE_MOVE * (self.pace.column + self.pace.road) // self.pace.column if effort.on_road else WHOLE_MOVE

    def cost(self, length: int) -> int:
        return -(-length * WHOLE_MOVE * 100 // (self.rate * self.percent))

    def reach(self, effort: Effort) -> int:
        """The length of good ground that the rest of the move would pay for."""
        return max(self.allowance(effort) - effort.spent, 0) * self.rate * self.percent // (WHOLE_MOVE * 100)
