"""Placing, moving and removing any power's units. Enemies put together fight in the next turn of either."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Annotated

import pydantic

from engine.core.audience import UMPIRE
from engine.core.desk import Desk
from engine.core.edits import Edit
from engine.core.names import Choice
from engine.core.orders import Field, Offer, ReadBack, Syntax, Values
from engine.core.position import Position
from engine.games.american_revolution import terms
from engine.games.american_revolution.board import Board
from engine.games.american_revolution.forces import Force, described, described_stacks
from engine.games.american_revolution.powers import ADJECTIVES, LAFAYETTE, SHIPS, Kind, Power
from engine.games.american_revolution.state import State
from engine.games.american_revolution.view import View
from engine.kit.edits import RULE, numbers, refusal

Count = Annotated[int, pydantic.Field(ge=1, le=99)]
MOST_OFFERED = 10


@lru_cache(maxsize=16)
def _unit_choices(board: Board) -> tuple[Choice, ...]:
    kinds = [
        (power, kind) for power in Power for kind in Kind if kind is not Kind.GENERAL and board.fields(power, kind)
    ]
    return (
        *(_kind_choice(power, kind) for power, kind in kinds),
        *(terms.piece_choice(board, g, 1) for g in board.generals),
    )


def _kind_choice(power: Power, kind: Kind) -> Choice:
    nouns = (kind.noun(), kind.noun(1), *terms.OTHER_NOUNS.get(kind, ()))
    label, singular, *spellings = (f"{adjective} {noun}" for adjective in ADJECTIVES[power] for noun in nouns)
    return Choice(terms.Mention(kind, None, power).id, label, tuple(spellings), singular=singular)


def _units(desk: Desk[View]) -> Sequence[Choice]:
    return _unit_choices(desk.view.board)


def _whose(view: View, unit: str) -> tuple[Power, str]:
    named = terms.mention(unit)
    if named.power:
        return named.power, named.piece
    if post := view.post(unit):
        return post[1], unit
    return Power.FRANCE if unit == LAFAYETTE and view.france_is_in else view.board.generals[unit].power, unit


def _present(view: View, unit: str, place: str) -> int:
    power, piece = _whose(view, unit)
    return view.force(place, power).get(piece, 0)


def _suits(view: View, unit: str, place: str) -> bool:
    return place in view.board.zones or _whose(view, unit)[1] not in SHIPS


def _check_suits(view: View, unit: str, place: str) -> None:
    if not _suits(view, unit, place):
        raise refusal(f"Ships cannot stand in {view.board.name(place)}. Name a sea zone.")


def _taken(view: View, unit: str, count: int | None, place: str) -> tuple[Power, Force]:
    """With no count, all that are there."""
    (power, piece), present = _whose(view, unit), _present(view, unit, place)
    if present < (count or 1):
        there = described_stacks(view.board, view.stacks(place)) or "nothing"
        raise refusal(f"That is more than there is. {view.board.name(place)} has {there}.")
    return power, {piece: count or present}


def _offer_new(desk: Desk[View], _: Values) -> Offer:
    view = desk.view
    away = (unit for unit in _units(desk) if unit.id not in view.board.generals or not view.post(unit.id))
    return Offer([unit for unit in away if _whose(view, unit.id)[0] not in view.politics.beaten])


def _offer_places(desk: Desk[View], values: Values) -> Offer:
    others = (place for place in terms.places(desk) if (place.id,) != values.get("origin"))
    return Offer([place for place in others if _suits(desk.view, values["unit"][0], place.id)])


def _offer_new_count(desk: Desk[View], values: Values) -> Offer:
    return numbers([1] if values["unit"][0] in desk.view.board.generals else range(1, MOST_OFFERED + 1))


def _offer_origins(desk: Desk[View], _: Values) -> Offer:
    return Offer([place for place in terms.places(desk) if desk.view.stacks(place.id)])


def _offer_present(desk: Desk[View], values: Values) -> Offer:
    return Offer([unit for unit in _units(desk) if _present(desk.view, unit.id, values["origin"][0])])


def _offer_count(desk: Desk[View], values: Values) -> Offer:
    present = min(_present(desk.view, values["unit"][0], values["origin"][0]), 99)
    return numbers(count for count in range(present, 0, -1) if count == present or count <= MOST_OFFERED)


ORIGIN = Field[View]("origin", "From where?", terms.places, _offer_origins, lead="from", other_leads=("in", "at"))
UNIT = Field[View]("unit", "Which units?", _units, _offer_present)
COUNT = Field[View]("count", "How many?", None, _offer_count, optional=True)


class PlaceUnits(Edit[View]):
    syntax = Syntax[View](
        "place",
        "Place units",
        RULE,
        (
            Field("unit", "Which units?", _units, _offer_new),
            Field("place", "Where?", terms.places, _offer_places, lead="in", other_leads=("at", "to")),
            Field("count", "How many?", None, _offer_new_count, optional=True),
        ),
        written=("count", "unit", "place"),
        aliases=("add",),
    )

    unit: str
    place: str
    count: Count = 1

    def check(self, desk: Desk[View]) -> None:
        view, (power, piece) = desk.view, _whose(desk.view, self.unit)
        _check_suits(view, self.unit, self.place)
        if piece in view.board.generals and (view.post(piece) or self.count > 1):
            raise refusal(f"There is only one {view.board.generals[piece].name}. If he is on the map, `move` him.")
        if power in view.politics.beaten:
            raise refusal(f"{power.adjective} units are out of the war. Change that first, with `status`.")

    def read_back(self, desk: Desk[View]) -> ReadBack:
        board, (power, piece) = desk.view.board, _whose(desk.view, self.unit)
        return ReadBack(f"Place {described(board, {piece: self.count}, power.adjective)} {board.where(self.place)}.")

    def apply(self, position: Position[State, View]) -> None:
        state, (power, piece) = position.state, _whose(position.view(UMPIRE), self.unit)
        state.add(self.place, power, {piece: self.count})
        state.mark(
            dead=tuple(general for general in state.tracks.dead if general != piece),
            lafayette_due=state.tracks.lafayette_due and piece != LAFAYETTE,
        )


class RemoveUnits(Edit[View]):
    """A general who is removed is not dead."""

    syntax = Syntax[View]("remove", "Remove units", RULE, (ORIGIN, UNIT, COUNT), written=("count", "unit", "origin"))

    unit: str
    origin: str
    count: Count | None = None

    def check(self, desk: Desk[View]) -> None:
        _taken(desk.view, self.unit, self.count, self.origin)

    def read_back(self, desk: Desk[View]) -> ReadBack:
        board, (power, force) = desk.view.board, _taken(desk.view, self.unit, self.count, self.origin)
        return ReadBack(f"Remove {described(board, force, power.adjective)} from {board.name(self.origin)}.")

    def apply(self, position: Position[State, View]) -> None:
        position.state.remove(self.origin, *_taken(position.view(UMPIRE), self.unit, self.count, self.origin))


class MoveUnits(Edit[View]):
    syntax = Syntax[View](
        "move",
        "Move units",
        RULE,
        (ORIGIN, UNIT, COUNT, Field("place", "To where?", terms.places, _offer_places, lead="to")),
        written=("count", "unit", "origin", "place"),
    )

    unit: str
    origin: str
    place: str
    count: Count | None = None

    def check(self, desk: Desk[View]) -> None:
        _taken(desk.view, self.unit, self.count, self.origin)
        _check_suits(desk.view, self.unit, self.place)

    def read_back(self, desk: Desk[View]) -> ReadBack:
        board, (power, force) = desk.view.board, _taken(desk.view, self.unit, self.count, self.origin)
        way = f"from {board.name(self.origin)} to {board.name(self.place)}"
        return ReadBack(f"Move {described(board, force, power.adjective)} {way}.")

    def apply(self, position: Position[State, View]) -> None:
        power, force = _taken(position.view(UMPIRE), self.unit, self.count, self.origin)
        position.state.remove(self.origin, power, force)
        position.state.add(self.place, power, force)
