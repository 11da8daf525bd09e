"""A whole move: each unit in turn takes the best of its options, on the table as those before it have left it."""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice

from engine.core.chance import Chance
from engine.core.desk import Desk
from engine.core.orders import RefusalError
from engine.core.table_top import INCH
from engine.games.madisons_war import command, cover, terrain
from engine.games.madisons_war.computer import evaluation
from engine.games.madisons_war.computer.missions import missions
from engine.games.madisons_war.computer.options import Option, foes, options, precautions
from engine.games.madisons_war.orders.addressing import cannot_move, in_marching_order
from engine.games.madisons_war.orders.generals import Join
from engine.games.madisons_war.orders.gunnery import OpenGap
from engine.games.madisons_war.orders.holding import Pass
from engine.games.madisons_war.rehearsal import Command, Rehearsal, rehearse
from engine.games.madisons_war.state import General, Nerve, Unit
from engine.games.madisons_war.tables import Formation
from engine.games.madisons_war.view import View

TRIALS = 160
"""Options tried in one move, shared among the units."""
WHIM = 0.25
WORTH_DOING = 0.15
IN_THE_THICK = 10 * INCH


class Orders:
    """A draft that grows, with the table as it would leave it."""

    def __init__(self, desk: Desk[View]) -> None:
        self._kinds = desk.decision.orders
        self.rehearsal = rehearse(desk.holding(()))
        self.lines: list[Command] = []

    def movers(self) -> list[Unit]:
        view = self.rehearsal.view
        return in_marching_order(view, (unit for unit in view.army(view.side) if not cannot_move(self.rehearsal, unit)))

    def trial(self, option: Option) -> Rehearsal | None:
        """None if the option is illegal."""
        rehearsal = self.rehearsal
        for order in option:
            if not isinstance(order, self._kinds):
                return None
            try:
                order.vet(rehearsal)
            except RefusalError:
                return None
            rehearsal = order.perform(rehearsal)
        return rehearsal

    def give(self, *option: Command) -> None:
        if after := self.trial(option):
            self.rehearsal, self.lines = after, [*self.lines, *option]

    def give_best(self, unit: Unit, choices: Iterable[Option], worth: Callable[[View, Unit], float]) -> None:
        """Or nothing, if nothing is better than standing still."""
        best: tuple[Rehearsal, Option] = self.rehearsal, ()
        mark, seen = worth(self.rehearsal.view, unit) + WORTH_DOING, {unit}
        for option in choices:
            if (after := self.trial(option)) and (moved := after.view.units[unit.id]) not in seen:
                seen.add(moved)
                if (score := worth(after.view, moved)) > mark:
                    best, mark = (after, option), score
        self.rehearsal, self.lines = best[0], [*self.lines, *best[1]]


def best_move(desk: Desk[View], chance: Chance) -> list[Command]:
    orders, plan = Orders(desk), missions(desk.view, chance)
    movers = orders.movers()

    def worth(view: View, unit: Unit) -> float:
        return evaluation.worth(view, unit, plan[unit.id]) + WHIM * chance.random()

    for unit in movers:
        if _holds_up_a_gun(orders.rehearsal.view, unit):
            orders.give(OpenGap(units=(unit.id,)))
        view = orders.rehearsal.view
        unit = view.units[unit.id]
        orders.give_best(unit, islice(options(view, unit, plan[unit.id]), max(TRIALS // len(movers), 2)), worth)
    for order in list(_postings(orders.rehearsal.view)):
        orders.give(order)
    return orders.lines or [Pass()]


def cautious_move(desk: Desk[View]) -> list[Command]:
    """Nobody leaves their ground. Guns unlimber, columns deploy, and open flanks are turned away."""
    orders = Orders(desk)
    for unit in orders.movers():
        orders.give_best(unit, precautions(orders.rehearsal.view, unit), evaluation.readiness)
    return orders.lines or [Pass()]


def _holds_up_a_gun(view: View, unit: Unit) -> bool:
    """It lines a fence that a limbered gun is coming up to, and has no enemy to attend to."""
    guns = [each for each in view.army(unit.side) if each.formation is Formation.LIMBERED]
    if not guns or any(unit.stand.is_within(IN_THE_THICK, enemy.stand) for enemy in foes(view, unit, 1)):
        return False
    fences = (fence for fence in view.board.features(terrain.FENCES) if cover.lines(view, unit, fence))
    return any(
        fence.meets(gun.stand, 2 * INCH) and gun.stand.is_within(4 * INCH, unit.stand)
        for fence in fences
        for gun in guns
    )


def _postings(view: View) -> Iterator[Join]:
    """Each general joins the unit that needs him most, once the fighting is close. Brigadiers choose first."""
    taken: set[str] = set()
    for general in sorted(view.staff(view.side), key=lambda each: not view.board.generals[each.id].brigade):
        own = [unit for unit in view.units.values() if command.commands(view, general, unit) and unit.id not in taken]
        near = (unit for unit in own if unit.stand.distance_to(view.post(general)) <= view.board.command.ride)
        host = max(near, key=lambda unit: _need(view, general, unit), default=None)
        if host and (general.attached or _need(view, general, host)[0]):
            taken.add(host.id)
            if general.attached != host.id:
                yield Join(general=general.id, unit=host.id)


def _need(view: View, general: General, unit: Unit) -> tuple[int, bool, int]:
    is_fighting = any(unit.stand.is_within(IN_THE_THICK, enemy.stand) for enemy in foes(view, unit, 1))
    plight = 3 if unit.nerve is Nerve.ROUTED else 2 if view.opponents(unit) else is_fighting
    return plight, general.attached == unit.id, unit.figures
