"""This chapter's own part of the state. All of it is public."""

from engine.core.model import Frozen


class ArmyAffairs(Frozen):
    """What corps have done in the land turn under way. Between land turns it is empty."""

    marched: tuple[str, ...] = ()
    """The corps that have moved or landed."""
    fought: tuple[str, ...] = ()
