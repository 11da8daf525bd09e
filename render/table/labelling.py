"""Sets out every name and caption in a view. Pieces choose first, then captions, and terrain takes what is left."""

from collections.abc import Iterator
from typing import NamedTuple

from engine.core.scene import Scene, TableChart
from engine.core.table_top import GROUNDS, Feature
from render.geometry import Box, Point
from render.palette import INK, Colour, colour_of
from render.sprite import SHADOW_REACH, Sprite
from render.table import tags
from render.table.fire import BURST, MELEE
from render.table.plan import Plan
from render.table.room import Room, thread
from render.table.shapes import Shape, encloses, length, paces

SCALES = (1, 0.88, 0.74, 0.6)
"""Tags shrink together until all have room."""
WATERS = ("stream", "river", "water", "ford")
SMALLEST_WRITTEN_ON = 130
"""Pixels. A smaller feature has its name beside it."""


class Wish(NamedTuple):
    sprite: Sprite
    subject: Shape
    bearing: float
    colour: Colour


class Label(NamedTuple):
    sprite: Sprite
    box: Box
    thread: Sprite | None = None


def labels(scene: Scene, chart: TableChart, plan: Plan, inside: Box) -> list[Label]:
    for scale in SCALES:
        room = _furnished(scene, plan, inside)
        wishes = [wish for wish in _wishes(scene, plan, scale) if _shows(wish.subject, inside)]
        placed = [label for wish in wishes if (label := _granted(wish, room))]
        if len(placed) == len(wishes):
            break
    return [*placed, *_place_names(scene, chart, plan, room)]


def _furnished(scene: Scene, plan: Plan, inside: Box) -> Room:
    room, table = Room(inside), scene.table
    for piece in table.pieces:
        corners = plan.corners(piece.stance)
        room.taken.add_convex(corners)
        room.taken.add(Box.around(corners[0].towards(corners[1], 0.5), 14, 14))
    for track in table.tracks:
        room.busy.add_line([plan.point(spot) for spot in track.path], 14)
        if track.ghost:
            room.taken.add_convex(plan.corners(track.ghost))
    for shot in table.shots:
        room.busy.add_line([plan.point(shot.start), plan.point(shot.end)], 14)
        room.taken.add_convex(_square(plan.point(shot.end), BURST * 0.7))
    for melee in table.melees:
        room.taken.add_convex(_square(plan.point(melee.spot), MELEE))
    for objective in table.objectives:
        room.taken.add_convex(_square(plan.point(objective.centre), tags.FLAG + 4))
    return room


def _wishes(scene: Scene, plan: Plan, scale: float) -> Iterator[Wish]:
    table, faction = scene.table, scene.chart.faction
    for piece in sorted(table.pieces, key=lambda piece: piece.arm == "general"):
        side = faction(piece.faction)
        yield Wish(
            tags.name_tag(piece, side, scale), plan.corners(piece.stance), piece.stance.facing + 180, colour_of(side)
        )
    for track in table.tracks:
        if track.caption:
            side, ghost = faction(track.faction), track.ghost
            subject = plan.corners(ghost) if ghost else _square(plan.point(track.path[-1]), 2)
            yield Wish(tags.note(track.caption, side, scale), subject, ghost.facing if ghost else 0, colour_of(side))
    for shot in table.shots:
        if shot.caption:
            side, middle = faction(shot.faction), plan.point(shot.start).towards(plan.point(shot.end), 0.5)
            yield Wish(tags.note(shot.caption, side, scale), _square(middle, 2), 90, colour_of(side))
    for melee in table.melees:
        if melee.caption:
            yield Wish(tags.note(melee.caption, None, scale), _square(plan.point(melee.spot), MELEE * 0.7), 90, INK)


def _shows(subject: Shape, inside: Box) -> bool:
    return inside.grown(SHADOW_REACH).covers(Box.holding(subject).centre) or any(map(inside.grown(-24).covers, subject))


def _granted(wish: Wish, room: Room) -> Label | None:
    box = room.beside(wish.subject, _size(wish.sprite), wish.bearing)
    if box is None:
        return None
    start, end = thread(wish.subject, box)
    room.taken.add_line([start, end], 4)
    return Label(wish.sprite.at(box.centre), box, tags.leader(start, end, wish.colour))


def _place_names(scene: Scene, chart: TableChart, plan: Plan, room: Room) -> Iterator[Label]:
    """A name is written once, and is left out if there is no room by the thing that it names."""
    named = [(objective.name, False, _ring(plan.point(objective.centre), 30)) for objective in scene.table.objectives]
    named += [
        (feature.name, feature.kind in WATERS, _sites(plan, feature, room.inside))
        for feature in chart.features
        if feature.name
    ]
    written = {""}
    for name, is_water, sites in named:
        sprite = tags.place_name(name, is_water=is_water)
        width, height = _size(sprite)
        centres = [
            spot + Point(way.x * width / 2, way.y * height / 2) for spot, way in sites if room.inside.covers(spot)
        ]
        if _gist(name) not in written and (box := room.among(centres, (width, height))):
            written.add(_gist(name))
            yield Label(sprite.at(box.centre), box)


def _gist(name: str) -> str:
    return name.casefold().removeprefix("the ")


Site = tuple[Point, Point]
"""A spot, and the side of it on which a name would stand: no side, to stand on it."""


def _sites(plan: Plan, feature: Feature, inside: Box) -> list[Site]:
    """Best first."""
    points = plan.points(feature)
    box, on = Box.holding(map(inside.nearest, points)), Point(0, 0)
    extent = Box.holding(points)
    if max(extent.width, extent.height) < SMALLEST_WRITTEN_ON:
        return _ring(extent.centre, max(extent.width, extent.height) / 2 + 4)
    if feature.kind in GROUNDS:
        shares = [step / 8 for step in (4, 3, 5, 2, 6, 1, 7)]
        spots = [Point(box.left + box.width * x, box.top + box.height * y) for x in shares for y in shares]
        return [(spot, on) for spot in spots if encloses(points, spot)]
    steps = sorted(paces(points, max(30, length(points) / 40)), key=lambda step: abs(step[0] - box.centre))
    if feature.kind in ("road", "river", "stream"):
        return [(spot, on) for spot, _ in steps]
    return [(spot + heading.right * 8 * side, heading.right * side) for spot, heading in steps for side in (1, -1)]


def _ring(centre: Point, radius: float) -> list[Site]:
    ways = [Point(x, y) for x, y in ((0, 1), (0, -1), (1, 0), (-1, 0), (1, 1), (-1, 1), (1, -1), (-1, -1))]
    return [(centre + way * (radius + reach), way) for reach in (2, 18) for way in ways]


def _square(centre: Point, reach: float) -> list[Point]:
    return [centre + Point(x, y) * reach for x, y in ((-1, -1), (1, -1), (1, 1), (-1, 1))]


def _size(sprite: Sprite) -> tuple[float, float]:
    box = sprite.box.grown(1 - SHADOW_REACH)
    return box.width, box.height
