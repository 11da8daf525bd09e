"""Orders to generals. They take `move` and `hold` as units do."""

from dataclasses import replace

from engine.core.desk import Desk
from engine.core.names import Choice
from engine.core.orders import Field, Offer, Order, RefusalError, Syntax, Values
from engine.games.madisons_war import terms
from engine.games.madisons_war.orders.addressing import (
    offer_units,
)
from engine.games.madisons_war.rehearsal import Command, Rehearsal, rehearse
from engine.games.madisons_war.state import General, Unit
from engine.games.madisons_war.view import View
from engine.games.madisons_war.wording import inches


def at_large(view: View, general_id: str) -> General:
    if general_id not in view.generals:
        raise RefusalError("generals", f"{terms.name_of(view, general_id)} is out of the battle.")
    return view.generals[general_id]


def offer_staff(desk: Desk[View]) -> list[Choice]:
    return [choice for choice in terms.generals(desk.view.board, desk.view.side) if choice.id in desk.view.generals]


def _offer_hosts(desk: Desk[View], values: Values) -> Offer:
    rehearsal, general = rehearse(desk, Command.MOVES), values["general"][0]
    hosts = (unit for unit in rehearsal.view.army(desk.view.side) if _can_reach(rehearsal, general, unit))
    return offer_units(desk, hosts, groups=False, most=1)


def _offer_joiners(desk: Desk[View], _: Values) -> Offer:
    rehearsal = rehearse(desk, Command.MOVES)
    army = rehearsal.view.army(desk.view.side)
    return Offer([each for each in offer_staff(desk) if any(_can_reach(rehearsal, each.id, unit) for unit in army)])


def _can_reach(rehearsal: Rehearsal, general: str, unit: Unit) -> bool:
    post = rehearsal.start.post(at_large(rehearsal.start, general))
    return unit.stand.distance_to(post) <= rehearsal.view.board.command.ride


class Join(Command):
    syntax = Syntax[View](
        "join",
        "Attach a general",
        "generals",
        (
            Field(
                "general",
                "Which general?",
                lambda desk: terms.generals(desk.view.board, desk.view.side),
                _offer_joiners,
            ),
            Field(
                "unit",
                "To which unit?",
                lambda desk: terms.units_of(desk.view, desk.view.side),
                _offer_hosts,
                other_leads=("to",),
            ),
        ),
        aliases=("attach", "lead", "rally"),
        addressed=True,
    )

    general: str
    unit: str

    def amend(self, earlier: Order[View]) -> Order[View] | None:
        return None if isinstance(earlier, Join) and earlier.general == self.general else earlier

    def vet(self, rehearsal: Rehearsal) -> None:
        view, unit = rehearsal.view, terms.on_table(rehearsal.view, self.unit)
        if not _can_reach(rehearsal, self.general, unit):
            name, ride = terms.name_of(view, self.general), inches(view.board.command.ride)
            raise RefusalError("generals", f"{name} rides {ride} at most, and {unit.name} is further off than that.")

    def perform(self, rehearsal: Rehearsal) -> Rehearsal:
        general = replace(rehearsal.view.generals[self.general], attached=self.unit)
        return rehearsal.after_riding(general, f"join {rehearsal.view.units[self.unit].name}")
