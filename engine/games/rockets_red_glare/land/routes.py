"""Where troops can march, on either map."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import lru_cache
from heapq import heappop, heappush
from itertools import pairwise

from engine.core.orders import RefusalError
from engine.core.prose import counted
from engine.games.rockets_red_glare import wording
from engine.games.rockets_red_glare.board import Board
from engine.games.rockets_red_glare.forces import Force, Rating
from engine.games.rockets_red_glare.view import View, remembered
from engine.kit import hexes
from engine.kit.graph import Route
from engine.kit.sides import Side


@dataclass(frozen=True)
class Terrain:
    """What shapes the marches of one force."""

    board: Board
    allowance: int
    stops: frozenset[str]
    """Where the enemy is."""
    barred: frozenset[str] = frozenset()
    shunned: frozenset[str] = frozenset()
    """Entered only if there is no other way."""


def rule_at(view: View, place: str) -> str:
    return "operational-movement" if place in view.board.places else "strategic-movement"


def allowance(view: View, place: str) -> int:
    land = view.tables.land
    if place in view.board.places:
        return land.winter_points if view.is_winter else land.points
    return land.winter_hexes if view.is_winter else land.hexes


@lru_cache(maxsize=4096)
def steps_from(board: Board, place: str) -> dict[str, int]:
    """The neighbours that troops can enter, and what each costs."""
    if place in board.places:
        return board.links[place]
    return {number: 1 for number in hexes.neighbours(place) if number in board.land}


def cost(board: Board, route: Route) -> int:
    return sum(steps_from(board, one)[other] for one, other in pairwise(route))


@remembered
def occupied(view: View, side: Side) -> frozenset[str]:
    return frozenset(place for place, force in view.forces[side].items() if force.units)


@lru_cache(maxsize=32)
def creek_range(board: Board, reach: int) -> frozenset[str]:
    return frozenset(hexes.distances(board.creek_nation, board.land.__contains__, reach))


def barred(view: View, side: Side, force: Force, origin: str) -> dict[str, frozenset[str]]:
    """The hexes that a force may not enter, by the rule that says so."""
    board, bars = view.board, {}
    if side is Side.US or origin in board.places:
        return {}
    creeks = force.rated(Rating.NATIVE).size
    if creeks:
        bars["creeks"] = board.land - creek_range(board, view.tables.creeks.reach)
    if force.size > creeks and "coastal-raids" in view.options:
        towns = (number for number in board.towns if view.holder(number) is Side.US)
        bars["coastal-raids"] = (occupied(view, Side.US).union(towns) & board.land) - board.coast
    return bars


def terrain_for(view: View, side: Side, force: Force, origin: str) -> Terrain:
    bars = frozenset[str]().union(*barred(view, side, force, origin).values())
    shunned = foreign_soil(view.board) if side is Side.US and origin not in foreign_soil(view.board) else frozenset()
    return Terrain(view.board, allowance(view, origin), occupied(view, side.enemy), bars, shunned)


@lru_cache(maxsize=32)
def foreign_soil(board: Board) -> frozenset[str]:
    """To Americans: Canada, and the land of the Native nations."""
    return board.creek_nation.union(place.id for place in board.places.values() if place.home is Side.BRITAIN)


@remembered
def reach(view: View, side: Side, force: Force, origin: str) -> dict[str, Route]:
    """A route to everywhere that a force can end its march."""
    return _reach(terrain_for(view, side, force, origin), origin)


@lru_cache(maxsize=1024)
def _reach(terrain: Terrain, origin: str) -> dict[str, Route]:
    routes = _explore(terrain, origin, terrain.stops.__contains__)
    if not terrain.shunned.isdisjoint(routes):
        routes |= _explore(terrain, origin, lambda place: place in terrain.stops or place in terrain.shunned)
    return routes


def _explore(terrain: Terrain, origin: str, halts: Callable[[str], bool]) -> dict[str, Route]:
    routes: dict[str, Route] = {}
    frontier: list[tuple[int, int, Route]] = [(0, 0, (origin,))]
    while frontier:
        spent, _, route = heappop(frontier)
        here = route[-1]
        if here in routes:
            continue
        routes[here] = route
        for place, step in () if here != origin and halts(here) else steps_from(terrain.board, here).items():
            if place not in routes and place not in terrain.barred and spent + step <= terrain.allowance:
                heappush(frontier, (spent + step, len(route), (*route, place)))
    del routes[origin]
    return routes


def plot(view: View, side: Side, force: Force, origin: str, stops: Iterable[str]) -> Route:
    """The march through these places in turn. Raises `RefusalError` if it cannot be made."""
    route: Route = (origin,)
    rule, most = rule_at(view, origin), allowance(view, origin)
    for stop in stops:
        if route[1:] and view.has_units(side.enemy, route[-1]):
            raise RefusalError(rule, f"The enemy is {wording.at(view, route[-1])}, and a march stops there.")
        within = reach(view, side, force, route[-1])
        if stop not in within:
            raise _out_of_reach(view, side, force, route[-1], stop)
        route += within[stop][1:]
    if (length := cost(view.board, route)) > most:
        raise RefusalError(rule, f"That way costs {length}, and troops have {most} this season.")
    return route


def _out_of_reach(view: View, side: Side, force: Force, origin: str, stop: str) -> RefusalError:
    board, rule, name = view.board, rule_at(view, origin), view.name(stop)
    leash = counted(view.tables.creeks.reach, "hex", "hexes")
    reasons = {
        "creeks": f"{name} is too far from the Creek Nation: its warriors stay within {leash}.",
        "coastal-raids": f"{name} is inland, and British troops attack only the coast.",
    }
    if bar := next((key for key, bars in barred(view, side, force, origin).items() if stop in bars), None):
        return RefusalError(bar, reasons[bar])
    if stop == origin:
        return RefusalError(rule, f"They are already {wording.at(view, stop)}.")
    if stop not in board.land and stop not in board.places:
        return RefusalError(rule, f"Troops cannot enter {name}, which is {board.regions.get(stop, 'not open land')}.")
    near = [place for place in reach(view, side, force, origin) if view.name(place) != place]
    limit = f"{allowance(view, origin)} {'points' if origin in board.places else 'hexes'}"
    others = f" They can reach {wording.places(view, near)}." if near else ""
    return RefusalError(
        rule, f"{name} is out of reach from {view.name(origin)}: troops have {limit}, and stop at the enemy.{others}"
    )
