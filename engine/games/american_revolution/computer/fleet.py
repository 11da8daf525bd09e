"""The computer at sea: warships fight, escort and keep the blockade, and transports shuttle to and from home."""

from collections.abc import Iterable
from math import isinf

from engine.games.american_revolution import shipping
from engine.games.american_revolution.computer import aims, army, garrisons, odds
from engine.games.american_revolution.computer.staff import Staff
from engine.games.american_revolution.forces import Force, minus, plus, ships, size, troops
from engine.games.american_revolution.powers import Kind, Power
from engine.games.american_revolution.routes import can_take, routes
from engine.games.american_revolution.view import View

GOOD_ODDS, ODDS_FOR_A_CONVOY, SURE_ODDS = 0.75, 0.6, 0.95
RISKY = 0.5
CONVOY = 8
"""Fewer troops than this wait in the Atlantic for more."""
PATIENCE = 0.015
"""The added risk that a convoy will run for each unit that waits in it, over and above `CONVOY`."""
MASTERY = 2
"""Britain blockades while it has this many ships in reserve for each of the enemy's."""


def strengths(view: View, power: Power) -> tuple[int, int]:
    """The warships of a power, and those of its enemies."""
    fleets = {each: sum(stacks.get(each, {}).get(Kind.SHIP, 0) for stacks in view.forces.values()) for each in Power}
    return fleets[power], sum(count for each, count in fleets.items() if view.camp(each) is not view.camp(power))


def _blockades(view: View, power: Power) -> bool:
    """Against a battle fleet, ships on their stations would be sunk one by one."""
    if "blockades" not in view.memo:
        own, rival = strengths(view, Power.BRITAIN)
        view.memo["blockades"] = own - len(view.board.stations) >= MASTERY * rival
    return power is Power.BRITAIN and bool(view.memo["blockades"])


def _warships(staff: Staff, power: Power, zone: str) -> int:
    """Those free to sail. A blockade keeps one on each station."""
    is_picket = zone in staff.view.board.stations and _blockades(staff.view, power)
    return max(staff.plan.unmoved(zone, power).get(Kind.SHIP, 0) - is_picket, 0)


def _squadrons(staff: Staff, power: Power, target: str) -> list[odds.Column]:
    view = staff.view
    ways = ((zone, routes(view, power, zone).get(target)) for zone in view.board.zones if _warships(staff, power, zone))
    within = ((zone, route) for zone, route in ways if route and can_take(view, Kind.SHIP, route))
    return [({Kind.SHIP: _warships(staff, power, zone)}, route) for zone, route in within]


def attack(staff: Staff, power: Power) -> None:
    """Troops that sink with their transports are worth a closer fight."""
    view, board = staff.view, staff.view.board
    fleets = {zone: plus(*view.enemies(zone, power).values()) for zone in board.zones if view.enemies(zone, power)}
    for zone in sorted(fleets, key=lambda zone: -odds.worth(board, fleets[zone])):
        squadrons, is_convoy = _squadrons(staff, power, zone), size(troops(fleets[zone])) >= CONVOY
        needed = SURE_ODDS if staff.cautious else ODDS_FOR_A_CONVOY if is_convoy else GOOD_ODDS
        is_likely = odds.chance(board, squadrons, zone, view.enemies(zone, power).values()) >= needed
        if is_likely and (
            is_convoy or odds.danger(view, power, zone, [f for f, _ in squadrons], zone) <= garrisons.SAFE
        ):
            _join(staff, power, squadrons)


def _join(staff: Staff, power: Power, squadrons: list[odds.Column]) -> None:
    for force, route in squadrons:
        staff.send(power, force, route[0], route[-1])


def ferry(staff: Staff, power: Power) -> None:
    """After the army has landed what it wants. Nothing sails that would come too late."""
    view, board = staff.view, staff.view.board
    if not (home := board.homes.get(power)):
        return
    for zone in board.zones:
        idle = shipping.idle_transports(staff.plan, power, zone)
        cargo = troops(staff.plan.unmoved(zone, power))
        laden = min(idle, board.transports_for(size(cargo)))
        if laden > 0 and voyage(view, zone) <= view.turns_left and (step := _outward(staff, power, zone, cargo)):
            aboard = {} if zone == home or laden < board.transports_for(size(cargo)) else cargo
            staff.send(power, {Kind.TRANSPORT: laden, **aboard}, zone, step)
        is_wanted = voyage(view, home) < view.turns_left
        if idle > laden and zone != home and is_wanted and (step := _towards(view, power, zone, [home])):
            staff.send(power, {Kind.TRANSPORT: idle - laden}, zone, step)


def voyage(view: View, zone: str) -> int:
    """The turns that a transport needs to reach a coast, or the next coast."""
    return max(view.board.voyages.get(zone, 0), 1)


def _outward(staff: Staff, power: Power, zone: str, cargo: Force) -> str | None:
    """A convoy waits in the ocean until it is worth landing, and has somewhere to go."""
    view, board, ocean = staff.view, staff.view.board, open_sea(staff.view)
    if zone == ocean and size(cargo) < CONVOY and view.turns_left > voyage(view, board.homes[power]):
        return None
    coasts = [each for each in (zone, *board.sea.neighbours(zone)) if board.shores[each]]
    if not coasts:
        return _towards(view, power, zone, board.coasts)
    wanted = aims.aims(staff, power)
    merits = {coast: _merit(staff, power, coast, cargo, wanted) for coast in coasts if not view.enemies(coast, power)}
    best = max(merits, key=merits.__getitem__, default=zone)
    if not merits.get(best) or (best == zone and not _is_covered(staff, power, zone)):
        return _towards(view, power, zone, [ocean or zone])
    if best != zone and not _is_covered(staff, power, best):
        _join(staff, power, _squadrons(staff, power, best))
    return None if best == zone else best


def _is_covered(staff: Staff, power: Power, zone: str) -> bool:
    guards = [{Kind.TRANSPORT.value: 1}, *staff.friends(zone, power).values()]
    return odds.danger(staff.view, power, zone, guards) < 1 - SURE_ODDS


def _merit(staff: Staff, power: Power, coast: str, cargo: Force, wanted: list[aims.Aim]) -> float:
    """A coast is as good as the aims near the beaches that the cargo could take, less the risk at sea."""
    view, board = staff.view, staff.view.board
    convoy = {Kind.TRANSPORT.value: board.transports_for(size(cargo)), **cargo}
    there = (minus(ships(force), {Kind.TRANSPORT: size(force)}) for force in staff.friends(coast, power).values())
    risk = odds.danger(view, power, coast, [convoy, *there, *(force for force, _ in _squadrons(staff, power, coast))])
    if risk > min(RISKY + PATIENCE * (size(cargo) - CONVOY), odds.RASH):
        return 0
    beaches, total = [shore for shore in board.shores[coast] if _is_beachhead(staff, power, shore, cargo)], 0.0
    for aim in wanted:
        far = odds.marches(board, aim.place, odds.shunned(view, power))
        moves = min((far[beach] for beach in beaches if beach in far), default=view.turns_left)
        total += aim.weight * _fitness(staff, power, aim, cargo) / (moves + 1) ** 2 * (moves < view.turns_left)
    return total * (1 - risk) * (1 + staff.chance.random() / 2)


def _fitness(staff: Staff, power: Power, aim: aims.Aim, cargo: Force) -> float:
    """A convoy is wasted on an enemy who is too strong for it, and on a garrison that needs only a few more."""
    ratio = odds.worth(staff.view.board, cargo) / aim.demand
    if staff.obsession or isinf(aim.demand):
        return 1
    return min(2 / ratio if aim.is_held else ratio, 1)


def _is_beachhead(staff: Staff, power: Power, shore: str, cargo: Force) -> bool:
    view = staff.view
    if shore in odds.shunned(view, power) or odds.is_dead_end(view.board, shore):
        return False
    if enemies := view.enemies(shore, power):
        return odds.chance(view.board, [(cargo, (shore,))], shore, enemies.values()) > army.GOOD_ODDS
    is_canada = shore in view.board.canadian_cities
    return is_canada or odds.danger(view, power, shore, [cargo, *staff.friends(shore, power).values()]) <= odds.RASH


def cruise(staff: Staff, power: Power) -> None:
    """Warships with nothing else to do fill the stations, or wait in the ocean, where they are safe."""
    view, board, ocean = staff.view, staff.view.board, open_sea(staff.view)
    for zone in board.stations if _blockades(view, power) else ():
        is_empty = Kind.SHIP not in staff.friends(zone, power).get(power, {}) and not view.enemies(zone, power)
        if is_empty and (squadrons := _squadrons(staff, power, zone)):
            _, route = max(squadrons, key=lambda squadron: size(squadron[0]))
            staff.send(power, {Kind.SHIP: 1}, route[0], zone)
    for zone in board.zones:
        if ocean and zone != ocean and (count := _warships(staff, power, zone)):
            there = staff.friends(zone, power)
            is_exposed = odds.danger(view, power, zone, there.values()) > garrisons.SAFE
            if board.is_off_map(zone) or (is_exposed and not troops(there[power])):
                _make_for(staff, power, {Kind.SHIP: count}, zone, ocean)


def _make_for(staff: Staff, power: Power, force: Force, zone: str, goal: str) -> None:
    if not staff.send(power, force, zone, goal) and (step := _towards(staff.view, power, zone, [goal])):
        staff.send(power, force, zone, step)


def open_sea(view: View) -> str:
    """The zone off the map that is nobody's home, and nearest to a coast. Empty if the map has none."""
    zones = view.board.zones
    return next((zone for zone in view.board.voyages if zones[zone].off_map and not zones[zone].home_of), "")


def _towards(view: View, power: Power, zone: str, goals: Iterable[str]) -> str | None:
    sea = view.board.sea
    far = sea.distances(goals)
    ways = (way for way in sea.neighbours(zone) if far.get(way, len(far)) < far.get(zone, 0))
    clear = (way for way in ways if not view.enemies(way, power))
    return min(clear, key=lambda way: not view.board.is_off_map(way), default=None)
