"""Where everything would like to stand on a chit chart."""

from collections.abc import Iterator
from functools import cached_property, lru_cache
from itertools import pairwise

from engine.core.area_map import Panel, Room
from engine.core.chits import ANYWHERE, UNFRAMED, Grid, HoldingBox, Passage
from engine.core.scene import ChitChart, Margins, Place
from render.areas.atlas import box_of
from render.chits import diagram, grid
from render.chits.fitting import grid_on_picture, grid_within, height_of, panel_under
from render.chits.key import key_size
from render.chits.names import box_size, plate_size
from render.crowding import Crowd
from render.curves import Curve, bowed, through
from render.detours import detour
from render.furniture import Floor
from render.geometry import Box, Point
from render.labels import label_size
from render.layout import BORDER, Layout, Part
from render.parting import zoom_by
from render.projection import MAP_WIDTH, SHORTEST_MAP, TALLEST_MAP, FittedProjection, PanelProjection, Projection
from render.seating import Guest

TROOPS, SHIPS = (90, 58), (66, 42)
"""The room kept beside a town. What is larger finds the rest for itself."""
COST = 30
"""The side of the square that holds a road's cost."""
SNUG_RADIUS = 52
"""Of the least hex that holds a counter under its number."""
OCEAN_MARGINS = Margins(left=150, top=150, right=150, bottom=150)
SMALLEST_CARD = 100
OFFING = 8
"""Degrees of sea that show round each box."""


class Plan(Layout):
    """Its `chart` is the one that it was given, with the grid fitted and with a room for each box and for the key."""

    SPACING = 120
    """A road must have room for its cost."""
    ELBOW_ROOM = 230

    chart: ChitChart

    def __init__(self, chart: ChitChart) -> None:
        self.is_framed = chart.panel != UNFRAMED and not chart.backdrop
        """Whether the chart's own positions on the sheet hold good."""
        self.boxes: dict[str, Box] = {}
        self._key_room: Box | None = None
        super().__init__(chart)
        boxes = tuple(box.model_copy(update={"room": _room(self.boxes[box.id])}) for box in chart.boxes)
        key = chart.key.model_copy(update={"room": _room(self._key_room)}) if chart.key and self._key_room else None
        self.chart = self.chart.model_copy(update={"grid": self._grid(self._zoom), "boxes": boxes, "key": key})
        joining = (passage for passage in chart.passages if {passage.start, passage.end} <= self.boxes.keys())
        self.passages = {(passage.start, passage.end): self._passage(passage) for passage in joining}
        self._crossings = self.passages | {(end, start): way[::-1] for (start, end), way in self.passages.items()}

    @cached_property
    def costs(self) -> list[tuple[int, Box]]:
        """For each road that has one. Beside a place that found its own room, it keeps off the other costs."""
        costs = (cost for cost, ends in zip(self.chart.costs, self.chart.roads, strict=False) if self._is_known(ends))
        taken = Crowd[int | str]((place, Box.around(spot, 2 * COST, 2 * COST)) for place, spot in self._centres.items())
        placed = []
        for index, (cost, road) in enumerate(zip(costs, self.roads, strict=False)):
            boxes = [Box.around(road[int(len(road) * share)], COST, COST) for share in (0.5, 0.42, 0.58, 0.33, 0.67)]
            box = boxes[0] if self.is_framed else min(boxes, key=lambda box: len(taken.touching(box)))
            taken.put(index, box)
            placed.append((cost, box))
        return placed

    @cached_property
    def is_on_globe(self) -> bool:
        """Whether our geography can lie under it."""
        chart = self.chart
        if self.is_framed or chart.backdrop:
            return self.is_framed
        return bool(self._panel_under(self._zoom) if chart.grid else chart.places or self._positions())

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

    def _passage(self, passage: Passage) -> Curve:
        ends = passage.start, passage.end
        start, end = map(self.spot, ends)
        if self.is_framed and passage.via:
            return through([start, *(Point(*spot) for spot in passage.via), end])
        cards = Crowd((name, box.grown(BORDER)) for name, box in self.boxes.items())
        if self._key_room:
            cards.put("", self._key_room)
        return bowed(start, end, detour(start, end, cards, ends, self.frame.grown(-2 * BORDER)))

    def _grid(self, zoom: float) -> Grid | None:
        hexes = self.chart.grid
        if not hexes or self.is_framed:
            return hexes
        if mounting := self._mounting(zoom):
            return grid_on_picture(hexes, self.chart.places, mounting)
        return grid_within(hexes, self._field(zoom))

    def _panel_under(self, zoom: float) -> Panel | None:
        hexes, field = self._grid(zoom), self._field(zoom)
        return panel_under(hexes, self.chart.places, (round(field.width), round(field.height))) if hexes else None

    def _projection(self, zoom: float) -> Projection:
        chart = self.chart
        if self.is_framed or chart.grid:
            return PanelProjection(chart.panel if self.is_framed else self._panel_under(zoom) or chart.panel)
        return super()._projection(zoom) if chart.places else FittedProjection(self._positions(), OCEAN_MARGINS)

    def _positions(self) -> list[tuple[float, float]]:
        seas = [box.position for box in self.chart.boxes if box.position]
        offings = ((latitude + way, longitude + way) for latitude, longitude in seas for way in (-OFFING, OFFING))
        return super()._positions() or list(offings)

    def _field(self, zoom: float) -> Box:
        chart, width = self.chart, round(MAP_WIDTH * zoom)
        if self.is_framed or chart.backdrop:
            return super()._field(zoom)
        if chart.grid:
            height = height_of(grid_within(chart.grid, Box(0, 0, width, TALLEST_MAP * zoom)))
            return Box(0, 0, width, max(height, SHORTEST_MAP))
        return super()._field(zoom) if self._positions() else Box(0, 0, width, max(self._diagram[1], SHORTEST_MAP))

    def _origins(self, zoom: float) -> dict[str, Point]:
        hexes = self._grid(zoom)
        return {town.id: grid.centre(hexes, town.id) for town in self.chart.places} if hexes else super()._origins(zoom)

    def _wanted_zoom(self) -> float:
        if self.is_framed:
            return 1
        hexes = self._grid(1)
        return zoom_by(SNUG_RADIUS / hexes.radius, self._field(1)) if hexes else super()._wanted_zoom()

    def _parted(self) -> dict[str, Point]:
        return self.origins if self.chart.grid else super()._parted()

    def _upheld(self, given: dict[Guest, Box], markers: dict[str, Box], field: Box) -> dict[Guest, Box]:
        """On a grid, troops cover their marker, and a name moves aside scene by scene."""
        return given if self.chart.grid else super()._upheld(given, markers, field)

    def _given(self, room: Room | None) -> Box | None:
        return box_of(room) if self.is_framed and room and min(room[2:]) >= SMALLEST_CARD else None

    def _given_cards(self) -> list[Box]:
        rooms = *(box.room for box in self.chart.boxes), self.chart.key.room if self.chart.key else ANYWHERE
        return [box for room in rooms if (box := self._given(room))]

    def _kept(self) -> list[Box]:
        hexes = self._grid(self._zoom)
        numbers = [grid.number_box(hexes, town.id) for town in self.chart.places] if hexes else []
        return [*super()._kept(), *self._given_cards(), *(box for _, box in self.costs), *numbers]

    def _in_use(self) -> list[Box]:
        hexes = self._grid(self._zoom)
        in_play = [grid.bounds(hexes, number) for number in (*hexes.land, *hexes.sea)] if hexes else []
        return [*super()._in_use(), *self._kept(), *in_play]

    def _furnish(self, floor: Floor) -> None:
        """Boxes that know where they belong go first. Nothing else may cover a group's own picture."""
        chart, wishes = self.chart, dict(self._wishes())
        homeless: list[HoldingBox] = []
        for box in sorted(chart.boxes, key=lambda box: box.id not in wishes):
            room = self._given(box.room)
            if not room and (box.id in wishes or not self.mounting):
                room = floor.take(box_size(box), wishes.get(box.id) or self._neighbour(box), diagram.GAP)
            if room:
                self.boxes[box.id] = room
            else:
                homeless.append(box)
        sizes = [box_size(box) for box in homeless]
        if chart.key and chart.key.words and chart.factions:
            self._key_room = self._given(chart.key.room)
            if not self._key_room:
                size = key_size(chart, chart.key)
                self._key_room = None if self.mounting or chart.passages else floor.take(size)
                sizes += [] if self._key_room else [size]
        shelf = floor.shelve(sizes, diagram.GAP)
        self.boxes |= {box.id: room for box, room in zip(homeless, shelf, strict=False)}
        self._key_room = shelf[-1] if len(shelf) > len(homeless) else self._key_room
        self.fittings += [(kind, box.centre) for kind, box in self._given_fittings()]
        if chart.places and not chart.grid and not self.is_framed:
            self._orient(floor)

    def _wishes(self) -> Iterator[tuple[str, Point]]:
        for box in self.chart.boxes:
            if self.mounting and box.pixel:
                yield box.id, self.mounting(*box.pixel)
            elif self.is_on_globe and box.position:
                yield box.id, self.projection(*box.position)
            elif not (self.is_on_globe or self.mounting or self.chart.grid):
                yield box.id, self._diagram[0][box.id]

    def _neighbour(self, box: HoldingBox) -> Point | None:
        """A box that it joins, and that already has its room."""
        ends = ((passage.start, passage.end) for passage in self.chart.passages)
        joined = (name for pair in ends if box.id in pair for name in pair if name in self.boxes)
        return next((self.boxes[name].centre for name in joined), None)

    @cached_property
    def _diagram(self) -> tuple[dict[str, Point], int]:
        return diagram.diagram(self.chart)

    def _parts(self, place: Place) -> list[Part]:
        """On a grid, troops stand in their hex."""
        placement = place.placement
        label: Part = "label", plate_size(place) if self.chart.grid else label_size(place), placement.label
        troops: Part = "stacks", TROOPS, (0, 0) if self.chart.grid else placement.stacks
        if place.kind == "water":
            return [label, ("fleets", (2 * SHIPS[0], SHIPS[1]), placement.fleets)]
        return [label, troops, ("fleets", SHIPS, placement.fleets)] if place.port_on else [label, troops]


def _room(box: Box) -> Room:
    return round(box.left), round(box.top), round(box.width), round(box.height)


@lru_cache(maxsize=8)
def plan_of(chart: ChitChart) -> Plan:
    return Plan(chart)
