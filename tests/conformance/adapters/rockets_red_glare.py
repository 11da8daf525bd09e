from collections import Counter

from engine.core.audience import UMPIRE
from engine.games.rockets_red_glare.forces import RAID_BOX, Force, Rating, Unit
from engine.games.rockets_red_glare.lakes import harbours, transports
from engine.games.rockets_red_glare.land import routes
from engine.games.rockets_red_glare.land.turn import LandOrders
from engine.games.rockets_red_glare.ocean import limits
from engine.games.rockets_red_glare.ocean.phase import OceanOrders
from engine.games.rockets_red_glare.plans import NO_PLAN, March, Plan
from engine.games.rockets_red_glare.state import Marker
from engine.kit.sides import SIDES, Side
from tests.conformance.budget import Budget

BUDGET = Budget(asked_submissions=150, positions=16, spots_per_decision=1)


def check_state(position):
    view = position.view(UMPIRE)
    board = view.board
    leaders = Counter(leader for vessel in view.vessels.values() for leader in vessel.cargo.leaders)
    for side in SIDES:
        for place, force in view.forces[side].items():
            assert force == Force.of(force.units, force.leaders) != Force()
            assert place in board.land or place in board.places or (place, side) == (RAID_BOX, Side.BRITAIN)
            assert all(view.tables.leaders[leader].side is side for leader in force.leaders)
            leaders.update(force.leaders)
    assert set(leaders.values()) <= {1}
    assert {*leaders, *view.ships, *view.vessels} <= set(view.entered)
    assert len(set(view.squadrons.values()) & board.sea) == len(view.squadrons)
    assert all(ship.place in (*board.sea, *board.ports, *board.boxes) for ship in view.ships.values())
    assert all(haul.ships and set(haul.ships) <= set(view.ships) for haul in view.hauls)
    for name, vessel in view.vessels.items():
        assert harbours.lake_of(view, vessel.place) == board.places[view.tables.vessels[name].port].lake
    contested = {battle.place for battle in view.battles}
    assert routes.occupied(view, Side.US) & routes.occupied(view, Side.BRITAIN) <= contested
    for side in SIDES:
        assert all(view.holder(place) in (side, None) for place in routes.occupied(view, side) - contested)


def check_invariants(position):
    check_state(position)
    view = position.view(UMPIRE)
    board = view.board
    assert all(vessel.cargo.size <= transports.berths(view, [name]) for name, vessel in view.vessels.items())
    assert all(view.is_haven(ship.place) for ship in view.ships.values() if ship.place in board.ports)
    for place, force in view.forces[Side.BRITAIN].items():
        if force.rated(Rating.NATIVE):
            is_confederate = place in board.places and Marker.CONFEDERACY_BROKEN not in view.markers
            assert is_confederate or place in routes.creek_range(board, view.tables.creeks.reach)
    if isinstance(position.decision, OceanOrders | LandOrders):
        _check_at_rest(view)


def _check_at_rest(view):
    assert (view.battles, view.action, view.underway) == ((), None, None)
    assert all(plan == NO_PLAN for plan in view.plans.values())
    assert all(ship.due != view.is_haven(ship.place) for ship in view.ships.values())
    assert all(limits.can_keep_company(view, view.ships_at(number)) for number in view.board.sea)
    for name, vessel in view.vessels.items():
        assert not vessel.cargo
        is_out = vessel.place in view.board.lakes and not view.is_winter
        assert is_out or view.holder(vessel.place) is view.tables.vessels[name].side


def scramble(position, seat, chance):
    """The boards are open. All that a side hides is what it has ordered and not yet done."""
    side = Side(seat)
    origin = chance.choice(list(position.view(UMPIRE).board.links.items()))
    march = March(force=Force((Unit.VETERAN,) * 40), route=(origin[0], chance.choice(list(origin[1]))))
    position.state.replan(side, marches=(*position.state.plans[side].marches, march))
    return lambda order: order


def scramble_plans(position, seat, chance):
    board = position.view(UMPIRE).board
    origin = chance.choice(sorted(board.creek_nation))
    route = origin, chance.choice(list(routes.steps_from(board, origin)))
    position.state.plans[Side(seat)] = Plan(marches=(March(force=Force((Unit.REGULAR,)), route=route),))
