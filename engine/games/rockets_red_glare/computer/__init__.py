"""The computer player. It works from its desk alone."""

from collections.abc import Container, Sequence

from engine.core.chance import Chance
from engine.core.desk import Desk
from engine.core.orders import Order
from engine.games.rockets_red_glare.computer import admiralty, advances, attacks, coast, commodore, cruising, garrisons
from engine.games.rockets_red_glare.computer.staff import Staff
from engine.games.rockets_red_glare.ocean.phase import OceanOrders
from engine.games.rockets_red_glare.questions import NoChoice, Pass, Question
from engine.games.rockets_red_glare.view import View
from engine.kit.sides import Side


def choose(desk: Desk[View], chance: Chance) -> Sequence[Order[View]]:
    view, decision = desk.view, desk.decision
    if isinstance(decision, Question):
        policy = decision.standing_order(view).policies[0]
        return [decision.preferred(view, policy.id) if decision.answers(view) else NoChoice()]
    if isinstance(decision, OceanOrders):
        return (cruising if view.side is Side.US else admiralty).orders(view, chance) or [Pass()]
    return land_orders(Staff(view), chance)


def land_orders(staff: Staff, chance: Chance, shunned: Container[str] = ()) -> Sequence[Order[View]]:
    """For the troops that the staff still has free. Only a raid strikes a place that is shunned."""
    if staff.side is Side.BRITAIN:
        coast.strike(staff)
    attacks.plan(staff, chance, shunned)
    commodore.plan(staff, chance)
    advances.on_the_frontier(staff)
    (garrisons.plan if staff.side is Side.US else coast.withdraw)(staff)
    return staff.orders or [Pass()]


def caretake(desk: Desk[View], chance: Chance) -> Sequence[Order[View]]:
    """It brings reinforcements up to the frontier, and lets ships at sea come home. It attacks nothing."""
    if isinstance(desk.decision, Question):
        return choose(desk, chance)
    staff = Staff(desk.view)
    if not isinstance(desk.decision, OceanOrders):
        advances.on_the_frontier(staff)
    return staff.orders or [Pass()]
