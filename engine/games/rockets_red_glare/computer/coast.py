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
THRIFT = 0.2
"""What it is worth to keep a unit in the box for another raid in the same turn."""


@remembered
def chance_of_falling(view: View, town: str) -> float:
    """To the strongest raid that the box could make after its next arrivals."""
    due = (row.force for row in view.tables.troops if RAID_BOX in row.places and view.turn + 1 in row.turns)
    raiders = raids.boatload(view, sum(due, view.force(Side.BRITAIN, RAID_BOX)))
    return combat.forecast(view, town, raiders, view.force(Side.US, town)).wins


def _plunder(view: View, town: str) -> float:
    if town not in view.board.towns or view.holder(town) is not Side.US:
        return 0
    is_pristine = view.board.towns[town].populous and town not in view.taken
    ships = sum(gunnery.worth(view.tables, each) + view.turns_left for each in gunnery.ships(view, view.ships_at(town)))
    unsailed = 1 if view.has_sailed else 0.3
    return scoring.capture(view, town).points + view.tables.points.city_kept * is_pristine + ships * unsailed


def _worth(view: View, town: str, force: Force) -> float:
    wins, lost, destroyed = combat.forecast(view, town, force, view.force(Side.US, town))
    cost = RAIDER_WORTH if view.turns_left else view.tables.points.unit
    return wins * _plunder(view, town) + destroyed * view.tables.points.unit - lost * cost


@remembered
def best_raid(view: View, town: str, box: Force) -> tuple[float, Force]:
    """What a raid is worth, and with which troops. Where several squadrons may raid, it spares what it can."""
    most = raids.boatload(view, box)
    sizes = range(1, most.size + 1)[-1 if "coastal-raids" in view.options else 0 :]
    options = [(_worth(view, town, force), force) for force in (most.best(size) + most.staff for size in sizes)]
    return max(options, key=lambda each: each[0] - THRIFT * each[1].size, default=(0, NOBODY))


def raid(staff: Staff) -> None:
    view, struck = staff.view, set[str]()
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
        staff.orders.append(RaidOrder(target=target, troops=selection.naming(force), squadron=letter, inland=inland))
        staff.free[RAID_BOX] -= force
        struck.update(filter(None, (target, inland)))
        letters.remove(letter)


def withdraw(staff: Staff) -> None:
    """Troops ashore go back to the ships, and the Creeks to wherever they are safest."""
    view = staff.view
    for origin in (place for place in staff.stacks if place in view.board.land):
        creeks = staff.free[origin].rated(Rating.NATIVE)
        if view.squadrons_off(origin) and (others := staff.free[origin] - creeks):
            staff.move(origin, others, RAID_BOX)
        if creeks:
            havens = [origin, *(place for place in staff.reach(origin) if not view.has_units(Side.US, place))]
            best = min(havens, key=lambda place: (staff.exposure(place, creeks), place not in view.board.creek_nation))
            if best != origin:
                staff.move(origin, creeks, best)
