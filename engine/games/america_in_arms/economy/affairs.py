"""This chapter's own part of the state. All of it is public."""

from engine.core.model import Frozen


class EconomicAffairs(Frozen):
    mobilised: bool = False
    """The forces that wait for the first war of the US have been put in its queue."""
