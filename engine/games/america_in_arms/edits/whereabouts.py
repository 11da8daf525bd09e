"""Where a piece is, in words that the public may read."""

from engine.games.america_in_arms.board import Board
from engine.games.america_in_arms.economy import prices
from engine.games.america_in_arms.pieces import Corps, Crossing, Fleet, Leader
from engine.games.america_in_arms.view import View


def at(view: View, place: str) -> str:
    """As in `at Quebec` or `aboard British I fleet`."""
    return f"{'aboard' if place in view.board.fleets else 'at'} {view.board.name(place)}"


def of_corps(view: View, corps: Corps) -> str:
    return at(view, str(corps.area or corps.aboard)) + (", in the city" if corps.in_city else "")


def of_fleet(view: View, fleet: Fleet) -> str:
    if fleet.crossing:
        return _passage(view, fleet.crossing)
    station = {"port": "in port at", "blockade": "on blockade off"}.get(fleet.station, "at sea in")
    return f"{station} {view.board.name(str(fleet.place))}"


def of_leader(view: View, leader: Leader) -> str:
    if leader.crossing:
        return _passage(view, leader.crossing)
    return f"with {view.board.name(leader.corps)}" if leader.corps else f"in {leader.theatre.title()}, without a corps"


def vessels(board: Board, fleet: str, count: int) -> str:
    return prices.quantity(board, prices.BATEAU if board.fleets[fleet].lake else prices.SHIP, count)


def _passage(view: View, crossing: Crossing) -> str:
    return f"{crossing.direction}, due in {view.board.calendar.month_of(crossing.arrives)}"
