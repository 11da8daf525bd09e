"""Coasts, lakes, rivers and states, read from GeoJSON and projected onto a map."""

import json
from collections.abc import Container, Iterator
from dataclasses import dataclass
from importlib.resources import files
from itertools import pairwise

from render.geometry import Box, Point
from render.projection import Projection

GEOGRAPHY = files("data") / "geography"


@dataclass(frozen=True)
class Feature:
    """One polygon, as its outline and then its holes; or one stretch of river, as a single line."""

    name: str
    rank: int
    lines: list[list[Point]]


def features(layer: str, projection: Projection, named: Container[str] | None = None) -> Iterator[Feature]:
    """The features of one file that show on the map, or only those so named. A state's name is its postal code."""
    for entry in json.loads((GEOGRAPHY / f"{layer}.geojson").read_bytes())["features"]:
        properties, kind, coordinates = entry["properties"], entry["geometry"]["type"], entry["geometry"]["coordinates"]
        name = properties.get("postal") or properties.get("name") or ""
        if named is not None and name not in named:
            continue
        for part in coordinates if kind.startswith("Multi") else [coordinates]:
            rings = part if kind.endswith("Polygon") else [part]
            lines = [[projection(latitude, longitude) for longitude, latitude in ring] for ring in rings]
            if Box.holding(lines[0]).touches(projection.frame):
                yield Feature(name, properties.get("rank") or 0, [_softened(line) for line in lines])


def _softened(line: list[Point]) -> list[Point]:
    """Cuts the corners that simplifying left, by three pixels at most, so that straight borders stay straight."""
    softened = [line[0]]
    for start, end in pairwise(line):
        cut = (end - start).unit * min(abs(end - start) / 4, 3)
        softened += [start + cut, end - cut]
    return [*softened[1:], softened[1]] if line[0] == line[-1] else [*softened, line[-1]]


def shapes(layer: str) -> Iterator[tuple[str, list[list[tuple[float, float]]]]]:
    """Each polygon of a file of multipolygons, by name, in longitude and latitude exactly as it is stored."""
    for entry in json.loads((GEOGRAPHY / f"{layer}.geojson").read_bytes())["features"]:
        for polygon in entry["geometry"]["coordinates"]:
            yield entry["properties"]["name"], [[(x, y) for x, y in ring] for ring in polygon]
