"""Volleys, cannon shot, rockets and melees."""

import math
from random import Random

from PIL import Image, ImageDraw, ImageFilter

from engine.core.scene import Faction
from render import icons
from render.geometry import ORIGIN, Box, Point
from render.memory import remembered
from render.palette import FLAME, GOLD, INK, PAPER, Colour, colour_of, mix
from render.pen import Pen
from render.sprite import Sprite
from render.table.shapes import paces
from render.table.strokes import ruled, slant

FLASH = (255, 232, 140)
SMOKE = 195
"""The grey of its shaded side."""
THICKNESS = 217
BURST = 17
MELEE = 28


@remembered
def smoke(start: Point, end: Point, front: tuple[Point, Point]) -> tuple[Sprite, ...]:
    """A bank of it along the firer's front, with the flashes showing through."""
    random, heading = Random(round(start.x)), (end - start).unit
    muzzles = [spot for spot, _ in paces(front, 9)] or [start + heading * reach for reach in (6, 14, 6, 22)]
    puffs = [(spot + heading * random.uniform(12, 34), random.uniform(5, 13)) for spot in muzzles * 2]
    flash, ahead = _flash(1 if len(muzzles) > 4 else 1.6), heading * 7
    return _bank(puffs), *(flash.at(spot + ahead) for spot in muzzles[::2])


def _bank(puffs: list[tuple[Point, float]]) -> Sprite:
    """The blur smooths its edges, so it is not drawn large."""
    box = Box(*map(round, Box.holding(spot for spot, _ in puffs).grown(16)))
    image = Image.new("LA", (round(box.width), round(box.height)), (SMOKE, 0))
    draw = ImageDraw.Draw(image)
    for lift, grey in (0, SMOKE), (2, 255):
        for (x, y), radius in puffs:
            draw.circle((x - box.left - lift * 0.7, y - box.top - lift * 0.7), radius - lift - 0.5, (grey, THICKNESS))
    return Sprite(image.filter(ImageFilter.BoxBlur(1.7)).convert("RGBA"), Point(box.left, box.top)).premultiplied()


@remembered
def _flash(scale: float) -> Sprite:
    pen = Pen(Box.around(ORIGIN, 18 * scale, 18 * scale))
    for colour, size in (FLAME, 8), (FLASH, 4.5):
        pen.polygon(icons.spikes(7, size * scale, size * 0.5), colour)
    return pen.premultiplied()


@remembered
def flight(start: Point, end: Point, kind: str) -> tuple[Sprite, ...]:
    """Musketry is a hail of streaks, a cannon's shot a row of balls, and a rocket's a wandering trail."""
    if kind == "rocket":
        return tuple(ruled(_wandering(start, end), ((PAPER, 6.5), (FLAME, 3.2)), 16))
    if kind == "cannon":
        balls = [spot for spot, _ in paces((start, end), 34)]
        return *ruled([start, *balls[2::3], end], ((FLASH, 2.2),), 1), *map(_ball().at, balls)
    streak = _streak(slant(end - start))
    return tuple(streak.at(spot) for spot, _ in paces((start, end), 19))


def _wandering(start: Point, end: Point) -> list[Point]:
    distance, aside = abs(end - start), (end - start).right
    flown = ((spot, abs(spot - start)) for spot, _ in paces((start, end), 5))
    return [spot + aside * (11 * math.sin(far / 15) * math.sin(math.pi * far / distance)) for spot, far in flown]


@remembered
def _ball() -> Sprite:
    pen = Pen(Box.around(ORIGIN, 14, 14))
    pen.disc(ORIGIN, 6, FLASH)
    pen.disc(ORIGIN, 4.4, INK)
    return pen.premultiplied()


@remembered
def _streak(degrees: int) -> Sprite:
    pen = Pen(Box.around(ORIGIN, 20, 20))
    corners = (Point(x, y).turned(degrees) for x, y in ((0, -7), (6, 5), (0, 1), (-6, 5)))
    pen.polygon(corners, FLASH, mix(FLAME, INK, 0.4), 1)
    return pen.premultiplied()


@remembered
def strike(*, hit: bool) -> Sprite:
    """A burst where fire tells, and a puff of dust where it does not."""
    pen = Pen(Box.around(ORIGIN, 2 * BURST + 4, 2 * BURST + 4))
    if hit:
        pen.polygon(icons.spikes(9, BURST, 8), FLAME, INK, 0.9)
        pen.polygon(icons.spikes(9, BURST * 0.6, 4.6), FLASH)
    else:
        pen.polygon(icons.spikes(7, BURST * 0.6, 5.5), PAPER, INK, 0.9)
    return pen.premultiplied()


def aim(start: Point, end: Point, faction: Faction) -> list[Sprite]:
    """Fire that is only planned: a dotted line to a gunsight."""
    dot, sight = _sights(colour_of(faction))
    return [*(dot.at(spot) for spot, _ in paces((start, end), 13) if abs(end - spot) > BURST + 3), sight.at(end)]


@remembered
def _sights(colour: Colour) -> tuple[Sprite, Sprite]:
    dot, sight = (Pen(Box.around(ORIGIN, width, width)) for width in (12, 2 * BURST + 8))
    for ink, grown in (PAPER, 3.4), (colour, 0):
        dot.disc(ORIGIN, 3 + grown / 2, ink)
        sight.ring(11, ink, 3.2 + grown)
        for angle in range(0, 360, 90):
            sight.line([Point.polar(6, angle), Point.polar(BURST, angle)], ink, 3 + grown)
    return dot.premultiplied(), sight.premultiplied()


@remembered
def clash() -> Sprite:
    pen = Pen(Box.around(ORIGIN, 2 * MELEE + 4, 2 * MELEE + 4))
    pen.polygon(icons.spikes(12, MELEE, 19), GOLD, INK, 1)
    pen.polygon(icons.spikes(12, MELEE - 4, 17), FLAME)
    pen.disc(ORIGIN, 16, INK)
    icons.swords(pen.at(ORIGIN, 1.15))
    return pen.sprite().shadowed().premultiplied()
