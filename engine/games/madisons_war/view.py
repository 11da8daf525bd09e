"""What one viewer knows. The whole table is in plain sight, so only plans are ever left out."""

from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, field, replace
from typing import Any, TypeVar, cast

from engine.core.audience import SPECTATOR, Viewer
from engine.core.play import Play
from engine.core.table_top import INCH
from engine.games.madisons_war.board import Board, read_board
from engine.games.madisons_war.state import Charge, General, Plans, State, Trail, Unit
from engine.games.madisons_war.tables import Troops, Weapon
from engine.kit import plane
from engine.kit.plane import Point
from engine.kit.sides import Side

AT_HEEL = 3 * INCH // 4
"""How far behind a unit its attached general rides."""

Answer = TypeVar("Answer")


@dataclass(frozen=True)
class View:
    board: Board
    turn: int
    viewer: Viewer
    units: dict[str, Unit]
    lost: dict[str, Unit]
    generals: dict[str, General]
    holders: dict[str, Side]
    gaps: tuple[Point, ...]
    charges: tuple[Charge, ...]
    first_mover: Side | None
    trail: Trail
    plans: dict[Side, Plans]
    _worked_out: dict[Hashable, Any] = field(default_factory=dict, init=False, compare=False, repr=False)

    @property
    def side(self) -> Side:
        assert self.viewer.seat
        return Side(self.viewer.seat)

    def remembering(self, question: Hashable, work: Callable[[], Answer]) -> Answer:
        """Menus and checks ask the same of a view many times over, and a view never changes."""
        if (answer := self._worked_out.get(question)) is None:
            answer = self._worked_out[question] = work()
        return cast(Answer, answer)

    def having(self, unit: Unit) -> "View":
        """The table as it would be with this unit moved or changed."""
        return replace(self, units=self.units | {unit.id: unit})

    def army(self, side: Side) -> list[Unit]:
        return [unit for unit in self.units.values() if unit.side is side]

    def roster(self) -> dict[str, Unit]:
        """Lost units too."""
        return self.units | self.lost

    def troops(self, unit: Unit) -> Troops:
        return self.board.troops[unit.troops]

    def weapon(self, unit: Unit) -> Weapon:
        return self.board.weapons[unit.weapon]

    def opponents(self, unit: Unit) -> list[Unit]:
        """Those with which it is in melee."""
        if not self.charges:
            return []
        pairs = ((charge.attacker, charge.defender) for charge in self.charges)
        return [self.units[other if one == unit.id else one] for one, other in pairs if unit.id in (one, other)]

    def before_charging(self, unit: Unit) -> Unit:
        start = next((charge.start for charge in self.charges if charge.attacker == unit.id), None)
        return replace(unit, stand=start) if start else unit

    def nearest_enemy(self, unit: Unit) -> Unit | None:
        """Routers threaten nobody, and are passed over."""
        side = unit.side
        return nearest(
            unit.centre, (each for each in self.units.values() if each.side is not side and not each.is_routed)
        )

    def faces_home(self, unit: Unit) -> bool:
        return abs(plane.turn(unit.stand.facing, self.board.home(unit.side))) < 90

    def staff(self, side: Side) -> list[General]:
        return [general for general in self.generals.values() if general.side is side]

    def post(self, general: General) -> Point:
        if general.attached is None:
            return general.at
        stand = self.units[general.attached].stand
        party = [each.id for each in self.generals.values() if each.attached == general.attached]
        place = party.index(general.id) if general.id in party else 0
        return self.board.clamped(stand.point(-stand.depth // 2 - (1 + 2 * place) * AT_HEEL))

    def square(self, unit: Unit) -> str:
        return self.board.square(unit.centre)


def nearest(point: Point, units: Iterable[Unit]) -> Unit | None:
    return min(units, key=lambda unit: plane.distance(point, unit.centre), default=None)


def view_of(board: Board, state: State, turn: int, viewer: Viewer) -> View:
    return View(
        board=board,
        turn=turn,
        viewer=viewer,
        units=dict(state.units),
        lost=dict(state.lost),
        generals=dict(state.generals),
        holders=dict(state.holders),
        gaps=tuple(state.gaps),
        charges=tuple(state.charges),
        first_mover=state.first_mover,
        trail=state.trail.snapshot(),
        plans={
            side: Plans(goals=plans.goals, targets=plans.targets, posted=plans.posted)
            for side, plans in state.plans.items()
            if viewer.knows(side)
        },
    )


def survey(play: Play[State]) -> View:
    """The public view, for a step to reason from."""
    return view_of(read_board(play.scenario), play.state, play.turn, SPECTATOR)
