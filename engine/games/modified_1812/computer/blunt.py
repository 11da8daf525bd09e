"""Blunt ways to play, which the computer must beat. Each leaves to the computer whatever it has no view on."""

from collections.abc import Mapping, Sequence

from engine.core.chance import Chance
from engine.core.desk import Desk
from engine.core.game import Player
from engine.core.orders import Order
from engine.games.modified_1812 import computer
from engine.games.modified_1812.army_orders import March
from engine.games.modified_1812.computer.deployment import post
from engine.games.modified_1812.computer.evaluation import Evaluation
from engine.games.modified_1812.computer.situation import Situation
from engine.games.modified_1812.computer.turn import plan_turn
from engine.games.modified_1812.placement import Deploy
from engine.games.modified_1812.player_turn import PlayerTurn
from engine.games.modified_1812.replacements import Pass
from engine.games.modified_1812.view import View

MUSTER_REACH = 2
"""The stack waits for blocks that are no more than this many towns away."""
WORTH_A_GARRISON = 2
GRABBING_MONTHS = 3
PIP_IN_POINTS = 0.1
TRESPASS = 100
"""More than any conquest could be worth."""


def idle(desk: Desk[View], chance: Chance) -> Sequence[Order[View]]:
    """Sets up, and never moves again."""
    return [Pass()] if isinstance(desk.decision, PlayerTurn) else computer.choose(desk, chance)


def one_stack(desk: Desk[View], chance: Chance) -> Sequence[Order[View]]:
    """Gathers one army and marches it on the enemy's richest town, and then on the next."""
    view = desk.view
    if isinstance(desk.decision, Deploy):
        distances = _distances_to_prize(view)
        towns = sorted((town.id for town in view.board.home_towns(view.side)), key=distances.__getitem__)
        return post(view, desk.decision.must_hold(view), towns)
    if isinstance(desk.decision, PlayerTurn):
        navy = [order for order in plan_turn(view, chance, judge=_Unmoved) if not isinstance(order, Pass)]
        camp = max(view.board.towns, key=lambda town: sum(block.pips for block in view.own(town)))
        return [*navy, *(_muster(view, camp) or _advance(view, camp))] or [Pass()]
    return computer.choose(desk, chance)


def winter_grab(desk: Desk[View], chance: Chance) -> Sequence[Order[View]]:
    """Only winter scores, so all summer it retakes what it loses and masses at the border. Then it snatches points."""
    view = desk.view
    if not isinstance(desk.decision, PlayerTurn):
        return computer.choose(desk, chance)
    is_autumn = view.board.calendar.turns_left_in_year(view.turn) < GRABBING_MONTHS
    return plan_turn(view, chance, judge=_Greedy if is_autumn else _Homebound)


STRATEGIES: Mapping[str, Player[View]] = {"idle": idle, "one-stack": one_stack, "winter-grab": winter_grab}


class _Unmoved(Evaluation):
    """No march is worth anything, which leaves the naval action."""

    def worth(self, situation: Situation) -> float:
        return 0.0


class _Greedy(Evaluation):
    """The score as it would stand, with no thought of the enemy's reply."""

    def worth(self, situation: Situation) -> float:
        side, enemy = self.outlook.side, self.outlook.enemy
        lead = self._lead(self._conquests(situation, side, enemy), self._conquests(situation, enemy, side))
        pips = sum(force.pips for force in situation.stacks[side].values())
        return (lead + PIP_IN_POINTS * pips) * self.outlook.point


class _Homebound(_Greedy):
    def worth(self, situation: Situation) -> float:
        view, side, enemy = self.outlook.view, self.outlook.side, self.outlook.enemy
        trespasses = sum(view.holder(town) is enemy for town in self._conquests(situation, side, enemy))
        troops = self._troops(situation, side) - self._troops(situation, enemy)
        return super().worth(situation) + troops + self._advance(situation) - TRESPASS * trespasses


def _distances_to_prize(view: View) -> dict[str, int]:
    """From each town to the nearest of the richest towns that the enemy holds."""
    board = view.board
    prizes = [town for town in board.towns.values() if view.holder(town.id) is not view.side]
    richest = max((town.value for town in prizes), default=0)
    found = board.roads.distances(town.id for town in prizes if town.value == richest)
    return {town: found.get(town, len(board.towns)) for town in board.towns}


def _muster(view: View, camp: str) -> list[Order[View]]:
    """The furthest home garrison in reach comes a town nearer, gathering others on its way."""
    board = view.board
    distances = board.roads.distances([camp], lambda town: town == camp or not view.count(view.side.enemy, town))
    for town, distance in reversed(distances.items()):
        if 0 < distance <= MUSTER_REACH and view.own(town) and board.towns[town].side is view.side:
            step = next(other for other in board.roads.neighbours(town) if distances.get(other) == distance - 1)
            return [March(origin=town, destination=step)]
    return []


def _advance(view: View, camp: str) -> list[Order[View]]:
    """One town on, whatever stands there. The weakest block stays to hold a conquest of any worth."""
    town, blocks = view.board.towns[camp], sorted(view.own(camp), key=lambda block: -block.pips)
    if town.side is not view.side and town.value >= WORTH_A_GARRISON:
        blocks = blocks[:-1]
    step = min(view.board.roads.neighbours(camp), key=_distances_to_prize(view).__getitem__, default=None)
    tags = tuple(block.tag for block in blocks)
    return [March(origin=camp, blocks=tags, destination=step)] if tags and step else []
