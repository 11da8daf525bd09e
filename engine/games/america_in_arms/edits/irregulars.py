"""Warbands, Tecumseh and partisans."""

from typing import Annotated

import pydantic

from engine.core.audience import UMPIRE
from engine.core.desk import Desk
from engine.core.edits import Edit
from engine.core.names import Choice
from engine.core.orders import Field, Offer, ReadBack, Syntax, Values
from engine.core.position import Position
from engine.core.prose import counted
from engine.games.america_in_arms import terms
from engine.games.america_in_arms.board import NATIVE_BOX
from engine.games.america_in_arms.edits import fields, fights, whereabouts
from engine.games.america_in_arms.pieces import Warband
from engine.games.america_in_arms.powers import Nation
from engine.games.america_in_arms.state import State
from engine.games.america_in_arms.view import View
from engine.kit.edits import RULE, any_of, numbers, refusal

MOST_IN_A_PLACE = 9
Count = Annotated[int, pydantic.Field(ge=0, le=MOST_IN_A_PLACE)]

TECUMSEH = "tecumseh"
ALLIES = (fields.CANADA, terms.POWER_TERMS[0], fields.NATIVE_STATE)
OFF_MAP = Choice("reserve", "reserve", ("off map", "pool"), "off the map, and may return")
DEAD = Choice("dead", "dead", ("killed",), "gone for good")


def _has_state(view: View) -> bool:
    return Nation.NATIVE_STATE in view.controllers


def _check_state_exists(view: View) -> None:
    if not _has_state(view):
        raise refusal("There is no Native state. Create it first, as in `control Native state to Britain`.")


def _haunts(desk: Desk[View]) -> list[Choice]:
    return [*terms.areas(desk), terms.BOX]


def _offer_haunts(desk: Desk[View], _: Values) -> Offer:
    areas = desk.view.board.areas
    frontier = [area for area in fights.quiet_areas(desk) if areas[area.id].native or areas[area.id].native_exit]
    return Offer([*frontier, terms.BOX] if _has_state(desk.view) else frontier)


def _offer_allies(desk: Desk[View], values: Values) -> Offer:
    if values["place"] == (NATIVE_BOX,):
        return Offer([fields.NATIVE_STATE])
    return Offer([ally for ally in ALLIES if ally is not fields.NATIVE_STATE or _has_state(desk.view)])


def _offer_counts(_desk: Desk[View], _values: Values) -> Offer:
    return numbers((1, 2, 3, 0))


class SetWarbands(Edit[View]):
    syntax = Syntax[View](
        "warbands",
        "Set the warbands in a place",
        RULE,
        (
            Field("place", "Where?", _haunts, _offer_haunts, "at", ("in",)),
            Field("nation", "Whose?", lambda _: ALLIES, _offer_allies, "for", ("of",)),
            Field("count", "How many?", None, _offer_counts, "to"),
        ),
        aliases=("set warbands", "natives", "indians"),
    )

    place: str
    nation: Nation
    count: Count

    def check(self, desk: Desk[View]) -> None:
        fights.check_out_of_battle(desk.view, self.place)
        if self.nation is Nation.NATIVE_STATE:
            _check_state_exists(desk.view)
        elif self.place == NATIVE_BOX:
            raise refusal("The box holds only the Native state's own warbands. Name an area.")

    def read_back(self, desk: Desk[View]) -> ReadBack:
        warbands = f"{counted(self.count, 'warband')} {whereabouts.at(desk.view, self.place)}"
        return ReadBack(f"{self.nation.label} has {warbands}, not counting Tecumseh's.")

    def apply(self, position: Position[State, View]) -> None:
        warband = Warband(nation=self.nation, place=self.place)
        position.state.warbands = [each for each in position.state.warbands if each != warband] + [warband] * self.count


def _fates(desk: Desk[View]) -> list[Choice]:
    return [*_haunts(desk), OFF_MAP, DEAD]


def _offer_fates(desk: Desk[View], values: Values) -> Offer:
    return Offer([*_offer_haunts(desk, values).choices, OFF_MAP, DEAD])


class SetTecumseh(Edit[View]):
    """He is the Native state's while there is one, and otherwise Canada's."""

    syntax = Syntax[View](
        TECUMSEH,
        "Place or remove Tecumseh's warband",
        RULE,
        (Field("place", "Where is he?", _fates, _offer_fates, "to", ("at", "in", "is")),),
        aliases=("move tecumseh", "place tecumseh"),
    )

    place: str

    @classmethod
    def is_offered(cls, desk: Desk[View]) -> bool:
        return fights.is_calm(desk.view)

    def check(self, desk: Desk[View]) -> None:
        fights.check_out_of_battle(desk.view, self.place, *(each.place for each in desk.view.warbands if each.tecumseh))
        if self.place == NATIVE_BOX:
            _check_state_exists(desk.view)

    def read_back(self, desk: Desk[View]) -> ReadBack:
        fate = next((fate.note for fate in (OFF_MAP, DEAD) if fate.id == self.place), None)
        return ReadBack(f"Tecumseh's warband is {fate or whereabouts.at(desk.view, self.place)}.")

    def apply(self, position: Position[State, View]) -> None:
        state = position.state
        state.warbands = [each for each in state.warbands if not each.tecumseh]
        state.dead = [each for each in state.dead if each != TECUMSEH]
        if self.place == DEAD.id:
            state.dead.append(TECUMSEH)
        elif self.place != OFF_MAP.id:
            nation = Nation.NATIVE_STATE if _has_state(position.view(UMPIRE)) else Nation.CANADA
            state.warbands.append(Warband(nation=nation, place=self.place, tecumseh=True))


class SetPartisans(Edit[View]):
    syntax = Syntax[View](
        "partisans",
        "Set the partisans in an area",
        RULE,
        (
            Field("area", "In which area?", terms.areas, any_of(fights.quiet_areas), "at", ("in",)),
            Field("count", "How many?", None, _offer_counts, "to"),
        ),
        aliases=("set partisans", "guerillas", "guerrillas"),
    )

    area: str
    count: Count

    def check(self, desk: Desk[View]) -> None:
        fights.check_out_of_battle(desk.view, self.area)

    def read_back(self, desk: Desk[View]) -> ReadBack:
        return ReadBack(f"The US has {counted(self.count, 'partisan')} {whereabouts.at(desk.view, self.area)}.")

    def apply(self, position: Position[State, View]) -> None:
        counts = position.state.partisans | {self.area: self.count}
        position.state.partisans = {area: count for area, count in counts.items() if count}
