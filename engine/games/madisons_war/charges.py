"""How a unit meets a charge: it stands, and may fire, or it retires."""

from collections.abc import Sequence
from dataclasses import replace
from typing import ClassVar

from engine.core.audience import EVERYONE
from engine.core.desk import Desk
from engine.core.names import Choice
from engine.core.orders import Field, Offer, Order, ReadBack, RefusalError, Syntax, Values
from engine.core.play import Play
from engine.core.prose import listed
from engine.core.standing import ASK
from engine.core.steps import Decision, StandingAnswer, Step
from engine.games.madisons_war import casualties, cover, fire, flight, morale, standing, terms
from engine.games.madisons_war.aim import Aim, ranges
from engine.games.madisons_war.effort import pace_of
from engine.games.madisons_war.shots import CLOSE, Shot, weigh
from engine.games.madisons_war.state import HALF_MOVE, Nerve, State, Unit
from engine.games.madisons_war.tables import Formation
from engine.games.madisons_war.view import View, survey

RULE = "stand-or-retire"


def charged(view: View) -> list[Unit]:
    """Those that have yet to answer."""
    return [view.units[each] for each in dict.fromkeys(each.defender for each in view.charges if not each.answered)]


def chargers(view: View, unit: Unit) -> list[Unit]:
    return [view.units[each.attacker] for each in view.charges if each.defender == unit.id and not each.answered]


def closing_shot(view: View, unit: Unit, charger: Unit) -> Shot | None:
    """At close range, if the charge comes from the front and the unit is free to fire."""
    is_busy = len(view.opponents(unit)) > len(chargers(view, unit))
    cannot_serve = unit.is_gun and (unit.formation is Formation.LIMBERED or unit.spent > HALF_MOVE)
    if unit.has_fired or is_busy or cannot_serve or cover.is_outflanked(unit, view.before_charging(charger)):
        return None
    length = min(unit.stand.gap(charger.stand), ranges(view, unit, charger)[CLOSE])
    return weigh(view, Aim(unit, charger, charger.centre, length))


def closing_volley(view: View, unit: Unit) -> Shot | None:
    """At the first of its chargers that it can fire at."""
    return next(filter(None, (closing_shot(view, unit, each) for each in chargers(view, unit))), None)


def braced(view: View, unit: Unit) -> Unit:
    """A charged unit as it takes its test to stand."""
    is_outflanked = any(cover.is_outflanked(unit, view.before_charging(each)) for each in chargers(view, unit))
    return replace(unit, flanked=True) if is_outflanked else unit


def can_retire(view: View, unit: Unit) -> bool:
    """Far enough to be out of the chargers' reach."""
    return flight.give_ground(view, unit, pace_of(view, unit).column).length > view.board.movement.lining


def _own_units(desk: Desk[View]) -> list[Choice]:
    return terms.units_of(desk.view, desk.view.side)


def _offer_charged(desk: Desk[View], _: Values) -> Offer:
    choices = [terms.unit_choices(desk.view)[unit.id] for unit in charged(desk.view)]
    return Offer(choices, most=max(len(choices), 1))


WHO = (Field[View]("units", "Who?", _own_units, _offer_charged, many=True, optional=True),)


class Answer(Order[View]):
    """With no name it is for every charged unit. A later line overrules an earlier one."""

    meaning: ClassVar[str]

    units: tuple[str, ...] = ()

    def check(self, desk: Desk[View]) -> None:
        waiting = charged(desk.view)
        if unit_id := next((each for each in self.units if each not in {unit.id for unit in waiting}), None):
            names = listed(unit.name for unit in waiting)
            raise RefusalError(
                RULE, f"{terms.name_of(desk.view, unit_id)} has no charge to answer. That is for {names}."
            )

    def read_back(self, desk: Desk[View]) -> ReadBack:
        names = listed(unit.name for unit in charged(desk.view) if not self.units or unit.id in self.units)
        return ReadBack(f"{names}: {self.meaning}.")


class StandAndFire(Answer):
    syntax = Syntax[View]("volley", "Stand and fire", RULE, WHO, aliases=("stand and fire", "fire"), addressed=True)
    meaning = "stand if it can, and fire"


class Bayonet(Answer):
    syntax = Syntax[View](
        "bayonet", "Stand without firing", RULE, WHO, aliases=("stand", "hold", "pass"), addressed=True
    )
    meaning = "stand if it can, without firing"


class GiveWay(Answer):
    syntax = Syntax[View]("give way", "Give way", RULE, WHO, aliases=("retire", "evade"), addressed=True)
    meaning = "retire, shaken"


ANSWERS: dict[str, type[Answer]] = {"volley": StandAndFire, "bayonet": Bayonet, "give-way": GiveWay}


class OfferAnswer(Step[State]):
    name = "offer-answer"

    def run(self, play: Play[State]) -> None:
        for unit in charged(survey(play)):
            if unit.is_routed:
                casualties.lose(play, replace(unit, figures=0), "rout", "was caught as it ran, and surrendered")
        if waiting := charged(survey(play)):
            play.then(AnswerCharge(seats=(waiting[0].side,)))


class AnswerCharge(Decision[State, View]):
    name = "answer-charge"
    rule = RULE
    task = "to meet a charge"
    orders = (StandAndFire, Bayonet, GiveWay)

    def prompt(self, view: View) -> str:
        told = (
            f"{unit.name} is charged by {listed(each.name for each in chargers(view, unit))}." for unit in charged(view)
        )
        return f"{' '.join(told)} Answer `volley`, `bayonet` or `give way`. A unit that you leave out will volley."

    def standing_answer(self, desk: Desk[View]) -> StandingAnswer[View] | None:
        policies = {unit.id: standing.policy_for(desk, standing.CHARGED, unit) for unit in charged(desk.view)}
        if ASK in policies.values():
            return None
        because = listed(dict.fromkeys(map(standing.CHARGED.cite, policies.values())))
        return StandingAnswer([ANSWERS[policy.id](units=(each,)) for each, policy in policies.items()], because)

    def idle_answer(self) -> Sequence[Order[View]]:
        return [Bayonet()]

    def reopened(self) -> Step[State]:
        return OfferAnswer()

    def resolve(self, play: Play[State], desks: Sequence[Desk[View]]) -> None:
        (desk,) = desks
        for unit in charged(desk.view):
            answers = [each for each in desk.drafted(Answer) if not each.units or unit.id in each.units]
            if chargers(survey(play), unit):
                _meet(play, unit.id, answers[-1] if answers else StandAndFire())
        play.state.charges = [charge.model_copy(update={"answered": True}) for charge in play.state.charges]


def _meet(play: Play[State], unit_id: str, answer: Answer) -> None:
    view = survey(play)
    unit = braced(view, view.units[unit_id])
    play.state.put(unit)
    gives_way = isinstance(answer, GiveWay)
    play.tell(EVERYONE, RULE, f"{unit.name} {'gave way to' if gives_way else 'faced'} the charge.", discloses=True)
    if gives_way or morale.roll_test(play, unit.id, RULE, "to stand"):
        _retire(play, unit.id)
    elif isinstance(answer, StandAndFire):
        _fire_at_charger(play, unit.id)


def _retire(play: Play[State], unit_id: str) -> None:
    """One that cannot get out of the chargers' reach has to fight them."""
    view = survey(play)
    unit = view.units[unit_id]
    if can_retire(view, unit):
        morale.fall_back(play, unit.id, RULE, pace_of(view, unit).column, shaken=True)
    else:
        play.state.put(replace(unit, nerve=Nerve.SHAKEN, stirred=True))
        play.tell(EVERYONE, RULE, f"{unit.name} had no room to retire, and must fight where it stands, shaken.")


def _fire_at_charger(play: Play[State], unit_id: str) -> None:
    """Losses do not stop a charge, which tests after its melee. Natives and rockets may."""
    view = survey(play)
    unit = view.units[unit_id]
    if shot := closing_volley(view, unit):
        fire.discharge(play, shot)
        if unit.is_gun and (gun := play.state.units.get(unit_id)):
            play.state.put(replace(gun, spent=gun.spent + HALF_MOVE))
        charger = play.state.units.get(shot.aim.target.id)
        if charger and charger.alarm != "morale":
            morale.answer_alarm(play, charger.id)
