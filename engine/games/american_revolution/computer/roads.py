"""The ways that are open to a force: round the enemy, and round the places where he would crush it."""

from typing import NamedTuple

from engine.games.american_revolution import chances
from engine.games.american_revolution.computer import odds
from engine.games.american_revolution.forces import Force
from engine.games.american_revolution.powers import Camp, Power
from engine.games.american_revolution.view import View

OVERMATCH = 1.1
"""No way leads through a place that the enemy could attack with so many times the strength of its defenders."""


class Way(NamedTuple):
    moves: int
    step: str
    """The first. A force that is next to the enemy already stays where it is, until it can attack."""


Ways = dict[str, Way]


def open_to(view: View, power: Power, origin: str, force: Force) -> Ways:
    """The whole way is judged at the start, so that a force does not set out only to turn back."""
    board, shunned, perils = view.board, odds.shunned(view, power), _perils(view, power)
    strength = chances.strength(chances.defence_line(board, board.burning.capital, [force]))
    ways, frontier = {origin: Way(0, origin)}, [origin]
    for place in frontier:
        beaches = (shore for shore in board.shores.get(place, ()) if not odds.is_dead_end(board, shore))
        for near in board.land.neighbours(place) if place in board.territories else beaches:
            if near in ways or near in shunned:
                continue
            is_enemys, is_safe = bool(view.enemies(near, power)), perils.get(near, 0) <= strength * OVERMATCH
            if is_enemys and place in board.zones:
                continue
            if is_enemys or is_safe or near in board.cities or near in board.canadian_cities:
                ways[near] = Way(ways[place].moves + 1, near if place == origin and not is_enemys else ways[place].step)
            if is_safe and not is_enemys:
                frontier.append(near)
    return ways


def _perils(view: View, power: Power) -> dict[str, float]:
    """The strength with which the enemy could attack each territory, beyond that of a garrison which stays put."""
    key, board, camp = ("perils", view.camp(power)), view.board, view.camp(power)
    if key not in view.memo and camp:
        view.memo[key] = {
            place: chances.strength(odds.attack_line(board, columns, place))
            - chances.strength(chances.defence_line(board, place, _garrison(view, place, camp)))
            for place, columns in odds.threats(view, power).items()
            if place in board.territories
        }
    perils: dict[str, float] = view.memo.get(key, {})
    return perils


def _garrison(view: View, place: str, camp: Camp) -> list[Force]:
    is_city = view.board.territories[place].city and place not in view.tracks.burned
    return list(view.of_camp(place, camp).values()) if is_city else []
