"""The few things worth trying with one unit in one move."""

from collections.abc import Iterator
from decimal import Decimal

from engine.core.table_top import INCH
from engine.games.madisons_war import cover, terrain
from engine.games.madisons_war.aim import ranges
from engine.games.madisons_war.computer.missions import Mission
from engine.games.madisons_war.effort import rate
from engine.games.madisons_war.orders.charging import Charge
from engine.games.madisons_war.orders.drill import Advance, FallBack, Form, Sidestep
from engine.games.madisons_war.orders.gunnery import Limber, Unlimber
from engine.games.madisons_war.orders.intentions import Engage, Face, MoveTo
from engine.games.madisons_war.rehearsal import Command
from engine.games.madisons_war.shots import shots_for
from engine.games.madisons_war.state import Unit
from engine.games.madisons_war.tables import Formation
from engine.games.madisons_war.view import View
from engine.kit import plane

Option = tuple[Command, ...]

CONTACT = 20 * INCH
"""An enemy further off than this does not yet decide what a unit does."""
MARCHING = 32 * INCH
"""Nearer the enemy than this, a line does not go into column."""


def foes(view: View, unit: Unit, count: int) -> list[Unit]:
    """The nearest enemies that are still fighting."""
    fighting = (enemy for enemy in view.army(unit.side.enemy) if not enemy.is_routed)
    return sorted(fighting, key=lambda enemy: plane.distance(unit.centre, enemy.centre))[:count]


def options(view: View, unit: Unit, mission: Mission) -> Iterator[Option]:
    """The likeliest first, as a large army has time for only a few."""
    return _for_a_gun(view, unit, mission) if unit.is_gun else _for_troops(view, unit, mission)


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


def _for_troops(view: View, unit: Unit, mission: Mission) -> Iterator[Option]:
    who = (unit.id,)
    near = [enemy for enemy in foes(view, unit, 2) if enemy.stand.distance_to(unit.centre) < CONTACT]
    if unit.is_shaken:
        yield from precautions(view, unit)
        yield (FallBack(units=who),)
        return
    onward = MoveTo(units=who, place=mission.place)
    yield (onward,)
    for enemy in near:
        if unit.stand.is_within(rate(view, unit) + INCH, enemy.stand):
            yield (Charge(units=who, target=enemy.id),)
        yield (Engage(units=who, target=enemy.id),)
    yield (Advance(units=who),)
    for formation in _better_formations(view, unit):
        change = Form(units=who, formation=formation)
        yield change, Engage(units=who, target=near[0].id) if near else onward
        yield Advance(units=who, inches=Decimal(rate(view, unit) // 2 // INCH)), change
    if near:
        yield (Engage(units=who, target=near[0].id, inches=_inches(ranges(view, unit, near[0])[1])),)
        yield (Face(units=who, place=near[0].id),)
        yield (FallBack(units=who),)
        for fence in view.board.features(terrain.BREASTWORKS):
            if fence.meets(unit.stand, rate(view, unit)) and not cover.lines(view, unit, fence):
                yield (MoveTo(units=who, place=f"any:{fence.kind}"),)
                break
    if _is_crowded(view, unit):
        yield Sidestep(units=who, way="left", inches=Decimal(2)), onward
        yield Sidestep(units=who, way="right", inches=Decimal(2)), onward
        yield (Sidestep(units=who, way="left"),)
        yield (Sidestep(units=who, way="right"),)


def _better_formations(view: View, unit: Unit) -> list[Formation]:
    in_contact = any(enemy.stand.distance_to(unit.centre) < MARCHING for enemy in foes(view, unit, 1))
    if unit.light and any(wood.meets(unit.stand, INCH) for wood in view.board.features(cover.WOODS)):
        wanted = Formation.SKIRMISH
    elif unit.is_unformed:
        return []
    else:
        wanted = Formation.LINE if in_contact or unit.is_in_column else Formation.COLUMN
    return [] if wanted is unit.formation else [wanted]


def _is_crowded(view: View, unit: Unit) -> bool:
    """A formed friend stands close in front."""
    ahead = unit.stand.placed(unit.stand.point(2 * INCH))
    friends = (each for each in view.army(unit.side) if each.id != unit.id and not each.is_unformed)
    return not unit.is_unformed and any(ahead.overlaps(each.stand) for each in friends)


def _for_a_gun(view: View, gun: Unit, mission: Mission) -> Iterator[Option]:
    who, enemies = (gun.id,), foes(view, gun, 2)
    onward = MoveTo(units=who, place=mission.place)
    if gun.formation is Formation.LIMBERED:
        yield (Unlimber(units=who),)
        yield Advance(units=who, inches=Decimal(rate(view, gun) // 2 // INCH)), Unlimber(units=who)
        yield (Advance(units=who),)
        yield (onward,)
        for enemy in enemies:
            yield Face(units=who, place=enemy.id), Unlimber(units=who)
        return
    for enemy in enemies:
        yield (Face(units=who, place=enemy.id),)
    yield (Advance(units=who, inches=_inches(rate(view, gun) // 2)),)
    if not shots_for(view, gun):
        yield Limber(units=who), onward
        yield Limber(units=who), Advance(units=who)
        yield (Sidestep(units=who, way="left"),)
        yield (Sidestep(units=who, way="right"),)


def _inches(length: int) -> Decimal:
    return Decimal(max(length, 1)) / INCH
