"""Changing a unit where it stands."""

from dataclasses import replace

import pydantic

from engine.core.audience import UMPIRE
from engine.core.desk import Desk
from engine.core.edits import Edit
from engine.core.names import Choice
from engine.core.orders import Field, Offer, ReadBack, Syntax, Values
from engine.core.prose import counted, listed
from engine.games.madisons_war import terms
from engine.games.madisons_war.edits.fields import UNIT, Edited, on_table
from engine.games.madisons_war.state import Nerve, Unit
from engine.games.madisons_war.tables import Formation
from engine.games.madisons_war.view import View
from engine.kit.edits import RULE, numbers, refusal

NERVES = (Choice("steady", "steady", ("good order", "rallied")), Choice("shaken", "shaken"), Choice("routed", "routed"))
MARKS = (
    Choice("volley-kept", "first volley kept"),
    Choice("volley-fired", "first volley fired"),
    Choice("natives-new", "new to Natives", ("new to Indians",)),
    Choice("natives-met", "used to Natives", ("used to Indians",)),
)
FORMATIONS = tuple(Choice(formation, formation) for formation in Formation)


class UnitEdit(Edit[View]):
    unit: str

    def check(self, desk: Desk[View]) -> None:
        on_table(desk.view, self.unit)

    def changed(self, view: View, unit: Unit) -> Unit:
        raise NotImplementedError

    def apply(self, position: Edited) -> None:
        before = position.state.units[self.unit]
        after = self.changed(position.view(UMPIRE), before)
        if after.is_routed or after.stand.facing != before.stand.facing:
            position.state.disengage(self.unit)
        position.state.put(after)


class Facing(UnitEdit):
    syntax = Syntax[View](
        "facing",
        "Turn a unit",
        RULE,
        (
            UNIT,
            Field(
                "bearing",
                "To which bearing? North is 0, and east is 90.",
                None,
                lambda *_: numbers(range(0, 360, 15)),
                other_leads=("to",),
            ),
        ),
        aliases=("face",),
    )

    bearing: int = pydantic.Field(ge=0, lt=360)

    def read_back(self, desk: Desk[View]) -> ReadBack:
        return ReadBack(f"Turn {terms.name_of(desk.view, self.unit)} to face {self.bearing}°.")

    def changed(self, view: View, unit: Unit) -> Unit:
        return replace(unit, stand=unit.stand.placed(unit.centre, self.bearing))


def _offer_figures(desk: Desk[View], values: Values) -> Offer:
    return numbers(range(on_table(desk.view, values["unit"][0]).full, 0, -1))


class Figures(UnitEdit):
    syntax = Syntax[View](
        "figures",
        "Set a unit's figures",
        RULE,
        (UNIT, Field("count", "How many figures?", None, _offer_figures, other_leads=("to",))),
        aliases=("strength",),
    )

    count: int

    def check(self, desk: Desk[View]) -> None:
        unit = on_table(desk.view, self.unit)
        if not 1 <= self.count <= unit.full:
            raise refusal(f"{unit.name} can have from 1 to {unit.full} figures. To take it off the table, `remove` it.")

    def read_back(self, desk: Desk[View]) -> ReadBack:
        return ReadBack(f"Give {terms.name_of(desk.view, self.unit)} {counted(self.count, 'figure')}.")

    def changed(self, view: View, unit: Unit) -> Unit:
        return unit.reshaped(view.board, figures=self.count)


class Morale(UnitEdit):
    syntax = Syntax[View](
        "morale",
        "Set a unit's morale",
        RULE,
        (UNIT, Field("nerve", "In which state?", lambda _: NERVES, lambda *_: Offer(NERVES), other_leads=("to",))),
        aliases=("state",),
    )

    nerve: Nerve

    def read_back(self, desk: Desk[View]) -> ReadBack:
        return ReadBack(f"Make {terms.name_of(desk.view, self.unit)} {self.nerve}.")

    def changed(self, view: View, unit: Unit) -> Unit:
        return replace(unit, nerve=self.nerve, stirred=unit.stirred or self.nerve is Nerve.SHAKEN)


class Reform(UnitEdit):
    syntax = Syntax[View](
        "formation",
        "Set a unit's formation",
        RULE,
        (UNIT, Field("formation", "Which formation?", lambda _: FORMATIONS, other_leads=("to",))),
    )

    formation: Formation

    def check(self, desk: Desk[View]) -> None:
        unit = on_table(desk.view, self.unit)
        if self.formation not in (possible := desk.view.board.formations(unit.arm, unit.light)):
            raise refusal(f"For {unit.name} the formation can be {listed(possible, 'or')}.")

    def read_back(self, desk: Desk[View]) -> ReadBack:
        return ReadBack(f"Set the formation of {terms.name_of(desk.view, self.unit)} to {self.formation}.")

    def changed(self, view: View, unit: Unit) -> Unit:
        return unit.reshaped(view.board, self.formation)


class Mark(UnitEdit):
    syntax = Syntax[View](
        "mark",
        "Set what a unit has been through",
        RULE,
        (UNIT, Field("mark", "Which?", lambda _: MARKS, lambda *_: Offer(MARKS), other_leads=("as",))),
    )

    mark: str

    def read_back(self, desk: Desk[View]) -> ReadBack:
        return ReadBack(f"Mark {terms.name_of(desk.view, self.unit)}: {terms.label(MARKS, self.mark)}.")

    def changed(self, view: View, unit: Unit) -> Unit:
        if self.mark.startswith("volley"):
            return replace(unit, has_volleyed=self.mark == "volley-fired")
        return replace(unit, has_met_natives=self.mark == "natives-met")
