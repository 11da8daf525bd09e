"""What this chapter adds to the game."""

from engine.core.standing import StandingOrder
from engine.games.america_in_arms.navy import evasion, flight, interception, phase, precedence, standing, turn, voyage
from engine.games.america_in_arms.powers import Power
from engine.games.america_in_arms.view import View

STEPS = (
    phase.NavalPhase,
    phase.EndOfMonthAtSea,
    precedence.SettleNavalOrder,
    precedence.PickNavalOrder,
    turn.OfferNavalTurn,
    turn.NavalTurn,
    voyage.Voyage,
    interception.Watch,
    interception.Interception,
    evasion.Onset,
    evasion.Evasion,
    flight.FleeLostPorts,
)


def standing_orders(view: View) -> tuple[StandingOrder, ...]:
    as_patron = () if Power.US in view.seated else (standing.US_NAVY,)
    return standing.NAVAL_ORDER, *as_patron, standing.INTERCEPT, standing.EVADE
