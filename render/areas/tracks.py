"""A track: a row of squares that fills towards its thresholds."""

from collections.abc import Collection

from engine.core.area_map import Track
from engine.core.scene import Faction
from render import icons
from render.fonts import Face, Font
from render.geometry import ORIGIN, Box, Point
from render.legend import card
from render.memory import remembered
from render.palette import EMBER, FADED_INK, GOLD, INK, PAPER, PARCHMENT, SOOT, STAIN, WHITE, colour_of, mix
from render.pen import Pen
from render.sprite import Sprite, stacked

NAME = Font(Face.BOLD, 30)
NOTE = Font(Face.ITALIC, 24)
OUTCOME = Font(Face.SANS, 22)
MARGIN = 20
SQUARE_HEIGHT = 30
MOST_SQUARES = 40


@remembered
def track(shown: Track, faction: Faction | None, box: Box) -> Sprite:
    pen, inside = Pen(box, detail=2), box.grown(-MARGIN)
    count = Box(inside.left, box.top + 14, inside.left + 58, box.top + 54)
    pen.panel(count, colour_of(faction) if faction else SOOT, 7)
    pen.text((count.centre.x, count.bottom - 7), str(shown.count), Font(Face.DIGITS, 36), WHITE if faction else GOLD)
    pen.text((count.right + 10, count.bottom - 10), shown.name, NAME, INK, "ls")
    room = inside.right - count.right - NAME.width(shown.name) - 24
    pen.text((inside.right, count.bottom - 11), *NOTE.fitted(shown.note, room), INK, "rs")
    _squares(pen, Box(inside.left, count.bottom + 6, inside.right, count.bottom + 6 + SQUARE_HEIGHT), shown, faction)
    return on_card(box, pen.premultiplied())


def on_card(box: Box, face: Sprite) -> Sprite:
    return stacked([_blank(box.width, box.height).at(Point(box.left, box.top)), face])


@remembered
def _blank(width: float, height: float) -> Sprite:
    box = Box(0, 0, width, height)
    pen = Pen(box, detail=2)
    card(pen, box)
    return pen.sprite().shadowed().premultiplied()


def _squares(pen: Pen, row: Box, shown: Track, faction: Faction | None) -> None:
    """A threshold's square bears its number, and what it brings is written beneath."""
    outcomes, colour = dict(shown.thresholds), colour_of(faction) if faction else EMBER
    numbers = _numbers(outcomes.keys())
    pitch = row.width / len(numbers)
    pen.panel(row.grown(1), FADED_INK)
    for index, number in enumerate(numbers):
        square = Box(row.left + index * pitch, row.top, row.left + (index + 1) * pitch - 1, row.bottom)
        is_reached = number <= shown.count
        blank = mix(PARCHMENT, STAIN, 0.75 if number in outcomes else 0.1)
        pen.panel(square, colour if is_reached else GOLD if number <= shown.count + shown.planned else blank)
        if number in outcomes:
            figure = Font(Face.DIGITS, min(24, pitch * 1.6 / max(2, len(str(number)))))
            pen.text(
                (square.centre.x, square.centre.y + figure.size * 0.36),
                str(number),
                figure,
                WHITE if is_reached else INK,
            )
            pen.panel(Box(square.right - 1, row.top - 1, square.right + 2, row.bottom + 24), INK)
            pen.text(
                (square.right - 6, row.bottom + 22), outcomes[number], OUTCOME, colour if is_reached else INK, "rs"
            )
        elif is_reached and pitch > SQUARE_HEIGHT:
            _sign(pen.at(square.centre), faction)


def _numbers(thresholds: Collection[int]) -> list[int]:
    """What each square stands for. A track too long to have one for every count goes up in strides."""
    end = max(1, *thresholds)
    stride = -(-end // MOST_SQUARES)
    return sorted({*range(stride, end + 1, stride), *(each for each in thresholds if each > 0)})


def _sign(pen: Pen, faction: Faction | None) -> None:
    if faction:
        icons.emblem(pen, faction, PAPER)
    else:
        icons.flame(pen.at(ORIGIN, 1.05))
