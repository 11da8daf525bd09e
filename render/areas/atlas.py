"""Where everything stands on an area chart: its panels, its cards, its links, and each region's name, city and rooms.

What the chart places is left where it is. Room is found for the rest.
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache

from engine.core.area_map import NO_ROOM, City, Key, Region, Room, Track
from engine.core.scene import AreaChart
from render.areas import names
from render.areas.footer import Footer
from render.areas.frontiers import frontiers
from render.areas.plot import MARKER, Plot
from render.areas.points.cover import Space
from render.areas.points.links import WORDS, kind_of, routed
from render.areas.points.plotting import Plotter, squeezed_in
from render.areas.points.strays import spots_for
from render.areas.points.survey import FittedMap, OwnPicture, Panels, Survey
from render.areas.tokens import GARRISON
from render.geometry import Box, Point
from render.layout import BORDER
from render.projection import PanelProjection

SIDES = {"left": Point(-1, 0), "right": Point(1, 0), "above": Point(0, -1), "below": Point(0, 1)}
KEY_COLUMNS = 3
KEY_WIDTH, KEY_HEADING, KEY_ROW = 700, 76, 36
GAUGE, TRACK, HOLDING_BOX = (1164, 120), (578, 124), (285, 200)
"""The sizes of what goes under the map. Beside the key there is room for one, two or four."""


class Atlas:
    def __init__(self, chart: AreaChart) -> None:
        self.chart = chart
        panels = () if chart.backdrop else chart.panels
        self.outlines = chart.outlines if panels else ""
        self.projections = {panel.id: PanelProjection(panel) for panel in panels}
        self.insets = [box_of(panel.room) for panel in panels[1:]]
        self.plots = {
            region.id: self._placed(region, region.field) for region in chart.regions if panels and region.field
        }

        regions = {region.id: region for region in chart.regions}
        pairs = list(self._pairs(regions))
        unplaced = [region for region in chart.regions if region.id not in self.plots]
        points = [region for region in unplaced if _is_point(region, pairs)]
        self.survey = self._survey(points)
        self._footer = Footer(self.survey.frame)

        rivers = set(map(frozenset, chart.rivers))
        kinds = {pair: kind_of(regions[pair[0]], regions[pair[1]], frozenset(pair) in rivers) for pair in pairs}
        self.key_words = self._key_words(chart.key, set(kinds.values())) if chart.key else ()
        key_size = KEY_WIDTH, KEY_HEADING + KEY_ROW * -(-len(self.key_words) // KEY_COLUMNS)
        self.key = self._room(chart.key.room, *key_size) if chart.key else None
        self.gauge = self._room(chart.gauge.room, *GAUGE) if chart.gauge else None
        boxes = [region for region in unplaced if not _is_point(region, pairs)]
        self.plots |= {region.id: Plot.on_card(region, self._annex(*HOLDING_BOX)) for region in boxes}

        space = Space(self.survey.frame.grown(-BORDER - 2), self._taken())
        spots = self._spots(points, pairs, space)
        self.links = routed(kinds, spots, space.inside)
        self.plots |= Plotter(points, spots, self.links.values(), space).plots(self._annex)
        self.plots = {place: self.plots[place] for place in regions}
        self.frame = self._footer.sheet
        """The sheet, but for any tracks that lengthen it."""

    def track_rooms(self, tracks: Sequence[Track]) -> tuple[list[Box], Box]:
        """Where each stands, and the sheet that holds them all. One whose room a point has taken goes under the map."""
        footer, rooms = self._footer, []
        taken = [box for plot in self.plots.values() if plot.point for box in plot.boxes]
        for track in tracks:
            if self.projections and track.room and not any(map(box_of(track.room).touches, taken)):
                rooms.append(box_of(track.room))
            else:
                footer = footer.holding(*TRACK)
                rooms.append(footer.rooms[-1])
        return rooms, footer.sheet

    def _placed(self, region: Region, room: Room) -> Plot:
        if region.kind == "box":
            return Plot.on_card(region, box_of(room))
        field, harbour = box_of(room), box_of(region.harbour) if region.harbour else None
        label = Box.around(Point(*region.label), *names.region_size(region)) if region.label else None
        if (city := region.city) and region.position:
            projection = self.projections[region.panel or self.chart.panels[0].id]
            centre = projection.corner + projection(*region.position) + Point(*city.shift)
            name, garrison = _beside(centre, city) if city.name else (None, None)
            return Plot(region, field, harbour, label, Box.around(centre, MARKER, MARKER), name, garrison)
        return Plot(region, field, harbour, label)

    def _pairs(self, regions: Mapping[str, Region]) -> Iterator[tuple[str, str]]:
        """Each link once, unless the outlines or a box's lane show it already."""
        seen = {pair for pair in frontiers(self.outlines) if pair <= self.plots.keys()}
        for one, other in (*self.chart.links, *(() if self.outlines else self.chart.rivers)):
            pair = frozenset((one, other))
            has_lane = pair <= self.plots.keys() and any(regions[place].lane for place in pair)
            if one != other and pair <= regions.keys() and pair not in seen and not has_lane:
                seen.add(pair)
                yield one, other

    def _survey(self, points: Sequence[Region]) -> Survey:
        if self.chart.backdrop:
            return OwnPicture(self.chart.backdrop, points)
        return Panels(self.projections, points) if self.projections else FittedMap(points)

    def _key_words(self, key: Key, kinds: set[str]) -> tuple[tuple[str, str], ...]:
        """It explains the links that are drawn. Only outlines have wilds."""
        links = [(kind, words) for kind, words in WORDS.items() if kind in kinds and kind not in dict(key.words)]
        return *(entry for entry in key.words if self.outlines or entry[0] != "wild"), *links

    def _room(self, room: Room | None, width: float, height: float) -> Box:
        return box_of(room) if room and room != NO_ROOM and self.projections else self._annex(width, height)

    def _annex(self, width: float, height: float) -> Box:
        self._footer = self._footer.holding(width, height)
        return self._footer.rooms[-1]

    def _taken(self) -> list[Box]:
        boxes = [box for plot in self.plots.values() for box in (*plot.boxes, plot.echo, plot.card)]
        titles = [inset._replace(right=inset.left + 200, bottom=inset.top + 40) for inset in self.insets]
        return [box for box in (*boxes, *titles, self.key, self.gauge) if box]

    def _spots(self, points: Sequence[Region], pairs: Sequence[tuple[str, str]], space: Space) -> dict[str, Point]:
        """Where each region's links meet."""
        spots = {place: plot.marker.centre if plot.marker else plot.heart for place, plot in self.plots.items()}
        strays = [region for region in points if region.id not in self.survey.spots]
        found = spots_for(strays, spots | self.survey.spots, pairs, space, self.survey.suits)
        wanted = self.survey.joined_by(found)
        return spots | (squeezed_in(points, wanted, space) if self.projections else wanted)


@lru_cache(maxsize=8)
def atlas_of(chart: AreaChart) -> Atlas:
    return Atlas(chart)


def box_of(room: Room) -> Box:
    left, top, width, height = room
    return Box(left, top, left + width, top + height)


def _is_point(region: Region, pairs: Sequence[tuple[str, str]]) -> bool:
    """A holding box that is nowhere, and leads nowhere, is a card under the map instead."""
    return region.kind != "box" or bool(region.position or region.pixel) or any(region.id in pair for pair in pairs)


def _beside(centre: Point, city: City) -> tuple[Box, Box]:
    """A city's name, and at its far end the place of its garrison."""
    width, side = names.city_width(city) + GARRISON.width, SIDES[city.side]
    reach = Point(side.x * (width + MARKER + 1) / 2, side.y * (GARRISON.height + MARKER + 1) / 2)
    row = Box.around(centre + reach + Point(*city.nudge), width, GARRISON.height)
    if city.side == "left":
        return row._replace(left=row.left + GARRISON.width), row._replace(right=row.left + GARRISON.width)
    return row._replace(right=row.right - GARRISON.width), row._replace(left=row.right - GARRISON.width)
