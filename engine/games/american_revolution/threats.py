"""The cities that the enemy could attack in its next turn."""

from collections.abc import Iterable, Iterator, Sequence

from engine.core.prose import counted, listed
from engine.games.american_revolution.forces import size
from engine.games.american_revolution.powers import Camp, Power
from engine.games.american_revolution.routes import can_take, routes
from engine.games.american_revolution.state import Purchase
from engine.games.american_revolution.view import View

SAFE_RATIO = 2
"""Defenders to each invader, above which a Canadian city is not worth a warning."""
MOST_NAMED = 3


def to_canada(view: View, purchases: Sequence[Purchase] = ()) -> Iterator[str]:
    for city in view.board.canadian_cities:
        invaders = _within_reach(view, (Power.AMERICA, Power.FRANCE), city)
        guard = _guard(view, Camp.BRITISH, city) + sum(each.count for each in purchases if each.place == city)
        if invaders and guard <= invaders * SAFE_RATIO:
            threat = counted(invaders, "enemy unit")
            yield f"⚠️ {threat} can reach {view.board.name(city)}, where you have {guard}. Its fall loses the war."


def to_cities(view: View, camp: Camp) -> Iterator[str]:
    """Those of a camp's cities that could be outnumbered, the worst first. A burned one has nothing left to lose."""
    enemies = [power for power in Power if view.camp(power) is camp.enemy]
    held = (city for city in view.board.cities if city in view.held_by(camp) and city not in view.tracks.burned)
    odds = [(city, _within_reach(view, enemies, city), _guard(view, camp, city)) for city in held]
    odds.sort(key=lambda each: each[2] - each[1])
    cities = [f"{view.board.name(city)} ({enemy} to {guard})" for city, enemy, guard in odds if enemy > guard]
    if cities:
        others = [f"{len(cities) - MOST_NAMED} more"] if cities[MOST_NAMED:] else []
        yield f"Next turn the enemy can outnumber you in {listed([*cities[:MOST_NAMED], *others])}."


def _guard(view: View, camp: Camp, city: str) -> int:
    return sum(map(size, view.of_camp(city, camp).values()))


def _within_reach(view: View, powers: Iterable[Power], city: str) -> int:
    return sum(
        count
        for power in powers
        for place, force in view.deployed(power).items()
        if (route := routes(view, power, place).get(city))
        for piece, count in force.items()
        if can_take(view, piece, route)
    )
