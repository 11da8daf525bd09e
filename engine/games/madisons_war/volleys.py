"""One side's fire phase. Standing orders nearly always answer for it."""

from collections.abc import Sequence

from engine.core.audience import EVERYONE
from engine.core.desk import Desk
from engine.core.names import Choice
from engine.core.orders import Field, Offer, Order, ReadBack, Syntax, Values
from engine.core.play import Play
from engine.core.prose import listed
from engine.core.standing import ASK
from engine.core.steps import Decision, StandingAnswer, Step
from engine.games.madisons_war import fire, standing, terms
from engine.games.madisons_war.discipline import chosen_shot
from engine.games.madisons_war.orders.addressing import offer_units
from engine.games.madisons_war.orders.firing import forecast
from engine.games.madisons_war.shots import Shot, shot_at, shots_for
from engine.games.madisons_war.state import State, Unit
from engine.games.madisons_war.view import View, survey
from engine.kit.sides import Side


def firers(view: View, side: Side) -> list[Unit]:
    return [unit for unit in view.army(side) if shots_for(view, unit)]


def _own_units(desk: Desk[View]) -> list[Choice]:
    return terms.units_of(desk.view, desk.view.side)


def _offer_firers(desk: Desk[View], _: Values) -> Offer:
    return offer_units(desk, firers(desk.view, desk.view.side), groups=False, most=1)


def _offer_targets(desk: Desk[View], values: Values) -> Offer:
    view = desk.view
    shots = shots_for(view, terms.on_table(view, values["unit"][0]))
    return Offer([Choice(shot.aim.target.id, shot.aim.target.name, note=f"{shot.expected:.1f} hits") for shot in shots])


FIRER = Field[View]("unit", "Who?", _own_units, _offer_firers)


class UnitFire(Order[View]):
    unit: str

    def amend(self, earlier: Order[View]) -> Order[View] | None:
        return None if isinstance(earlier, UnitFire) and earlier.unit == self.unit else earlier


class FireNow(UnitFire):
    syntax = Syntax[View](
        "fire",
        "Pick a target",
        "fire",
        (FIRER, Field("target", "At whom?", terms.enemies, _offer_targets, "at", ("on",))),
        aliases=("shoot", "target"),
        addressed=True,
    )

    target: str

    def check(self, desk: Desk[View]) -> None:
        shot_at(desk.view, terms.on_table(desk.view, self.unit), terms.on_table(desk.view, self.target))

    def read_back(self, desk: Desk[View]) -> ReadBack:
        return ReadBack(forecast(desk.view, desk.view.units[self.unit], self.target))


class HoldFireNow(UnitFire):
    syntax = Syntax[View]("hold fire", "Hold one unit's fire", "fire-discipline", (FIRER,), addressed=True)

    def read_back(self, desk: Desk[View]) -> ReadBack:
        return ReadBack(f"{terms.name_of(desk.view, self.unit)}: hold fire.")


class OpenFire(Order[View]):
    syntax = Syntax[View]("open fire", "Open fire", "fire-discipline", aliases=("fire at will", "all fire"), rank=1)

    def amend(self, earlier: Order[View]) -> Order[View] | None:
        return None if isinstance(earlier, OpenFire | CeaseFire) else earlier

    def read_back(self, desk: Desk[View]) -> ReadBack:
        named = {order.unit for order in desk.drafted(UnitFire)}
        shots = (shot.aim for shot in intended(desk) if shot.aim.firer.id not in named)
        return ReadBack(f"Fire: {listed(f'{aim.firer.name} at {aim.target.name}' for aim in shots) or 'nobody else'}.")


class CeaseFire(Order[View]):
    syntax = Syntax[View]("pass", "Nobody else fires", "fire-discipline", aliases=("hold", "cease fire"), rank=1)

    def amend(self, earlier: Order[View]) -> Order[View] | None:
        return None if isinstance(earlier, OpenFire | CeaseFire) else earlier

    def read_back(self, desk: Desk[View]) -> ReadBack:
        return ReadBack("Every unit with no other order holds its fire.")


def _targets(desk: Desk[View]) -> dict[str, str | None]:
    view = desk.view
    silent = dict.fromkeys(view.units) if desk.drafted(CeaseFire) else {}
    named = {order.unit: order.target if isinstance(order, FireNow) else None for order in desk.drafted(UnitFire)}
    return view.plans[view.side].targets | silent | named


def intended(desk: Desk[View]) -> list[Shot]:
    view, targets = desk.view, _targets(desk)
    return [shot for unit in view.army(view.side) if (shot := chosen_shot(desk, view, unit, targets))]


class OfferFire(Step[State]):
    name = "offer-fire"

    side: Side

    def run(self, play: Play[State]) -> None:
        view = survey(play)
        if any(shots_for(view, unit) for unit in view.army(self.side)):
            play.then(Volleys(seats=(self.side,)))


class Volleys(Decision[State, View]):
    name = "volleys"
    rule = "fire-discipline"
    task = "to fire"
    orders = (OpenFire, FireNow, HoldFireNow, CeaseFire)

    def prompt(self, view: View) -> str:
        names = listed(unit.name for unit in firers(view, view.side))
        return (
            f"{names} can fire. `open fire` leaves the targets to them, or you can pick some. "
            "Units that you do not name fire as they think best, unless you add `pass`."
        )

    def standing_answer(self, desk: Desk[View]) -> StandingAnswer[View] | None:
        view, orders = desk.view, (standing.FIRE, standing.TARGETS)
        if any(standing.policy_for(desk, order, unit) == ASK for unit in firers(view, view.side) for order in orders):
            return None
        because = standing.FIRE.cite(desk.standing.policy(standing.FIRE))
        return StandingAnswer([OpenFire()], because if intended(desk) else None)

    def idle_answer(self) -> Sequence[Order[View]]:
        return [CeaseFire()]

    def reopened(self) -> Step[State]:
        return OfferFire(side=Side(self.seats[0]))

    def resolve(self, play: Play[State], desks: Sequence[Desk[View]]) -> None:
        """Each unit picks its target when its turn comes, as casualties go at once."""
        (desk,) = desks
        side, targets, has_begun = desk.view.side, _targets(desk), False
        for unit_id in (unit.id for unit in firers(desk.view, side)):
            view = survey(play) if has_begun else desk.view
            if shot := chosen_shot(desk, view, view.units[unit_id], targets):
                if not has_begun:
                    play.tell(EVERYONE, "fire", f"{side.adjective} fire", style="heading", discloses=True)
                has_begun = True
                fire.discharge(play, shot)
