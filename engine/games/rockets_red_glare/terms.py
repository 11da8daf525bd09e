"""The places and pieces that orders can name."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from engine.core.desk import Desk
from engine.core.names import Choice
from engine.games.rockets_red_glare.board import Board
from engine.games.rockets_red_glare.forces import RAID_BOX
from engine.games.rockets_red_glare.view import View

RAID_BOX_NAME = Choice(RAID_BOX, "raid box", ("raid forces box", "amphibious raid forces box", "box"))


def place(view: View, where: str, note: str = "") -> Choice:
    return Choice(where, RAID_BOX_NAME.label if where == RAID_BOX else view.name(where), note=note)


def named_first(view: View, places: Iterable[str]) -> list[str]:
    """For a menu: bare hex numbers go last."""
    return sorted(places, key=lambda where: view.name(where) == where)


def grounds(desk: Desk[View]) -> Sequence[Choice]:
    """Every hex and operational place, and the raid box."""
    return _grounds(desk.view.board)


def hexes(desk: Desk[View]) -> Sequence[Choice]:
    return _hexes(desk.view.board)


def waters(desk: Desk[View]) -> Sequence[Choice]:
    """Every hex and sea box."""
    return _waters(desk.view.board)


def shores(desk: Desk[View]) -> Sequence[Choice]:
    """Every operational place and lake."""
    board = desk.view.board
    return [board.choices[where] for where in (*board.places, *board.lakes)]


def ships(desk: Desk[View]) -> Sequence[Choice]:
    return [Choice(row.id, row.name, (f"USS {row.name}",)) for row in desk.view.tables.ships.values()]


def vessels(desk: Desk[View]) -> Sequence[Choice]:
    return [Choice(row.id, row.name, row.spellings) for row in desk.view.tables.vessels.values()]


def squadrons(desk: Desk[View]) -> Sequence[Choice]:
    return [Choice(letter, letter, (f"squadron {letter}",)) for letter in desk.view.tables.squadrons]


def squadron(letter: str, note: str = "") -> Choice:
    """As it is named among places or ships."""
    return Choice(letter, f"squadron {letter}", note=note)


@lru_cache(maxsize=32)
def _hexes(board: Board) -> tuple[Choice, ...]:
    return tuple(board.choices[number] for number in board.terrain)


@lru_cache(maxsize=32)
def _grounds(board: Board) -> tuple[Choice, ...]:
    return (*_hexes(board), *(board.choices[where] for where in board.places), RAID_BOX_NAME)


@lru_cache(maxsize=32)
def _waters(board: Board) -> tuple[Choice, ...]:
    return (*_hexes(board), *(board.choices[box] for box in board.boxes))
