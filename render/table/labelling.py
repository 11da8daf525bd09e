"""Sets out every tag in a view: the pieces' names, the captions, and the markers of objectives that troops stand on."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from engine.core.scene import Scene, TableChart
from engine.core.table_top import Objective, TableTop
from render.geometry import Box, Point
from render.palette import INK, Colour, colour_of
from render.sprite import Sprite
from render.table import tags
from render.table.fire import BURST, MELEE
from render.table.place_names import place_names
from render.table.plan import Plan
from render.table.room import Cells, Room, thread
from render.table.shapes import Shape

NO_ROOM = 1000
SCALES = {1.2: 60, 1: 90, 0.88: NO_ROOM, 0.74: NO_ROOM, 0.6: NO_ROOM}
"""Tags shrink together. Each size is kept unless a tag's seat would cost this much, in pixels from its subject."""
WIDE_VIEW = 1200
"""A phone shrinks a view as wide as this so much that its tags begin above full size."""
POOR_SEAT = 40
SECOND_THOUGHTS = 2


class Wish(NamedTuple):
    """A tag, what it belongs to, the bearing from there on which it would stand, and the colour of its thread."""

    sprite: Sprite
    subject: Shape
    bearing: float
    colour: Colour


class Seating(NamedTuple):
    room: Room
    boxes: list[tuple[Wish, Box]]
    costs: list[tuple[float, Wish]]

    @property
    def worst(self) -> float:
        return max((cost for cost, _ in self.costs), default=0)


class Labels(NamedTuple):
    threads: list[Sprite]
    tags: list[Sprite]
    places: list[Sprite]


def labels(scene: Scene, chart: TableChart, plan: Plan, inside: Box) -> Labels:
    bare = _furnished(scene, chart, plan, inside)
    markers, displaced = _markers(scene, plan, bare)
    for scale in (scale for scale in SCALES if scale <= 1 or inside.width > WIDE_VIEW):
        wishes = [*displaced, *_names(scene, plan, scale), *_captions(scene, plan, scale)]
        seating = _best_seating([wish for wish in wishes if inside.covers(Box.holding(wish.subject).centre)], bare)
        if seating.worst < SCALES[scale]:
            break
    return Labels(
        [tags.leader(*thread(wish.subject, box), wish.colour) for wish, box in seating.boxes],
        [*markers, *(wish.sprite.at(box.centre) for wish, box in seating.boxes)],
        list(place_names(scene.table.objectives, chart.features, plan, seating.room)),
    )


def _best_seating(wishes: Sequence[Wish], bare: Room) -> Seating:
    """First come, first served; then again, with those that fared badly at the head of the queue."""
    tries = [_seated(wishes, bare.copy())]
    while len(tries) <= SECOND_THOUGHTS and tries[-1].worst > POOR_SEAT:
        queue = sorted(tries[-1].costs, key=lambda entry: entry[0] <= POOR_SEAT)
        tries.append(_seated([wish for _, wish in queue], bare.copy()))
    return min(tries, key=lambda seating: sum(cost**2 for cost, _ in seating.costs))


def _seated(wishes: Sequence[Wish], room: Room) -> Seating:
    seating = Seating(room, [], [])
    for wish in wishes:
        seat = room.beside(wish.subject, tags.size(wish.sprite), wish.bearing)
        seating.costs.append((seat.cost if seat else NO_ROOM, wish))
        if seat:
            seating.boxes.append((wish, seat.box))
    return seating


def _furnished(scene: Scene, chart: TableChart, plan: Plan, inside: Box) -> Room:
    taken, busy, table = Cells(), Cells(), scene.table
    for stance in *(piece.stance for piece in table.pieces), *(track.ghost for track in table.tracks if track.ghost):
        corners = plan.corners(stance)
        taken.add_convex(corners)
        taken.add(Box.around(corners[0].towards(corners[1], 0.5), 16, 16))
    for centre, reach in _marks(table, plan):
        taken.add_convex(_square(centre, reach))
    for track in table.tracks:
        busy.add_line([plan.point(spot) for spot in track.path], 30 if track.kind == "charge" else 14)
    for shot in table.shots:
        busy.add_line([plan.point(shot.start), plan.point(shot.end)], 14)
    for feature in chart.features:
        if feature.kind in ("fence", "wall", "bridge"):
            busy.add_line(plan.points(feature), 6, stride=24)
    return Room(inside, taken, busy)


def _marks(table: TableTop, plan: Plan) -> Iterator[tuple[Point, float]]:
    yield from ((plan.point(shot.end), BURST * 0.7) for shot in table.shots)
    yield from ((plan.point(melee.spot), MELEE) for melee in table.melees)


def _markers(scene: Scene, plan: Plan, room: Room) -> tuple[list[Sprite], list[Wish]]:
    """An objective's marker stands on its spot if that is clear, and otherwise wishes for room beside it."""
    standing, displaced = [], []
    for objective in scene.table.objectives:
        centre, sprite = plan.point(objective.centre), _marker(scene, objective)
        if room.among([centre], tags.size(sprite)):
            standing.append(sprite.at(centre))
        else:
            displaced.append(Wish(sprite, _square(centre, 2), 0, INK))
    return standing, displaced


def _marker(scene: Scene, objective: Objective) -> Sprite:
    holder = scene.control.get(objective.id)
    return tags.objective(objective.value, scene.chart.faction(holder) if holder else None)


def _names(scene: Scene, plan: Plan, scale: float) -> Iterator[Wish]:
    """Behind each piece, where the least happens."""
    for piece in sorted(scene.table.pieces, key=lambda piece: piece.arm == "general"):
        side, stance = scene.chart.faction(piece.faction), piece.stance
        yield Wish(tags.name_tag(piece, side, scale), plan.corners(stance), stance.facing + 180, colour_of(side))


def _captions(scene: Scene, plan: Plan, scale: float) -> Iterator[Wish]:
    table, faction = scene.table, scene.chart.faction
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


def _square(centre: Point, reach: float) -> list[Point]:
    return [centre + Point(x, y) * reach for x, y in ((-1, -1), (1, -1), (1, 1), (-1, 1))]
