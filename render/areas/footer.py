"""The strip under a map, for whatever has no room on the map itself."""

from dataclasses import dataclass, replace

from PIL import Image, ImageDraw

from render.geometry import Box, Point
from render.memory import remembered
from render.palette import INK, PARCHMENT, STAIN, mix
from render.sprite import Sprite

MARGIN, GAP = 24, 8
CLOTH = mix(PARCHMENT, STAIN, 0.45)


@dataclass(frozen=True)
class Footer:
    """It has no height until something is put in it."""

    below: Box
    """The map."""
    rooms: tuple[Box, ...] = ()

    @property
    def sheet(self) -> Box:
        """The map and the strip together."""
        return self.below._replace(bottom=max([self.below.bottom, *(room.bottom + MARGIN for room in self.rooms)]))

    def holding(self, width: float, height: float) -> "Footer":
        """With one more room, as high up and then as far left as it will go."""
        width = min(width, self.below.width - 2 * MARGIN)
        lefts = {MARGIN, *(room.right + GAP for room in self.rooms)}
        rooms = (self._lowered(left, width, height) for left in lefts if left + width <= self.below.right - MARGIN)
        return replace(self, rooms=(*self.rooms, min(rooms, key=lambda room: (room.top, room.left))))

    def _lowered(self, left: float, width: float, height: float) -> Box:
        over = (room.bottom for room in self.rooms if room.left < left + width and left < room.right)
        top = max(over, default=self.below.bottom + GAP) + GAP
        return Box(left, top, left + width, top + height)


@remembered
def cloth(below: Box, start: float, end: float) -> Sprite:
    """The strip's ground between two heights, with a rule where it meets the map."""
    image = Image.new("RGBa", (round(below.width), round(end - start)), CLOTH)
    if start == below.bottom:
        ImageDraw.Draw(image).rectangle((0, 0, below.width, 2), INK)
    return Sprite(image, Point(0, start))
