"""The orders of this chapter that can be added to a land turn, for the coming month."""

from engine.games.america_in_arms.economy.leaders import Assign, Detach
from engine.games.america_in_arms.economy.mustering import MusterOrder
from engine.games.america_in_arms.economy.placing import Place
from engine.games.america_in_arms.economy.raising import Raise
from engine.games.america_in_arms.economy.transfers import Transfer

ADVANCE_ORDERS: tuple[type[MusterOrder], ...] = (Place, Raise, Transfer, Assign, Detach)
