"""This chapter's own part of the state. All of it is public."""

from engine.core.model import Frozen


class ArmyAffairs(Frozen):
    pass
