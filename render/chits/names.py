"""What names a place on a chit chart: a hex's nameplate, a fort's bastions, a road's cost and a holding box."""

import math

from engine.core.chits import HoldingBox, Search
from engine.core.scene import Faction, Place
from render import icons, markers
from render.areas.atlas import box_of
from render.fonts import Face, Font
from render.geometry import ORIGIN, Box, Point
from render.labels import PADDING, SIGN_WIDTH, port_sign
from render.memory import remembered
from render.palette import DEEP_INK, FADED_INK, GOLD, INK, PAPER, ROAD, STAIN, WHITE, Colour, colour_of, mix
from render.pen import Pen
from render.sprite import Sprite

NAME = Font(Face.BOLD, 28)
LONGEST_NAME = 330
PLATE_HEIGHT = 36
VALUE_WIDTH = 40
BOX_HEADING = 52
SEARCH_ROW = 42
BOX_WIDTH, BOX_FLOOR = 350, 146
TINTS: dict[str, Colour] = {
    "paper": (96, 76, 54),
    "green": (52, 112, 74),
    "gold": (150, 108, 22),
    "orange": (178, 88, 30),
    "violet": (104, 66, 128),
    "teal": DEEP_INK,
}


def plate_size(place: Place) -> tuple[float, float]:
    extras = VALUE_WIDTH * bool(place.value) + SIGN_WIDTH * place.seaport
    return NAME.width(NAME.cut(place.name, LONGEST_NAME)) + extras + 2 * PADDING + 4, PLATE_HEIGHT


@remembered
def plate(place: Place, holder: Faction | None, is_blockaded: bool) -> Sprite:
    """Its value, name and harbour. It is gilt for a populous town, and of its conqueror's colour once taken."""
    box = Box.around(ORIGIN, *plate_size(place))
    pen, conqueror = Pen(box), holder if holder and holder.id != place.home else None
    fill = mix(GOLD, PAPER, 0.35) if place.populous else PAPER
    pen.panel(box, INK, 8)
    pen.panel(box.grown(-1.3), fill, 7)
    if conqueror:
        pen.panel(box.grown(-3.5), colour_of(conqueror), 5)
    left = box.left + PADDING + 2
    if place.value:
        tab = box._replace(right=box.left + VALUE_WIDTH + 2).grown(-3.5)
        pen.panel(tab, colour_of(holder) if holder else INK, 5)
        pen.text((tab.centre.x, 9), *Font(Face.DIGITS, 25).fitted(str(place.value), tab.width), WHITE)
        left += VALUE_WIDTH - 1
    pen.text((left, 9), NAME.cut(place.name, LONGEST_NAME), NAME, WHITE if conqueror else INK, "ls")
    if place.seaport:
        (blockade_sign if is_blockaded else port_sign)(pen.at((box.right - 18, 0)))
    return pen.sprite().shadowed().premultiplied()


def blockade_sign(pen: Pen) -> None:
    pen.disc(ORIGIN, 13, INK)
    icons.barrier(pen.at(ORIGIN, 1.05), GOLD)


@remembered
def town_dot() -> Sprite:
    pen = Pen(Box.around(ORIGIN, 20, 20))
    for radius, colour in (8, PAPER), (6.5, INK), (4.2, PAPER), (2.4, INK):
        pen.disc(ORIGIN, radius, colour)
    return pen.premultiplied()


@remembered
def open_water() -> Sprite:
    pen = Pen(Box.around(ORIGIN, 40, 40))
    pen.disc(ORIGIN, 19, DEEP_INK)
    pen.disc(ORIGIN, 17, PAPER)
    for y in -7, 0, 7:
        pen.line([(x, y + 1.8 * math.sin(x * 0.6)) for x in range(-11, 12)], DEEP_INK, 2)
    return pen.premultiplied()


@remembered
def bastions() -> Sprite:
    """They lie under a marker."""
    pen = Pen(Box.around(ORIGIN, markers.MARKER, markers.MARKER))
    corner = [Point(-11, -21), Point(-12, -25), Point(-26, -26), Point(-25, -12), Point(-21, -11)]
    pen.polygon([point.turned(-turn) for turn in range(0, 360, 90) for point in corner], STAIN, INK, 1.6)
    return pen.premultiplied()


@remembered
def cost_disc(cost: int) -> Sprite:
    pen = Pen(Box.around(ORIGIN, 30, 30))
    pen.disc(ORIGIN, 14, ROAD)
    pen.disc(ORIGIN, 12.2, PAPER)
    pen.text((0, 7.6), *Font(Face.DIGITS, 22).fitted(str(cost), 22), INK)
    return pen.premultiplied()


def box_size(box: HoldingBox) -> tuple[float, float]:
    """Of a box that was given no room."""
    return BOX_WIDTH, BOX_HEADING + SEARCH_ROW * len(box.searches) + BOX_FLOOR


def floor(box: HoldingBox) -> Box:
    """Where a box's counters stand."""
    room = box_of(box.room)
    return room._replace(top=room.top + BOX_HEADING + SEARCH_ROW * len(box.searches)).grown(-8)


@remembered
def holding_box(box: HoldingBox) -> Sprite:
    """The map shows through its floor."""
    room, colour = box_of(box.room), TINTS[box.tint]
    pen = Pen(room, detail=2)
    pen.panel(room, INK, 12)
    pen.panel(room.grown(-1.5), colour, 11)
    body = room.grown(-5)._replace(top=room.top + BOX_HEADING - 2)
    pen.panel(body, mix(PAPER, colour, 0.06), 7)
    _heading(pen, room, box)
    for row, (words, search) in enumerate(box.searches):
        top = body.top + row * SEARCH_ROW
        _search(pen, Box(body.left + 10, top, body.right - 10, top + SEARCH_ROW), words, search, colour)
    sprite = pen.sprite()
    left, top, right, bottom = floor(box).grown(2)
    alpha = sprite.image.getchannel("A")
    alpha.paste(
        0 if box.is_window else 205,
        (round(left - room.left), round(top - room.top), round(right - room.left), round(bottom - room.top)),
    )
    lifted = sprite.shadowed()
    sprite.image.putalpha(alpha)
    lifted.image.paste(sprite.image.crop((6, 6, alpha.width - 6, alpha.height - 6)), (12, 12))
    return lifted.premultiplied()


def prize_sign(pen: Pen, points: int) -> None:
    """A gold coin, 40 pixels across."""
    pen.disc(ORIGIN, 20, INK)
    pen.disc(ORIGIN, 18.8, GOLD)
    digits, font = Font(Face.DIGITS, 29 if points < 10 else 25).fitted(str(points), 33)
    pen.text((0, font.size * 0.35), digits, font, INK)


def _heading(pen: Pen, room: Box, box: HoldingBox) -> None:
    sign = pen.at((room.right - 30, room.top + 26))
    if box.value:
        prize_sign(sign.at(ORIGIN, 1.1), box.value)
    elif box.port:
        port_sign(sign.at(ORIGIN, 1.5))
    name = Font(Face.BOLD, 36).fitted(box.name, room.width - (76 if box.value or box.port else 30))
    pen.text((room.left + 15, room.top + 38), *name, WHITE, "ls")


def _search(pen: Pen, row: Box, words: str, search: Search, colour: Colour) -> None:
    pen.line([(row.left, row.bottom), (row.right, row.bottom)], mix(colour, PAPER, 0.5), 1)
    pen.text((row.left, row.top + 30), *Font(Face.ITALIC, 27).fitted(words, row.width - 62 * len(search)), INK, "ls")
    for index, (letter, number) in enumerate(reversed(search)):
        x = row.right - 62 * index - 22
        pen.text((x - 3, row.top + 32), letter, Font(Face.SANS, 28), colour, "rs")
        pen.text((x, row.top + 32), str(number), Font(Face.DIGITS, 32), INK if number else FADED_INK, "ls")
