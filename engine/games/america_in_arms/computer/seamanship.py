"""The odds at sea, and the way to a berth."""

from collections.abc import Iterator, Sequence

from engine.games.america_in_arms.computer.draft import Draft
from engine.games.america_in_arms.navy import gunnery, passages, routes, waters
from engine.games.america_in_arms.navy.sailing import Sail
from engine.games.america_in_arms.navy.waters import Berth
from engine.games.america_in_arms.pieces import Fleet
from engine.games.america_in_arms.view import View

A_GUN = 0.3
"""The ships that a harbour gun can be expected to sink."""
OUTGUNNED = 0.85


def edge(view: View, own: Sequence[Fleet], enemy: Sequence[Fleet], guns: int = 0) -> float:
    """The ships that a force would sink for each that it lost."""
    surviving = max(1 - guns * A_GUN / waters.ships_in(own), 0)
    return gunnery.firepower(view, own, enemy) * surviving / (gunnery.firepower(view, enemy, own) + guns * A_GUN)


def enemy_stacks(view: View, fleet: Fleet) -> dict[Berth, list[Fleet]]:
    """Those on the fleet's own lake, or on the ocean."""
    berths = dict.fromkeys(waters.berth_of(each) for each in view.fleets.values() if waters.is_afloat(each))
    return {berth: stack for berth in berths if (stack := waters.enemies_at(view, fleet, berth))}


def is_safe(view: View, own: Sequence[Fleet], berth: Berth) -> bool:
    """Whether no stronger enemy could come up with a force that lay there."""
    return berth.station == "port" or not any(
        edge(view, own, stack) < OUTGUNNED and passages.within_reach(view, stack[0], berth)
        for stack in enemy_stacks(view, own[0]).values()
    )


def is_clear(view: View, own: Sequence[Fleet], route: routes.Route) -> bool:
    """Whether it passes no stronger enemy."""
    met = (waters.enemies_at(view, own[0], berth) for berth in route[1:] if berth.station == "blockade")
    return all(edge(view, own, stack) >= 1 for stack in met if stack)


def open_routes(view: View, own: Sequence[Fleet], goals: Sequence[Berth]) -> Iterator[routes.Route]:
    """To those of the goals that a force can come to unbeaten, in any number of months."""
    plotted = (routes.plot(view, own[0], goal) for goal in goals)
    return (route for route in plotted if route and is_clear(view, own, route))


def steer(draft: Draft, fleet: Fleet, route: routes.Route) -> bool:
    """As far along a route as this month allows."""
    stages = [berth for berth in reversed(route[1:]) if berth.station != "blockade"]
    return draft.add_first(Sail(fleet=fleet.id, destination=berth.place) for berth in stages)


def make_for_port(draft: Draft, fleet: Fleet) -> None:
    """The nearest that is not besieged. A fleet that lies in one already stays there."""
    view = draft.desk.view
    ports = [port for port in passages.ports_for(view, fleet) if waters.is_friendly(view, fleet, port.place)]
    ways = list(open_routes(view, [fleet], [port for port in ports if port.place not in view.sieges]))
    if ways:
        steer(draft, fleet, min(ways, key=lambda way: (routes.cost(way), -view.board.areas[way[-1].place].guns)))
