"""What can be built, what it costs and how long it takes."""

from typing import Final

from engine.core.contents import CsvFile
from engine.core.model import Frozen
from engine.core.prose import counted
from engine.games.america_in_arms.board import Board
from engine.games.america_in_arms.powers import Nation
from engine.games.america_in_arms.values import Delay, Gold, Kind, Manpower

SHIP: Final = "ship"
BATEAU: Final = "bateau"


class Price(Frozen):
    kind: Kind
    money: Gold
    manpower: Manpower
    months: Delay


PRICES = CsvFile("prices.csv", Price, key=("kind",), most=20)


def price_list(board: Board) -> dict[str, Price]:
    return {price.kind: price for price in board.rows(PRICES)}


def kind_of(board: Board, item: str) -> Kind:
    """An item is a factor's id, `ship` or `bateau`."""
    return board.factors[item].arm if item in board.factors else BATEAU if item == BATEAU else SHIP


def price_of(board: Board, item: str) -> Price:
    return price_list(board)[kind_of(board, item)]


def items_of(board: Board, nation: Nation) -> list[str]:
    """All that a nation has counters for."""
    factors = [factor.id for factor in board.factors.values() if factor.nation is nation]
    vessels = (BATEAU if fleet.lake else SHIP for fleet in board.fleets.values() if fleet.nation is nation)
    return [*factors, *dict.fromkeys(vessels)]


def quantity(board: Board, item: str, count: int) -> str:
    """As in `3 US infantry` or `2 bateaux`."""
    if item in board.factors:
        return f"{count} {board.factors[item].name}"
    return counted(count, BATEAU, "bateaux") if item == BATEAU else counted(count, item)


def resources(money: float, manpower: float) -> str:
    if manpower and not money:
        return f"{manpower:g} manpower"
    return f"{money:g} gold and {manpower:g} manpower" if manpower else f"{money:g} gold"
