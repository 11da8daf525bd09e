"""How other units bear on a move: who is in the way, who may be passed through, and who must not be neared."""

from typing import NamedTuple

from engine.games.madisons_war.going import Going, Surroundings
from engine.games.madisons_war.state import Unit
from engine.games.madisons_war.view import View
from engine.games.madisons_war.wording import Note, inches
from engine.kit import plane
from engine.kit.rectangle import Rectangle


class Footing(NamedTuple):
    going: Going
    passing: Unit | None = None
    """A friend that it may move through, but not stop on."""


class Lookout:
    """For one line or wheel of a move, which stays within an area."""

    def __init__(self, view: View, unit: Unit, area: Rectangle, *, is_charging: bool, in_reserve: bool) -> None:
        rules, enemies = view.board.movement, view.army(unit.side.enemy)
        self._unit, self._distant = unit, rules.reserve_distance
        self._around = Surroundings(view, unit, area)
        self._margins = [
            (each, 0 if is_charging else _margin(unit, each, rules.keep_off)) for each in self._around.units
        ]
        self._watched = [each for each in enemies if in_reserve and area.is_within(self._distant, each.stand)]
        self._feared = view.nearest_enemy(unit) if unit.is_shaken else None

    @property
    def sees_nothing(self) -> bool:
        return self._around.is_empty and not self._watched and not self._feared

    def footing(self, stand: Rectangle) -> Footing:
        unit, feared, passing = self._unit, self._feared, None
        for other, margin in self._margins:
            if stand.overlaps(other.stand, margin):
                if not _may_pass(unit, other):
                    return Footing(Going(Note("movement", f"stops short of {other.name}")))
                passing = other
        if self._watched and any(stand.is_within(self._distant - 1, enemy.stand) for enemy in self._watched):
            return Footing(Going(Note("reserve-move", f"stops {inches(self._distant)} from the enemy")))
        if feared and plane.distance(stand.centre, feared.centre) < plane.distance(unit.centre, feared.centre) - 1:
            return Footing(Going(Note("shaken", "shaken troops will go no nearer the enemy")))
        return Footing(self._around.going(stand), passing)


def _margin(unit: Unit, other: Unit, keep_off: int) -> int:
    """A unit that is too close to an enemy already may still get away."""
    return 0 if other.side is unit.side or unit.stand.overlaps(other.stand, keep_off) else keep_off


def _may_pass(unit: Unit, other: Unit) -> bool:
    """Unformed troops and guns leave room for their friends to go through. Two formed bodies do not."""
    is_loose = any(each.is_unformed or each.is_gun or each.is_routed for each in (unit, other))
    return other.side is unit.side and is_loose
