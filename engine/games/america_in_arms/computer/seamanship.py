"""The odds at sea, and the way to a berth."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import product

from engine.games.america_in_arms.computer.draft import Draft
from engine.games.america_in_arms.navy import gunnery, passages, routes, waters
from engine.games.america_in_arms.navy.sailing import Sail
from engine.games.america_in_arms.navy.waters import Berth
from engine.games.america_in_arms.pieces import Fleet
from engine.games.america_in_arms.view import View

OUTGUNNED = 0.3
"""The edge with which an enemy can be expected to attack."""

Losses = dict[int, float]
"""The chance of each number of ships sunk."""


def edge(view: View, attackers: Sequence[Fleet], defenders: Sequence[Fleet], guns: int = 0) -> float:
    """How much likelier the attackers are to win than to lose. The wind gauge is left out."""
    ships, enemy_ships = waters.ships_in(attackers), waters.ships_in(defenders)
    replies = _broadside(view, enemy_ships, gunnery.fire_modifier(view, defenders, attackers))
    total = 0.0
    for silenced, opening in _broadside(view, guns, gunnery.fire_modifier(view, (), attackers)).items():
        volleys = _broadside(view, max(ships - silenced, 0), gunnery.fire_modifier(view, attackers, defenders))
        for (sunk, hit), (lost, reply) in product(volleys.items(), replies.items()):
            has_won = sunk >= enemy_ships or sunk > lost + silenced
            total += opening * hit * reply * (1 if has_won else -bool(sunk + lost + silenced))
    return total


def _broadside(view: View, ships: int, modifier: int) -> Losses:
    losses: defaultdict[int, float] = defaultdict(float)
    for face in gunnery.FACES:
        whole, percent = divmod(ships * gunnery.percent_sunk(view, face + modifier), 100)
        losses[whole] += (100 - percent) / 100 / len(gunnery.FACES)
        losses[whole + 1] += percent / 100 / len(gunnery.FACES)
    return {sunk: chance for sunk, chance in losses.items() if chance}


def enemy_stacks(view: View, fleet: Fleet) -> dict[Berth, list[Fleet]]:
    """Those on the fleet's own lake, or on the ocean."""
    berths = dict.fromkeys(waters.berth_of(each) for each in view.fleets.values() if waters.is_afloat(each))
    return {berth: stack for berth in berths if (stack := waters.enemies_at(view, fleet, berth))}


def is_safe(view: View, own: Sequence[Fleet], berth: Berth) -> bool:
    """Whether no stronger enemy could come up with a force that lay there."""
    return berth.station == "port" or not any(
        passages.within_reach(view, stack[0], berth) and edge(view, stack, own) > OUTGUNNED
        for stack in enemy_stacks(view, own[0]).values()
    )


def is_clear(view: View, own: Sequence[Fleet], route: routes.Route) -> bool:
    """Whether it passes no stronger enemy."""
    met = (waters.enemies_at(view, own[0], berth) for berth in route[1:] if berth.station == "blockade")
    return all(edge(view, own, stack) >= 0 for stack in met if stack)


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
