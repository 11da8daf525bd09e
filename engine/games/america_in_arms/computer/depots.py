"""Depots for the corps that would go hungry, or without their recruits."""

from collections.abc import Iterator
from itertools import islice

from engine.games.america_in_arms.army import forage, ground, numbers, supply
from engine.games.america_in_arms.army.depots import BuildDepot, Lift
from engine.games.america_in_arms.computer.draft import Draft
from engine.games.america_in_arms.computer.intelligence import is_in_europe
from engine.games.america_in_arms.navy import waters
from engine.games.america_in_arms.pieces import Corps, Fleet
from engine.games.america_in_arms.powers import Power
from engine.games.america_in_arms.view import View

MOST_ROUTES = 300
"""That are weighed for one corps, the shortest first. On a large map with many depots there are millions."""

Line = tuple[str, ...]
"""The sites of a chain of depots, from its source outwards."""


def lay(draft: Draft) -> None:
    needed: list[str] = []
    view = draft.view
    for corps in sorted(view.corps_of(draft.power), key=lambda corps: -view.contents[corps.id].size):
        if corps.area and _needs_supply(view, corps, corps.area):
            lines = sorted(_lines(view, draft.power, corps.area), key=lambda line: len(_unbuilt(draft, line)))
            needed += next((line for line in lines if _build(draft, line, needed)), ())
    if view.ends_quarter:
        _lift(draft, [*needed, *_in_use(draft)], len(_sites(draft)))


def _in_use(draft: Draft) -> list[str]:
    """The areas in and next to which corps stand. Depots elsewhere are not worth their upkeep."""
    view = draft.view
    stations = [corps.area for corps in view.corps_of(draft.power) if corps.area]
    return [*stations, *(area for station in stations for area in view.board.borders.neighbours(station))]


def _needs_supply(view: View, corps: Corps, area: str) -> bool:
    if is_in_europe(view, area) or ground.is_shut_in(view, corps):
        return False
    odds = forage.present_odds(view, corps)
    expects_recruits = corps.nation in view.accounts and any(
        purchase.place == corps.id and purchase.due <= view.turn + 1 for purchase in view.accounts[corps.nation].queue
    )
    is_abroad = view.owner(area) is not view.power_of(corps.nation)
    return bool(odds and odds.worst) or (expects_recruits and is_abroad)


def _lines(view: View, power: Power, area: str) -> Iterator[Line]:
    """Overland from the nearest sources, and from a port through any fleet off the coast."""
    sources = [each for each in view.board.areas if supply.is_source(view, power, each)]
    if area in sources:
        yield (area,)
        return

    def is_barred(each: str) -> bool:
        return each in sources or supply.is_blocked(view, power, each)

    routes = view.board.borders.routes(area, numbers.supply(view.board).depots - 1, is_barred)
    for route in islice(routes, MOST_ROUTES):
        if route[-1] in sources:
            yield route[::-1]
    for fleet in view.fleets_of(power):
        if fleet.station != "port" and area in ground.shores(view, fleet):
            yield from ((port, fleet.id) for port in sources if _serves(view, port, fleet))


def _serves(view: View, port: str, fleet: Fleet) -> bool:
    zone = waters.zone_off(view, fleet, waters.Berth("port", port))
    is_open = zone is not None and not view.is_iced(zone) and not view.blockaders(port)
    return is_open and view.board.areas[port].theatre == waters.theatre_of(view, fleet)


def _build(draft: Draft, line: Line, needed: list[str]) -> bool:
    """All of a line, with gold left to feed a corps from it, or none."""
    rules, unbuilt, before = numbers.supply(draft.view.board), _unbuilt(draft, line), draft.desk
    if draft.view.accounts[draft.power].money < len(unbuilt) * rules.depot_cost + rules.corps_cost:
        return False
    _lift(draft, [*needed, *line], len(_sites(draft)) + len(unbuilt) - rules.depots)
    if all(draft.add(BuildDepot(site=site)) for site in unbuilt):
        return True
    draft.desk = before
    return False


def _lift(draft: Draft, needed: list[str], count: int) -> None:
    for site in [site for site in _sites(draft) if site not in needed][: max(count, 0)]:
        draft.add(Lift(site=site))


def _sites(draft: Draft) -> list[str]:
    return [str(depot.area or depot.fleet) for depot in supply.depots_of(draft.view, draft.power)]


def _unbuilt(draft: Draft, line: Line) -> list[str]:
    built = _sites(draft)
    return [site for site in line if site not in built]
