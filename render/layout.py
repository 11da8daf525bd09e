"""Where everything stands on a chart: each place's marker, name and slots, and the ways between places."""

from dataclasses import dataclass
from functools import lru_cache

from engine.core.scene import Chart, Offset, Place
from render.counters import CELL, FLEET_HEIGHT, fleet_width
from render.curves import Curve, bowed
from render.geometry import Box, Point
from render.labels import label_size
from render.markers import MARKER
from render.projection import FittedProjection, Projection

BORDER = 14
"""The width of the frame that is drawn over the edge of every picture."""
FLEET_GAP = 4

Part = tuple[str, tuple[float, float], Offset | None]
"""The name, size and position of something that stands beside a marker."""


@dataclass(frozen=True)
class Site:
    """A place and the room kept for it, which is enough for the most that can ever stand there."""

    place: Place
    marker: Box
    label: Box
    stacks: Box | None
    fleets: Box | None

    @property
    def centre(self) -> Point:
        return self.marker.centre

    @property
    def boxes(self) -> list[Box]:
        return [box for box in (self.marker, self.label, self.stacks, self.fleets) if box]

    @property
    def extent(self) -> Box:
        return Box.joining(self.boxes)


class Layout:
    def __init__(self, chart: Chart) -> None:
        self.chart = chart
        self.projection = self._projection()
        self._centres = {place.id: self._centre(place) for place in chart.places}
        self._swerves = {(bend.end, bend.start): [-swerve for swerve in bend.swerves[::-1]] for bend in chart.bends}
        self._swerves |= {(bend.start, bend.end): list(bend.swerves) for bend in chart.bends}
        self.roads = [self.way(start, end) for start, end in chart.roads]
        self.lanes = [self.way(place.id, place.port_on) for place in chart.places if place.port_on]
        self.sites = self._sites()

    def way(self, start: str, end: str) -> Curve:
        """The line from one place to another: the road or lane if there is one, and otherwise straight."""
        return bowed(self._centres[start], self._centres[end], self._swerves.get((start, end), ()))

    def clearest(self, centre: Point, size: tuple[float, float], taken: list[Box], inside: Box) -> Box:
        """The nearest box beside a marker that stays `inside`, covers least of `taken`, and is off the roads."""
        width, height = size
        paving = [point for road in self.roads if abs(road[0] - centre) < 600 for point in road[::5]]
        candidates = [
            Box.around(centre + Point(across * (width / 2 + reach), down * (height / 2 + reach)), width, height)
            for reach in (MARKER / 2 + 1, MARKER / 2 + 24)
            for across, down in ((1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (-1, 1), (1, -1), (-1, -1))
        ]
        return min(
            [box for box in candidates if inside.holds(box)] or candidates,
            key=lambda box: (sum(map(box.touches, taken)), any(map(box.covers, paving))),
        )

    def _projection(self) -> Projection:
        return FittedProjection([(place.latitude, place.longitude) for place in self.chart.places], self.chart.margins)

    def _centre(self, place: Place) -> Point:
        return self.projection(place.latitude, place.longitude) + Point(*place.placement.shift)

    def _parts(self, place: Place) -> list[Part]:
        """A port holds one side's ships, and open water holds both sides'."""
        placement, widest_fleet = place.placement, fleet_width(unready=1)
        label = "label", label_size(place), placement.label
        if place.kind == "water":
            return [label, ("fleets", (2 * widest_fleet + FLEET_GAP, FLEET_HEIGHT), placement.fleets)]
        stacks = "stacks", (placement.room * CELL, CELL), placement.stacks
        berth = "fleets", (widest_fleet, FLEET_HEIGHT), placement.fleets
        return [label, stacks, berth] if place.port_on else [label, stacks]

    def _sites(self) -> dict[str, Site]:
        """Parts with a position go first, so that the rest can keep clear of them."""
        markers = {place: Box.around(centre, MARKER, MARKER) for place, centre in self._centres.items()}
        wanted = [(place.id, *part) for place in self.chart.places for part in self._parts(place)]
        inside = self.projection.frame.grown(-BORDER)
        boxes: dict[tuple[str, str], Box] = {}
        for place, part, size, offset in sorted(wanted, key=lambda want: want[-1] is None):
            centre = self._centres[place]
            if offset is None:
                boxes[place, part] = self.clearest(centre, size, [*markers.values(), *boxes.values()], inside)
            else:
                boxes[place, part] = Box.around(centre + Point(*offset), *size)
        return {
            place.id: Site(
                place,
                markers[place.id],
                boxes[place.id, "label"],
                boxes.get((place.id, "stacks")),
                boxes.get((place.id, "fleets")),
            )
            for place in self.chart.places
        }


@lru_cache(maxsize=8)
def lay_out(chart: Chart) -> Layout:
    return Layout(chart)
