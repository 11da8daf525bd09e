"""Quick estimates of battles that have not been joined."""

from collections.abc import Iterable
from functools import lru_cache

from engine.games.american_revolution import fire
from engine.games.american_revolution.board import Board
from engine.games.american_revolution.forces import Force, plus, troops
from engine.games.american_revolution.powers import SHIPS, Kind, Power
from engine.games.american_revolution.routes import can_take, routes
from engine.games.american_revolution.view import View
from engine.kit.graph import Route

Column = tuple[Force, Route]
"""Units, and the way by which they would attack."""


def worth(board: Board, force: Force) -> int:
    return sum(board.pieces[piece].cost * count for piece, count in force.items())


def chance(board: Board, columns: Iterable[Column], place: str, defenders: Iterable[Force]) -> float:
    """The attackers' chance of taking a place."""
    at_sea, combat = place in board.zones, board.combat
    attack = [(force, combat.river * (route[-2:] in board.rivers)) for force, route in columns]
    defence = [(force, combat.fort * (not at_sea and board.territories[place].fort)) for force in defenders]
    ours, theirs = _hit_numbers(board, attack, "attack", at_sea), _hit_numbers(board, defence, "defence", at_sea)
    return fire.chance(ours, theirs, combat.die)


def _hit_numbers(board: Board, forces: list[tuple[Force, int]], role: str, at_sea: bool) -> list[int]:
    groups, led = [], 0
    for force, change in forces:
        for piece, count in force.items():
            if (piece in SHIPS) == at_sea:
                unit = board.pieces[piece]
                printed = getattr(unit, role)
                groups.append((unit.cost, printed and max(printed + change, board.combat.least), count))
                led += board.combat.units_led * (unit.kind is Kind.GENERAL)
    numbers = [number for _, number, count in sorted(groups) for _ in range(count)]
    return [number + board.combat.general * (rank < led) for rank, number in enumerate(reversed(numbers))][::-1]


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


@lru_cache(maxsize=1024)
def marches(board: Board, goal: str, shunned: tuple[str, ...]) -> dict[str, int]:
    """Moves from each territory to a goal."""
    return board.land.distances([goal], lambda place: place == goal or place not in shunned)
