"""The orders of this chapter that can be added to a land turn, for the coming month."""

from engine.core.orders import Order
from engine.games.america_in_arms.politics.control import Bid
from engine.games.america_in_arms.politics.diplomacy import INITIATIVES
from engine.games.america_in_arms.view import View

ADVANCE_ORDERS: tuple[type[Order[View]], ...] = (*INITIATIVES, Bid)
