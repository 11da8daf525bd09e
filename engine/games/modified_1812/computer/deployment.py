"""The set-up: a main army on one front, sometimes a second on another, and the weakest blocks in the rear."""

from collections.abc import Sequence

from engine.core.chance import Chance
from engine.core.orders import Order
from engine.games.modified_1812.computer.outlook import look_ahead
from engine.games.modified_1812.placement import Place
from engine.games.modified_1812.view import View

SECOND_FRONT = 0.35
"""The chance that the last spare block goes to a second front."""
ENEMY_BLOCK = 1.0
"""How much each enemy block across the border adds to the weight of a front."""
LEAST_FANCY = 0.35
"""A front's weight is multiplied by a random number between this and 1, so that the plan varies."""


def deploy(view: View, must_hold: Sequence[str], chance: Chance) -> list[Order[View]]:
    towns = [town for town in _by_importance(view, chance) if view.holder(town) is view.side]
    return post(view, must_hold, towns, second_front=chance.random() < SECOND_FRONT)


def post(view: View, must_hold: Sequence[str], towns: Sequence[str], second_front: bool = False) -> list[Order[View]]:
    """The spare blocks go to the first of the towns, and the strongest blocks to the earliest."""
    blocks = sorted(view.own(None), key=lambda block: -block.pips)
    spare = [towns[0]] * (len(blocks) - len(must_hold))
    if second_front and len(spare) > 1 and len(towns) > 1:
        spare[-1] = towns[1]
    posts = sorted([*must_hold, *spare], key=towns.index)
    homes = {block.tag: town for block, town in zip(blocks, posts, strict=False)}
    return [
        Place(town=town, blocks=tuple(tag for tag, home in homes.items() if home == town))
        for town in dict.fromkeys(homes.values())
    ]


def _by_importance(view: View, chance: Chance) -> list[str]:
    """The home towns, nearest the enemy first, and among those by what is at stake."""
    board, enemy, prizes = view.board, view.side.enemy, look_ahead(view).prizes
    to_border = board.roads.distances(town.id for town in board.home_towns(enemy))

    def rank(town: str) -> tuple[int, float]:
        facing = (other for other in board.roads.neighbours(town) if board.towns[other].side is enemy)
        stake = prizes[town] + sum(prizes[other] + ENEMY_BLOCK * view.count(enemy, other) for other in facing)
        fancy = LEAST_FANCY + (1 - LEAST_FANCY) * chance.random()
        return to_border.get(town, len(board.towns)), -stake * fancy

    return sorted((town.id for town in board.home_towns(view.side)), key=rank)
