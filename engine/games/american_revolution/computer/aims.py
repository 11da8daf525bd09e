"""What the computer wants: the places worth taking, and those that it must keep."""

from dataclasses import dataclass

from engine.games.american_revolution.computer import odds
from engine.games.american_revolution.computer.staff import Staff
from engine.games.american_revolution.forces import Force, plus, size, troops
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
HOME_GUARD, FRONTIER_GUARD = 2, 4
WARNING = (1, 1, 1, 0.6, 0.2)
"""How much of an enemy force counts against Canada, by its distance."""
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
    key, board = ("least garrison", power, place), view.board
    if key not in view.memo:
        if view.camp(power) is not Camp.BRITISH or place in board.settlements:
            view.memo[key] = HOME_GUARD * (place in board.cities)
        elif place in board.canadian_cities:
            view.memo[key] = max(FRONTIER_GUARD, round(_bound_for(view, power, place) * 0.8))
        else:
            view.memo[key] = 1 + round(2 * expected_hits(view, place))
    least: int = view.memo[key]
    return least


def _bound_for(view: View, power: Power, city: str) -> float:
    """The enemy troops who could be at a city soon. Those further off count for less."""
    board, total = view.board, 0.0
    far = odds.marches(board, city, ())
    for place, stacks in view.forces.items():
        coming = sum(size(troops(force)) for each, force in stacks.items() if view.camp(each) is Camp.AMERICAN)
        afloat = 3 if board.territories[city].coast and place not in board.homes.values() else len(WARNING)
        moves = far.get(place, afloat)
        total += coming * WARNING[moves] if moves < len(WARNING) else 0
    return total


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
        elif not staff.cautious and _is_wanted(view, power, place):
            held = sum(odds.worth(board, force) for force in enemies.values())
            found.append(Aim(place, _appeal(view, power, place, weight), SUPERIORITY * held + 4 * each))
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
    """Canada is worth the game, but is far and well guarded. A Britain with no foothold must find one."""
    if place in view.board.canadian_cities:
        return weight / 3
    return weight + (CITY if power is Power.BRITAIN and not last_stand(view) else PER_VALUE)
