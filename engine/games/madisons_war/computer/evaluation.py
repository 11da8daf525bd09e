"""What a unit's place on the table is worth to its side, counted in figures."""

from engine.core.orders import RefusalError
from engine.core.table_top import INCH
from engine.games.madisons_war import cover, morale
from engine.games.madisons_war.computer.missions import Mission
from engine.games.madisons_war.computer.options import CONTACT, foes
from engine.games.madisons_war.effort import rate
from engine.games.madisons_war.odds import charge_odds
from engine.games.madisons_war.shots import Shot, shot_at
from engine.games.madisons_war.state import Unit
from engine.games.madisons_war.tables import Formation
from engine.games.madisons_war.view import View
from engine.kit import plane

FAILED_TEST = 5.0
"""What it costs a side when a unit is shaken or routed."""
CAUTION = 0.6
"""Fire that a unit might draw counts for less than its own, since the enemy has other targets."""
OPEN_FLANK = 1.5
CAUGHT_IN_COLUMN = 2.0
REST = 3.0
"""A shaken unit that stands still recovers."""
BACK_TURNED = 3.0
CROWDING = 0.4
MASKING = 1.2
HALT = 3 * INCH
LATER = 1.0
"""A gun's shot in the next turn, beside one in this."""


def worth(view: View, unit: Unit, mission: Mission) -> float:
    progress = -_to_go(unit, mission) / INCH * mission.urgency * (0.3 if unit.is_gun else 1)
    if prey := view.opponents(unit):
        return progress + _charge(view, unit, prey[0])
    rested = REST if unit.is_shaken and not unit.stirred else 0
    return progress + rested + readiness(view, unit) - CAUTION * _danger(view, unit) - _crowding(view, unit)


def _to_go(unit: Unit, mission: Mission) -> int:
    """Having come up to an obstacle is progress, however few inches it took."""
    left = unit.stand.distance_to(mission.point) - mission.slack
    return max(left - (HALT if unit.reached and left > HALT else 0), 0)


def _crowding(view: View, unit: Unit) -> float:
    """Friends who stand one behind the other mask each other's fire, and run together."""
    lane = unit.stand._replace(depth=unit.stand.depth + 4 * INCH)
    friends = [each for each in view.army(unit.side) if each.id != unit.id]
    muzzles = (each.stand.swept(each.stand.facing, 12 * INCH) for each in friends if each.is_gun)
    masked = sum(map(unit.stand.overlaps, muzzles))
    return CROWDING * sum(lane.overlaps(each.stand) for each in friends) + MASKING * masked


def readiness(view: View, unit: Unit) -> float:
    """Its fire, less what it risks by its facing and formation."""
    enemies = foes(view, unit, 4 if unit.is_gun else 3)
    fire = _best_shot(view, unit, enemies)
    turned = abs(plane.turn(unit.stand.facing, plane.bearing(unit.centre, enemies[0].centre))) if enemies else 0
    askew = BACK_TURNED * max(turned - 20, 0) / 160
    if unit.is_gun:
        return fire + LATER * (fire or _best_shot(view, unit.before_moving(), enemies)) - askew
    close = [enemy for enemy in enemies if not enemy.is_gun and unit.stand.is_within(rate(view, enemy), enemy.stand)]
    flanks = sum(cover.is_outflanked(unit, enemy) for enemy in close)
    in_contact = enemies and enemies[0].stand.distance_to(unit.centre) < CONTACT
    column = CAUGHT_IN_COLUMN if in_contact and unit.formation is Formation.COLUMN else 0
    return fire - OPEN_FLANK * flanks - column - askew / (1 if in_contact else 3)


def _best_shot(view: View, unit: Unit, enemies: list[Unit]) -> float:
    return max((_fire(view, unit, enemy) for enemy in enemies), default=0)


def _danger(view: View, unit: Unit) -> float:
    """An enemy that could charge a gun will very likely take it."""
    enemies = foes(view, unit, 3)
    fire = sum(_fire(view, enemy, unit) for enemy in enemies)
    is_exposed = unit.is_gun and any(unit.stand.is_within(rate(view, enemy), enemy.stand) for enemy in enemies)
    return fire + (2 * FAILED_TEST if is_exposed else 0)


def _fire(view: View, firer: Unit, target: Unit) -> float:
    if not firer.stand.overlaps(target.stand, view.weapon(firer).long):
        return 0
    try:
        return _harm(view, shot_at(view, firer, target))
    except RefusalError:
        return 0


def _harm(view: View, shot: Shot) -> float:
    target = shot.aim.target
    tested = 1 - (1 - shot.rating.chance) ** shot.dice if shot.rating else 0.5
    steadiness = view.remembering(("steadiness", target), lambda: morale.rating(view, target).chance)
    return shot.expected + tested * (1 - steadiness) * FAILED_TEST


def _charge(view: View, unit: Unit, enemy: Unit) -> float:
    odds = charge_odds(view, unit, enemy)
    melee = odds.given - odds.taken + 1.5 * FAILED_TEST * (odds.defender_breaks - odds.attacker_breaks)
    repulse = 1 - odds.defender_breaks - odds.attacker_breaks
    return (1 - odds.stands) * FAILED_TEST + odds.stands * (melee - repulse)
