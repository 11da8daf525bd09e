"""An area map's pieces. Each is drawn about its own middle, with any ribbon beneath it."""

from typing import NamedTuple

from PIL import Image

from engine.core.area_map import Token
from engine.core.scene import Faction
from render import counters, icons
from render.areas import forces
from render.counters import BLOCK, CELL, FLEET_HEIGHT, FLEET_WIDTH, STRENGTH
from render.fonts import Face, Font
from render.geometry import ORIGIN, Box, Point
from render.memory import remembered
from render.palette import DEEP_INK, GOLD, INK, PAPER, WHITE, colour_of, mix
from render.pen import Pen
from render.sprite import Sprite

GARRISON = Box.around(ORIGIN, 48, 36)
CHIT = Box.around(ORIGIN, 42, 56)
LEADER = Box.around(ORIGIN, 56, 34)
TAB = 30
RIBBON = 18
SMALL = Font(Face.SANS, 20)
ALLIES = {"leaf": icons.leaf, "feather": icons.feather}
SIGNS = {"militia": icons.tent, "warband": icons.feather, "partisans": icons.pitchfork}


class Cutout(NamedTuple):
    """A sprite, and the room that it takes without its shadow."""

    sprite: Sprite
    width: float
    height: float


def cutout(faction: Faction, token: Token) -> Cutout:
    """Like tokens share one, wherever they stand."""
    return _cutout(faction, token.model_copy(update={"place": ""}))


@remembered
def _cutout(faction: Faction, token: Token) -> Cutout:
    if token.kind in forces.KINDS:
        sprite, box = forces.KINDS[token.kind](faction, token)
        return Cutout(sprite, box.width, box.height)
    body, ribbon = _body(token), _ribbon_width(token)
    whole = Box.around(ORIGIN, max(body.width, ribbon), body.height + (RIBBON if ribbon else 0))
    sheet = Pen(whole)
    pen = sheet.at((0, whole.top - body.top))
    draw = {"army": _army, "fleet": _fleet, "garrison": _garrison, "leader": _leader}.get(token.kind, _chit)
    draw(pen, body, faction, token)
    if ribbon:
        _ribbon(sheet.at((0, whole.bottom - 10.5)), ribbon, token)
    return Cutout(sheet.sprite().shadowed().premultiplied(), whole.width, whole.height)


@remembered
def pile(faction: Faction, count: int) -> Cutout:
    return Cutout(counters.heap(faction, count, None).premultiplied(), CELL, CELL)


@remembered
def scaled(sprite: Sprite, scale: float) -> Sprite:
    """The filter is one that never overshoots, so the sprite can stay premultiplied."""
    size = round(sprite.image.width * scale), round(sprite.image.height * scale)
    return sprite if scale == 1 else Sprite(sprite.image.resize(size, Image.Resampling.HAMMING), sprite.corner * scale)


def _body(token: Token) -> Box:
    if token.kind == "army":
        return Box.around(ORIGIN, BLOCK.width + (TAB if token.parts else 0), BLOCK.height)
    fleet = Box.around(ORIGIN, FLEET_WIDTH, FLEET_HEIGHT)
    return {"fleet": fleet, "garrison": GARRISON, "leader": LEADER}.get(token.kind, CHIT)


def _army(pen: Pen, body: Box, faction: Faction, token: Token) -> None:
    if token.parts:
        pen.panel(body, INK, 7)
        pen.panel(body.grown(-1), PAPER, 6)
        for row, part in enumerate(token.parts):
            text, font = SMALL.fitted(part, TAB - 2)
            pen.text((body.right - TAB / 2 - 1, 6 + 17 * (row - (len(token.parts) - 1) / 2)), text, font, INK)
    pen = pen.at((body.left + BLOCK.right, 0))
    counters.blank(pen, faction)
    if token.strength is None:
        _emblem(pen.at((0, -8), 1.45) if token.tag else pen.at(ORIGIN, 1.65), faction, token)
        pen.text((0, 23), token.tag, SMALL, PAPER)
    else:
        _emblem(pen.at((14, -16), 0.72), faction, token)
        pen.text((-22, -10), token.tag, SMALL, PAPER, "ls")
        pen.text((0, 23), str(token.strength), STRENGTH, WHITE)


def _fleet(pen: Pen, body: Box, faction: Faction, token: Token) -> None:
    _plate(pen, body, faction, 20 if faction.emblem == "star" else 6)
    icons.ship(pen.at((-13, -2), 1.05), WHITE)
    digits, font = Font(Face.DIGITS, 30).fitted(str(token.strength), 28)
    pen.text((13, 9), digits, font, WHITE)


def _garrison(pen: Pen, body: Box, faction: Faction, token: Token) -> None:
    _plate(pen, body, faction, 5)
    digits, font = Font(Face.DIGITS, 29).fitted(str(token.strength), 27)
    is_wide = len(digits) > 1
    _emblem(pen.at((-15, 0), 0.55) if is_wide else pen.at((-11, 0), 0.8), faction, token)
    pen.text((7 if is_wide else 10, font.size * 0.36), digits, font, WHITE)


def _leader(pen: Pen, body: Box, faction: Faction, token: Token) -> None:
    _plate(pen, body, faction, 12)
    icons.bicorne(pen.at((-9, -2), 1), WHITE)
    _emblem(pen.at((15, -2), 0.7), faction, token)


def _chit(pen: Pen, body: Box, faction: Faction, token: Token) -> None:
    """Pale, so that the armies stand out: what it is above, and then whose and how many."""
    colour = colour_of(faction)
    pen.panel(body, mix(colour, INK, 0.5), 7)
    pen.panel(body.grown(-1), colour, 6)
    pen.panel(body.grown(-2.5)._replace(bottom=-1), PAPER, 4)
    if token.kind == "depot":
        icons.barrel(pen.at((0, -13), 1.1))
    else:
        SIGNS[token.kind](pen.at((0, -13), 1.05), colour)
    if token.strength:
        digits, font = Font(Face.DIGITS, 27).fitted(str(token.strength), 24)
        pen.text((7, 22), digits, font, WHITE)
    _emblem(pen.at((-11, 13), 0.62) if token.strength else pen.at((0, 13)), faction, token)


def _plate(pen: Pen, body: Box, faction: Faction, radius: float) -> None:
    for inset, colour in (0, INK), (1, PAPER), (2.5, colour_of(faction)):
        pen.panel(body.grown(-inset), colour, radius - inset)


def _emblem(pen: Pen, faction: Faction, token: Token) -> None:
    if token.ally:
        ALLIES[token.ally](pen, PAPER)
    else:
        icons.emblem(pen, faction, PAPER)


def _words(token: Token) -> str:
    return token.note if token.kind == "army" else f"{token.tag} {token.note}".strip()


def _is_moored(token: Token) -> bool:
    return token.kind == "fleet" and token.post != "field"


def _ribbon_width(token: Token) -> float:
    width = SMALL.width(_words(token)) + 18 * _is_moored(token)
    return width + 9 if width else 0


def _ribbon(pen: Pen, width: float, token: Token) -> None:
    box, is_blockade = Box.around(ORIGIN, width, RIBBON + 3), _is_moored(token) and token.post == "blockade"
    pen.panel(box, INK, 5)
    pen.panel(box.grown(-1), INK if is_blockade else PAPER, 4)
    pen.text((box.right - 4.5, 6), _words(token), SMALL, GOLD if is_blockade else INK, "rs")
    sign = pen.at(Point(box.left + 11.5, 0), 0.75)
    if is_blockade:
        icons.barrier(sign, GOLD)
    elif _is_moored(token):
        icons.anchor(sign, DEEP_INK, 2.6)
