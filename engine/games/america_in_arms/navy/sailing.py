"""The orders that move a fleet: to a zone or a port, or across the Atlantic."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from engine.core.desk import Desk
from engine.core.names import Choice
from engine.core.orders import Field, Offer, ReadBack, RefusalError, Syntax, Values
from engine.core.prose import listed
from engine.games.america_in_arms import terms
from engine.games.america_in_arms.navy import crossing, ice, passages, transport, waters
from engine.games.america_in_arms.navy.crossing import Direction
from engine.games.america_in_arms.navy.fleet_orders import (
    FleetOrder,
    berth_choice,
    berth_named,
    fleet_offer,
    goal_offer,
    via_field,
    way_and_risks,
    zones_and_ports,
)
from engine.games.america_in_arms.navy.passages import Passage
from engine.games.america_in_arms.pieces import Fleet
from engine.games.america_in_arms.view import View

DIRECTIONS = (Choice("westbound", "westbound", ("west",)), Choice("eastbound", "eastbound", ("east",)))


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
        area = view.board.areas.get(self.destination)
        if area and (offshore := [zone for zone in landfalls if zone in (*area.port_on, *area.coast)]):
            orders = (self.model_copy(update={"destination": zone, "direction": None}) for zone in offshore)
            lines = listed((f"`{desk.write(order)}`" for order in orders), "or")
            raise RefusalError(direction, f"A crossing ends in a sea zone. To arrive off {area.name}: {lines}.")
        if not landfalls:
            raise RefusalError(direction, "This map has no sea on the far side of the Atlantic.")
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
        return ReadBack(" ".join([text, *transport.left_behind(desk, passage.fleet)]))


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
