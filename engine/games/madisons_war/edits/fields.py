"""What the edits can name."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from decimal import Decimal
from typing import Annotated, Any, Literal

import pydantic

from engine.core.audience import UMPIRE
from engine.core.desk import Desk
from engine.core.edits import Edit
from engine.core.names import Choice
from engine.core.orders import Field, Offer, ReadBack, Syntax, Values
from engine.core.position import Position
from engine.core.prose import counted, listed
from engine.core.table_top import INCH
from engine.games.madisons_war import terms, terrain
from engine.games.madisons_war.state import General, Nerve, State, Unit
from engine.games.madisons_war.tables import Formation, Side
from engine.games.madisons_war.view import View
from engine.kit import plane
from engine.kit.edits import RULE, any_of, near, numbers, refusal
from engine.kit.plane import Point

Edited = Position[State, View]


def units(desk: Desk[View]) -> list[Choice]:
    return list(terms.unit_choices(desk.view).values())


def generals(desk: Desk[View]) -> list[Choice]:
    return [choice for side in Side for choice in terms.generals(desk.view.board, side)]


def pieces(desk: Desk[View]) -> list[Choice]:
    return [*units(desk), *generals(desk)]


def squares(desk: Desk[View]) -> list[Choice]:
    return terms.squares(desk.view.board)


def in_play(terms_of: Callable[[Desk[View]], Sequence[Choice]]) -> Callable[[Desk[View], Values], Offer]:
    return lambda desk, _: Offer([each for each in terms_of(desk) if each.id in desk.view.units | desk.view.generals])


def on_table(view: View, unit_id: str) -> Unit:
    if unit_id not in view.units:
        raise refusal(f"{terms.name_of(view, unit_id)} is out of the battle. `place` it on the table first.")
    return view.units[unit_id]


UNIT = Field[View]("unit", "Which unit?", units, in_play(units), other_leads=("of",))
PIECE = Field[View]("piece", "Which unit or general?", pieces, any_of(pieces))
SQUARE = Field[View]("square", "In which square?", squares, any_of(squares), "at", ("in", "to"))


