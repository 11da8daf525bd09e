"""What this chapter adds to the game."""

from engine.core.standing import StandingOrder
from engine.games.america_in_arms.economy import builds, demobilisation, deployment, phase, reinforcement
from engine.games.america_in_arms.view import View

STEPS = (
    phase.SetUpForces,
    phase.ReinforcementPhase,
    phase.EconomicPhase,
    deployment.OfferDeployment,
    deployment.Deploy,
    reinforcement.OfferReinforcement,
    reinforcement.Reinforce,
    builds.OfferBuilds,
    builds.Builds,
    demobilisation.Demobilise,
)


def standing_orders(_: View) -> tuple[StandingOrder, ...]:
    return (reinforcement.REINFORCEMENTS,)
