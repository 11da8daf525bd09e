"""The odds of the battles, skirmishes, sorties and sieges that a land turn brings about."""

from collections.abc import Iterator
from dataclasses import replace

from engine.core.desk import Desk
from engine.core.odds import Odds
from engine.core.prose import counted, listed, percent
from engine.core.standing import Standing
from engine.games.america_in_arms import terms
from engine.games.america_in_arms.army import attacks
from engine.games.america_in_arms.army.plan import plan_of
from engine.games.america_in_arms.battles import forces, retreat, sieges, standing, tables, tactics, wording
from engine.games.america_in_arms.battles import odds as fights
from engine.games.america_in_arms.battles.affairs import Battle, Force, Role, Side
from engine.games.america_in_arms.battles.attrition import Outcome
from engine.games.america_in_arms.battles.forecast import Encounter, Mix, forecast
from engine.games.america_in_arms.board import Board
from engine.games.america_in_arms.powers import Power
from engine.games.america_in_arms.view import View

AS_THEY_STAND = "Both sides fight as they stand now, with no losses to hunger or to an earlier fight."


def odds(desk: Desk[View]) -> Iterator[Odds]:
    plan = plan_of(desk)
    view, power = plan.view, plan.power
    battles = attacks.battles(desk)
    for fight in battles:
        in_the_open, sortie = fight.fronts(view)
        for enemy in forces.targets(view, power, fight.area):
            if in_the_open:
                own, his = Side(power=power), Side(power=enemy)
                battle = Battle(area=fight.area, kind="field", attacker=own, defender=his, approaches=fight.approaches)
                yield _in_the_open(view, battle, desk.standing)
            if sortie and forces.holds_the_field(view, enemy, fight.area):
                yield _sortie(view, power, enemy, fight.area)
    attacked = {fight.area for fight in battles}
    for area in view.board.areas if desk.draft else ():
        if attacks.lays_siege(view, power, area) and (area in attacked or sieges.besieger_of(view, area) is power):
            yield _siege(view, power, area)


def _in_the_open(view: View, battle: Battle, orders: Standing) -> Odds:
    board, area = view.board, battle.area
    own, enemy = (forces.muster(view, side.power, area) for side in (battle.attacker, battle.defender))
    if own.corps and enemy.corps:
        rule, (outcome, assumptions) = "field-battle", _field_battle(view, battle, own, enemy, orders)
    else:
        rule, outcome, assumptions = "small-combat", fights.skirmish(board, own, enemy), []
    reckoning = [_strengths(view, own, enemy), _other_endings(outcome)]
    if own.corps and not retreat.refuge(view, battle, "attacker"):
        reckoning.append("You have no retreat: unless you take the field, your corps surrender.")
    attack = f"{counted(own.size, 'factor')} against {_opponent(view, enemy)} in {board.name(area)}"
    assumptions = [*_guesses(view, enemy), *assumptions, AS_THEY_STAND]
    return Odds(attack, outcome.takes_the_field, "to take the field", rule, reckoning, assumptions)


def _field_battle(view: View, battle: Battle, own: Force, enemy: Force, orders: Standing) -> tuple[Outcome, list[str]]:
    board, area = view.board, battle.area
    mix, chosen = _mix(view, battle, "attacker", own, enemy), orders.policy(standing.tactic(board), area)
    is_relief = area in view.sieges and view.sieges[area].besieger is battle.defender.power
    encounter = Encounter(
        area,
        own,
        enemy,
        attacks={chosen.id: 1} if chosen.id in mix else mix,
        defences=_mix(view, battle, "defender", enemy, own),
        over_water=tactics.crosses_water(board, battle),
        days=1 if is_relief else tables.numbers(board).most_days,
    )
    told = [
        f"You play {chosen.label}, and he draws a chit by the `mixed` standing order."
        if chosen.id in mix
        else "Both sides draw their chits by the `mixed` standing order.",
        "A relief lasts one day." if is_relief else "After a drawn day, both sides stay for another.",
    ]
    if forces.room_in_city(view, battle.defender.power, area):
        told.append(f"He fights in the open. If he retires into {board.areas[area].city}, you besiege him there.")
    return forecast(board, encounter), told


def _mix(view: View, battle: Battle, role: Role, own: Force, enemy: Force) -> Mix:
    """The defender cannot see the attacking corps either, and judges his plight by ordinary ones."""
    board = view.board
    seen = (
        forces.muster(replace(view, contents={}), battle.attacker.power, battle.area) if role == "defender" else enemy
    )
    chance = fights.winning_chance(board, own, seen)
    chits = (chit for chit in tables.chits(board).values() if not tactics.objection(view, battle, role, own, chit))
    return {chit.id: tactics.weight_in_mix(board, chit, chance) for chit in chits}


def _sortie(view: View, power: Power, enemy: Power, area: str) -> Odds:
    own, besiegers = forces.muster(view, power, area, "city"), forces.muster(view, enemy, area)
    outcome = fights.storm(view.board, own, besiegers)
    return Odds(
        f"Sortie of {counted(own.size, 'factor')} from {view.board.areas[area].city}",
        outcome.won,
        "to drive off the besiegers",
        "sortie",
        [_strengths(view, own, besiegers), "Otherwise the garrison goes back inside."],
        [*_guesses(view, besiegers), AS_THEY_STAND],
    )


def _siege(view: View, power: Power, area: str) -> Odds:
    board, numbers = view.board, tables.siege_numbers(view.board)
    own = forces.muster(view, power, area, "siege-lines")
    garrison = forces.muster(view, view.occupant(area) or power, area, "city")
    totals = [face + sum(sieges.siege_modifiers(view, area).values()) for face in tables.FACES]
    surrenders = sum(total >= numbers.surrender_from for total in totals)
    breaches = sum(total >= numbers.breach_from for total in totals) - surrenders
    raids = sum(total <= numbers.sortie_up_to for total in totals)
    storming = fights.storm(board, own, garrison).won
    results = {"a surrender": surrenders, "a breach": breaches, "a raid that costs you a factor": raids}
    faces = listed(f"{count} in {len(totals)} for {result}" for result, count in results.items() if count)
    is_contested = bool(forces.enemies_in_the_field(view, power, area))
    return Odds(
        f"Siege of {board.areas[area].city}",
        (surrenders + breaches * storming) / len(totals),
        f"to take the city this month{', once you have the field' if is_contested else ''}",
        "siege",
        [
            f"The siege roll is {faces}." if faces else "No siege roll can open the city, but hunger may.",
            _strengths(view, own, garrison),
            *([f"Your chance of storming a breach is {percent(storming)}."] if breaches else []),
        ],
        [*_guesses(view, garrison), "Nobody else enters the city first.", AS_THEY_STAND],
    )


def _opponent(view: View, enemy: Force) -> str:
    return f"the {terms.names(view, enemy.corps)}" if enemy.corps else wording.units(view.board, enemy.units)


def _strengths(view: View, own: Force, enemy: Force) -> str:
    mine, his = (
        f"{wording.force(view.board, force)} (morale {wording.morale(forces.morale_of(view.board, force))})"
        for force in (own, enemy)
    )
    return f"It is reckoned as {mine} against {his}."


def _other_endings(outcome: Outcome) -> str:
    told = f"Your chance of being beaten is {percent(outcome.lost)}, and of going back with no winner"
    told += f" {percent(outcome.both_break + outcome.undecided)}."
    return f"{told} The figure includes {percent(outcome.ceded)} that he withdraws." if outcome.ceded else told


def _guesses(view: View, enemy: Force) -> list[str]:
    return [_guess(view.board, corps) for corps in enemy.corps if corps not in view.contents] or [
        "Nothing here is hidden."
    ]


def _guess(board: Board, corps: str) -> str:
    counter, guessed = board.corps[corps], forces.ordinary_contents(board, corps).describe(board)
    most = counter.infantry + counter.militia + counter.cavalry
    return f"The {counter.name} is hidden, and is taken for {guessed}. It may hold from 1 to {most} factors."
