"""Which plan answers which decision."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from engine.core.chance import Chance
from engine.core.desk import Desk
from engine.core.orders import Order
from engine.core.random_player import choose_at_random
from engine.core.standing import Standing
from engine.core.steps import StandingMix
from engine.games.america_in_arms.army.turn import LandTurn
from engine.games.america_in_arms.computer import (
    armies,
    builds,
    deployment,
    depots,
    diplomacy,
    fleets,
    garrisons,
    irregulars,
    mustering,
)
from engine.games.america_in_arms.computer.draft import Draft
from engine.games.america_in_arms.economy.builds import Builds
from engine.games.america_in_arms.economy.deployment import Deploy
from engine.games.america_in_arms.economy.reinforcement import Reinforce
from engine.games.america_in_arms.navy.turn import NavalTurn
from engine.games.america_in_arms.politics.control import BidForControl
from engine.games.america_in_arms.politics.surrender import AnswerTerms, NameTerms
from engine.games.america_in_arms.view import View

Plans = dict[type, Sequence[Callable[[Draft], None]]]

PLANS: Plans = {
    Deploy: (deployment.deploy,),
    Builds: (builds.build,),
    Reinforce: (mustering.fill_commands,),
    NavalTurn: (fleets.sail,),
    LandTurn: (
        garrisons.exchange,
        armies.march,
        irregulars.raid,
        depots.lay,
        mustering.prepare,
        diplomacy.take_initiative,
        diplomacy.bid,
    ),
    BidForControl: (diplomacy.bid,),
    NameTerms: (diplomacy.name_terms,),
    AnswerTerms: (diplomacy.answer_terms,),
}
"""Any other decision gets the answer of the default standing orders."""

CAUTIOUS_PLANS: Plans = {
    Deploy: (deployment.deploy,),
    Builds: (builds.build,),
    NavalTurn: (fleets.shelter,),
    LandTurn: (armies.come_ashore, depots.lay, mustering.prepare),
    NameTerms: (diplomacy.name_terms,),
}


def choose(desk: Desk[View], chance: Chance) -> Sequence[Order[View]]:
    """Orders that can be sent as they stand, whatever the desk's draft held."""
    return follow(PLANS, desk, chance)


def caretake(desk: Desk[View], chance: Chance) -> Sequence[Order[View]]:
    """It feeds, builds and shelters. It starts no march, attack, crossing, war or peace."""
    return follow(CAUTIOUS_PLANS, desk, chance)


def follow(plans: Plans, desk: Desk[View], chance: Chance) -> Sequence[Order[View]]:
    blank = desk.holding(())
    draft = Draft(blank, chance)
    for plan in plans.get(type(desk.decision), ()):
        plan(draft)
    answer = draft.desk.legal_part().draft or _standing_answer(blank, chance) or desk.decision.idle_answer()
    return choose_at_random(blank, chance) if blank.holding(answer).obstacle() else answer


def _standing_answer(desk: Desk[View], chance: Chance) -> Sequence[Order[View]]:
    answer = desk.decision.standing_answer(replace(desk, standing=Standing()))
    if isinstance(answer, StandingMix):
        answer = answer.drawn(chance.randint(1, answer.total))
    return answer.orders if answer else ()
