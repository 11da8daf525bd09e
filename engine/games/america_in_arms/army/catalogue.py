"""What this chapter adds to the game."""

from engine.core.standing import StandingOrder
from engine.games.america_in_arms.army import attacks, depots, hunger, partisans, phase, turn
from engine.games.america_in_arms.army.standing import LAND_ORDER, SUPPLY
from engine.games.america_in_arms.powers import Power
from engine.games.america_in_arms.view import View

STEPS = (
    *(phase.LandPhase, phase.PickLandOrder, turn.BeginLandTurn, turn.LandTurn, turn.EndLandTurn),
    *(hunger.FeedArmies, hunger.Provision, attacks.GiveBattle, depots.SeizeDepots),
    *(partisans.RaisePartisans, partisans.Sweep),
)


def standing_orders(view: View) -> tuple[StandingOrder, ...]:
    return (SUPPLY, LAND_ORDER) if Power.FRANCE in view.commands else (SUPPLY,)
