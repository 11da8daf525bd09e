"""What the edits can name."""

from collections.abc import Callable, Sequence

from engine.core.desk import Desk
from engine.core.names import Choice
from engine.core.orders import Field, Offer, Values
from engine.core.position import Position
from engine.games.madisons_war import terms
from engine.games.madisons_war.state import State, Unit
from engine.games.madisons_war.view import View
from engine.kit.edits import any_of, refusal
from engine.kit.sides import Side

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
