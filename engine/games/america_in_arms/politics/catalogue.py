"""What this chapter adds to the game."""

from engine.core.standing import StandingOrder
from engine.games.america_in_arms.politics import (
    control,
    diplomacy,
    homecoming,
    natives,
    peace,
    phase,
    status,
    surrender,
    warbands,
)
from engine.games.america_in_arms.powers import Power
from engine.games.america_in_arms.view import View

STEPS = (
    *(phase.SetUpPolitics, phase.OpenHostilities, phase.PoliticalPhase, phase.Conquest),
    *(phase.ScoreQuarter, phase.CloseQuarter, phase.CheckForEnd, status.EndAtPeace),
    *(diplomacy.OpenDiplomacy, diplomacy.Diplomacy, peace.MakeInformalPeace, homecoming.SendHome),
    *(surrender.HearSuit, surrender.NameTerms, surrender.PresentTerms, surrender.AnswerTerms),
    *(control.CallForBids, control.BidForControl, control.SettleControl),
    *(natives.AdjustWarbands, natives.RallyNatives),
    *(warbands.GainWarband, warbands.MusterWarband, warbands.ShedWarbands, warbands.DismissWarband),
)


def standing_orders(view: View) -> tuple[StandingOrder, ...]:
    bids = () if Power.US in view.seated else (control.BIDS,)
    return diplomacy.DIPLOMACY, *bids, warbands.NATIVES
