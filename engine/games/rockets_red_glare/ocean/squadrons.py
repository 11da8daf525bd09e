"""The British orders at sea: where each squadron lies."""

from engine.core.desk import Desk
from engine.core.names import Choice
from engine.core.orders import Field, Offer, Order, ReadBack, RefusalError, Syntax, Values
from engine.core.prose import listed
from engine.games.rockets_red_glare import terms, wording
from engine.games.rockets_red_glare.questions import Command, require_side
from engine.games.rockets_red_glare.view import View
from engine.kit import hexes
from engine.kit.sides import Side


def stations(desk: Desk[View]) -> dict[str, str]:
    """The hex to which the draft sends each squadron. A line that events have made illegal sends none."""
    sent: dict[str, str] = {}
    for order in desk.drafted(Station):
        if order.squadron in desk.view.squadrons and (station := order.station(desk.view, sent)):
            sent[order.squadron] = station
    return sent


def check_apart(desk: Desk[View]) -> None:
    """Left until the draft is whole, so that two squadrons can change places."""
    sent = stations(desk)
    for letter, station in desk.view.squadrons.items():
        if letter not in sent and station in sent.values():
            raise RefusalError(
                "squadrons", f"Squadron {letter} is still in {station}, and a hex holds one. Move it too."
            )


def ports_off(view: View, station: str) -> list[str]:
    return [number for number in hexes.neighbours(station) if view.is_haven(number)]


def _offer_squadrons(desk: Desk[View], _: Values) -> Offer:
    view = desk.view
    lying = (view.squadrons | stations(desk)).items() if view.side is Side.BRITAIN else ()
    return Offer([Choice(letter, letter, note=_duty(view, station)) for letter, station in lying])


def _offer_stations(desk: Desk[View], values: Values) -> Offer:
    """The waters off the ports, where a squadron has work to do. Any other sea hex can be typed."""
    view = desk.view
    taken = set((view.squadrons | stations(desk)).values())
    inshore = {number for port in view.board.ports for number in hexes.neighbours(port) if number in view.board.sea}
    best_first = sorted(inshore - taken, key=lambda number: (-len(ports_off(view, number)), number))
    return Offer([terms.place(view, number, _off(view, number)) for number in best_first])


def _off(view: View, station: str) -> str:
    towns = [number for number in hexes.neighbours(station) if number in view.board.towns]
    return f"off {wording.places(view, towns)}" if towns else "at sea"


def _duty(view: View, station: str) -> str:
    return f"in {station}, {_off(view, station)}"


class Station(Command):
    syntax = Syntax[View](
        "station",
        "Move a squadron",
        "squadrons",
        (
            Field("squadron", "Which squadron?", terms.squadrons, _offer_squadrons, other_leads=("with",)),
            Field("place", "Where?", terms.hexes, _offer_stations, lead="at", other_leads=("to", "off", "in")),
        ),
        aliases=("blockade",),
        implied=True,
    )

    squadron: str
    place: str

    def station(self, view: View, sent: dict[str, str]) -> str | None:
        """Off a coastal hex, it takes a hex that is free, and then the one that blockades the most."""
        waters = [self.place] if self.place in view.board.sea else hexes.neighbours(self.place)
        others = {station for letter, station in (view.squadrons | sent).items() if letter != self.squadron}
        free = (number for number in waters if number in view.board.sea and number not in sent.values())
        return max(free, key=lambda number: (number not in others, len(ports_off(view, number))), default=None)

    def check(self, desk: Desk[View]) -> None:
        view = desk.view
        require_side(view, Side.BRITAIN, "squadrons", "The squadrons are British. Your ships `cruise`.")
        if self.squadron not in view.squadrons:
            raise RefusalError(
                view.tables.squadrons[self.squadron].variant or "squadrons",
                f"Squadron {self.squadron} is not on the map. You have {listed(view.squadrons) or 'none'}.",
            )
        if self.place not in view.board.sea | view.board.coast:
            raise RefusalError("squadrons", f"{view.name(self.place)} is not on the sea. Name a sea hex or a port.")
        if not self.station(view, stations(desk)):
            text = f"Your other orders leave no room {wording.at(view, self.place)}: a hex holds one squadron."
            raise RefusalError("squadrons", text)

    def amend(self, earlier: Order[View]) -> Order[View] | None:
        return None if isinstance(earlier, Station) and earlier.squadron == self.squadron else super().amend(earlier)

    def read_back(self, desk: Desk[View]) -> ReadBack:
        view, station = desk.view, stations(desk)[self.squadron]
        ports = ports_off(view, station)
        duty = f"blockades {wording.places(view, ports)}" if ports else "blockades no port"
        return ReadBack(f"Squadron {self.squadron} goes to {station}, where it {duty}.")
