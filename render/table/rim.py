"""The wooden edge round any view of a table, with the grid's letters and numbers and a ruler."""

import math
from collections.abc import Iterator
from random import Random

from PIL import Image, ImageOps

from engine.core.table_top import column_letters
from render.fonts import Face, Font
from render.geometry import Box, Point
from render.layout import BORDER
from render.memory import remembered
from render.palette import INK, PAPER
from render.pen import Pen
from render.sprite import Sprite
from render.table.canvas import SHADE, Canvas
from render.table.plan import RIM, Plan

WALNUT = (66, 42, 26), (104, 70, 42)
BOXWOOD = (236, 208, 142)
LETTERS = Font(Face.DIGITS, 31)
PAIRED_LETTERS = Font(Face.DIGITS, 23)
NUMERALS = Font(Face.DIGITS, 22)
LETTER_ROOM = 44
MIDDLE = (RIM - BORDER) / 2
SHADOW = 7


def fit_rim(canvas: Canvas) -> None:
    """The whole table's is part of its base. A close-up lays its own over that."""
    for sprite in rim(canvas.plan, canvas.chart.square, canvas.plan.sheet):
        sprite.paste(canvas.image)


def rim(plan: Plan, square: int, view: Box) -> tuple[Sprite, ...]:
    inside, side = plan.inside(view), square * plan.scale
    sprites = [
        *_boards(view, inside),
        _ruler(plan.inch, round(inside.width)).at(Point(inside.left, inside.bottom)),
    ]
    for column, x in _middles(plan.cloth.left, side, inside.left, inside.right):
        sprites.append(_letter(column_letters(column), side).at(Point(x, inside.top - MIDDLE)))
    for row, y in _middles(plan.cloth.top, side, inside.top, inside.bottom):
        sprites += [_letter(str(row + 1), RIM).at(Point(x, y)) for x in (inside.left - MIDDLE, inside.right + MIDDLE)]
    return tuple(sprites)


def _middles(origin: float, side: float, start: float, end: float) -> Iterator[tuple[int, float]]:
    """Each column or row that shows, and the middle of what shows of it. If they are narrow, some are skipped."""
    for index in range(int((start - origin) // side), math.ceil((end - origin) / side), math.ceil(LETTER_ROOM / side)):
        low, high = max(start, origin + index * side), min(end, origin + (index + 1) * side)
        if high - low >= min(side - 1, LETTER_ROOM / 2):
            yield index, (low + high) / 2


def _boards(view: Box, inside: Box) -> Iterator[Sprite]:
    for left, right in (view.left, inside.left), (inside.right, view.right):
        board = _board(round(view.height), round(right - left)).transpose(Image.Transpose.TRANSPOSE)
        yield Sprite(board, Point(left, view.top))
    for top, bottom in (view.top, inside.top), (inside.bottom, view.bottom):
        yield Sprite(_board(round(view.width), round(bottom - top)), Point(view.left, top))


def _board(length: int, width: int) -> Image.Image:
    size = length // 90 + 2, width // 2 + 1
    grain = Image.frombytes("L", size, Random(width).randbytes(size[0] * size[1]))
    return ImageOps.colorize(grain, *WALNUT).resize((length, width), Image.Resampling.BILINEAR).convert("RGBA")


@remembered
def shadows(inside: Box) -> tuple[Sprite, ...]:
    """These are never in the base, since a close-up at the table's edge would then have two."""
    ramp, corner = bytes(150 // step for step in range(1, SHADOW + 1)), Point(inside.left, inside.top)
    sprites = []
    for size, thin in ((round(inside.width), SHADOW), (1, SHADOW)), ((SHADOW, round(inside.height)), (SHADOW, 1)):
        shadow = Image.new("RGBA", size, SHADE)
        shadow.putalpha(Image.frombytes("L", thin, ramp).resize(size))
        sprites.append(Sprite(shadow, corner).premultiplied())
    return tuple(sprites)


@remembered
def _letter(text: str, room: float) -> Sprite:
    """Past Z a column has two letters, and a table as wide as that has narrow columns."""
    pen = Pen(Box(-30, -20, 30, 20))
    pen.text((0, 12), text, LETTERS if len(text) == 1 or room >= RIM else PAIRED_LETTERS, PAPER)
    return pen.sprite()


@remembered
def _ruler(inch: float, length: int) -> Sprite:
    pen = Pen(Box(0, 0, length, RIM - BORDER), detail=2)
    pen.panel(Box(0, 2, max(2, length), RIM - BORDER - 3), BOXWOOD)
    every = next((step for step in (1, 2, 3, 6, 12) if step * inch >= 48), 12 * math.ceil(4 / inch))
    word = NUMERALS.width("inches") + 8
    pen.text((6, 35), "inches", NUMERALS, INK, "ls")
    for count in range(0, int(length / inch) + 1, 1 if inch > 5 else every):
        x, is_numbered = count * inch, count % every == 0
        pen.panel(Box(x - 1, 2, x + 1, 16 if is_numbered else 11), INK)
        if is_numbered and word + 14 < x < length - 14:
            pen.text((x, 36), str(count), NUMERALS, INK)
    return pen.sprite()
