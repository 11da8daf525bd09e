"""What a draft would do, for a map to draw."""

from engine.core.desk import Desk
from engine.games.rockets_red_glare.land import drafting
from engine.games.rockets_red_glare.ocean import phase
from engine.games.rockets_red_glare.plans import Plan
from engine.games.rockets_red_glare.view import View
from engine.kit.sides import Side


def planned(desk: Desk[View]) -> Plan:
    """The plan of a desk's legal lines. `View.plans` has those that were sent, and still wait to be carried out."""
    if not isinstance(desk.decision, phase.OceanOrders):
        return drafting.plan_of(desk)
    plan = phase.plan_of(desk)
    if desk.view.side is Side.BRITAIN or not desk.draft:
        return plan
    return plan.model_copy(update={"voyages": (*plan.voyages, *phase.homeward(desk.view, plan.voyages))})
