"""The colour that the state of the game lays over a region: its owner's tint, an occupier's hatching, ice or ash."""

import random
from collections.abc import Callable, Iterator
from functools import partial

from PIL import Image, ImageChops, ImageDraw

from engine.core.scene import Faction
from render.areas.atlas import Atlas
from render.areas.outlines import stencils
from render.geometry import Box, Point
from render.memory import remembered
from render.palette import EMBER, FLAME, ICE, SHALLOWS, SOOT, WHITE, Colour, colour_of, mix
from render.sprite import Sprite
from render.terrain import blurred, wash

MOST_CLEAR = 6000
"""So many pixels take as long to paste as one more tile does."""
HATCH_PITCH = 22
FLOE = 26
DEPTHS = {"red": 0.09, "blue": 0.03, "green": 0.14, "gold": 0.22, "brown": 0.2}
"""How strong each colour must be to show on parchment."""
PIGMENTS = {"blue": (44, 100, 190), "brown": (140, 78, 22)}
"""Thinned on parchment, these factions' own colours would turn grey."""


@remembered
def tint(atlas: Atlas, region: str, owner: Faction) -> list[Sprite]:
    return _laid(atlas, region, partial(_tinted, owner=owner))


@remembered
def hatching(atlas: Atlas, region: str, occupier: Faction) -> list[Sprite]:
    return _laid(atlas, region, partial(hatched, occupier=occupier))


@remembered
def ice(atlas: Atlas, region: str) -> list[Sprite]:
    return _laid(atlas, region, iced)


@remembered
def ashes(atlas: Atlas, region: str) -> list[Sprite]:
    return _laid(atlas, region, charred)


def _laid(atlas: Atlas, region: str, paint: Callable[[Image.Image], Image.Image]) -> list[Sprite]:
    """In tiles, since a region fills only about half of its box."""
    tiles = []
    for stencil in stencils(atlas)[region]:
        mask = stencil.mask()
        image = paint(mask)
        for box in _tiles(mask, Box(0, 0, *mask.size)):
            tiles.append(Sprite(image.crop(box), stencil.corner + Point(box.left, box.top)).premultiplied())
    return tiles


def _tiles(mask: Image.Image, within: Box) -> Iterator[Box]:
    """Boxes that hold all of a mask between them. One that is largely clear is halved."""
    if bounds := mask.crop(within).getbbox():
        box = Box(*bounds).moved(Point(within.left, within.top))
        if mask.crop(box).histogram()[0] <= MOST_CLEAR:
            yield box
        else:
            for half in box.halves():
                yield from _tiles(mask, half)


def _tinted(mask: Image.Image, owner: Faction) -> Image.Image:
    """Faint, and deeper along the border, as a colourist would lay it."""
    depth, pigment = DEPTHS[owner.colour], PIGMENTS.get(owner.colour, colour_of(owner))
    levels = [round(255 * (depth + 0.6 * min(0.6, 1 - level / 255))) for level in range(256)]
    # So soft an edge loses nothing by being worked out at a third of the size.
    small = blurred(mask.reduce(3), 7 / 3).point(levels)
    strength = small.resize(mask.size, Image.Resampling.BILINEAR, (0, 0, mask.width / 3, mask.height / 3))
    return _coloured(pigment, ImageChops.multiply(strength, mask))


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
