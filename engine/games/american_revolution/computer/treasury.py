"""What the computer builds: defenders where they are short, and then an army to attack with."""

from itertools import groupby

from engine.games.american_revolution import forecast, prices, terms
from engine.games.american_revolution.computer import aims, army, odds
from engine.games.american_revolution.computer.staff import Staff
from engine.games.american_revolution.forces import plus, size, troops
from engine.games.american_revolution.orders.spend import Buy, affordable, bought, funds
from engine.games.american_revolution.powers import Kind, Power
from engine.games.american_revolution.state import Purchase

MIXES = {
    Power.BRITAIN: (Kind.INFANTRY, Kind.HESSIAN, Kind.CANNON, Kind.INFANTRY, Kind.HESSIAN, Kind.DRAGOON),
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


def spend(staff: Staff, power: Power) -> None:
    """Units are chosen one at a time, and then written as a line for each place."""
    before = staff.plan
    sites = prices.sites(forecast.outlook(before), power)
    home = staff.view.board.homes.get(power)
    _defend(staff, power, [site for site in sites if site != home])
    if home:
        _fit_out(staff, power, home)
    else:
        _muster(staff, power, sites)
    chosen, staff.plan = bought(staff.plan, power), before
    places = list(dict.fromkeys(purchase.place for purchase in chosen))
    for place, purchases in groupby(sorted(chosen, key=lambda each: places.index(each.place)), lambda each: each.place):
        force = plus(*({purchase.kind.value: purchase.count} for purchase in purchases))
        staff.give(Buy(units=tuple(terms.Mention(kind, count).id for kind, count in force.items()), place=place))


def _buy(staff: Staff, power: Power, place: str, kind: Kind, wanted: int = 1) -> int:
    if (count := min(wanted, affordable(staff.plan, power, place, kind))) > 0:
        staff.plan = staff.plan.buying(Purchase(power=power, place=place, kind=kind, count=count))
    return max(count, 0)


def _defend(staff: Staff, power: Power, sites: list[str]) -> None:
    view = staff.view
    vital = (site for site in sites if aims.prize(view, power, site) >= aims.CITY)
    for place in sorted(vital, key=lambda site: -aims.prize(view, power, site)):
        short = aims.shortfall(staff, power, place)
        if power is Power.BRITAIN:
            danger = odds.danger(view, power, place, staff.friends(place, power).values())
            is_worth_it = danger > aims.SAFE and (short <= FEW or place in view.board.canadian_cities)
        else:
            is_worth_it = short < HOPELESS
        if is_worth_it:
            _buy(staff, power, place, Kind.INFANTRY, short)


def _fit_out(staff: Staff, power: Power, home: str) -> None:
    """Troops are bought with the transports to lift them, counting those that come back next turn."""
    view, board = forecast.outlook(staff.plan), staff.view.board
    fleets = {each: sum(force.get(Kind.SHIP, 0) for force in view.deployed(each).values()) for each in Power}
    rival = sum(count for each, count in fleets.items() if view.camp(each) is not view.camp(power))
    if fleets[power] < rival + (len(board.stations) if power is Power.BRITAIN else 0) and rival:
        _buy(staff, power, home, Kind.SHIP, int(power is Power.BRITAIN or view.turn % 3 == 0))
    waiting = size(troops(view.force(home, power)))
    lift = view.force(home, power).get(Kind.TRANSPORT, 0) * board.navy.transport_room
    returning = (view.force(zone, power) for zone in board.sea.neighbours(home))
    lift += sum(f.get(Kind.TRANSPORT, 0) for f in returning if not troops(f)) * board.navy.transport_room // 2
    if view.turn % 2 and lift > waiting:
        waiting += _buy(staff, power, home, Kind.GENERAL)
    mix = MIXES[power]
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
        far = odds.marches(board, site, army.shunned(staff, power))
        pull = sum(aim.weight / (far[aim.place] + 1) ** 2 for aim in wanted if aim.place in far)
        levy = {Kind.INFANTRY.value: view.value(site) + board.building.over_value}
        safety = 1.1 - odds.danger(view, power, site, [levy, *staff.friends(site, power).values()])
        return (1 + pull) * safety * (4 if site in board.cities else 1)

    mix, index = MIXES[power], 0
    for site in sorted(sites, key=urgency, reverse=True):
        if funds(staff.plan, power) - prices.cost(view, bought(staff.plan, power)) < board.units[mix[0]].cost:
            return
        own = staff.friends(site, power).get(power, {})
        if size(own) >= ARMY_FOR_A_GENERAL and own.keys().isdisjoint(board.generals):
            _buy(staff, power, site, Kind.GENERAL)
        while _buy(staff, power, site, mix[index % len(mix)]) or _buy(staff, power, site, mix[0]):
            index += 1
