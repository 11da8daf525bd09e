"""Standing orders: a seat's secret answers, given in advance, to the small decisions that would cost days."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.core.model import Frozen
from engine.core.names import Choice

ASK = Choice("ask", "ask", ("ask me",), "stop and ask me each time")


@dataclass(frozen=True)
class StandingOrder:
    """One kind of decision, and the ways of answering it. The first policy is the default."""

    key: str
    subject: str
    rule: str
    policies: Sequence[Choice]
    spellings: tuple[str, ...] = ()
    by_place: bool = False

    @property
    def options(self) -> tuple[Choice, ...]:
        return tuple(dict.fromkeys((*self.policies, ASK)))

    def cite(self, policy: Choice) -> str:
        return f"Standing order `{self.key} {policy.label}`"


class Standing(Frozen):
    """What one seat has chosen. Keys and policy ids are file format."""

    general: dict[str, str] = {}
    places: dict[str, dict[str, str]] = {}

    @classmethod
    def asking(cls, orders: Sequence[StandingOrder]) -> "Standing":
        return cls(general={order.key: ASK.id for order in orders})

    def policy(self, order: StandingOrder, place: str | None = None) -> Choice:
        chosen = self.places.get(order.key, {}).get(place or "") or self.general.get(order.key)
        return next((option for option in order.options if option.id == chosen), order.policies[0])

    def setting(self, key: str, policy: str | None, place: str | None = None) -> "Standing":
        """These standing orders with one changed. No policy means the default or, for a place, the general one."""
        if place is None:
            return Standing(general=_changed(self.general, key, policy), places=self.places)
        places = self.places | {key: _changed(self.places.get(key, {}), place, policy)}
        return Standing(general=self.general, places={name: chosen for name, chosen in places.items() if chosen})


def _changed(policies: dict[str, str], key: str, policy: str | None) -> dict[str, str]:
    others = {name: value for name, value in policies.items() if name != key}
    return others if policy is None else others | {key: policy}
