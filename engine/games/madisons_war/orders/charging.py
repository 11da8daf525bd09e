"""Declaring a charge."""

from collections.abc import Iterator
from dataclasses import replace

from engine.core.desk import Desk
from engine.core.orders import Field, Offer, RefusalError, Syntax, Values
from engine.core.prose import listed
from engine.games.madisons_war import cover, manoeuvres, state, terms
from engine.games.madisons_war.movement import March
from engine.games.madisons_war.orders.addressing import UnitOrder, cannot_move, movers, offer_units, picked, who
from engine.games.madisons_war.rehearsal import Command, Rehearsal, rehearse, rehearsed
from engine.games.madisons_war.state import Unit
from engine.games.madisons_war.view import View
from engine.games.madisons_war.wording import inches


def cannot_charge(rehearsal: Rehearsal, unit: Unit) -> RefusalError | None:
    if unit.is_gun:
        return RefusalError("charge", f"{unit.name} is artillery, and cannot charge.")
    if unit.is_shaken:
        return RefusalError("shaken", f"{unit.name} is shaken, and will not charge.")
    if not rehearsal.progress(unit).in_command:
        radius = inches(rehearsal.view.board.command.radius)
        return RefusalError("command", f"{unit.name} is more than {radius} from its generals, so it cannot charge.")
    return cannot_move(rehearsal, unit)


def within_charge(rehearsal: Rehearsal, unit: Unit) -> Iterator[Unit]:
    """The enemies that a unit could charge next."""
    if cannot_charge(rehearsal, unit):
        return
    reach = rehearsal.progress(unit).left + rehearsal.view.board.movement.lining
    near = (enemy for enemy in rehearsal.view.army(unit.side.enemy) if unit.stand.is_within(reach, enemy.stand))
    yield from (enemy for enemy in near if _attempt(rehearsal, unit, enemy).quarry)


def openings(view: View) -> str:
    """The charges that the viewer's side could make, as a sentence to end a prompt."""
    rehearsal = rehearsed(view, False, ())
    quarries = (
        (unit, listed((enemy.name for enemy in within_charge(rehearsal, unit)), "or"))
        for unit in rehearsal.view.army(view.side)
    )
    charges = "; ".join(f"{unit.name} on {names}" for unit, names in quarries if names)
    return f" Within reach of a `charge`: {charges}." if charges else ""


def _attempt(rehearsal: Rehearsal, unit: Unit, enemy: Unit) -> March:
    question = "charge", rehearsal.in_reserve, unit.id, enemy.id
    return rehearsal.view.remembering(question, lambda: manoeuvres.charge(rehearsal.march(unit), enemy))


def _offer_chargers(desk: Desk[View], _: Values) -> Offer:
    rehearsal = rehearse(desk, Command.MOVES)
    return offer_units(
        desk, (unit for unit in movers(desk) if any(within_charge(rehearsal, unit))), groups=False, most=1
    )


def _offer_quarry(desk: Desk[View], values: Values) -> Offer:
    rehearsal = rehearse(desk, Command.MOVES)
    reached = [enemy for unit in picked(desk, values)[:1] for enemy in within_charge(rehearsal, unit)]
    return Offer([terms.unit_choices(desk.view)[enemy.id] for enemy in reached])


class Charge(UnitOrder):
    syntax = Syntax[View](
        "charge",
        "Charge",
        "charge",
        (who(_offer_chargers), Field("target", "Which enemy?", terms.enemies, _offer_quarry, other_leads=("at",))),
        aliases=("attack",),
        addressed=True,
    )

    target: str

    def objection(self, rehearsal: Rehearsal, unit: Unit) -> RefusalError | None:
        enemy = terms.on_table(rehearsal.view, self.target)
        return cannot_charge(rehearsal, unit) or _falls_short(rehearsal, unit, enemy)

    def vet(self, rehearsal: Rehearsal) -> None:
        """One charger may take the room that the next one needs."""
        for addressee in self.units:
            self.vet_addressee(rehearsal, addressee)
            rehearsal = self._by(rehearsal, addressee) if self.units[1:] else rehearsal

    def perform(self, rehearsal: Rehearsal) -> Rehearsal:
        for addressee in self.units:
            rehearsal = self._by(rehearsal, addressee)
        return rehearsal

    def _by(self, rehearsal: Rehearsal, addressee: str) -> Rehearsal:
        for unit in self.to((addressee,)).able(rehearsal):
            if not self.objection(rehearsal, unit):
                rehearsal = _in_contact(rehearsal, unit, rehearsal.view.units[self.target])
        return rehearsal


def _falls_short(rehearsal: Rehearsal, unit: Unit, enemy: Unit) -> RefusalError | None:
    attempt = _attempt(rehearsal, unit, enemy)
    if attempt.quarry:
        return None
    why = attempt.cut_short.text if attempt.cut_short else "it cannot bring its front to bear"
    return RefusalError(
        "charge",
        f"{unit.name} would end {inches(attempt.unit.stand.gap(enemy.stand))} from {enemy.name}: {why}. "
        f"A charge has no bonus move. To get nearer, order `{unit.name} engage {enemy.name}`.",
    )


def _in_contact(rehearsal: Rehearsal, unit: Unit, enemy: Unit) -> Rehearsal:
    attempt, began = _attempt(rehearsal, unit, enemy), rehearsal.start.units[unit.id]
    deed = f"charge {enemy.name}{' in the flank or rear' if cover.is_outflanked(enemy, began) else ''}"
    charger = replace(attempt.unit, has_charged=True, stirred=True)
    after = rehearsal.after(replace(attempt, unit=charger, deeds=[*attempt.deeds, deed]), "charge")
    contact = state.Charge(attacker=unit.id, defender=enemy.id, start=began.stand)
    return replace(after, view=replace(after.view, charges=(*after.view.charges, contact)))
