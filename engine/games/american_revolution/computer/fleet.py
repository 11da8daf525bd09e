"""The computer at sea: warships fight and keep the blockade, and transports shuttle to and from home."""

from engine.games.american_revolution import shipping
from engine.games.american_revolution.computer import aims, army, odds
from engine.games.american_revolution.computer.staff import Staff
from engine.games.american_revolution.forces import Force, plus, size, troops
from engine.games.american_revolution.powers import Kind, Power
from engine.games.american_revolution.routes import can_take, routes

GOOD_ODDS, SURE_ODDS = 0.7, 0.95
RISKY = 0.5
CONVOY = 8
"""Fewer troops than this wait in the Atlantic for more."""


def manoeuvre(staff: Staff, power: Power) -> None:
    view, board = staff.view, staff.view.board
    targets = [zone for zone in board.zones if view.enemies(zone, power)]
    for zone in sorted(targets, key=lambda zone: -odds.worth(board, plus(*view.enemies(zone, power).values()))):
        _attack(staff, power, zone)
    if power is Power.BRITAIN:
        _keep_stations(staff)
    _gather(staff, power)


def _warships(staff: Staff, power: Power, zone: str) -> int:
    """Those free to sail. Britain leaves one on each station."""
    is_picket = power is Power.BRITAIN and zone in staff.view.board.stations
    return max(staff.plan.unmoved(zone, power).get(Kind.SHIP, 0) - is_picket, 0)


def _squadrons(staff: Staff, power: Power, target: str) -> list[odds.Column]:
    view = staff.view
    ways = ((zone, routes(view, power, zone).get(target)) for zone in view.board.zones if _warships(staff, power, zone))
    within = ((zone, route) for zone, route in ways if route and can_take(view, Kind.SHIP, route))
    return [({Kind.SHIP: _warships(staff, power, zone)}, route) for zone, route in within]


def _attack(staff: Staff, power: Power, zone: str) -> None:
    view, squadrons = staff.view, _squadrons(staff, power, zone)
    chance = odds.chance(view.board, squadrons, zone, view.enemies(zone, power).values())
    if chance >= (SURE_ODDS if staff.cautious else GOOD_ODDS):
        for force, route in squadrons:
            staff.send(power, force, route[0], zone)


def _keep_stations(staff: Staff) -> None:
    view, power = staff.view, Power.BRITAIN
    for zone in view.board.stations:
        is_empty = Kind.SHIP not in staff.friends(zone, power).get(power, {}) and not view.enemies(zone, power)
        if is_empty and (squadrons := _squadrons(staff, power, zone)):
            _, route = max(squadrons, key=lambda squadron: size(squadron[0]))
            staff.send(power, {Kind.SHIP: 1}, route[0], zone)


def _gather(staff: Staff, power: Power) -> None:
    """Spare warships wait in the Atlantic, where they are safe and can reach any coast."""
    view, board = staff.view, staff.view.board
    ocean = _ocean(staff)
    for zone in board.zones:
        count, force = _warships(staff, power, zone), view.force(zone, power)
        is_exposed = odds.danger(view, power, zone, staff.friends(zone, power).values()) > RISKY
        is_idle = board.is_off_map(zone) or power is not Power.BRITAIN
        if ocean and zone != ocean and count and (is_idle or is_exposed) and force:
            staff.send(power, {Kind.SHIP: count}, zone, ocean)


def _ocean(staff: Staff) -> str | None:
    zones = staff.view.board.zones.values()
    return next((zone.id for zone in zones if zone.off_map and not zone.home_of), None)


def ferry(staff: Staff, power: Power) -> None:
    """After the army has landed what it wants."""
    board = staff.view.board
    if not (home := board.homes.get(power)):
        return
    wanted = aims.aims(staff, power)
    for zone in board.zones:
        idle = shipping.idle_transports(staff.plan, power, zone)
        cargo = troops(staff.plan.unmoved(zone, power))
        laden = min(idle, -(-size(cargo) // board.navy.transport_room))
        if laden > 0 and (step := _outward(staff, power, zone, cargo, wanted)):
            aboard = {} if zone == home or laden < -(-size(cargo) // board.navy.transport_room) else cargo
            staff.send(power, {Kind.TRANSPORT: laden, **aboard}, zone, step)
        if idle > laden and zone != home and (step := _towards(staff, power, zone, home)):
            staff.send(power, {Kind.TRANSPORT: idle - laden}, zone, step)


def _outward(staff: Staff, power: Power, zone: str, cargo: Force, wanted: list[aims.Aim]) -> str | None:
    view, board = staff.view, staff.view.board
    if zone == _ocean(staff) and size(cargo) < CONVOY and view.turn < len(board.calendar.turns) - 2:
        return None
    coasts = [each for each in board.zones if board.shores[each] and not view.enemies(each, power)]
    merits = {coast: _merit(staff, power, coast, cargo, wanted) for coast in coasts}
    best = max(merits, key=merits.__getitem__, default=None)
    if best is None or not merits[best]:
        return _towards(staff, power, zone, _ocean(staff) or zone)
    step = _towards(staff, power, zone, best)
    if step == best:
        for aim in wanted:
            aim.demand -= odds.worth(board, cargo) * (aim.place in board.shores[best])
        _escort(staff, power, zone, best)
    return step


def _escort(staff: Staff, power: Power, zone: str, coast: str) -> None:
    if odds.threats(staff.view, power).get(coast) and (count := _warships(staff, power, zone)):
        staff.send(power, {Kind.SHIP: count}, zone, coast)


def _merit(staff: Staff, power: Power, coast: str, cargo: Force, wanted: list[aims.Aim]) -> float:
    """A coast is as good as the aims near the beaches that the cargo could take, less the risk at sea."""
    view, board = staff.view, staff.view.board
    beaches = [
        shore
        for shore in board.shores[coast]
        if shore not in army.shunned(staff, power)
        and odds.chance(board, [(cargo, (coast, shore))], shore, view.enemies(shore, power).values()) > army.GOOD_ODDS
    ]
    total = 0.0
    for aim in wanted:
        far = odds.marches(board, aim.place, army.shunned(staff, power))
        if (moves := min((far[beach] for beach in beaches if beach in far), default=None)) is not None:
            total += aim.weight / (moves + 1) ** 2 * (1 if aim.demand > 0 else 0.3)
    escort = {Kind.SHIP.value: _warships(staff, power, _ocean(staff) or coast), Kind.TRANSPORT.value: 2}
    risk = odds.danger(view, power, coast, [plus(escort), *staff.friends(coast, power).values()])
    return total * (1 - risk) * (1 + staff.chance.random() / 4) if risk < army.RASH else 0


def _towards(staff: Staff, power: Power, zone: str, goal: str) -> str | None:
    view, sea = staff.view, staff.view.board.sea
    far = sea.distances([goal])
    ways = (way for way in sea.neighbours(zone) if far.get(way, len(far)) < far.get(zone, 0))
    return min(
        (way for way in ways if not view.enemies(way, power)),
        key=lambda way: not view.board.is_off_map(way),
        default=None,
    )
