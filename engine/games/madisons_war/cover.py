"""What the ground does for a unit in a fight. For this, a unit is in whatever ground its centre is in."""

from functools import lru_cache

from engine.games.madisons_war import terrain
from engine.games.madisons_war.board import Board
from engine.games.madisons_war.state import Unit
from engine.games.madisons_war.tables import Arm
from engine.games.madisons_war.terrain import Feature
from engine.games.madisons_war.view import View
from engine.kit import plane
from engine.kit.plane import Point
from engine.kit.rectangle import Rectangle

WOODS = frozenset({"woods"})
BUILDINGS = frozenset({"building"})
HILLS = frozenset({"hill"})


def is_in_woods(view: View, unit: Unit) -> bool:
    return bool(view.board.under(unit.centre, WOODS))


def is_in_the_open(view: View, unit: Unit) -> bool:
    return not view.board.under(unit.centre, terrain.BROKEN)


def are_natives_in_the_open(view: View, unit: Unit) -> bool:
    return unit.arm is Arm.NATIVES and is_in_the_open(view, unit)


def height(view: View, unit: Unit) -> int:
    return len(view.board.under(unit.centre, HILLS))


def lines(view: View, unit: Unit, feature: Feature) -> bool:
    return feature.meets(unit.stand, view.board.movement.lining)


def between(view: View, unit: Unit, enemy: Unit, kinds: frozenset[str]) -> list[Feature]:
    """The fences, or the like, that a unit lines and that stand between it and an enemy."""
    lined = _lined(view.board, unit.stand, kinds)
    return [feature for feature in lined if plane.crossings(enemy.centre, unit.centre, feature.edges)]


@lru_cache(maxsize=1024)
def _lined(board: Board, stand: Rectangle, kinds: frozenset[str]) -> tuple[Feature, ...]:
    return tuple(feature for feature in board.features(kinds) if feature.meets(stand, board.movement.lining))


def is_shared(view: View, feature: Feature, unit: Unit, enemy: Unit) -> bool:
    """It is a fence, and two opponents line it face to face."""
    are_facing = abs(plane.turn(unit.stand.facing, enemy.stand.facing)) > 90
    return feature.kind in terrain.FENCES and are_facing and lines(view, unit, feature) and lines(view, enemy, feature)


def shares_a_fence(view: View, unit: Unit, enemy: Unit) -> bool:
    return any(is_shared(view, feature, unit, enemy) for feature in between(view, unit, enemy, terrain.BREASTWORKS))


def barriers(view: View, unit: Unit, enemy: Unit, kinds: frozenset[str] = terrain.BREASTWORKS) -> list[Feature]:
    """The buildings and lines that protect a unit from one enemy."""
    own = (feature for feature in between(view, unit, enemy, kinds) if not is_shared(view, feature, unit, enemy))
    return [*view.board.under(unit.centre, BUILDINGS), *own]


def shelter(view: View, unit: Unit, enemy: Unit) -> Feature | None:
    """A unit's best cover against one enemy. Woods hide unformed troops alone."""
    woods = view.board.under(unit.centre, WOODS) if unit.is_unformed else []
    found = [*barriers(view, unit, enemy), *woods]
    return max(found, key=lambda feature: feature.kind in terrain.HARD_COVER, default=None)


def is_in_front(unit: Unit, point: Point, arc: int = 45) -> bool:
    """Within so many degrees of straight ahead, from either end of the front."""
    forward, right = unit.stand.locate(point)
    ahead = forward - unit.stand.depth // 2
    return ahead >= 0 and (abs(right) - unit.stand.width // 2) * plane.COSINES[arc] <= ahead * plane.SINES[arc]


def is_outflanked(unit: Unit, enemy: Unit) -> bool:
    """No part of the enemy is in front of it. Unformed troops have no flanks."""
    parts = (enemy.centre, *enemy.stand.corners)
    return not unit.is_unformed and not any(is_in_front(unit, point) for point in parts)


def is_enfiladed(unit: Unit, enemy: Unit) -> bool:
    """The enemy is off one end of a line, within 45 degrees of its length."""
    forward, right = unit.stand.locate(enemy.centre)
    return not unit.is_unformed and not unit.is_gun and abs(right) - unit.stand.width // 2 > abs(forward)
