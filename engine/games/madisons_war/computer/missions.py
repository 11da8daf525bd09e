"""The computer's plan of battle: which ground each unit is to take or to keep."""

from collections import Counter
from dataclasses import dataclass

from engine.core.chance import Chance
from engine.core.table_top import INCH
from engine.games.madisons_war import victory
from engine.games.madisons_war.state import Unit
from engine.games.madisons_war.tables import Objective
from engine.games.madisons_war.view import View, nearest
from engine.kit import plane
from engine.kit.plane import Point

NEARBY = 14 * INCH
"""An objective this far off appeals half as much as one underfoot."""
SAFE_REAR = 0.15
"""The appeal of an objective that is held, and that friends are much nearer to than any enemy."""
WHIM = 0.3


@dataclass(frozen=True)
class Mission:
    place: str
    """As an order names it."""
    point: Point
    slack: int
    """As near as this is near enough."""
    urgency: float
    """What each inch of the way is worth, in figures."""


def missions(view: View, chance: Chance) -> dict[str, Mission]:
    """Each unit goes where it is most wanted, and an objective wants less with each that is sent."""
    objectives, sent, found = list(view.board.objectives.values()), Counter[str](), {}
    worth = {each.id: _worth(view, each) * (1 + WHIM * chance.random()) for each in objectives}
    army, urgency = view.army(view.side), _urgency(view)
    for unit in army:

        def appeal(objective: Objective, unit: Unit = unit) -> float:
            remoteness = 1 + plane.distance(unit.centre, (objective.x, objective.y)) / NEARBY
            return worth[objective.id] / remoteness / (1 + 2 * sent[objective.id] / len(army))

        if objective := max(objectives, key=appeal, default=None):
            sent[objective.id] += not unit.is_gun
            is_held = view.holders.get(objective.id) is view.side
            slack = objective.radius if is_held else objective.radius // 2
            found[unit.id] = Mission(objective.id, (objective.x, objective.y), slack, urgency)
        else:
            enemy = view.nearest_enemy(unit) or unit
            found[unit.id] = Mission(enemy.id, enemy.centre, 4 * INCH, urgency)
    return found


def _worth(view: View, objective: Objective) -> float:
    spot = objective.x, objective.y
    if view.holders.get(objective.id) is not view.side:
        return objective.value
    ours, theirs = (
        nearest(spot, (unit for unit in view.army(side) if not unit.is_routed and not unit.is_gun))
        for side in (view.side, view.side.enemy)
    )
    if not ours or not theirs:
        return objective.value * SAFE_REAR
    is_threatened = plane.distance(spot, theirs.centre) < NEARBY
    is_needed = victory.leader(view) is view.side and victory.score(view, view.side) - objective.value <= (
        victory.score(view, view.side.enemy) + objective.value
    )
    return objective.value * (1 if is_threatened or (is_needed and not _has_more_to_win(view)) else SAFE_REAR)


def _has_more_to_win(view: View) -> bool:
    return any(each not in view.holders for each in view.board.objectives)


def _urgency(view: View) -> float:
    """A side that is losing must press, and the harder as the day goes on."""
    if victory.leader(view) is view.side and not _has_more_to_win(view):
        return 0.08
    return 0.15 + 0.35 * view.turn / view.board.battle.turns
