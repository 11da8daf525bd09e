"""Going on with moves that fell short of their goals."""

from engine.core.desk import Desk
from engine.core.orders import Order, RefusalError, Syntax
from engine.games.madisons_war import manoeuvres
from engine.games.madisons_war.orders.addressing import cannot_move, in_marching_order
from engine.games.madisons_war.orders.holding import Pass
from engine.games.madisons_war.rehearsal import Command, Rehearsal
from engine.games.madisons_war.state import Unit
from engine.games.madisons_war.view import View
from engine.kit.plane import Point


def unfinished(rehearsal: Rehearsal) -> list[tuple[Unit, Point]]:
    """The units with a goal left over from an earlier move and no new order, and their goals."""
    view, goals = rehearsal.view, rehearsal.start.plans[rehearsal.start.side].goals
    idle = (unit for unit in view.army(view.side) if unit.id in goals and unit.id not in rehearsal.ordered)
    able = in_marching_order(view, (unit for unit in idle if not cannot_move(rehearsal, unit)))
    return [(unit, goals[unit.id]) for unit in able]


class Continue(Command):
    syntax = Syntax[View](
        "continue", "Carry on", "intentions", aliases=("carry on", "go on", "keep going"), rank=Command.LEFTOVERS
    )

    @classmethod
    def is_offered(cls, desk: Desk[View]) -> bool:
        return not desk.drafted(cls)

    def amend(self, earlier: Order[View]) -> Order[View] | None:
        return None if isinstance(earlier, Continue | Pass) else earlier

    def vet(self, rehearsal: Rehearsal) -> None:
        if not unfinished(rehearsal):
            raise RefusalError("intentions", "No unit is still on its way to a place, so there is nothing to continue.")

    def perform(self, rehearsal: Rehearsal) -> Rehearsal:
        for unit, goal in unfinished(rehearsal):
            march = rehearsal.march(unit)
            manoeuvres.go_to(march, goal)
            rehearsal = rehearsal.after(march, "intentions", goal)
        return rehearsal
