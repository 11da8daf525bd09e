"""Carrying corps across the Atlantic and along the coast, and going back for more."""

from engine.games.america_in_arms.army import ground
from engine.games.america_in_arms.computer import seamanship
from engine.games.america_in_arms.computer.appraisal import CITY, Appraisal
from engine.games.america_in_arms.computer.draft import Draft, months_left
from engine.games.america_in_arms.computer.intelligence import is_in_europe
from engine.games.america_in_arms.navy import crossing, gunnery, ice, numbers, passages, routes, waters
from engine.games.america_in_arms.navy.interception import interceptors
from engine.games.america_in_arms.navy.sailing import Send
from engine.games.america_in_arms.navy.transport import Embark
from engine.games.america_in_arms.navy.waters import Berth
from engine.games.america_in_arms.pieces import Corps, Fleet
from engine.games.america_in_arms.powers import Power
from engine.games.america_in_arms.view import View

A_ZONE_AWAY = 0.9
DANGER = 0.6
"""The part of a landing's value that is left where a stronger fleet could catch it."""
LANDING_MONTHS = 1
WORTH_FERRYING = 0.2


def carry(draft: Draft, fleet: Fleet) -> bool:
    """Whether the fleet has a corps to carry, and so its orders."""
    view = draft.desk.view
    for corps in view.corps_aboard(fleet.id):
        if not _convey(draft, fleet, corps):
            seamanship.make_for_port(draft, fleet)
        return True
    for corps in _passengers(draft, fleet):
        before = draft.desk
        if draft.add(Embark(corps=corps.id, fleet=fleet.id)) and _convey(draft, fleet, corps):
            return True
        draft.desk = before
    return False


def ferry(draft: Draft, fleet: Fleet) -> bool:
    """Take a corps to a beach that it can land on this month, if that is clearly better than any march."""
    view, taken = draft.desk.view, [order.corps for order in draft.desk.drafted(Embark)]
    quayside = ground.free_corps(view, draft.power, str(fleet.place)) if fleet.station == "port" else []
    if len(quayside) != 1 or quayside[0].id in taken or is_in_europe(view, fleet.place):
        return False
    (corps,), before = quayside, draft.desk
    seas = [berth for berth in passages.havens(view, fleet) if berth.station == "sea"]
    ways = [way for way in seamanship.open_routes(view, [fleet], seas) if _is_unwatched(view, fleet, way)]
    if not ways or not draft.desk.accepts(Embark(corps=corps.id, fleet=fleet.id)):
        return False
    appraisal, afloat = draft.appraisal(), corps.model_copy(update={"area": None, "aboard": fleet.id})
    ashore = max(appraisal.prospect([corps], area) for area in (str(corps.area), *ground.reach(view, corps)))
    landings = {
        way: max((appraisal.prospect([afloat], area) for area in _beaches(appraisal, way[-1].place)), default=0)
        for way in ways
    }
    way = max(landings, key=landings.__getitem__)
    if landings[way] > max(ashore, 0) + WORTH_FERRYING:
        draft.add(Embark(corps=corps.id, fleet=fleet.id))
        if seamanship.steer(draft, fleet, way):
            return True
    draft.desk = before
    return False


def _is_unwatched(view: View, fleet: Fleet, way: routes.Route) -> bool:
    """Whether no enemy who would beat the fleet could intercept it."""
    zones = [berth.place for berth in way if berth.station == "sea"]
    watchers = (interceptors(view, enemy, zone) for enemy in view.enemies(fleet.nation) for zone in zones)
    return not any(stack and gunnery.outguns(view, stack, [fleet]) for stack in watchers)


def _beaches(appraisal: Appraisal, zone: str) -> list[str]:
    return [area for area in appraisal.open_ground if zone in appraisal.board.areas[area].coast]


def _passengers(draft: Draft, fleet: Fleet) -> list[Corps]:
    """Small corps in the fleet's port that have nothing to march to."""
    view = draft.desk.view
    if fleet.station != "port":
        return []
    taken, most = [order.corps for order in draft.desk.drafted(Embark)], numbers.crossings(view.board).most_factors
    here = (corps for corps in view.corps_of(draft.power) if corps.area == fleet.place and corps.id not in taken)
    small = (corps for corps in here if 1 < view.contents[corps.id].size <= most)
    return [corps for corps in small if not draft.appraisal().has_work_ashore(corps)]


def _convey(draft: Draft, fleet: Fleet, corps: Corps) -> bool:
    view = draft.desk.view
    values = _landings(draft, fleet, corps.model_copy(update={"area": None, "aboard": fleet.id}))
    if waters.theatre_of(view, fleet) == "europe":
        arrival = crossing.arrival_turn(view)
        values = {zone: value for zone, value in values.items() if not ice.is_iced_in(view.board, zone, arrival)}
        return bool(values) and _cross(draft, fleet, draft.best(values), LANDING_MONTHS)
    seas = [Berth("sea", zone) for zone in values]
    ways = {
        way: values[way[-1].place] * _haste(view, fleet, way) for way in seamanship.open_routes(view, [fleet], seas)
    }
    if not ways:
        return False
    way = max(ways, key=ways.__getitem__)
    return len(way) == 1 or seamanship.steer(draft, fleet, way)


def _haste(view: View, fleet: Fleet, way: routes.Route) -> float:
    is_this_month = routes.cost(way) <= waters.points_of(view, fleet)
    return A_ZONE_AWAY ** routes.cost(way) * (1 if is_this_month else DANGER)


def _landings(draft: Draft, fleet: Fleet, corps: Corps) -> dict[str, float]:
    """The American zones that have a beach worth landing on, with the value of the best."""
    view, appraisal = draft.desk.view, draft.appraisal()
    coasts = [view.board.areas[area] for area in appraisal.open_ground if view.board.areas[area].coast]
    beaches = {area.id: appraisal.prospect([corps], area.id) for area in coasts}
    values = {}
    for zone in crossing.landfalls(view.board, "westbound"):
        best = max((beaches[area.id] for area in coasts if zone in area.coast), default=0)
        if best > CITY / 2:
            values[zone] = best * (1 if seamanship.is_safe(view, [fleet], Berth("sea", zone)) else DANGER)
    return values


def fetch(draft: Draft, fleet: Fleet) -> bool:
    """Send an empty fleet home, if troops wait there and no other will be there to carry them."""
    view, power = draft.desk.view, draft.power
    port = home_port(view, power)
    if port is None or waters.theatre_of(view, fleet) == "europe" or not awaits_passage(view, power, port):
        return False
    has_ferry = any(_is_homeward(view, each) for each in view.fleets_of(power))
    if has_ferry or any(order.direction == "eastbound" for order in draft.desk.drafted(Send)):
        return False
    round_trip = numbers.crossings(view.board).months + 1 + LANDING_MONTHS
    return _cross(draft, fleet, str(view.board.ocean_off(port)), round_trip)


def home_port(view: View, power: Power) -> str | None:
    own = (area for area in view.board.areas if is_in_europe(view, area) and view.owner(area) is power)
    return next(filter(view.board.ocean_off, own), None)


def awaits_passage(view: View, power: Power, port: str) -> bool:
    """Whether a corps is there, or could be raised there within a crossing or so."""
    if any(corps.area == port for corps in view.corps_of(power)):
        return True
    has_counter = any(each.nation is power and each.id not in view.corps for each in view.board.corps.values())
    ordered = sum(each.count for each in view.accounts[power].queue if each.item in view.board.factors)
    return (
        has_counter and view.garrison(power, port, "city").size + ordered >= numbers.crossings(view.board).most_factors
    )


def _is_homeward(view: View, fleet: Fleet) -> bool:
    return fleet.crossing.direction == "eastbound" if fleet.crossing else waters.theatre_of(view, fleet) == "europe"


def _cross(draft: Draft, fleet: Fleet, zone: str, months_needed: int) -> bool:
    view, berth = draft.desk.view, waters.berth_of(fleet)
    has_time = numbers.crossings(view.board).months + months_needed <= months_left(view)
    is_free = berth.station != "port" or seamanship.is_clear(view, [fleet], (berth, berth.box))
    direction = crossing.LEAVING[waters.theatre_of(view, fleet)]
    return has_time and is_free and draft.add(Send(fleet=fleet.id, direction=direction, destination=zone))
