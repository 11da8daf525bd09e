"""What a moving unit meets at one spot: what bars it, what slows it, and what it stands across."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.core.table_top import INCH
from engine.games.madisons_war import terrain
from engine.games.madisons_war.state import Unit
from engine.games.madisons_war.terrain import Feature
from engine.games.madisons_war.view import View
from engine.games.madisons_war.wording import Note
from engine.kit import plane
from engine.kit.rectangle import Rectangle

HALTING = terrain.OBSTACLES | {"woods"}
UNDERFOOT = HALTING | terrain.ROADS | terrain.DIFFICULT | terrain.DEEP_WATER
TOUCH = INCH // 10
"""A unit as near as this to something is touching it."""
EDGE = Note("movement", "stops at the table's edge")


class Going(NamedTuple):
    barred: Note | None = None
    slowed: Note | None = None
    across: tuple[Feature, ...] = ()
    """The woods and obstacles that it is in or astride."""
    on_road: bool = False


CLEAR = Going()


class Surroundings:
    """The terrain and the other units in the area that a move may cover, so that each step of it tests only those."""

    def __init__(self, view: View, unit: Unit, area: Rectangle | None = None) -> None:
        area, margin = area or unit.stand, view.board.movement.keep_off + TOUCH
        self._view, self._unit, self._is_on_table = view, unit, view.board.holds(area)
        met = [each for each in view.board.features(UNDERFOOT) if each.meets(area, TOUCH)]
        self._roads = [feature for feature in met if feature.kind in terrain.ROADS] if unit.is_in_column else []
        self._features = [feature for feature in met if feature.kind not in terrain.ROADS]
        self.units = [
            each for each in view.units.values() if each.id != unit.id and area.overlaps(each.stand, 2 * margin)
        ]

    @property
    def is_empty(self) -> bool:
        return not (self._roads or self._features or self.units) and self._is_on_table

    def under(self, stand: Rectangle) -> list[Unit]:
        return [other for other in self.units if stand.overlaps(other.stand)]

    def going(self, stand: Rectangle) -> Going:
        """Any part of a unit counts. A column whose centre is on a road passes whatever the road passes."""
        if not (self._is_on_table or self._view.board.holds(stand)):
            return Going(EDGE)
        met = [feature for feature in self._features if feature.meets(stand)]
        if not met and not self._roads:
            return CLEAR
        roads = [road for road in self._roads if road.holds(stand.centre)]
        if barred := next(filter(None, (self._bar(feature, stand, bool(roads)) for feature in met)), None):
            return Going(barred)
        if roads:
            return Going(on_road=True)
        across = (each for each in met if each.kind in HALTING and not self._is_at_gap(each, stand))
        return Going(None, self._drag(met), tuple(across))

    def barrier(self, stand: Rectangle) -> Feature | None:
        """The terrain, if any, that keeps the unit from standing so."""
        on_road = any(road.holds(stand.centre) for road in self._roads)
        return next((each for each in self._features if each.meets(stand) and self._bar(each, stand, on_road)), None)

    def _bar(self, feature: Feature, stand: Rectangle, on_road: bool) -> Note | None:
        if feature.kind in terrain.DEEP_WATER and not (on_road and self._is_on_crossing(stand)):
            return Note("movement", f"stops at {feature.label}, which is too deep")
        if not self._unit.is_gun:
            return None
        if feature.kind in terrain.NO_GUNS and (feature.kind == "woods" or not on_road):
            return Note("gun-terrain", f"stops at {feature.label}, where guns cannot go")
        if feature.kind in terrain.FENCES and not on_road and not self._is_at_gap(feature, stand):
            return Note("gun-terrain", f"stops at {feature.label}, until infantry opens a gap")
        return None

    def _is_on_crossing(self, stand: Rectangle) -> bool:
        return any(road.kind in terrain.CROSSINGS and road.meets(stand) for road in self._roads)

    def _is_at_gap(self, feature: Feature, stand: Rectangle) -> bool:
        """Only a column is narrow enough to use one."""
        unit, gaps = self._unit, self._view.gaps
        if not gaps or feature.kind not in terrain.FENCES or not (unit.is_gun or unit.is_in_column):
            return False
        spot = feature.nearest(stand.centre)
        return any(plane.distance(spot, gap) <= self._view.board.movement.gap // 2 for gap in gaps)

    def _drag(self, met: Sequence[Feature]) -> Note | None:
        for feature in met:
            if feature.kind in terrain.DIFFICULT:
                return Note("difficult-ground", f"half rate in {feature.label}")
            if feature.kind == "woods" and not self._unit.is_unformed:
                return Note("woods-movement", f"half rate in {feature.label}")
        return None


def obstruction(view: View, unit: Unit) -> str | None:
    """Why a unit could not stand as it is given, if it could not."""
    around = Surroundings(view, unit)
    if others := around.under(unit.stand):
        return f"{others[0].name} is in the way"
    barred = around.going(unit.stand).barred
    return barred and f"it {barred.text}"


def stop_at(feature: Feature) -> Note:
    if feature.kind == "woods":
        return Note("woods-edge", f"stops at the edge of {feature.label}, and may enter next turn")
    return Note("fences-and-streams", f"stops at {feature.label}, and may cross next turn")
