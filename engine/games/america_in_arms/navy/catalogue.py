"""What this chapter adds to the game."""

from engine.core.standing import StandingOrder
from engine.games.america_in_arms.navy import flight, phase
from engine.games.america_in_arms.view import View

STEPS = (
    phase.NavalPhase,
    phase.EndOfMonthAtSea,
    flight.FleeLostPorts,
)


def standing_orders(view: View) -> tuple[StandingOrder, ...]:
    return ()
