"""The score through a campaign, as one stepped line for each side."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count, groupby, pairwise

from PIL import Image

from engine.core.scene import Faction, ScoreHistory, ScorePoint
from render import icons
from render.fonts import Face, Font
from render.geometry import Box, Point
from render.palette import FADED_INK, INK, PAPER, PARCHMENT, STAIN, colour_of, mix
from render.pen import Pen
from render.picture import Picture, as_jpeg, fitted_alt, frame
from render.title_strip import heading_strip

SHEET = Box(0, 0, 1200, 720)
FIGURES = Font(Face.DIGITS, 36)
DATES = Font(Face.BOLD, 38)
"""At a phone's 390 pixels, these come to about 12."""
DATE_ROOM = 190
MOST_GAPS = 6
BADGE = 30
DASH, GAP = 18, 13
WEIGHTS = (12, 7, 5, 4, 3)
"""Each line is thinner than those under it."""
GRID = mix(PARCHMENT, STAIN, 0.7)


@dataclass(frozen=True)
class Axes:
    plot: Box
    levels: range

    def x(self, share: float) -> float:
        return self.plot.left + share * self.plot.width

    def y(self, score: int) -> float:
        low, high = self.levels[0], self.levels[-1]
        return self.plot.bottom - (score - low) / (high - low) * self.plot.height


def score_chart(history: ScoreHistory) -> Picture:
    strip = heading_strip(history.title, history.factions, history.points[-1].scores, round(SHEET.width))
    image = Image.new("RGB", (strip.width, strip.height + round(SHEET.height)), PARCHMENT)
    image.paste(strip)
    _plotted(history).sprite().at(Point(0, strip.height)).paste(image)
    frame(image, Box(0, strip.height, image.width - 1, image.height - 1))
    return Picture(as_jpeg(image), fitted_alt(_in_words(history)))


def score_levels(scores: Sequence[int]) -> range:
    """Round numbers that take in zero and every score."""
    low, high = min([0, *scores]), max([1, *scores])
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    step = next(step for step in steps if math.ceil(high / step) - low // step <= MOST_GAPS)
    return range(low // step * step, high + step, step)


def _plotted(history: ScoreHistory) -> Pen:
    levels = score_levels([score for point in history.points for score in point.scores.values()])
    left = 56 + max(FIGURES.width(_figure(level)) for level in levels)
    axes = Axes(Box(left, 66, SHEET.right - 70 - 2 * BADGE, SHEET.bottom - 144), levels)
    periods = [list(points) for _, points in groupby(history.points, key=lambda point: point.date)]
    pen = Pen(SHEET, detail=2)
    _dates(pen, axes, [period[0].date for period in periods])
    _levels(pen, axes)
    courses = {faction: list(_course(axes, periods, faction)) for faction in history.factions}
    _lines(pen, axes, {faction: course for faction, course in courses.items() if course})
    return pen


def _levels(pen: Pen, axes: Axes) -> None:
    for level in axes.levels:
        y = axes.y(level)
        pen.line([(axes.plot.left, y), (axes.plot.right, y)], GRID if level else FADED_INK, 2 if level else 3)
        pen.text((axes.plot.left - 16, y + 13), _figure(level), FIGURES, INK, "rs")


def _figure(score: int) -> str:
    return str(score).replace("-", "–")


def _dates(pen: Pen, axes: Axes, dates: Sequence[str]) -> None:
    """As many as fit, counted back from the last. Each is on two lines, with its last word below."""
    every = math.ceil(len(dates) * DATE_ROOM / axes.plot.width)
    for index in range(len(dates) - 1, -1, -every):
        x = axes.x((index + 0.5) / len(dates))
        pen.line([(x, axes.plot.top), (x, axes.plot.bottom + 14)], GRID, 2)
        for row, words in enumerate(dates[index].rsplit(maxsplit=1)):
            text, font = DATES.fitted(words, DATE_ROOM - 10)
            pen.text((x, axes.plot.bottom + 60 + 42 * row), text, font, INK)


def _course(axes: Axes, periods: Sequence[Sequence[ScorePoint]], faction: Faction) -> Iterator[Point]:
    """The corners of a side's line. Every date is as wide as the next, however many reports it had."""
    spans = (
        (point.scores[faction.id], index + place / len(period), index + (place + 1) / len(period))
        for index, period in enumerate(periods)
        for place, point in enumerate(period)
        if faction.id in point.scores
    )
    for score, run in groupby(spans, key=lambda span: span[0]):
        times = [time for _, start, end in run for time in (start, end)]
        yield from (Point(axes.x(time / len(periods)), axes.y(score)) for time in (times[0], times[-1]))


def _lines(pen: Pen, axes: Axes, courses: dict[Faction, list[Point]]) -> None:
    """Every second line is dashed, so that sides differ in grey and both show while the scores are level."""
    heights = _parted({faction: course[-1].y for faction, course in courses.items()})
    for index, (faction, course) in enumerate(courses.items()):
        badge, colour = Point(axes.plot.right + 30 + BADGE, heights[faction]), colour_of(faction)
        pen.line([course[-1], badge], colour, 3)
        weight = WEIGHTS[index % len(WEIGHTS)]
        if index % 2:
            pen.line(course, PAPER, weight)
            for dash in _dashes(course):
                pen.line(dash, colour, weight)
        else:
            pen.line(course, colour, weight)
        pen.disc(badge, BADGE + 3, PAPER)
        pen.disc(badge, BADGE, colour)
        icons.emblem(pen.at(badge, 1.9), faction, PAPER)


def _parted(heights: dict[Faction, float]) -> dict[Faction, float]:
    """Push badges down until none covers another, and then lift them all by half of the longest push."""
    parted, floor = dict[Faction, float](), -math.inf
    for faction in sorted(heights, key=heights.__getitem__):
        parted[faction] = floor = max(heights[faction], floor + 2 * BADGE + 6)
    lift = max((parted[faction] - heights[faction] for faction in parted), default=0) / 2
    return {faction: height - min(lift, min(parted.values()) - 2 * BADGE) for faction, height in parted.items()}


def _dashes(course: Sequence[Point]) -> Iterator[tuple[Point, Point]]:
    """Each stretch begins and ends on a dash, so that every corner shows."""
    for start, end in pairwise(course):
        dashes = max(1, round((abs(end - start) + GAP) / (DASH + GAP)))
        length = dashes * (DASH + GAP) - GAP
        for reach in range(0, length, DASH + GAP):
            yield start.towards(end, reach / length), start.towards(end, (reach + DASH) / length)


def _in_words(history: ScoreHistory) -> str:
    first, last = history.points[0], history.points[-1]
    span = f"in {last.date}" if first.date == last.date else f"from {first.date} to {last.date}"
    sides = [_fortunes(history, faction) for faction in history.factions if faction.id in last.scores]
    return " ".join([f"{history.title}: a chart of the score {span}.", *sides])


def _fortunes(history: ScoreHistory, faction: Faction) -> str:
    scored = [(point.scores[faction.id], point.date) for point in history.points if faction.id in point.scores]
    best, when = max(scored, key=lambda pair: pair[0])
    peak = f" (at best {best}, in {when})" if best > scored[-1][0] else ""
    return f"{faction.name} began on {scored[0][0]} and ended on {scored[-1][0]}{peak}."
