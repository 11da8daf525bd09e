"""Choosing the port at which a new ship enters."""

from engine.core.desk import Desk
from engine.core.names import Choice
from engine.core.orders import Field, Offer, Order, ReadBack, RefusalError, Syntax, Values
from engine.games.rockets_red_glare import terms, wording
from engine.games.rockets_red_glare.ocean import courses
from engine.games.rockets_red_glare.questions import Command, require_side
from engine.games.rockets_red_glare.view import View
from engine.kit.sides import Side


def entry_ports(view: View) -> list[str]:
    """The ports of which a new ship has its choice, under the variant."""
    return [port for port in courses.havens(view) if view.board.towns[port].populous]


def new_ships(view: View) -> list[str]:
    """Those that have entered in this turn, and not yet had their first orders."""
    return [name for name in view.ships if view.tables.ships[name].turn == view.sailing_turn]


def berths(desk: Desk[View]) -> dict[str, str]:
    return {name: order.port for order in desk.drafted(Base) for name in order.ships if name in desk.view.ships}


def _offer_ships(desk: Desk[View], _: Values) -> Offer:
    view = desk.view
    may_choose = view.side is Side.US and "ship-placement" in view.options and entry_ports(view)
    names = new_ships(view) if may_choose else []
    choices = [Choice(name, view.tables.ships[name].name, note=wording.ship(view, name)) for name in names]
    return Offer(choices, most=len(choices))


def _offer_ports(desk: Desk[View], _: Values) -> Offer:
    return Offer([terms.place(desk.view, port) for port in entry_ports(desk.view)])


class Base(Command):
    syntax = Syntax[View](
        "base",
        "Choose a new ship's port",
        "ship-placement",
        (
            Field("ships", "Which ships?", terms.ships, _offer_ships, many=True),
            Field("port", "At which port?", terms.hexes, _offer_ports, lead="at", other_leads=("in", "to")),
        ),
        aliases=("place", "enter"),
    )

    ships: tuple[str, ...]
    port: str

    def check(self, desk: Desk[View]) -> None:
        view, rule = desk.view, self.syntax.rule
        require_side(view, Side.US, rule, "Those ships are American. You `station` squadrons.")
        if rule not in view.options:
            raise RefusalError(rule, f"This campaign is played without `{rule}`: each ship enters at its own port.")
        if old := [name for name in self.ships if name not in new_ships(view)]:
            text = f"A port is chosen only in the turn that a ship enters, so not for {wording.warships(view, old)}."
            raise RefusalError(rule, text)
        if self.port not in entry_ports(view):
            ports = wording.places(view, entry_ports(view), "or") or "none"
            raise RefusalError(rule, f"A ship enters at a high-population port that you hold: {ports}.")

    def amend(self, earlier: Order[View]) -> Order[View] | None:
        return without_ships(earlier, self.ships) if isinstance(earlier, Base) else super().amend(earlier)

    def read_back(self, desk: Desk[View]) -> ReadBack:
        enter = wording.verb(len(self.ships), "enters")
        return ReadBack(f"{wording.warships(desk.view, self.ships)} {enter} at {desk.view.name(self.port)}.")


def without_ships(order: Order[View], ships: tuple[str, ...]) -> Order[View] | None:
    """What is left of an order once some of its ships have a new one."""
    others = tuple(name for name in order.values["ships"] if name not in ships)
    return order.model_copy(update={"ships": others}) if others else None
