"""What the political orders share. Each power may give one a month."""

from collections.abc import Callable, Sequence

from engine.core.desk import Desk
from engine.core.orders import Field, Offer, Order, RefusalError, Values
from engine.games.america_in_arms import terms
from engine.games.america_in_arms.decisions import PowerDecision, acting_power
from engine.games.america_in_arms.powers import Power
from engine.games.america_in_arms.view import View

RANK = 80


class Initiative(Order[View]):
    by: Power | None = None
    """For a seat that answers for the US as well as for its own power."""

    def actor(self, desk: Desk[View]) -> Power:
        return self.by or acting_power(desk)

    def objection(self, view: View, power: Power) -> RefusalError | None:
        """Why the power may not do this, from public facts alone."""
        raise NotImplementedError

    def check(self, desk: Desk[View]) -> None:
        power = self.actor(desk)
        if power not in speakers(desk):
            raise RefusalError("diplomacy", f"These orders are not for {power.named}. Leave out `as`.")
        if objection := self.objection(desk.view, power):
            raise objection
        if earlier := given(desk, power):
            raise RefusalError(
                "diplomacy", f"A power gives one political order a month. Remove `{desk.write(earlier)}` first."
            )


def speakers(desk: Desk[View]) -> list[Power]:
    """A land turn is one power's, but the sealed step is the whole seat's."""
    return [desk.decision.power] if isinstance(desk.decision, PowerDecision) else desk.view.commands


def given(desk: Desk[View], power: Power) -> Initiative | None:
    return next((order for order in desk.drafted(Initiative) if order.actor(desk) is power), None)


def chosen_actor(desk: Desk[View], values: Values) -> Power:
    return Power(values["by"][0]) if values.get("by") else acting_power(desk)


def actor_field(timely: Callable[[View, Power], Sequence[str]]) -> Field[View]:
    """It offers the powers that have a timely order, and is left out when that is only the desk's own."""

    def offer(desk: Desk[View], _: Values) -> Offer:
        able = [power for power in speakers(desk) if not given(desk, power) and timely(desk.view, power)]
        if able == [acting_power(desk)]:
            return Offer([], least=0)
        return Offer([term for term in terms.POWER_TERMS if term.id in able])

    return Field("by", "For which power?", terms.powers, offer, lead="as", needs_lead=True, optional=True)
