"""Premultiplied parts, from which a sprite is stacked several times sooner than it could be drawn whole."""

from PIL import Image

from render.fonts import ANCHORS, Font
from render.geometry import Box
from render.memory import remembered
from render.palette import Colour
from render.pen import Pen
from render.sprite import Sprite


def widened(sprite: Sprite, width: int, at: float) -> Sprite:
    """With so many more of the column that lies `at` that distance to the right of the origin."""
    image, middle = sprite.image, round(at - sprite.corner.x)
    wider = Image.new("RGBa", (image.width + width, image.height))
    wider.paste(image, (width, 0))
    wider.paste(image.crop((0, 0, middle, image.height)))
    if width:
        column = image.crop((middle, 0, middle + 1, image.height))
        wider.paste(column.resize((width, image.height), Image.Resampling.NEAREST), (middle, 0))
    return Sprite(wider, sprite.corner)


@remembered
def lettering(text: str, font: Font, colour: Colour, anchor: str = "ms") -> Sprite:
    """One line, with its anchor at the origin."""
    width = font.width(text)
    left = -width * ANCHORS[anchor]
    pen = Pen(Box(left - 3, -font.size, left + width + 3, font.size * 0.3))
    pen.text((0, 0), text, font, colour, anchor)
    return pen.premultiplied()
