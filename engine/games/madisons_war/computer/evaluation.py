"""What a unit's place on the table is worth to its side, in the measure of `stakes`."""

from dataclasses import replace

from engine.core.table_top import INCH
from engine.games.madisons_war import cover, victory
from engine.games.madisons_war.computer import crossings, stakes
from engine.games.madisons_war.computer.missions import Mission
from engine.games.madisons_war.computer.options import CONTACT, foes
from engine.games.madisons_war.effort import rate
from engine.games.madisons_war.reckoning.charge import charge_chances
from engine.games.madisons_war.state import Unit
from engine.games.madisons_war.tables import Formation
from engine.games.madisons_war.view import View
from engine.kit import plane
from engine.kit.plane import Segment

OWN_PROSPECTS = 0.35
"""What a unit could do in its next move, beside what it does in this."""
GUN_PROSPECTS = 1.5
"""A gun will stay where it is put for several turns."""
MENACE = {True: 0.45, False: 0.3}
"""How much it counts that an enemy could close in, by whether it has yet to move in this turn."""
CANNONADE = 1.8
"""A gun that can reach a unit goes on doing so, turn after turn."""
AFTER_A_CHARGE = 0.45
"""Nobody fires into a melee, but the enemies about it will still be there when it is over."""
DUG_IN = 0.5
"""An enemy that would have to leave its cover is less likely to."""
SECOND_IN_RING = 0.3
SHARED = 0.65
"""How much a danger counts if the enemy has as good a target elsewhere."""
CAUGHT_IN_COLUMN = 2.5
OPEN_FLANK = 1.5
BACK_TURNED = 4.0
CROWDING = 0.5
MASKING = 0.6
"""How much of a friend's shot is lost by standing in its way. It may have another."""
SHELTER = 1.2
"""Cover is worth keeping for the turns to come."""
HALT = 3 * INCH
FORMING_UP = 12 * INCH
"""A unit that has yet to go into column is as good as this much further from the far side of a bridge."""
CRAMPED = 24 * INCH
"""And one that leaves itself or a friend no room to wheel loses more than any move could gain."""


class Judge:
    """For one side's move. It remembers whom each enemy threatens, as no enemy can strike at two units."""

    def __init__(self, view: View) -> None:
        self._moves_first = view.first_mover is view.side
        self._threats: dict[str, dict[str, float]] = {}
        self._weighed: dict[Unit, dict[str, float]] = {}
        self._lines_of_fire: dict[str, tuple[float, Segment]] = {}
        for unit in view.army(view.side):
            self.settle(view, unit)

    def settle(self, view: View, unit: Unit) -> None:
        """Note where a unit has ended."""
        self._threats[unit.id] = {} if unit.is_routed or view.opponents(unit) else self._threats_to(view, unit)
        shots = filter(None, (stakes.shot(view, unit, enemy) for enemy in _quarries(view, unit)))
        lines = ((stakes.harm(view, shot), (unit.stand.front, shot.aim.end)) for shot in shots)
        self._lines_of_fire[unit.id] = max(lines, default=(0.0, (unit.centre, unit.centre)))

    def worth(self, view: View, unit: Unit, mission: Mission) -> float:
        ground = _progress(view, unit, mission) + _tenure(view, unit, mission)
        if prey := view.opponents(unit):
            apart = replace(view, charges=tuple(each for each in view.charges if each.attacker != unit.id))
            exposure = AFTER_A_CHARGE * self._danger(apart, unit) * mission.care
            return ground + _charge(view, unit, prey[0], apart, mission.care) - exposure
        rested = stakes.SHAKEN * stakes.value(view, unit) if unit.is_shaken and not unit.stirred else 0
        return (
            ground
            + rested
            + readiness(view, unit)
            - self._danger(view, unit) * mission.care
            - self._hindrance(view, unit)
        )

    def _hindrance(self, view: View, unit: Unit) -> float:
        """Friends who stand one behind the other mask each other's fire, and run together."""
        lane = unit.stand._replace(depth=unit.stand.depth + 4 * INCH)
        friends = [each for each in view.army(unit.side) if each.id != unit.id]
        shots = (self._lines_of_fire[each.id] for each in friends)
        masked = sum(harm for harm, line in shots if harm and unit.stand.is_cut_by(line, INCH // 2))
        return CROWDING * sum(lane.overlaps(each.stand) for each in friends) + MASKING * masked

    def _danger(self, view: View, unit: Unit) -> float:
        total = 0.0
        for enemy, threat in self._threats_to(view, unit).items():
            others = (each.get(enemy, 0) for friend, each in self._threats.items() if friend != unit.id)
            total += threat - (1 - SHARED) * min(threat, max(others, default=0))
        return total

    def _threats_to(self, view: View, unit: Unit) -> dict[str, float]:
        """Friends who have moved since a place was first weighed are overlooked."""
        if unit not in self._weighed:
            guns = (each for each in view.army(unit.side.enemy) if each.is_gun and not each.is_routed)
            enemies = {each.id: each for each in (*foes(view, unit, 3), *guns) if not view.opponents(each)}
            self._weighed[unit] = {enemy.id: self._threat(view, enemy, unit) for enemy in enemies.values()}
        return self._weighed[unit]

    def _threat(self, view: View, enemy: Unit, unit: Unit) -> float:
        if enemy.is_gun:
            return CANNONADE * stakes.menace(view, enemy, unit)
        now, menace = stakes.fire(view, enemy, unit), stakes.menace(view, enemy, unit)
        is_dug_in = menace > now and cover.shelter(view, enemy, unit)
        likelihood = MENACE[self._moves_first] * (DUG_IN if is_dug_in else 1)
        return (1 + MENACE[False]) * now + likelihood * max(menace - now, 0)


def _progress(view: View, unit: Unit, mission: Mission) -> float:
    """Having come up to an obstacle is progress, however few inches it took."""
    left = unit.stand.distance_to(mission.point) - mission.slack
    if way := crossings.route(view.board, unit, mission.point, mission.slack):
        left = crossings.length((unit.centre, *way, mission.point)) - mission.slack
        left += FORMING_UP * (not unit.is_in_column) + CRAMPED * crossings.is_cramped(view, unit, way)
    return -max(left - (HALT if unit.reached and left > HALT else 0), 0) / INCH * mission.urgency


def _tenure(view: View, unit: Unit, mission: Mission) -> float:
    """One unit in a ring is enough to take it, or to deny it to the enemy. A second is there in case it runs."""
    if not mission.objective or not victory.is_in_ring(unit, mission.objective):
        return 0
    friends = (each for each in view.army(unit.side) if each.id != unit.id)
    return mission.prize * SECOND_IN_RING ** sum(victory.is_in_ring(each, mission.objective) for each in friends)


def _quarries(view: View, unit: Unit) -> list[Unit]:
    return foes(view, unit, 6 if unit.is_gun else 3)


def readiness(view: View, unit: Unit) -> float:
    """Its fire, now and next, less what it risks by its facing and formation."""
    enemies = _quarries(view, unit)
    if not enemies:
        return 0
    fire = max(stakes.fire(view, unit, enemy) for enemy in enemies)
    turned = abs(plane.turn(unit.stand.facing, plane.bearing(unit.centre, enemies[0].centre)))
    askew = BACK_TURNED * max(turned - 30, 0) / 150
    if unit.is_gun:
        prospect = fire or max(stakes.menace(view, unit, enemy) for enemy in enemies)
        return fire + GUN_PROSPECTS * prospect - (0 if prospect else askew)
    prospect = max(fire, stakes.menace(view, unit, enemies[0]))
    close = [enemy for enemy in enemies if not enemy.is_gun and unit.stand.is_within(rate(view, enemy), enemy.stand)]
    flanks = OPEN_FLANK * sum(cover.is_outflanked(unit, enemy) for enemy in close)
    in_contact = enemies[0].stand.distance_to(unit.centre) < CONTACT
    column = CAUGHT_IN_COLUMN if in_contact and unit.formation is Formation.COLUMN else 0
    shelter = SHELTER if in_contact and cover.shelter(view, unit, enemies[0]) else 0
    return fire + OWN_PROSPECTS * prospect + shelter - flanks - column - askew / (1 if in_contact else 3)


def _charge(view: View, unit: Unit, enemy: Unit, apart: View, care: float) -> float:
    """What the unit adds to any charge that is under way. Its quarry can neither fire elsewhere nor be fired at."""
    if any(each.defender == enemy.id for each in apart.charges):
        return _balance(view, enemy, care) - _balance(apart, enemy, care)
    friends = [each for each in foes(apart, enemy, 3) if each.id != unit.id]
    silenced = max((stakes.fire(apart, enemy, each) for each in friends), default=0)
    masked = sum(stakes.fire(apart, each, enemy) for each in friends)
    return _balance(view, enemy, care) + (silenced - masked) / 2


def _balance(view: View, enemy: Unit, care: float) -> float:
    tolls = ((view.units[each], toll) for each, toll in charge_chances(view, enemy.id).tolls.items())
    return sum(stakes.cost(view, unit, toll) * (1 if unit.side is enemy.side else -care) for unit, toll in tolls)
