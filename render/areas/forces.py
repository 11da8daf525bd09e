"""The pieces of a game that hides nothing: a force with every unit counted, and what may stand beside it."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache

from engine.core.area_map import Arm, Token
from engine.core.scene import Faction
from render import counters, icons
from render.areas.arms import ARMS
from render.collage import lettering
from render.counters import BLOCK, STRENGTH
from render.fonts import Face, Font
from render.geometry import ORIGIN, Box, Point
from render.memory import remembered
from render.palette import FLAME, GOLD, INK, PAPER, SOOT, WHITE, Colour, colour_of, mix
from render.pen import Pen
from render.sprite import Sprite, stacked

COUNT = Font(Face.DIGITS, 24)
WORDS = Font(Face.SANS, 20)
SIGN = 24
LONE_SIGN = 40
RIBBON = 20
LONGEST_RIBBON = 150

Units = Sequence[tuple[Arm, int]]
Piece = tuple[Sprite, Box]
"""A sprite, and the room that it takes without its shadow."""


def force(faction: Faction, token: Token) -> Piece:
    """A block with its total, then a tab that counts each kind of unit, and its leaders on ribbons beneath.

    Few forces are alike, so each is put together from parts that many share.
    """
    is_plain = len(token.units) == 1 and token.units[0][1] == token.strength
    columns = [token.units[index : index + 2] for index in range(0, len(token.units), 2)]
    width = BLOCK.width + (LONE_SIGN if is_plain else sum(map(_column_width, columns)) + 4 * bool(columns))
    ribbons = [(line, True) for line in _rolls(token.leaders)] + [(token.note, False)] * bool(token.note)
    whole = Box.around(
        ORIGIN, max([width, *(_ribbon_width(*each) for each in ribbons)]), BLOCK.height + RIBBON * len(ribbons)
    )
    middle, ink = Point(-width // 2 + BLOCK.right, whole.top + BLOCK.bottom), mix(colour_of(faction), INK, 0.25)
    tab = middle + Point(BLOCK.right, 0)
    layers = [part.at(middle) for part in (_tab(width), _block(faction), _total(token.strength or 0))]
    if is_plain:
        layers.append(_sign(token.units[0][0], ink, 1.45).at(tab + Point(LONE_SIGN / 2 - 1, 0)))
    else:
        layers += _counts(tab, columns, ink)
    for row, (words, is_roll) in enumerate(ribbons):
        y = whole.top + BLOCK.height + (row + 0.5) * RIBBON - 1
        layers.append(_ribbon(words, is_roll, colour_of(faction)).at(Point(0, y)))
    return stacked(layers), whole


def envoy(faction: Faction, token: Token) -> Piece:
    """A civilian, known by his spectacles."""
    box = Box.around(ORIGIN, 42 + (WORDS.width(token.note) + 6 if token.note else 0), 26)
    pen = Pen(box)
    _label(pen, box, PAPER, colour_of(faction), 13)
    for x in 14, 28:
        pen.at((box.left + x, 0)).ring(4.8, GOLD, 2)
    pen.line([(box.left + 19, -1.5), (box.left + 23, -1.5)], GOLD, 1.6)
    pen.text((box.left + 39, 6), token.note, WORDS, WHITE, "ls")
    return _lifted(pen), box


def spoils(faction: Faction, token: Token) -> Piece:
    """Gilt, as they are nobody's yet."""
    columns = [[each] for each in token.units]
    box = Box.around(ORIGIN, sum(map(_column_width, columns)) + 10, 32)
    pen = Pen(box)
    _label(pen, box, INK, mix(GOLD, PAPER, 0.45), 16)
    return stacked([_lifted(pen), *_counts(Point(box.left // 1 + 3, 0), columns, INK)]), box


def torch(faction: Faction, token: Token) -> Piece:
    """A burning that is only planned."""
    box = Box.around(ORIGIN, 38 + WORDS.width(token.note), 28)
    pen = Pen(box)
    _label(pen, box, FLAME, SOOT, 8)
    icons.flame(pen.at((box.left + 16, 0.5), 0.92))
    pen.text((box.left + 29, 6), token.note, WORDS, GOLD, "ls")
    return _lifted(pen), box


KINDS: dict[str, Callable[[Faction, Token], Piece]] = {"force": force, "envoy": envoy, "spoils": spoils, "torch": torch}


@remembered
def _tab(width: float) -> Sprite:
    """The ground of a whole force, about the middle of its block."""
    box = BLOCK._replace(right=BLOCK.left + width)
    pen = Pen(box)
    _label(pen, box, INK, PAPER, 7)
    return _lifted(pen)


@remembered
def _block(faction: Faction) -> Sprite:
    pen = Pen(BLOCK)
    counters.blank(pen, faction)
    icons.emblem(pen.at((0, -16), 0.78), faction, PAPER)
    return pen.premultiplied()


def _total(total: int) -> Sprite:
    return lettering(*STRENGTH.fitted(str(total), BLOCK.width - 4), WHITE).at(Point(0, 23))


def _counts(start: Point, columns: Sequence[Units], ink: Colour) -> Iterator[Sprite]:
    right = start.x
    for column in columns:
        right += _column_width(column)
        for row, (arm, count) in enumerate(column):
            y = start.y + 26 * (row - (len(column) - 1) / 2)
            yield lettering(str(count), COUNT, INK, "rs").at(Point(right - SIGN, y + 9))
            yield _sign(arm, ink, 1.02).at(Point(right - SIGN / 2, y))


@remembered
def _sign(arm: Arm, ink: Colour, scale: float) -> Sprite:
    pen = Pen(Box.around(ORIGIN, 30 * scale, 30 * scale))
    ARMS[arm](pen.at(ORIGIN, scale), ink)
    return pen.premultiplied()


def _column_width(column: Units) -> int:
    return max(_count_width(count) for _, count in column) + SIGN + 4


@lru_cache(maxsize=128)
def _count_width(count: int) -> int:
    return round(COUNT.width(str(count)))


def _rolls(leaders: Sequence[str]) -> list[str]:
    """As many names to a line as fit."""
    lines: list[str] = []
    for name in leaders:
        if lines and _ribbon_width(f"{lines[-1]}, {name}", True) <= LONGEST_RIBBON:
            lines[-1] += f", {name}"
        else:
            lines.append(name)
    return lines


def _ribbon_width(words: str, is_roll: bool) -> float:
    return WORDS.width(words) + 10 + SIGN * is_roll


@remembered
def _ribbon(words: str, is_roll: bool, colour: Colour) -> Sprite:
    box = Box.around(ORIGIN, _ribbon_width(words, is_roll), RIBBON + 2)
    pen = Pen(box)
    _label(pen, box, INK, PAPER, 5)
    pen.text((box.right - 5, 6), words, WORDS, INK, "rs")
    if is_roll:
        icons.bicorne(pen.at((box.left + 15, 0.5), 0.85), colour)
    return _lifted(pen)


def _lifted(pen: Pen) -> Sprite:
    return pen.sprite().shadowed().premultiplied()


def _label(pen: Pen, box: Box, rim: Colour, fill: Colour, radius: float) -> None:
    pen.panel(box, rim, radius)
    pen.panel(box.grown(-1.2), fill, radius - 1)
