"""Supply lines: sources, chains of depots, and supply by sea. All of it follows from public facts."""

from collections.abc import Collection
from dataclasses import dataclass

from engine.games.america_in_arms.army import ground, numbers
from engine.games.america_in_arms.pieces import Corps, Depot, Fleet
from engine.games.america_in_arms.powers import Power
from engine.games.america_in_arms.view import View


@dataclass(frozen=True)
class Network:
    """The depots of one power that supply reaches."""

    areas: frozenset[str]
    fleets: frozenset[str]
    shores: frozenset[str]
    """The areas that those fleets lie off."""


def depots_of(view: View, power: Power) -> list[Depot]:
    return [depot for depot in view.depots if depot.power is power]


def is_source(view: View, power: Power, area: str) -> bool:
    """An unbesieged home city, or the capital of a district of Canada or of a colony held since the start."""
    place = view.board.areas[area]
    holding = view.holdings[place.province]
    is_settled = holding.tenure == "free" or view.board.provinces[place.province].owner is power
    is_base = holding.tenure == "home" or (place.capital and is_settled)
    return is_base and holding.owner is power and _holds_city(view, power, area)


def is_blocked(view: View, power: Power, area: str) -> bool:
    """Any enemy stops supply in an area, unless a friendly corps stands there too."""
    if not ground.may_enter(view, power, area):
        return True
    if ground.free_corps(view, power, area):
        return False
    return bool(ground.enemies_in_field(view, power, area)) or ground.enemy_holds_city(view, power, area)


def network(view: View, power: Power, *proposed: Depot) -> Network:
    depots = [*depots_of(view, power), *proposed]
    ashore = {depot.area for depot in depots if depot.area and not is_blocked(view, power, depot.area)}
    carriers = {depot.fleet for depot in depots if depot.fleet and not depot.area}
    afloat = [fleet for fleet in view.fleets_of(power) if fleet.id in carriers] if carriers else []
    areas = {area for area in ashore if is_source(view, power, area)}
    while True:
        fleets = [fleet for fleet in afloat if _is_fed_at_sea(view, power, fleet, areas)]
        shores = {area for fleet in fleets for area in ground.shores(view, fleet)}
        joined = {
            area
            for area in ashore - areas
            if area in shores
            or not areas.isdisjoint(view.board.borders.neighbours(area))
            or _has_sea_supply(view, power, area, areas)
        }
        if not joined:
            return Network(frozenset(areas), frozenset(fleet.id for fleet in fleets), frozenset(shores))
        areas |= joined


def supply_rule(view: View, corps: Corps) -> str | None:
    """The rule by which depots can feed a corps, if they can."""
    power = view.power_of(corps.nation)
    lines = network(view, power)
    if corps.area is None:
        fleet = view.fleets[str(corps.aboard)]
        if fleet.station == "port":
            return "local-depots" if fleet.place in lines.areas else None
        return "invasion-supply" if fleet.id in lines.fleets else None
    if ground.is_shut_in(view, corps):
        return "sea-supply" if reaches_besieged(view, power, corps.area) else None
    if corps.area in lines.areas:
        return "local-depots"
    return "invasion-supply" if corps.area in lines.shores else None


def is_in_supply(view: View, corps: Corps) -> bool:
    """Whether depots reach a corps, whether or not it is paid for."""
    return supply_rule(view, corps) is not None


def reaches_besieged(view: View, power: Power, area: str) -> bool:
    """A besieged port needs no depot of its own, but it must be open to the sea."""
    lines = network(view, power)
    is_served = area in lines.shores or _has_sea_supply(view, power, area, lines.areas)
    return is_served and bool(_open_waters(view, power, area))


def supply_cost(view: View, area: str) -> float:
    """For one corps, or one besieged city, for a month."""
    rules = numbers.supply(view.board)
    return rules.corps_cost * (rules.winter_multiple if is_wintry(view, area) else 1)


def is_wintry(view: View, area: str) -> bool:
    return view.is_winter and view.board.areas[area].wintry


def _holds_city(view: View, power: Power, area: str) -> bool:
    return area not in view.sieges and view.city_holder(area) is power


def _waters(view: View, zone: str) -> str:
    """Each lake is a water of its own, and so is the ocean on each side of the Atlantic."""
    return zone if view.board.zones[zone].lake else view.board.zones[zone].theatre


def _open_waters(view: View, power: Power, port: str) -> set[str]:
    """Where a power can ship supplies to from a port."""
    zones = [zone for zone in view.board.areas[port].port_on if not view.is_iced(zone)]
    if not zones or view.city_holder(port) is not power or view.blockaders(port):
        return set()
    return {_waters(view, zone) for zone in zones}


def _is_fed_at_sea(view: View, power: Power, fleet: Fleet, depots: Collection[str]) -> bool:
    zone = ground.waters_of(view, fleet)
    if zone is None or view.is_iced(zone):
        return False
    return any(_waters(view, zone) in _open_waters(view, power, port) for port in depots)


def _has_sea_supply(view: View, power: Power, port: str, depots: Collection[str]) -> bool:
    """From another open port on the same water, with a fleet in one of the two."""
    waters = _open_waters(view, power, port)
    return any(
        (view.board.fleets[fleet.id].lake or view.board.areas[port].theatre) in waters & _open_waters(view, power, base)
        for fleet in view.fleets_of(power)
        if fleet.station == "port"
        for base in depots
        if base != port and fleet.place in (port, base)
    )
