"""Finding a fleet's way."""

from collections.abc import Mapping, Sequence
from functools import lru_cache, partial
from itertools import groupby, pairwise

from engine.games.america_in_arms.board import Board
from engine.games.america_in_arms.navy import waters
from engine.games.america_in_arms.navy.waters import Berth
from engine.games.america_in_arms.pieces import Fleet
from engine.games.america_in_arms.view import View

Route = tuple[Berth, ...]
"""From where a fleet lies to where it stops. The way in and out of a port is through its blockade box."""


def plot(view: View, fleet: Fleet, goal: Berth, via: Sequence[str] = ()) -> Route | None:
    """The shortest route through these zones, whatever it costs. None if land, ice or the Atlantic is in the way."""
    start = waters.berth_of(fleet)
    waypoints = [waters.zone_off(view, fleet, berth) for berth in (start, *(Berth("sea", zone) for zone in via), goal)]
    open_waypoints = [zone for zone in waypoints if zone and not view.is_iced(zone)]
    if open_waypoints != waypoints:
        return None
    if start.place == goal.place and not via:
        return (start,) if start == goal else (start, goal)
    zones = open_waypoints[:1]
    for waypoint in open_waypoints[1:]:
        if (lane := _lane(view, fleet, zones[-1], waypoint)) is None:
            return None
        zones += lane
    return (*_way_out(start), *(Berth("sea", zone) for zone in zones), *reversed(_way_out(goal)))


def cost(route: Route) -> int:
    """Passing between a port and its own box is free."""
    return sum("sea" in (one.station, other.station) for one, other in pairwise(route))


def places_on(route: Route) -> tuple[str, ...]:
    return tuple(place for place, _ in groupby(berth.place for berth in route))


def zones_between(route: Route) -> list[str]:
    return [berth.place for berth in route[1:-1] if berth.station == "sea"]


def _way_out(berth: Berth) -> Route:
    if berth.station == "sea":
        return ()
    return (berth, berth.box) if berth.station == "port" else (berth,)


def _lane(view: View, fleet: Fleet, start: str, end: str) -> list[str] | None:
    """The zones after `start`. Between equally short lanes, it keeps clear of the enemy."""
    lanes = view.board.sea_lanes
    left = _distances_to(view.board, end, view.is_winter)
    if start not in left:
        return None
    zones = [start]
    while zones[-1] != end:
        nearer = [zone for zone in lanes.neighbours(zones[-1]) if left.get(zone) == left[zones[-1]] - 1]
        zones.append(nearer[0] if len(nearer) == 1 else min(nearer, key=partial(_enemy_ships, view, fleet)))
    return zones[1:]


def _enemy_ships(view: View, fleet: Fleet, zone: str) -> int:
    return waters.ships_in(waters.enemies_at(view, fleet, Berth("sea", zone)))


@lru_cache(maxsize=256)
def _distances_to(board: Board, end: str, is_winter: bool) -> Mapping[str, int]:
    return board.sea_lanes.distances([end], lambda zone: not (is_winter and board.zones[zone].freezes))
