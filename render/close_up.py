"""Chooses the part of a map that a close-up shows."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product

from render.geometry import Box
from render.layout import BORDER, NAME_REACH, Layout

WIDTH, HEIGHT = 800, 620
ALLOWANCES = (0, 30, 60)
"""Pixels by which a view may grow so as to cut less."""
STRIDE = 12
SURROUNDINGS = 16
"""The least that shows beyond the things asked for."""
DRIFT = 70
"""A view will move this far off centre to spare one box."""

Span = tuple[float, float]


@dataclass(frozen=True)
class Reach:
    """One way to frame the subject along one axis. The boxes that it sees, and sees whole, are sets of bits."""

    start: int
    end: int
    seen: int
    whole: int
    cost: float


def window(subject: Box, frame: Box, keep_whole: Sequence[Box]) -> Box:
    """A view of `subject` whose edges cut through few of `keep_whole`, and that is yet small and well centred."""
    subject = subject.grown(BORDER + SURROUNDINGS)
    width = max(WIDTH, subject.width)
    height = max(HEIGHT, subject.height, width / 2)
    across = _reaches((subject.left, subject.right), width, frame.width, [(box.left, box.right) for box in keep_whole])
    down = _reaches((subject.top, subject.bottom), height, frame.height, [(box.top, box.bottom) for box in keep_whole])
    x, y = min(product(across, down), key=lambda pair: _cost(*pair))
    return Box(x.start, y.start, x.end, y.end)


def bounds(layout: Layout, subject: Box) -> Box:
    """A close-up of the map does not stray onto the shelf beneath it."""
    return layout.field if layout.field.holds(subject) else layout.frame


def name_boxes(layout: Layout, pieces: Sequence[Box], inside: Box) -> dict[str, Box]:
    """Where each name stands in a view. One that the edge would cut moves round its marker, or else is left out."""
    sites = layout.sites
    names = {place: site.label for place, site in sites.items() if inside.holds(site.label)}
    for place, site in sites.items():
        if place not in names and inside.covers(site.centre):
            taken = [*pieces, *names.values(), *(other.marker for other in sites.values())]
            box = layout.clearest(site.centre, (site.label.width, site.label.height), taken, inside)
            is_near = abs(box.nearest(site.centre) - site.centre) < NAME_REACH
            if is_near and inside.holds(box) and not any(map(box.touches, taken)):
                names[place] = box
    return names


def _cost(x: Reach, y: Reach) -> float:
    cut = x.seen & y.seen & ~(x.whole & y.whole)
    return cut.bit_count() + x.cost + y.cost


def _reaches(subject: Span, least: float, limit: float, spans: list[Span]) -> list[Reach]:
    """The best-centred few of the ways to hold the subject and stay on the map."""
    low, high = subject
    framings = {}
    for allowance in ALLOWANCES:
        length = round(min(least + allowance, limit))
        first, last = (round(min(max(start, 0), limit - length)) for start in (high - length, low))
        for start in *range(first, last, STRIDE), last:
            off_centre = start + length / 2 - (low + high) / 2
            framings[start, start + length] = (off_centre / DRIFT) ** 2 + allowance / DRIFT
    best = sorted(framings, key=framings.__getitem__)[:48]
    return [Reach(*framing, *_coverage(framing, spans), framings[framing]) for framing in best]


def _coverage(framing: Span, spans: list[Span]) -> tuple[int, int]:
    first, last = framing[0] + BORDER, framing[1] - BORDER
    seen = sum(1 << index for index, (low, high) in enumerate(spans) if low < last and high > first)
    whole = sum(1 << index for index, (low, high) in enumerate(spans) if low >= first and high <= last)
    return seen, whole
