"""This chapter's own part of the state. All of it is public."""

from typing import Literal

from engine.core.model import Frozen
from engine.games.america_in_arms.powers import Power

Role = Literal["attacker", "defender"]
ROLES: tuple[Role, Role] = ("attacker", "defender")

Ground = Literal["open", "city", "siege-lines"]
"""Which of a power's pieces in an area fight: all outside the city, all inside it, or only the corps outside."""

Kind = Literal["field", "small", "assault", "sortie"]
Ending = Literal["broken", "withdrawn", "broken-off", "undecided"]

WARBAND, TECUMSEH, PARTISAN = "warband", "tecumseh", "partisan"

Units = dict[str, int]
"""Factors by their ids in `factors.csv`, and the three kinds of irregular."""


def opposite(role: Role) -> Role:
    return "defender" if role == "attacker" else "attacker"


class Commander(Frozen):
    leader: str | None = None
    strategic: int = 0
    tactical: int = 0


class Force(Frozen):
    """All that fights on one side."""

    units: Units = {}
    corps: tuple[str, ...] = ()
    leaders: tuple[str, ...] = ()
    commander: Commander = Commander()

    @property
    def size(self) -> int:
        return sum(self.units.values())

    def __hash__(self) -> int:
        """The chances of a fight are remembered by its two forces."""
        return hash((frozenset(self.units.items()), self.corps, self.commander.tactical))


class Side(Frozen):
    """Morale is counted in tenths, so that it adds up exactly."""

    power: Power
    ground: Ground = "open"
    opening: Force = Force()
    """The force that came to the battle. Like `force`, it is empty until it has been disclosed."""
    force: Force = Force()
    lost: Units = {}
    tactic: str | None = None
    morale: int = 0
    morale_lost: int = 0
    flankers: int = 0
    flankers_arrived: bool = False
    broken: bool = False

    @property
    def morale_left(self) -> int:
        return max(self.morale - self.morale_lost, 0)

    @property
    def exposed(self) -> int:
        """How many factors can be hit. Flankers on the march cannot."""
        return self.force.size if self.flankers_arrived else max(self.force.size - self.flankers, 0)

    @property
    def firing(self) -> int:
        """Flankers who have arrived count double."""
        return self.exposed + (min(self.flankers, self.exposed) if self.flankers_arrived else 0)


class Battle(Frozen):
    area: str
    kind: Kind
    attacker: Side
    defender: Side
    approaches: tuple[str, ...] = ()
    relief: bool = False
    day: int = 1
    round: int = 0
    """How many have been fought today."""
    ending: Ending | None = None
    quitter: Role = "attacker"
    """Who gives up the field, once there is an ending."""

    def side(self, role: Role) -> Side:
        return self.attacker if role == "attacker" else self.defender


class BattleAffairs(Frozen):
    battle: Battle | None = None
    fought: dict[str, int] = {}
    """By area, the last turn in which it saw fighting."""

    def saw_fighting(self, area: str, turn: int) -> bool:
        return self.fought.get(area) == turn
