"""Lambert's conformal conic projection, fitted to a chart's places or set by a panel."""

import math
from abc import ABC, abstractmethod

from engine.core.area_map import Panel
from engine.core.scene import Chart
from render.geometry import ORIGIN, Box, Point

MAP_WIDTH = 1920
TALLEST_MAP = 2200
EARTH_RADIUS_MILES = 3959
LEAST_SPAN = 0.02
"""In earth radii, about 80 miles: the geography is too coarse for a closer view."""


class Projection(ABC):
    """The cone touches the globe at one point, where north is straight up."""

    size: tuple[int, int]
    pixels_per_mile: float

    def __init__(self, latitude: float, longitude: float) -> None:
        self._meridian = longitude
        self._parallel = math.radians(latitude)

    @abstractmethod
    def __call__(self, latitude: float, longitude: float) -> Point: ...

    @property
    def frame(self) -> Box:
        return Box(0, 0, *self.size)

    def north(self, longitude: float) -> float:
        """The bearing on the page, in degrees, of true north along a meridian."""
        return (self._meridian - longitude) * math.sin(self._parallel)

    def _unrolled(self, latitude: float, longitude: float) -> Point:
        stretch = math.tan(math.pi / 4 + self._parallel / 2) / math.tan(math.pi / 4 + math.radians(latitude) / 2)
        radius = math.pow(stretch, math.sin(self._parallel)) / math.tan(self._parallel)
        bearing = math.radians(self.north(longitude))
        return Point(-radius * math.sin(bearing), radius * math.cos(bearing))


class FittedProjection(Projection):
    """Centred on a chart's places, and as large as its margins allow."""

    def __init__(self, chart: Chart) -> None:
        middle = Box.holding(Point(place.longitude, place.latitude) for place in chart.places).centre
        super().__init__(middle.y, middle.x)
        span = Box.holding(self._unrolled(place.latitude, place.longitude) for place in chart.places)
        margins = chart.margins
        across = MAP_WIDTH - margins.left - margins.right
        down = TALLEST_MAP - margins.top - margins.bottom
        self._scale = min(across / max(span.width, LEAST_SPAN), down / max(span.height, LEAST_SPAN))
        height = round(span.height * self._scale)
        self._origin = Point(margins.left + across / 2, margins.top + height / 2) - span.centre * self._scale
        self.size = MAP_WIDTH, margins.top + height + margins.bottom
        self.pixels_per_mile = self._scale / EARTH_RADIUS_MILES

    def __call__(self, latitude: float, longitude: float) -> Point:
        return self._origin + self._unrolled(latitude, longitude) * self._scale


class PanelProjection(Projection):
    """In pixels from the panel's own top left corner."""

    def __init__(self, panel: Panel) -> None:
        super().__init__(panel.latitude, panel.longitude)
        left, top, width, height = panel.room
        self.size = width, height
        self.corner = Point(left, top)
        self.pixels_per_mile = panel.pixels_per_mile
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
