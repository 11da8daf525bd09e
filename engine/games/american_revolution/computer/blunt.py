"""Blunt ways to play, which the computer must beat. Those that move at all borrow its tactics for a single idea."""

from collections.abc import Sequence
from functools import partial

from engine.core.chance import Chance
from engine.core.desk import Desk
from engine.core.game import Player
from engine.core.orders import Order
from engine.games.american_revolution import computer
from engine.games.american_revolution.computer import odds
from engine.games.american_revolution.forces import size
from engine.games.american_revolution.powers import Camp
from engine.games.american_revolution.view import View


def idle(desk: Desk[View], chance: Chance) -> Sequence[Order[View]]:
    """Neither moves nor builds. What must be answered is left to the caretaker."""
    return desk.decision.idle_answer() or computer.choose(desk, chance, cautious=True)


def _next_victim(view: View, camp: Camp) -> Sequence[str]:
    """Britain goes where Franklin starts, and America for the capital. Then the army takes whatever is nearest."""
    board = view.board
    if camp is Camp.BRITISH:
        capital, left = board.people.franklin, [city for city in board.cities if city not in view.cities_taken]
    else:
        capital, left = board.burning.capital, [place for place in board.colonies if view.is_occupied(place)]
    if capital in left:
        return [capital]
    army = max(board.colonies, key=lambda place: size(view.force(place, camp.leader)))
    far = odds.marches(board, army, ())
    return sorted(left, key=lambda place: far.get(place, len(far)))[:1] or [capital]


def _sudden_win(view: View, camp: Camp) -> Sequence[str]:
    """America makes for the inland cities of Canada. Britain's mirror of it is every city at once."""
    board = view.board
    if camp is Camp.BRITISH:
        return [city for city in board.cities if city not in view.tracks.burned]
    return [city for city in board.canadian_cities if not board.territories[city].coast] or board.canadian_cities


STRATEGIES: dict[str, Player[View]] = {
    "idle": idle,
    "one-stack": partial(computer.choose, obsession=_next_victim),
    "rush-montreal": partial(computer.choose, obsession=_sudden_win),
}
