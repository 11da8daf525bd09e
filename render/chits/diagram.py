"""Sets out holding boxes that have no place on the globe as a tree, in rows."""

from collections.abc import Iterator

from engine.core.chits import HoldingBox
from engine.core.scene import ChitChart
from render.chits.names import box_size
from render.geometry import Point
from render.projection import MAP_WIDTH

ABREAST = 4
GAP = 100
"""Enough for the arrow between two boxes."""
MARGIN = 60


def diagram(chart: ChitChart) -> tuple[dict[str, Point], int]:
    """The centre of each box, and the height of the sheet. Each row is a passage further from the first box."""
    centres, top = {}, float(MARGIN)
    for rank in _ranks(chart):
        for start in range(0, len(rank), ABREAST):
            row = rank[start : start + ABREAST]
            height, pitch = max(box_size(box)[1] for box in row), (MAP_WIDTH - MARGIN) / max(len(row), 3)
            for index, box in enumerate(row):
                centres[box.id] = Point(MAP_WIDTH / 2 + (index - (len(row) - 1) / 2) * pitch, top + height / 2)
            top += height + GAP + 1
    return centres, round(top - GAP + MARGIN)


def _ranks(chart: ChitChart) -> Iterator[list[HoldingBox]]:
    """Any that cannot be reached from the first start a tree of their own, beneath it."""
    waiting = {box.id: box for box in chart.boxes}
    ways = [way for passage in chart.passages for way in ((passage.start, passage.end), (passage.end, passage.start))]
    rank: list[HoldingBox] = []
    while waiting:
        reached = dict.fromkeys(end for box in rank for start, end in ways if start == box.id and end in waiting)
        rank = [waiting.pop(name) for name in reached or [next(iter(waiting))]]
        yield rank
