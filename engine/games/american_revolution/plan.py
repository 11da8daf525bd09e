"""What a draft adds up to. Each line of a turn is checked by adding it to the plan of the lines above."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from engine.core.desk import Desk
from engine.core.orders import Order, RefusalError
from engine.games.american_revolution.forces import Force, minus, plus
from engine.games.american_revolution.powers import Power
from engine.games.american_revolution.state import Leg, Purchase
from engine.games.american_revolution.thresholds import Level
from engine.games.american_revolution.view import View


@dataclass(frozen=True)
class Burning:
    place: str
    burners: Force


@dataclass(frozen=True)
class Plan:
    view: View
    powers: tuple[Power, ...]
    burnings: tuple[Burning, ...] = ()
    legs: tuple[Leg, ...] = ()
    """The draft's moves, which a map draws as planned arrows."""
    franklin: str | None = None
    pirates: tuple[str, ...] = ()
    purchases: tuple[Purchase, ...] = ()
    bribe: bool = False
    confirmed: Level | None = None
    has_fought: bool = False
    """The turn has come to its building, so the view needs no forecast."""

    def unmoved(self, place: str, power: Power) -> Force:
        """The pieces there that have no orders yet."""
        return minus(self.view.force(place, power), self._busy.get((place, power), {}))

    @cached_property
    def _busy(self) -> dict[tuple[str, Power], Force]:
        busy = {(burning.place, Power.BRITAIN): burning.burners for burning in self.burnings}
        for leg in self.legs:
            busy[leg.origin, leg.power] = plus(busy.get((leg.origin, leg.power), {}), leg.force)
        return busy

    @cached_property
    def movement(self) -> Hashable:
        """Equal for plans that leave the board alike."""
        legs = tuple((leg.power, leg.route, *leg.force.items()) for leg in self.legs)
        return self.powers, tuple(burning.place for burning in self.burnings), legs

    def moving(self, legs: Sequence[Leg]) -> "Plan":
        return replace(self, legs=(*self.legs, *legs))

    def buying(self, purchase: Purchase) -> "Plan":
        return replace(self, purchases=(*self.purchases, purchase))


class TurnOrder(Order[View]):
    def added_to(self, plan: Plan) -> Plan:
        """The plan with this order. Raises `RefusalError` if it does not fit."""
        raise NotImplementedError

    def check(self, desk: Desk[View]) -> None:
        self.added_to(plan_of(desk))


def plan_of(desk: Desk[View], rank: int | None = None) -> Plan:
    """The plan of a draft's legal lines, or of those up to a rank. A draft for another decision plans nothing."""
    lines = tuple(line for line in desk.drafted(TurnOrder) if rank is None or line.syntax.rank <= rank)
    builder = getattr(desk.decision, "power", None)
    blank = Plan(desk.view, (builder,) if builder else desk.view.commands(desk.seat), has_fought=builder is not None)
    return _planned(blank, lines)


def _planned(blank: Plan, lines: tuple[TurnOrder, ...]) -> Plan:
    """Drafts are checked a line at a time, so the plan of each beginning is kept."""
    plan, known = blank, blank.view.memo.setdefault(("plans", blank.powers, blank.has_fought), {})
    for line in lines:
        if line not in known:
            try:
                known[line] = line.added_to(plan), {}
            except RefusalError:
                known[line] = plan, {}
        plan, known = known[line]
    return plan
