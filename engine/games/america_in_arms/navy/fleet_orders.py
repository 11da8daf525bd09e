"""What the orders that move a fleet share: their checks, menus and warnings."""

from collections.abc import Callable, Iterable
from functools import lru_cache

from engine.core.desk import Desk
from engine.core.names import Choice
from engine.core.orders import Field, Offer, Order, RefusalError, Values
from engine.games.america_in_arms import terms
from engine.games.america_in_arms.board import Board
from engine.games.america_in_arms.decisions import Plotted, acting_power
from engine.games.america_in_arms.navy import crossing, passages, routes, waters
from engine.games.america_in_arms.navy.passages import Passage
from engine.games.america_in_arms.navy.voyage import is_contested
from engine.games.america_in_arms.navy.waters import Berth
from engine.games.america_in_arms.pieces import Fleet
from engine.games.america_in_arms.view import View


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
        legal = (zone for zone in detours if passages.within_reach(view, passage.fleet, passage.route[-1], (zone,)))
        return Offer([terms.choice(view, zone) for zone in legal], least=0)

    leads = ("through", "by")
    return Field("via", "By way of where?", terms.zones, offer, "via", leads, needs_lead=True, many=True, optional=True)
