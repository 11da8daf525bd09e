"""The naval action: lay a ship down, launch one, or sail on one lake."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

from engine.core.audience import EVERYONE
from engine.core.desk import Desk
from engine.core.orders import Field, Offer, Order, ReadBack, RefusalError, Syntax, Values
from engine.core.play import Play
from engine.core.prose import counted, listed
from engine.games.modified_1812 import terms
from engine.games.modified_1812.state import State
from engine.games.modified_1812.view import View
from engine.kit.trail import Track


@dataclass(frozen=True)
class Voyage:
    origin: str
    destination: str
    lake: str
    ships: int

    def describe(self, view: View) -> str:
        return (
            f"{counted(self.ships, 'ship')} from {view.board.name(self.origin)} to {view.board.name(self.destination)}"
        )


def naval_orders(desk: Desk[View]) -> list[Order[View]]:
    return [order for order in desk.draft if isinstance(order, Build | Launch | Sail)]


def voyages(desk: Desk[View]) -> list[Voyage]:
    """What the draft sails. A line that events have made illegal sails nothing."""
    planned: list[Voyage] = []
    for order in desk.drafted(Sail):
        with suppress(RefusalError):
            planned += order.voyages(desk.view, planned)
    return planned


def ships_afloat(desk: Desk[View], lake: str) -> int:
    """The side's ready ships on a lake once the draft has sailed, if none is lost in battle."""
    moved = (
        voyage.ships if voyage.destination == lake else -voyage.ships for voyage in voyages(desk) if voyage.lake == lake
    )
    return desk.view.squadron(desk.view.side, lake).ready + sum(moved)


def _one_action(desk: Desk[View]) -> RefusalError:
    drafted = desk.write(naval_orders(desk)[0])
    return RefusalError(
        "player-turn",
        f"You have one naval action a turn, on one lake, and the draft spends it on `{drafted}`. "
        "Remove that line first.",
    )


def _building_bases(view: View) -> list[str]:
    if view.ships_built[view.side] >= view.board.navy.ships[view.side]:
        return []
    return [base for base in view.board.bases(view.side) if view.holder(base) is view.side]


def _busy_yards(view: View) -> list[str]:
    """Ports alone: during a naval battle there are unready ships on the lake too."""
    return [town for town in view.board.towns if view.squadron(view.side, town).unready]


def _port_field(ports: Callable[[View], list[str]]) -> Field[View]:
    def offer(desk: Desk[View], _: Values) -> Offer:
        return Offer([] if naval_orders(desk) else [terms.place_choice(desk.view, port) for port in ports(desk.view)])

    return Field("port", "At which port?", terms.towns, offer, lead="at", other_leads=("in",))


class Build(Order[View]):
    syntax = Syntax[View](
        "build",
        "Lay down a ship",
        "shipbuilding",
        (_port_field(_building_bases),),
        aliases=("lay down", "build ship", "build a ship", "lay down a ship"),
    )

    port: str

    def check(self, desk: Desk[View]) -> None:
        view, side = desk.view, desk.view.side
        bases = _building_bases(view)
        if naval_orders(desk):
            raise _one_action(desk)
        if view.ships_built[side] >= view.board.navy.ships[side]:
            raise RefusalError(
                "shipbuilding",
                f"You have built all {view.board.navy.ships[side]} of your ships. You can still sail and repair.",
            )
        if self.port not in bases:
            raise RefusalError(
                "shipbuilding",
                "Ships are laid down at a naval base of your own that you hold: "
                f"{terms.names(view, bases, 'or') or 'you hold none'}.",
            )

    def read_back(self, desk: Desk[View]) -> ReadBack:
        return ReadBack(f"Lay down a ship at {desk.view.board.name(self.port)}. It needs a later `launch` to be ready.")


class Launch(Order[View]):
    syntax = Syntax[View](
        "launch",
        "Launch or repair a ship",
        "shipbuilding",
        (_port_field(_busy_yards),),
        aliases=("repair", "finish", "launch ship", "repair ship"),
    )

    port: str

    def check(self, desk: Desk[View]) -> None:
        view = desk.view
        yards = _busy_yards(view)
        if naval_orders(desk):
            raise _one_action(desk)
        if self.port not in yards:
            instead = f"You have one at {terms.names(view, yards)}." if yards else "Lay one down first with `build`."
            raise RefusalError("shipbuilding", f"You have no unready ship at {view.board.name(self.port)}. {instead}")

    def read_back(self, desk: Desk[View]) -> ReadBack:
        return ReadBack(f"Make a ship ready at {desk.view.board.name(self.port)}.")


def _free_ships(view: View, place: str, earlier: list[Voyage]) -> int:
    return view.squadron(view.side, place).ready - sum(voyage.ships for voyage in earlier if voyage.origin == place)


def _lake_of(view: View, place: str) -> str | None:
    return place if place in view.board.lakes else view.board.towns[place].lake


def _destinations(view: View, origin: str) -> list[str]:
    return view.ports(view.side, origin) if origin in view.board.lakes else [str(_lake_of(view, origin))]


def _origin_offer(desk: Desk[View], _: Values) -> Offer:
    view, earlier = desk.view, voyages(desk)
    places = [
        place for place in view.ships[view.side] if _free_ships(view, place, earlier) and _destinations(view, place)
    ]
    open_to = [
        place for place in places if not naval_orders(desk) or (earlier and earlier[0].lake == _lake_of(view, place))
    ]
    return Offer(
        [terms.place_choice(view, place, counted(_free_ships(view, place, earlier), "ready ship")) for place in open_to]
    )


def _destination_offer(desk: Desk[View], values: Values) -> Offer:
    return Offer([terms.place_choice(desk.view, place) for place in _destinations(desk.view, values["origin"][0])])


def _ships_offer(desk: Desk[View], values: Values) -> Offer:
    return Offer(terms.ship_counts(desk)[: _free_ships(desk.view, values["origin"][0], voyages(desk))][::-1])


class Sail(Order[View]):
    syntax = Syntax[View](
        "sail",
        "Sail",
        "sailing",
        (
            Field("origin", "From where?", terms.towns_and_lakes, _origin_offer, lead="from", optional=True),
            Field(
                "destination",
                "To where?",
                terms.towns_and_lakes,
                _destination_offer,
                lead="to",
                other_leads=("onto", "into"),
                optional=True,
            ),
            Field("ships", "How many ships?", terms.ship_counts, _ships_offer, other_leads=("with",), optional=True),
        ),
        written=("ships", "origin", "destination"),
        aliases=("sortie", "sail ships", "sail all", "sail fleet"),
    )

    origin: str | None = None
    destination: str | None = None
    ships: int | None = None

    def voyages(self, view: View, earlier: list[Voyage]) -> list[Voyage]:
        """Ships go between a port and its lake, so either end can imply the other."""
        named = self.origin or self.destination
        lake = _lake_of(view, named) if named else None
        if lake is None:
            raise _no_ships(view, "Name a lake, or a port on one.")
        destination = self.destination or lake
        origins = self._origins(view, lake)
        free = {origin: ships for origin in origins if (ships := _free_ships(view, origin, earlier))}
        if not free:
            where = terms.names(view, origins, "or") or "a port there"
            raise _no_ships(view, f"You have no ready ship free to sail from {where}.")
        for origin in free:
            _check_passage(view, origin, destination)
        if self.ships and len(free) > 1:
            raise _no_ships(view, f"Say which port {counted(self.ships, 'ship')} should leave, with `from`.")
        if self.ships and self.ships > sum(free.values()):
            raise _no_ships(view, f"You have only {counted(sum(free.values()), 'ship')} free to sail from there.")
        return [Voyage(origin, destination, lake, self.ships or ships) for origin, ships in free.items()]

    def _origins(self, view: View, lake: str) -> list[str]:
        if self.origin:
            return [self.origin]
        return view.ports(view.side, lake) if self.destination == lake else [lake]

    def check(self, desk: Desk[View]) -> None:
        earlier = voyages(desk)
        lake = self.voyages(desk.view, earlier)[0].lake
        if naval_orders(desk) and not (earlier and earlier[0].lake == lake):
            raise _one_action(desk)

    def read_back(self, desk: Desk[View]) -> ReadBack:
        view = desk.view
        own = self.voyages(view, voyages(desk.before(self)))
        text = f"Sail {listed(voyage.describe(view) for voyage in own)}."
        enemy = view.squadron(view.side.enemy, own[0].destination).ready
        return ReadBack(text + (f" They will fight {counted(enemy, 'enemy ship')} there." if enemy else ""))


def _check_passage(view: View, origin: str, destination: str) -> None:
    if destination not in (open_to := _destinations(view, origin)):
        ways = f"can sail to {terms.names(view, open_to, 'or')}" if open_to else "have no port to sail to"
        raise RefusalError(
            "sailing", f"Ships sail between your ports and open water. From {view.board.name(origin)} they {ways}."
        )


def _no_ships(view: View, problem: str) -> RefusalError:
    ready = (
        f"{squadron.ready} at {view.board.name(place)}"
        for place, squadron in view.ships[view.side].items()
        if squadron.ready
    )
    return RefusalError("sailing", f"{problem} Your ready ships: {listed(ready) or 'none'}.")


def carry_out(play: Play[State], desk: Desk[View]) -> None:
    state, view, side = play.state, desk.view, desk.view.side
    for build in desk.drafted(Build):
        state.armies[side].ships_built += 1
        state.add_ships(side, build.port, unready=1)
        play.tell(EVERYONE, "shipbuilding", f"{side.label} lays down a ship at {view.board.name(build.port)}.")
    for launch in desk.drafted(Launch):
        state.add_ships(side, launch.port, ready=1, unready=-1)
        play.tell(EVERYONE, "shipbuilding", f"{side.label} makes a ship ready at {view.board.name(launch.port)}.")
    for voyage in voyages(desk):
        state.add_ships(side, voyage.origin, ready=-voyage.ships)
        state.add_ships(side, voyage.destination, ready=voyage.ships)
        state.trail.tracks.append(Track(side=side, route=(voyage.origin, voyage.destination), kind="water"))
        play.tell(EVERYONE, "sailing", f"{side.label} sails {voyage.describe(view)}.")
