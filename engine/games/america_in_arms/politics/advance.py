"""The orders of this chapter that can be added to a land turn, for the coming month."""

from engine.core.orders import Order
from engine.games.america_in_arms.view import View

ADVANCE_ORDERS: tuple[type[Order[View]], ...] = ()
