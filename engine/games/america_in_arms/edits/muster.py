"""Troops as an edit names them: `4 infantry, 2 Canadian militia`. A bare arm is of the nation that it is for."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import get_args

from engine.core.desk import Desk
from engine.core.names import Choice
from engine.core.orders import Offer
from engine.core.prose import listed
from engine.games.america_in_arms.board import Board
from engine.games.america_in_arms.pieces import Troops
from engine.games.america_in_arms.powers import Nation
from engine.games.america_in_arms.tables import Factor
from engine.games.america_in_arms.values import Arm
from engine.games.america_in_arms.view import View
from engine.kit.edits import refusal

MOST_OF_A_KIND = 20
MOST_OFFERED = 4
MOST_KINDS_OFFERED = 2


def terms(desk: Desk[View]) -> Sequence[Choice]:
    return _terms(desk.view.board)


def offer(view: View, nation: Nation) -> Offer:
    factors, counts = _serving_with(view, nation), range(1, MOST_OFFERED + 1)
    return Offer([_term(count, each.id, each.name) for each in factors for count in counts], most=MOST_KINDS_OFFERED)


def troops(view: View, nation: Nation, ids: Sequence[str]) -> Troops:
    """Raises `RefusalError` for factors that do not serve with that nation."""
    mustered: Counter[str] = Counter()
    for count, kind in map(str.split, ids):
        mustered[_factor(view, nation, kind).id] += int(count)
    return Troops.of(mustered)


def nation_named(board: Board, ids: Sequence[str]) -> Nation | None:
    kinds = (each.split()[-1] for each in ids)
    return next((board.factors[kind].nation for kind in kinds if kind in board.factors), None)


def _factor(view: View, nation: Nation, kind: str) -> Factor:
    serving = _serving_with(view, nation)
    if factor := next((each for each in serving if kind in (each.id, each.arm)), None):
        return factor
    raise refusal(f"{nation.label} has no such troops. Name {listed((each.name for each in serving), 'or')}.")


def _serving_with(view: View, nation: Nation) -> list[Factor]:
    """The nation's own come first."""
    allied = (each for each in view.board.factors.values() if view.power_of(each.nation) is view.power_of(nation))
    return sorted(allied, key=lambda each: each.nation is not nation)


@lru_cache(maxsize=32)
def _terms(board: Board) -> list[Choice]:
    kinds = {arm: arm for arm in get_args(Arm)} | {each.id: each.name for each in board.factors.values()}
    return [_term(count, kind, name) for kind, name in kinds.items() for count in range(1, MOST_OF_A_KIND + 1)]


def _term(count: int, kind: str, name: str) -> Choice:
    return Choice(f"{count} {kind}", f"{count} {name}")
