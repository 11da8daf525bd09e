"""This chapter's own part of the state. All of it is public."""

from engine.core.model import Frozen


class NavalAffairs(Frozen):
    arrived: tuple[str, ...] = ()
    """The fleets that ended a crossing this month, and so have few movement points."""
    spent: tuple[str, ...] = ()
    """The fleets that have retreated or tried to intercept during the naval turn in hand."""
    redirected: tuple[str, ...] = ()
    """The crossing fleets whose destination the referee has set."""
