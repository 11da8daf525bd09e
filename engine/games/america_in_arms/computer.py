"""The computer player."""

from collections.abc import Sequence

from engine.core.chance import Chance
from engine.core.desk import Desk
from engine.core.orders import Order
from engine.core.random_player import choose_at_random
from engine.games.america_in_arms.view import View


def choose(desk: Desk[View], chance: Chance) -> Sequence[Order[View]]:
    return choose_at_random(desk, chance)
