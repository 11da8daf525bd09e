"""Whether one unit can fire at another: range, arc, line of sight and the lane of a gun."""

from dataclasses import dataclass, replace

from engine.core.orders import RefusalError
from engine.games.madisons_war import cover, terrain
from engine.games.madisons_war.movement import March
from engine.games.madisons_war.state import HALF_MOVE, Unit
from engine.games.madisons_war.tables import Formation
from engine.games.madisons_war.view import View
from engine.games.madisons_war.wording import inches
from engine.kit import plane
from engine.kit.plane import Point
from engine.kit.rectangle import Rectangle


@dataclass(frozen=True)
class Aim:
    firer: Unit
    """A gun as it stands once it is laid on the target."""
    target: Unit
    end: Point
    range: int


def check_ready(view: View, firer: Unit) -> None:
    """Raise `RefusalError` if the unit can fire at nothing in this turn's fire phase."""
    if firer.is_routed:
        raise RefusalError("fire", f"{firer.name} is routing, and routers do not fire.")
    if firer.has_fired:
        raise RefusalError("fire", f"{firer.name} has fired in this turn already.")
    if firer.has_charged or view.opponents(firer):
        raise RefusalError("fire", f"{firer.name} is in a charge, and so does not fire.")
    if firer.formation is Formation.LIMBERED:
        raise RefusalError("gun-operations", f"{firer.name} is limbered. Order `{firer.name} unlimber` first.")
    if firer.is_gun and firer.spent > HALF_MOVE:
        raise RefusalError("gun-operations", f"Firing takes half a move, and {firer.name} has less than that left.")


def ranges(view: View, firer: Unit, target: Unit) -> tuple[int, ...]:
    """The limits of close, medium and long range."""
    weapon = view.weapon(firer)
    share = 2 if is_hampered_by_woods(view, firer, target) else 1
    return weapon.close // share, weapon.medium // share, weapon.long // share


def is_hampered_by_woods(view: View, firer: Unit, target: Unit) -> bool:
    return not firer.is_gun and (cover.is_in_woods(view, firer) or cover.is_in_woods(view, target))


def take_aim(view: View, firer: Unit, target: Unit) -> Aim:
    """Raises `RefusalError`, with the reason, if there is no shot."""
    if view.opponents(target):
        raise RefusalError("fire", f"{target.name} is in a melee, and nobody fires into one.")
    return _down_the_lane(view, firer, target) if firer.is_gun else _from_the_front(view, firer, target)


def _from_the_front(view: View, firer: Unit, target: Unit) -> Aim:
    """At the nearest of a few points of the target that is in the arc and in sight."""
    stand, front = target.stand, firer.stand.placed(firer.stand.front)._replace(depth=0)
    points, arc = (stand.nearest(front.centre), stand.centre, *stand.corners), view.board.fire.arc
    marks = sorted((front.distance_to(point), point) for point in points if cover.is_in_front(firer, point, arc))
    if not marks:
        raise RefusalError("fire", f"{target.name} is more than {arc}° from the front of {firer.name}.")
    longest = _check_range(view, firer, target, marks[0][0])
    screens = []
    for length, point in (mark for mark in marks if mark[0] <= longest):
        start = front.nearest(point)
        if not (screen := in_the_way(view, firer, target, start, point)):
            return Aim(firer, target, point, length)
        screens.append(screen)
    raise RefusalError("line-of-sight", f"{firer.name} cannot see {target.name} past {screens[0]}.")


def _down_the_lane(view: View, gun: Unit, target: Unit) -> Aim:
    """As it stands if it can, and otherwise laid on the target's centre."""
    _check_range(view, gun, target, target.stand.distance_to(gun.centre) - gun.stand.depth // 2)
    try:
        return _lane_shot(view, gun, target)
    except RefusalError:
        laid = _laid(view, gun, target)
        if laid.stand == gun.stand:
            raise
    return _lane_shot(view, laid, target)


def _laid(view: View, gun: Unit, target: Unit) -> Unit:
    """A gun pivots with what is left of the half move that firing does not take. Unlimbering includes the pivot."""
    limit = view.board.fire.traverse
    degrees = max(-limit, min(plane.turn(gun.stand.facing, plane.bearing(gun.centre, target.centre)), limit))
    if gun.stand.locate(target.centre)[0] <= 0 or not degrees:
        return gun
    march = March.begin(view, gun)
    march.effort = march.effort._replace(spent=HALF_MOVE + (0 if gun.set_down else gun.spent))
    march.wheel(degrees, "centre")
    return replace(gun, stand=march.unit.stand)


def _lane_shot(view: View, gun: Unit, target: Unit) -> Aim:
    muzzle = gun.stand.front
    length = _reach_down_lane(gun, target)
    if length is None:
        raise RefusalError("gun-lane", f"{target.name} is not in the lane of {gun.name}, which cannot pivot so far.")
    _check_range(view, gun, target, length)
    lane, end = _lane(gun, length), plane.offset(muzzle, gun.stand.facing, length)
    for other in view.units.values():
        if other.id not in (gun.id, target.id) and lane.overlaps(other.stand) and _runs_through(lane, other.stand):
            raise RefusalError("gun-lane", f"{other.name} masks {gun.name}: the lane runs right through it.")
    if screen := _screen(view, gun, target, muzzle, end):
        raise RefusalError("line-of-sight", f"{gun.name} cannot see {target.name} past {screen}.")
    return Aim(gun, target, end, length)


def _lane(gun: Unit, length: int) -> Rectangle:
    stand = gun.stand
    return Rectangle(*stand.point((stand.depth + length) // 2), stand.facing, stand.width, length)


def _reach_down_lane(gun: Unit, target: Unit) -> int | None:
    """From the muzzle to the first part of the target that lies in the lane, if any does."""
    stand = gun.stand
    aside, muzzle = stand.width // 2, stand.depth // 2
    corners = [stand.locate(corner) for corner in target.stand.corners]
    found = [forward for forward, right in corners if abs(right) < aside]
    for (forward, right), (far_forward, far_right) in zip(corners, (*corners[1:], corners[0]), strict=True):
        for edge in (-aside, aside):
            if min(right, far_right) < edge < max(right, far_right):
                weighted = forward * abs(far_right - edge) + far_forward * abs(right - edge)
                found.append(plane.rounded(weighted, abs(far_right - right)))
    return max(min(found) - muzzle, 0) if found and max(found) > muzzle else None


def _runs_through(lane: Rectangle, stand: Rectangle) -> bool:
    front, right, rear, left = map(lane.is_cut_by, stand.sides)
    return (front and rear) or (left and right)


def _check_range(view: View, firer: Unit, target: Unit, length: int) -> int:
    longest = ranges(view, firer, target)[-1]
    if length > longest:
        in_woods = is_hampered_by_woods(view, firer, target)
        raise RefusalError(
            "woods-fire" if in_woods else "fire",
            f"{target.name} is {inches(length)} from {firer.name}, whose range is {inches(longest)}"
            f"{' in woods' if in_woods else ''}.",
        )
    return longest


def in_the_way(view: View, firer: Unit, target: Unit, start: Point, end: Point) -> str | None:
    """The ground or the unit that blocks a line of sight."""
    return _screen(view, firer, target, start, end) or _unit_between(view, firer, target, start, end)


def _screen(view: View, firer: Unit, target: Unit, start: Point, end: Point) -> str | None:
    """A wood, a hill or buildings hide what is beyond them from anyone who is not in them."""
    for feature in view.board.features(terrain.SCREENS):
        if not (edges := plane.crossings(start, end, feature.edges)) or feature.meets(firer.stand):
            continue
        depth = max(plane.distance(edge, end) for edge in edges)
        is_too_deep = firer.is_gun and feature.kind == "woods" and depth > view.board.fire.guns_into_woods
        if is_too_deep or not feature.meets(target.stand):
            return feature.label
    return None


def _unit_between(view: View, firer: Unit, target: Unit, start: Point, end: Point) -> str | None:
    (west, east), (north, south) = sorted((start[0], end[0])), sorted((start[1], end[1]))
    for other in view.units.values():
        x, y, _, width, depth = other.stand
        reach = (width + depth) // 2 + 1
        is_near = west - reach <= x <= east + reach and north - reach <= y <= south + reach
        if is_near and other.id not in (firer.id, target.id) and other.stand.is_cut_by((start, end)):
            return other.name
    return None
