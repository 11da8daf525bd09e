"""What this chapter adds to the game."""

from engine.core.standing import StandingOrder
from engine.games.america_in_arms.economy import demobilisation, phase
from engine.games.america_in_arms.view import View

STEPS = (
    phase.SetUpForces,
    phase.ReinforcementPhase,
    phase.EconomicPhase,
    demobilisation.Demobilise,
)


def standing_orders(view: View) -> tuple[StandingOrder, ...]:
    return ()
