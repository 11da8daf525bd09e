"""Lambert's conformal conic projection, fitted to some positions or set by a panel."""

import math
from abc import ABC, abstractmethod
from collections.abc import Sequence
from itertools import pairwise

from engine.core.area_map import Panel
from engine.core.scene import Margins
from render.geometry import ORIGIN, Box, Point

MAP_WIDTH = 1920
SHORTEST_MAP, TALLEST_MAP = 800, 2200
EARTH_RADIUS_MILES = 3959
LEAST_SPAN = 0.02
"""In earth radii, about 80 miles: the geography is too coarse for a closer view."""
FLATTEST_CONE = 0.5
"""In degrees of latitude. No cone touches the equator, and this one is as good as a cylinder."""
LAST_PARALLEL = 89
"""A pole may be infinitely far off."""

DETAILED = Box(-100, 2, -50, 53)
"""In longitude and latitude, what the `land` layer covers, and with it the lakes, rivers and states."""
WORLD = Box(-160, -60, 75, 76)
"""What the `world` layer covers."""

Position = tuple[float, float]
"""A latitude and a longitude."""


class Projection(ABC):
    """The cone touches the globe at one point, where north is straight up."""

    size: tuple[int, int]
    pixels_per_mile: float
    land: str
    """The layer of the geography that holds its coasts."""

    def __init__(self, latitude: float, longitude: float) -> None:
        self._meridian = longitude
        self._parallel = math.radians(math.copysign(min(max(abs(latitude), FLATTEST_CONE), LAST_PARALLEL), latitude))

    @abstractmethod
    def __call__(self, latitude: float, longitude: float) -> Point: ...

    @property
    def frame(self) -> Box:
        return Box(0, 0, *self.size)

    def north(self, longitude: float) -> float:
        """The bearing on the page, in degrees, of true north along a meridian."""
        return (self._meridian - longitude) * math.sin(self._parallel)

    def north_at(self, spot: Point) -> float:
        """The same at a spot on the page, for a view that is neither turned nor magnified."""
        latitude = math.degrees(self._parallel)
        from_middle = (spot - self(latitude, self._meridian)) * (1 / (self.pixels_per_mile * EARTH_RADIUS_MILES))
        x, y = self._unrolled(latitude, self._meridian) + from_middle
        return -math.degrees(math.atan(x / y)) if y else 0

    def outline(self, bounds: Box) -> list[Point]:
        """The edge of a range of longitudes and latitudes, in steps too short to pass over any map."""
        west, south, east, north = bounds
        corners = Point(west, south), Point(east, south), Point(east, north), Point(west, north), Point(west, south)
        edge = (start.towards(end, step / 200) for start, end in pairwise(corners) for step in range(200))
        return [self(latitude, longitude) for longitude, latitude in edge]

    def _unrolled(self, latitude: float, longitude: float) -> Point:
        latitude = min(max(latitude, -LAST_PARALLEL), LAST_PARALLEL)
        stretch = math.tan(math.pi / 4 + self._parallel / 2) / math.tan(math.pi / 4 + math.radians(latitude) / 2)
        radius = math.pow(stretch, math.sin(self._parallel)) / math.tan(self._parallel)
        bearing = math.radians(self.north(longitude))
        return Point(-radius * math.sin(bearing), radius * math.cos(bearing))


class FittedProjection(Projection):
    """Centred on some positions, and as large as the margins allow."""

    def __init__(
        self, positions: Sequence[Position], margins: Margins, tallest: int = TALLEST_MAP, width: int = MAP_WIDTH
    ) -> None:
        positions = positions or [(0, 0)]
        self._middle = Box.holding(Point(longitude, latitude) for latitude, longitude in positions).centre
        super().__init__(self._middle.y, self._middle.x)
        span = Box.holding(self._unrolled(*position) for position in positions)
        across = width - margins.left - margins.right
        down = tallest - margins.top - margins.bottom
        self._scale = min(across / max(span.width, LEAST_SPAN), down / max(span.height, LEAST_SPAN))
        height = max(round(span.height * self._scale), SHORTEST_MAP - margins.top - margins.bottom)
        self._origin = Point(margins.left + across / 2, margins.top + height / 2) - span.centre * self._scale
        self.size = width, margins.top + height + margins.bottom
        self.pixels_per_mile = self._scale / EARTH_RADIUS_MILES
        is_within = DETAILED.covers(self._middle) and not any(map(self.frame.covers, self.outline(DETAILED)))
        self.land = "land" if is_within else "world"

    def __call__(self, latitude: float, longitude: float) -> Point:
        return self._origin + self._unrolled(latitude, longitude) * self._scale

    def panel(self, name: str) -> Panel:
        """The same view, to the nearest pixel, as a panel that fills its sheet."""
        longitude, latitude = self._middle
        x, y = self(latitude, longitude)
        return Panel(
            id=name,
            room=(0, 0, *self.size),
            latitude=latitude,
            longitude=longitude,
            focus=(round(x), round(y)),
            pixels_per_mile=self.pixels_per_mile,
            land=self.land,
        )


class PanelProjection(Projection):
    """In pixels from the panel's own top left corner."""

    def __init__(self, panel: Panel) -> None:
        super().__init__(panel.latitude, panel.longitude)
        left, top, width, height = panel.room
        self.size = width, height
        self.corner = Point(left, top)
        self.pixels_per_mile = panel.pixels_per_mile
        self.land = panel.land
        self._panel = panel
        self._focus = Point(*panel.focus) - self.corner
        self._middle = self._unrolled(panel.latitude, panel.longitude)
        self._magnifiers = [(self._miles(each.latitude, each.longitude), each) for each in panel.magnifiers]
        self._drift = self._magnified(ORIGIN)

    def __call__(self, latitude: float, longitude: float) -> Point:
        miles = self._magnified(self._miles(latitude, longitude)) - self._drift
        if lens := self._panel.lens:
            miles = miles.unit * (lens * math.asinh(abs(miles) / lens))
        if turn := self._panel.turn:
            miles = miles.turned(-turn)
        return Point(self._focus.x + miles.x * self.pixels_per_mile, self._focus.y + miles.y * self.pixels_per_mile)

    def _miles(self, latitude: float, longitude: float) -> Point:
        return (self._unrolled(latitude, longitude) - self._middle) * EARTH_RADIUS_MILES

    def _magnified(self, miles: Point) -> Point:
        """The map cannot fold, so long as the negative gains together stay above -1."""
        x, y = miles.x, miles.y
        for centre, magnifier in self._magnifiers:
            east, south = miles.x - centre.x, miles.y - centre.y
            if reach := math.hypot(east, south) / magnifier.miles:
                push = magnifier.gain * math.tanh(reach) / reach
                x, y = x + east * push, y + south * push
        return Point(x, y)
