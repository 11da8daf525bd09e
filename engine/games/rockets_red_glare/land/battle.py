"""A land battle, on either map: one roll on the results table."""

from engine.core.audience import EVERYONE
from engine.core.play import Play
from engine.core.steps import Step
from engine.games.rockets_red_glare import wording
from engine.games.rockets_red_glare.forces import Force
from engine.games.rockets_red_glare.lakes import transports
from engine.games.rockets_red_glare.land import casualties, combat, control, working
from engine.games.rockets_red_glare.land.losses import ChooseLosses, ChooseRating
from engine.games.rockets_red_glare.land.retreat import ChooseRetreat, FallBack
from engine.games.rockets_red_glare.state import Battle, State
from engine.games.rockets_red_glare.view import View, survey
from engine.kit.sides import Side


class NextBattle(Step[State]):
    name = "next-battle"

    def run(self, play: Play[State]) -> None:
        if not play.state.battles:
            return
        view = survey(play)
        battle = view.battles[0]
        attackers, defenders = combat.forces_at(view, battle.place, battle.attacker)
        play.then(EndBattle(), self)
        if not attackers.units or not defenders.units:
            return
        play.state.trail.battles.append(battle.place)
        text = (
            f"Battle {wording.at(view, battle.place)}: {wording.subject(battle.attacker)} attacks with "
            f"{wording.force(view, attackers)}, against {wording.force(view, defenders)}."
        )
        play.tell(EVERYONE, "land-battle", text, spotlight=battle.place)
        if not _hull_surrenders(play, view, battle, attackers, defenders):
            play.then(*(ChooseRating(seats=(side,)) for side in (battle.attacker, battle.attacker.enemy)), Combat())


def _hull_surrenders(play: Play[State], view: View, battle: Battle, attackers: Force, defenders: Force) -> bool:
    if not (leader := combat.waverer(view, attackers, defenders)):
        return False
    side, highest = battle.attacker.enemy, view.tables.combat.surrender_on
    roll = play.roll("hull-surrender", side, 1)
    gives_in = roll.faces[0] <= highest
    text = f"{leader.name} sees Native warriors, and will surrender on {highest} or less: {roll}."
    play.tell(EVERYONE, "hull-surrender", text + (" He does." if gives_in else " He fights."), roll)
    if gives_in:
        casualties.destroy(play, side, battle.place, defenders, "hull-surrender", " as prisoners")
    return gives_in


class Combat(Step[State]):
    name = "combat"

    def run(self, play: Play[State]) -> None:
        view = survey(play)
        battle = view.battles[0]
        forces = attackers, defenders = combat.forces_at(view, battle.place, battle.attacker)
        if not attackers.units or not defenders.units:
            return
        ratings = (
            battle.attack_rating or combat.commonest(attackers),
            battle.defence_rating or combat.commonest(defenders),
        )
        is_landing = any(column.by_lake for column in battle.columns)
        sums = combat.sums(view, battle.place, forces, ratings, is_landing=is_landing)
        if "hull" in view.options and (timid := view.tables.timid(defenders.leaders)):
            play.tell(EVERYONE, "hull", f"{timid.name} defends at {wording.number(sums.defence.multiple)}.")
        roll = play.roll("land-battle", battle.attacker, 1, battle.place)
        total = roll.faces[0] + sums.modifier
        outcome = view.tables.outcome(total)
        winner = battle.attacker if outcome.beaten == "defender" else battle.attacker.enemy
        thrown = f"{roll} {working.modifiers(sums, ratings)} = {total}."
        text = f"{working.strengths(view, sums)} {thrown} {winner.label} wins."
        play.tell(EVERYONE, "land-battle", text, roll)
        attacker, defender = (battle.attacker,), (battle.attacker.enemy,)
        play.then(
            ChooseLosses(seats=attacker, count=combat.loss(attackers, outcome.attacker_loses)),
            ChooseLosses(seats=defender, count=combat.loss(defenders, outcome.defender_loses)),
            LeaderRisk(),
            ChooseRetreat(seats=defender) if winner is battle.attacker else FallBack(),
        )


class LeaderRisk(Step[State]):
    name = "leader-risk"

    def run(self, play: Play[State]) -> None:
        view = survey(play)
        battle = view.battles[0]
        for side in (battle.attacker, battle.attacker.enemy):
            casualties.lose_lone_leaders(play, side, battle.place)
            if combat.chance_of_death(view):
                for leader in play.state.force(side, battle.place).leaders:
                    _risk(play, view, side, leader)
            casualties.lose_lone_leaders(play, side, battle.place)


def _risk(play: Play[State], view: View, side: Side, leader: str) -> None:
    roll = play.roll("leader-death", side, 1, leader)
    is_killed = roll.at_least(view.tables.combat.leader_dies_on)
    text = f"{view.tables.leaders[leader].name} {'is killed' if is_killed else 'is unhurt'}: {roll}."
    play.tell(EVERYONE, "leader-death", text, roll)
    if is_killed:
        casualties.mourn(play, play.state.take(side, view.battles[0].place, Force(leaders=(leader,))))


class EndBattle(Step[State]):
    name = "end-battle"

    def run(self, play: Play[State]) -> None:
        state = play.state
        battle = state.battles.pop(0)
        for side in (battle.attacker, battle.attacker.enemy):
            if state.force(side, battle.place).units:
                control.occupy(play, side, battle.place)
        transports.after_landing(state, survey(play), battle.attacker, battle.place)
