"""The freeze."""

from engine.core.audience import EVERYONE
from engine.core.play import Play
from engine.games.america_in_arms.board import Board
from engine.games.america_in_arms.navy import losses, retreat, routes, waters
from engine.games.america_in_arms.navy.routes import Route
from engine.games.america_in_arms.navy.waters import Berth
from engine.games.america_in_arms.pieces import Fleet
from engine.games.america_in_arms.state import State
from engine.games.america_in_arms.view import View, survey


def is_iced_in(board: Board, zone: str, turn: int) -> bool:
    return board.zones[zone].freezes and board.calendar.month_of(turn).month in board.geography.winter_months


def nearest_open_water(board: Board, zone: str, turn: int) -> str | None:
    """The zone itself, unless it is iced in that turn."""
    return next((each for each in board.sea_lanes.distances([zone]) if not is_iced_in(board, each, turn)), None)


def lay_up(play: Play[State]) -> None:
    """Clear the waters that will be frozen next month."""
    view = survey(play)
    for fleet in view.fleets.values():
        zone = waters.zone_off(view, fleet, waters.berth_of(fleet)) if fleet.station in ("sea", "blockade") else None
        if zone is None or not is_iced_in(view.board, zone, view.turn + 1):
            continue
        if route := _way_out_of_the_ice(view, fleet, zone):
            retreat.withdraw(play, view, [fleet], route)
            name, haven = view.board.name(fleet.id), route[-1].name(view.board)
            play.tell(EVERYONE, "lake-ice", f"Ice closes {view.board.name(zone)}, and {name} makes for {haven}.")
        else:
            losses.scuttle(play, fleet, "lake-ice", "has no port in which to winter")


def _way_out_of_the_ice(view: View, fleet: Fleet, zone: str) -> Route | None:
    """A lake fleet goes to port. So does any other that has one within a month's sail."""
    here = waters.berth_of(fleet)
    near = (way for way in retreat.ways_home(view, fleet) if routes.cost(way) <= waters.full_points(view, fleet))
    ashore = (
        (here, Berth("port", area.id)) for area in view.board.ports_on(zone) if waters.is_friendly(view, fleet, area.id)
    )
    open_water = nearest_open_water(view.board, zone, view.turn + 1)
    return next(ashore, None) or next(near, None) or ((here, Berth("sea", open_water)) if open_water else None)
