"""What a close-up of a table is asked to show."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from engine.core.scene import TableChart
from engine.core.table_top import TableTop
from render.close_up import window
from render.geometry import Box, Point
from render.table.grid import squares
from render.table.plan import RIM, Plan

LEAST = 760, 620
"""The cloth that a close-up shows, however small its subject."""
ELBOW_ROOM = 96
"""For the subject's own tags."""


class Subject(NamedTuple):
    name: str
    points: list[Point]


def subjects(chart: TableChart, table: TableTop, around: Sequence[str]) -> list[Subject]:
    """The first thing that goes by each id. A piece may have left the table, so an id that is not found is no error."""
    plan = Plan.of(chart)
    found = (next(_called(wanted, chart, table, plan), None) for wanted in dict.fromkeys(around))
    return [subject for subject in found if subject]


def view_of(chart: TableChart, table: TableTop, around: Sequence[str]) -> Box:
    plan = Plan.of(chart)
    points = [plan.cloth.nearest(point) for subject in subjects(chart, table, around) for point in subject.points]
    if not points:
        return plan.sheet
    held = Box.holding(points).grown(ELBOW_ROOM)
    wanted = Box.around(held.centre, max(held.width, LEAST[0]), max(held.height, LEAST[1]))
    # A window is measured to its frame, and the rim hides more than that.
    pieces = [Box.holding(plan.corners(piece.stance)).grown(RIM) for piece in table.pieces]
    return window(wanted.grown(RIM / 2), plan.sheet, pieces)


def _called(wanted: str, chart: TableChart, table: TableTop, plan: Plan) -> Iterator[Subject]:
    if points := list(_doings(wanted, table, plan)):
        yield Subject(next((piece.name for piece in table.pieces if piece.id == wanted), "the fight"), points)
    yield from (Subject(each.name, [plan.point(each.centre)]) for each in table.objectives if each.id == wanted)
    yield from (
        Subject(each.name or f"the {each.kind}", plan.points(each)) for each in chart.features if each.id == wanted
    )
    for name, box in squares(chart, plan):
        if name == wanted.upper():
            yield Subject(name, [Point(box.left, box.top), Point(box.right, box.bottom)])


def _doings(piece_id: str, table: TableTop, plan: Plan) -> Iterator[Point]:
    """A piece, its tracks, and all that it fights or would touch."""
    fights = [(shot.piece, shot.target) for shot in table.shots], [melee.pieces for melee in table.melees]
    involved = {piece_id, *(other for kind in fights for fight in kind if piece_id in fight for other in fight)}
    ghosts = [Box.holding(plan.corners(each.ghost)) for each in table.tracks if each.piece == piece_id and each.ghost]
    for piece in table.pieces:
        if piece.id in involved or any(map(Box.holding(plan.corners(piece.stance)).grown(2).touches, ghosts)):
            yield from plan.corners(piece.stance)
    for track in table.tracks:
        if track.piece == piece_id:
            yield from map(plan.point, track.path)
            yield from plan.corners(track.ghost) if track.ghost else ()
    for shot in table.shots:
        if piece_id in (shot.piece, shot.target):
            yield from map(plan.point, (shot.start, shot.end))
    yield from (plan.point(melee.spot) for melee in table.melees if piece_id in melee.pieces)
