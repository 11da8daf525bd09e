"""The British on the strategic map: the raids, and the Creeks."""

from engine.games.rockets_red_glare import scoring, selection
from engine.games.rockets_red_glare.computer.staff import Staff
from engine.games.rockets_red_glare.forces import NOBODY, RAID_BOX, Force, Rating
from engine.games.rockets_red_glare.land import combat, raids, routes
from engine.games.rockets_red_glare.land.raids import RaidOrder
from engine.games.rockets_red_glare.naval import gunnery
from engine.games.rockets_red_glare.view import View, remembered
from engine.kit.sides import Side

LEAST_WORTH = 1.0
RAIDER_WORTH = 2.5
"""In points, counting the raids that it would go on to make."""
ONWARD = 0.6
"""How much of a town's worth is left to raiders ashore, once the US has had a turn to meet them."""
THRIFT = 0.2
"""What it is worth to keep a unit in the box for another raid in the same turn."""


def _next_arrivals(view: View) -> Force:
    due = (row.force for row in view.tables.troops if RAID_BOX in row.places and view.turn + 1 in row.turns)
    return sum(due, NOBODY)


@remembered
def chance_of_falling(view: View, town: str) -> float:
    """To the strongest raid that the box could make after its next arrivals."""
    raiders = raids.boatload(view, view.force(Side.BRITAIN, RAID_BOX) + _next_arrivals(view))
    return combat.forecast(view, town, raiders, view.force(Side.US, town)).wins


@remembered
def plunder(view: View, town: str) -> float:
    """What Britain would gain by taking it."""
    if town not in view.board.towns or view.holder(town) is not Side.US:
        return 0
    is_pristine = view.board.towns[town].populous and town not in view.taken
    ships = sum(gunnery.worth(view.tables, each) + view.turns_left for each in gunnery.ships(view, view.ships_at(town)))
    unsailed = 1 if view.has_sailed else 0.3
    return scoring.capture(view, town).points + view.tables.points.city_kept * is_pristine + ships * unsailed


@remembered
def raid_worth(view: View, town: str, raiders: Force, garrison: Force) -> float:
    wins, lost, destroyed = combat.forecast(view, town, raiders, garrison)
    cost = RAIDER_WORTH if view.turns_left else view.tables.points.unit
    return wins * plunder(view, town) + destroyed * view.tables.points.unit - lost * cost


def _worth(view: View, town: str, force: Force) -> float:
    return raid_worth(view, town, force, view.force(Side.US, town))


@remembered
def best_raid(view: View, town: str, box: Force) -> tuple[float, Force]:
    """What a raid is worth, and with which troops. Where several squadrons may raid, it spares what it can."""
    most = raids.boatload(view, box)
    sizes = range(1, most.size + 1)[-1 if "coastal-raids" in view.options else 0 :]
    options = [(_worth(view, town, force), force) for force in (most.best(size) + most.staff for size in sizes)]
    return max(options, key=lambda each: each[0] - THRIFT * each[1].size, default=(0, NOBODY))


def strike(staff: Staff) -> None:
    """The raids, and then the marches of those who stayed ashore. No town is struck twice."""
    view, struck = staff.view, set[str]()
    _raid(staff, struck)
    for origin in (place for place in staff.stacks if place in view.board.land):
        force = staff.free[origin] - staff.free[origin].rated(Rating.NATIVE)
        towns = [place for place in staff.reach(origin) if place not in struck and plunder(view, place)]
        worth, town = max(((_worth(view, town, force), town) for town in towns), default=(0, ""))
        if force.units and worth > LEAST_WORTH:
            staff.move(origin, force, town)
            struck.add(town)


def _raid(staff: Staff, struck: set[str]) -> None:
    view = staff.view
    letters = raids.raiding_squadrons(view, ())
    while letters:
        box = staff.free.get(RAID_BOX, NOBODY)
        beaches = ((letter, number) for letter in letters for number in raids.beaches(view, letter))
        options = [
            (*best_raid(view, number, box), letter, number) for letter, number in beaches if number not in struck
        ]
        worth, force, letter, target = max(options, key=lambda each: each[0], default=(0, NOBODY, "", ""))
        if worth <= LEAST_WORTH:
            return
        beyond = () if "coastal-raids" in view.options else routes.steps_from(view.board, target)
        rich = (number for number in beyond if number not in struck and _worth(view, number, force) > LEAST_WORTH)
        inland = max(rich, key=lambda number: _worth(view, number, force), default=None)
        order = RaidOrder(target=target, troops=selection.naming(force), squadron=letter, inland=inland)
        stays = _is_better_ashore(view, inland or target, force, box)
        staff.orders.append(order.model_copy(update={"sequel": "stay"}) if stays else order)
        staff.free[RAID_BOX] -= force
        struck.update(filter(None, (target, inland)))
        letters.remove(letter)


def _is_better_ashore(view: View, landing: str, raiders: Force, box: Force) -> bool:
    """Whether they could do more by marching on a town next turn than they would add to its raid.

    Where every squadron may raid, the box has a use for them all.
    """
    if not view.turns_left or "coastal-raids" not in view.options:
        return False
    towns = [town for town in view.board.towns if town in view.board.coast and town != landing]
    near = [town for town in towns if town in routes.reach(view, Side.BRITAIN, raiders, landing)]

    def best(among: list[str], force: Force) -> float:
        return max([0, *(_worth(view, town, force) for town in among)])

    full, short = (raids.boatload(view, each + _next_arrivals(view)) for each in (box, box - raiders))
    return ONWARD * best(near, raiders) > best(towns, full) - best(towns, short) + LEAST_WORTH


def withdraw(staff: Staff) -> None:
    """Troops ashore go back to the ships, and the Creeks to wherever they are safest."""
    view = staff.view
    for origin in (place for place in staff.stacks if place in view.board.land and view.turns_left):
        creeks = staff.free[origin].rated(Rating.NATIVE)
        if others := staff.free[origin] - creeks:
            _make_for_the_ships(staff, origin, others)
        if creeks:
            havens = [origin, *(place for place in staff.reach(origin) if not view.has_units(Side.US, place))]
            best = min(havens, key=lambda place: (staff.exposure(place, creeks), place not in view.board.creek_nation))
            if best != origin:
                staff.move(origin, creeks, best)


def _make_for_the_ships(staff: Staff, origin: str, force: Force) -> None:
    view = staff.view
    shores = (
        place for place in staff.reach(origin) if view.squadrons_off(place) and not view.has_units(Side.US, place)
    )
    if goal := RAID_BOX if view.squadrons_off(origin) else next(shores, None):
        staff.move(origin, force, goal)
