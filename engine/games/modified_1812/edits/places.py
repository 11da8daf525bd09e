"""Setting the ships at a place, and who holds a town."""

from typing import Annotated

import pydantic

from engine.core.audience import UMPIRE
from engine.core.desk import Desk
from engine.core.edits import Edit
from engine.core.names import Choice
from engine.core.orders import Field, Offer, ReadBack, Syntax, Values
from engine.core.position import Position
from engine.core.prose import listed
from engine.games.modified_1812 import terms, wording
from engine.games.modified_1812.control import settled
from engine.games.modified_1812.edits.fields import plain_side
from engine.games.modified_1812.state import Squadron, State
from engine.games.modified_1812.view import View
from engine.kit.edits import RULE, any_of, refusal
from engine.kit.sides import SIDE_CHOICES, Side

MOST_SHIPS = 20
MOST_SHIPS_OFFERED = 4

ShipCount = Annotated[int, pydantic.Field(ge=0, le=MOST_SHIPS)]

READY = tuple(
    Choice(str(count), f"{count} ready", (str(count), f"{count} ship", f"{count} ships", f"{count} ready ships"))
    for count in range(MOST_SHIPS + 1)
)
UNREADY = tuple(Choice(str(count), f"{count} unready", (f"{count} unready ships",)) for count in range(MOST_SHIPS + 1))


def _is_navigable(view: View, place: str) -> bool:
    return place in view.board.lakes or view.board.towns[place].lake is not None


def _likely_sides(view: View, place: str) -> list[Side]:
    """Those with ships there or, in an empty port, its holder."""
    holders = [] if place in view.board.lakes else [settled(view).holder(place)]
    return [side for side in Side if place in view.ships[side]] or holders


def _offer_waters(desk: Desk[View], _: Values) -> Offer:
    """Where there are ships already comes first."""
    view = desk.view
    waters = (place for place in terms.towns_and_lakes(desk) if _is_navigable(view, place.id))
    return Offer(sorted(waters, key=lambda place: not any(place.id in view.ships[side] for side in Side)))


def _offer_navies(desk: Desk[View], values: Values) -> Offer:
    likely = _likely_sides(desk.view, values["place"][0])
    return Offer(sorted(SIDE_CHOICES, key=lambda side: side.id not in likely))


def _offer_ready(desk: Desk[View], values: Values) -> Offer:
    """The present number comes last."""
    present = desk.view.squadron(Side(values["side"][0]), values["place"][0]).ready
    return Offer(sorted(READY[: MOST_SHIPS_OFFERED + 1], key=lambda count: count.id == str(present)))


def _offer_unready(desk: Desk[View], values: Values) -> Offer:
    in_port = values["place"][0] in desk.view.board.towns
    return Offer(UNREADY[: MOST_SHIPS_OFFERED + 1] if in_port else (), least=0)


class SetShips(Edit[View]):
    """A number that is left out stays as it is."""

    syntax = Syntax[View](
        "ships",
        "Set the ships at a port or on a lake",
        RULE,
        (
            Field("place", "Where?", terms.towns_and_lakes, _offer_waters, "at", ("on", "in")),
            Field("side", "Whose?", lambda _: SIDE_CHOICES, _offer_navies, "for", optional=True),
            Field("ready", "How many are ready?", lambda _: READY, _offer_ready, "", ("to",), optional=True),
            Field("unready", "How many are unready?", lambda _: UNREADY, _offer_unready, "", ("to",), optional=True),
        ),
        written=("ready", "unready", "place", "side"),
        aliases=("set ships", "fleet"),
    )

    place: str
    side: Side | None = None
    ready: ShipCount | None = None
    unready: ShipCount | None = None

    def check(self, desk: Desk[View]) -> None:
        if not _is_navigable(desk.view, self.place):
            raise refusal(f"{desk.view.board.name(self.place)} is not on a lake. Name a port or a lake.")
        if self.ready is None and self.unready is None:
            raise refusal("Say how many, as in `2 ready, 1 unready`.")
        self._side(desk.view)

    def read_back(self, desk: Desk[View]) -> ReadBack:
        view = desk.view
        ships = listed(wording.ships(self._squadron(view))) or "no ships"
        where = f"{'on' if self.place in view.board.lakes else 'at'} {view.board.name(self.place)}"
        return ReadBack(f"{self._side(view).label} has {ships} {where}. The track of ships built stays as it is.")

    def apply(self, position: Position[State, View]) -> None:
        view = position.view(UMPIRE)
        side, squadron = self._side(view), self._squadron(view)
        position.state.take_ships(side, self.place)
        position.state.add_ships(side, self.place, squadron.ready, squadron.unready)

    def _side(self, view: View) -> Side:
        return plain_side(self.side, _likely_sides(view, self.place), "Say whose ships: `for US` or `for Britain`.")

    def _squadron(self, view: View) -> Squadron:
        given = self.model_dump(include={"ready", "unready"}, exclude_none=True)
        return view.squadron(self._side(view), self.place).model_copy(update=given)


def _possible_holders(view: View, town: str) -> list[Side]:
    present = view.sides_in(town)
    return present if present and not view.is_battlefield(town) else list(Side)


def _offer_holders(desk: Desk[View], values: Values) -> Offer:
    view, (town,) = desk.view, values["town"]
    sides = (side for side in SIDE_CHOICES if side.id in _possible_holders(view, town))
    return Offer(sorted(sides, key=lambda side: side.id == view.holder(town)))


class SetControl(Edit[View]):
    syntax = Syntax[View](
        "control",
        "Set who holds a town",
        RULE,
        (
            Field("town", "Which town?", terms.towns, any_of(terms.towns), other_leads=("of",)),
            Field("side", "Who holds it?", lambda _: SIDE_CHOICES, _offer_holders, "to", ("by", "for")),
        ),
        aliases=("set control", "give"),
    )

    town: str
    side: Side

    def check(self, desk: Desk[View]) -> None:
        if self.side not in _possible_holders(desk.view, self.town):
            name = desk.view.board.name(self.town)
            raise refusal(f"{self.side.enemy.adjective} blocks hold {name}. `move` or `remove` them first.")

    def read_back(self, desk: Desk[View]) -> ReadBack:
        town = desk.view.board.towns[self.town]
        unguarded = self.side is not town.side and not desk.view.sides_in(town.id)
        how = ", and needs no garrison there until blocks enter" if unguarded else ""
        return ReadBack(f"{self.side.label} holds {town.name}{how}.")

    def apply(self, position: Position[State, View]) -> None:
        state, home = position.state, position.view(UMPIRE).board.towns[self.town].side
        taken = [] if self.side is home else [self.town]
        state.occupied = [town for town in state.occupied if town != self.town] + taken
        state.awarded = [town for town in state.awarded if town != self.town] + taken
