"""Where everything would like to stand on a chit chart."""

from functools import lru_cache
from itertools import pairwise

from engine.core.scene import ChitChart, Place
from render.areas.atlas import box_of
from render.chits import grid
from render.chits.names import plate_size
from render.curves import Curve, bowed, through
from render.geometry import Box, Point
from render.labels import label_size
from render.layout import Layout, Part
from render.projection import PanelProjection, Projection

TROOPS, SHIPS = (90, 58), (66, 42)
"""The room kept beside a town. What is larger finds the rest for itself."""
COST = 30
"""The side of the square that holds a road's cost."""


class Plan(Layout):
    chart: ChitChart

    def __init__(self, chart: ChitChart) -> None:
        super().__init__(chart)
        self.boxes = {box.id: box_of(box.room) for box in chart.boxes}
        self.costs = [
            (cost, Box.around(road[len(road) // 2], COST, COST))
            for cost, road in zip(chart.costs, self.roads, strict=False)
        ]
        self.passages: dict[tuple[str, str], Curve] = {}
        for passage in chart.passages:
            knots = [self.spot(passage.start), *(Point(*spot) for spot in passage.via), self.spot(passage.end)]
            self.passages[passage.start, passage.end] = through(knots)
        self._crossings = self.passages | {(end, start): way[::-1] for (start, end), way in self.passages.items()}

    def spot(self, place: str) -> Point:
        """The centre of a box, a town's marker or a hex."""
        if place in self.boxes:
            return self.boxes[place].centre
        return grid.centre(self.chart.grid, place) if self.chart.grid else self.sites[place].centre

    def extent(self, place: str) -> Box:
        """What a close-up of a place must hold: a box with those that it joins, and a hex in the middle."""
        if place in self.boxes:
            joined = (self.boxes[end] for start, end in self._crossings if start == place)
            return Box.joining([self.boxes[place], *joined])
        return Box.around(self.spot(place), *TROOPS) if self.chart.grid else self.sites[place].extent

    def route(self, path: tuple[str, ...]) -> Curve:
        """Along roads and passages. Over hexes it goes by the middles of their sides, so that it does not zigzag."""
        if self.chart.grid:
            spots = [self.spot(place) for place in path]
            return through([spots[0], *(one.towards(other, 0.5) for one, other in pairwise(spots)), spots[-1]])
        return (*(point for start, end in pairwise(path) for point in self._leg(start, end)[:-1]), self.spot(path[-1]))

    def _leg(self, start: str, end: str) -> Curve:
        if start in self.sites and end in self.sites:
            return self.way(start, end)
        return self._crossings.get((start, end)) or bowed(self.spot(start), self.spot(end))

    def _projection(self) -> Projection:
        return PanelProjection(self.chart.panel)

    def _centre(self, place: Place) -> Point:
        return grid.centre(self.chart.grid, place.id) if self.chart.grid else super()._centre(place)

    def _parts(self, place: Place) -> list[Part]:
        """On a grid, troops stand in their hex."""
        placement = place.placement
        label: Part = "label", plate_size(place) if self.chart.grid else label_size(place), placement.label
        troops: Part = "stacks", TROOPS, (0, 0) if self.chart.grid else placement.stacks
        if place.kind == "water":
            return [label, ("fleets", (2 * SHIPS[0], SHIPS[1]), placement.fleets)]
        return [label, troops, ("fleets", SHIPS, placement.fleets)] if place.port_on else [label, troops]


@lru_cache(maxsize=8)
def plan_of(chart: ChitChart) -> Plan:
    return Plan(chart)
