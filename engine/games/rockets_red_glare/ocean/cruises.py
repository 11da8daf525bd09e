"""The American orders at sea: a group of ships, and a route or just a destination."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from engine.core.desk import Desk
from engine.core.names import Choice
from engine.core.orders import Field, Offer, Order, ReadBack, RefusalError, Syntax, Values
from engine.core.prose import counted
from engine.games.rockets_red_glare import terms, wording
from engine.games.rockets_red_glare.ocean import courses, limits, outlook, searches
from engine.games.rockets_red_glare.ocean.berths import berths, without_ships
from engine.games.rockets_red_glare.plans import Voyage
from engine.games.rockets_red_glare.questions import Command, require_side
from engine.games.rockets_red_glare.view import View
from engine.kit.sides import Side

HOME_PORT = Choice("home", "home", ("port",))


def voyages(desk: Desk[View]) -> list[Voyage]:
    """What the draft sends to sea. A line that events have made illegal sends nothing."""
    planned: list[Voyage] = []
    for order in desk.drafted(Cruise):
        with suppress(RefusalError):
            planned.append(order.voyage(desk, planned))
    return planned


def _positions(desk: Desk[View]) -> dict[str, str]:
    return {name: ship.place for name, ship in desk.view.ships.items()} | berths(desk)


def _destinations(desk: Desk[View]) -> Sequence[Choice]:
    squadrons = map(terms.squadron, desk.view.tables.squadrons)
    return (*terms.waters(desk), *squadrons, HOME_PORT)


def _safest_port(view: View, ships: tuple[str, ...], origin: str) -> str:
    if view.is_haven(origin):
        raise RefusalError("cruising", f"That group is in port already, {wording.at(view, origin)}.")
    if route := limits.safest_way_home(view, ships, origin):
        return route[-1]
    raise RefusalError("cruising", f"No port of yours is within a turn's sail of {wording.the(view, origin)}.")


def _options(desk: Desk[View], ships: tuple[str, ...], earlier: Sequence[Voyage]) -> Iterator[Voyage]:
    """To each box, squadron and port that a group can make for. Any other sea hex can be typed."""
    view = desk.view
    for destination in (*view.board.boxes, *view.squadrons, *courses.havens(view)):
        with suppress(RefusalError):
            yield Cruise(ships=ships, destination=destination).voyage(desk, earlier)


def _offer_ships(desk: Desk[View], _: Values) -> Offer:
    view, earlier = desk.view, voyages(desk)
    ordered = {name for voyage in earlier for name in voyage.ships}
    free = (name for name in view.ships if view.side is Side.US and name not in ordered)
    able = [name for name in free if any(_options(desk, (name,), earlier))]
    return Offer([_ship_choice(view, name, _positions(desk)[name]) for name in able])


def _offer_consorts(desk: Desk[View], values: Values) -> Offer:
    view, earlier, ships, positions = desk.view, voyages(desk), values["ships"], _positions(desk)
    ordered = {*ships, *(name for voyage in earlier for name in voyage.ships)}
    beside = (name for name, place in positions.items() if place == positions.get(ships[0]) and name not in ordered)
    able = [name for name in beside if any(_options(desk, (*ships, name), earlier))]
    frigates_first = sorted(able, key=lambda name: -searches.frigates(view, [name]))
    most = sum(limits.can_keep_company(view, [*ships, *frigates_first[: count + 1]]) for count in range(len(able)))
    return Offer([_ship_choice(view, name, positions[name]) for name in able], least=0, most=most)


def _ship_choice(view: View, name: str, place: str) -> Choice:
    return Choice(name, view.tables.ships[name].name, note=f"{wording.ship(view, name)} {wording.at(view, place)}")


def _offer_destinations(desk: Desk[View], values: Values) -> Offer:
    view, ships = desk.view, tuple(dict.fromkeys((*values["ships"], *values["consorts"])))
    choices = []
    for voyage in _options(desk, ships, [each for each in voyages(desk) if not set(ships) & set(each.ships)]):
        stop, note = voyage.stops[-1], outlook.summary(view, voyage)
        choices.append(terms.squadron(stop, note) if stop in view.squadrons else terms.place(view, stop, note))
    return Offer(choices)


class Cruise(Command):
    syntax = Syntax[View](
        "cruise",
        "Send ships to sea or to port",
        "cruising",
        (
            Field("ships", "Which ship?", terms.ships, _offer_ships, many=True),
            Field(
                "consorts",
                "With which others?",
                terms.ships,
                _offer_consorts,
                lead="with",
                needs_lead=True,
                many=True,
                optional=True,
            ),
            Field("destination", "Where to?", _destinations, _offer_destinations, lead="to", other_leads=("for", "in")),
            Field(
                "via",
                "By which way?",
                terms.waters,
                lambda *_: Offer([], least=0),
                lead="via",
                other_leads=("through", "by"),
                needs_lead=True,
                many=True,
                optional=True,
            ),
        ),
        aliases=("sail", "move", "hunt", "return", "send"),
        implied=True,
        rank=1,
    )

    ships: tuple[str, ...]
    consorts: tuple[str, ...] = ()
    """More of the same group. A menu asks for them apart, since they must lie with the first."""
    destination: str
    via: tuple[str, ...] = ()

    @property
    def group(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys((*self.ships, *self.consorts)))

    def voyage(self, desk: Desk[View], earlier: Sequence[Voyage]) -> Voyage:
        view, ships = desk.view, self.group
        require_side(view, Side.US, "cruising", "Those ships are American. You `station` squadrons.")
        origin = self._origin(desk, earlier)
        goal = _safest_port(view, ships, origin) if self.destination == HOME_PORT.id else self.destination
        end = view.squadrons.get(goal, goal)
        if end in view.tables.squadrons:
            raise RefusalError("cruising", f"Squadron {end} is not on the map.")
        for stop in self.via:
            limits.check_stop(view, stop, is_last=False)
        limits.check_stop(view, end, is_last=True)
        if end == origin:
            raise RefusalError("cruising", f"That is where the cruise would begin: {wording.at(view, origin)}.")
        sharing = [name for voyage in earlier if voyage.route[-1] == end in view.board.sea for name in voyage.ships]
        if not limits.can_keep_company(view, [*ships, *sharing]):
            ocean = view.tables.ocean
            raise RefusalError(
                "sea-stacking",
                f"{wording.warships(view, [*ships, *sharing])} cannot keep company at sea. "
                f"The limit is {counted(ocean.most_ships, 'ship')}, "
                f"and {counted(ocean.most_frigates, 'frigate')} among them. "
                + ("End this cruise in another hex." if sharing else "Give each its own order."),
            )
        route = courses.plot(view, origin, (*self.via, end))
        bound = (voyage.ships[0] for voyage in earlier if view.tables.ocean.pacific in voyage.route[1:])
        limits.check_pacific(view, ships, route, view.pacific.ship if view.pacific else next(bound, None))
        return Voyage(ships=ships, stops=(*self.via, goal), route=route)

    def _origin(self, desk: Desk[View], earlier: Sequence[Voyage]) -> str:
        view, positions = desk.view, _positions(desk)
        for name in self.group:
            row = view.tables.ships[name]
            if name not in positions:
                why = "has been lost" if name in view.entered else f"enters on turn {row.turn}. Give her orders then"
                raise RefusalError("cruising", f"{row.name} {why}.")
            if any(name in voyage.ships for voyage in earlier):
                raise RefusalError("cruising", f"{row.name} has her orders already.")
        if len({positions[name] for name in self.group}) > 1:
            where = "; ".join(f"{view.tables.ships[n].name} is {wording.at(view, positions[n])}" for n in self.group)
            raise RefusalError("cruising", f"A group sails from one place: {where}. Give each its own order.")
        return positions[self.group[0]]

    def check(self, desk: Desk[View]) -> None:
        self.voyage(desk, voyages(desk))

    def amend(self, earlier: Order[View]) -> Order[View] | None:
        if not isinstance(earlier, Cruise):
            return super().amend(earlier)
        if set(earlier.group).isdisjoint(self.group):
            return earlier
        return without_ships(earlier.model_copy(update={"ships": earlier.group, "consorts": ()}), self.group)

    def read_back(self, desk: Desk[View]) -> ReadBack:
        return ReadBack(outlook.forecast(desk.view, self.voyage(desk, voyages(desk.before(self)))))
