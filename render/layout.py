"""Where everything stands on a chart: each place's marker, name and slots, and the ways between places."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

from engine.core.scene import Chart, Margins, Offset, Place, Placement
from render.backdrop import Mounting
from render.counters import CELL, FLEET_HEIGHT, fleet_width
from render.crowding import Crowd
from render.curves import Curve, bowed
from render.detours import detour
from render.furniture import SIZES, Floor
from render.geometry import Box, Point
from render.labels import label_size
from render.markers import MARKER
from render.parting import parted, zoom_for
from render.projection import MAP_WIDTH, SHORTEST_MAP, TALLEST_MAP, FittedProjection, Position, Projection
from render.seating import Guest, Seating

BORDER = 14
"""The width of the frame that is drawn over the edge of every picture."""
FLEET_GAP = 4
MOST_ABREAST = 8
HEIGHT_EACH = 50
LEAST_UPHELD = 0.9
GRAZE = 3
"""What is set by hand may overlap by this much, which is within the padding of a name or a marker."""
NAME_REACH = 45
"""A name that is further than this from the centre of its marker might be taken for another's."""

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

    @cached_property
    def centre(self) -> Point:
        return self.marker.centre

    @property
    def boxes(self) -> list[Box]:
        return [box for box in (self.marker, self.label, self.stacks, self.fleets) if box]

    @property
    def extent(self) -> Box:
        return Box.joining(self.boxes)


class Layout:
    """What the chart sets by hand is kept unless it would cover something, and the rest finds its own room."""

    SPACING = 88
    """The least distance between the centres of markers that find their own room."""
    ELBOW_ROOM = 175
    """How far a typical place would like to be from the third nearest."""

    def __init__(self, chart: Chart) -> None:
        self.chart = chart
        self._zoom = 1.0
        if self._is_stale():
            self.chart = chart = _undressed(chart)
        if all(place.placement.label is None for place in chart.places):
            self._zoom = self._wanted_zoom()
        self.field = self._field(self._zoom)
        """The map itself."""
        self.origins = self._origins(self._zoom)
        """Where each place truly is."""
        self._centres = self._parted()
        self._swerves = self._bends()
        self.roads = [self.way(*road) for road in chart.roads if self._is_known(road)]
        self.lanes = [self.way(*lane) for lane in self._lanes()]
        self.adrift: set[str] = set()
        """The places whose names need a line to their markers."""
        self.movable: set[tuple[str, str]] = set()
        """The place and part of each slot whose counters may stand nearer in a scene that leaves room."""
        self.sites = self._sites()
        self.fittings: list[tuple[str, Point]] = []
        """The centres of the legend, the compass and the scale."""
        self._floor = Floor(self.field, self._in_use(), [*self.roads, *self.lanes])
        self._furnish(self._floor)
        self.frame = self._floor.frame
        """The whole sheet: the map, and beneath it whatever found no room there."""

    @cached_property
    def projection(self) -> Projection:
        """Of a chart on our geography."""
        return self._projection(self._zoom)

    @cached_property
    def mounting(self) -> Mounting | None:
        return self._mounting(self._zoom)

    @cached_property
    def is_on_globe(self) -> bool:
        """Whether our geography lies under it."""
        return not self.mounting

    @cached_property
    def seating(self) -> Seating:
        """For the counters of one scene whose slots are movable."""
        fixed = [
            box
            for place, site in self.sites.items()
            for part, box in (("label", site.label), ("stacks", site.stacks), ("fleets", site.fleets))
            if box and (place, part) not in self.movable
        ]
        markers = {place: site.marker for place, site in self.sites.items()}
        return self._seating(markers, [*fixed, *self._floor.furniture])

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

    def _projection(self, zoom: float) -> Projection:
        """A few places do not need a tall sheet."""
        margins = self.chart.margins
        tallest = min(TALLEST_MAP, SHORTEST_MAP + margins.top + margins.bottom + HEIGHT_EACH * len(self.chart.places))
        return FittedProjection(self._positions(), margins, round(tallest * zoom), round(MAP_WIDTH * zoom))

    def _positions(self) -> list[Position]:
        return [(place.latitude, place.longitude) for place in self.chart.places]

    def _mounting(self, zoom: float) -> Mounting | None:
        return Mounting(self.chart.backdrop, BORDER, zoom) if self.chart.backdrop else None

    def _field(self, zoom: float) -> Box:
        width, height = (self._mounting(zoom) or self._projection(zoom)).size
        return Box(0, 0, width, max(height, SHORTEST_MAP // 2))

    def _origins(self, zoom: float) -> dict[str, Point]:
        if mounting := self._mounting(zoom):
            return {place.id: mounting.box.nearest(mounting(*place.pixel or (0, 0))) for place in self.chart.places}
        projection = self._projection(zoom)
        return {place.id: projection(place.latitude, place.longitude) for place in self.chart.places}

    def _wanted_zoom(self) -> float:
        return zoom_for(list(self._origins(1).values()), self.ELBOW_ROOM, self._field(1))

    def _parted(self) -> dict[str, Point]:
        places, bounds = self.chart.places, self.field.grown(-BORDER - MARKER / 2)
        spots = {place.id: self.origins[place.id] + Point(*place.placement.shift) for place in places}
        by_hand = [place.id for place in places if place.placement.label or any(place.placement.shift)]
        markers = Crowd((place, _marker(spots[place]).grown(-GRAZE)) for place in by_hand)
        clear = {place for place, box in markers.boxes.items() if len(markers.touching(box)) == 1}
        return parted(spots, {place for place in clear if bounds.covers(spots[place])}, self.SPACING, bounds)

    def _is_known(self, ends: tuple[str, str]) -> bool:
        return all(end in self._centres for end in ends)

    def _lanes(self) -> list[tuple[str, str]]:
        return [
            (place.id, place.port_on) for place in self.chart.places if place.port_on and place.port_on in self._centres
        ]

    def _bends(self) -> dict[tuple[str, str], Sequence[float]]:
        """In both directions. A way between places that were both set by hand bends only as the chart says."""
        bends: dict[tuple[str, str], Sequence[float]] = {
            (bend.start, bend.end): bend.swerves for bend in self.chart.bends
        }
        markers = Crowd((place, _marker(centre).grown(GRAZE)) for place, centre in self._centres.items())
        loose = {place.id for place in self.chart.places if place.placement.label is None}
        for ends in filter(self._is_known, (*self.chart.roads, *self._lanes())):
            if loose.intersection(ends) and ends not in bends and ends[::-1] not in bends:
                start, end = (self._centres[place] for place in ends)
                bends[ends] = detour(start, end, markers, ends, self.field.grown(-2 * BORDER))
        return {(end, start): [-swerve for swerve in swerves[::-1]] for (start, end), swerves in bends.items()} | bends

    def _parts(self, place: Place) -> list[Part]:
        """A port holds one side's ships, and open water holds both sides'."""
        placement, widest_fleet = place.placement, fleet_width(unready=1)
        label = "label", label_size(place), placement.label
        if place.kind == "water":
            return [label, ("fleets", (2 * widest_fleet + FLEET_GAP, FLEET_HEIGHT), placement.fleets)]
        stacks = "stacks", (min(max(placement.room, 1), MOST_ABREAST) * CELL, CELL), placement.stacks
        berth = "fleets", (widest_fleet, FLEET_HEIGHT), placement.fleets
        return [label, stacks, berth] if place.port_on else [label, stacks]

    def _kept(self) -> list[Box]:
        """What no name or slot may cover, besides the markers."""
        return [box.moved_inside(self.field.grown(-BORDER)) for _, box in self._given_fittings()]

    def _given_fittings(self) -> list[tuple[str, Box]]:
        """Those of the chart's scenery that cover no marker, and nothing that was set by hand."""
        scenery = self.chart.scenery if self.is_on_globe else ()
        boxes = [
            (item.kind, Box.around(self.projection(item.latitude, item.longitude), *SIZES[item.kind]))
            for item in scenery
            if item.kind in SIZES
        ]
        inside = self.field.grown(-BORDER)
        fixed = [*self._centres.values(), *(box.centre for box in self._by_hand(self._centres).values())]
        return [(kind, box) for kind, box in boxes if not any(map(box.moved_inside(inside).covers, fixed))]

    def _in_use(self) -> list[Box]:
        """What no fitting may cover."""
        return [
            *(box for site in self.sites.values() for box in site.boxes),
            *(box for _, box in self._given_fittings()),
        ]

    def _furnish(self, floor: Floor) -> None:
        given = dict(self._given_fittings())
        self.fittings += [(kind, box.centre) for kind, box in self._given_fittings()]
        if "legend" not in given and self.chart.factions:
            room = None if self.mounting else floor.take(SIZES["legend"])
            self.fittings.append(("legend", (room or floor.shelve([SIZES["legend"]])[0]).centre))
        self._orient(floor)

    def _orient(self, floor: Floor) -> None:
        """The scale and the compass are left out if the map has no room for them."""
        for kind in () if self.mounting else ("scale", "compass"):
            if kind not in dict(self.fittings) and (room := floor.take(SIZES[kind])):
                self.fittings.append((kind, room.centre))

    def _by_hand(self, centres: dict[str, Point]) -> dict[Guest, Box]:
        return {
            Guest(place.id, part, size): Box.around(centres[place.id] + Point(*offset), *size)
            for place in self.chart.places
            for part, size, offset in self._parts(place)
            if offset
        }

    def _is_stale(self) -> bool:
        """Whether what was set by hand no longer fits, as when a new town far off has changed the scale."""
        origins = self._origins(1)
        centres = {place.id: origins[place.id] + Point(*place.placement.shift) for place in self.chart.places}
        given, markers = self._by_hand(centres), {place: _marker(centre) for place, centre in centres.items()}
        return len(self._upheld(given, markers, self._field(1))) < LEAST_UPHELD * len(given)

    def _upheld(self, given: dict[Guest, Box], markers: dict[str, Box], field: Box) -> dict[Guest, Box]:
        """Of the parts that were set by hand, those that are on the map and cover nothing."""
        taken, upheld = Crowd[Guest | str](markers.items()), {}
        for guest, box in given.items():
            if field.holds(box) and not taken.touching(box.grown(-2 * GRAZE)):
                taken.put(guest, box)
                upheld[guest] = box
        return upheld

    def _seating(self, markers: dict[str, Box], taken: Iterable[Box]) -> Seating:
        """Lanes all meet at their water, where it does no harm to cover them."""
        ways = [*self.roads, *(lane[: len(lane) // 2 + 1] for lane in self.lanes)]
        return Seating(markers, [*taken, *self._kept()], ways, self.field.grown(-BORDER - 1))

    def _sites(self) -> dict[str, Site]:
        markers = {place: _marker(centre) for place, centre in self._centres.items()}
        guests = [Guest(place.id, part, size) for place in self.chart.places for part, size, _ in self._parts(place)]
        given = self._upheld(self._by_hand(self._centres), markers, self.field)
        seating = self._seating(markers, given.values())
        found = seating.seat([guest for guest in guests if guest not in given])
        for guest, box in found.items():
            if not guest.is_name:
                self.movable.add((guest.place, guest.part))
            elif box.gap(self._centres[guest.place]) > NAME_REACH or seating.astray(guest.place, box):
                self.adrift.add(guest.place)
        boxes = {(guest.place, guest.part): box for guest, box in (given | found).items()}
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


def _undressed(chart: Chart) -> Chart:
    """Without anything that was measured in pixels."""
    places = tuple(place.model_copy(update={"placement": Placement()}) for place in chart.places)
    scenery = tuple(item for item in chart.scenery if item.kind not in SIZES)
    return chart.model_copy(update={"places": places, "bends": (), "scenery": scenery, "margins": Margins()})


def _marker(centre: Point) -> Box:
    return Box.around(centre, MARKER, MARKER)


@lru_cache(maxsize=8)
def lay_out(chart: Chart) -> Layout:
    return Layout(chart)
