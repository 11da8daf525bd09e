"""What the computer wants: the places worth taking, and those that it must keep."""

from dataclasses import dataclass

from engine.games.american_revolution.computer import odds
from engine.games.american_revolution.computer.staff import Staff
from engine.games.american_revolution.forces import Force, plus, size
from engine.games.american_revolution.partisans import expected_hits
from engine.games.american_revolution.powers import Camp, Kind, Power
from engine.games.american_revolution.routes import provokes
from engine.games.american_revolution.view import View

CITY = 30
CANADA = 90
ARSENAL = 12
PER_VALUE = 3
SUPERIORITY = 2.0
"""The worth of an attacking force, for each point of the defenders'."""
SAFE = 0.3
SAFE_IN_CANADA = 0.08


@dataclass
class Aim:
    place: str
    weight: float
    demand: float
    """The worth of the units that it still needs."""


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


def is_vital(view: View, power: Power, place: str) -> bool:
    """Whether the power should keep a garrison there. Britain loses with its last foothold, wherever that is."""
    if place not in view.board.territories or view.camp(view.holder(place)) is not view.camp(power):
        return False
    return prize(view, power, place) >= ARSENAL or (power is Power.BRITAIN and place == last_stand(view))


def last_stand(view: View) -> str | None:
    if "last stand" not in view.memo:
        held = (place for place in view.board.colonies if view.force(place, Power.BRITAIN))
        view.memo["last stand"] = max(held, key=lambda place: size(view.force(place, Power.BRITAIN)), default=None)
    place: str | None = view.memo["last stand"]
    return place


def least_garrison(view: View, power: Power, place: str) -> int:
    """An occupier needs enough to outlast the partisans, and Canada enough for what is on its way."""
    board = view.board
    if view.camp(power) is not Camp.BRITISH or place in board.settlements:
        return 0
    if place not in board.canadian_cities:
        return 2 + round(2 * expected_hits(view, place))
    near = (each for each, moves in odds.marches(board, place, ()).items() if moves <= 3)
    coming = sum(size(force) for each in near for force in view.enemies(each, power).values())
    return max(4, round(coming * 0.7))


def is_safe(view: View, power: Power, place: str, defenders: list[Force], ignoring: str | None = None) -> bool:
    limit = SAFE_IN_CANADA if place in view.board.canadian_cities else SAFE
    enough = sum(map(size, defenders)) >= least_garrison(view, power, place)
    return enough and odds.danger(view, power, place, defenders, ignoring) <= limit


def shortfall(staff: Staff, power: Power, place: str) -> int:
    """How many more infantry would make a place safe."""
    defenders = list(staff.friends(place, power).values())
    steps = (0, 1, 2, 3, 4, 6, 8, 11, 15)
    enough = (more for more in steps if is_safe(staff.view, power, place, [*defenders, plus({Kind.INFANTRY: more})]))
    return next(enough, steps[-1])


def aims(staff: Staff, power: Power) -> list[Aim]:
    view, board, found = staff.view, staff.view.board, []
    each = board.units[Kind.INFANTRY].cost
    for place in board.territories:
        weight, enemies = prize(view, power, place), view.enemies(place, power)
        if provokes(view, power, place):
            continue
        if is_vital(view, power, place) or (weight >= CITY and staff.friends(place, power)):
            if more := shortfall(staff, power, place):
                found.append(Aim(place, max(weight, CITY), more * each))
        elif not staff.cautious and (weight >= ARSENAL or enemies):
            if enemies or place in view.tracks.arsenals or view.camp(view.holder(place)) is not view.camp(power):
                held = sum(odds.worth(board, force) for force in enemies.values())
                found.append(Aim(place, _appeal(view, power, place, weight), SUPERIORITY * held + 4 * each))
    return found


def _appeal(view: View, power: Power, place: str, weight: float) -> float:
    """Canada is worth the game, but is far and well guarded. A Britain with no foothold must find one."""
    if place in view.board.canadian_cities:
        return weight / 3
    return weight + (CITY if power is Power.BRITAIN and not last_stand(view) else PER_VALUE)
