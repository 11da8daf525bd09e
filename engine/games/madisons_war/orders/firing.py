"""Orders about this turn's fire, given with the move. They overrule the standing orders for one turn."""

from dataclasses import replace

from engine.core.desk import Desk
from engine.core.orders import Field, Offer, Order, ReadBack, RefusalError, Syntax, Values
from engine.core.prose import listed
from engine.games.madisons_war import terms
from engine.games.madisons_war.aim import check_ready
from engine.games.madisons_war.discipline import harm
from engine.games.madisons_war.orders.addressing import UnitOrder, offer_units, units_where, who
from engine.games.madisons_war.orders.intentions import offer_enemies
from engine.games.madisons_war.rehearsal import Command, Rehearsal, rehearse
from engine.games.madisons_war.shots import shot_at, shots_for
from engine.games.madisons_war.state import Unit
from engine.games.madisons_war.view import View


def forecast(view: View, firer: Unit, target_id: str) -> str:
    target = view.units[target_id]
    try:
        return f"{firer.name}: fire at {target.name} ({shot_at(view, firer, target).forecast})."
    except RefusalError as refusal:
        return f"{firer.name}: fire at {target.name} if it can. As things stand, {refusal.text}"


def best_target(view: View, firer: Unit) -> str | None:
    """Where it should do most harm as things stand, or else the nearest enemy, who may yet come within range."""
    best = max(shots_for(view, firer), key=lambda shot: harm(view, shot), default=None)
    target = best.aim.target if best else view.nearest_enemy(firer)
    return target.id if target else None


def _cannot_fire(rehearsal: Rehearsal, unit: Unit) -> RefusalError | None:
    try:
        check_ready(rehearsal.view, unit)
    except RefusalError as refusal:
        return refusal
    return None


def _offer_firers(desk: Desk[View], _: Values) -> Offer:
    ready = units_where(desk, lambda rehearsal, unit: not _cannot_fire(rehearsal, unit), Command.LEFTOVERS)
    return offer_units(desk, ready if desk.view.army(desk.view.side.enemy) else [])


class FireOrder(UnitOrder):
    moves_guns = True

    def quarry(self, view: View, firer: Unit) -> str | None:
        return None

    def amend(self, earlier: Order[View]) -> Order[View] | None:
        return self.superseding(earlier) if isinstance(earlier, FireOrder) else earlier

    def objection(self, rehearsal: Rehearsal, unit: Unit) -> RefusalError | None:
        return _cannot_fire(rehearsal, unit)

    def perform(self, rehearsal: Rehearsal) -> Rehearsal:
        targets = {unit.id: self.quarry(rehearsal.view, unit) for unit in self.able(rehearsal)}
        return replace(rehearsal, targets=rehearsal.targets | targets)


class Fire(FireOrder):
    """With no target, each unit is given its best one."""

    syntax = Syntax[View](
        "fire",
        "Pick a target",
        "fire-discipline",
        (who(_offer_firers), Field("target", "At whom?", terms.enemies, offer_enemies, "at", ("on",), optional=True)),
        aliases=("shoot", "target", "open fire", "fire at will", "volley"),
        addressed=True,
        rank=Command.FIRE,
    )

    target: str | None = None

    def quarry(self, view: View, firer: Unit) -> str | None:
        return self.target or best_target(view, firer)

    def vet(self, rehearsal: Rehearsal) -> None:
        super().vet(rehearsal)
        if self.target:
            terms.on_table(rehearsal.view, self.target)

    def read_back(self, desk: Desk[View]) -> ReadBack:
        rehearsal = rehearse(desk)
        aims = ((unit, self.quarry(rehearsal.view, unit)) for unit in self.able(rehearsal))
        return ReadBack("\n".join(forecast(rehearsal.view, unit, target) for unit, target in aims if target))


class HoldFire(FireOrder):
    syntax = Syntax[View](
        "hold fire",
        "Hold fire",
        "fire-discipline",
        (who(_offer_firers),),
        aliases=("cease fire", "dont fire", "do not fire"),
        addressed=True,
        rank=Command.FIRE,
    )

    def read_back(self, desk: Desk[View]) -> ReadBack:
        return ReadBack(f"{listed(terms.name_of(desk.view, each) for each in self.units)}: hold fire this turn.")
