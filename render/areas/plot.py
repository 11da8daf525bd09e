"""A region and the room kept for it."""

from dataclasses import dataclass

from engine.core.area_map import Region
from render.areas import names
from render.counters import BLOCK
from render.geometry import Box, Point

MARKER = 44
DISC = 30
"""The radius of the ground under the marker of a region that is a point."""


@dataclass(frozen=True)
class Plot:
    region: Region
    field: Box
    harbour: Box | None = None
    label: Box | None = None
    marker: Box | None = None
    city_name: Box | None = None
    garrison: Box | None = None
    card: Box | None = None
    """A holding box's."""
    point: Point | None = None
    """Where a region stands that has no outline."""
    number: int | None = None
    """Borne by its point and by its name, if the map is so full that its name and tokens stand under it."""

    @staticmethod
    def on_card(region: Region, card: Box) -> "Plot":
        field = Box(card.left + 8, card.top + 38, card.right - 8, card.bottom - 7)
        return Plot(region, field, label=card._replace(bottom=field.top), card=card)

    @property
    def echo(self) -> Box | None:
        echo = None if self.point else self.region.echo
        return Box.around(Point(*echo), *names.region_size(self.region)) if echo else None

    @property
    def heart(self) -> Point:
        """Where a march begins and ends: as a rule, where a lone token would stand."""
        if self.point:
            return self.point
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
