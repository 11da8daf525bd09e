"""What a scene lays over a chit chart."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from engine.core.chits import Chit, Flotilla, Force
from engine.core.scene import ChitChart, Faction, Mark, Scene
from render import close_up, labels, markers
from render.chits import grid, names, pieces
from render.chits.key import key
from render.chits.moves import moves
from render.chits.pieces import PATROL
from render.chits.placing import Arrangement, stands_aside
from render.chits.plan import Plan, plan_of
from render.crowding import touching
from render.curves import STEP
from render.forces import leash
from render.geometry import Box, Point
from render.layout import BORDER
from render.memory import remembered
from render.ornaments import ornaments
from render.overlay import Overlay
from render.palette import colour_of
from render.sprite import SHADOW_REACH, Sprite, shrunk
from render.tray import Spread

TRAY_ROW, TRAY_RIBBON = 50, 1.35
LONG_ROAD = 125
RIM = 0.84
"""Of a hex's radius: where the line from its name ends, short of its number."""
HEX_HALO = 1.4
"""A halo must show round the counter that stands on it."""


def chit_overlay(scene: Scene, chart: ChitChart, around: Sequence[str]) -> Overlay:
    plan = plan_of(chart)
    view, room = frame(scene, plan, around)
    under, over = moves(scene.arrows, plan, room.pieces)
    marks = [mark for mark in scene.marks if mark.kind != "blockade" and room.shows(mark.place)]
    marks.sort(key=lambda mark: markers.HALO_ORDER.index(mark.kind))
    lines = [*_tethers(plan, room), *under]
    sprites = [
        *_tints(scene, plan),
        *_dressing(plan, room),
        *_halos(marks, plan),
        *lines,
        *_costs(plan, [line.box for line in lines]),
        *_cards(plan.chart, room.inside),
        *_names(scene, plan, room),
        *(piece.sprite.rimmed() if plan.mounting else piece.sprite for piece in room.pieces),
        *over,
        *_badges(marks, plan),
    ]
    return Overlay(view, sprites, [_spread(chart, chit) for chit in room.unnamed])


def frame(scene: Scene, plan: Plan, around: Sequence[str]) -> tuple[Box, Arrangement]:
    """The view, and what stands in it. Places that are on another of the game's maps are no part of a close-up."""
    view = plan.frame
    room = _arranged(scene.chits, plan, view)
    known = plan.chart.names
    if here := [place for place in around if place in known]:
        subject = Box.joining(map(plan.extent, here))
        view = close_up.window(subject, close_up.bounds(plan, subject), room.taken)
        room = _arranged(scene.chits, plan, view)
    return view, room


@lru_cache(maxsize=16)
def _arranged(chits: tuple[Chit, ...], plan: Plan, view: Box) -> Arrangement:
    inside = view.grown(-BORDER)
    cards = [card.box.grown(-SHADOW_REACH) for card in _cards(plan.chart, inside)]
    return Arrangement(chits, plan, inside, cards)


def _cards(chart: ChitChart, inside: Box) -> list[Sprite]:
    """A close-up leaves out any that it would cut."""
    cards = [*map(names.holding_box, chart.boxes), *([key(chart, chart.key)] if chart.key else [])]
    return [card for card in cards if inside.holds(card.box.grown(-SHADOW_REACH))]


def _dressing(plan: Plan, room: Arrangement) -> Iterator[Sprite]:
    """No word is shown in part."""
    whole = (ornament for ornament in ornaments(plan) if room.inside.holds(ornament.box))
    return (ornament for ornament in whole if not touching(ornament.box, room.taken))


def _costs(plan: Plan, lines: Sequence[Box]) -> Iterator[Sprite]:
    """The base has them all. On a road long enough to spare an arrow's head, one is repeated above any arrow."""
    for road, (cost, box) in zip(plan.roads, plan.costs, strict=False):
        if len(road) * STEP > LONG_ROAD and touching(box, lines):
            yield names.cost_disc(cost).at(box.centre)


def _holder(scene: Scene, place: str) -> Faction | None:
    return scene.chart.faction(scene.control[place]) if place in scene.control else None


def _tints(scene: Scene, plan: Plan) -> Iterator[Sprite]:
    if hexes := plan.chart.grid:
        for place, faction in scene.control.items():
            colour = colour_of(scene.chart.faction(faction))
            yield grid.tint(hexes.radius, colour, place in plan.sites, hexes.stretch).at(plan.spot(place))


def _focus(plan: Plan, place: str) -> Point:
    """Where a place's marks are centred."""
    box = plan.boxes.get(place)
    return Point(box.left, box.top) if box else plan.spot(place)


def _halos(marks: Sequence[Mark], plan: Plan) -> Iterator[Sprite]:
    for mark in marks:
        yield (_hex_halo if plan.chart.grid else markers.halo)(mark.kind).at(_focus(plan, mark.place))


@remembered
def _hex_halo(kind: str) -> Sprite:
    return shrunk(markers.halo(kind), HEX_HALO).premultiplied()


def _badges(marks: Sequence[Mark], plan: Plan) -> Iterator[Sprite]:
    """In a hex each goes further out, clear of the counter."""
    for mark in marks:
        x, y = markers.BADGE_CORNERS[mark.kind]
        shift = Point(-x, -y) if mark.place in plan.boxes else Point(0.3 * x, y) * bool(plan.chart.grid)
        yield markers.badge(mark.kind).at(_focus(plan, mark.place) + shift)


def _tethers(plan: Plan, room: Arrangement) -> Iterator[Sprite]:
    """A line to its place from whatever does not stand on it. On a grid, what stands aside is tied to the name."""
    is_bold = bool(plan.mounting)
    for piece in room.pieces:
        place = piece.chit.place
        if place not in plan.boxes:
            name, start = room.names.get(place), plan.spot(place)
            if plan.chart.grid and name and stands_aside(plan, piece.chit):
                start, name = name.grown(-10).nearest(piece.box.centre), None
            if not piece.box.covers(start):
                body = Box.around(piece.box.centre, min(piece.box.width, PATROL.width), piece.box.height)
                yield leash(start, body.grown(-10).nearest(start), name, is_bold)
    for place, name in room.names.items():
        site = plan.sites[place]
        end = name.grown(-6).nearest(site.centre)
        if plan.chart.grid:
            yield leash(site.centre + (end - site.centre).unit * (RIM * plan.chart.grid.radius), end, None, is_bold)
        elif name != site.label or place in plan.adrift:
            yield leash(site.centre, end, None, is_bold)


def _names(scene: Scene, plan: Plan, room: Arrangement) -> Iterator[Sprite]:
    blockaded = {mark.place for mark in scene.marks if mark.kind == "blockade"}
    for place, name in room.names.items():
        site, holder = plan.sites[place], _holder(scene, place)
        home = scene.chart.faction(site.place.home) if site.place.home else None
        if plan.chart.grid:
            yield names.town_dot().at(site.centre)
            label = names.plate(site.place, holder, place in blockaded)
        else:
            yield from [names.bastions().at(site.centre)] * site.place.fort
            is_water = site.place.kind == "water"
            marker = names.open_water() if is_water else markers.marker(site.place.value, holder, home)
            yield (marker.rimmed() if plan.mounting and not is_water else marker).at(site.centre)
            yield from [markers.badge("blockade").at(site.centre)] * (place in blockaded)
            label = labels.label(site.place, None if holder == home else holder, bool(plan.mounting))
        yield label.at(name.centre)


def _spread(chart: ChitChart, chit: Flotilla | Force) -> Spread:
    faction, name = chart.faction(chit.faction), chart.names[chit.place]
    if isinstance(chit, Force):
        cutouts = [pieces.ribbon(faction, leader, TRAY_RIBBON) for leader in chit.leaders]
    else:
        cutouts = [pieces.vessel(faction, vessel) for vessel in chit.vessels]
    return Spread(name[:1].upper() + name[1:], [(sprite, box.width + 6) for sprite, box in cutouts], TRAY_ROW)
