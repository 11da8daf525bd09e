"""The British squadrons: one stands off the best town to raid, and the others blockade."""

from engine.core.chance import Chance
from engine.core.orders import Order
from engine.games.rockets_red_glare.computer import coast, duels
from engine.games.rockets_red_glare.forces import RAID_BOX
from engine.games.rockets_red_glare.land import raids
from engine.games.rockets_red_glare.ocean.squadrons import Station, ports_off
from engine.games.rockets_red_glare.view import View, remembered
from engine.kit import hexes
from engine.kit.sides import Side

WHIM = 1.0
RAID_WHIM = 0.4
"""The share by which chance may change a raid's worth, so that the US cannot be sure where it will fall."""
SAILING_CHANCE = 0.5
HABIT = 1.2
"""What a new station must be worth beyond the present one, so that no squadron moves for nothing."""
WATCH = 2.5
"""What it is worth to leave the US one port fewer to which its ships can come home unsearched."""


def orders(view: View, chance: Chance) -> list[Order[View]]:
    stations = _raid_stations(view, chance)
    inshore = sorted({number for port in view.board.ports for number in hexes.neighbours(port)} & view.board.sea)
    hiding = hiding_places(view)
    lying = {station: letter for letter, station in view.squadrons.items()}
    whims = {number: chance.random() * WHIM for number in dict.fromkeys((*inshore, *hiding))}
    waiting = [letter for letter in view.squadrons if letter not in stations]
    while waiting:
        covered = {port for station in stations.values() for port in ports_off(view, station)}
        free = [number for number in whims if number not in stations.values()]
        merits = {
            (letter, number): _duty(view, letter, number, covered)
            + _lure(view, letter) * (number in hiding)
            + whims.get(number, 0)
            + HABIT * (lying.get(number) == letter)
            for letter in waiting
            for number in free or sorted(view.board.sea.difference(stations.values()))
        }
        letter, station = max(merits, key=merits.__getitem__)
        stations[letter] = station
        waiting.remove(letter)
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


def hiding_places(view: View) -> list[str]:
    """Hexes that no ship now in port could reach. Chance is drawn for each in turn, so their order is fixed."""
    ports = {ship.place for ship in view.ships.values() if ship.place in view.board.ports}
    near = hexes.distances(sorted(ports), view.board.sea.__contains__, view.tables.ocean.speed)
    return sorted(view.board.sea.difference(near))[: len(view.squadrons)]


@remembered
def _encounter(view: View, letter: str, ships: tuple[str, ...]) -> float:
    """What one search of each of these ships is worth to the US."""
    return sum(duels.encounter(view, (name,), letter) for name in ships)


@remembered
def _lure(view: View, letter: str) -> float:
    """What the US can expect from this squadron while it is within reach."""
    ready = tuple(name for name, ship in view.ships.items() if not ship.due and not ship.damaged)
    if not ready or not view.turns_left:
        return 0
    hunted = min(len(ready) / len(view.squadrons), 1) * SAILING_CHANCE
    return hunted * max(view.tables.squadrons[letter].points + _encounter(view, letter, ready) / len(ready), 0)


@remembered
def _post(view: View, letter: str, station: str) -> tuple[list[str], float]:
    """The ports that a squadron would blockade, and what it can expect from the ships in them."""
    ports = ports_off(view, station)
    lying = tuple(name for port in ports for name in view.ships_at(port) if not view.ships[name].damaged)
    return ports, -SAILING_CHANCE * _encounter(view, letter, lying) * bool(view.turns_left)


def _duty(view: View, letter: str, station: str, covered: set[str]) -> float:
    ports, catch = _post(view, letter, station)
    unwatched = [port for port in ports if port not in covered]
    cities = sum(view.board.towns[port].populous for port in unwatched)
    return cities * view.tables.points.blockade + WATCH * (len(unwatched) + bool(ports)) + catch
