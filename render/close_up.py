"""Chooses the part of a map that a close-up shows."""

from collections.abc import Sequence
from itertools import product

from render.geometry import Box
from render.layout import BORDER

WIDTH, HEIGHT = 800, 640
STRIDE = 12
SURROUNDINGS = 16
"""The least that shows beyond the things asked for."""


def window(subject: Box, frame: Box, keep_whole: Sequence[Box]) -> Box:
    """The view of `subject` whose edges cut through the fewest of `keep_whole`, and then the best centred."""
    subject = subject.grown(BORDER + SURROUNDINGS)
    width = round(min(frame.width, max(WIDTH, subject.width)))
    height = round(min(frame.height, max(HEIGHT, subject.height, width / 2)))
    lefts = _starts(subject.left, subject.right, width, frame.width)
    tops = _starts(subject.top, subject.bottom, height, frame.height)
    across = {left: _spans(left, width, [(box.left, box.right) for box in keep_whole]) for left in lefts}
    down = {top: _spans(top, height, [(box.top, box.bottom) for box in keep_whole]) for top in tops}

    def cost(corner: tuple[int, int]) -> float:
        left, top = corner
        (seen_across, whole_across), (seen_down, whole_down) = across[left], down[top]
        cut = (seen_across & seen_down) - (whole_across & whole_down)
        off_centre = (left + width / 2 - subject.centre.x) ** 2 + (top + height / 2 - subject.centre.y) ** 2
        return len(cut) + off_centre / 90**2

    left, top = min(product(lefts, tops), key=cost)
    return Box(left, top, left + width, top + height)


def _starts(low: float, high: float, length: int, limit: float) -> list[int]:
    """Along one axis, where a view of `length` may start if it is to hold `low` to `high` and stay on the map."""
    first, last = (round(min(max(start, 0), limit - length)) for start in (high - length, low))
    return [*range(first, last, STRIDE), last]


def _spans(start: int, length: int, spans: list[tuple[float, float]]) -> tuple[set[int], set[int]]:
    """Along one axis, the indices of the spans that a view sees at all, and of those that it sees whole."""
    first, last = start + BORDER, start + length - BORDER
    seen = {index for index, (low, high) in enumerate(spans) if low < last and high > first}
    return seen, {index for index, (low, high) in enumerate(spans) if low >= first and high <= last}
