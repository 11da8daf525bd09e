"""Who must be fed this month, and whom the treasury pays for."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar

from engine.core.desk import Desk
from engine.core.orders import Field, Offer, Order, ReadBack, RefusalError, Syntax, Values
from engine.core.standing import Standing
from engine.games.america_in_arms import terms
from engine.games.america_in_arms.army import forage, ground, supply
from engine.games.america_in_arms.army.plan import plan_of
from engine.games.america_in_arms.army.standing import SUPPLY
from engine.games.america_in_arms.pieces import Corps
from engine.games.america_in_arms.powers import Power
from engine.games.america_in_arms.view import View


@dataclass(frozen=True)
class Mouth:
    """A corps, or all who are in a besieged city, that could suffer by going unfed."""

    id: str
    """The corps, or the city's area."""
    area: str
    rule: str | None
    """The rule by which depots reach it, if they do."""
    cost: float


def mouth_of(view: View, corps: Corps) -> Mouth | None:
    """None for a corps that can forage safely, or is at sea."""
    area = forage.foraging_ground(view, corps)
    if area is None:
        return None
    odds = forage.present_odds(view, corps)
    if odds is None:
        return _besieged(view, view.power_of(corps.nation), area)
    return (
        Mouth(corps.id, area, supply.supply_rule(view, corps), supply.supply_cost(view, area)) if odds.worst else None
    )


def _besieged(view: View, power: Power, area: str) -> Mouth:
    rule = "sea-supply" if supply.reaches_besieged(view, power, area) else None
    return Mouth(area, area, rule, supply.supply_cost(view, area))


def mouths(view: View, power: Power) -> list[Mouth]:
    """Those with most to lose come first."""

    def danger(corps: Corps) -> float:
        odds = forage.present_odds(view, corps)
        return odds.expected if odds else 0

    free = sorted(
        (corps for corps in view.corps_of(power) if not ground.is_shut_in(view, corps)), key=danger, reverse=True
    )
    cities = [_besieged(view, power, area) for area in view.board.areas if ground.is_besieged(view, power, area)]
    return [*filter(None, (mouth_of(view, corps) for corps in free)), *cities]


def paid_for(view: View, power: Power, standing: Standing, wished: Mapping[str, bool]) -> list[Mouth]:
    """Orders come before the standing order, and are paid for first."""
    money, fed = view.accounts[power].money, []
    for mouth in sorted(mouths(view, power), key=lambda mouth: mouth.id not in wished):
        is_wanted = wished.get(mouth.id, standing.policy(SUPPLY, mouth.area).id != "forage")
        if mouth.rule and is_wanted and mouth.cost <= money:
            money -= mouth.cost
            fed.append(mouth)
    return fed


def wishes(desk: Desk[View]) -> dict[str, bool]:
    """Whether the draft pays for each mouth that it names."""
    view = plan_of(desk).view
    named = ((view.corps[order.corps], order.pays) for order in desk.drafted(Ration) if order.corps in view.corps)
    return {mouth.id: pays for corps, pays in named if (mouth := mouth_of(view, corps))}


def _hungry_offer(desk: Desk[View], _: Values) -> Offer:
    plan, settled = plan_of(desk), {order.corps for order in desk.drafted(Ration)}
    unsettled = (corps for corps in plan.view.corps_of(plan.power) if corps.id not in settled)
    return Offer(
        [
            terms.choice(plan.view, corps.id, f"{mouth.cost:g} gold to feed")
            for corps in unsettled
            if (mouth := mouth_of(plan.view, corps)) and mouth.rule
        ]
    )


_CORPS = Field("corps", "Which corps?", terms.own_corps, _hungry_offer)


class Ration(Order[View]):
    """Overrides the standing order for one corps, for one month."""

    pays: ClassVar[bool]

    corps: str

    def amend(self, earlier: Order[View]) -> Order[View] | None:
        return None if isinstance(earlier, Ration) and earlier.corps == self.corps else earlier

    def check(self, desk: Desk[View]) -> None:
        plan = plan_of(desk)
        corps = plan.corps(self.corps, "forage")
        if forage.foraging_ground(plan.view, corps) is None:
            raise RefusalError("landing", "A corps at sea is neither fed nor forages. `land` it first.")
        if self.pays and not supply.is_in_supply(plan.view, corps):
            raise RefusalError(
                "local-depots",
                f"No depot feeds the {plan.view.board.name(corps.id)}. It needs a supplied `depot` in the area "
                "where it ends its move, or on a fleet off that coast.",
            )


class Supply(Ration):
    syntax = Syntax[View]("supply", "Pay to feed a corps", "forage", (_CORPS,), aliases=("feed",), rank=2)
    pays = True

    def read_back(self, desk: Desk[View]) -> ReadBack:
        view, name = plan_of(desk).view, desk.view.board.name(self.corps)
        if mouth := mouth_of(view, view.corps[self.corps]):
            return ReadBack(f"Feed the {name} for {mouth.cost:g} gold, if the money lasts.")
        return ReadBack(f"The {name} is in no danger of hunger, so nothing is paid for it.")


class Forage(Ration):
    syntax = Syntax[View]("forage", "Let a corps forage", "forage", (_CORPS,), aliases=("forage with",), rank=2)
    pays = False

    def read_back(self, desk: Desk[View]) -> ReadBack:
        view = plan_of(desk).view
        odds = forage.present_odds(view, view.corps[self.corps])
        risk = f"it forages, with {odds.risk}" if odds else "it lives on what it has"
        return ReadBack(f"Pay nothing for the {view.board.name(self.corps)}: {risk}.")
