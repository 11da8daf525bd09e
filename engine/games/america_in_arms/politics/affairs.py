"""This chapter's own part of the state. All of it is public."""

from engine.core.model import Frozen
from engine.games.america_in_arms.powers import Power


class PoliticalAffairs(Frozen):
    halved: tuple[Power, ...] = ()
    """The powers whose instability halves their income this quarter."""
