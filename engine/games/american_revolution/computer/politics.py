"""The computer's Franklin, its pirates and bribes, and the side that its Native nations take."""

from engine.games.american_revolution import blockade
from engine.games.american_revolution.computer.staff import Staff
from engine.games.american_revolution.orders.policy import DeclareWar, MoveFranklin, franklins_ways
from engine.games.american_revolution.orders.ventures import Bribe, Pirate
from engine.games.american_revolution.powers import Camp, Power
from engine.games.american_revolution.tables import Country
from engine.games.american_revolution.view import View

IMPATIENCE = 0.4
"""The chance, each turn, that the Native nations take a side."""
PIRACY = 0.3
"""The chance, each turn of the blockade, that America keeps a little back for pirates."""


def choose_a_side(staff: Staff) -> None:
    """They cannot win at peace, so they back whoever is ahead of the pace, while they can still tip the scale."""
    view = staff.view
    if staff.plan.powers == (Power.NATIVE,) and not staff.cautious and staff.chance.random() < IMPATIENCE:
        pace = min(view.turn, view.board.victory.final_cities)
        staff.give(DeclareWar(enemy=Camp.AMERICAN if len(view.cities_taken) >= pace else Camp.BRITISH))


def intrigue(staff: Staff) -> None:
    view = staff.view
    if Power.AMERICA in staff.plan.powers and view.tracks.franklin:
        _walk_franklin(staff, view.tracks.franklin)
    if not staff.cautious and view.turns_left:
        staff.give(Bribe())
        for city in sorted(_pirate_ports(view), key=lambda city: blockade.blockaders(view, city))[:1]:
            staff.give(Pirate(city=city))


def saves_for_pirates(staff: Staff, power: Power) -> bool:
    """Pirates are paid from savings. They about break even, and each prize brings the French fleet nearer to parity."""
    is_possible = power is Power.AMERICA and not staff.cautious and bool(_pirate_ports(staff.view))
    return is_possible and staff.chance.random() < PIRACY


def _pirate_ports(view: View) -> list[str]:
    return [city for city in view.board.cities if not blockade.pirate_fault(view, city)]


def _walk_franklin(staff: Staff, place: str) -> None:
    view = staff.view
    florida = view.board.countries[Country.FLORIDA]
    far = view.board.land.distances(florida, lambda each: not view.of_camp(each, Camp.BRITISH))
    ways = [way for way in franklins_ways(view) if far.get(way, len(far)) < far.get(place, 0)]
    if inland := [way for way in ways if not view.board.territories[way].coast] or ways:
        staff.give(MoveFranklin(destination=staff.chance.choice(inland)))
