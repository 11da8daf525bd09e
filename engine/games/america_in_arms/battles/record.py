"""Keeping the battle in hand up to date."""

from engine.core.play import Play
from engine.games.america_in_arms.battles import forces
from engine.games.america_in_arms.battles.affairs import ROLES, Battle, Ending, Role
from engine.games.america_in_arms.state import State
from engine.games.america_in_arms.view import View, inside_view


def in_hand(known: State | View) -> Battle:
    battle = known.battles.battle
    assert battle, "only a step of a battle asks for it"
    return battle


def keep(play: Play[State], battle: Battle | None) -> None:
    play.state.battles = play.state.battles.model_copy(update={"battle": battle})


def update(play: Play[State], **changes: object) -> None:
    keep(play, in_hand(play.state).model_copy(update=changes))


def update_side(play: Play[State], role: Role, **changes: object) -> None:
    update(play, **{role: in_hand(play.state).side(role).model_copy(update=changes)})


def end(play: Play[State], ending: Ending, quitter: Role) -> None:
    update(play, ending=ending, quitter=quitter)


def recount(play: Play[State], *roles: Role) -> None:
    """Make public what these sides, or both, now have on the board."""
    battle = in_hand(play.state)
    for role in roles or ROLES:
        side = battle.side(role)
        force = forces.muster(inside_view(play, side.power), side.power, battle.area, side.ground)
        update_side(play, role, force=force, opening=side.opening if side.opening.size else force)


def is_on(view: View) -> bool:
    """False once the battle has ended, or if the referee has taken a side away or made peace."""
    battle = in_hand(view)
    sides = battle.attacker, battle.defender
    present = all(forces.muster(view, side.power, battle.area, side.ground).size for side in sides)
    return not battle.ending and present and view.at_war(battle.attacker.power, battle.defender.power)


def note_fighting(play: Play[State], area: str) -> None:
    affairs = play.state.battles
    play.state.battles = affairs.model_copy(update={"fought": affairs.fought | {area: play.turn}})
    if area not in play.state.trail.battles:
        play.state.trail.battles.append(area)
