"""This chapter's own part of the state. All of it is public."""

from typing import Literal

from engine.core.model import Frozen
from engine.games.america_in_arms.powers import Power

Stance = Literal["pacific", "inactive", "active", "belligerent"]


class Truce(Frozen):
    power: Power
    towards: Power
    until: int
    """The first turn in which `power` may declare war again."""


class Debt(Frozen):
    """An indemnity or a tribute."""

    debtor: Power
    creditor: Power
    quarters: int


class Invasion(Frozen):
    """A declaration of war on a neutral minor country."""

    power: Power
    province: str


class PoliticalAffairs(Frozen):
    halved: tuple[Power, ...] = ()
    """The powers whose income is halved this quarter, by instability or by a treaty."""
    stance: Stance = "inactive"
    patron: Power | None = None
    """Who won the bidding for the US. It commands the US only while that is active."""
    europe_as_of: int = 0
    """The ordinal of the last month whose news from Europe has arrived."""
    invasions: tuple[Invasion, ...] = ()
    occupiers: dict[str, Power] = {}
    """By province, the enemy that held its capital at the end of last month."""
    truces: tuple[Truce, ...] = ()
    debts: tuple[Debt, ...] = ()
    promised_trade: tuple[str, ...] = ()
    """The European powers to which a treaty binds Britain to allow American trade."""
    casus_belli: bool = False
    """The US has one against Britain."""

    def is_invading(self, power: Power, province: str) -> bool:
        return Invasion(power=power, province=province) in self.invasions
