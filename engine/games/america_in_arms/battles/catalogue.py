"""What this chapter adds to the game."""

from engine.core.standing import StandingOrder
from engine.games.america_in_arms.battles import (
    aftermath,
    days,
    engagement,
    losses,
    retiring,
    rounds,
    sieges,
    standing,
    tactics,
)
from engine.games.america_in_arms.view import View

STEPS = (
    *(engagement.Engage, engagement.Attack, engagement.Sally),
    *(retiring.OfferRetirement, retiring.FightOrRetire),
    *(tactics.OfferTactics, tactics.ChooseTactics),
    *(rounds.Deploy, rounds.FightRound, rounds.EndRound),
    *(losses.TakeLosses, losses.ChooseLosses),
    *(days.Nightfall, days.OfferAnotherDay, days.FightOrBreakOff, days.Dawn),
    aftermath.Conclude,
    *(sieges.TidySieges, sieges.PressSieges, sieges.PressSiege),
)


def standing_orders(view: View) -> tuple[StandingOrder, ...]:
    return standing.tactic(view.board), standing.STAND, standing.LOSSES
