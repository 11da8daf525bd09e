"""Three blunt ways to play, which the computer must beat. Two leave the rest of the war to the computer."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest

from engine.core.chance import Chance
from engine.core.desk import Desk
from engine.core.game import Player
from engine.core.orders import Order
from engine.games.rockets_red_glare import computer
from engine.games.rockets_red_glare.computer import advances, duels
from engine.games.rockets_red_glare.computer.staff import Staff
from engine.games.rockets_red_glare.forces import NOBODY
from engine.games.rockets_red_glare.land import routes
from engine.games.rockets_red_glare.land.raids import RaidOrder
from engine.games.rockets_red_glare.land.turn import LandOrders
from engine.games.rockets_red_glare.ocean import berths, courses, limits, searches
from engine.games.rockets_red_glare.ocean.berths import Base
from engine.games.rockets_red_glare.ocean.cruises import Cruise
from engine.games.rockets_red_glare.ocean.phase import OceanOrders
from engine.games.rockets_red_glare.questions import Pass
from engine.games.rockets_red_glare.view import View
from engine.kit import hexes
from engine.kit.sides import Side

FAIR_CHANCE = 0.5


def idle(desk: Desk[View], chance: Chance) -> Sequence[Order[View]]:
    return desk.decision.idle_answer() or computer.choose(desk, chance)


def one_stack(desk: Desk[View], chance: Chance) -> Sequence[Order[View]]:
    """Every unit on the frontier joins one army, which makes for the enemy's best place, and then for the next."""
    if not isinstance(desk.decision, LandOrders):
        return computer.choose(desk, chance)
    staff = Staff(desk.view)
    places = staff.view.board.places
    stacks = sorted((place for place in staff.stacks if place in places), key=lambda place: -staff.free[place].size)
    goals = [place for place in places if staff.view.holder(place) is not staff.side]
    if stacks and goals:
        rally = _march_on(staff, stacks[0], max(goals, key=lambda place: places[place].value))
        for origin in stacks[1:]:
            _march_on(staff, origin, rally, is_joining=True)
    staff.free |= dict.fromkeys(stacks, NOBODY)
    return computer.land_orders(staff, chance)


def _march_on(staff: Staff, origin: str, goal: str, *, is_joining: bool = False) -> str:
    """As near as it can come in supply, through any enemy that it is likely to beat. Returns where that is."""
    view, force, left = staff.view, staff.free[origin], advances.distances(staff.view.board, goal)

    def is_open(place: str) -> bool:
        wins = staff.forecast(place, force, view.force(staff.side.enemy, place)).wins
        return staff.can_live_at(place, force) and (wins >= FAIR_CHANCE or (is_joining and place == goal))

    ends = (origin, *filter(is_open, staff.reach(origin)))
    best = min(ends, key=lambda place: left.get(place, 0))
    if best != origin:
        staff.move(origin, force, best)
    return best


def plunder(desk: Desk[View], chance: Chance) -> Sequence[Order[View]]:
    """It farms the cheap points.

    American ships sail in pairs through every squadron that they can, to sink what finds them. British raiders stay
    ashore, and go from town to town. On the frontier it seizes whatever is left empty, and risks no battle.
    """
    view = desk.view
    if isinstance(desk.decision, OceanOrders) and view.side is Side.US:
        return [*_trawls(view)] or [Pass()]
    if not isinstance(desk.decision, LandOrders):
        return computer.choose(desk, chance)
    defended = routes.occupied(view, view.side.enemy).intersection(view.board.places)
    orders = computer.land_orders(Staff(view), chance, defended)
    return [each.model_copy(update={"sequel": "stay"}) if isinstance(each, RaidOrder) else each for each in orders]


def _trawls(view: View) -> Iterator[Order[View]]:
    """The fleet keeps to one port, so that it can pair off. A pair that can ends on a squadron, for its points."""
    places = {name: ship.place for name, ship in view.ships.items()}
    ports = sorted(
        courses.havens(view), key=lambda port: (port not in berths.entry_ports(view), -len(view.ships_at(port)))
    )
    if "ship-placement" in view.options and berths.entry_ports(view) and (new := tuple(berths.new_ships(view))):
        places |= dict.fromkeys(new, ports[0])
        yield Base(ships=new, port=ports[0])
    quarry = list(view.squadrons) if view.turns_left else []
    for origin in dict.fromkeys(places.values()):
        for group in _pairs(view, [name for name in places if places[name] == origin]):
            goals = [*quarry * view.is_haven(origin), *(port for port in ports if port != origin)]
            if cruise := _longest_trawl(view, group, origin, goals):
                quarry = [letter for letter in quarry if letter != cruise.destination]
                yield cruise


def _pairs(view: View, together: list[str]) -> Iterator[tuple[str, ...]]:
    """Each frigate with a smaller ship, while there are any. Damaged ships stay in port."""
    fit = [name for name in together if view.ships[name].due or not view.ships[name].damaged]
    fit.sort(key=lambda name: -view.tables.ships[name].guns)
    frigates = [name for name in fit if searches.frigates(view, [name])]
    for pair in zip_longest(frigates, (name for name in fit if name not in frigates)):
        group = tuple(filter(None, pair))
        yield from [group] if limits.can_keep_company(view, group) else ((name,) for name in group)


def _longest_trawl(view: View, group: tuple[str, ...], origin: str, goals: list[str]) -> Cruise | None:
    """By way of the squadrons that it is worth meeting, each the nearest to the last."""
    left = [
        station
        for letter, station in view.squadrons.items()
        if station != origin and duels.encounter(view, group, letter) > 0
    ]
    way = [origin]
    while left:
        way.append(min(left, key=lambda station: hexes.distance(way[-1], station)))
        left.remove(way[-1])
    for length in range(len(way), 0, -1):
        for goal in goals:
            end = view.squadrons.get(goal, goal)
            if end != origin and courses.try_plot(view, origin, [*way[1:length], end]):
                return Cruise(ships=group, destination=goal, via=tuple(way[1:length]))
    return None


STRATEGIES: dict[str, Player[View]] = {"idle": idle, "one-stack": one_stack, "plunder": plunder}
