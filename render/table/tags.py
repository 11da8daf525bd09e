"""Whatever on a table has words: each is a sprite about its own centre."""

import math
from functools import lru_cache
from typing import NamedTuple, Protocol

from engine.core.scene import Faction
from engine.core.table_top import Piece
from render import icons
from render.fonts import Face, Font
from render.geometry import ORIGIN, Box, Point
from render.memory import remembered
from render.palette import DEEP_INK, FLAME, GOLD, INK, NIGHT, PAPER, WHITE, Colour, colour_of, mix
from render.pen import Pen
from render.sprite import Sprite
from render.table.canvas import SHADE
from render.table.lettering import Words

HEIGHT = 38
NAME = Font(Face.BOLD, 32)
COUNT = Font(Face.DIGITS, 25)
STATE = Font(Face.SANS, 22)
NOTE = Font(Face.BOLD, 28)
PLACE = Font(Face.ITALIC, 32)
LONGEST_NAME = 270
LONGEST_NOTE = 440
FLAG = 24
MARKER = 2 * FLAG + 10
DOTS_AT_ONCE = 6


class Tag(Protocol):
    """It is measured at several scales, and drawn at one. Its shadow may fall on a neighbour."""

    def size(self, scale: float, /) -> tuple[float, float]: ...

    def sprite(self, scale: float, /) -> Sprite: ...


class Cell(NamedTuple):
    words: Words
    ink: Colour
    ground: Colour

    @property
    def width(self) -> float:
        return self.words.width + 11


class Plaque(NamedTuple):
    """Square or round at the corners by the side's emblem. A troubled unit has a ribbon underneath."""

    cells: tuple[Cell, ...]
    state: str
    faction: Faction
    radius: float
    width: float
    share: float
    """Of the size of other tags."""

    @property
    def height(self) -> float:
        return HEIGHT + (0 if self.state == "steady" else 21)

    def size(self, scale: float) -> tuple[float, float]:
        return _room(self.width, self.height, scale * self.share)

    def sprite(self, scale: float) -> Sprite:
        return _plaque(self, scale * self.share)


class Note(NamedTuple):
    """A caption, on a slip of paper."""

    words: Words
    colour: Colour
    box: Box

    def size(self, scale: float) -> tuple[float, float]:
        return _room(self.box.width, self.box.height, scale)

    def sprite(self, scale: float) -> Sprite:
        return _note(self, scale)


class Marker(NamedTuple):
    """Of an objective. It is the same at every scale."""

    value: int
    holder: Faction | None

    def size(self, _: float, /) -> tuple[float, float]:
        return _room(MARKER, MARKER, 1)

    def sprite(self, _: float, /) -> Sprite:
        return _marker(*self)


def name_tag(piece: Piece, faction: Faction) -> Plaque:
    """Its side's emblem, its name, the figures left and those just lost, and its state unless that is steady."""
    return _name_tag(piece.name, None if piece.arm == "general" else piece.figures, piece.lost, piece.state, faction)


def note(caption: str, faction: Faction | None) -> Note:
    words = Words.fitted(caption, NOTE, LONGEST_NOTE)
    return Note(words, colour_of(faction) if faction else INK, Box(0, 0, words.width + 18, 35))


def _room(width: float, height: float, scale: float) -> tuple[float, float]:
    return math.ceil(width * scale) + 2, math.ceil(height * scale) + 2


@lru_cache(maxsize=256)
def _name_tag(name: str, figures: int | None, lost: int, state: str, faction: Faction) -> Plaque:
    is_general = figures is None
    cells = [Cell(Words.fitted(name, NAME, LONGEST_NAME), GOLD if is_general else WHITE, colour_of(faction))]
    if not is_general:
        cells.append(Cell(Words(str(figures), COUNT), INK, PAPER))
    if lost:
        cells.append(Cell(Words(f"–{lost}", COUNT), INK, mix(FLAME, GOLD, 0.45)))
    radius = 3 if faction.emblem in ("crown", "castle") else HEIGHT / 2
    width = 30 + sum(cell.width for cell in cells) + radius / 4
    return Plaque(tuple(cells), state, faction, radius, width, 0.88 if is_general else 1)


@remembered
def _plaque(plaque: Plaque, scale: float) -> Sprite:
    cells, state, faction, radius, width, _ = plaque
    box, sheet = Box(0, 0, width, HEIGHT), Pen(Box(0, 0, width * scale, plaque.height * scale), detail=2)
    pen = sheet.at(ORIGIN, scale)
    if state != "steady":
        ground, ink = (GOLD, INK) if state == "shaken" else (NIGHT, WHITE)
        ribbon = Box.around(Point(box.centre.x, HEIGHT), STATE.width(state.upper()) + 16, 42)
        pen.panel(ribbon, ink, 6)
        pen.panel(ribbon.grown(-1.5), ground, 5)
        pen.text((box.centre.x, HEIGHT + 16), state.upper(), STATE, ink)
    pen.panel(box, PAPER, radius)
    inner = box.grown(-1.6)
    pen.panel(inner, cells[0].ground, radius - 1.6)
    icons.emblem(pen.at((19, HEIGHT / 2 - 0.5), 1.05), faction, cells[0].ink)
    left = 30.0
    for index, cell in enumerate(cells):
        if index:
            pen.panel(inner._replace(left=left), cell.ground, radius - 1.6)
            pen.panel(inner._replace(left=left, right=left + HEIGHT / 2), cell.ground)
        cell.words.write(pen, left + 5.5, 29, cell.ink)
        left += cell.width
    return _centred(sheet).shadowed().premultiplied()


@remembered
def _note(note: Note, scale: float) -> Sprite:
    words, colour, box = note
    sheet = Pen(Box(0, 0, box.width * scale, box.height * scale), detail=2)
    pen = sheet.at(ORIGIN, scale)
    pen.panel(box, colour, 7)
    pen.panel(box.grown(-2), PAPER, 5)
    words.write(pen, 9, 26, mix(colour, INK, 0.4))
    return _centred(sheet).shadowed().premultiplied()


@remembered
def place_name(name: str, *, is_water: bool) -> Sprite:
    text, font = PLACE.fitted(name, LONGEST_NOTE)
    pen = Pen(Box.around(ORIGIN, font.width(text) + 20, 44), detail=2)
    pen.text((0, 9), text, font, PAPER, halo=DEEP_INK if is_water else SHADE)
    return pen.premultiplied()


@remembered
def _marker(value: int, holder: Faction | None) -> Sprite:
    """A gold diamond with a flag, or with its holder's colour and emblem, and its value beside it."""
    pen = Pen(Box.around(ORIGIN, MARKER, MARKER))
    pen.polygon(icons.spikes(2, FLAG + 3, FLAG + 3), GOLD, INK, 1.4)
    pen.polygon(icons.spikes(2, FLAG - 2, FLAG - 2), colour_of(holder) if holder else PAPER, INK, 0.6)
    if holder:
        icons.emblem(pen.at(ORIGIN, 1.05), holder, PAPER)
    else:
        icons.flag(pen.at(ORIGIN, 1.1), INK)
    if value:
        pen.disc((15, -15), 13.5, INK)
        pen.disc((15, -15), 12, GOLD)
        pen.text((15, -7.5), *Font(Face.DIGITS, 21).fitted(str(value), 24), INK)
    return pen.sprite().shadowed().premultiplied()


@remembered
def reach(radius: float) -> tuple[Sprite, ...]:
    """The dotted ring within which an objective is held, in short arcs."""
    count = max(8, round(radius / 2.4))
    dots = [Point.polar(radius, dot * 360 / count) for dot in range(count)]
    return tuple(_dotted(dots[first : first + DOTS_AT_ONCE]) for first in range(0, count, DOTS_AT_ONCE))


def _dotted(dots: list[Point]) -> Sprite:
    pen = Pen(Box.holding(dots).grown(4), detail=2)
    for dot in dots:
        pen.disc(dot, 3.4, mix(GOLD, INK, 0.6))
        pen.disc(dot, 2.4, GOLD)
    return pen.premultiplied()


def leader(start: Point, end: Point, colour: Colour) -> Sprite:
    """The thread from a tag to what it names."""
    return _leader(2 * round((start.x - end.x) / 2), 2 * round((start.y - end.y) / 2), colour).at(end)


@remembered
def _leader(across: int, down: int, colour: Colour) -> Sprite:
    line = [Point(across, down), ORIGIN]
    pen = Pen(Box.holding(line).grown(6), detail=2)
    for ink, grown in (PAPER, 2.6), (colour, 0):
        pen.line(line, ink, 2.6 + grown)
        pen.disc(ORIGIN, 3.6 + grown / 2, ink)
    return pen.premultiplied()


def _centred(pen: Pen) -> Sprite:
    sprite = pen.sprite()
    return sprite.at(sprite.box.centre * -1)
