"""The shapes on the table, and what each kind of them does."""

from dataclasses import dataclass
from functools import cached_property, lru_cache

from engine.core.table_top import GROUNDS, INCH, GroundKind, LineKind
from engine.kit import plane
from engine.kit.plane import Point, Segment
from engine.kit.rectangle import Rectangle

DIFFICULT = frozenset({"field", "rocky", "marsh", "building"})
FENCES = frozenset({"fence", "wall"})
BREASTWORKS = FENCES | {"earthwork"}
OBSTACLES = BREASTWORKS | {"stream"}
"""Lines at which a move stops."""
DEEP_WATER = frozenset({"water", "river"})
CROSSINGS = frozenset({"bridge", "ford"})
ROADS = CROSSINGS | {"road"}
NO_GUNS = frozenset({"woods", "marsh", "building"})
HARD_COVER = frozenset({"wall", "earthwork", "building"})
SCREENS = frozenset({"woods", "hill", "building"})
"""Ground that cannot be seen across."""
BROKEN = DIFFICULT | {"woods"}
"""Anywhere else is in the open."""

USUAL_WIDTHS = {"road": 2 * INCH, "bridge": 2 * INCH, "ford": 2 * INCH, "river": 4 * INCH}
WORDS = {"rocky": "rocky ground", "building": "buildings"}


@dataclass(frozen=True, eq=False)
class Feature:
    """A board makes each of its features once, so they are compared by identity."""

    id: str
    kind: GroundKind | LineKind
    name: str
    points: tuple[Point, ...]
    width: int | None

    @property
    def label(self) -> str:
        return self.name or f"the {WORDS.get(self.kind, self.kind)}"

    @cached_property
    def is_ground(self) -> bool:
        return self.kind in GROUNDS

    @cached_property
    def spread(self) -> int:
        """How far a road or a river reaches from its line. Fences and streams are measured as lines."""
        return (self.width or USUAL_WIDTHS[self.kind]) // 2 if self.kind in USUAL_WIDTHS else 0

    @cached_property
    def edges(self) -> tuple[Segment, ...]:
        ends = (*self.points[1:], self.points[0]) if self.is_ground else self.points[1:]
        return tuple(zip(self.points, ends, strict=False))

    @cached_property
    def _bounds(self) -> tuple[int, int, int, int]:
        xs, ys = zip(*self.points, strict=True)
        return min(xs) - self.spread, min(ys) - self.spread, max(xs) + self.spread, max(ys) + self.spread

    def nearest(self, point: Point) -> Point:
        """On its line or its outline."""
        return plane.nearest_on(self.edges, point)

    def holds(self, point: Point) -> bool:
        west, north, east, south = self._bounds
        return west <= point[0] <= east and north <= point[1] <= south and _holds(self, point)

    def meets(self, stand: Rectangle, margin: int = 0) -> bool:
        """Whether any part of a stand is in it or across it, or comes within the margin."""
        x, y, _, width, depth = stand
        west, north, east, south = self._bounds
        reach = (width + depth) // 2 + 2 * margin
        is_near = west - reach <= x <= east + reach and north - reach <= y <= south + reach
        return is_near and _meets(self, stand, margin, reach)

    def edges_near(self, reach: int, point: Point) -> list[Segment]:
        """A quick sifting, which never leaves out one that is near."""
        west, north, east, south = point[0] - reach, point[1] - reach, point[0] + reach, point[1] + reach
        return [
            (start, end)
            for start, end in self.edges
            if (start[0] >= west or end[0] >= west)
            and (start[0] <= east or end[0] <= east)
            and (start[1] >= north or end[1] >= north)
            and (start[1] <= south or end[1] <= south)
        ]


@lru_cache(maxsize=1024)
def _holds(feature: Feature, point: Point) -> bool:
    if feature.is_ground:
        return plane.encloses(feature.edges, point)
    return plane.distance(point, feature.nearest(point)) <= feature.spread


@lru_cache(maxsize=4096)
def _meets(feature: Feature, stand: Rectangle, margin: int, reach: int) -> bool:
    """Every shot and test asks this again of units that have not moved."""
    edges = feature.edges_near(reach + feature.spread, stand.centre)
    if feature.spread:
        limit = feature.spread + margin
        return any(stand.is_cut_by(edge, limit) and stand.gap_to_segment(edge) < limit for edge in edges)
    return any(stand.is_cut_by(edge, margin) for edge in edges) or (feature.is_ground and feature.holds(stand.centre))
