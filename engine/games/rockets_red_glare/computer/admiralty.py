"""The British squadrons: one stands off the best town to raid, and the others blockade."""

from engine.core.chance import Chance
from engine.core.orders import Order
from engine.games.rockets_red_glare.computer import coast, duels
from engine.games.rockets_red_glare.forces import RAID_BOX
from engine.games.rockets_red_glare.land import raids
from engine.games.rockets_red_glare.ocean.searches import Watch
from engine.games.rockets_red_glare.ocean.squadrons import Station, ports_off
from engine.games.rockets_red_glare.view import View
from engine.kit import hexes
from engine.kit.sides import Side

WHIM = 1.0
RAID_WHIM = 0.4
"""The share by which chance may change a raid's worth, so that the US cannot be sure where it will fall."""
SAILING_CHANCE = 0.5


def orders(view: View, chance: Chance) -> list[Order[View]]:
    stations = _raid_stations(view, chance)
    inshore = sorted({number for port in view.board.ports for number in hexes.neighbours(port)} & view.board.sea)
    hiding = _hiding_places(view)
    for letter in sorted(view.squadrons, key=lambda letter: -view.tables.squadrons[letter].line):
        free = [number for number in dict.fromkeys((*inshore, *hiding)) if number not in stations.values()]
        if letter not in stations:
            covered = {port for station in stations.values() for port in ports_off(view, station)}
            lure = max(_lure(view, letter), 0)
            stations[letter] = max(
                free or sorted(view.board.sea.difference(stations.values())),
                key=lambda number: (
                    _duty(view, letter, number, covered) + lure * (number in hiding) + chance.random() * WHIM
                ),
            )
    return [Station(squadron=letter, place=at) for letter, at in stations.items() if at != view.squadrons[letter]]


def _raid_stations(view: View, chance: Chance) -> dict[str, str]:
    box, stations = view.force(Side.BRITAIN, RAID_BOX), dict[str, str]()
    towns = [town for town in view.board.towns if town in view.board.coast]
    for letter in sorted(raids.raiding_squadrons(view, ()), key=lambda letter: -view.tables.squadrons[letter].line):
        options = [
            (coast.best_raid(view, town, box), town, number)
            for town in towns
            for number in hexes.neighbours(town)
            if number in view.board.sea and number not in stations.values()
        ]
        if not options:
            break
        (worth, force), town, number = max(options, key=lambda each: each[0][0] * (1 + chance.random() * RAID_WHIM))
        if worth > coast.LEAST_WORTH:
            stations[letter], box = number, box - force
            towns.remove(town)
    return stations


def _hiding_places(view: View) -> set[str]:
    """Hexes that no ship now in port could reach."""
    ports = {ship.place for ship in view.ships.values() if ship.place in view.board.ports}
    near = hexes.distances(sorted(ports), view.board.sea.__contains__, view.tables.ocean.speed)
    return set(sorted(view.board.sea.difference(near))[: len(view.squadrons)])


def _encounter(view: View, letter: str, ships: list[str]) -> float:
    """What one search of each of these ships is worth to the US."""
    watch = Watch(0, letter, "", view.tables.squadrons[letter], "search")
    return sum(duels.gauntlet(view, [name], [watch]).points for name in ships)


def _lure(view: View, letter: str) -> float:
    """What the US can expect from this squadron while it is within reach."""
    ready = [name for name, ship in view.ships.items() if not ship.due and not ship.damaged]
    if not ready or not view.turns_left:
        return 0
    hunted = min(len(ready) / len(view.squadrons), 1) * SAILING_CHANCE
    return hunted * (view.tables.squadrons[letter].points + _encounter(view, letter, ready) / len(ready))


def _duty(view: View, letter: str, station: str, covered: set[str]) -> float:
    ports = ports_off(view, station)
    cities = sum(view.board.towns[port].populous and port not in covered for port in ports)
    lying = [name for port in ports for name in view.ships_at(port) if not view.ships[name].damaged]
    return cities * view.tables.points.blockade - SAILING_CHANCE * _encounter(view, letter, lying)
