"""Whatever on a table has words: each is a sprite about its own centre."""

from functools import lru_cache
from typing import NamedTuple

from engine.core.scene import Faction
from engine.core.table_top import Piece
from render import icons
from render.fonts import Face, Font
from render.geometry import ORIGIN, Box, Point
from render.palette import DEEP_INK, FLAME, GOLD, INK, NIGHT, PAPER, WHITE, Colour, colour_of, mix
from render.pen import Pen
from render.sprite import SHADOW_REACH, Sprite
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


class Cell(NamedTuple):
    words: Words
    ink: Colour
    ground: Colour

    @property
    def width(self) -> float:
        return self.words.width + 11


def size(tag: Sprite) -> tuple[float, float]:
    """The room that it needs. Its shadow may fall on a neighbour."""
    box = tag.box.grown(1 - SHADOW_REACH)
    return box.width, box.height


def name_tag(piece: Piece, faction: Faction, scale: float) -> Sprite:
    """Its side's emblem, its name, the figures left and those just lost, and its state unless that is steady."""
    colour, is_general = colour_of(faction), piece.arm == "general"
    cells = [Cell(Words.fitted(piece.name, NAME, LONGEST_NAME), GOLD if is_general else WHITE, colour)]
    if not is_general:
        cells.append(Cell(Words(str(piece.figures), COUNT), INK, PAPER))
    if piece.lost:
        cells.append(Cell(Words(f"–{piece.lost}", COUNT), INK, mix(FLAME, GOLD, 0.45)))
    return _plaque(tuple(cells), piece.state, faction, scale * (0.88 if is_general else 1))


@lru_cache(maxsize=256)
def _plaque(cells: tuple[Cell, ...], state: str, faction: Faction, scale: float) -> Sprite:
    """Square or round at the corners by the side's emblem. A troubled unit has a ribbon underneath."""
    radius = 3 if faction.emblem in ("crown", "castle") else HEIGHT / 2
    box = Box(0, 0, 30 + sum(cell.width for cell in cells) + radius / 4, HEIGHT)
    sheet = Pen(Box(0, 0, box.width * scale, (HEIGHT + (0 if state == "steady" else 21)) * scale), detail=2)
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
    return _centred(sheet).shadowed()


@lru_cache(maxsize=128)
def note(caption: str, faction: Faction | None, scale: float) -> Sprite:
    """A caption, on a slip of paper."""
    words = Words.fitted(caption, NOTE, LONGEST_NOTE)
    box, colour = Box(0, 0, words.width + 18, 35), colour_of(faction) if faction else INK
    sheet = Pen(Box(0, 0, box.width * scale, box.height * scale), detail=2)
    pen = sheet.at(ORIGIN, scale)
    pen.panel(box, colour, 7)
    pen.panel(box.grown(-2), PAPER, 5)
    words.write(pen, 9, 26, mix(colour, INK, 0.4))
    return _centred(sheet).shadowed()


@lru_cache(maxsize=128)
def place_name(name: str, *, is_water: bool) -> Sprite:
    text, font = PLACE.fitted(name, LONGEST_NOTE)
    pen = Pen(Box.around(ORIGIN, font.width(text) + 20, 44), detail=2)
    pen.text((0, 9), text, font, PAPER, halo=DEEP_INK if is_water else SHADE)
    return pen.sprite()


@lru_cache(maxsize=32)
def objective(value: int, holder: Faction | None) -> Sprite:
    """A gold diamond with a flag, or with its holder's colour and emblem, and its value beside it."""
    pen = Pen(Box.around(ORIGIN, 2 * FLAG + 10, 2 * FLAG + 10))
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
    return pen.sprite().shadowed()


@lru_cache(maxsize=16)
def reach(radius: float) -> Sprite:
    """The dotted ring within which an objective is held."""
    pen = Pen(Box.around(ORIGIN, 2 * radius + 10, 2 * radius + 10), detail=2)
    dots = max(8, round(radius / 2.4))
    for dot in range(dots):
        for weight, colour in (3.4, mix(GOLD, INK, 0.6)), (2.4, GOLD):
            pen.disc(Point.polar(radius, dot * 360 / dots), weight, colour)
    return pen.sprite()


@lru_cache(maxsize=256)
def leader(start: Point, end: Point, colour: Colour) -> Sprite:
    """The thread from a tag to what it names."""
    pen = Pen(Box.holding((start, end)).grown(7), detail=2)
    for ink, grown in (PAPER, 2.6), (colour, 0):
        pen.line([start, end], ink, 2.6 + grown)
        pen.disc(end, 3.6 + grown / 2, ink)
    return pen.sprite()


def _centred(pen: Pen) -> Sprite:
    sprite = pen.sprite()
    return sprite.at(sprite.box.centre * -1)
