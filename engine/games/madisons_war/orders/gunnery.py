"""Handling guns, and opening the way for them."""

from dataclasses import replace

from engine.core.desk import Desk
from engine.core.orders import Field, Offer, ReadBack, RefusalError, Syntax, Values
from engine.games.madisons_war import terms, terrain
from engine.games.madisons_war.cover import lines
from engine.games.madisons_war.going import obstruction
from engine.games.madisons_war.movement import March
from engine.games.madisons_war.orders.addressing import (
    Objection,
    UnitOrder,
    cannot_move,
    lacks_the_time,
    offer_units,
    picked,
    units_where,
    who,
)
from engine.games.madisons_war.orders.firing import forecast
from engine.games.madisons_war.orders.intentions import offer_enemies
from engine.games.madisons_war.rehearsal import Command, Rehearsal, rehearse
from engine.games.madisons_war.state import Unit
from engine.games.madisons_war.tables import Arm, Formation
from engine.games.madisons_war.view import View
from engine.kit import plane
from engine.kit.plane import Point


def _who_can(objection: Objection, arm: Arm) -> Field[View]:
    def offer(desk: Desk[View], _: Values) -> Offer:
        able = units_where(desk, lambda rehearsal, unit: unit.arm is arm and not objection(rehearsal, unit))
        return offer_units(desk, able, groups=False, most=1)

    return who(offer)


def _cannot_become(rehearsal: Rehearsal, unit: Unit, formation: Formation, deed: str) -> RefusalError | None:
    if not unit.is_gun:
        return RefusalError("gun-operations", f"{unit.name} is not artillery. Other troops `form` a line or a column.")
    if unit.formation is formation:
        return RefusalError("gun-operations", f"{unit.name} is {formation} already.")
    if obstruction(rehearsal.view, replace(unit, formation=formation)):
        return RefusalError("gun-terrain", f"{unit.name} can be here only on the road. Move it on before you {deed}.")
    return cannot_move(rehearsal, unit) or lacks_the_time(rehearsal, unit, "gun-operations", deed)


def _cannot_limber(rehearsal: Rehearsal, unit: Unit) -> RefusalError | None:
    return _cannot_become(rehearsal, unit, Formation.LIMBERED, "limber")


def _cannot_unlimber(rehearsal: Rehearsal, unit: Unit) -> RefusalError | None:
    return _cannot_become(rehearsal, unit, Formation.UNLIMBERED, "unlimber")


class Limber(UnitOrder):
    syntax = Syntax[View](
        "limber",
        "Limber a gun",
        "gun-operations",
        (_who_can(_cannot_limber, Arm.ARTILLERY),),
        aliases=("limber up",),
        addressed=True,
    )
    moves_guns = True

    def objection(self, rehearsal: Rehearsal, unit: Unit) -> RefusalError | None:
        return _cannot_limber(rehearsal, unit)

    def manoeuvre(self, march: March) -> None:
        march.operate("limber", replace(march.unit, formation=Formation.LIMBERED))


def _offer_first_targets(desk: Desk[View], values: Values) -> Offer:
    rehearsal = rehearse(desk, Command.MOVES)
    has_time = not rehearsal.in_reserve and not any(gun.spent for gun in picked(desk, values))
    return Offer(offer_enemies(desk, values).choices if has_time else [], least=0)


class Unlimber(UnitOrder):
    syntax = Syntax[View](
        "unlimber",
        "Unlimber a gun",
        "gun-operations",
        (
            _who_can(_cannot_unlimber, Arm.ARTILLERY),
            Field("target", "And fire at whom?", terms.enemies, _offer_first_targets, "at", ("on",), optional=True),
        ),
        aliases=("unlimber and fire", "unlimber then fire", "deploy and fire"),
        addressed=True,
    )
    moves_guns = True

    target: str | None = None

    def objection(self, rehearsal: Rehearsal, unit: Unit) -> RefusalError | None:
        if (refusal := _cannot_unlimber(rehearsal, unit)) or not self.target:
            return refusal
        terms.on_table(rehearsal.view, self.target)
        if rehearsal.in_reserve:
            return RefusalError("reserve-move", "This turn's fire is over. The gun can `unlimber`, with no target.")
        if unit.spent:
            return RefusalError(
                "gun-operations",
                f"Unlimbering and firing take half a move each, and {unit.name} has used part of its move. "
                "It can `unlimber` now, and fire next turn.",
            )
        return None

    def manoeuvre(self, march: March) -> None:
        march.operate("unlimber", replace(march.unit, formation=Formation.UNLIMBERED, set_down=True))

    def perform(self, rehearsal: Rehearsal) -> Rehearsal:
        targets = {gun.id: self.target for gun in self.able(rehearsal) if self.target}
        return replace(super().perform(rehearsal), targets=rehearsal.targets | targets)

    def read_back(self, desk: Desk[View]) -> ReadBack:
        view, outcomes = rehearse(desk).view, self.outcomes(desk)
        shots = [forecast(view, view.units[each.piece], self.target) for each in outcomes] if self.target else []
        return ReadBack(" ".join([*(each.text for each in outcomes), *shots]))


def gap_before(view: View, unit: Unit) -> Point | None:
    """The spot on a fence that the unit lines which is nearest the middle of its front."""
    fences = (fence for fence in view.board.features(terrain.FENCES) if lines(view, unit, fence))
    spots = (fence.nearest(unit.stand.front) for fence in fences)
    return min(spots, key=lambda spot: plane.distance(spot, unit.stand.front), default=None)


def _cannot_open(rehearsal: Rehearsal, unit: Unit) -> RefusalError | None:
    view = rehearsal.view
    if unit.arm is not Arm.INFANTRY:
        return RefusalError("gun-terrain", f"It takes infantry to open a gap, and {unit.name} is not.")
    if not (spot := gap_before(view, unit)):
        return RefusalError("gun-terrain", f"{unit.name} is not at a fence. Order `{unit.name} move to the fence`.")
    if any(plane.distance(spot, gap) < view.board.movement.gap // 2 for gap in view.gaps):
        return RefusalError("gun-terrain", f"There is a gap in front of {unit.name} already.")
    return cannot_move(rehearsal, unit) or lacks_the_time(rehearsal, unit, "gun-terrain", "open a gap")


class OpenGap(UnitOrder):
    syntax = Syntax[View](
        "open gap",
        "Open a gap in a fence",
        "gun-terrain",
        (_who_can(_cannot_open, Arm.INFANTRY),),
        aliases=("open a gap", "open fence", "break fence", "make a gap"),
        addressed=True,
    )

    def objection(self, rehearsal: Rehearsal, unit: Unit) -> RefusalError | None:
        return _cannot_open(rehearsal, unit)

    def manoeuvre(self, march: March) -> None:
        march.operate("open a gap in the fence", march.unit)

    def perform(self, rehearsal: Rehearsal) -> Rehearsal:
        view = rehearsal.view
        gaps = [spot for unit in self.able(rehearsal) if (spot := gap_before(view, unit))]
        after = super().perform(rehearsal)
        return replace(after, view=replace(after.view, gaps=(*view.gaps, *gaps)))
