"""Volleys, cannon shot, rockets and melees."""

import math
from functools import lru_cache
from random import Random

from PIL import ImageFilter

from engine.core.scene import Faction
from render import icons
from render.geometry import ORIGIN, Box, Point
from render.palette import FLAME, GOLD, INK, PAPER, WHITE, colour_of, mix
from render.pen import Pen
from render.sprite import Sprite
from render.table.shapes import paces
from render.table.strokes import faded

FLASH = (255, 232, 140)
SMOKE = (196, 196, 192)
BURST = 17
MELEE = 28


@lru_cache(maxsize=64)
def smoke(start: Point, end: Point, front: tuple[Point, Point]) -> Sprite:
    """A bank of it along the firer's front, with the flashes showing through."""
    random, heading = Random(round(start.x)), (end - start).unit
    muzzles = [spot for spot, _ in paces(front, 9)] or [start + heading * reach for reach in (6, 14, 6, 22)]
    clouds, flashes = (Pen(Box.holding(muzzles).grown(52), detail=2) for _ in range(2))
    puffs = [(spot + heading * random.uniform(12, 34), random.uniform(5, 13)) for spot in muzzles * 2]
    for lift, colour in (0, SMOKE), (2, WHITE):
        for spot, radius in puffs:
            clouds.disc(spot - Point(lift, lift) * 0.7, radius - lift, colour)
    for spot in muzzles[::2]:
        for colour, size in (FLAME, 8), (FLASH, 4.5):
            flashes.at(spot + heading * 7).polygon(
                icons.spikes(7, size * (1 if len(muzzles) > 4 else 1.6), size * 0.5), colour
            )
    bank = faded(clouds.sprite(), 0.85)
    image = bank.image.convert("RGBa").filter(ImageFilter.GaussianBlur(1.3)).convert("RGBA")
    image.alpha_composite(flashes.sprite().image)
    return Sprite(image, bank.corner)


@lru_cache(maxsize=64)
def flight(start: Point, end: Point, kind: str) -> Sprite:
    """Musketry is a hail of streaks, a cannon's shot a row of balls, and a rocket's a wandering trail."""
    pen, distance = Pen(Box.holding((start, end)).grown(16), detail=2), abs(end - start)
    if kind == "rocket":
        trail = [
            spot
            + heading.right * (11 * math.sin(abs(spot - start) / 15) * math.sin(math.pi * abs(spot - start) / distance))
            for spot, heading in paces((start, end), 5)
        ]
        for colour, width in (PAPER, 6.5), (FLAME, 3.2):
            pen.line(trail, colour, width)
    elif kind == "cannon":
        pen.line([start, end], FLASH, 2.2)
        for spot, _ in paces((start, end), 34):
            pen.disc(spot, 6, FLASH)
            pen.disc(spot, 4.4, INK)
    else:
        for spot, heading in paces((start, end), 19):
            streak = [
                spot + heading * 7,
                spot - heading * 5 + heading.right * 6,
                spot - heading,
                spot - heading * 5 - heading.right * 6,
            ]
            pen.polygon(streak, FLASH, mix(FLAME, INK, 0.4), 1)
    return pen.sprite()


@lru_cache(maxsize=2)
def strike(*, hit: bool) -> Sprite:
    """A burst where fire tells, and a puff of dust where it does not."""
    pen = Pen(Box.around(ORIGIN, 2 * BURST + 4, 2 * BURST + 4))
    if hit:
        pen.polygon(icons.spikes(9, BURST, 8), FLAME, INK, 0.9)
        pen.polygon(icons.spikes(9, BURST * 0.6, 4.6), FLASH)
    else:
        pen.polygon(icons.spikes(7, BURST * 0.6, 5.5), PAPER, INK, 0.9)
    return pen.sprite()


@lru_cache(maxsize=64)
def aim(start: Point, end: Point, faction: Faction) -> Sprite:
    """Fire that is only planned: a dotted line to a gunsight."""
    pen, colour = Pen(Box.holding((start, end)).grown(BURST + 6), detail=2), colour_of(faction)
    for ink, grown in (PAPER, 3.4), (colour, 0):
        for spot, _ in paces((start, end), 13):
            if abs(end - spot) > BURST:
                pen.disc(spot, 3 + grown / 2, ink)
        pen.at(end).ring(11, ink, 3.2 + grown)
        for angle in range(0, 360, 90):
            pen.at(end).line([Point.polar(6, angle), Point.polar(BURST, angle)], ink, 3 + grown)
    return pen.sprite()


@lru_cache(maxsize=1)
def clash() -> Sprite:
    pen = Pen(Box.around(ORIGIN, 2 * MELEE + 4, 2 * MELEE + 4))
    pen.polygon(icons.spikes(12, MELEE, 19), GOLD, INK, 1)
    pen.polygon(icons.spikes(12, MELEE - 4, 17), FLAME)
    pen.disc(ORIGIN, 16, INK)
    icons.swords(pen.at(ORIGIN, 1.15))
    return pen.sprite().shadowed()
