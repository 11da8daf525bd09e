"""Generals: whom they command, and where they ride when they are told nothing."""

from dataclasses import replace

from engine.core.table_top import INCH
from engine.games.madisons_war.state import General, Nerve, Unit
from engine.games.madisons_war.view import View
from engine.kit import plane
from engine.kit.plane import Point

STATIONS = (3 * INCH, 4 * INCH, 5 * INCH, 2 * INCH)
"""How far behind his troops a general looks for a clear spot."""
AMPLE_REACH = 4 * INCH
"""If he must be nearer than this to rally a unit, he stands nearer in proportion."""


def commands(view: View, general: General, unit: Unit) -> bool:
    return unit.side is general.side and (unit.general == general.id or not view.board.generals[general.id].brigade)


def is_in_command(view: View, unit: Unit) -> bool:
    posts = (view.post(general) for general in view.generals.values() if commands(view, general, unit))
    return any(unit.stand.distance_to(post) <= view.board.command.radius for post in posts)


def is_led(view: View, unit: Unit) -> bool:
    return any(general.attached == unit.id for general in view.generals.values())


def ridden(view: View, general: General, goal: Point) -> General:
    """He takes no room, and no terrain delays him."""
    at = plane.towards(view.post(general), view.board.clamped(goal), view.board.command.ride)
    return replace(general, at=at, attached=None)


def on_station(view: View, general: General) -> General:
    """Behind the unit that most needs rallying, or else behind the middle of his troops.

    The army's commander leaves a brigade to its own general, unless he has fallen or there are no other troops.
    """
    own = [unit for unit in view.units.values() if commands(view, general, unit)] or view.army(general.side)
    if not own:
        return general
    charge = [unit for unit in own if unit.general == general.id or unit.general not in view.generals] or own
    wavering = [unit for unit in charge if unit.nerve is not Nerve.STEADY]
    worst = max(wavering, key=lambda unit: (unit.nerve is Nerve.ROUTED, unit.figures), default=None)
    focus = worst.centre if worst else plane.middle([unit.centre for unit in charge], general.at)
    reach = min(view.board.command.rally_reach, AMPLE_REACH) if worst else AMPLE_REACH
    spots = [plane.offset(focus, view.board.home(general.side), behind * reach // AMPLE_REACH) for behind in STATIONS]
    return ridden(view, general, next((spot for spot in spots if _is_clear(view, general, spot)), spots[0]))


def _is_clear(view: View, general: General, spot: Point) -> bool:
    others = (view.post(other) for other in view.generals.values() if other.id != general.id)
    clear_of_units = all(unit.stand.distance_to(spot) >= INCH * 3 // 4 for unit in view.units.values())
    return clear_of_units and all(plane.distance(spot, post) >= 2 * INCH for post in others)
