"""What the computer wants: the places worth taking, and those that need more defenders."""

from dataclasses import dataclass
from math import inf

from engine.games.american_revolution.computer import garrisons, odds
from engine.games.american_revolution.computer.prizes import (
    ARSENAL,
    CANADA,
    CITY,
    PER_VALUE,
    last_stand,
    prize,
    redoubt,
)
from engine.games.american_revolution.computer.staff import Staff
from engine.games.american_revolution.powers import Camp, Kind, Power
from engine.games.american_revolution.routes import provokes
from engine.games.american_revolution.view import View

SUPERIORITY = 2.0
"""The worth of an attacking force, for each point of the defenders'."""
URGENCY = 5
OCCUPIERS = 4
"""The infantry that an empty place is worth sending."""


@dataclass
class Aim:
    place: str
    weight: float
    demand: float
    """The worth of the units that it still needs."""
    is_held: bool = False


def aims(staff: Staff, power: Power) -> list[Aim]:
    view, board, found = staff.view, staff.view.board, []
    each, goals = board.units[Kind.INFANTRY].cost, staff.goals(power)
    keep = redoubt(view)
    if len(goals) == 1:
        return [Aim(goals[0], CITY, inf)]
    for place in goals or board.territories:
        weight, enemies = prize(view, power, place), view.enemies(place, power)
        if provokes(view, power, place):
            continue
        if power is Power.BRITAIN and place == keep:
            found.append(Aim(place, CANADA, inf))
        elif garrisons.is_vital(staff, power, place) or (weight >= CITY and staff.friends(place, power)):
            is_urgent = garrisons.is_imperilled(staff, power, place)
            is_ours = is_urgent or power is Power.BRITAIN or place not in board.canadian_cities
            if is_ours and (more := garrisons.shortfall(staff, power, place)):
                found.append(Aim(place, max(weight, CITY) * (URGENCY if is_urgent else 1), more * each, is_held=True))
        elif not staff.cautious and _is_wanted(view, power, place):
            held = sum(odds.worth(board, force) for force in enemies.values())
            demand = SUPERIORITY * held + OCCUPIERS * each
            found.append(Aim(place, _appeal(view, power, place, weight), demand))
    return found


def _is_wanted(view: View, power: Power, place: str) -> bool:
    """America must clear the whole country. Britain wants only cities, unless it has no foothold."""
    is_enemys = view.camp(view.holder(place)) is not view.camp(power)
    if prize(view, power, place) >= ARSENAL:
        return is_enemys or place in view.tracks.arsenals
    if view.camp(power) is Camp.BRITISH:
        return place in view.board.cities and not last_stand(view)
    return place in view.board.colonies and is_enemys


def _appeal(view: View, power: Power, place: str, weight: float) -> float:
    """Canada is worth the game, but is well guarded. A Britain with no foothold must find one."""
    if place in view.board.canadian_cities:
        return weight / 2
    return weight + (CITY if power is Power.BRITAIN and not last_stand(view) else PER_VALUE)
