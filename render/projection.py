"""Lambert's conformal conic projection, fitted to a chart's places."""

import math

from engine.core.scene import Chart
from render.geometry import Box, Point

MAP_WIDTH = 1920
TALLEST_MAP = 2200
EARTH_RADIUS_MILES = 3959
LEAST_SPAN = 0.02
"""In earth radii, about 80 miles: the geography is too coarse for a closer view."""


class Projection:
    """The cone touches the globe at the middle of the chart, where north is straight up."""

    def __init__(self, chart: Chart) -> None:
        middle = Box.holding(Point(place.longitude, place.latitude) for place in chart.places).centre
        self._meridian = middle.x
        self._parallel = math.radians(middle.y)
        span = Box.holding(self._unrolled(place.latitude, place.longitude) for place in chart.places)
        margins = chart.margins
        across = MAP_WIDTH - margins.left - margins.right
        down = TALLEST_MAP - margins.top - margins.bottom
        self._scale = min(across / max(span.width, LEAST_SPAN), down / max(span.height, LEAST_SPAN))
        height = round(span.height * self._scale)
        self._origin = Point(margins.left + across / 2, margins.top + height / 2) - span.centre * self._scale
        self.size = MAP_WIDTH, margins.top + height + margins.bottom
        self.frame = Box(0, 0, *self.size)
        self.pixels_per_mile = self._scale / EARTH_RADIUS_MILES

    def __call__(self, latitude: float, longitude: float) -> Point:
        return self._origin + self._unrolled(latitude, longitude) * self._scale

    def north(self, longitude: float) -> float:
        """The bearing on the page, in degrees, of true north along a meridian."""
        return (self._meridian - longitude) * math.sin(self._parallel)

    def _unrolled(self, latitude: float, longitude: float) -> Point:
        stretch = math.tan(math.pi / 4 + self._parallel / 2) / math.tan(math.pi / 4 + math.radians(latitude) / 2)
        radius = math.pow(stretch, math.sin(self._parallel)) / math.tan(self._parallel)
        return Point.polar(-radius, self.north(longitude))
