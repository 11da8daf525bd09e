"""Warbands and partisans burn depots and cut supply lines. They keep away from corps, whose morale they would lower."""

from collections import Counter

from engine.games.america_in_arms.army import ground, irregulars
from engine.games.america_in_arms.army.attacks import Attack
from engine.games.america_in_arms.army.marches import Move
from engine.games.america_in_arms.army.plan import plan_of
from engine.games.america_in_arms.battles import forces
from engine.games.america_in_arms.battles.affairs import PARTISAN, Force
from engine.games.america_in_arms.board import NATIVE_BOX
from engine.games.america_in_arms.computer.appraisal import A_MONTH_AWAY, Appraisal
from engine.games.america_in_arms.computer.draft import Draft

DEPOT, ENEMY_GROUND, COMPANY, SKIRMISH, IN_THE_WAY, EXPOSED, RESTING = 2.0, 0.3, 0.4, 2.0, 3.0, 0.3, 0.1
HARASSMENT = 1.0
FAIR_ODDS = 0.55


def raid(draft: Draft) -> None:
    if not draft.view.enemies(draft.power):
        return
    for kind in (irregulars.WARBANDS.id, irregulars.PARTISANS.id):
        for origin, reach in irregulars.routes(plan_of(draft.desk), kind).items():
            appraisal = Appraisal(draft.view, draft.power)
            band = _band(appraisal, kind, origin)
            values = {place: _value(appraisal, band, place, origin) for place in (origin, *reach)}
            if (goal := draft.best(values)) != origin:
                draft.add(Move(force=kind, origin=origin, destination=goal))
            elif origin in appraisal.defenders and (
                _can_harass(appraisal, band, origin) or appraisal.chance_in(band, origin) > FAIR_ODDS
            ):
                draft.add(Attack(area=origin))


def _can_harass(appraisal: Appraisal, band: Force, area: str) -> bool:
    """Partisans rise again beside an invader, so whatever they cost him is gain."""
    faces_a_corps = area in appraisal.defenders and bool(appraisal.defenders[area].corps)
    return PARTISAN in band.units and faces_a_corps and not ground.free_corps(appraisal.view, appraisal.power, area)


def _band(appraisal: Appraisal, kind: str, place: str) -> Force:
    units = Counter(forces.muster(appraisal.view, appraisal.power, place).units)
    irregular = (unit for unit in units if unit not in appraisal.board.factors)
    return Force(
        units={unit: units[unit] for unit in irregular if (unit == PARTISAN) == (kind == irregulars.PARTISANS.id)}
    )


def _value(appraisal: Appraisal, band: Force, place: str, origin: str) -> float:
    if place == NATIVE_BOX:
        return 0
    view, power = appraisal.view, appraisal.power
    friends, winning = ground.field_force(view, place, power), appraisal.chance_in(band, place)
    nearby = max((_plunder(appraisal, each) for each in view.board.borders.neighbours(place)), default=0)
    value = winning * max(_plunder(appraisal, place), nearby * A_MONTH_AWAY / 2)
    value -= IN_THE_WAY * bool(friends.corps) + EXPOSED * (place in appraisal.threats)
    if _can_harass(appraisal, band, place):
        return HARASSMENT * (1 + (place == origin))
    if place == origin:
        return value + RESTING
    fight = SKIRMISH * (winning - FAIR_ODDS) if place in appraisal.defenders else 0
    return value + fight + COMPANY * bool(friends.warbands or friends.partisans)


def _plunder(appraisal: Appraisal, area: str) -> float:
    view = appraisal.view
    has_depot = any(depot.area == area and depot.power in appraisal.enemies for depot in view.depots)
    return DEPOT * has_depot + ENEMY_GROUND * (view.city_holder(area) in appraisal.enemies)
