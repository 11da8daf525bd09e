"""What the computer builds: defenders where they are short, and then an army to attack with."""

from itertools import groupby

from engine.games.american_revolution import forecast, prices, terms
from engine.games.american_revolution.computer import aims, fleet, garrisons, odds, politics
from engine.games.american_revolution.computer.prizes import CITY, prize
from engine.games.american_revolution.computer.staff import Staff
from engine.games.american_revolution.forces import plus, size, troops
from engine.games.american_revolution.orders.spend import Buy, affordable, bought, funds
from engine.games.american_revolution.powers import Kind, Power
from engine.games.american_revolution.state import Purchase

MIXES = {
    Power.BRITAIN: (*[Kind.INFANTRY] * 4, *[Kind.HESSIAN] * 3, Kind.CANNON, Kind.DRAGOON),
    Power.AMERICA: (Kind.MILITIA, Kind.MILITIA, Kind.INFANTRY, Kind.CANNON),
    Power.FRANCE: (Kind.INFANTRY, Kind.CANNON, Kind.INFANTRY, Kind.DRAGOON),
    Power.NATIVE: (Kind.INFANTRY, Kind.CAVALRY),
    Power.SPAIN: (Kind.INFANTRY,),
}
MOST_UNITS = 60
HOPELESS = 11
"""A city that is short of this many defenders is given up."""
FEW = 2
"""The most defenders that Britain buys for an American city, at its price there."""
ARMY_FOR_A_GENERAL = 12
LAST_LAUNCH = 5
"""No warship is laid down with this few turns left."""
BACKLOG = 12
"""With this many troops waiting in the ocean for an escort, a power builds only warships."""


def spend(staff: Staff, power: Power) -> None:
    """Units are chosen one at a time, and then written as a line for each place."""
    before = staff.plan
    sites = prices.sites(forecast.outlook(before, power), power)
    view, home = staff.view, staff.view.board.homes.get(power)
    is_too_late = view.turns_left <= (fleet.voyage(view, home) if home else 0)
    if view.turns_left or power is Power.BRITAIN:
        _defend(staff, power, [site for site in sites if site != home], at_any_price=is_too_late)
    if home and not is_too_late:
        _fit_out(staff, power, home)
    elif not is_too_late:
        _muster(staff, power, sites)
    chosen, staff.plan = bought(staff.plan, power), before
    if chosen and chosen[-1].count == 1 and politics.saves_for_pirates(staff, power):
        chosen.pop()
    places = list(dict.fromkeys(purchase.place for purchase in chosen))
    for place, purchases in groupby(sorted(chosen, key=lambda each: places.index(each.place)), lambda each: each.place):
        force = plus(*({purchase.kind.value: purchase.count} for purchase in purchases))
        staff.give(Buy(units=tuple(terms.Mention(kind, count).id for kind, count in force.items()), place=place))


def _buy(staff: Staff, power: Power, place: str, kind: Kind, wanted: int = 1) -> int:
    if (count := min(wanted, affordable(staff.plan, power, place, kind))) > 0:
        staff.plan = staff.plan.buying(Purchase(power=power, place=place, kind=kind, count=count))
    return max(count, 0)


def _mix(staff: Staff, power: Power) -> list[Kind]:
    return staff.chance.sample(MIXES[power], len(MIXES[power]))


def _defend(staff: Staff, power: Power, sites: list[str], *, at_any_price: bool) -> None:
    view = staff.view
    kept = (site for site in sites if not staff.obsession or garrisons.is_vital(staff, power, site))
    vital = (site for site in kept if prize(view, power, site) >= CITY)
    for place in sorted(vital, key=lambda site: -prize(view, power, site)):
        short = garrisons.shortfall(staff, power, place)
        if power is Power.BRITAIN:
            is_worth_it = at_any_price or _is_worth_the_price(staff, place, short)
        else:
            is_worth_it = short < HOPELESS
        if is_worth_it:
            _buy(staff, power, place, Kind.INFANTRY, short)


def _is_worth_the_price(staff: Staff, place: str, short: int) -> bool:
    """Britain pays dearly outside its homeland, and Canada has few recruits to give."""
    view, defenders = staff.view, staff.friends(place, Power.BRITAIN).values()
    danger = odds.danger(view, Power.BRITAIN, place, defenders)
    if place not in view.board.canadian_cities:
        return danger > garrisons.SAFE and short <= FEW
    return danger > garrisons.SAFE_IN_CANADA or garrisons.is_imperilled(staff, Power.BRITAIN, place)


def _fit_out(staff: Staff, power: Power, home: str) -> None:
    """Troops are bought with the transports to lift them, counting those that come back next turn."""
    view, board = forecast.outlook(staff.plan, power), staff.view.board
    own, rival = fleet.strengths(view, power)
    least = max(rival, len(board.stations) * (power is Power.BRITAIN))
    if own < least and view.turns_left > LAST_LAUNCH:
        is_held_up = own < rival and size(troops(view.force(fleet.open_sea(view), power))) >= BACKLOG
        if _buy(staff, power, home, Kind.SHIP, least - own if is_held_up else 1) and is_held_up:
            return
    waiting = size(troops(view.force(home, power)))
    lift = view.force(home, power).get(Kind.TRANSPORT, 0) * board.navy.transport_room
    returning = (view.force(zone, power) for zone in board.sea.neighbours(home))
    lift += sum(f.get(Kind.TRANSPORT, 0) for f in returning if not troops(f)) * board.navy.transport_room // 2
    if view.turn % 2 and lift > waiting:
        waiting += _buy(staff, power, home, Kind.GENERAL)
    mix = _mix(staff, power)
    for index in range(MOST_UNITS):
        if waiting >= lift:
            if not _buy(staff, power, home, Kind.TRANSPORT):
                return
            lift += board.navy.transport_room
        elif _buy(staff, power, home, mix[index % len(mix)]) or _buy(staff, power, home, Kind.INFANTRY):
            waiting += 1
        else:
            return


def _muster(staff: Staff, power: Power, sites: list[str]) -> None:
    """Cities nearest the aims come first. The countryside, where militia are dear, gets what they cannot take."""
    view, board = staff.view, staff.view.board
    wanted = aims.aims(staff, power)

    def urgency(site: str) -> float:
        far = odds.marches(board, site, odds.shunned(view, power))
        pull = sum(aim.weight / (far[aim.place] + 1) ** 2 for aim in wanted if aim.place in far)
        levy = {Kind.INFANTRY.value: view.value(site) + board.building.over_value}
        safety = 1.1 - odds.danger(view, power, site, [levy, *staff.friends(site, power).values()])
        return (1 + pull) * safety * (4 if site in board.cities else 1)

    mix, cheapest, index = _mix(staff, power), MIXES[power][0], 0
    for site in sorted(sites, key=urgency, reverse=True):
        if funds(staff.plan, power) - prices.cost(view, bought(staff.plan, power)) < board.units[cheapest].cost:
            return
        own = staff.friends(site, power).get(power, {})
        if size(own) >= ARMY_FOR_A_GENERAL and own.keys().isdisjoint(board.generals):
            _buy(staff, power, site, Kind.GENERAL)
        while _buy(staff, power, site, mix[index % len(mix)]) or _buy(staff, power, site, cheapest):
            index += 1
