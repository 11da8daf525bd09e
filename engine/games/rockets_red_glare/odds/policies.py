"""What the planner's standing orders would answer."""

from engine.core.desk import Desk
from engine.core.standing import ASK, StandingOrder
from engine.games.rockets_red_glare import standing
from engine.games.rockets_red_glare.naval.forecast import Tactics
from engine.games.rockets_red_glare.view import View

IN_ACTION = (
    "The enemy fires at your largest ship, and tries to break off when outgunned.",
    "You pick targets and break off by your standing orders, or by their defaults where you would be asked.",
)


def policy(desk: Desk[View], order: StandingOrder, place: str | None = None) -> str:
    """The default stands in for `ask`."""
    chosen = desk.standing.policy(order, place)
    return order.policies[0].id if chosen == ASK else chosen.id


def tactics(desk: Desk[View], place: str) -> Tactics:
    return Tactics(policy(desk, standing.TARGET), policy(desk, standing.BREAK_OFF, place))
