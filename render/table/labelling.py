"""Sets out every tag in a view: the pieces' names, the captions, and the markers of objectives that troops stand on."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from engine.core.scene import Scene, TableChart
from engine.core.table_top import Objective, TableTop
from render.geometry import Box
from render.palette import INK, Colour, colour_of
from render.sprite import Sprite
from render.table import tags
from render.table.cells import Cells
from render.table.fire import BURST, MELEE
from render.table.patch import Patch
from render.table.place_names import place_names
from render.table.plan import Plan
from render.table.room import Room
from render.table.seating import NO_ROOM, Request, Seating, best_seating
from render.table.tags import Tag

SCALES = {1.2: 60, 1: 90, 0.88: NO_ROOM, 0.74: NO_ROOM, 0.6: math.inf}
"""Tags shrink together. Each size is kept unless a tag's seat would cost this much, in pixels from its subject."""
WIDE_VIEW = 1200
"""A phone shrinks a view as wide as this so much that its tags begin above full size."""
DOT = 4


class Wish(NamedTuple):
    """A tag, what it belongs to, which faces the side on which it would stand, and the colour of its thread."""

    tag: Tag
    subject: Patch
    colour: Colour


class Labels(NamedTuple):
    threads: list[Sprite]
    tags: list[Sprite]
    places: list[Sprite]


def labels(scene: Scene, chart: TableChart, plan: Plan, inside: Box) -> Labels:
    taken, busy = _obstacles(scene.table, plan), _clutter(scene.table, chart, plan)
    bare = Room(inside, Cells.covered(taken, inside.bottom), Cells.covered(busy, inside.bottom))
    markers, displaced = _markers(scene, plan, bare)
    wishes = [*displaced, *_names(scene, plan), *_captions(scene, plan)]
    wishes = [wish for wish in wishes if inside.covers(wish.subject.centre)]
    scale, seating = _largest_seating(wishes, bare)
    seated = [(wish, seat) for wish, seat in zip(wishes, seating.seats, strict=True) if seat]
    return Labels(
        [tags.leader(*seat.thread, wish.colour) for wish, seat in seated],
        [*markers, *(wish.tag.sprite(scale).at(seat.box.centre) for wish, seat in seated)],
        list(place_names(scene.table.objectives, chart.features, plan, seating.room)),
    )


def _largest_seating(wishes: Sequence[Wish], bare: Room) -> tuple[float, Seating]:
    seatings = (
        (scale, best_seating([Request(wish.subject, wish.tag.size(scale)) for wish in wishes], bare, limit))
        for scale, limit in SCALES.items()
        if scale <= 1 or bare.inside.width > WIDE_VIEW
    )
    return next((scale, seating) for scale, seating in seatings if seating)


def _obstacles(table: TableTop, plan: Plan) -> Iterator[Patch]:
    for stance in *(piece.stance for piece in table.pieces), *(track.ghost for track in table.tracks if track.ghost):
        yield (patch := plan.patch(stance))
        yield Patch(patch.spot(0, patch.depth / 2), 16, 16)
    yield from (Patch(plan.point(shot.end), BURST * 1.4, BURST * 1.4) for shot in table.shots)
    yield from (Patch(plan.point(melee.spot), MELEE * 2, MELEE * 2) for melee in table.melees)


def _clutter(table: TableTop, chart: TableChart, plan: Plan) -> Iterator[Patch]:
    lines = [(track.path, 30 if track.kind == "charge" else 14) for track in table.tracks]
    lines += [((shot.start, shot.end), 14) for shot in table.shots]
    lines += [(feature.points, 1) for feature in chart.features if feature.kind in ("fence", "wall", "bridge")]
    for spots, width in lines:
        yield from (Patch.between(start, end, width) for start, end in pairwise(map(plan.point, spots)))


def _markers(scene: Scene, plan: Plan, room: Room) -> tuple[list[Sprite], list[Wish]]:
    """An objective's marker stands on its spot if that is clear, and otherwise wishes for room beside it."""
    standing, displaced = [], []
    for objective in scene.table.objectives:
        centre, marker = plan.point(objective.centre), _marker(scene, objective)
        if room.claim_among([Box.around(centre, *marker.size(1))]):
            standing.append(marker.sprite(1).at(centre))
        else:
            displaced.append(Wish(marker, Patch(centre, DOT, DOT), INK))
    return standing, displaced


def _marker(scene: Scene, objective: Objective) -> Tag:
    holder = scene.control.get(objective.id)
    return tags.Marker(objective.value, scene.chart.faction(holder) if holder else None)


def _names(scene: Scene, plan: Plan) -> Iterator[Wish]:
    """Behind each piece, where the least happens."""
    for piece in sorted(scene.table.pieces, key=lambda piece: piece.arm == "general"):
        side, rear = scene.chart.faction(piece.faction), piece.stance.facing + 180
        yield Wish(tags.name_tag(piece, side), plan.patch(piece.stance)._replace(facing=rear), colour_of(side))


def _captions(scene: Scene, plan: Plan) -> Iterator[Wish]:
    table, faction = scene.table, scene.chart.faction
    for track in table.tracks:
        if track.caption:
            side = faction(track.faction)
            subject = plan.patch(track.ghost) if track.ghost else Patch(plan.point(track.path[-1]), DOT, DOT)
            yield Wish(tags.note(track.caption, side), subject, colour_of(side))
    for shot in table.shots:
        if shot.caption:
            side, middle = faction(shot.faction), plan.point(shot.start).towards(plan.point(shot.end), 0.5)
            yield Wish(tags.note(shot.caption, side), Patch(middle, DOT, DOT, 90), colour_of(side))
    for melee in table.melees:
        if melee.caption:
            yield Wish(tags.note(melee.caption, None), Patch(plan.point(melee.spot), MELEE * 1.4, MELEE * 1.4, 90), INK)
