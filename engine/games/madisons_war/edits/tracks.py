"""Objectives, gaps and the turn."""

from dataclasses import replace
from typing import Literal

from engine.core.audience import UMPIRE
from engine.core.desk import Desk
from engine.core.edits import Edit
from engine.core.names import Choice
from engine.core.orders import Field, Offer, ReadBack, Syntax, Values
from engine.games.madisons_war import terms, terrain
from engine.games.madisons_war.edits.fields import SQUARE, Edited, squares
from engine.games.madisons_war.view import View
from engine.kit import plane
from engine.kit.edits import RULE, any_of, numbers, refusal
from engine.kit.plane import Point
from engine.kit.sides import SIDE_CHOICES, Side

NOBODY = Choice("nobody", "nobody", ("none", "neither"))


def _objectives(desk: Desk[View]) -> list[Choice]:
    return [terms.named(objective) for objective in desk.view.board.objectives.values()]


class Holder(Edit[View]):
    syntax = Syntax[View](
        "objective",
        "Set who holds an objective",
        RULE,
        (
            Field("objective", "Which objective?", _objectives, any_of(_objectives)),
            Field("side", "Who holds it?", lambda _: (*SIDE_CHOICES, NOBODY), lead="to"),
        ),
        aliases=("give",),
    )

    objective: str
    side: Literal["us", "britain", "nobody"]

    def read_back(self, desk: Desk[View]) -> ReadBack:
        name = desk.view.board.objectives[self.objective].name
        return ReadBack(f"Give {name} to {terms.label((*SIDE_CHOICES, NOBODY), self.side)}.")

    def apply(self, position: Edited) -> None:
        position.state.holders.pop(self.objective, None)
        if self.side != NOBODY.id:
            position.state.holders[self.objective] = Side(self.side)


def _fence_in(view: View, square: str) -> Point | None:
    """The spot on a fence that is nearest the middle of a square, if it is in the square."""
    board = view.board
    edges = [edge for fence in board.features(terrain.FENCES) for edge in fence.edges]
    spot = plane.nearest_on(edges, board.squares[square]) if edges else None
    return spot if spot and board.square(spot) == square else None


def _offer_fenced(desk: Desk[View], _: Values) -> Offer:
    view = desk.view
    gapped = set(map(view.board.square, view.gaps))
    return Offer([square for square in squares(desk) if square.id in gapped or _fence_in(view, square.id)])


class Gap(Edit[View]):
    syntax = Syntax[View]("gap", "Open or close a gap in a fence", RULE, (replace(SQUARE, offer=_offer_fenced),))

    square: str

    def _others(self, view: View) -> list[Point]:
        return [gap for gap in view.gaps if view.board.square(gap) != self.square]

    def _closes(self, view: View) -> bool:
        return len(self._others(view)) < len(view.gaps)

    def check(self, desk: Desk[View]) -> None:
        if not self._closes(desk.view) and not _fence_in(desk.view, self.square):
            raise refusal(f"No fence runs through {self.square}.")

    def read_back(self, desk: Desk[View]) -> ReadBack:
        return ReadBack(f"{'Close the' if self._closes(desk.view) else 'Open a'} gap in the fence in {self.square}.")

    def apply(self, position: Edited) -> None:
        view = position.view(UMPIRE)
        spot = None if self._closes(view) else _fence_in(view, self.square)
        position.state.gaps = [*self._others(view), *([spot] if spot else [])]


def _offer_turns(desk: Desk[View], _: Values) -> Offer:
    """Those still to come, and then the one just past. An earlier one can be typed."""
    turn, last = desk.view.turn, desk.view.board.battle.turns
    return numbers([*range(turn + 1, last + 1), max(turn - 1, 1)])


class Turn(Edit[View]):
    syntax = Syntax[View](
        "turn",
        "Set the turn",
        RULE,
        (Field("number", "To which turn?", None, _offer_turns, other_leads=("to",)),),
        aliases=("date", "date turn", "set turn"),
    )

    number: int

    def check(self, desk: Desk[View]) -> None:
        if not 1 <= self.number <= (last := desk.view.board.battle.turns):
            raise refusal(f"The turns run from 1 to {last}.")

    def read_back(self, desk: Desk[View]) -> ReadBack:
        return ReadBack(f"Call this turn {self.number} of {desk.view.board.battle.turns}. It goes on from where it is.")

    def apply(self, position: Edited) -> None:
        position.progress.skip_to(self.number)
