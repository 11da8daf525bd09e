"""The naval turn. Transports come first; other fleets fight what they can beat, blockade, or keep to port."""

from collections.abc import Sequence

from engine.games.america_in_arms.computer import expeditions, seamanship
from engine.games.america_in_arms.computer.draft import Draft
from engine.games.america_in_arms.economy.income import income
from engine.games.america_in_arms.economy.upkeep import UPKEEP, bills
from engine.games.america_in_arms.navy import odds, passages, routes, waters
from engine.games.america_in_arms.navy.attacks import Attack, Blockade
from engine.games.america_in_arms.navy.fleet_orders import FleetOrder
from engine.games.america_in_arms.navy.waters import Berth
from engine.games.america_in_arms.pieces import Fleet
from engine.games.america_in_arms.powers import Power
from engine.games.america_in_arms.view import View

WINNING_EDGE = 0.2
SHUT_IN, A_POINT_AWAY = 1.4, 0.3
"""In a blockade's value, where stopping a port's trade counts 1."""
KEPT_FOR_THE_ARMY = 10
"""The gold that keeping the sea must leave, at the end of a quarter."""


def sail(draft: Draft) -> None:
    view = draft.desk.view
    for fleet in _able(view, draft.power):
        on_ocean = not waters.lake_of(view, fleet)
        if not (on_ocean and (expeditions.carry(draft, fleet) or expeditions.fetch(draft, fleet))):
            expeditions.ferry(draft, fleet)
    cruise(draft)


def cruise(draft: Draft, least_edge: float = WINNING_EDGE) -> None:
    """With the fleets that have no order yet, and no corps to land."""
    view, busy = draft.desk.view, {order.fleet for order in draft.desk.drafted(FleetOrder)}
    squadrons: dict[tuple[Berth, str | None], list[Fleet]] = {}
    for fleet in _able(view, draft.power):
        lake = waters.lake_of(view, fleet)
        if fleet.id not in busy and (lake or not view.corps_aboard(fleet.id)):
            squadrons.setdefault((waters.berth_of(fleet), lake), []).append(fleet)
    purse = _spare_gold(view, draft.power) if view.ends_quarter else 0
    for (_, lake), squadron in squadrons.items():
        cost = 0 if lake or not view.ends_quarter else _cost_of_keeping_the_sea(view, squadron)
        can_stay_out = (not cost or cost <= purse) and not _is_wanted_as_ferry(view, draft.power, squadron[0])
        if _attack(draft, squadron, least_edge) or (can_stay_out and _keep_the_sea(draft, squadron)):
            purse -= cost
        else:
            for fleet in squadron:
                seamanship.make_for_port(draft, fleet)


def _able(view: View, power: Power) -> list[Fleet]:
    """The largest first."""
    return sorted((each for each in view.fleets_of(power) if waters.can_sail(view, each)), key=lambda f: -f.ships)


def shelter(draft: Draft) -> None:
    """Fleets keep their stations, unless a stronger enemy is within reach."""
    view = draft.desk.view
    able = _able(view, draft.power)
    for fleet in able:
        berth = waters.berth_of(fleet)
        if not seamanship.is_safe(view, [each for each in able if waters.lies_at(each, berth)], berth):
            seamanship.make_for_port(draft, fleet)


def _spare_gold(view: View, power: Power) -> float:
    earnings = sum(receipt.money for receipt in income(view, power))
    return view.accounts[power].money + earnings - sum(bill.money for bill in bills(view, power)) - KEPT_FOR_THE_ARMY


def _cost_of_keeping_the_sea(view: View, squadron: Sequence[Fleet]) -> int:
    upkeep = view.board.section(UPKEEP)
    return (upkeep.fleet_at_sea - upkeep.fleet_in_port) * len(squadron)


def _is_wanted_as_ferry(view: View, power: Power, fleet: Fleet) -> bool:
    port = expeditions.home_port(view, power)
    is_waiting = port is not None and any(corps.area == port for corps in view.corps_of(power))
    return is_waiting and waters.theatre_of(view, fleet) == "europe"


def _attack(draft: Draft, squadron: Sequence[Fleet], least_edge: float) -> bool:
    """The enemy within reach against whom the odds are best, if they are good enough."""
    view, edges = draft.desk.view, {}
    for berth, stack in seamanship.enemy_stacks(view, squadron[0]).items():
        route = passages.within_reach(view, squadron[0], berth.box if berth.station == "port" else berth)
        if route and seamanship.is_clear(view, squadron, route):
            is_sortie = berth.station == "blockade" and waters.lies_at(squadron[0], berth.port)
            edges[stack[0].id] = (
                odds.prospect(view, squadron, stack, "sortie").edge
                if is_sortie
                else seamanship.edge(view, squadron, stack)
            )
    if not edges or draft.roughly(max(edges.values())) < least_edge:
        return False
    target = max(edges, key=edges.__getitem__)
    for fleet in squadron:
        draft.add(Attack(fleet=fleet.id, target=target))
    return True


def _keep_the_sea(draft: Draft, squadron: Sequence[Fleet]) -> bool:
    """Feed a corps ashore, or else blockade the enemy port that matters most."""
    view, flagship = draft.desk.view, squadron[0]
    here = waters.berth_of(flagship)
    if _feeds_a_corps(view, flagship) and seamanship.is_safe(view, squadron, here):
        return True
    boxes = [port.box for port in passages.ports_for(view, flagship) if waters.is_hostile(view, flagship, port.place)]
    ways = {way: _blockade_value(view, flagship, way) for way in seamanship.open_routes(view, squadron, boxes)}
    best_first = sorted((way for way in ways if ways[way] > 0), key=lambda way: -ways[way])
    way = next((way for way in best_first[:3] if seamanship.is_safe(view, squadron, way[-1])), None)
    if way is None:
        return False
    for fleet in squadron if way[-1] != here else ():
        if not draft.add(Blockade(fleet=fleet.id, port=way[-1].place)):
            seamanship.steer(draft, fleet, way)
    return True


def _feeds_a_corps(view: View, fleet: Fleet) -> bool:
    power = view.power_of(fleet.nation)
    ashore = (view.board.areas[corps.area] for corps in view.corps_of(power) if corps.area)
    return any(fleet.place in area.coast and view.owner(area.id) is not power for area in ashore)


def _blockade_value(view: View, fleet: Fleet, way: routes.Route) -> float:
    """For the ships shut in, and for trade: that of the US, or of a power's home port."""
    port = view.board.areas[way[-1].place]
    has_ships = bool(waters.enemies_at(view, fleet, way[-1].port))
    has_trade = not waters.lake_of(view, fleet) and (port.theatre == "europe" or view.owner(port.id) is Power.US)
    is_covered = any(waters.lies_at(each, way[-1]) for each in view.blockaders(port.id)) and len(way) > 1
    return SHUT_IN * has_ships + has_trade * (not is_covered) - A_POINT_AWAY * routes.cost(way)
