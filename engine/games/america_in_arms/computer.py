"""The computer player."""

from collections.abc import Sequence

from engine.core.chance import Chance
from engine.core.desk import Desk
from engine.core.orders import Order
from engine.core.random_player import choose_at_random
from engine.games.america_in_arms.economy.builds import Builds
from engine.games.america_in_arms.economy.deployment import Deploy, suggested_deployment
from engine.games.america_in_arms.economy.suggestions import suggested_builds
from engine.games.america_in_arms.view import View


def choose(desk: Desk[View], chance: Chance) -> Sequence[Order[View]]:
    if isinstance(desk.decision, Deploy):
        return suggested_deployment(desk)
    if isinstance(desk.decision, Builds):
        return suggested_builds(desk)
    return choose_at_random(desk, chance)
