"""What each place is worth to the computer."""

from engine.games.american_revolution.forces import size
from engine.games.american_revolution.powers import Camp, Kind, Power
from engine.games.american_revolution.view import View

CITY = 30
CANADA = 90
ARSENAL = 12
PER_VALUE = 3
ENDGAME = 8
"""With fewer turns left than this, only the count of cities matters."""


def prize(view: View, power: Power, place: str) -> float:
    """What holding a territory is worth, whoever holds it now."""
    board = view.board
    if place in board.canadian_cities:
        return CANADA if view.camp(power) is Camp.BRITISH or power in (Power.AMERICA, Power.FRANCE) else 0
    if place in board.cities and place not in view.tracks.burned:
        return CITY + PER_VALUE * view.value(place)
    if view.owner(place) is power and power in (Power.NATIVE, Power.SPAIN):
        return ARSENAL
    return ARSENAL * (place in view.tracks.arsenals and board.fields(power, Kind.CANNON)) + view.value(place)


def last_stand(view: View) -> str | None:
    """Britain's strongest foothold in the colonies."""
    if "last stand" not in view.memo:
        held = (place for place in view.board.colonies if view.force(place, Power.BRITAIN))
        view.memo["last stand"] = max(held, key=lambda place: size(view.force(place, Power.BRITAIN)), default=None)
    place: str | None = view.memo["last stand"]
    return place


def redoubt(view: View) -> str | None:
    """Where Britain gathers its army, once it has burned so much that it need only hold that place to the end."""
    board = view.board
    short = board.victory.final_cities - sum(city in view.tracks.burned for city in board.cities)
    if short > 1:
        return None
    cities = [city for city in view.cities_taken if city not in view.tracks.burned]
    return (
        last_stand(view)
        if short < 1
        else max(cities, key=lambda city: size(view.force(city, Power.BRITAIN)), default=None)
    )


def is_losing(view: View, power: Power) -> bool:
    """Whether the end is near, and would find the power's camp beaten."""
    is_britains = len(view.cities_taken) >= view.board.victory.final_cities
    is_near = view.turns_left < ENDGAME or view.tracks.city_turns > 0
    return is_near and is_britains != (view.camp(power) is Camp.BRITISH)


def decides_the_war(view: View, power: Power, place: str) -> bool:
    """Whether taking it wins at once, or is the last hope of a camp that is about to lose."""
    board, needs = view.board, view.board.victory
    if place in board.canadian_cities:
        return power in (Power.AMERICA, Power.FRANCE)
    is_last_call = not view.turns_left or view.tracks.city_turns + 1 >= needs.city_turns
    if is_last_call and is_losing(view, power) and prize(view, power, place) >= CITY:
        return True
    is_last_foothold = place == last_stand(view) and sum(map(view.is_occupied, board.colonies)) == 1
    return is_last_foothold and view.turn > needs.evacuation_after
