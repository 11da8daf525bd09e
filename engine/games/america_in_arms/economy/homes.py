"""Where a nation's new factors, ships and bateaux can appear."""

from engine.games.america_in_arms.army.ground import is_shut_in
from engine.games.america_in_arms.army.supply import is_in_supply
from engine.games.america_in_arms.economy.establishment import (
    capacity,
    establishment,
    room,
    room_in_city,
    room_in_fleet,
)
from engine.games.america_in_arms.economy.nations import vessel_of
from engine.games.america_in_arms.economy.peacetime import is_restricted, vacancies
from engine.games.america_in_arms.economy.prices import BATEAU, SHIP
from engine.games.america_in_arms.powers import Nation
from engine.games.america_in_arms.tables import Area
from engine.games.america_in_arms.view import View


def homes(view: View, nation: Nation, item: str) -> list[str]:
    """The corps, fleets and areas that an order may name for an item, whether or not they could take it today."""
    board = view.board
    fleets = [each.id for each in board.fleets.values() if each.nation is nation and vessel_of(view, each.id) == item]
    if item == BATEAU:
        return fleets
    if item == SHIP:
        return [*fleets, *(area.id for area in _territory(view, nation, item) if _has_shipyard(view, area))]
    corps = [each.id for each in board.corps.values() if each.nation is nation and capacity(board, each.id, item)]
    return [*corps, *(area.id for area in _territory(view, nation, item))]


def home_named(view: View, nation: Nation, item: str, place: str) -> str:
    """Bateaux go to a fleet, which an order may also name by its lake or its port."""
    if item != BATEAU:
        return place
    waters = view.board.areas[place].port_on if place in view.board.areas else (place,)
    fleets = [fleet for fleet in homes(view, nation, item) if view.board.fleets[fleet].lake in waters]
    return fleets[0] if len(fleets) == 1 else place


def room_at(view: View, nation: Nation, item: str, home: str) -> int:
    """How many can appear there now. `home` is one of `homes`."""
    if item in (SHIP, BATEAU):
        joined = berth(view, nation, item, home)
        return room_in_fleet(view, joined[0]) if joined else 0
    vacant = sum(area == home for area, _ in vacancies(view)) if item == view.board.us_militia else 0
    if item == view.board.us_militia and is_restricted(view, nation):
        return vacant
    if home in view.board.corps:
        return room(view, home, view.contents[home], item) if _is_reached(view, nation, item, home) else 0
    return max(vacant, room_in_city(view, home)) if _is_held(view, nation, home) else 0


def berth(view: View, nation: Nation, item: str, home: str) -> tuple[str, str] | None:
    """The fleet that vessels sent to a fleet or a port would join, and the port where they are launched."""
    if item == BATEAU:
        counter = view.board.fleets[home]
        shore = sorted(
            (port.id for port in view.board.ports_on(counter.lake or "")), key=lambda id_: id_ != counter.base
        )
        return next(((home, port) for port in shore if _is_held(view, nation, port)), None)
    named = homes(view, nation, item)
    yards = [port for port in named if port in view.board.areas and _is_held(view, nation, port)]
    fleets = sorted(
        (fleet for fleet in named if fleet in view.board.fleets), key=lambda fleet: fleet not in view.fleets
    )
    berths = ((fleet, port) for fleet in fleets for port in yards if home in (fleet, port))
    return next((each for each in berths if _can_join(view, *each)), None)


def usual_homes(view: View, nation: Nation, item: str) -> list[str]:
    """Where an item goes if its order names no place that can take it, best first."""
    board, named = view.board, homes(view, nation, item)
    if item in (SHIP, BATEAU):
        return sorted(named, key=lambda home: home not in view.fleets)
    vacant = [area for area, _ in vacancies(view)] if item == view.board.us_militia else []
    in_america = [
        corps for corps in view.corps.values() if corps.id in named and corps.area and _is_american(view, corps.area)
    ]
    foremost = [*(corps.area for corps in in_america), board.geography.national_capital]
    cities = [area for area in (*foremost, *named) if area in named and area in board.areas]
    return [*vacant, *(corps.id for corps in in_america), *filter(None, cities)]


def _territory(view: View, nation: Nation, item: str) -> list[Area]:
    """Capitals first. US militia are raised in all that the US owns, and anything else in a homeland."""

    def belongs(area: Area) -> bool:
        holding = view.holdings[area.province]
        if nation is Nation.CANADA:
            return holding.tenure == "free"
        is_homeland = view.board.provinces[area.province].homeland is nation
        return holding.owner is nation and (is_homeland or item == view.board.us_militia)

    return sorted(filter(belongs, view.board.areas.values()), key=lambda area: not area.capital)


def _is_american(view: View, area: str) -> bool:
    return view.board.areas[area].theatre == "america"


def _has_shipyard(view: View, area: Area) -> bool:
    return bool(view.board.ocean_off(area.id)) and area.id not in establishment(view.board).no_shipyard


def _is_held(view: View, nation: Nation, area: str) -> bool:
    return view.city_holder(area) is view.power_of(nation) and area not in view.sieges


def _can_join(view: View, fleet: str, port: str) -> bool:
    lying = view.fleets.get(fleet)
    return lying is None or ((lying.station, lying.place) == ("port", port) and room_in_fleet(view, fleet) > 0)


def _is_reached(view: View, nation: Nation, item: str, corps_id: str) -> bool:
    """Recruits reach a corps at home, or one in supply on their own side of the Atlantic."""
    corps = view.corps.get(corps_id)
    if corps is None or corps.area is None or is_shut_in(view, corps):
        return False
    held = [area.id for area in _territory(view, nation, item) if _is_held(view, nation, area.id)]
    is_on_same_map = any(_is_american(view, area) == _is_american(view, corps.area) for area in held)
    return corps.area in held or (is_on_same_map and is_in_supply(view, corps))
