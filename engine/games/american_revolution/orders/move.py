"""One order for every move: marching, sailing, boarding and landing."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from pydantic import field_validator

from engine.core.desk import Desk
from engine.core.names import Choice
from engine.core.orders import Field, Offer, ReadBack, RefusalError, Syntax, Values
from engine.core.prose import listed
from engine.games.american_revolution import forecast, marching, shipping, terms
from engine.games.american_revolution.forces import described_stacks, plus, size, troops
from engine.games.american_revolution.movement import narrated
from engine.games.american_revolution.orders.burn import confirmation
from engine.games.american_revolution.plan import Plan, TurnOrder, plan_of
from engine.games.american_revolution.powers import Kind, Power
from engine.games.american_revolution.routes import provokes, routes
from engine.games.american_revolution.state import Leg
from engine.games.american_revolution.view import View

RANK = 2
MENU_SIZE = 25
ROUND_NUMBERS = (1, 2, 3, 4, 5, 10, 6, 8, 15, 7, 9, 20, 12, 30)
"""Part of a stack, as a menu offers it while it has room. Two lines add up to any other number."""


def _units(desk: Desk[View]) -> list[Choice]:
    return [terms.EVERYTHING, *terms.units(desk)]


def _offer_origins(desk: Desk[View], values: Values) -> Offer:
    plan, board = plan_of(desk, RANK), desk.view.board
    choices = []
    for place in filter(plan.view.forces.__contains__, board.places):
        if _leads_on(plan, place, values):
            free = {power: plan.unmoved(place, power) for power in plan.powers}
            choices.append(terms.place_choice(desk.view, place, described_stacks(board, free)))
    return Offer(choices)


def _leads_on(plan: Plan, origin: str, values: Values) -> bool:
    """A half-typed line may have named its units or its destination already."""
    places = (place for place in marching.destinations(plan, origin) if place in values.get("destination", [place]))
    return any("units" not in values or _fits(plan, values["units"], origin, place) for place in places)


def _fits(plan: Plan, units: tuple[str, ...], origin: str, destination: str) -> bool:
    with suppress(RefusalError):
        return bool(Move(units=units, origin=origin, destination=destination).legs(plan))
    return False


def _offer_destinations(desk: Desk[View], values: Values) -> Offer:
    plan, (origin,) = plan_of(desk, RANK), values["origin"]
    places = dict.fromkeys(marching.destinations(plan, origin))
    fitting = (place for place in places if "units" not in values or _fits(plan, values["units"], origin, place))
    return Offer([terms.place_choice(plan.view, place, _found_at(plan, place)) for place in fitting])


def _found_at(plan: Plan, place: str) -> str:
    if enemies := plan.view.enemies(place, plan.powers[0]):
        return f"attack {described_stacks(plan.view.board, enemies)}"
    return "brings a neutral into the war" if provokes(plan.view, plan.powers[0], place) else ""


def _offer_units(desk: Desk[View], values: Values) -> Offer:
    """Any of the choices can go together. Where they would not all fit, it is one kind to a line."""
    plan, (origin,), (destination,) = plan_of(desk, RANK), values["origin"], values["destination"]
    board, present = plan.view.board, [power for power in plan.powers if plan.unmoved(origin, power)]
    whole, parts, all_fit = [], [], True
    for power in present:
        if route := routes(plan.view, power, origin).get(destination):
            able, nation = marching.able(plan, power, route), power if present[1:] else None
            all_fit &= size(troops(able)) <= marching.room(plan, power, route)
            pieces = [piece for piece in board.pieces if piece in able]
            whole += [terms.piece_choice(board, piece, able[piece], nation) for piece in pieces]
            parts += [(count, piece, nation) for piece in pieces for count in ROUND_NUMBERS if count < able[piece]]
    kept = sorted(parts, key=lambda part: ROUND_NUMBERS.index(part[0]))[: max(MENU_SIZE - len(whole), 0)]
    kept.sort(key=lambda part: (part[2] or "", part[1], part[0]))
    choices = [*whole, *(terms.piece_choice(board, piece, count, nation) for count, piece, nation in kept)]
    return Offer(choices, most=len(choices) if all_fit else 1)


class Move(TurnOrder):
    syntax = Syntax[View](
        "move",
        "Move or attack",
        "movement",
        (
            Field("origin", "From where?", terms.places, _offer_origins, lead="from", optional=True),
            Field("destination", "To where?", terms.places, _offer_destinations, "to", ("into", "at", "in", "on")),
            Field(
                "units",
                "Which units?",
                _units,
                _offer_units,
                other_leads=("with", "carrying"),
                many=True,
                optional=True,
            ),
        ),
        written=("units", "origin", "destination"),
        aliases=("march", "send", "attack", "sail", "land", "unload", "embark", "load", "board", "disembark"),
        implied=True,
        rank=RANK,
    )

    units: tuple[str, ...] = ()
    origin: str | None = None
    destination: str

    @field_validator("units")
    @classmethod
    def _each_once(cls, units: tuple[str, ...]) -> tuple[str, ...]:
        """In `all infantry`, the first word only says how many."""
        return (
            () if units[-1:] == (terms.EVERYTHING.id,) else terms.largest(u for u in units if u != terms.EVERYTHING.id)
        )

    def legs(self, plan: Plan) -> list[Leg]:
        origin = self.origin or self._sole_origin(plan)
        if origin == self.destination:
            raise _going_nowhere(plan, origin)
        return marching.legs_for(plan, list(map(terms.mention, self.units)), origin, self.destination)

    def _sole_origin(self, plan: Plan) -> str:
        places = [place for place in plan.view.forces if _fits(plan, self.units, place, self.destination)]
        if len(places) == 1:
            return places[0]
        if places:
            which = listed(sorted(terms.names(plan.view, places)), "or")
            raise RefusalError("movement", f"Say where they move `from`: {which}.")
        if culprit := self._likely_origin(plan):
            return culprit
        goal = plan.view.board.name(self.destination)
        text = f"No such units are free to reach {goal} this turn. Say where they move `from`, to see how far they get."
        raise RefusalError("movement", text)

    def _likely_origin(self, plan: Plan) -> str | None:
        """The place that must have been meant by a move that cannot be made, so that its refusal gives the reason."""
        view, pieces = plan.view, {terms.mention(unit).piece for unit in self.units}
        held = [(place, power) for place in view.forces for power in plan.powers if plan.unmoved(place, power)]
        manned = [(place, power) for place, power in held if pieces & plan.unmoved(place, power).keys()]
        near = [(place, power) for place, power in manned if self.destination in routes(view, power, place)]
        places = {place for place, _ in near or manned}
        return places.pop() if len(places) == 1 else None

    def added_to(self, plan: Plan) -> Plan:
        return plan.moving(self.legs(plan))

    def read_back(self, desk: Desk[View]) -> ReadBack:
        plan, legs = plan_of(desk), self.legs(plan_of(desk.before(self)))
        text = " ".join(sentence for leg in legs for sentence in _sentences(plan, leg))
        is_risky = not set(legs[0].route).isdisjoint(forecast.hessian_risks(plan))
        return ReadBack(text, confirmation(plan) if is_risky else None)


def _going_nowhere(plan: Plan, place: str) -> RefusalError:
    """`load 4 infantry in British Isles` and `embark at Boston` name where the troops stand, not where they go."""
    board = plan.view.board
    if place in board.homes.values():
        return RefusalError("transports", "Troops at home need no order to board: `sail` the transports, and they go.")
    coast = board.territories[place].coast if place in board.territories else None
    boarding = f" To board transports, move them to {board.name(coast)}." if coast else ""
    return RefusalError("movement", f"They are {board.where(place)} already. Say where they go `to`.{boarding}")


def _leaves_troops(plan: Plan, leg: Leg) -> bool:
    return bool(troops(replace(plan, legs=shipping.loaded(plan)).unmoved(leg.origin, leg.power)))


def _sentences(plan: Plan, leg: Leg) -> Iterator[str]:
    view, board, place = plan.view, plan.view.board, leg.destination
    whose = f"{leg.power.subject}, " if plan.powers[1:] else ""
    cargo = shipping.cargo_of(plan, leg) if Kind.TRANSPORT in leg.force else {}
    yield f"{whose}{narrated(view, leg.model_copy(update={'force': plus(leg.force, cargo)}))}."
    if Kind.TRANSPORT in leg.force and not troops(plus(leg.force, cargo)) and _leaves_troops(plan, leg):
        yield "To take troops along, name them in the order."
    if enemies := forecast.after_moves(plan).enemies(place, leg.power):
        river = f", over a river at {board.combat.river:+}" if leg.route[-2:] in board.rivers else ""
        yield f"This attacks {described_stacks(board, enemies)}{river}."
        if leg.origin in board.zones and place in board.territories:
            yield "Troops that land cannot withdraw."
    if provokes(view, leg.power, place):
        roused = Power.NATIVE.label if place in board.settlements else "France and Spain"
        yield f"⚠️ This brings {roused} into the war against you."
