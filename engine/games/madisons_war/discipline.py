"""Which shot a unit takes, by its order for the turn or else by its standing orders."""

from collections.abc import Mapping

from engine.core.desk import Desk
from engine.games.madisons_war import morale, standing
from engine.games.madisons_war.shots import CLOSE, LONG, MEDIUM, Shot, shots_for
from engine.games.madisons_war.state import Unit
from engine.games.madisons_war.view import View


def chosen_shot(desk: Desk[View], view: View, unit: Unit, targets: Mapping[str, str | None]) -> Shot | None:
    """`view` is the table to fire on, which may be a later one than the desk's. `ask` counts as the default here."""
    if unit.id in targets and targets[unit.id] is None:
        return None
    shots = shots_for(view, unit)
    if ordered := next((shot for shot in shots if shot.aim.target.id == targets.get(unit.id)), None):
        return ordered
    furthest = _furthest_band(standing.policy_for(desk, standing.FIRE, unit).id, unit)
    preference = standing.policy_for(desk, standing.TARGETS, unit).id
    allowed = (shot for shot in shots if shot.band <= furthest)
    return max(allowed, key=lambda shot: _appeal(view, shot, preference), default=None)


def harm(view: View, shot: Shot) -> float:
    """The share of the target that should fall, and the chance that a test then breaks it."""
    target = shot.aim.target
    tested = 1 - (1 - shot.rating.chance) ** shot.dice if shot.rating else 0.5
    total = shot.expected / max(target.full, 8) + tested * (1 - morale.rating(view, target).chance) / 2
    return total / 10 if target.is_routed else total


def _furthest_band(policy: str, unit: Unit) -> int:
    saves_volley = not unit.is_gun and not unit.has_volleyed
    return {"hold": -1, "close": CLOSE, "at-will": LONG}.get(policy, MEDIUM if saves_volley else LONG)


def _appeal(view: View, shot: Shot, preference: str) -> tuple[float, float, int]:
    target, wanted = shot.aim.target, 0.0
    if preference == "nearest":
        wanted = -shot.aim.range
    elif preference == "weakest":
        wanted = -1 if target.is_routed else -morale.rating(view, target).chance
    elif preference == "guns":
        wanted = target.is_gun
    return wanted, harm(view, shot), -shot.aim.range
