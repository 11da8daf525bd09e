"""The Native nations: how they come into the war, and what they gain by it."""

from math import ceil

from engine.core.audience import EVERYONE, only
from engine.core.play import Play
from engine.games.american_revolution.forces import size
from engine.games.american_revolution.plan import Plan
from engine.games.american_revolution.powers import Camp, Power
from engine.games.american_revolution.state import State
from engine.games.american_revolution.view import View, survey


def join(play: Play[State], camp: Camp, rule: str, because: str) -> None:
    play.state.realign(native_camp=camp, rest=0)
    runner = "" if survey(play).board.seating.native else f" {camp.leader.subject}'s player runs them."
    play.tell(EVERYONE, rule, f"{because} The Native nations go to war against {camp.enemy.leader.label}.{runner}")


def bribe(play: Play[State]) -> None:
    view, treasuries = survey(play), play.state.treasuries
    terms = view.board.natives
    if view.politics.native_camp or treasuries[Power.BRITAIN] < terms.bribe:
        why = "the nations have taken a side" if view.politics.native_camp else "you cannot pay it"
        play.tell(only(Power.BRITAIN), "bribes", f"Your bribe is dropped, as {why}, and you keep its money.")
        return
    treasuries[Power.BRITAIN] -= terms.bribe
    roll = play.roll("bribes", Power.BRITAIN, 1, sides=view.board.combat.die)
    offer = f"Britain pays {terms.bribe} to bribe the Native nations, and needs {terms.bribe_on} or more: {roll}."
    play.tell(EVERYONE, "bribes", offer + ("" if roll.at_least(terms.bribe_on) else " They stay at peace."), roll)
    if roll.at_least(terms.bribe_on):
        join(play, Camp.BRITISH, "bribes", "The bribe works.")


def plunder(play: Play[State]) -> None:
    """For each fort or city that this turn has taken from the enemy."""
    view, state = survey(play), play.state
    for place, territory in view.board.territories.items():
        is_taken = view.force(place, Power.NATIVE) and not view.enemies(place, Power.NATIVE)
        is_new = place in view.held_by(view.camp(Power.NATIVE)) if is_taken else False
        if (territory.city or territory.fort) and is_new and place not in (*view.footholds, *view.tracks.plundered):
            state.treasuries[Power.NATIVE] += view.board.natives.plunder
            state.mark(plundered=(*state.tracks.plundered, place))
            text = f"The Native nations gain {view.board.natives.plunder} for taking {territory.name}."
            play.tell(EVERYONE, "plunder", text)


def is_restrained(view: View) -> bool:
    return view.board.seating.native is not None and view.politics.native_camp is not Camp.BRITISH


def room_abroad(plan: Plan) -> int:
    """How many more units may leave Native country while the nations are not at war with America."""
    board, forces = plan.view.board, plan.view.deployed(Power.NATIVE)
    abroad = sum(size(force) for place, force in forces.items() if place not in board.settlements)
    for leg in plan.legs:
        if leg.power is Power.NATIVE:
            abroad += size(leg.force) * ((leg.origin in board.settlements) - (leg.destination in board.settlements))
    return max(ceil(sum(map(size, forces.values())) * board.natives.abroad_percent / 100) - abroad, 0)
