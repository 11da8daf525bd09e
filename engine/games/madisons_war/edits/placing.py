"""Putting units and generals on the table, and taking them off."""

from dataclasses import replace
from decimal import Decimal
from typing import Annotated

import pydantic

from engine.core.audience import UMPIRE
from engine.core.desk import Desk
from engine.core.edits import Edit
from engine.core.orders import Field, Offer, ReadBack, Syntax, Values
from engine.core.table_top import INCH
from engine.games.madisons_war import terms
from engine.games.madisons_war.edits.fields import PIECE, SQUARE, Edited, generals, in_play, on_table, pieces, units
from engine.games.madisons_war.state import General
from engine.games.madisons_war.view import View
from engine.kit.edits import RULE, near, refusal
from engine.kit.plane import Point
from engine.kit.sides import Side

Coordinate = Annotated[Decimal, pydantic.Field(ge=0, lt=1000, decimal_places=2)]


def _put(position: Edited, piece: str, point: Point) -> None:
    """A unit or general that was lost comes back, and one that was in a melee leaves it."""
    state, board = position.state, position.view(UMPIRE).board
    if row := board.generals.get(piece):
        state.generals[piece] = General(row.id, row.name, row.side, point)
        return
    unit = state.units.get(piece) or state.lost.pop(piece)
    state.disengage(piece)
    state.put(replace(unit, stand=unit.stand.placed(point), reached=()).reshaped(board, figures=max(unit.figures, 1)))


class Place(Edit[View]):
    syntax = Syntax[View]("place", "Put a unit or general in a square", RULE, (PIECE, SQUARE), aliases=("move",))

    piece: str
    square: str

    def read_back(self, desk: Desk[View]) -> ReadBack:
        return ReadBack(f"Put {terms.name_of(desk.view, self.piece)} in the middle of {self.square}.")

    def apply(self, position: Edited) -> None:
        _put(position, self.piece, position.view(UMPIRE).board.squares[self.square])


def _coordinate(axis: int) -> Field[View]:
    def offer(desk: Desk[View], values: Values) -> Offer:
        view, (piece,) = desk.view, values["piece"]
        general, battle = view.generals.get(piece), view.board.battle
        now = view.post(general) if general else view.units[piece].centre if piece in view.units else (0, 0)
        return near(now[axis] // INCH, (battle.width, battle.depth)[axis] // INCH)

    name, edge = (("x", "west"), ("y", "north"))[axis]
    return Field(name, f"How many inches from the {edge} edge?", None, offer, lead=name, decimal=True)


class Locate(Edit[View]):
    syntax = Syntax[View]("position", "Put a unit or general on a spot", RULE, (PIECE, _coordinate(0), _coordinate(1)))

    piece: str
    x: Coordinate
    y: Coordinate

    def check(self, desk: Desk[View]) -> None:
        battle = desk.view.board.battle
        if self.x * INCH > battle.width or self.y * INCH > battle.depth:
            raise refusal(f"The table is {battle.width / INCH:g} inches by {battle.depth / INCH:g}.")

    def read_back(self, desk: Desk[View]) -> ReadBack:
        name = terms.name_of(desk.view, self.piece)
        return ReadBack(f'Centre {name} {self.x}" from the west edge and {self.y}" from the north edge.')

    def apply(self, position: Edited) -> None:
        _put(position, self.piece, (int(self.x * INCH), int(self.y * INCH)))


class Remove(Edit[View]):
    syntax = Syntax[View]("remove", "Take a unit or general off", RULE, (replace(PIECE, offer=in_play(pieces)),))

    piece: str

    def check(self, desk: Desk[View]) -> None:
        if self.piece not in desk.view.generals:
            on_table(desk.view, self.piece)

    def read_back(self, desk: Desk[View]) -> ReadBack:
        return ReadBack(f"Take {terms.name_of(desk.view, self.piece)} out of the battle.")

    def apply(self, position: Edited) -> None:
        if not position.state.generals.pop(self.piece, None):
            position.state.remove(position.state.units[self.piece])


def _offer_leaders(desk: Desk[View], _: Values) -> Offer:
    view = desk.view
    return Offer([each for side in Side if view.army(side) for each in terms.generals(view.board, side)])


class Attach(Edit[View]):
    syntax = Syntax[View](
        "attach",
        "Attach a general",
        RULE,
        (
            Field("general", "Which general?", generals, _offer_leaders),
            Field("unit", "To which unit?", units, lead="to"),
        ),
    )

    general: str
    unit: str

    def check(self, desk: Desk[View]) -> None:
        row = desk.view.board.generals[self.general]
        if on_table(desk.view, self.unit).side is not row.side:
            raise refusal(f"{row.name} can join only a {row.side.adjective} unit.")

    def read_back(self, desk: Desk[View]) -> ReadBack:
        return ReadBack(f"Attach {terms.name_of(desk.view, self.general)} to {terms.name_of(desk.view, self.unit)}.")

    def apply(self, position: Edited) -> None:
        state = position.state
        _put(position, self.general, state.units[self.unit].centre)
        state.generals[self.general] = replace(state.generals[self.general], attached=self.unit)
