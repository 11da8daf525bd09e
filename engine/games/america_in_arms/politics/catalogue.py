"""What this chapter adds to the game."""

from engine.core.standing import StandingOrder
from engine.games.america_in_arms.politics import phase
from engine.games.america_in_arms.view import View

STEPS = (
    phase.SetUpPolitics,
    phase.OpenHostilities,
    phase.PoliticalPhase,
    phase.Conquest,
    phase.ScoreQuarter,
    phase.CloseQuarter,
    phase.CheckForEnd,
)


def standing_orders(view: View) -> tuple[StandingOrder, ...]:
    return ()
