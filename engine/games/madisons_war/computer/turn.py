"""A whole move: each unit in turn takes the best of its options, on the table as those before it have left it."""

from collections.abc import Callable, Iterable
from functools import partial
from itertools import islice
from operator import itemgetter
from typing import NamedTuple

from engine.core.chance import Chance
from engine.core.desk import Desk
from engine.core.orders import RefusalError
from engine.core.table_top import INCH
from engine.games.madisons_war import cover, terrain
from engine.games.madisons_war.computer import evaluation, staff
from engine.games.madisons_war.computer.missions import missions
from engine.games.madisons_war.computer.options import Option, foes, options, precautions
from engine.games.madisons_war.orders.addressing import cannot_move, in_marching_order
from engine.games.madisons_war.orders.gunnery import OpenGap
from engine.games.madisons_war.orders.holding import Pass
from engine.games.madisons_war.rehearsal import Command, Rehearsal, rehearse
from engine.games.madisons_war.state import Unit
from engine.games.madisons_war.tables import Formation
from engine.games.madisons_war.view import View
from engine.kit import plane

TRIALS = 160
"""Options tried in one move, shared among the units."""
WORTH_A_LINE = 0.4
WHIM = 0.3
FIDGET = INCH * 3 // 4
FEW_DEGREES = 8


class Trial(NamedTuple):
    rehearsal: Rehearsal
    lines: Option


class Orders:
    """A draft that grows, with the table as it would leave it."""

    def __init__(self, desk: Desk[View]) -> None:
        self._kinds = desk.decision.orders
        self.rehearsal = rehearse(desk.holding(()))
        self.lines: list[Command] = []

    @property
    def view(self) -> View:
        return self.rehearsal.view

    def movers(self) -> list[Unit]:
        army = self.view.army(self.view.side)
        return in_marching_order(self.view, (unit for unit in army if not cannot_move(self.rehearsal, unit)))

    def trial(self, option: Option) -> Trial | None:
        """Without any line that would do nothing. None if the option is illegal, or if no line is left."""
        rehearsal, lines = self.rehearsal, []
        for order in option:
            if not isinstance(order, self._kinds):
                return None
            try:
                order.vet(rehearsal)
            except RefusalError:
                return None
            after = order.perform(rehearsal)
            if all(outcome.path for outcome in after.outcomes[len(rehearsal.outcomes) :]):
                rehearsal = after
                lines.append(order)
        return Trial(rehearsal, tuple(lines)) if lines else None

    def give(self, order: Command) -> None:
        self.give_first([(order,)])

    def give_first(self, choices: Iterable[Option]) -> None:
        self._adopt(next(filter(None, map(self.trial, choices)), None))

    def give_best(
        self, unit: Unit, choices: Iterable[Option], worth: Callable[[View, Unit], float], chance: Chance | None = None
    ) -> None:
        """Or nothing, if nothing is clearly better than standing still. Chance decides between near equals."""
        idle, seen, scored = worth(self.view, unit), {unit}, []
        for trial in filter(None, map(self.trial, choices)):
            view = trial.rehearsal.view
            moved = view.units[unit.id]
            if moved not in seen and (bother := _bother(unit, moved)):
                seen.add(moved)
                if (gain := worth(view, moved) - idle - bother * len(trial.lines)) > 0:
                    scored.append((gain * (1 + WHIM * chance.random()) if chance else gain, trial))
        self._adopt(max(scored, key=itemgetter(0))[1] if scored else None)

    def post_generals(self) -> None:
        """Brigadiers choose first."""
        view = self.view
        for general in sorted(view.staff(view.side), key=lambda each: not view.board.generals[each.id].brigade):
            if order := staff.posting(self.view, general):
                self.give(order)

    def _adopt(self, trial: Trial | None) -> None:
        if trial:
            self.rehearsal, self.lines = trial.rehearsal, [*self.lines, *trial.lines]


def best_move(desk: Desk[View], chance: Chance) -> list[Command]:
    orders, plan = Orders(desk), missions(desk.view, chance)
    movers, judge = orders.movers(), evaluation.Judge(orders.view)
    for unit in movers:
        if _holds_up_a_gun(orders.view, unit):
            orders.give(OpenGap(units=(unit.id,)))
        unit, mission = orders.view.units[unit.id], plan[unit.id]
        choices = islice(options(orders.view, unit, mission), max(TRIALS // len(movers), 2))
        orders.give_best(unit, choices, partial(judge.worth, mission=mission), chance)
        if unit.id in orders.rehearsal.ordered:
            judge.settle(orders.view, orders.view.units[unit.id])
    orders.post_generals()
    for order in list(staff.fire_orders(desk, orders.view)):
        orders.give(order)
    return orders.lines or [Pass()]


def cautious_move(desk: Desk[View]) -> list[Command]:
    """Nobody leaves their ground. Guns unlimber, columns deploy, and open flanks are turned away."""
    orders = Orders(desk)
    for unit in orders.movers():
        orders.give_best(unit, precautions(orders.view, unit), evaluation.readiness)
    return orders.lines or [Pass()]


def _bother(before: Unit, after: Unit) -> float | None:
    """What a line must gain to be worth giving. A very slight move never is, unless it comes up to a fence."""
    turned = abs(plane.turn(before.stand.facing, after.stand.facing))
    is_slight = turned < FEW_DEGREES and plane.distance(before.centre, after.centre) < FIDGET
    if after.has_charged or after.formation is not before.formation or not is_slight:
        return WORTH_A_LINE
    return 2 * WORTH_A_LINE if set(after.reached) - set(before.reached) else None


def _holds_up_a_gun(view: View, unit: Unit) -> bool:
    """It lines a fence that a limbered gun is coming up to, and has no enemy to attend to."""
    guns = [each for each in view.army(unit.side) if each.formation is Formation.LIMBERED]
    if not guns or any(unit.stand.is_within(staff.IN_THE_THICK, enemy.stand) for enemy in foes(view, unit, 1)):
        return False
    fences = (fence for fence in view.board.features(terrain.FENCES) if cover.lines(view, unit, fence))
    return any(
        fence.meets(gun.stand, 2 * INCH) and gun.stand.is_within(4 * INCH, unit.stand)
        for fence in fences
        for gun in guns
    )
