"""The American ships: home with their points, and out again for the best that are left."""

from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from engine.core.chance import Chance
from engine.core.orders import Order
from engine.games.rockets_red_glare.computer import coast, duels
from engine.games.rockets_red_glare.naval import gunnery
from engine.games.rockets_red_glare.ocean import berths, courses, limits, searches
from engine.games.rockets_red_glare.ocean.berths import Base
from engine.games.rockets_red_glare.ocean.cruises import Cruise
from engine.games.rockets_red_glare.ocean.phase import homeward
from engine.games.rockets_red_glare.view import View
from engine.kit.graph import Route

WHIM = 3
"""Points by which chance may tip one cruise against another."""
RAID_RISK = 0.4
"""How likely Britain is to pick a port that it could take."""
PAIR_WORTH = 2
"""What it is worth to have a smaller ship at hand for a frigate."""


class Venture(NamedTuple):
    worth: float
    ships: tuple[str, ...]
    goal: str


def orders(view: View, chance: Chance) -> list[Order[View]]:
    places = {name: ship.place for name, ship in view.ships.items()}
    given: list[Order[View]] = []
    new = [name for name in berths.new_ships(view) if view.is_haven(places[name])]
    if "ship-placement" in view.options and new and berths.entry_ports(view):
        base = _best_base(view, new, chance)
        if elsewhere := tuple(name for name in new if places[name] != base):
            given.append(Base(ships=elsewhere, port=base))
        places |= dict.fromkeys(new, base)
    for voyage in homeward(view, ()):
        if (port := _best_port(view, voyage.ships, voyage.route[0])) != voyage.route[-1]:
            given.append(Cruise(ships=voyage.ships, destination=port))
    ready = {name: place for name, place in places.items() if view.is_haven(place) and not view.ships[name].damaged}
    if view.sailing_turn < len(view.board.calendar.turns):
        given += _outbound(view, ready, chance)
    return given


def _best_base(view: View, new: list[str], chance: Chance) -> str:
    """One port for them all, since ships can keep company only if they start together."""

    def merit(port: str) -> float:
        together = {*new, *view.ships_at(port)}
        frigates = searches.frigates(view, together)
        pairs = min(frigates, len(together) - frigates)
        return PAIR_WORTH * pairs - _port_danger(view, new, port) + chance.random() * WHIM

    return max(berths.entry_ports(view), key=merit)


def _port_danger(view: View, ships: list[str] | tuple[str, ...], port: str) -> float:
    worth = sum(gunnery.worth(view.tables, each) + view.turns_left for each in gunnery.ships(view, ships))
    return RAID_RISK * coast.chance_of_falling(view, port) * worth if port in view.board.towns else 0


def _best_port(view: View, ships: tuple[str, ...], place: str) -> str:
    haul = sum(each.points for each in view.hauls if set(each.ships) & set(ships))

    def merit(route: Route) -> float:
        prospect = duels.gauntlet(view, ships, searches.watches(view, route, view.sailing_turn))
        idleness = duels.SHIP_WORTH_A_TURN * view.turns_left * (route[-1] in view.board.boxes)
        return prospect.points - haul * prospect.wiped_out - _port_danger(view, ships, route[-1]) - idleness

    return max(limits.ways_home(view, place), key=merit)[-1]


def _outbound(view: View, ready: dict[str, str], chance: Chance) -> Iterator[Cruise]:
    """The best venture first, and so on while any is worth its risk. A pair must beat its ships' separate chances."""
    ventures = [venture for port in dict.fromkeys(ready.values()) for venture in _ventures(view, ready, port)]
    ranked = sorted(ventures, key=lambda each: (each.worth + chance.random() * WHIM) / len(each.ships) ** 0.5)
    spent: set[str] = set()
    for venture in reversed(ranked):
        if venture.worth > 0 and spent.isdisjoint((*venture.ships, venture.goal)):
            spent.update((*venture.ships, venture.goal))
            yield Cruise(ships=venture.ships, destination=venture.goal)


def _ventures(view: View, ready: dict[str, str], port: str) -> Iterator[Venture]:
    turn, pacific = view.sailing_turn, view.tables.ocean.pacific
    lying = sorted((name for name in ready if ready[name] == port), key=lambda name: -view.tables.ships[name].guns)
    companies = dict.fromkeys((*((name,) for name in lying), *combinations(lying, 2), tuple(lying)))
    groups = [group for group in companies if limits.can_keep_company(view, group)]
    for goal in (*(box for box in view.board.boxes if limits.is_open(view, box)), *view.squadrons):
        end = view.squadrons.get(goal, goal)
        prize = limits.prize_at(view, end, turn)
        route = courses.try_plot(view, port, [end]) if prize else None
        if not prize or not route or (pacific in route[1:] and (view.pacific or port in view.board.boxes)):
            continue
        out, back = searches.watches(view, route, turn), searches.watches(view, route[::-1], turn + 1)
        for group in (group for group in groups if end != pacific or len(group) == 1):
            going, coming = duels.gauntlet(view, group, out), duels.gauntlet(view, group, back)
            haul = prize[1] * (1 - going.crippled) * (1 - coming.wiped_out)
            yield Venture(haul + going.points + coming.points + _port_danger(view, group, port), group, goal)
