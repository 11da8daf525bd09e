"""Declaring war on a major power or on a neutral minor country."""

from collections.abc import Sequence

from engine.core.audience import EVERYONE
from engine.core.desk import Desk
from engine.core.names import Choice
from engine.core.orders import Field, Offer, ReadBack, RefusalError, Syntax, Values
from engine.core.play import Play
from engine.core.prose import counted
from engine.core.steps import Step
from engine.games.america_in_arms import prestige, terms
from engine.games.america_in_arms.politics import numbers
from engine.games.america_in_arms.politics.affairs import Invasion
from engine.games.america_in_arms.politics.initiatives import RANK, Initiative, actor_field, chosen_actor
from engine.games.america_in_arms.politics.relations import (
    borders_on,
    is_europes_affair,
    province_name,
    provinces_of,
    record,
    truce_until,
    us_is_active,
)
from engine.games.america_in_arms.politics.stance import MEANINGS
from engine.games.america_in_arms.politics.wars import begin_war, outbreak
from engine.games.america_in_arms.powers import POWERS, Power
from engine.games.america_in_arms.state import State
from engine.games.america_in_arms.view import View, survey

RULE = "declarations"


def _has_casus_belli(view: View, power: Power, target: str) -> bool:
    return view.politics.casus_belli and (power, target) == (Power.US, Power.BRITAIN)


def cost(view: View, power: Power, target: str) -> int:
    points = numbers.war_points(view)
    if not _is_major(target):
        return points.declaration_on_minor
    is_free = (power is Power.US and view.politics.stance == "belligerent") or _has_casus_belli(view, power, target)
    return 0 if is_free else points.declaration


def _is_major(target: str) -> bool:
    return target in POWERS


def _name(view: View, target: str) -> str:
    return Power(target).named if _is_major(target) else province_name(view, target)


def _lands(view: View, target: str) -> list[str]:
    return provinces_of(view, Power(target)) if _is_major(target) else [target]


def _bar_to_major_war(view: View, power: Power, target: Power) -> str | None:
    if target is power:
        return "Name another power."
    if view.at_war(power, target):
        return f"{power.label} is already at war with {target.named}."
    if is_europes_affair(view, power, target):
        return f"Europe's timeline decides whether {power.named} fights {target.named}."
    if Power.US not in (power, target) and view.at_war(power, Power.BRITAIN) and view.at_war(target, Power.BRITAIN):
        return "France and Spain are allies while both fight Britain."
    if view.controllers.get(power) is target:
        return "The US does not declare war on the power that controls it."
    if (until := truce_until(view, power, target)) and not _has_casus_belli(view, power, target):
        return f"A truce with {target.named} forbids war before {view.board.calendar.month_of(until)}."
    if _is_invaded(view, power):
        return f"{power.label} may begin no new war while an unbesieged enemy corps stands in its homeland."
    return None


def _is_invaded(view: View, power: Power) -> bool:
    for corps in view.corps.values():
        if corps.area and view.at_war(corps.nation, power) and not (corps.in_city and corps.area in view.sieges):
            holding = view.holdings[view.board.areas[corps.area].province]
            if (holding.owner, holding.tenure) == (power, "home"):
                return True
    return False


def _bar_to_invasion(view: View, power: Power, province: str) -> str | None:
    if owner := view.holdings[province].owner:
        return f"{province_name(view, province)} is not neutral. It belongs to {owner.named}."
    if view.politics.is_invading(power, province):
        return f"{power.label} is already at war with {province_name(view, province)}."
    return None


def _bar_of_stance(view: View, target: str) -> str | None:
    """The last land turn of a quarter comes before the roll that will govern its orders."""
    stance, is_settled = view.politics.stance, not (view.phase == "land" and view.ends_quarter)
    if is_settled and (stance == "pacific" or (_is_major(target) and not us_is_active(view))):
        return f"The US is {stance} until the next stance roll: {MEANINGS[stance]}."
    if not any(borders_on(view, province, Power.US) for province in _lands(view, target)):
        return f"The US may declare war only on a neighbour, and {_name(view, target)} has no land next to it."
    return None


def legal_targets(view: View, power: Power) -> list[str]:
    targets = (*(each.value for each in POWERS), *provinces_of(view, None))
    return [target for target in targets if not Declare(target=target).objection(view, power)]


def _timely_targets(view: View, power: Power) -> list[str]:
    """An active US may pick any quarrel. Others need a corps on the border, and leave a sleeping US alone."""
    stations = [corps.area for corps in view.corps_of(power) if corps.area]
    in_reach = {view.board.areas[area].province for each in stations for area in view.board.borders.neighbours(each)}

    def is_timely(target: str) -> bool:
        if power is Power.US and _is_major(target):
            return us_is_active(view)
        if target == Power.US and (not us_is_active(view) or view.politics.patron is power):
            return False
        return not in_reach.isdisjoint(_lands(view, target))

    return list(filter(is_timely, legal_targets(view, power)))


def _targets(desk: Desk[View]) -> list[Choice]:
    minors = (each for each in desk.view.board.provinces.values() if each.homeland is None)
    return [*terms.POWER_TERMS, *(Choice(minor.id, minor.name) for minor in minors)]


def _target_offer(desk: Desk[View], values: Values) -> Offer:
    timely = _timely_targets(desk.view, chosen_actor(desk, values))
    return Offer([target for target in _targets(desk) if target.id in timely])


class Declare(Initiative):
    syntax = Syntax[View](
        "declare",
        "Declare war",
        RULE,
        (
            actor_field(_timely_targets),
            Field("target", "On whom?", _targets, _target_offer, lead="on", other_leads=("against",)),
        ),
        written=("target", "by"),
        aliases=("declare war",),
        rank=RANK,
    )

    target: str

    def objection(self, view: View, power: Power) -> RefusalError | None:
        if _is_major(self.target):
            bar = _bar_to_major_war(view, power, Power(self.target))
        else:
            bar = _bar_to_invasion(view, power, self.target)
        if bar:
            return RefusalError(RULE, bar)
        if power is Power.US and (bar := _bar_of_stance(view, self.target)):
            return RefusalError("us-stance", bar)
        return None

    def read_back(self, desk: Desk[View]) -> ReadBack:
        view, power = desk.view, self.actor(desk)
        price = counted(cost(view, power, self.target), "political point")
        return ReadBack(
            f"In the political phase, {power.named} declares war on {_name(view, self.target)}, for {price}."
        )


def declare_all(play: Play[State], declared: Sequence[tuple[Power, str]]) -> list[Step[State]]:
    """All at once, so two powers that declare on each other both pay. The US then counts as the aggressor."""
    before, sequels = survey(play), []
    for power, target in sorted(declared, key=lambda each: POWERS.index(each[0])):
        play.tell(EVERYONE, RULE, f"{power.label} declares war on {_name(before, target)}.", discloses=True)
        prestige.adjust(play, power, -cost(before, power, target), RULE, "for the declaration")
        if not _is_major(target):
            record(play, invasions=(*play.state.politics.invasions, Invasion(power=power, province=target)))
        elif not survey(play).at_war(power, Power(target)):
            begin_war(play, power, Power(target))
            sequels += outbreak(before, power, Power(target))
    return sequels
