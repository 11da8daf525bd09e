"""Transports and their cargo. A power's troops in a sea zone share all its transports there."""

from collections.abc import Iterator
from math import ceil

from engine.games.american_revolution.forces import by_cost, first, minus, plus, size, troops
from engine.games.american_revolution.plan import Plan
from engine.games.american_revolution.powers import Kind, Power
from engine.games.american_revolution.state import Leg
from engine.games.american_revolution.view import View
from engine.kit.graph import Route


def excess_cargo(view: View, zone: str, power: Power) -> int:
    """Troops for whom there is no transport. In their own homeland they are ashore."""
    if view.board.homes.get(power) == zone:
        return 0
    force = view.force(zone, power)
    return max(size(troops(force)) - force.get(Kind.TRANSPORT, 0) * view.board.navy.transport_room, 0)


def idle_transports(plan: Plan, power: Power, zone: str) -> int:
    """Those that have neither sailed nor spent their move on loading or unloading."""
    each = plan.view.board.navy.transport_room
    busy = ceil(_boarding(plan, power, zone) / each) + ceil(_landing(plan, power, zone) / each)
    return plan.unmoved(zone, power).get(Kind.TRANSPORT, 0) - busy


def room(plan: Plan, power: Power, route: Route) -> int:
    """How many more troops can take a route that begins or ends at sea."""
    board = plan.view.board
    each, (origin, *_, destination) = board.navy.transport_room, route
    if destination in board.territories:
        return idle_transports(plan, power, origin) * each + -_landing(plan, power, origin) % each
    if origin in board.zones:
        convoy = plus(*(leg.force for leg in plan.legs if (leg.power, leg.route) == (power, route)))
        return convoy.get(Kind.TRANSPORT, 0) * each - size(troops(convoy))
    there = plan.view.force(destination, power)
    aboard = size(troops(there)) - _landing(plan, power, destination) + _boarding(plan, power, destination)
    at_hand = idle_transports(plan, power, destination) * each + -_boarding(plan, power, destination) % each
    return min(at_hand, there.get(Kind.TRANSPORT, 0) * each - aboard)


def loaded(plan: Plan) -> tuple[Leg, ...]:
    """The plan's legs, and after them the cargo that goes with transports unasked."""
    convoys = dict.fromkeys((leg.power, leg.route) for leg in plan.legs if Kind.TRANSPORT in leg.force)
    for power, route in convoys:
        plan = plan.moving(list(_cargo(plan, power, route)))
    return plan.legs


def _cargo(plan: Plan, power: Power, route: Route) -> Iterator[Leg]:
    """Transports leave home full, unless their cargo is named. Elsewhere they take what those that stay cannot hold."""
    board, zone = plan.view.board, route[0]
    left = plan.unmoved(zone, power)
    wanted = size(troops(left))
    if board.homes.get(power) != zone:
        wanted += _boarding(plan, power, zone) - left.get(Kind.TRANSPORT, 0) * board.navy.transport_room
    else:
        unladen = (leg.force for leg in plan.legs if (leg.power, leg.route) == (power, route) and not troops(leg.force))
        wanted = min(wanted, plus(*unladen).get(Kind.TRANSPORT, 0) * board.navy.transport_room)
    waiting = by_cost(board, troops(left), dearest=True)
    if cargo := first(waiting, min(wanted, room(plan, power, route))):
        yield Leg(power=power, route=route, force=cargo)


def cargo_of(plan: Plan, leg: Leg) -> dict[str, int]:
    """What goes unasked with a leg's transports, if they are the first on their route."""
    same_way = [each for each in plan.legs if (each.power, each.route) == (leg.power, leg.route)]
    if next((each for each in same_way if Kind.TRANSPORT in each.force), None) != leg:
        return {}
    every = (each.force for each in loaded(plan) if (each.power, each.route) == (leg.power, leg.route))
    return minus(plus(*every), plus(*(each.force for each in same_way)))


def _boarding(plan: Plan, power: Power, zone: str) -> int:
    land = plan.view.board.territories
    return sum(
        size(leg.force) for leg in plan.legs if leg.destination == zone and leg.power is power and leg.origin in land
    )


def _landing(plan: Plan, power: Power, zone: str) -> int:
    land = plan.view.board.territories
    return sum(
        size(leg.force) for leg in plan.legs if leg.origin == zone and leg.power is power and leg.destination in land
    )
