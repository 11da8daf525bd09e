"""Turning an intention, such as `go there` or `charge them`, into legal wheels and moves."""

from dataclasses import replace

from engine.core.table_top import INCH
from engine.games.madisons_war.going import TOUCH
from engine.games.madisons_war.movement import March
from engine.games.madisons_war.state import Unit
from engine.games.madisons_war.tables import Arm
from engine.games.madisons_war.terrain import OBSTACLES, Feature
from engine.games.madisons_war.wording import Note, compass
from engine.kit import plane
from engine.kit.plane import Point

ARRIVED = INCH // 2
"""As near as this to its goal, a unit is there."""
SHUFFLE = 2 * INCH
"""Formed troops step as far as this sideways or backwards, rather than wheel."""
STRAIGHT_ENOUGH = 3
"""Degrees that are not worth a wheel."""


def face(march: March, facing: int) -> bool:
    """By the cheapest way. Returns whether it now faces so."""
    before = march.unit.stand.facing
    if march.unit.is_unformed:
        march.turn_freely(facing)
        if march.unit.stand.facing != before:
            march.deeds.append(f"face {compass(facing)}")
            march.notes.append(Note("native-formation" if march.unit.arm is Arm.NATIVES else "wheeling", ""))
        elif before != facing % 360:
            march.cut_short = Note("movement", "has no room to turn")
    elif not _is_better_turned_about(march, facing) or march.about_face():
        march.wheel(plane.turn(march.unit.stand.facing, facing), "centre")
    return march.unit.stand.facing == facing % 360


def face_point(march: March, point: Point) -> bool:
    return point == march.unit.centre or face(march, plane.bearing(march.unit.centre, point))


def retire(march: March, length: int) -> None:
    """With its back to the enemy. A unit that faces its own table edge already goes straight on, at the same price."""
    if march.pay_to_turn_away() if march.view.faces_home(march.unit) else march.about_face():
        march.go("retire", march.unit.stand.facing, length)


def go_to(march: March, goal: Point) -> None:
    """Bring its centre to a point. Unformed troops then face the nearest enemy, and others the way they came."""
    unit = march.unit
    length, heading = plane.distance(unit.centre, goal), plane.bearing(unit.centre, goal)
    off = abs(plane.turn(unit.stand.facing, heading))
    if length < TOUCH:
        return
    if unit.is_unformed:
        march.go("move", heading, length)
        if enemy := march.view.nearest_enemy(march.unit):
            march.turn_freely(plane.bearing(march.unit.centre, enemy.centre))
    elif length <= SHUFFLE and off > 45:
        march.go("step", heading, length)
    elif off <= STRAIGHT_ENOUGH or face(march, heading):
        march.go("advance", march.unit.stand.facing, length)


def place_at(unit: Unit, feature: Feature) -> Point:
    """Where a unit's centre is when it lines a fence or a stream, is on a road, or is just inside a piece of ground."""
    if feature.holds(unit.centre):
        return unit.centre
    edge = feature.nearest(unit.centre)
    half = unit.stand.depth // 2
    beyond = half + ARRIVED if feature.is_ground else -half if feature.kind in OBSTACLES else 0
    return plane.offset(edge, plane.bearing(unit.centre, edge), beyond)


def go_to_feature(march: March, feature: Feature) -> Point:
    """The shortest way to a line is square to it, so the unit arrives lined up. Returns its goal."""
    goal = place_at(march.unit, feature)
    if feature.kind not in OBSTACLES:
        go_to(march, goal)
    elif face_point(march, feature.nearest(march.unit.centre)) or march.unit.is_unformed:
        unit = march.unit
        edge = feature.nearest(unit.centre)
        short = plane.distance(unit.centre, edge) - unit.stand.depth // 2
        march.go("advance", plane.bearing(unit.centre, edge), max(short, 0))
    return goal


def engage(march: March, enemy: Unit, reach: int) -> Point:
    """Face an enemy and close to within a range of it. Returns its goal."""
    unit = march.unit
    heading = plane.bearing(unit.centre, enemy.centre)
    near_enough = not unit.is_gun and abs(plane.turn(unit.stand.facing, heading)) <= STRAIGHT_ENOUGH
    heading = unit.stand.facing if near_enough else heading
    beyond = enemy.stand.distance_to(unit.stand.placed(unit.centre, heading).front) - reach
    length = beyond + TOUCH if beyond > 0 else 0
    if face(march, heading) or unit.is_unformed:
        march.go("advance", heading, length)
    return plane.offset(unit.centre, heading, length)


def charge(march: March, enemy: Unit) -> March:
    """The first way that makes contact: straight on, at the nearest part of the enemy, or at its centre.

    If none does, it is the attempt at the nearest part.
    """
    unit, attempts = march.unit, {}
    nearest = plane.bearing(unit.centre, enemy.stand.nearest(unit.centre))
    for heading in dict.fromkeys((unit.stand.facing, nearest, plane.bearing(unit.centre, enemy.centre))):
        attempt = replace(march.resumed(march.view), quarry=enemy.id)
        if face(attempt, heading) or unit.is_unformed:
            attempt.go("advance", heading, attempt.unit.stand.gap(enemy.stand) + unit.stand.radius + enemy.stand.width)
        if has_closed(attempt, enemy) and _is_ahead(attempt.unit, enemy):
            attempt.cut_short, attempt.halted = None, Note("charge", "it has charged")
            return attempt
        attempts[heading] = attempt
    return replace(attempts[nearest], quarry=None)


def has_closed(march: March, enemy: Unit) -> bool:
    """A charger that is stopped by a fence or a wood's edge fights those who line it."""
    return march.unit.stand.is_within(march.view.board.movement.lining if march.halted else TOUCH, enemy.stand)


def _is_ahead(unit: Unit, enemy: Unit) -> bool:
    """Brushing an enemy with a flank or the rear is no charge."""
    return unit.is_unformed or unit.stand.locate(enemy.stand.nearest(unit.stand.front))[0] > 0


def _is_better_turned_about(march: March, facing: int) -> bool:
    stand = march.unit.stand
    degrees, radius = abs(plane.turn(stand.facing, facing)), max(stand.width, stand.depth) // 2
    saved = plane.arc(radius, degrees) - plane.arc(radius, 180 - degrees)
    return degrees == 180 or saved > march.view.board.movement.about_face
