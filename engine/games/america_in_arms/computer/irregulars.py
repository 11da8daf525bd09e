"""Warbands and partisans burn depots and cut supply lines. They keep away from corps, whose morale they would lower."""

from collections import Counter
from functools import partial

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
HARASSMENT, FEWEST_TO_HARASS = 1.0, 2
FAIR_ODDS = 0.55


def raid(draft: Draft) -> None:
    if not draft.view.enemies(draft.power):
        return
    for kind in (irregulars.WARBANDS.id, irregulars.PARTISANS.id):
        for origin, reach in irregulars.routes(plan_of(draft.desk), kind).items():
            appraisal = draft.appraisal()
            band = _band(appraisal, kind, origin)
            values = {place: _value(appraisal, band, place, origin) for place in (origin, *reach)}
            is_joined = any((each.force, each.destination) == (kind, origin) for each in draft.desk.drafted(Move))
            if not is_joined and (goal := draft.better_than(origin, values)):
                draft.add(Move(force=kind, origin=origin, destination=goal))
            elif origin in appraisal.defenders and _should_attack(appraisal, band, origin):
                draft.add(Attack(area=origin))


def _should_attack(appraisal: Appraisal, band: Force, area: str) -> bool:
    if _can_harass(appraisal, band, area):
        return band.size >= FEWEST_TO_HARASS
    return appraisal.chance_in(band, area) > FAIR_ODDS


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
    value = winning * max(_plunder(appraisal, place), _lure(appraisal, band, place))
    value -= IN_THE_WAY * bool(friends.corps) + EXPOSED * (place in appraisal.threats)
    if _can_harass(appraisal, band, place) and (place == origin or band.size >= FEWEST_TO_HARASS):
        return HARASSMENT * (1 + (place == origin))
    if place == origin:
        return value + RESTING
    fight = SKIRMISH * (winning - FAIR_ODDS) if place in appraisal.defenders else 0
    return value + fight + COMPANY * bool(friends.warbands or friends.partisans)


def _lure(appraisal: Appraisal, band: Force, place: str) -> float:
    """Of the depots, and for partisans the invaders, that a band could go on to."""
    board, is_partisan = appraisal.board, PARTISAN in band.units
    in_range = partial(ground.is_us_homeland if is_partisan else ground.in_native_range, board)
    lures = (
        max(_plunder(appraisal, area) / 2, HARASSMENT * _can_harass(appraisal, band, area)) * A_MONTH_AWAY**months
        for area, months in board.borders.distances([place], in_range).items()
        if months == 1 or (months and is_partisan and area in appraisal.defenders)
    )
    return max(lures, default=0)


def _plunder(appraisal: Appraisal, area: str) -> float:
    view = appraisal.view
    has_depot = any(depot.area == area and depot.power in appraisal.enemies for depot in view.depots)
    return DEPOT * has_depot + ENEMY_GROUND * (view.city_holder(area) in appraisal.enemies)
