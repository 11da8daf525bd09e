"""The moves that are open to a fleet, and why the others are not."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from engine.core.desk import Desk
from engine.core.orders import RefusalError
from engine.core.prose import counted, listed
from engine.games.america_in_arms.decisions import acting_power
from engine.games.america_in_arms.navy import crossing, numbers, routes, transport, waters
from engine.games.america_in_arms.navy.evasion import Onset
from engine.games.america_in_arms.navy.routes import Route
from engine.games.america_in_arms.navy.voyage import rule_for
from engine.games.america_in_arms.navy.waters import Berth
from engine.games.america_in_arms.pieces import Fleet
from engine.games.america_in_arms.view import View


@dataclass(frozen=True)
class Passage:
    """A fleet's legal move, and what follows at the end of it."""

    fleet: Fleet
    route: Route
    destination: str | None = None
    """Across the Atlantic."""
    onset: Onset | None = None


def ready_fleet(desk: Desk[View], name: str) -> Fleet:
    view = desk.view
    fleet, label = view.fleets.get(name), view.board.name(name)
    own = view.fleets_of(acting_power(desk))
    if fleet is None or fleet not in own:
        raise RefusalError(
            "naval-movement", f"You have no {label} in play. You have: {waters.named(view, own) or 'none'}."
        )
    if fleet.crossing:
        due = view.board.calendar.month_of(fleet.crossing.arrives)
        raise RefusalError(
            fleet.crossing.direction,
            f"{label} is crossing the Atlantic. No order can reach it until it arrives, in {due}.",
        )
    if not fleet.ships:
        raise RefusalError("naval-movement", f"{label} is an empty counter, and needs ships first.")
    if waters.is_frozen_in(view, fleet):
        raise RefusalError("lake-ice", f"{label} is frozen in until the thaw.")
    return fleet


def within_reach(view: View, fleet: Fleet, goal: Berth, via: Sequence[str] = ()) -> Route | None:
    route = routes.plot(view, fleet, goal, via)
    return route if route and routes.cost(route) <= waters.points_of(view, fleet) else None


def havens(view: View, fleet: Fleet) -> Iterator[Berth]:
    """The other zones and friendly ports that a fleet can reach."""
    seas = (Berth("sea", zone) for zone in view.board.zones)
    ports = (port for port in ports_for(view, fleet) if waters.is_friendly(view, fleet, port.place))
    for berths in (seas, ports):
        yield from (berth for berth in berths if not waters.lies_at(fleet, berth) and within_reach(view, fleet, berth))


def ports_for(view: View, fleet: Fleet) -> Iterator[Berth]:
    ports = (Berth("port", area.id) for area in view.board.areas.values() if area.port_on)
    return (port for port in ports if waters.zone_off(view, fleet, port))


def route_to(view: View, fleet: Fleet, goal: Berth, via: Sequence[str]) -> Route:
    for berth in (*(Berth("sea", zone) for zone in via), goal):
        _check_waters(view, fleet, berth)
    route, name = routes.plot(view, fleet, goal, via), view.board.name(fleet.id)
    if route is None:
        raise RefusalError(
            "naval-movement", f"{name} has no way there on this side of the Atlantic. {reach(view, fleet)}"
        )
    if (cost := routes.cost(route)) > (points := waters.points_of(view, fleet)):
        direction = "westbound" if waters.theatre_of(view, fleet) == "america" else "eastbound"
        rule = f"{direction}-arrival" if fleet.id in view.navy.arrived else rule_for(view, fleet)
        raise RefusalError(
            rule, f"That takes {counted(cost, 'movement point')}, and {name} has {points}. {reach(view, fleet)}"
        )
    return route


def reach(view: View, fleet: Fleet) -> str:
    return (
        f"It can sail to {listed((berth.name(view.board) for berth in havens(view, fleet)), 'or') or 'nowhere else'}."
    )


def _check_waters(view: View, fleet: Fleet, berth: Berth) -> None:
    if berth.station != "sea" and not view.board.areas[berth.place].port_on:
        raise RefusalError("naval-movement", f"{berth.name(view.board)} is not a port. {reach(view, fleet)}")
    zone, lake, name = waters.zone_off(view, fleet, berth), waters.lake_of(view, fleet), view.board.name(fleet.id)
    if zone is None:
        limit = f"never leaves {view.board.name(lake)}" if lake else "cannot enter a lake"
        raise RefusalError("lake-fleets", f"{name} {limit}. {reach(view, fleet)}")
    if view.is_iced(zone):
        raise RefusalError("lake-ice", f"{view.board.name(zone)} is frozen until the thaw. {reach(view, fleet)}")


def way_to_the_box(desk: Desk[View], fleet: Fleet, via: Sequence[str]) -> Route:
    """The move before a crossing. It is public, so it is worked out without the destination."""
    view, name = desk.view, desk.view.board.name(fleet.id)
    if lake := waters.lake_of(view, fleet):
        raise RefusalError("lake-fleets", f"{name} never leaves {view.board.name(lake)}. {reach(view, fleet)}")
    direction = crossing.LEAVING[waters.theatre_of(view, fleet)]
    factors, most = transport.factors_aboard(desk, fleet.id), numbers.crossings(view.board).most_factors
    if factors > most:
        raise RefusalError(
            direction,
            f"A fleet crosses with {most} factors at most, and {name} would carry {factors}. "
            "Leave the rest as a garrison in your land turn, or sail without the corps.",
        )
    last_zone = via[-1] if via else waters.zone_off(view, fleet, waters.berth_of(fleet))
    route = route_to(view, fleet, Berth("sea", str(last_zone)), via)
    if direction == "westbound" and routes.cost(route) == waters.points_of(view, fleet):
        raise RefusalError(direction, f"{name} needs a movement point left to go westbound. Take a shorter way.")
    return route
