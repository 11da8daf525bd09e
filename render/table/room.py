"""Finds room for tags, so that none covers another or a piece."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from render.geometry import Box, Point
from render.table.cells import Cells, Edges, Run, trail
from render.table.patch import Patch

REACHES = (5, 14, 26, 42, 62, 86, 116, 152, 200, 260)
"""Pixels between a tag and its subject."""
TURNS = (0, 180, 90, -90, 25, -25, 155, -155, 55, -55, 125, -125)
"""From the way that the subject faces, which is the side that is preferred."""
ASIDE = 0.07
"""The cost of each degree from that side, in pixels of reach."""
CROSSING = 60
"""The cost of a thread that runs under something."""
CLUTTER = 0.8
"""The cost of each cell of an arrow or a volley that is hidden."""
PROBES = slice(5, None, 3)
"""The steps of a thread at which a crossing is looked for. The first few lie by the subject itself."""

TRIALS = sorted((reach + abs(turn) * ASIDE, reach, turn) for reach in REACHES for turn in TURNS)

Size = tuple[float, float]


class Seat(NamedTuple):
    box: Box
    cost: float
    thread: tuple[Point, Point]
    trail: list[Run]


@dataclass(frozen=True)
class Room:
    """No tag may cover what is `taken`, and a tag would rather not cover what is `busy`."""

    inside: Box
    taken: Cells
    busy: Cells

    def copy(self) -> "Room":
        return Room(self.inside, self.taken.copy(), self.busy)

    def beside(self, subject: Patch, size: Size, limit: float) -> Seat | None:
        """The best seat near a subject, if any costs less than `limit`."""
        best = None
        for cost, edges in _round(subject, size, self.inside.grown(-2)):
            if cost >= limit:
                break
            if self.taken.touches(edges) or (cost := cost + CLUTTER * self.busy.count(edges)) >= limit:
                continue
            start, end = _thread(subject, box := Box(*edges))
            if (cost := cost + CROSSING * self.taken.meets(trail(end, start, PROBES))) < limit:
                best, limit = (box, start, end), cost
        if best is None:
            return None
        box, start, end = best
        return Seat(box, limit, (start, end), trail(end, start))

    def still_has(self, seat: Seat) -> bool:
        return not self.taken.touches(seat.box) and not self.taken.meets(seat.trail[PROBES])

    def claim(self, seat: Seat) -> None:
        self.taken.add(seat.box)
        self.taken.add_runs(seat.trail)

    def claim_among(self, boxes: Iterable[Box]) -> Box | None:
        """The first that is clear, or else the least busy."""
        best, least = None, math.inf
        for box in boxes:
            if self.inside.holds(box) and not self.taken.touches(box) and (hidden := self.busy.count(box)) < least:
                best, least = box, hidden
                if not hidden:
                    break
        if best:
            self.taken.add(best)
        return best


def _thread(subject: Patch, box: Box) -> tuple[Point, Point]:
    """To the edge of a tag's subject, from under its first line: a ribbon below that leaves the corners bare."""
    end = subject.nearest(box.centre)
    return Point(min(max(end.x, box.left + 14), box.right - 14), box.top + 14), end


def _round(subject: Patch, size: Size, frame: Box) -> Iterator[tuple[float, Edges]]:
    """Boxes all round a subject and within a frame, cheapest first.

    Each stands as near as it can while it is `reach` clear along some axis, of the sheet or of the subject.
    """
    centre, frontage, depth, facing = subject
    (width, height), (sine, cosine) = size, map(abs, subject.ahead)
    across = (width + frontage * cosine + depth * sine) / 2
    down = (height + frontage * sine + depth * cosine) / 2
    abreast = (frontage + width * cosine + height * sine) / 2
    ahead = (depth + width * sine + height * cosine) / 2
    corners = Box(frame.left, frame.top, frame.right - width, frame.bottom - height)
    if corners.width < 0 or corners.height < 0:
        return
    (first_left, first_top, last_left, last_top), ways = corners, _ways(facing)
    for cost, reach, turn in TRIALS:
        x, y, per_across, per_down, per_abreast, per_ahead = ways[turn]
        distance = min(
            (across + reach) * per_across,
            (down + reach) * per_down,
            (abreast + reach) * per_abreast,
            (ahead + reach) * per_ahead,
        )
        left, top = centre.x + x * distance - width / 2, centre.y + y * distance - height / 2
        if not (first_left <= left <= last_left and first_top <= top <= last_top):
            left, top = corners.nearest(Point(left, top))
        yield cost, (left, top, left + width, top + height)


@lru_cache(maxsize=128)
def _ways(facing: float) -> dict[int, tuple[float, ...]]:
    """For each turn, a step that way, and how many such steps make a pixel along each of the four axes."""
    ways = {}
    for turn in TURNS:
        on_sheet, from_subject = math.radians(facing + turn), math.radians(turn)
        parts = math.sin(on_sheet), -math.cos(on_sheet), math.sin(from_subject), math.cos(from_subject)
        ways[turn] = (*parts[:2], *(1 / (abs(part) or 1e-9) for part in parts))
    return ways
