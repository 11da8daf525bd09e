"""Where everything stands on an area chart: its panels, and each region's name, city and rooms."""

from dataclasses import dataclass
from functools import lru_cache

from engine.core.area_map import City, Region, Room
from engine.core.scene import AreaChart
from render.areas import names
from render.areas.tokens import GARRISON
from render.counters import BLOCK
from render.geometry import Box, Point
from render.projection import PanelProjection

MARKER = 44
SIDES = {"left": Point(-1, 0), "right": Point(1, 0), "above": Point(0, -1), "below": Point(0, 1)}


@dataclass(frozen=True)
class Plot:
    """A region and the room kept for it."""

    region: Region
    field: Box
    harbour: Box | None
    label: Box | None
    marker: Box | None
    city_name: Box | None
    garrison: Box | None

    @property
    def echo(self) -> Box | None:
        return Box.around(Point(*self.region.echo), *names.region_size(self.region)) if self.region.echo else None

    @property
    def heart(self) -> Point:
        """Where a march begins and ends: as a rule, where a lone token would stand."""
        if self.region.heart:
            return Point(*self.region.heart)
        return self.field.grown(-BLOCK.height / 2).nearest((self.label or self.field).centre)

    @property
    def boxes(self) -> list[Box]:
        parts = self.field, self.harbour, self.label, self.marker, self.city_name, self.garrison
        return [box for box in parts if box]

    @property
    def extent(self) -> Box:
        """What a close-up of it must hold."""
        return Box.joining([*self.boxes, Box.around(self.heart, MARKER, MARKER)])


class Atlas:
    def __init__(self, chart: AreaChart) -> None:
        self.chart = chart
        self.projections = {panel.id: PanelProjection(panel) for panel in chart.panels}
        self.frame, *self.insets = (box_of(panel.room) for panel in chart.panels)
        self.plots = {region.id: self._plot(region) for region in chart.regions}

    def _plot(self, region: Region) -> Plot:
        field, harbour = box_of(region.field), box_of(region.harbour) if region.harbour else None
        if region.kind == "box":
            card, field = field, Box(field.left + 8, field.top + 38, field.right - 8, field.bottom - 7)
            return Plot(region, field, None, card._replace(bottom=field.top), None, None, None)
        label = Box.around(Point(*region.label), *names.region_size(region)) if region.label else None
        if city := region.city:
            projection = self.projections[region.panel]
            centre = projection.corner + projection(city.latitude, city.longitude) + Point(*city.shift)
            name, garrison = _beside(centre, city) if city.name else (None, None)
            return Plot(region, field, harbour, label, Box.around(centre, MARKER, MARKER), name, garrison)
        return Plot(region, field, harbour, label, None, None, None)


@lru_cache(maxsize=8)
def atlas_of(chart: AreaChart) -> Atlas:
    return Atlas(chart)


def box_of(room: Room) -> Box:
    left, top, width, height = room
    return Box(left, top, left + width, top + height)


def _beside(centre: Point, city: City) -> tuple[Box, Box]:
    """A city's name, and at its far end the place of its garrison."""
    width, side = names.city_width(city) + GARRISON.width, SIDES[city.side]
    reach = Point(side.x * (width + MARKER + 1) / 2, side.y * (GARRISON.height + MARKER + 1) / 2)
    row = Box.around(centre + reach + Point(*city.nudge), width, GARRISON.height)
    if city.side == "left":
        return row._replace(left=row.left + GARRISON.width), row._replace(right=row.left + GARRISON.width)
    return row._replace(right=row.right - GARRISON.width), row._replace(left=row.right - GARRISON.width)
