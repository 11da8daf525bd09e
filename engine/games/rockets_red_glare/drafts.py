"""What a draft would do, for a map to draw."""

from engine.core.desk import Desk
from engine.games.rockets_red_glare.plans import NO_PLAN, Plan
from engine.games.rockets_red_glare.view import View


def planned(desk: Desk[View]) -> Plan:
    """The plan of a desk's legal lines. `View.plans` has those that were sent, and still wait to be carried out."""
    return NO_PLAN
