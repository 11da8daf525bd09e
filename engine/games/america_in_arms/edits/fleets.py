"""Fleets, on the map and in the transit boxes. Whatever is aboard goes with them."""

from typing import Annotated, Literal

import pydantic

from engine.core.audience import UMPIRE
from engine.core.desk import Desk
from engine.core.edits import Edit
from engine.core.names import Choice
from engine.core.orders import Field, Offer, ReadBack, Syntax, Values
from engine.core.position import Position
from engine.core.prose import counted
from engine.games.america_in_arms import terms
from engine.games.america_in_arms.board import Board
from engine.games.america_in_arms.edits import fields, whereabouts
from engine.games.america_in_arms.navy.crossing import redirect
from engine.games.america_in_arms.pieces import Crossing, Fleet
from engine.games.america_in_arms.state import State
from engine.games.america_in_arms.view import View
from engine.kit.edits import RULE, any_of, months, refusal, turn_of

MOST_SHIPS = 60
MONTHS_OFFERED = 3

BLOCKADE = Choice("blockade", "blockade", ("blockading",))
SHIPS = tuple(
    Choice(str(count), counted(count, "ship"), (str(count), f"{count} bateaux", f"{count} bateau"))
    for count in range(1, MOST_SHIPS + 1)
)
USUAL_SHIPS = SHIPS[:6]
ShipCount = Annotated[int, pydantic.Field(ge=1, le=MOST_SHIPS)]


def _waters(board: Board, fleet: str) -> list[str]:
    lake = board.fleets[fleet].lake
    return [lake] if lake else [zone.id for zone in board.zones.values() if not zone.lake]


def _berths(board: Board, fleet: str) -> list[str]:
    waters = _waters(board, fleet)
    return [*waters, *(area.id for area in board.areas.values() if set(area.port_on) & set(waters))]


def _offer_berths(desk: Desk[View], values: Values) -> Offer:
    return Offer([terms.choice(desk.view, berth) for berth in _berths(desk.view.board, values["fleet"][0])])


def _offer_blockade(desk: Desk[View], values: Values) -> Offer:
    return Offer([BLOCKADE] if values["place"][0] in desk.view.board.areas else [], least=0)


def _offer_first_ships(desk: Desk[View], values: Values) -> Offer:
    return Offer([], least=0) if values["fleet"][0] in desk.view.fleets else Offer(USUAL_SHIPS)


class StationFleet(Edit[View]):
    syntax = Syntax[View](
        "station",
        "Place or move a fleet",
        RULE,
        (
            Field("fleet", "Which fleet?", fields.fleets, any_of(fields.fleets)),
            Field("place", "In which port or zone?", terms.places, _offer_berths, "at", ("to", "in", "on")),
            Field("duty", "On blockade?", lambda _: (BLOCKADE,), _offer_blockade, "on", optional=True),
            Field("ships", "With how many ships?", lambda _: SHIPS, _offer_first_ships, "with", optional=True),
        ),
        aliases=("place", "move", "sail", "add"),
    )

    fleet: str
    place: str
    duty: Literal["blockade"] | None = None
    ships: ShipCount | None = None

    def check(self, desk: Desk[View]) -> None:
        board, lake = desk.view.board, desk.view.board.fleets[self.fleet].lake
        name = board.name(self.fleet)
        if self.place not in _berths(board, self.fleet):
            raise refusal(
                f"{name} floats only on {board.name(lake) if lake else 'the ocean'}. Name that, or a port on it."
            )
        if self.duty and self.place in board.zones:
            raise refusal("A blockade is of one port. Name the port.")
        if not self.ships and self.fleet not in desk.view.fleets:
            raise refusal(f"{name} is not in play. Say what it holds, as in `with 3 ships`.")

    def read_back(self, desk: Desk[View]) -> ReadBack:
        board, fleet = desk.view.board, self._stationed(desk.view)
        ships = whereabouts.vessels(board, fleet.id, fleet.ships)
        return ReadBack(f"{board.name(fleet.id)} is {whereabouts.of_fleet(desk.view, fleet)}, with {ships}.")

    def apply(self, position: Position[State, View]) -> None:
        position.state.fleets[self.fleet] = self._stationed(position.view(UMPIRE))
        position.state.destinations.pop(self.fleet, None)

    def _stationed(self, view: View) -> Fleet:
        return Fleet(
            id=self.fleet,
            nation=view.board.fleets[self.fleet].nation,
            ships=self.ships or view.fleets[self.fleet].ships,
            station=self.duty or ("sea" if self.place in view.board.zones else "port"),
            place=self.place,
        )


def _offer_fleets_in_play(desk: Desk[View], _: Values) -> Offer:
    return Offer([terms.choice(desk.view, fleet) for fleet in desk.view.fleets])


class SetShips(Edit[View]):
    syntax = Syntax[View](
        "ships",
        "Set the ships in a fleet",
        RULE,
        (
            Field("fleet", "Which fleet?", fields.fleets, _offer_fleets_in_play, "in", ("of", "for")),
            Field("ships", "To how many?", lambda _: SHIPS, any_of(lambda _: USUAL_SHIPS), "to", ("with",)),
        ),
        aliases=("change", "set", "bateaux"),
    )

    fleet: str
    ships: ShipCount

    def check(self, desk: Desk[View]) -> None:
        fields.check_in_play(desk.view, self.fleet)

    def read_back(self, desk: Desk[View]) -> ReadBack:
        return ReadBack(
            f"{desk.view.board.name(self.fleet)} has {whereabouts.vessels(desk.view.board, self.fleet, self.ships)}."
        )

    def apply(self, position: Position[State, View]) -> None:
        position.state.update_fleet(self.fleet, ships=self.ships)


def offer_arrivals(desk: Desk[View], _: Values) -> Offer:
    return Offer(months(desk)[desk.view.turn :][:MONTHS_OFFERED])


def check_arrival(view: View, month: str) -> None:
    if turn_of(view, month) <= view.turn:
        raise refusal(f"A crossing ends after {view.date}. To end one now, `move` the piece to where it arrives.")


def _offer_ocean_fleets(desk: Desk[View], _: Values) -> Offer:
    """Those in a box come first. No crossing can begin in the last month."""
    view = desk.view
    seagoing = (fleet for fleet in view.fleets.values() if not view.board.fleets[fleet.id].lake)
    if view.turn == len(view.board.calendar.turns):
        return Offer([])
    return Offer([terms.choice(view, fleet.id) for fleet in sorted(seagoing, key=lambda fleet: not fleet.crossing)])


def _offer_oceans(desk: Desk[View], values: Values) -> Offer:
    return Offer([terms.choice(desk.view, zone) for zone in _waters(desk.view.board, values["fleet"][0])])


class SetCrossing(Edit[View]):
    """Destination and arrival are set outright. A seal made when the fleet sailed is still opened as it arrives."""

    syntax = Syntax[View](
        "cross",
        "Put a fleet in a transit box",
        RULE,
        (
            Field("fleet", "Which fleet?", fields.fleets, _offer_ocean_fleets),
            Field("zone", "To which zone?", terms.zones, _offer_oceans, "to", ("for",)),
            Field("month", "Arriving when?", months, offer_arrivals, "arriving", ("due", "in")),
        ),
        aliases=("redirect",),
    )

    fleet: str
    zone: str
    month: str

    def check(self, desk: Desk[View]) -> None:
        board = desk.view.board
        fields.check_in_play(desk.view, self.fleet)
        if board.fleets[self.fleet].lake or board.zones[self.zone].lake:
            raise refusal("No crossing begins or ends on a lake. Name an ocean fleet and an ocean zone.")
        check_arrival(desk.view, self.month)

    def read_back(self, desk: Desk[View]) -> ReadBack:
        board, crossing = desk.view.board, self._crossing(desk.view)
        voyage = f"{crossing.direction} for {board.name(self.zone)}, due in {board.calendar.date(crossing.arrives)}"
        return ReadBack(f"{board.name(self.fleet)} is {voyage}. The zone is its commander's secret.")

    def apply(self, position: Position[State, View]) -> None:
        crossing = self._crossing(position.view(UMPIRE))
        position.state.update_fleet(self.fleet, station="crossing", place=None, crossing=crossing)
        redirect(position.state, self.fleet, self.zone)

    def _crossing(self, view: View) -> Crossing:
        is_westbound = view.board.zones[self.zone].theatre == "america"
        under_way = view.fleets[self.fleet].crossing
        return Crossing(
            direction="westbound" if is_westbound else "eastbound",
            arrives=turn_of(view, self.month),
            seal=under_way.seal if under_way else None,
        )
