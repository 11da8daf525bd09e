"""The orders that move a fleet: to a zone or a port, or across the Atlantic."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import lru_cache

from engine.core.desk import Desk
from engine.core.names import Choice
from engine.core.orders import Field, Offer, Order, ReadBack, RefusalError, Syntax, Values
from engine.games.america_in_arms import terms
from engine.games.america_in_arms.board import Board
from engine.games.america_in_arms.decisions import Plotted, acting_power
from engine.games.america_in_arms.navy import crossing, ice, passages, routes, waters
from engine.games.america_in_arms.navy.crossing import Direction
from engine.games.america_in_arms.navy.passages import Passage
from engine.games.america_in_arms.navy.voyage import is_contested
from engine.games.america_in_arms.navy.waters import Berth
from engine.games.america_in_arms.pieces import Fleet
from engine.games.america_in_arms.view import View

DIRECTIONS = (Choice("westbound", "westbound", ("west",)), Choice("eastbound", "eastbound", ("east",)))


class FleetOrder(Plotted):
    """A fleet has one of these a turn, so a new one replaces the old."""

    fleet: str
    via: tuple[str, ...] = ()

    def passage(self, desk: Desk[View]) -> Passage:
        """Raises `RefusalError` if the order is illegal."""
        raise NotImplementedError

    def check(self, desk: Desk[View]) -> None:
        self.passage(desk)
        if any(order.fleet == self.fleet for order in desk.drafted(FleetOrder)):
            raise RefusalError(
                "naval-movement", f"{desk.view.board.name(self.fleet)} has its order. Remove one of them."
            )

    def amend(self, earlier: Order[View]) -> Order[View] | None:
        return None if isinstance(earlier, FleetOrder) and earlier.fleet == self.fleet else earlier

    def course(self, desk: Desk[View]) -> tuple[str, ...]:
        passage = self.passage(desk)
        direction = crossing.LEAVING[waters.theatre_of(desk.view, passage.fleet)]
        beyond = (direction, passage.destination) if passage.destination else ()
        return (*routes.places_on(passage.route), *beyond)


def way_and_risks(view: View, passage: Passage) -> str:
    """The end of a read-back's first sentence, and then its warnings."""
    zones = routes.zones_between(passage.route)
    contested = [berth for berth in passage.route[1:] if is_contested(view, passage.fleet, berth)]
    watched = terms.names(view, (berth.place for berth in contested if berth.station == "sea"), "or")
    return " ".join(
        [
            f", by way of {terms.names(view, zones)}." if zones else ".",
            *(f"It must beat the fleet {box.where(view.board)}." for box in contested if box.station == "blockade"),
            *([f"It may be intercepted in {watched}."] if watched else []),
        ]
    )


@lru_cache(maxsize=32)
def _waters_on(board: Board) -> dict[str, Choice]:
    """At sea, an area goes by the name of its port."""
    ports = {area.id: Choice(area.id, area.city, (area.name, *area.spellings)) for area in board.areas.values()}
    return terms.places_on(board) | ports


def zones_and_ports(desk: Desk[View]) -> list[Choice]:
    return list(_waters_on(desk.view.board).values())


def berth_named(view: View, place: str) -> Berth:
    return Berth("sea" if place in view.board.zones else "port", place)


def berth_choice(view: View, berth: Berth, note: str = "") -> Choice:
    return Choice(berth.place, berth.name(view.board), note=note)


Options = Callable[[Desk[View], Fleet], Iterable[Choice]]
"""What an order of one kind can name for a fleet."""


def fleet_offer(options: Options) -> Callable[[Desk[View], Values], Offer]:
    """The fleets with no order yet that have any of these options."""

    def offer(desk: Desk[View], _: Values) -> Offer:
        view, busy = desk.view, {order.fleet for order in desk.drafted(FleetOrder)}
        idle = (fleet for fleet in view.fleets_of(acting_power(desk)) if fleet.id not in busy)
        able = (fleet for fleet in idle if waters.can_sail(view, fleet) and any(options(desk, fleet)))
        return Offer([terms.choice(view, fleet.id, _summary(view, fleet)) for fleet in able])

    return offer


def goal_offer(options: Options) -> Callable[[Desk[View], Values], Offer]:
    return lambda desk, values: Offer(list(options(desk, passages.ready_fleet(desk, values["fleet"][0]))))


def _summary(view: View, fleet: Fleet) -> str:
    return f"{waters.vessels(view, fleet, fleet.ships)} {waters.berth_of(fleet).where(view.board)}"


def via_field(kind: Callable[[], type[FleetOrder]]) -> Field[View]:
    """A menu asks for a detour only when the direct way could be intercepted."""

    def offer(desk: Desk[View], values: Values) -> Offer:
        view, direct = desk.view, kind().from_values(values)
        assert isinstance(direct, FleetOrder)
        passage = direct.passage(desk)
        if not any(
            is_contested(view, passage.fleet, Berth("sea", zone)) for zone in routes.zones_between(passage.route)
        ):
            return Offer([], least=0)
        detours = (zone for zone in view.board.zones if Berth("sea", zone) not in passage.route)
        legal = (zone for zone in detours if desk.accepts(direct.model_copy(update={"via": (zone,)})))
        return Offer([terms.choice(view, zone) for zone in legal], least=0)

    leads = ("through", "by")
    return Field("via", "By way of where?", terms.zones, offer, "via", leads, needs_lead=True, many=True, optional=True)


def _havens(desk: Desk[View], fleet: Fleet) -> Iterator[Choice]:
    view = desk.view
    return (
        berth_choice(view, berth, "port" if berth.station == "port" else "") for berth in passages.havens(view, fleet)
    )


def _landfalls(desk: Desk[View], fleet: Fleet) -> Sequence[Choice]:
    with suppress(RefusalError):
        passages.way_to_the_box(desk, fleet, ())
        direction = crossing.LEAVING[waters.theatre_of(desk.view, fleet)]
        return [terms.choice(desk.view, zone) for zone in crossing.landfalls(desk.view.board, direction)]
    return ()


def _direction_offer(desk: Desk[View], values: Values) -> Offer:
    direction = crossing.LEAVING[waters.theatre_of(desk.view, passages.ready_fleet(desk, values["fleet"][0]))]
    return Offer([choice for choice in DIRECTIONS if choice.id == direction])


class Sail(FleetOrder):
    """To name a zone on the far side of the Atlantic is to cross it."""

    syntax = Syntax[View](
        "sail",
        "Sail a fleet",
        "naval-movement",
        (
            Field("fleet", "Which fleet?", terms.own_fleets, fleet_offer(_havens)),
            Field("direction", "Which way?", lambda _: DIRECTIONS, lambda *_: Offer([], least=0), optional=True),
            Field("destination", "To where?", zones_and_ports, goal_offer(_havens), "to", ("into", "for", "onto")),
            via_field(lambda: Sail),
        ),
        aliases=("move",),
        implied=True,
        rank=1,
    )

    direction: Direction | None = None
    destination: str

    def passage(self, desk: Desk[View]) -> Passage:
        view, fleet = desk.view, passages.ready_fleet(desk, self.fleet)
        goal = berth_named(view, self.destination)
        theatre = (view.board.zones if goal.station == "sea" else view.board.areas)[goal.place].theatre
        if self.direction or theatre != waters.theatre_of(view, fleet):
            return self._crossing(desk, fleet)
        route = passages.route_to(view, fleet, goal, self.via)
        city = goal.name(view.board)
        if goal.station == "port" and not waters.is_friendly(view, fleet, goal.place):
            instead = f"You can `blockade {city}`. " if waters.is_hostile(view, fleet, goal.place) else ""
            raise RefusalError("naval-movement", f"{city} is not your port. {instead}{passages.reach(view, fleet)}")
        if len(route) == 1:
            raise RefusalError(
                "naval-movement", f"{view.board.name(fleet.id)} is there now, and needs no order to stay."
            )
        return Passage(fleet, route)

    def _crossing(self, desk: Desk[View], fleet: Fleet) -> Passage:
        view, route = desk.view, passages.way_to_the_box(desk, fleet, self.via)
        direction = crossing.LEAVING[waters.theatre_of(view, fleet)]
        landfalls = crossing.landfalls(view.board, direction)
        if self.direction not in (None, direction) or self.destination not in landfalls:
            name, zones = view.board.name(fleet.id), terms.names(view, landfalls, "or")
            raise RefusalError(direction, f"{name} can cross {direction}, to one of these sea zones: {zones}.")
        return Passage(fleet, route, destination=self.destination)

    def read_back(self, desk: Desk[View]) -> ReadBack:
        view, passage = desk.view, self.passage(desk)
        name, end = view.board.name(self.fleet), passage.route[-1].name(view.board)
        if not passage.destination:
            return ReadBack(f"Sail {name} to {end}{way_and_risks(view, passage)}")
        direction, turn = crossing.LEAVING[waters.theatre_of(view, passage.fleet)], crossing.arrival_turn(view)
        zone, due = view.board.name(passage.destination), view.board.calendar.month_of(turn)
        text = (
            f"Send {name} {direction} from {end}{way_and_risks(view, passage)} "
            f"It arrives in {zone} in {due}. That zone stays secret until then, and cannot be changed."
        )
        if ice.is_iced_in(view.board, passage.destination, turn):
            text += " It will be frozen, so the fleet will make for the nearest open water."
        if turn > len(view.board.calendar.turns):
            text += " The game will be over by then."
        return ReadBack(text)


class Send(Sail):
    """The same order, under the verb whose menu offers the crossings."""

    syntax = Syntax[View](
        "send",
        "Send a fleet across the Atlantic",
        "westbound",
        (
            Field("fleet", "Which fleet?", terms.own_fleets, fleet_offer(_landfalls)),
            Field("direction", "Which way?", lambda _: DIRECTIONS, _direction_offer, optional=True),
            Field("destination", "To which zone, in secret?", zones_and_ports, goal_offer(_landfalls), "to", ("for",)),
            via_field(lambda: Send),
        ),
        aliases=("cross",),
        rank=1,
    )
