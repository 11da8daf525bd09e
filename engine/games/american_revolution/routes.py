"""Where a power's pieces can go in one turn."""

from collections.abc import Iterable

from engine.games.american_revolution.powers import SHIPS, Camp, Power
from engine.games.american_revolution.tables import Country
from engine.games.american_revolution.view import View
from engine.kit.graph import Graph, Route


def provokes(view: View, power: Power, place: str) -> bool:
    """Whether entering brings a neutral into the war."""
    country = view.board.country(place)
    if country is Country.NATIVE:
        return power is not Power.NATIVE and view.politics.native_camp is None
    return country is Country.FLORIDA and view.camp(power) is Camp.BRITISH and not view.france_is_in


def stops(view: View, power: Power, place: str) -> bool:
    return bool(view.enemies(place, power)) or provokes(view, power, place)


def routes(view: View, power: Power, origin: str) -> dict[str, Route]:
    """The shortest way to each place within anyone's reach, over no river at the last if that can be helped.

    Boarding and landing are ways of one step.
    """
    key = "routes", power, origin
    if key not in view.memo:
        view.memo[key] = _routes(view, power, origin)
    found: dict[str, Route] = view.memo[key]
    return found


def _routes(view: View, power: Power, origin: str) -> dict[str, Route]:
    board = view.board
    at_sea = origin in board.zones
    reach = max(unit.move for unit in board.units.values() if (unit.kind in SHIPS) == at_sea)
    ways = (board.sea if at_sea else board.land).routes(origin, reach, lambda place: stops(view, power, place))
    found: dict[str, Route] = {}
    for route in sorted(ways, key=lambda route: (len(route), route[-2:] in board.rivers)):
        found.setdefault(route[-1], route)
    shore = board.shores[origin] if at_sea else filter(None, [board.territories[origin].coast])
    return found | {place: (origin, place) for place in shore}


def next_step(links: Graph, origin: str, goals: Iterable[str]) -> str | None:
    """The neighbour that is nearest to any of the goals, enemies aside."""
    far = links.distances(goals)
    return min((place for place in links.neighbours(origin) if place in far), key=far.__getitem__, default=None)


def can_take(view: View, piece: str, route: Route) -> bool:
    """Troops go as far by sea as their transports do."""
    board = view.board
    by_sea = route[0] in board.zones and route[-1] in board.zones
    if piece in SHIPS and not by_sea:
        return False
    mover = "transport" if by_sea and piece not in SHIPS else piece
    return len(route) - 1 <= board.pieces[mover].move
