"""How much a corps, a city and a fleet can hold."""

from collections import Counter
from typing import Annotated

from pydantic import Field

from engine.core.contents import Section
from engine.core.model import Frozen
from engine.games.america_in_arms.board import Board
from engine.games.america_in_arms.pieces import Troops
from engine.games.america_in_arms.powers import Nation
from engine.games.america_in_arms.values import AreaId, Size
from engine.games.america_in_arms.view import View


class Establishment(Frozen):
    factors_a_spire: Annotated[int, Field(ge=1, le=20)]
    european_corps: Size
    """The size at which a corps is raised in Europe, unless its order says otherwise."""
    no_shipyard: tuple[AreaId, ...] = ()


ESTABLISHMENT = Section("establishment", Establishment)


def establishment(board: Board) -> Establishment:
    return board.section(ESTABLISHMENT)


def capacity(board: Board, corps_id: str, factor_id: str) -> int:
    """How many such factors an empty corps holds. Canada's takes British infantry as well as its own."""
    counter, factor = board.corps[corps_id], board.factors[factor_id]
    is_lent = (counter.nation, factor.nation, factor.arm) == (Nation.CANADA, Nation.BRITAIN, "infantry")
    by_arm = {"infantry": counter.infantry, "militia": counter.militia, "cavalry": counter.cavalry}
    return by_arm[factor.arm] if factor.nation is counter.nation or is_lent else 0


def room(view: View, corps_id: str, contents: Troops, factor_id: str) -> int:
    """How many more such factors a corps with these contents can take."""
    board = view.board
    return max(0, capacity(board, corps_id, factor_id) - contents.of_arm(board, board.factors[factor_id].arm).size)


def room_in_city(view: View, area: str) -> int:
    garrisoned = sum(each.troops.size for each in view.garrisons_in(area) if each.post == "city")
    return max(0, view.board.areas[area].spires * establishment(view.board).factors_a_spire - garrisoned)


def room_in_fleet(view: View, fleet: str) -> int:
    return max(0, view.board.fleets[fleet].capacity - (view.fleets[fleet].ships if fleet in view.fleets else 0))


def capacity_rule(board: Board, corps_id: str) -> str:
    return {Nation.US: "us-corps", Nation.CANADA: "canada-forces"}.get(board.corps[corps_id].nation, "corps-capacity")


def best_of(board: Board, troops: Troops, count: int) -> Troops:
    """So many of these factors, those of the highest morale first."""
    ranked = sorted(Counter(troops.factors).elements(), key=lambda factor: -board.factors[factor].morale)
    return Troops.of(Counter(ranked[:count]))
