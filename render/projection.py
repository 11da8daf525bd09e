"""Lambert's conformal conic projection, fitted to a chart's places or set by a panel."""

import math
from abc import ABC, abstractmethod

from engine.core.area_map import Panel
from engine.core.scene import Chart
from render.geometry import Box, Point

MAP_WIDTH = 1920
TALLEST_MAP = 2200
EARTH_RADIUS_MILES = 3959
LEAST_SPAN = 0.02
"""In earth radii, about 80 miles: the geography is too coarse for a closer view."""


class Projection(ABC):
    """The cone touches the globe at one point, where north is straight up."""

    size: tuple[int, int]

    def __init__(self, latitude: float, longitude: float) -> None:
        self._meridian = longitude
        parallel = math.radians(latitude)
        self._sine, self._tangent = math.sin(parallel), math.tan(parallel)
        self._stretch = math.tan(math.pi / 4 + parallel / 2)

    @abstractmethod
    def __call__(self, latitude: float, longitude: float) -> Point: ...

    @property
    def frame(self) -> Box:
        return Box(0, 0, *self.size)

    def north(self, longitude: float) -> float:
        """The bearing on the page, in degrees, of true north along a meridian."""
        return (self._meridian - longitude) * self._sine

    def _unrolled(self, latitude: float, longitude: float) -> Point:
        return Point(*self._unrolled_xy(latitude, longitude))

    def _unrolled_xy(self, latitude: float, longitude: float) -> tuple[float, float]:
        """In bare numbers, as a map has some hundred thousand points."""
        stretch = self._stretch / math.tan(math.pi / 4 + math.radians(latitude) / 2)
        radius, bearing = math.pow(stretch, self._sine) / self._tangent, math.radians(self.north(longitude))
        return -radius * math.sin(bearing), radius * math.cos(bearing)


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
        x, y = self._unrolled_xy(latitude, longitude)
        return Point(self._origin.x + x * self._scale, self._origin.y + y * self._scale)


class PanelProjection(Projection):
    """In pixels from the panel's own top left corner."""

    def __init__(self, panel: Panel) -> None:
        super().__init__(panel.latitude, panel.longitude)
        left, top, width, height = panel.room
        self.size = width, height
        self.corner = Point(left, top)
        self._panel = panel
        self._focus = Point(*panel.focus) - self.corner
        self._middle = self._unrolled(panel.latitude, panel.longitude)
        self._turn = math.cos(math.radians(-panel.turn)), math.sin(math.radians(-panel.turn))

    def __call__(self, latitude: float, longitude: float) -> Point:
        x, y = self._unrolled_xy(latitude, longitude)
        x, y = (x - self._middle.x) * EARTH_RADIUS_MILES, (y - self._middle.y) * EARTH_RADIUS_MILES
        if (lens := self._panel.lens) and (miles := math.hypot(x, y)):
            shrunk = lens * math.asinh(miles / lens)
            x, y = x * (1 / miles) * shrunk, y * (1 / miles) * shrunk
        (cosine, sine), scale = self._turn, self._panel.pixels_per_mile
        return Point(self._focus.x + (x * cosine - y * sine) * scale, self._focus.y + (x * sine + y * cosine) * scale)
