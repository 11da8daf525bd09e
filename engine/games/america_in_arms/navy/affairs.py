"""This chapter's own part of the state. All of it is public."""

from engine.core.model import Frozen
from engine.games.america_in_arms.powers import Power


class NavalAffairs(Frozen):
    arrived: tuple[str, ...] = ()
    """The fleets that ended a crossing this month, and so have few movement points."""
    spent: tuple[str, ...] = ()
    """The fleets that have retreated or tried to intercept during the naval turn in hand."""
    redirected: tuple[str, ...] = ()
    """The crossing fleets whose destination the referee has set."""
    precedence: dict[Power, tuple[Power, ...]] = {}
    """The order of sailing as each power's last pick left it. Only a change is reported."""
