"""Where the points of a chart stand: on a group's picture, on our panels, or on a map that is made to fit them."""

from collections.abc import Mapping, Sequence
from functools import cached_property

from PIL import Image, ImageDraw

from engine.core.area_map import Region
from engine.core.backdrop import Backdrop
from render.areas.plot import DISC
from render.areas.points.spacing import parted
from render.areas.points.stretch import StretchedProjection
from render.backdrop import Mounting
from render.geography import features
from render.geometry import Box, Point
from render.layout import BORDER
from render.projection import PanelProjection

MOUNT = BORDER + DISC + 4
"""The paper round a group's picture, so that a marker on its very edge is seen whole."""
LEAST_GAP = Point(2 * DISC + 32, 2 * DISC + 32)
"""Between two points, so that a link and the head of an arrow can be seen between their discs."""
NOWHERE = 38, -75
"""The middle of a map on which nothing has a position."""
COARSENESS = 8


class Survey:
    frame: Box
    spots: dict[str, Point]
    """Of the regions that have a position."""

    def suits(self, region: Region, spot: Point) -> bool:
        """Whether a region with no position would be at home there."""
        return True

    def joined_by(self, strays: Mapping[str, Point]) -> dict[str, Point]:
        """Every point, once those that had no position have found one."""
        return {**self.spots, **strays}


class OwnPicture(Survey):
    def __init__(self, backdrop: Backdrop, regions: Sequence[Region]) -> None:
        self.mounting = Mounting(backdrop, MOUNT)
        self.frame = Box(0, 0, *self.mounting.size)
        wanted = {region.id: self.mounting(*region.pixel) for region in regions if region.pixel}
        self.spots = _parted(wanted, self.frame)


class FittedMap(Survey):
    def __init__(self, regions: Sequence[Region]) -> None:
        positions = {region.id: region.position for region in regions if region.position}
        self.projection = StretchedProjection([*positions.values()] or [NOWHERE], max(1, len(regions)))
        self.frame = self.projection.frame
        self.spots = dict(zip(positions, self.projection.spots, strict=False))

    def suits(self, region: Region, spot: Point) -> bool:
        is_dry = bool(self._land.getpixel((int(spot.x / COARSENESS), int(spot.y / COARSENESS))))
        return is_dry == (region.kind == "land")

    def joined_by(self, strays: Mapping[str, Point]) -> dict[str, Point]:
        """The others make way for them."""
        moved = self.projection.make_room(list(strays.values())) if strays else []
        return dict(zip(self.spots, self.projection.spots, strict=False)) | dict(zip(strays, moved, strict=True))

    @cached_property
    def _land(self) -> Image.Image:
        """It runs a little way out to sea, so that water is found offshore."""
        land = Image.new("1", (int(self.frame.width // COARSENESS) + 1, int(self.frame.height // COARSENESS) + 1))
        for feature in features("world", self.projection):
            coast = [(point.x / COARSENESS, point.y / COARSENESS) for point in feature.lines[0]]
            ImageDraw.Draw(land).polygon(coast, 1)
            ImageDraw.Draw(land).line(coast, 1, 3 * DISC // COARSENESS)
        return land


class Panels(Survey):
    def __init__(self, projections: Mapping[str, PanelProjection], regions: Sequence[Region]) -> None:
        self._projections = projections
        self.frame = next(iter(projections.values())).frame
        wanted = {region.id: self._spot(region.panel, *region.position) for region in regions if region.position}
        self.spots = _parted(wanted, self.frame)

    def _spot(self, panel: str, latitude: float, longitude: float) -> Point:
        """In the panel named, or else in the first that shows it, or else at the edge of the one that comes nearest."""
        choices = [self._projections[panel]] if panel in self._projections else list(self._projections.values())
        spots = {}
        for index, projection in enumerate(choices, 1):
            point = projection(latitude, longitude)
            shown = projection.frame.nearest(point)
            spot = shown + projection.corner
            is_hidden = any(inset.frame.covers(spot - inset.corner) for inset in choices[index:])
            spots[spot] = is_hidden, abs(shown - point) / projection.pixels_per_mile
        return min(spots, key=spots.__getitem__)


def _parted(wanted: Mapping[str, Point], frame: Box) -> dict[str, Point]:
    return dict(zip(wanted, parted(list(wanted.values()), LEAST_GAP, frame.grown(-MOUNT)), strict=True))
