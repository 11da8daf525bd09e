"""The lake fleets: hold the open lake when stronger, and keep to port when not."""

from collections.abc import Iterator

from engine.core.chance import Chance
from engine.games.rockets_red_glare.computer.staff import Staff
from engine.games.rockets_red_glare.lakes import harbours
from engine.games.rockets_red_glare.lakes.orders import Sail
from engine.games.rockets_red_glare.naval import gunnery
from engine.games.rockets_red_glare.view import WINTER
from engine.kit.sides import Side

DARING = 0.6
"""How often it offers battle at even odds."""
PATROLLING = 0.7
"""How often it takes an empty lake, and does not wait in port for troops to carry."""


def _can_sail(staff: Staff, place: str) -> tuple[str, ...]:
    view = staff.view
    if view.is_winter or harbours.is_trap(view, staff.side, place):
        return ()
    return tuple(name for name in view.vessels_at(staff.side, place) if name not in staff.busy_vessels)


def transports_to(staff: Staff, target: str) -> Iterator[tuple[str, tuple[str, ...]]]:
    """The ports, and their vessels, from which troops could reach a place with no enemy in the way."""
    view, site = staff.view, staff.view.board.places.get(target)
    if (
        site
        and site.lake
        and view.holder(target) is not staff.side
        and not view.vessels_at(staff.side.enemy, site.lake)
    ):
        for port in view.board.shore(site.lake):
            if port != target and staff.free.get(port) and (vessels := _can_sail(staff, port)):
                yield port, vessels


def plan(staff: Staff, chance: Chance) -> None:
    for lake in staff.view.board.lakes:
        _plan_lake(staff, lake, chance)


def _plan_lake(staff: Staff, lake: str, chance: Chance) -> None:
    view, side, shore = staff.view, staff.side, staff.view.board.shore(lake)
    afloat = _can_sail(staff, lake)
    sound = {port: tuple(name for name in _can_sail(staff, port) if not view.vessels[name].damaged) for port in shore}
    own = gunnery.vessels(view, (*afloat, *(name for names in sound.values() for name in names)))
    if not own:
        return
    out = gunnery.vessels(view, view.vessels_at(side.enemy, lake))
    rivals = out or gunnery.vessels(view, (name for port in shore for name in view.vessels_at(side.enemy, port)))
    edge = gunnery.edge(view.tables, own, rivals) if rivals else 1
    is_threatened = any(
        names and staff.exposure(port, staff.free.get(port, view.force(side, port))) for port, names in sound.items()
    )
    if out or ((rivals or is_threatened) and _enemy_moves_before_winter(staff)):
        keenness = DARING if out and not edge else 1 if out or is_threatened else PATROLLING
        if edge >= 0 and chance.random() < keenness:
            groups = [*sound.values(), afloat if out else ()]
            staff.orders += (Sail(vessels=names, destination=lake) for names in groups if names)
    if afloat and not out and edge < 0 and (port := harbours.refuge(view, side, view.vessels[afloat[0]].port)):
        staff.orders.append(Sail(vessels=afloat, destination=port))


def _enemy_moves_before_winter(staff: Staff) -> bool:
    """Otherwise the ice would send the vessels back before they had been of any use."""
    view = staff.view
    return staff.side is Side.US or (bool(view.turns_left) and view.board.calendar.date(view.turn + 1).month != WINTER)
