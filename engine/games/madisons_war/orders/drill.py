"""Exact orders: so many inches, so many degrees, this formation."""

from typing import Literal

import pydantic

from engine.core.desk import Desk
from engine.core.names import Choice
from engine.core.orders import Field, Offer, RefusalError, Syntax, Values
from engine.core.prose import listed
from engine.games.madisons_war import manoeuvres
from engine.games.madisons_war.going import obstruction
from engine.games.madisons_war.movement import March, Pivot
from engine.games.madisons_war.orders.addressing import (
    Distance,
    UnitOrder,
    cannot_move,
    how_far,
    lacks_the_time,
    length_of,
    offer_units,
    units_where,
    who,
)
from engine.games.madisons_war.rehearsal import Rehearsal
from engine.games.madisons_war.state import Unit
from engine.games.madisons_war.tables import Arm, Formation
from engine.games.madisons_war.view import View
from engine.games.madisons_war.wording import Note

HANDS = (Choice("left", "left", ("L",)), Choice("right", "right", ("R",)))
PIVOTS = (
    Choice("centre", "centre", ("center", "middle"), "costs half as much"),
    Choice("left", "left end", ("left flank",)),
    Choice("right", "right end", ("right flank",)),
)
ANGLES = tuple(Choice(str(degrees), f"{degrees}°") for degrees in (10, 15, 20, 30, 45, 60, 75, 90))
FORMATIONS = (
    Choice("line", "line"),
    Choice("column", "column"),
    Choice("skirmish", "skirmish", ("skirmishers", "skirmish order", "open order")),
)
WHICH_WAY = Field[View]("way", "Which way?", lambda _: HANDS, lambda *_: Offer(HANDS), other_leads=("to",))


class Advance(UnitOrder):
    syntax = Syntax[View](
        "advance",
        "Advance",
        "movement",
        (who(), how_far()),
        aliases=("forward", "cross the fence", "cross the stream", "cross the creek"),
        addressed=True,
    )

    inches: Distance | None = None

    def manoeuvre(self, march: March) -> None:
        march.go("advance", march.unit.stand.facing, length_of(self.inches))


class Wheel(UnitOrder):
    syntax = Syntax[View](
        "wheel",
        "Wheel",
        "wheeling",
        (
            who(),
            WHICH_WAY,
            Field("degrees", "How many degrees?", None, lambda *_: Offer(ANGLES), measures=("degrees", "deg")),
            Field(
                "pivot",
                "About which point? Left out, it is the inner end.",
                lambda _: PIVOTS,
                lambda *_: Offer(PIVOTS, least=0),
                lead="about",
                other_leads=("on", "from", "around"),
                optional=True,
            ),
        ),
        aliases=("pivot", "turn"),
        addressed=True,
    )

    way: Literal["left", "right"]
    degrees: int = pydantic.Field(ge=1, le=180)
    pivot: Pivot | None = None

    def manoeuvre(self, march: March) -> None:
        degrees = self.degrees if self.way == "right" else -self.degrees
        if march.unit.is_unformed:
            manoeuvres.face(march, march.unit.stand.facing + degrees)
        else:
            march.wheel(degrees, self.pivot or self.way)


class Retire(UnitOrder):
    syntax = Syntax[View](
        "retire", "Retire, backs to the enemy", "retiring", (who(), how_far()), aliases=("retreat",), addressed=True
    )
    rear_first = True

    inches: Distance | None = None

    def manoeuvre(self, march: March) -> None:
        manoeuvres.retire(march, length_of(self.inches))


class FallBack(UnitOrder):
    syntax = Syntax[View](
        "fall back",
        "Fall back, facing the enemy",
        "retiring",
        (who(), how_far(2)),
        aliases=("back", "step back", "move back", "withdraw", "retire facing"),
        addressed=True,
    )
    rear_first = True

    inches: Distance | None = None

    def manoeuvre(self, march: March) -> None:
        march.go("fall back", march.unit.stand.facing + 180, length_of(self.inches))


class Sidestep(UnitOrder):
    syntax = Syntax[View](
        "sidestep",
        "Step sideways",
        "retiring",
        (who(), WHICH_WAY, how_far(2)),
        aliases=("side step", "shift", "move sideways"),
        addressed=True,
    )

    way: Literal["left", "right"]
    inches: Distance | None = None

    def manoeuvre(self, march: March) -> None:
        heading = march.unit.stand.facing + (90 if self.way == "right" else -90)
        march.go(f"sidestep {self.way}", heading, length_of(self.inches))

    def able(self, rehearsal: Rehearsal) -> list[Unit]:
        """The unit on the leading flank goes first."""
        units, sign = super().able(rehearsal), -1 if self.way == "right" else 1
        return sorted(units, key=lambda unit: sign * units[0].stand.locate(unit.centre)[1])


class AboutFace(UnitOrder):
    syntax = Syntax[View](
        "about face", "About face", "retiring", (who(),), aliases=("about turn", "turn around"), addressed=True
    )

    def manoeuvre(self, march: March) -> None:
        march.about_face()


def _cannot_form(rehearsal: Rehearsal, unit: Unit, formation: Formation) -> RefusalError | None:
    possible = rehearsal.view.board.formations(unit.arm, unit.light)
    if unit.arm is Arm.NATIVES:
        return RefusalError("native-formation", f"{unit.name} fights in a mass, and takes no other formation.")
    if unit.is_gun:
        return RefusalError("gun-operations", f"{unit.name} is artillery. It can `limber` or `unlimber`.")
    if formation not in possible:
        return RefusalError("formations", f"{unit.name} can form {listed(possible, 'or')}, and nothing else.")
    if formation is unit.formation:
        return RefusalError("formations", f"{unit.name} is in {formation} already.")
    percent = rehearsal.view.board.movement.formation_change
    return cannot_move(rehearsal, unit) or lacks_the_time(rehearsal, unit, "formations", "change formation", percent)


def _able_to_form(desk: Desk[View], formation: str) -> list[Unit]:
    wanted = Formation(formation)
    return units_where(desk, lambda rehearsal, unit: not _cannot_form(rehearsal, unit, wanted))


def _offer_formations(desk: Desk[View], values: Values) -> Offer:
    return Offer([formation for formation in FORMATIONS if _able_to_form(desk, formation.id)])


def _offer_formers(desk: Desk[View], values: Values) -> Offer:
    return offer_units(desk, _able_to_form(desk, values["formation"][0]))


class Form(UnitOrder):
    syntax = Syntax[View](
        "form",
        "Change formation",
        "formations",
        (
            Field("formation", "Which formation?", lambda _: FORMATIONS, _offer_formations, other_leads=("into", "in")),
            who(_offer_formers),
        ),
        written=("units", "formation"),
        aliases=("deploy into", "deploy in"),
        addressed=True,
    )

    formation: Formation

    def objection(self, rehearsal: Rehearsal, unit: Unit) -> RefusalError | None:
        return _cannot_form(rehearsal, unit, self.formation)

    def manoeuvre(self, march: March) -> None:
        formed = march.unit.reshaped(march.view.board, self.formation)
        if hindrance := obstruction(march.view, formed):
            march.cut_short = Note("formations", f"no room to form {self.formation}, as {hindrance}")
        else:
            march.operate(f"form {self.formation}", formed, march.view.board.movement.formation_change)
