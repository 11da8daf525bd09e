"""The computer's plan of battle: which ground each unit is to take or to keep."""

from dataclasses import dataclass
from functools import partial

from engine.core.chance import Chance
from engine.core.table_top import INCH
from engine.games.madisons_war import victory
from engine.games.madisons_war.state import Nerve, Unit
from engine.games.madisons_war.tables import Objective
from engine.games.madisons_war.view import View, nearest
from engine.kit import plane
from engine.kit.plane import Point

NEARBY = 14 * INCH
"""An objective this far off appeals half as much as one underfoot."""
SAFE_REAR = 0.15
"""The share of its value that an objective keeps when nobody need go there."""
SUPPORT = 4 * INCH
WHIM = 0.6
"""How much the worth of an objective, and the boldness of a unit, may vary from one move to the next."""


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
    army, urgency = view.army(view.side), _urgency(view)
    if not view.board.objectives:
        quarries = {unit.id: view.nearest_enemy(unit) or unit for unit in army}
        return {each: Mission(enemy.id, enemy.centre, SUPPORT, urgency) for each, enemy in quarries.items()}
    found = {}
    for objective, units in _shared_out(view, chance).items():
        spot = objective.x, objective.y
        foremost = nearest(spot, (unit for unit in units if not unit.is_gun and unit.nerve is Nerve.STEADY))
        is_safe = view.holders.get(objective.id) is view.side and not _is_within(view, objective, objective.radius)
        for unit in units:
            slack = objective.radius - INCH if unit is foremost else NEARBY * 2 if is_safe else objective.radius
            boldness = 1 + WHIM * (2 * chance.random() - 1)
            found[unit.id] = Mission(objective.id, spot, slack + 2 * SUPPORT * unit.is_gun, urgency * boldness)
    return found


def _shared_out(view: View, chance: Chance) -> dict[Objective, list[Unit]]:
    """Each unit goes where it is most wanted, and an objective wants less with each that is sent."""
    army = view.army(view.side)
    worth = {each: _worth(view, each) * (1 + WHIM * chance.random()) for each in view.board.objectives.values()}
    sent: dict[Objective, list[Unit]] = {each: [] for each in worth}

    def appeal(unit: Unit, objective: Objective) -> float:
        remoteness = 1 + plane.distance(unit.centre, (objective.x, objective.y)) / NEARBY
        return worth[objective] / remoteness / (1 + 2 * len(sent[objective]) / len(army))

    for unit in army:
        sent[max(worth, key=partial(appeal, unit))].append(unit)
    return sent


def _worth(view: View, objective: Objective) -> float:
    """Ground that is held needs troops only if the enemy is near it, or if holding on is enough to win."""
    is_wanted = view.holders.get(objective.id) is not view.side or _is_within(view, objective, NEARBY)
    if _is_content(view):
        return objective.value * (1 if view.holders.get(objective.id) is view.side else SAFE_REAR)
    return objective.value * (1 if is_wanted else SAFE_REAR)


def _is_within(view: View, objective: Objective, reach: int) -> bool:
    """Whether an enemy that could take it is as near as that."""
    enemies = (unit for unit in view.army(view.side.enemy) if not unit.is_routed and not unit.is_gun)
    return any(unit.stand.distance_to((objective.x, objective.y)) <= reach for unit in enemies)


def _is_content(view: View) -> bool:
    return 2 * victory.score(view, view.side) > sum(each.value for each in view.board.objectives.values())


def _urgency(view: View) -> float:
    """A side that is not winning must press, and the harder as the day goes on."""
    return 0.1 if _is_content(view) else 0.2 + 0.4 * view.turn / view.board.battle.turns
