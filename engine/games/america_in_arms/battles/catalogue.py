"""What this chapter adds to the game."""

from engine.core.standing import StandingOrder
from engine.games.america_in_arms.battles import engagement, sieges
from engine.games.america_in_arms.view import View

STEPS = (
    engagement.Engage,
    sieges.PressSieges,
    sieges.TidySieges,
)


def standing_orders(view: View) -> tuple[StandingOrder, ...]:
    return ()
