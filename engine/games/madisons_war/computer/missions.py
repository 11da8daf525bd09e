"""The computer's plan of battle: which ground each unit is to take or to keep."""

from dataclasses import dataclass
from functools import partial

from engine.core.chance import Chance
from engine.core.table_top import INCH
from engine.games.madisons_war import victory
from engine.games.madisons_war.computer import stakes
from engine.games.madisons_war.effort import rate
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
CLOSE_BY = 2 * INCH
"""Those who guard an objective wait as near its ring as this."""
WHIM = 0.3
"""How much the worth of an objective, and the boldness of a unit, may vary from one move to the next."""
PRIZE = 2.0
"""For each point of an objective that is at stake in this turn, to a unit that stands on it."""
LAST_CHANCE = 16.0
"""And so much more in the last turn, half of that in the turn before, and so on."""
HANGING_BACK = 0.3
WORN = 0.6
"""A unit with less than this share of its figures is not sent forward."""


@dataclass(frozen=True)
class Mission:
    place: str
    """As an order names it."""
    point: Point
    slack: int
    """As near as this is near enough."""
    urgency: float
    """What each inch of the way is worth."""
    care: float = 1.0
    """How much its own losses count, beside the enemy's."""
    objective: Objective | None = None
    prize: float = 0.0


def missions(view: View, chance: Chance) -> dict[str, Mission]:
    army, (urgency, care) = view.army(view.side), _temper(view)
    if not view.board.objectives:
        quarries = {unit.id: view.nearest_enemy(unit) or unit for unit in army}
        return {each: Mission(enemy.id, enemy.centre, SUPPORT, urgency, care) for each, enemy in quarries.items()}
    found = {}
    for objective, units in _shared_out(view, chance).items():
        spot, is_held = (objective.x, objective.y), view.holders.get(objective.id) is view.side
        foremost = nearest(spot, (unit for unit in units if is_fit(unit) and not unit.is_gun))
        is_safe = is_held and not _is_within(view, objective, NEARBY + objective.radius)
        prize = _prize(view, objective)
        for unit in units:
            slack = objective.radius + (CLOSE_BY if is_held else 0) + 2 * SUPPORT * unit.is_gun
            slack = 2 * NEARBY if is_safe else objective.radius - INCH if prize and unit is foremost else slack
            zeal = _zeal(view, unit) * (1 + WHIM * (2 * chance.random() - 1))
            found[unit.id] = Mission(objective.id, spot, slack, urgency * zeal, care, objective, prize)
    return found


def _temper(view: View) -> tuple[float, float]:
    """Its urgency and its care. A side that is behind comes on all together, and the harder as the day goes on."""
    lateness = view.turn / view.board.battle.turns
    if _is_content(view):
        return 0.25, 1.3
    is_behind = victory.score(view, view.side) < victory.score(view, view.side.enemy)
    return (0.6 if is_behind else 0.3) + 0.6 * lateness, 1 - 0.5 * lateness**2


def _prize(view: View, objective: Objective) -> float:
    """Ground that is held is at stake only if an enemy could be on it when the turn ends."""
    enemies, will_move = view.army(view.side.enemy), view.first_mover is view.side
    is_at_stake = view.holders.get(objective.id) is not view.side or any(
        enemy.stand.distance_to((objective.x, objective.y)) <= objective.radius + will_move * rate(view, enemy)
        for enemy in enemies
        if not enemy.is_routed and not enemy.is_gun
    )
    turns_left = max(view.board.battle.turns - view.turn, 0)
    return objective.value * (PRIZE + LAST_CHANCE * 0.5**turns_left) if is_at_stake else 0


def _zeal(view: View, unit: Unit) -> float:
    """Steady troops lead. Those that would run at the first losses hang back."""
    return HANGING_BACK if unit.is_gun or not is_fit(unit) else stakes.nerve(view, unit) ** 2


def is_fit(unit: Unit) -> bool:
    return unit.nerve is Nerve.STEADY and unit.figures >= WORN * unit.full


def _shared_out(view: View, chance: Chance) -> dict[Objective, list[Unit]]:
    """Each unit goes where it is most wanted, and an objective wants less with each that is sent."""
    army = view.army(view.side)
    worth = {each: _worth(view, each) * (1 + WHIM * chance.random()) for each in view.board.objectives.values()}
    sent: dict[Objective, list[Unit]] = {each: [] for each in worth}

    def appeal(unit: Unit, objective: Objective) -> float:
        remoteness = 1 + plane.distance(unit.centre, (objective.x, objective.y)) / NEARBY
        return worth[objective] / remoteness / (1 + len(sent[objective]) / len(army))

    for unit in army:
        sent[max(worth, key=partial(appeal, unit))].append(unit)
    return sent


def _worth(view: View, objective: Objective) -> float:
    """Ground that is held needs troops only if the enemy is near it. Other ground does only if it is needed to win."""
    if view.holders.get(objective.id) is not view.side:
        return objective.value * (SAFE_REAR if _is_content(view) else 1)
    if _is_within(view, objective, NEARBY):
        return objective.value
    return objective.value * (2 * SAFE_REAR if _is_content(view) else SAFE_REAR)


def _is_within(view: View, objective: Objective, reach: int) -> bool:
    """Whether an enemy that could take it is as near as that."""
    enemies = (unit for unit in view.army(view.side.enemy) if not unit.is_routed and not unit.is_gun)
    return any(unit.stand.distance_to((objective.x, objective.y)) <= reach for unit in enemies)


def _is_content(view: View) -> bool:
    """It would win by keeping what it has."""
    points = sum(each.value for each in view.board.objectives.values())
    return victory.leader(view) is view.side and 2 * victory.score(view, view.side) >= points
