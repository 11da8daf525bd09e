"""What a scene lays over a table."""

from collections.abc import Iterator, Sequence

from engine.core.scene import Scene, TableChart
from engine.core.table_top import Shot, Stance
from render.geometry import Box, Point
from render.overlay import Overlay
from render.sprite import Sprite
from render.table import fire, strokes, tags, works
from render.table.labelling import labels
from render.table.pieces import ghost, piece_sprite
from render.table.plan import Plan
from render.table.rim import rim, shadows
from render.table.spots import view_of


def table_overlay(scene: Scene, chart: TableChart, around: Sequence[str]) -> Overlay:
    plan, view = Plan.of(chart), view_of(chart, scene.table, around)
    inside = plan.inside(view)
    written = labels(scene, chart, plan, inside)
    sprites = [
        *_ground(scene, plan),
        *_movement(scene, plan),
        *_fighting(scene, plan),
        *written.threads,
        *written.tags,
        *written.places,
        *shadows(inside),
    ]
    if view == plan.sheet:
        return Overlay(view, list(_clipped(sprites, inside)), [])
    return Overlay(view, [*sprites, *rim(plan, chart.square, view)], [])


def _clipped(sprites: Sequence[Sprite], cloth: Box) -> Iterator[Sprite]:
    """Nothing may stray over the rim that is in the base."""
    for sprite in sprites:
        if cloth.holds(box := sprite.box):
            yield sprite
        elif cloth.touches(box):
            x, y = round(box.left), round(box.top)
            left, top, right, bottom = cloth.moved(Point(-x, -y))
            shown = max(0, left), max(0, top), min(sprite.image.width, right), min(sprite.image.height, bottom)
            yield Sprite(sprite.image.crop(shown), Point(x + shown[0], y + shown[1]))


def _ground(scene: Scene, plan: Plan) -> Iterator[Sprite]:
    for gap in scene.table.gaps:
        yield works.gap(plan.point(gap.start), plan.point(gap.end))
    for objective in scene.table.objectives:
        if objective.radius:
            centre = plan.point(objective.centre)
            yield from (arc.at(centre) for arc in tags.reach(min(objective.radius * plan.scale, plan.sheet.width)))


def _movement(scene: Scene, plan: Plan) -> Iterator[Sprite]:
    stances = _stances(scene)
    for track in scene.table.tracks:
        side, arrival = scene.chart.faction(track.faction), track.ghost or stances.get(track.piece)
        if track.ghost:
            yield ghost(plan, track.ghost, side)
        if line := strokes.course(plan, track, plan.patch(arrival) if arrival else None):
            yield from strokes.arrow(line, side, track.kind, planned=track.planned)


def _fighting(scene: Scene, plan: Plan) -> Iterator[Sprite]:
    """Pieces stand clear of the smoke, under the marks of what has struck them."""
    table, stances = scene.table, _stances(scene)
    fired = [(shot, plan.point(shot.start), plan.point(shot.end)) for shot in table.shots if not shot.planned]
    for shot, start, end in fired:
        yield from fire.flight(start, end, shot.kind)
    for shot, start, end in fired:
        yield from fire.smoke(start, end, _firing_line(plan, shot, stances.get(shot.piece)))
    yield from (piece_sprite(plan, piece, scene.chart.faction(piece.faction)) for piece in table.pieces)
    yield from (fire.strike(hit=shot.hits > 0).at(end) for shot, _, end in fired)
    for shot in table.shots:
        if shot.planned:
            yield from fire.aim(plan.point(shot.start), plan.point(shot.end), scene.chart.faction(shot.faction))
    yield from (fire.clash().at(plan.point(melee.spot)) for melee in table.melees)


def _stances(scene: Scene) -> dict[str, Stance]:
    return {piece.id: piece.stance for piece in scene.table.pieces}


def _firing_line(plan: Plan, shot: Shot, firer: Stance | None) -> tuple[Point, Point]:
    """As wide as the firer for a volley, and where it fired from, though it may have moved since."""
    start = plan.point(shot.start)
    if firer is None or shot.kind != "volley":
        return start, start
    left, right, *_ = plan.corners(firer)
    has_moved = abs(left.towards(right, 0.5) - start) > plan.inch
    half = (plan.point(shot.end) - start).right * (abs(right - left) / 2)
    return (start - half, start + half) if has_moved else (left, right)
