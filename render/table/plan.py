"""Where a table lies on its sheet, and how large an inch is there."""

from dataclasses import dataclass

from engine.core.scene import TableChart
from engine.core.table_top import INCH, Feature, Spot, Stance
from render.close_up import WIDTH
from render.geometry import Box, Point
from render.table.patch import Patch

LONGEST_SIDE = 1920
LARGEST_INCH = 48
RIM = 58
"""The wooden edge, which bears the grid's letters and the ruler."""
USUAL_WIDTHS = {"road": 200, "stream": 100, "river": 400, "bridge": 220, "ford": 240, "earthwork": 80, "wall": 40}
THINNEST = 7


@dataclass(frozen=True)
class Plan:
    """Turns hundredths of an inch into pixels."""

    scale: float
    sheet: Box
    cloth: Box

    @staticmethod
    def of(chart: TableChart) -> "Plan":
        scale = min((LONGEST_SIDE - 2 * RIM) / max(chart.width, chart.depth), LARGEST_INCH / INCH)
        width, depth = (max(1, round(length * scale)) for length in (chart.width, chart.depth))
        sheet = Box(0, 0, max(width + 2 * RIM, WIDTH), depth + 2 * RIM)
        left = (sheet.width - width) // 2
        return Plan(scale, sheet, Box(left, RIM, left + width, RIM + depth))

    @property
    def inch(self) -> float:
        return INCH * self.scale

    def point(self, spot: Spot) -> Point:
        return Point(self.cloth.left + spot[0] * self.scale, self.cloth.top + spot[1] * self.scale)

    def points(self, feature: Feature) -> list[Point]:
        return [self.point(spot) for spot in feature.points]

    def breadth(self, feature: Feature) -> float:
        return max(THINNEST, (feature.width or USUAL_WIDTHS.get(feature.kind, 0)) * self.scale)

    def size(self, stance: Stance) -> tuple[int, int]:
        return max(THINNEST, round(stance.frontage * self.scale)), max(THINNEST, round(stance.depth * self.scale))

    def patch(self, stance: Stance) -> Patch:
        return Patch(self.point(stance.centre), *self.size(stance), stance.facing)

    def corners(self, stance: Stance) -> list[Point]:
        return self.patch(stance).corners

    def inside(self, view: Box) -> Box:
        """The cloth that shows in a view, whose rim covers the rest."""
        within = view.grown(-RIM)
        return Box.holding(map(self.cloth.nearest, (Point(*within[:2]), Point(*within[2:]))))
