"""Fits a hex grid to a sheet or to a group's own picture, and our geography to the grid."""

import cmath
import math
import statistics
from collections.abc import Sequence

from engine.core.area_map import Panel
from engine.core.chits import Grid
from engine.core.scene import Place
from render.backdrop import Mounting
from render.chits.grid import centre
from render.geometry import Box, Point
from render.projection import PanelProjection

LARGEST_RADIUS, SMALLEST_RADIUS = 96, 8
MARGIN = 50


def grid_within(grid: Grid, room: Box) -> Grid:
    """As large as will fit, and centred."""
    span = _span(grid)
    radius = min((room.width - 2 * MARGIN) / span.width, (room.height - 2 * MARGIN) / span.height, LARGEST_RADIUS)
    radius = max(radius, SMALLEST_RADIUS)
    return _placed(grid, room.centre - span.centre * radius, radius)


def height_of(grid: Grid) -> int:
    """With its margins."""
    return round(_span(grid).height * grid.radius) + 2 * MARGIN


def grid_on_picture(grid: Grid, towns: Sequence[Place], mounting: Mounting) -> Grid:
    """Through its pins by least squares, or else through its towns. Failing both, it fills the picture."""
    pins = grid.pins or [(town.id, town.pixel) for town in towns if town.pixel]
    ideal = [centre(_unit(grid), number) for number, _ in pins]
    actual = [mounting(*pixel) for _, pixel in pins]
    across = _slope([point.x for point in ideal], [point.x for point in actual])
    down = _slope([point.y for point in ideal], [point.y for point in actual])
    radius = across or down
    if not radius or not SMALLEST_RADIUS <= radius <= mounting.box.width / 2:
        return grid_within(grid, mounting.box)
    stretch = min(max((down or radius) / radius, 0.5), 2)
    middle = _mean(ideal)
    return _placed(grid, _mean(actual) - Point(middle.x, middle.y * stretch) * radius, radius, stretch)


def panel_under(grid: Grid, towns: Sequence[Place], size: tuple[int, int]) -> Panel | None:
    """The view that brings the towns that have a position nearest to their hexes. None if they would be far off."""
    towns = [town for town in towns if town.latitude or town.longitude]
    if len({(town.latitude, town.longitude) for town in towns}) < 2:
        return None
    longitude, latitude = _mean([Point(town.longitude, town.latitude) for town in towns])
    plain = Panel(
        id="", room=(0, 0, *size), latitude=latitude, longitude=longitude, focus=(0, 0), pixels_per_mile=1, land="world"
    )
    projection = PanelProjection(plain)
    miles = [complex(*projection(town.latitude, town.longitude)) for town in towns]
    hexes = [complex(*centre(grid, town.id)) for town in towns]
    origin, target = sum(miles) / len(towns), sum(hexes) / len(towns)
    pairs = [(mile - origin, spot - target) for mile, spot in zip(miles, hexes, strict=True)]
    spread = sum(abs(mile) ** 2 for mile, _ in pairs)
    factor = sum(mile.conjugate() * spot for mile, spot in pairs) / spread if spread else 0
    if not 0.05 < abs(factor) < 25 or any(abs(mile * factor - spot) > 2 * grid.radius for mile, spot in pairs):
        return None
    focus = target - origin * factor
    view = {"focus": (round(focus.real), round(focus.imag)), "pixels_per_mile": abs(factor)}
    return plain.model_copy(update=view | {"turn": -math.degrees(cmath.phase(factor))})


def _unit(grid: Grid) -> Grid:
    return _placed(grid, Point(0, 0), 1)


def _placed(grid: Grid, first: Point, radius: float, stretch: float = 1) -> Grid:
    return grid.model_copy(update={"first": (round(first.x), round(first.y)), "radius": radius, "stretch": stretch})


def _span(grid: Grid) -> Box:
    """In radii, from the centre of `0101`."""
    unit = _unit(grid)
    return Box.holding(centre(unit, number) for number in (*grid.land, *grid.sea) or ["0101"]).grown(1)


def _slope(ideal: Sequence[float], actual: Sequence[float]) -> float | None:
    """None where the pins are too nearly in line to tell."""
    return statistics.linear_regression(ideal, actual).slope if ideal and max(ideal) - min(ideal) > 1 else None


def _mean(points: Sequence[Point]) -> Point:
    return Point(statistics.fmean(point.x for point in points), statistics.fmean(point.y for point in points))
