"""The chances of battles that have not been joined, and the dangers that they spell."""

from collections.abc import Iterable
from functools import lru_cache

from engine.games.american_revolution import chances
from engine.games.american_revolution.board import Board
from engine.games.american_revolution.forces import Force, plus, troops
from engine.games.american_revolution.powers import Kind, Power
from engine.games.american_revolution.routes import can_take, provokes, routes
from engine.games.american_revolution.view import View
from engine.kit.graph import Route

Column = tuple[Force, Route]
"""Units, and the way by which they would attack."""

RASH, FORLORN = 0.7, 0.85
"""No force goes where the enemy would have a better chance than the first, or to a city than the second."""


def worth(board: Board, force: Force) -> int:
    return sum(board.pieces[piece].cost * count for piece, count in force.items())


def chance(board: Board, columns: Iterable[Column], place: str, defenders: Iterable[Force]) -> float:
    """The attackers' chance of taking a place."""
    attack = attack_line(board, columns, place)
    return (
        chances.chance(attack, chances.defence_line(board, place, list(defenders)), board.combat.die) if attack else 0
    )


def attack_line(board: Board, columns: Iterable[Column], place: str) -> chances.Line:
    bodies = [(force, board.combat.river * (route[-2:] in board.rivers)) for force, route in columns]
    return chances.attack_line(board, place, bodies)


def threats(view: View, power: Power) -> dict[str, list[Column]]:
    """For each place, the enemy forces that could attack it in their next turn."""
    key = "threats", view.camp(power)
    if key not in view.memo:
        found: dict[str, list[Column]] = {}
        for origin, stacks in view.forces.items():
            for enemy, force in stacks.items():
                if view.camp(power) and view.camp(enemy) not in (None, view.camp(power)) and view.takes_turns(enemy):
                    _add_threats(view, enemy, origin, force, found)
        view.memo[key] = found
    known: dict[str, list[Column]] = view.memo[key]
    return known


def _add_threats(view: View, enemy: Power, origin: str, force: Force, found: dict[str, list[Column]]) -> None:
    for place, route in routes(view, enemy, origin).items():
        fighting = {Kind.SHIP.value: force.get(Kind.SHIP, 0)} if place in view.board.zones else troops(force)
        if able := plus({piece: count for piece, count in fighting.items() if can_take(view, piece, route)}):
            found.setdefault(place, []).append((able, route))


def danger(view: View, power: Power, place: str, defenders: Iterable[Force], ignoring: str | None = None) -> float:
    """The enemy's chance of taking a place next turn with all that it has in reach."""
    columns = [column for column in threats(view, power).get(place, ()) if column[1][0] != ignoring]
    return chance(view.board, columns, place, defenders) if columns and not view.board.is_off_map(place) else 0.0


def shunned(view: View, power: Power) -> tuple[str, ...]:
    """The territories that the power cannot enter without making an enemy."""
    key = "shunned", power
    if key not in view.memo:
        view.memo[key] = tuple(place for place in view.board.territories if provokes(view, power, place))
    places: tuple[str, ...] = view.memo[key]
    return places


def is_dead_end(board: Board, place: str) -> bool:
    """An army that lands there can be bottled up. A city is worth that."""
    return len(board.land.neighbours(place)) == 1 and not board.territories[place].city


@lru_cache(maxsize=1024)
def marches(board: Board, goal: str, shunned: tuple[str, ...]) -> dict[str, int]:
    """Moves from each territory to a goal."""
    return board.land.distances([goal], lambda place: place == goal or place not in shunned)
