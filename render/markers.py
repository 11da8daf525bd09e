"""A place's marker, which shows its value and who holds it, and the marks of what has happened there."""

from engine.core.scene import Faction
from render import icons
from render.fonts import Face, Font
from render.geometry import ORIGIN, Box, Point
from render.memory import remembered
from render.palette import DEEP_INK, FLAME, GOLD, INK, PAPER, WHITE, colour_of
from render.pen import Pen
from render.sprite import Sprite

MARKER = 58
"""The side of the square that holds a marker and its badges."""

HALO_ORDER = ("battle", "burned", "siege", "capture", "unsupplied", "blockade")

_ROUNDEL = [Point.polar(17.5, bearing) for bearing in range(0, 360, 8)]
_HALF_SHIELD = [(0, -17.5), (8, -15.5), (15.5, -16), (16, -4), (15, 4), (12, 10.5), (7, 15.5), (0, 19.5)]
_SHIELD = [*(Point(x, y) for x, y in _HALF_SHIELD), *(Point(-x, y) for x, y in reversed(_HALF_SHIELD))]
BADGE_CORNERS = {
    "battle": (-18, -18),
    "capture": (18, -18),
    "unsupplied": (18, 18),
    "siege": (-18, 18),
    "burned": (-18, 18),
    "blockade": (18, 18),
}


@remembered
def marker(value: int, holder: Faction | None, home: Faction | None) -> Sprite:
    """The holder's shape and colour. A captured place keeps a rim of its home side's colour."""
    pen = Pen(Box.around(ORIGIN, MARKER, MARKER))
    shape = _SHIELD if holder and holder.emblem == "crown" else _ROUNDEL
    captured = home and holder and home != holder
    pen.polygon(shape, INK, colour_of(home) if home and captured else INK, 5.5 if captured else 3.3)
    pen.polygon(shape, colour_of(holder) if holder else PAPER, PAPER, 1.9)
    if value:
        font = Font(Face.DIGITS, 27 if value < 10 else 22)
        pen.text((0, font.size * 0.352), str(value), font, WHITE if holder else DEEP_INK)
    return pen.sprite().shadowed().premultiplied()


@remembered
def halo(kind: str) -> Sprite:
    """The part of a mark that catches the eye. It lies under everything else, so that it hides nothing."""
    pen = Pen(Box.around(ORIGIN, 104, 104))
    if kind == "battle":
        pen.polygon(icons.spikes(12, 48, 30), FLAME, INK, 1.2)
        pen.polygon(icons.spikes(12, 39, 26), GOLD)
    elif kind == "capture":
        pen.disc(ORIGIN, 34, INK)
        pen.disc(ORIGIN, 32.6, GOLD)
    elif kind == "burned":
        icons.flame(pen.at((0, -10), 3.2))
    elif kind == "siege":
        pen.polygon(icons.spikes(16, 38, 31), PAPER, INK, 2.4)
        pen.ring(27, INK, 2.4)
    else:
        pen.ring(28, PAPER, 8)
        for start in range(0, 360, 36):
            pen.line([Point.polar(28.5, start + step) for step in (0, 8, 16)], INK, 4)
    return pen.sprite()


@remembered
def badge(kind: str) -> Sprite:
    """The part of a mark that says what it is. Each kind has a corner of the marker, clear of the value."""
    sheet = Pen(Box.around(ORIGIN, MARKER, MARKER))
    pen = sheet.at(BADGE_CORNERS[kind])
    pen.disc(ORIGIN, 11, PAPER)
    pen.disc(ORIGIN, 10.2, INK)
    if kind == "battle":
        icons.swords(pen.at(ORIGIN, 0.78))
    elif kind == "capture":
        icons.flag(pen.at(ORIGIN, 0.75), GOLD)
    elif kind == "burned":
        icons.flame(pen.at((0, 0.5), 0.68))
    elif kind == "blockade":
        icons.barrier(pen.at(ORIGIN, 0.8), GOLD)
    elif kind == "siege":
        icons.tent(pen.at((0, -1), 0.68), PAPER)
    else:
        pen.panel(Box.around(ORIGIN, 14, 4.6), PAPER, 1)
    return sheet.sprite()
