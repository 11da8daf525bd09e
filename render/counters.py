"""Blocks, piles of blocks, and ships. A large digit is always strength, and a count always follows a ×."""

from collections.abc import Sequence

from engine.core.scene import Counter, Faction
from render import icons
from render.fonts import Face, Font
from render.geometry import ORIGIN, Box
from render.memory import remembered
from render.palette import GOLD, INK, PAPER, WHITE, colour_of, mix
from render.pen import Pen
from render.sprite import SHADOW_REACH, Sprite

BLOCK = Box.around(ORIGIN, 56, 56)
CELL = 62
"""The side of the square that holds a block or a pile."""
FLEET_WIDTH, FLEET_HEIGHT = 62, 40
UNREADY_WIDTH = 30
STRENGTH = Font(Face.DIGITS, 38)


@remembered
def block(faction: Faction, counter: Counter) -> Sprite:
    pen = Pen(BLOCK)
    blank(pen, faction)
    if counter.symbol == "hidden":
        icons.emblem(pen.at(ORIGIN, 1.65), faction, PAPER)
    else:
        _face(pen, faction, counter)
    return pen.sprite().shadowed()


def pile(faction: Faction, counters: Sequence[Counter]) -> Sprite:
    """Several blocks in the room of one: how many they are and, if all are face up, their total strength."""
    strengths = [counter.strength for counter in counters if counter.strength is not None]
    return heap(faction, len(counters), sum(strengths) if len(strengths) == len(counters) else None)


def fleet_width(unready: int) -> int:
    return FLEET_WIDTH + (UNREADY_WIDTH if unready else 0)


@remembered
def ships(faction: Faction, ready: int, unready: int) -> Sprite:
    """Ships ready to sail, with the unready on a pale tab. The ends are round under a star, square under a crown."""
    box = Box.around(ORIGIN, fleet_width(unready), FLEET_HEIGHT)
    radius = 20 if faction.emblem == "star" else 6
    colour, pen = colour_of(faction), Pen(box)
    pen.panel(box, INK, radius)
    pen.panel(box.grown(-1), PAPER, radius - 1)
    pen.panel(Box(box.left, box.top, box.left + FLEET_WIDTH, box.bottom).grown(-2.5), colour, radius - 2.5)
    icons.ship(pen.at((box.left + 20, -1), 1.1), WHITE)
    digits, font = Font(Face.DIGITS, 30).fitted(str(ready), 28)
    pen.text((box.left + 44, 11), digits, font, WHITE)
    if unready:
        pen.text((box.right - 18, 8), f"+{unready}", Font(Face.DIGITS, 22), colour)
    return pen.sprite().shadowed()


@remembered
def heap(faction: Faction, count: int, strength: int | None) -> Sprite:
    """A pile of so many pieces."""
    sheet = Pen(Box.around(ORIGIN, CELL, CELL))
    pen = sheet.at((-3, 3))
    if strength is None:
        icons.emblem(pen.at((0, -14), 0.9), faction, PAPER)
        tally(pen.at((0, 21)), count, 30 if count < 10 else 27)
    else:
        icons.emblem(pen.at((-16, -16), 0.62), faction, PAPER)
        tally(pen.at((8, -10)), count, 19)
        pen.text((0, 21), str(strength), Font(Face.DIGITS, 35), WHITE)
    blanks = _three_blanks(faction)
    image = blanks.image.copy()
    image.alpha_composite(sheet.sprite().image, (SHADOW_REACH, SHADOW_REACH))
    return Sprite(image, blanks.corner)


@remembered
def _three_blanks(faction: Faction) -> Sprite:
    pen = Pen(Box.around(ORIGIN, CELL, CELL))
    for depth in 3, 0, -3:
        blank(pen.at((depth, -depth)), faction)
    return pen.sprite().shadowed()


def tally(pen: Pen, count: int, size: int) -> None:
    font, cross = Font(Face.DIGITS, size), size * 0.16
    start = -(font.width(str(count)) + 2 * cross + 2.5) / 2
    for slant in -cross, cross:
        pen.at((start + cross, -size * 0.3)).line([(-cross, -slant), (cross, slant)], GOLD, size / 12)
    pen.text((start + 2 * cross + 2.5, 0), str(count), font, GOLD, "ls")


def blank(pen: Pen, faction: Faction) -> None:
    colour = colour_of(faction)
    pen.panel(BLOCK, mix(colour, INK, 0.7), 7)
    pen.panel(BLOCK.grown(-1), mix(colour, WHITE, 0.45), 6)
    pen.panel(Box(-25.5, -25.5, 27, 27), mix(colour, INK, 0.4), 6)
    pen.panel(BLOCK.grown(-2.5), colour, 5)


def _face(pen: Pen, faction: Faction, counter: Counter) -> None:
    """A weakened block has a pale band, like the reduced side of a cardboard counter."""
    _symbol(pen.at((-10, -16.5)), counter)
    icons.emblem(pen.at((15, -17), 0.62), faction, PAPER)
    if counter.weakened:
        pen.panel(Box(-25.5, -7, 25.5, 25.5), PAPER, 4)
    if counter.strength is not None:
        ink = colour_of(faction) if counter.weakened else WHITE
        pen.text((11.5 if counter.tag else 0, 23), str(counter.strength), STRENGTH, ink)
    if counter.tag:
        pen.panel(Box(-25.5, -5, -2, 25.5), GOLD, 4)
        tag, font = Font(Face.SANS, 29 if len(counter.tag) == 1 else 20).fitted(counter.tag, 24)
        pen.text((-13.5, 9.5 + font.size * 0.31), tag, font, INK)


def _symbol(pen: Pen, counter: Counter) -> None:
    """Crossed belts for infantry, one belt for cavalry, and an arrow for irregulars."""
    if counter.symbol == "irregular":
        pen.line([(-11, 0), (6, 0)], WHITE, 2)
        pen.polygon([(13, 0), (4, -5), (4, 5)], WHITE)
        for x in -9, -4.5:
            pen.line([(x - 3, -4.5), (x, 0), (x - 3, 4.5)], WHITE, 1.6)
        return
    pen.line([(-11, 6), (-11, -6), (11, -6), (11, 6), (-11, 6), (11, -6)], WHITE, 1.6)
    if counter.symbol == "infantry":
        pen.line([(-11, -6), (11, 6)], WHITE, 1.6)
