"""Everything about a battle that changes. All of it is public except each side's `Plans`."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Literal

from engine.core.model import Frozen, Model
from engine.games.madisons_war.board import Board
from engine.games.madisons_war.tables import Arm, Formation, UnitRow
from engine.kit.plane import Point
from engine.kit.rectangle import Rectangle
from engine.kit.sides import Side

WHOLE_MOVE = 2_400_000
"""Effort is counted in these parts of a move, so that inches at any pace and half-move operations add up exactly."""
HALF_MOVE = WHOLE_MOVE // 2

Alarm = Literal["morale", "native-terror", "rockets"]


class Nerve(StrEnum):
    STEADY = "steady"
    SHAKEN = "shaken"
    ROUTED = "routed"


@dataclass(frozen=True)
class Unit:
    id: str
    name: str
    side: Side
    general: str
    troops: str
    arm: Arm
    weapon: str
    light: bool
    full: int
    figures: int
    formation: Formation
    stand: Rectangle
    nerve: Nerve = Nerve.STEADY
    has_volleyed: bool = False
    has_met_natives: bool = False
    reached: tuple[str, ...] = ()
    """The features that stopped it. It may cross them, even if a turn or its losses have since left a little gap."""
    # The rest is forgotten when the next turn begins.
    spent: int = 0
    set_down: bool = False
    """A gun that has unlimbered in this turn."""
    stirred: bool = False
    """It has moved or been shaken, so this is no turn of rest."""
    has_charged: bool = False
    has_fired: bool = False
    bloodied: bool = False
    flanked: bool = False
    alarm: Alarm | None = None
    """The rule under which it owes a morale test."""

    @property
    def centre(self) -> Point:
        return self.stand[:2]

    @property
    def is_gun(self) -> bool:
        """Rockets are handled as guns."""
        return self.arm is Arm.ARTILLERY

    @property
    def is_unformed(self) -> bool:
        return self.formation in (Formation.SKIRMISH, Formation.MASS)

    @property
    def is_in_column(self) -> bool:
        return self.formation in (Formation.COLUMN, Formation.LIMBERED)

    @property
    def is_routed(self) -> bool:
        return self.nerve is Nerve.ROUTED

    @property
    def is_shaken(self) -> bool:
        return self.nerve is Nerve.SHAKEN

    def reshaped(self, board: Board, formation: Formation | None = None, figures: int | None = None) -> "Unit":
        """With another formation or strength, and the frontage and depth that go with them, about the same centre."""
        formation, figures = formation or self.formation, self.figures if figures is None else figures
        width, depth = board.size(self.arm, formation, max(figures, 1))
        return replace(self, formation=formation, figures=figures, stand=self.stand._replace(width=width, depth=depth))

    def afresh(self) -> "Unit":
        return replace(self.before_moving(), stirred=False, has_fired=False, bloodied=False, flanked=False, alarm=None)

    def before_moving(self) -> "Unit":
        return replace(self, spent=0, set_down=False, has_charged=False)


def mustered(board: Board, row: UnitRow) -> Unit:
    arm = board.troops[row.troops].arm
    return Unit(
        id=row.id,
        name=row.name,
        side=row.side,
        general=row.general,
        troops=row.troops,
        arm=arm,
        weapon=row.weapon,
        light=row.may_skirmish,
        full=row.figures,
        figures=row.figures,
        formation=row.formation,
        stand=Rectangle(row.x, row.y, row.facing, *board.size(arm, row.formation, row.figures)),
    )


@dataclass(frozen=True)
class General:
    id: str
    name: str
    side: Side
    at: Point
    """Out of date while he is attached."""
    attached: str | None = None


class Charge(Frozen):
    """Two units in contact, from the charge until its melee."""

    attacker: str
    defender: str
    start: Rectangle
    """Where the attacker began its move, which settles flanks and fences."""
    answered: bool = False


class Track(Frozen):
    piece: str
    side: Side
    path: tuple[Point, ...]
    kind: Literal["move", "charge", "retreat", "rout"]


class Volley(Frozen):
    firer: str
    target: str
    start: Point
    end: Point
    hits: int


class Clash(Frozen):
    units: tuple[str, ...]
    at: Point


class Trail(Model):
    """What has happened since a side last began to move, for the picture."""

    tracks: list[Track] = []
    volleys: list[Volley] = []
    clashes: list[Clash] = []
    losses: dict[str, int] = {}

    def snapshot(self) -> "Trail":
        return Trail(tracks=self.tracks, volleys=self.volleys, clashes=self.clashes, losses=self.losses)


class Plans(Frozen):
    """A side's secrets."""

    goals: dict[str, Point] = {}
    """Where it was sent, and has not yet arrived."""
    targets: dict[str, str | None] = {}
    """What it is to fire at in this turn. None means that it holds its fire."""
    posted: tuple[str, ...] = ()
    """The generals who were told where to be in this turn."""


class State(Model):
    units: dict[str, Unit]
    generals: dict[str, General]
    holders: dict[str, Side]
    """Of the objectives."""
    lost: dict[str, Unit] = {}
    """Units that have left the battle, with the figures that got away."""
    gaps: list[Point] = []
    charges: list[Charge] = []
    first_mover: Side | None = None
    plans: dict[Side, Plans] = {side: Plans() for side in Side}
    trail: Trail = Trail()

    def put(self, unit: Unit) -> None:
        self.units[unit.id] = unit

    def disengage(self, unit_id: str) -> None:
        self.charges = [charge for charge in self.charges if unit_id not in (charge.attacker, charge.defender)]

    def remove(self, unit: Unit) -> None:
        """Any general who was with it is left where it last stood."""
        last = self.units.pop(unit.id)
        self.lost[unit.id] = unit
        self.disengage(unit.id)
        for general in self.generals.values():
            if general.attached == unit.id:
                self.generals[general.id] = replace(general, at=last.centre, attached=None)


def drawn_up(board: Board, units: Iterable[UnitRow]) -> State:
    return State(
        units={row.id: mustered(board, row) for row in units},
        generals={row.id: General(row.id, row.name, row.side, (row.x, row.y)) for row in board.generals.values()},
        holders={row.id: row.holder for row in board.objectives.values() if row.holder},
    )
