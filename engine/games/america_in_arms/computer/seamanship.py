"""The odds at sea, and the way to a berth."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from engine.games.america_in_arms.computer.draft import Draft
from engine.games.america_in_arms.navy import odds, passages, routes, waters
from engine.games.america_in_arms.navy.battle import Kind
from engine.games.america_in_arms.navy.sailing import Sail
from engine.games.america_in_arms.navy.waters import Berth
from engine.games.america_in_arms.pieces import Fleet
from engine.games.america_in_arms.view import View

OUTGUNNED = 0.3
"""The edge with which an enemy can be expected to attack."""


def edge(view: View, attackers: Sequence[Fleet], defenders: Sequence[Fleet]) -> float:
    """How much likelier the attackers are to win than to lose, against fleets as they lie."""
    kind: Kind = "port" if defenders[0].station == "port" else "open"
    return odds.prospect(view, attackers, defenders, kind, odds.harbour_guns(view, defenders)).edge


def enemy_stacks(view: View, fleet: Fleet) -> dict[Berth, list[Fleet]]:
    """Those on the fleet's own lake, or on the ocean."""
    berths = dict.fromkeys(waters.berth_of(each) for each in view.fleets.values() if waters.is_afloat(each))
    return {berth: stack for berth in berths if (stack := waters.enemies_at(view, fleet, berth))}


def is_safe(view: View, own: Sequence[Fleet], berth: Berth) -> bool:
    """Whether no stronger enemy could come up with a force that lay there."""
    return berth.station == "port" or not any(
        odds.prospect(view, stack, own).edge > OUTGUNNED and passages.within_reach(view, stack[0], berth)
        for stack in enemy_stacks(view, own[0]).values()
    )


def is_clear(view: View, own: Sequence[Fleet], route: routes.Route) -> bool:
    """Whether it passes no stronger enemy."""
    return all(odds.prospect(view, own, stack, kind).edge >= 0 for _, stack, kind in odds.barriers(view, own[0], route))


def open_routes(view: View, own: Sequence[Fleet], goals: Sequence[Berth]) -> Iterator[routes.Route]:
    """To those of the goals that a force can come to unbeaten, in any number of months."""
    plotted = (routes.plot(view, own[0], goal) for goal in goals)
    return (route for route in plotted if route and is_clear(view, own, route))


def steer(draft: Draft, fleet: Fleet, route: routes.Route) -> bool:
    """As far along a route as this month allows."""
    stages = [berth for berth in reversed(route[1:]) if berth.station != "blockade"]
    return draft.add_first(Sail(fleet=fleet.id, destination=berth.place) for berth in stages)


def make_for_port(draft: Draft, fleet: Fleet) -> None:
    """The nearest that is not besieged, unless the enemy could beat the fleet there. It may be where the fleet lies."""
    view = draft.desk.view
    ports = [port for port in passages.ports_for(view, fleet) if waters.is_friendly(view, fleet, port.place)]
    ways = open_routes(view, [fleet], [port for port in ports if port.place not in view.sieges])
    nearest_first = sorted(ways, key=lambda way: (routes.cost(way), -view.board.areas[way[-1].place].guns))
    this_month = takewhile(lambda way: routes.cost(way) <= waters.points_of(view, fleet), nearest_first)
    if nearest_first:
        steer(draft, fleet, next((way for way in this_month if _shelters(view, fleet, way[-1])), nearest_first[0]))


def _shelters(view: View, fleet: Fleet, port: Berth) -> bool:
    berthed = fleet.model_copy(update={"station": "port", "place": port.place})
    company = waters.force_at(view, view.power_of(fleet.nation), port, waters.lake_of(view, fleet))
    lying = [berthed, *(each for each in company if each.id != fleet.id)]
    return not any(
        edge(view, stack, lying) > OUTGUNNED and passages.within_reach(view, stack[0], port.box)
        for stack in enemy_stacks(view, fleet).values()
    )
