"""Moves that a unit is forced to make. They pass through friends, and only enemies and impassable ground stop them."""

from dataclasses import dataclass, replace

from engine.core.table_top import INCH
from engine.games.madisons_war.effort import pace_of
from engine.games.madisons_war.going import EDGE, Surroundings
from engine.games.madisons_war.state import Unit
from engine.games.madisons_war.tables import Formation
from engine.games.madisons_war.view import View, nearest
from engine.kit import plane

STRIDE = INCH // 4
SLANT = 45
HOMEWARD = 60
"""Degrees from the bearing of its own table edge, within which a unit that gives ground goes straight back."""


@dataclass(frozen=True)
class Flight:
    unit: Unit
    """Where it ends."""
    length: int
    leaves_table: bool = False
    is_cornered: bool = False
    """An enemy or the ground kept it from getting even a quarter of the way."""


def give_ground(view: View, unit: Unit, length: int) -> Flight:
    """Towards its own edge, facing as it was. A gun limbers to go further than it can by hand."""
    if unit.is_gun and length > pace_of(view, unit).line:
        unit = unit.reshaped(view.board, Formation.LIMBERED)
    back, home = (unit.stand.facing + 180) % 360, view.board.home(unit.side)
    headings = [back, home] if abs(plane.turn(back, home)) <= HOMEWARD else [home, back]
    return _best(view, unit, [*headings, *_away(view, unit), *_slantwise(view, unit)], length)


def run(view: View, unit: Unit, length: int) -> Flight:
    """For its own edge, with its back to the enemy."""
    home = view.board.home(unit.side)
    if abs(plane.turn(unit.stand.facing, home)) > 90:
        unit = replace(unit, stand=unit.stand.pivoted(180))
    return _best(view, unit, [home, *_away(view, unit), *_slantwise(view, unit)], length)


def passes_within(reach: int, before: Unit, after: Unit, other: Unit) -> bool:
    """Whether any part of a unit came as near as that to another on its way."""
    if before.stand.is_within(reach, other.stand) or after.stand.is_within(reach, other.stand):
        return True
    east, south = after.stand.x - before.stand.x, after.stand.y - before.stand.y
    tracks = (((x, y), (x + east, y + south)) for x, y in (before.centre, *before.stand.corners))
    return any(other.stand.gap_to_segment(track) <= reach for track in tracks)


def _away(view: View, unit: Unit) -> list[int]:
    enemy = nearest(unit.centre, view.army(unit.side.enemy))
    return [plane.bearing(enemy.centre, unit.centre)] if enemy else []


def _slantwise(view: View, unit: Unit) -> list[int]:
    """Homeward past whatever is straight behind it, first on the side with more table."""
    home, battle = view.board.home(unit.side), view.board.battle
    inward = plane.bearing(unit.centre, (battle.width // 2, battle.depth // 2))
    return sorted(((home - SLANT) % 360, (home + SLANT) % 360), key=lambda heading: abs(plane.turn(heading, inward)))


def _best(view: View, unit: Unit, headings: list[int], length: int) -> Flight:
    """The first heading that lets it go at least half way, or else the one that lets it go furthest."""
    tried = []
    for heading in headings:
        flight = _along(Surroundings(view, unit, unit.stand.swept(heading, length)), unit, heading, length)
        if flight.leaves_table or 2 * flight.length >= length:
            return flight
        tried.append(flight)
    return max(tried, key=lambda flight: (not flight.is_cornered, flight.length))


def _along(around: Surroundings, unit: Unit, heading: int, length: int) -> Flight:
    rest, gone, is_cornered = unit.stand, 0, False
    for step in (*range(STRIDE, length, STRIDE), length):
        stand = unit.stand.placed(plane.offset(unit.centre, heading, step))
        barred, others = around.going(stand).barred, around.under(stand)
        if barred == EDGE and unit.is_routed:
            return Flight(replace(unit, stand=stand), step, leaves_table=True)
        if barred or any(other.side is not unit.side for other in others):
            is_cornered = 4 * step < length
            break
        if not others:
            rest, gone = stand, step
    return Flight(replace(unit, stand=rest, stirred=True, reached=()), gone, is_cornered=is_cornered)
