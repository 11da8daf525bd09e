"""The colour that the state of the game lays over a region: its owner's tint, an occupier's hatching, ice or ash."""

import random
from functools import lru_cache

from PIL import Image, ImageChops, ImageDraw

from engine.core.scene import Faction
from render.areas.atlas import Atlas
from render.areas.outlines import stencils
from render.palette import EMBER, FLAME, ICE, SHALLOWS, SOOT, WHITE, Colour, colour_of, mix
from render.sprite import Sprite
from render.terrain import blurred, wash

HATCH_PITCH = 22
FLOE = 26
DEPTHS = {"red": 0.09, "blue": 0.03, "green": 0.14, "gold": 0.22, "brown": 0.2}
"""How strong each colour must be to show on parchment."""
PIGMENTS = {"blue": (44, 100, 190), "brown": (140, 78, 22)}
"""Thinned on parchment, these factions' own colours would turn grey."""


@lru_cache(maxsize=128)
def tint(atlas: Atlas, region: str, owner: Faction) -> list[Sprite]:
    """Faint, and deeper along the border, as a colourist would lay it."""
    depth, pigment = DEPTHS[owner.colour], PIGMENTS.get(owner.colour, colour_of(owner))
    levels = [round(255 * (depth + 0.6 * min(0.6, 1 - level / 255))) for level in range(256)]
    return [
        Sprite(_coloured(pigment, ImageChops.multiply(blurred(mask, 7).point(levels), mask)), corner)
        for mask, corner in stencils(atlas)[region]
    ]


@lru_cache(maxsize=32)
def hatching(atlas: Atlas, region: str, occupier: Faction) -> list[Sprite]:
    return [Sprite(hatched(mask, occupier), corner) for mask, corner in stencils(atlas)[region]]


@lru_cache(maxsize=16)
def ice(atlas: Atlas, region: str) -> list[Sprite]:
    return [Sprite(iced(mask), corner) for mask, corner in stencils(atlas)[region]]


@lru_cache(maxsize=64)
def ashes(atlas: Atlas, region: str) -> list[Sprite]:
    return [Sprite(charred(mask), corner) for mask, corner in stencils(atlas)[region]]


def charred(mask: Image.Image) -> Image.Image:
    """Blotched with soot, and still glowing along its edge."""
    image, dice = Image.new("RGB", mask.size, mix(SOOT, WHITE, 0.2)), random.Random(0)
    for blot, colour, strength in (26, SOOT, 0.9), (7, SOOT, 0.35):
        coarse = mask.width // blot + 1, mask.height // blot + 1
        noise = Image.frombytes("L", coarse, dice.randbytes(coarse[0] * coarse[1]))
        wash(image, colour, noise.resize(mask.size, Image.Resampling.BICUBIC), strength)
    for reach, colour in (5, EMBER), (1.8, FLAME):
        wash(image, colour, _rim(mask, reach), 0.85)
    image.putalpha(mask.point(lambda level: round(level * 0.7)))
    return image


def _rim(mask: Image.Image, reach: float) -> Image.Image:
    return blurred(mask, reach).point(lambda level: min(255, 2 * (255 - level)))


def hatched(mask: Image.Image, occupier: Faction) -> Image.Image:
    width, height = 2 * mask.width, 2 * mask.height
    stripes = Image.new("L", (width, height))
    for x in range(0, width + height, 2 * HATCH_PITCH):
        ImageDraw.Draw(stripes).line([(x + 8, -8), (x - height - 8, height + 8)], 115, 11)
    return _coloured(colour_of(occupier), ImageChops.multiply(stripes.reduce(2), mask))


def iced(mask: Image.Image) -> Image.Image:
    """White, and cracked into floes."""
    sheet, dice = Image.new("RGB", (2 * mask.width, 2 * mask.height), ICE), random.Random(0)
    columns, rows = (range(-FLOE, length + 3 * FLOE, 2 * FLOE) for length in sheet.size)
    grid = [[(x + dice.uniform(-18, 18), y + dice.uniform(-18, 18)) for x in columns] for y in rows]
    for crack in *grid, *zip(*grid, strict=True):
        ImageDraw.Draw(sheet).line(crack, mix(SHALLOWS, WHITE, 0.25), 2)
    image = sheet.reduce(2)
    image.putalpha(mask.point(lambda level: round(level * 0.82)))
    return image


def _coloured(colour: Colour, mask: Image.Image) -> Image.Image:
    image = Image.new("RGBA", mask.size, colour)
    image.putalpha(mask)
    return image
