"""The Americans on the strategic map: meeting the raids, the Creek war, and manning the ports."""

from collections.abc import Iterator
from dataclasses import replace

from engine.games.rockets_red_glare import scoring
from engine.games.rockets_red_glare.computer import coast
from engine.games.rockets_red_glare.computer.advances import distances
from engine.games.rockets_red_glare.computer.staff import Staff
from engine.games.rockets_red_glare.forces import NOBODY, RAID_BOX, Force, Rating
from engine.games.rockets_red_glare.land import marches, raids, routes
from engine.games.rockets_red_glare.state import Marker
from engine.games.rockets_red_glare.view import WINTER, View, remembered
from engine.kit.sides import Side

LEAST_GAIN = 2.0
SECOND_CHOICE = 0.25
"""How much the towns count that raiders could strike, besides their best."""
EVEN_GARRISON = 4
"""A port with this many units runs half the risk of an empty one."""
LATER = 0.4
"""How much the raids of later turns count beside this turn's."""
FORESIGHT = 2
"""In turns."""
MOST_RELIEFS = 3
LEAST_GAIN_FOR_A_GARRISON = 4.0

Manning = dict[str, Force]


def plan(staff: Staff) -> None:
    view = staff.view
    manned = {place: force for place, force in staff.free.items() if place in view.board.land}
    menaced = {town for _, towns in _menaces(view) for town in towns}
    for _ in range(MOST_RELIEFS if menaced else 0):
        reliefs = _reliefs(staff, manned, menaced)
        gain, origin, force, town = max(reliefs, key=lambda each: each[0], default=(0, "", NOBODY, ""))
        if gain < LEAST_GAIN:
            break
        manned = _moved(manned, force, origin, town)
        staff.move(origin, force, town)
    for origin in [place for place in staff.stacks if place in manned and place not in menaced]:
        if not (_fight_the_creeks(staff, origin) or _go_north(staff, origin)):
            manned = _man_a_port(staff, manned, origin)


def _moved(manned: Manning, force: Force, origin: str, goal: str) -> Manning:
    return manned | {origin: manned[origin] - force, goal: manned.get(goal, NOBODY) + force}


@remembered
def _menaces(view: View) -> list[tuple[Force, list[str]]]:
    """Each body of raiders, afloat or ashore, and the American towns that it could strike in this turn."""
    beaches = [number for letter in raids.raiding_squadrons(view, ()) for number in raids.beaches(view, letter)]
    reaches = [(raids.boatload(view, view.force(Side.BRITAIN, RAID_BOX)), beaches)]
    for place, force in view.forces[Side.BRITAIN].items():
        if place in view.board.land and not force.rated(Rating.NATIVE):
            reaches.append((force, list(routes.reach(view, Side.BRITAIN, force, place))))
    return [
        (force, [town for town in dict.fromkeys(reach) if coast.plunder(view, town)])
        for force, reach in reaches
        if force.units
    ]


def _peril(view: View, manned: Manning) -> float:
    """What this turn's raids can be expected to cost."""
    total = 0.0
    for raiders, towns in _menaces(view):
        worths = [max(coast.raid_worth(view, town, raiders, manned.get(town, NOBODY)), 0) for town in towns]
        total += (1 - SECOND_CHOICE) * max(worths, default=0) + SECOND_CHOICE * sum(worths)
    return total


@remembered
def _stakes(view: View) -> dict[str, float]:
    """What each town on the coast will soon be worth to raiders."""
    soon = replace(view, turn=view.turn + min(FORESIGHT, view.turns_left))
    return {town: coast.plunder(soon, town) for town in view.board.towns if town in view.board.coast}


def _cover(view: View, manned: Manning, force: Force, origin: str, goal: str) -> float:
    """What a move gains against the raids of later turns."""

    def risk(town: str, units: int) -> float:
        return _stakes(view).get(town, 0) * EVEN_GARRISON / (EVEN_GARRISON + units)

    here, there = manned[origin].size, manned.get(goal, NOBODY).size
    after = risk(origin, here - force.size) + risk(goal, there + force.size)
    return (risk(origin, here) + risk(goal, there) - after) * bool(view.turns_left)


def _detachments(force: Force) -> list[Force]:
    parts = force, force - force.worst(1), force - force.worst(force.size // 2)
    return [part for part in dict.fromkeys(parts) if part.units]


def _reliefs(staff: Staff, manned: Manning, menaced: set[str]) -> Iterator[tuple[float, str, Force, str]]:
    view, before = staff.view, _peril(staff.view, manned)
    for origin in (place for place in staff.stacks if place in manned):
        for town in (place for place in _quiet_marches(staff, origin) if place in menaced):
            for force in _detachments(staff.free[origin]):
                gain = before - _peril(view, _moved(manned, force, origin, town))
                yield gain + LATER * _cover(view, manned, force, origin, town), origin, force, town


def _fight_the_creeks(staff: Staff, origin: str) -> bool:
    """It falls to the troops inland."""
    view, board = staff.view, staff.view.board
    away = distances(board, origin)
    british = view.forces[Side.BRITAIN].items()
    creeks = [place for place, force in british if place in away and force.rated(Rating.NATIVE)]
    unheld = [number for number in sorted(board.creek_nation & away.keys()) if view.holder(number) is not Side.US]
    is_unfinished = scoring.creeks_alive(view) or scoring.creek_hexes_held(view) < view.tables.creeks.hexes_needed
    goals = creeks or (unheld if "creek-nation" in view.options and is_unfinished else [])
    if not goals or _stakes(view).get(origin) or away[goals[0]] > _marching_left(view, spare_turns=1):
        return False
    _approach(staff, origin, staff.free[origin], goals[0])
    return True


def _go_north(staff: Staff, origin: str) -> bool:
    """Regulars inland make for the frontier, while there is time for them to do anything there."""
    view, force, away = staff.view, staff.free[origin], distances(staff.view.board, origin)
    gate = next((town.hex for town in view.board.towns.values() if town.transfer and town.hex in away), None)
    if not (gate and view.tables.land.transfers) or _stakes(view).get(origin) or force != force.rated(Rating.REGULAR):
        return False
    if away[gate] > _marching_left(view, spare_turns=2) or not view.turns_left:
        return False
    if origin != gate:
        _approach(staff, origin, force, gate)
    elif (beyond := marches.twin(view, gate)) and view.holder(beyond) is Side.US and staff.transfers_left:
        party = force.best(staff.transfers_left)
        staff.transfers_left -= party.size
        staff.move(origin, party, beyond)
    return True


def _man_a_port(staff: Staff, manned: Manning, origin: str) -> Manning:
    """Troops in the field go wherever they help. A garrison needs a better reason."""
    view, away, force = staff.view, distances(staff.view.board, origin), staff.free[origin]
    is_garrison, a_turn = bool(_stakes(view).get(origin)), view.tables.land.hexes
    options = [
        (_cover(view, manned, part, origin, port) / max(away[port] / a_turn, 1), part, port)
        for port in _stakes(view)
        if port != origin and port in away and away[port] <= _marching_left(view)
        for part in (_detachments(force) if is_garrison else [force])
    ]
    gain, part, port = max(options, key=lambda option: option[0], default=(0, NOBODY, origin))
    if gain <= LEAST_GAIN_FOR_A_GARRISON * is_garrison:
        return manned
    _approach(staff, origin, part, port)
    return _moved(manned, part, origin, port)


def _marching_left(view: View, spare_turns: int = 0) -> int:
    """The hexes that troops can cover from now, and still have so many turns to spare."""
    land, turns = view.tables.land, range(view.turn, view.turn + view.turns_left + 1 - spare_turns)
    return sum(land.winter_hexes if view.board.calendar.date(turn).month == WINTER else land.hexes for turn in turns)


def _quiet_marches(staff: Staff, origin: str) -> list[str]:
    """Where troops can go without a fight, a Creek rising, or giving Britain a sacked town to score again."""
    view = staff.view
    shunned = routes.occupied(view, Side.BRITAIN) | {town for town in view.taken if view.holder(town) is not Side.US}
    if Marker.CREEKS_RISEN not in view.markers:
        shunned |= view.board.creek_nation
    return [place for place, route in staff.reach(origin).items() if shunned.isdisjoint(route[1:])]


def _approach(staff: Staff, origin: str, force: Force, goal: str) -> None:
    left = distances(staff.view.board, goal)
    best = min([origin, *_quiet_marches(staff, origin)], key=lambda place: left.get(place, 0))
    if best != origin:
        staff.move(origin, force, best)
