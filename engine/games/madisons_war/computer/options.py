"""The few things worth trying with one unit in one move."""

from collections.abc import Iterator
from decimal import Decimal

from engine.core.table_top import INCH
from engine.games.madisons_war import cover, terrain
from engine.games.madisons_war.aim import ranges
from engine.games.madisons_war.computer import crossings, stakes
from engine.games.madisons_war.computer.missions import Mission, is_fit
from engine.games.madisons_war.effort import rate
from engine.games.madisons_war.orders.charging import Charge
from engine.games.madisons_war.orders.drill import Advance, FallBack, Form, Retire, Sidestep
from engine.games.madisons_war.orders.gunnery import Limber, Unlimber
from engine.games.madisons_war.orders.intentions import Engage, Face, MoveTo
from engine.games.madisons_war.rehearsal import Command
from engine.games.madisons_war.state import Unit
from engine.games.madisons_war.tables import Arm, Formation
from engine.games.madisons_war.view import View
from engine.kit import plane

Option = tuple[Command, ...]

CONTACT = 20 * INCH
"""An enemy further off than this does not yet decide what a unit does."""
MARCHING = 32 * INCH
"""Nearer the enemy than this, a line does not go into column."""
UNWIELDY = 11 * INCH
"""A screen of skirmishers wider than this finds no room to move among its friends."""
WIDE_BERTH = 5 * INCH
SQUARE_ON, DETOUR = 10, 45
"""In degrees."""


def foes(view: View, unit: Unit, count: int) -> list[Unit]:
    """The nearest enemies that are still fighting."""
    fighting = (enemy for enemy in view.army(unit.side.enemy) if not enemy.is_routed)
    return sorted(fighting, key=lambda enemy: plane.distance(unit.centre, enemy.centre))[:count]


def options(view: View, unit: Unit, mission: Mission) -> Iterator[Option]:
    """The likeliest first, as a large army has time for only a few."""
    yield from _over_the_water(view, unit, mission)
    yield from _for_a_gun(view, unit, mission) if unit.is_gun else _for_troops(view, unit, mission)


def precautions(view: View, unit: Unit) -> Iterator[Option]:
    """What readies a unit to fight where it stands."""
    who = (unit.id,)
    for enemy in foes(view, unit, 1):
        if unit.formation is Formation.LIMBERED:
            yield (Unlimber(units=who),)
        elif unit.formation is Formation.COLUMN and enemy.stand.distance_to(unit.centre) < CONTACT:
            yield Form(units=who, formation=Formation.LINE), Face(units=who, place=enemy.id)
        elif not unit.is_shaken or cover.is_outflanked(unit, enemy):
            yield (Face(units=who, place=enemy.id),)


def _over_the_water(view: View, unit: Unit, mission: Mission) -> Iterator[Option]:
    """Only a column can use a bridge or a ford."""
    who, way = (unit.id,), crossings.route(view.board, unit, mission.point, mission.slack)
    change = Limber(units=who) if unit.is_gun else Form(units=who, formation=Formation.COLUMN)
    for lines in crossings.legs(unit, way):
        yield lines
        if not unit.is_in_column:
            yield change, *lines
    if way:
        yield from crossings.legs(unit, (plane.middle([unit.centre, way[0]], unit.centre),))
        yield (FallBack(units=who, inches=_inches(unit.stand.radius)),)


def _for_troops(view: View, unit: Unit, mission: Mission) -> Iterator[Option]:
    who = (unit.id,)
    near = [enemy for enemy in foes(view, unit, 2) if enemy.stand.distance_to(unit.centre) < CONTACT]
    if unit.is_shaken:
        yield from precautions(view, unit)
        yield from _withdrawals(view, unit)
        return
    ring = mission.objective.radius - INCH if mission.objective and mission.prize else mission.slack
    to_go = unit.stand.distance_to(mission.point) - min(mission.slack, ring)
    onward = MoveTo(units=who, place=mission.place, inches=_inches(to_go) if 0 < to_go < rate(view, unit) else None)
    if to_go > 0:
        yield (onward,)
    for enemy in near:
        if unit.stand.is_within(rate(view, unit) + INCH, enemy.stand):
            yield (Charge(units=who, target=enemy.id),)
        yield (Engage(units=who, target=enemy.id),)
    if to_go > 0 and not unit.is_unformed:
        yield (Advance(units=who, inches=onward.inches),)
    for formation in _better_formations(view, unit, to_go):
        change = Form(units=who, formation=formation)
        yield change, Engage(units=who, target=near[0].id) if near else onward
        yield Advance(units=who, inches=_inches(rate(view, unit) // 2)), change
    if near:
        yield from _sparring(view, unit, near[0])
    if near or unit.figures < unit.full:
        yield from _to_cover(view, unit)
    if to_go > 0 and _is_crowded(view, unit, mission):
        yield from _detours(view, unit, mission)


def _sparring(view: View, unit: Unit, enemy: Unit) -> Iterator[Option]:
    """Short of closing with the nearest enemy."""
    who, medium = (unit.id,), ranges(view, unit, enemy)[1]
    if not unit.stand.is_within(medium, enemy.stand):
        yield (Engage(units=who, target=enemy.id, inches=_inches(medium)),)
    if not cover.is_in_front(unit, enemy.centre, SQUARE_ON):
        yield (Face(units=who, place=enemy.id),)
    yield from _round_the_flanks(view, unit, enemy)
    yield from _withdrawals(view, unit)


def _detours(view: View, unit: Unit, mission: Mission) -> Iterator[Option]:
    who, heading = (unit.id,), plane.bearing(unit.centre, mission.point)
    for slant in (-DETOUR, DETOUR):
        yield (MoveTo(units=who, place=view.board.square(plane.offset(unit.centre, heading + slant, CONTACT // 2))),)
    if not unit.is_unformed:
        yield (Sidestep(units=who, way="left"),)
        yield (Sidestep(units=who, way="right"),)


def _withdrawals(view: View, unit: Unit) -> Iterator[Option]:
    who = (unit.id,)
    yield (FallBack(units=who, inches=_inches(rate(view, unit) // 2) if unit.is_unformed else None),)
    if not is_fit(unit) and any(unit.stand.is_within(CONTACT // 2, each.stand) for each in foes(view, unit, 1)):
        yield (FallBack(units=who) if unit.is_unformed else Retire(units=who),)


def _round_the_flanks(view: View, unit: Unit, enemy: Unit) -> Iterator[Option]:
    """For troops that turn quickly enough."""
    if unit.is_unformed or unit.arm is Arm.CAVALRY:
        spots = (enemy.stand.point(0, hand * (enemy.stand.width // 2 + WIDE_BERTH)) for hand in (-1, 1))
        spot = min(spots, key=lambda spot: plane.distance(spot, unit.centre))
        yield MoveTo(units=(unit.id,), place=view.board.square(spot)), Face(units=(unit.id,), place=enemy.id)


def _to_cover(view: View, unit: Unit) -> Iterator[Option]:
    kinds = terrain.BREASTWORKS | cover.WOODS if unit.is_unformed else terrain.BREASTWORKS
    near = (each for each in view.board.features(kinds) if each.meets(unit.stand, rate(view, unit)))
    for kind in dict.fromkeys(each.kind for each in near if not cover.lines(view, unit, each)):
        yield (MoveTo(units=(unit.id,), place=f"any:{kind}"),)


def _better_formations(view: View, unit: Unit, to_go: int) -> list[Formation]:
    in_contact = any(enemy.stand.distance_to(unit.centre) < MARCHING for enemy in foes(view, unit, 1))
    can_skirmish = Formation.SKIRMISH in view.board.formations(unit.arm, unit.light)
    is_nimble = can_skirmish and unit.reshaped(view.board, Formation.SKIRMISH).stand.width <= UNWIELDY
    if is_nimble and (in_contact or any(wood.meets(unit.stand, INCH) for wood in view.board.features(cover.WOODS))):
        wanted = Formation.SKIRMISH
    elif unit.is_unformed:
        return []
    else:
        wanted = Formation.LINE if in_contact or to_go < 2 * rate(view, unit) else Formation.COLUMN
    return [] if wanted is unit.formation else [wanted]


def _is_crowded(view: View, unit: Unit, mission: Mission) -> bool:
    """A friend stands close in its way."""
    ahead = unit.stand.placed(plane.towards(unit.centre, mission.point, 2 * INCH))
    return any(ahead.overlaps(each.stand) for each in view.army(unit.side) if each.id != unit.id)


def _for_a_gun(view: View, gun: Unit, mission: Mission) -> Iterator[Option]:
    who, enemies = (gun.id,), foes(view, gun, 2)
    onward = MoveTo(units=who, place=mission.place)
    if gun.formation is Formation.LIMBERED:
        half = _inches(rate(view, gun) // 2)
        yield (Unlimber(units=who),)
        yield Advance(units=who, inches=half), Unlimber(units=who)
        yield (Advance(units=who),)
        yield (onward,)
        for enemy in enemies:
            yield Face(units=who, place=enemy.id), Unlimber(units=who)
        return
    yield (Advance(units=who, inches=_inches(rate(view, gun) // 2)),)
    yield from ((Face(units=who, place=enemy.id),) for enemy in enemies[:1])
    if any(gun.stand.is_within(CONTACT // 2, enemy.stand) for enemy in enemies):
        yield Limber(units=who), Retire(units=who)
    if not any(stakes.shot(view, gun, enemy) for enemy in view.army(gun.side.enemy)):
        yield Limber(units=who), onward
        yield Limber(units=who), Advance(units=who)
        yield (Sidestep(units=who, way="left"),)
        yield (Sidestep(units=who, way="right"),)


def _inches(length: int) -> Decimal:
    """Rounded up to a whole inch, as a person would give it."""
    return Decimal(max(-(-length // INCH), 1))
