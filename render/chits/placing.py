"""Finds room for a scene's names and counters, each as near as it can be to where it would like to stand."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import product

from engine.core.chits import Chit, Flotilla, Force, HoldingBox, Notice, Patrol
from engine.core.scene import ChitChart
from render.chits import grid, pieces
from render.chits.names import floor
from render.chits.pieces import Cutout
from render.chits.plan import Plan
from render.geometry import ORIGIN, Box, Point
from render.layout import Site
from render.sprite import Sprite, shrunk

GAP = 2
UNDER_THE_NUMBER = Point(0, 7)
EDGE = 26
"""A place that is nearer than this to the edge of a close-up is not in it."""
BOX_SCALES = (1, 0.8, 0.6, 0.4)

_STEPS = {
    (x, y)
    for reach, step in ((30, 3), (120, 8), (640, 20))
    for x, y in product(range(-reach, reach + 1, step), repeat=2)
}
NUDGES = sorted(_STEPS, key=lambda step: (step[0] ** 2 + step[1] ** 2, step))


@dataclass(frozen=True)
class Piece:
    chit: Chit
    sprite: Sprite
    box: Box


@dataclass
class Arrangement:
    """Nothing in it covers anything else, or crosses the edge of the view."""

    inside: Box
    taken: list[Box] = field(default_factory=list)
    names: dict[str, Box] = field(default_factory=dict)
    pieces: list[Piece] = field(default_factory=list)
    unnamed: list[Flotilla] = field(default_factory=list)
    """Those that are shown as a count."""

    def claim(self, wanted: Box, shunned: Sequence[Box] = ()) -> Box | None:
        """The nearest free room of the same size. None only if the view is full."""
        obstacles = sorted((*self.taken, *shunned), key=lambda box: abs(box.centre - wanted.centre))
        for x, y in NUDGES:
            box = Box(wanted.left + x, wanted.top + y, wanted.right + x, wanted.bottom + y)
            if self.inside.holds(box) and not any(map(box.touches, obstacles)):
                self.taken.append(box)
                return box
        return None

    def stand(self, chit: Chit, cutout: Cutout, centre: Point, shunned: Sequence[Box] = ()) -> None:
        sprite, size = cutout
        if box := self.claim(Box.around(centre, size.width, size.height), shunned):
            self.pieces.append(Piece(chit, sprite.at(box.centre), box))


def arrange(chits: Sequence[Chit], plan: Plan, inside: Box, furniture: Sequence[Box]) -> Arrangement:
    """On a grid a counter must be in its hex, so names make way for it. Elsewhere the names come first."""
    chart, room = plan.chart, Arrangement(inside, list(furniture))
    shown = [chit for chit in chits if is_shown(plan, chit.place, inside)]
    room.unnamed = [chit for chit in shown if isinstance(chit, Flotilla) and chit.place not in plan.boxes]
    for box in chart.boxes:
        _fill(room, chart, box, [chit for chit in shown if chit.place == box.id])
    loose = [chit for chit in shown if chit.place not in plan.boxes]
    in_hexes = [chit for chit in loose if chart.grid and not stands_aside(plan, chit)]
    _stand_in_hexes(room, plan, in_hexes)
    kept = _kept_clear(plan)
    room.taken += [] if chart.grid else kept
    aside = [chit for chit in loose if chit not in in_hexes]
    moored = {chit.place: chit for chit in aside if chart.grid and isinstance(chit, Flotilla)}
    for place, site in plan.sites.items():
        if is_shown(plan, place, inside):
            _name(room, chart, site, moored.get(place), kept)
    for chit in aside:
        if chit is not moored.get(chit.place):
            cutout = _cutout(chart, chit)
            room.stand(chit, cutout, _beside(plan, chit, room.names, cutout[1]), kept)
    return room


def is_shown(plan: Plan, place: str, inside: Box) -> bool:
    return inside.holds(plan.boxes[place]) if place in plan.boxes else inside.grown(-EDGE).covers(plan.spot(place))


def _kept_clear(plan: Plan) -> list[Box]:
    markers = [site.marker.grown(-2) for site in plan.sites.values()]
    numbers = [grid.number_box(plan.chart.grid, place) for place in plan.sites] if plan.chart.grid else []
    return [*markers, *numbers, *(box for _, box in plan.costs)]


def stands_aside(plan: Plan, chit: Chit) -> bool:
    """Ships in port lie by its name."""
    return isinstance(chit, Notice) or (isinstance(chit, Flotilla) and chit.place in plan.sites)


def _stand_in_hexes(room: Arrangement, plan: Plan, chits: Sequence[Chit]) -> None:
    """Two in one hex stand one above the other, and go after those that are alone."""
    by_hex: dict[str, list[Chit]] = defaultdict(list)
    for chit in chits:
        by_hex[chit.place].append(chit)
    for place, present in sorted(by_hex.items(), key=lambda entry: len(entry[1])):
        cutouts = [_cutout(plan.chart, chit) for chit in present]
        centre = plan.spot(place) + (UNDER_THE_NUMBER if len(present) == 1 else ORIGIN)
        top = centre.y - sum(size.height for _, size in cutouts) / 2
        for chit, (sprite, size) in zip(present, cutouts, strict=True):
            room.stand(chit, (sprite, size), Point(centre.x, top + size.height / 2))
            top += size.height


def _name(room: Arrangement, chart: ChitChart, site: Site, ships: Flotilla | None, shunned: Sequence[Box]) -> None:
    """Ships that are moored to a name lie at its end, so the two find room together."""
    if not ships:
        if box := room.claim(site.label, shunned):
            room.names[site.place.id] = box
        return
    sprite, size = _cutout(chart, ships)
    away = min(max(site.label.centre.x - site.centre.x, -size.width / 2), size.width / 2)
    wanted = Box.around(site.label.centre + Point(away, 0), site.label.width + size.width, size.height)
    if box := room.claim(wanted, shunned):
        name, berth = box._replace(right=box.right - size.width), box._replace(left=box.right - size.width)
        room.names[site.place.id] = name
        room.pieces.append(Piece(ships, sprite.at(berth.centre), berth))


def _beside(plan: Plan, chit: Chit, names: dict[str, Box], size: Box) -> Point:
    site = plan.sites.get(chit.place)
    if not site:
        return plan.spot(chit.place)
    name = names.get(chit.place, site.label)
    if isinstance(chit, Notice):
        return Point(name.centre.x, name.bottom + size.height / 2)
    slot = (site.fleets if isinstance(chit, Flotilla) else site.stacks) or site.marker
    slack = Box.around(slot.centre, max(0, slot.width - size.width), 0)
    return slack.nearest(site.centre)


def _fill(room: Arrangement, chart: ChitChart, box: HoldingBox, chits: Sequence[Chit]) -> None:
    """In rows. Ships are named if there is room, and otherwise counted."""
    if not chits:
        return
    space = floor(box)
    for is_named, scale in (True, 1), (True, 0.8), *((False, scale) for scale in BOX_SCALES):
        cutouts = [(chit, cutout) for chit in chits for cutout in _cutouts(chart, chit, is_named)]
        boxes = list(_rows([(size.width * scale, size.height * scale) for _, (_, size) in cutouts], space))
        if space.grown(0.01).holds(Box.joining(boxes)):
            break
    for (chit, (sprite, _)), spot in zip(cutouts, boxes, strict=True):
        room.pieces.append(Piece(chit, (sprite if scale == 1 else shrunk(sprite, scale)).at(spot.centre), spot))
    room.unnamed += [chit for chit in chits if isinstance(chit, Flotilla) and not is_named]


def _rows(sizes: list[tuple[float, float]], space: Box) -> Iterator[Box]:
    rows: list[list[tuple[float, float]]] = []
    for size in sizes:
        if rows and sum(width + 2 * GAP for width, _ in rows[-1]) + size[0] <= space.width:
            rows[-1].append(size)
        else:
            rows.append([size])
    heights = [max(height for _, height in row) + 2 * GAP for row in rows]
    top = space.centre.y - sum(heights) / 2
    for row, row_height in zip(rows, heights, strict=True):
        left = space.centre.x - sum(width + 2 * GAP for width, _ in row) / 2
        for width, height in row:
            yield Box.around(Point(left + GAP + width / 2, top + row_height / 2), width, height)
            left += width + 2 * GAP
        top += row_height


def _cutouts(chart: ChitChart, chit: Chit, is_named: bool) -> list[Cutout]:
    if is_named and isinstance(chit, Flotilla):
        return [pieces.vessel(chart.faction(chit.faction), vessel) for vessel in chit.vessels]
    return [_cutout(chart, chit)]


def _cutout(chart: ChitChart, chit: Chit) -> Cutout:
    """Like pieces share a sprite, wherever they stand."""
    match chit.model_copy(update={"place": ""}):
        case Force() as troops:
            return pieces.force(chart.faction(troops.faction), troops)
        case Patrol() as squadron:
            return pieces.patrol(chart.faction(squadron.faction), squadron)
        case Flotilla() as ships:
            return pieces.flotilla(chart.faction(ships.faction), ships)
        case Notice() as words:
            return pieces.notice(words.text)
