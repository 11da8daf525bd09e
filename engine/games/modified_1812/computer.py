"""The computer player."""

from collections.abc import Sequence
from dataclasses import replace

from engine.core.chance import Chance
from engine.core.desk import Desk
from engine.core.orders import Order
from engine.core.random_player import choose_at_random
from engine.core.standing import Standing
from engine.games.modified_1812.view import View


def choose(desk: Desk[View], chance: Chance) -> Sequence[Order[View]]:
    answer = desk.decision.standing_answer(replace(desk, standing=Standing()))
    return answer.orders if answer else choose_at_random(desk, chance)
