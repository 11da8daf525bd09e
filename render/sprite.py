"""Small finished images, drawn once and pasted many times."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from PIL import Image, ImageFilter

from render.geometry import ORIGIN, Box, Point
from render.palette import INK, PAPER

SHADOW_REACH = 6


@dataclass(frozen=True, eq=False)
class Sprite:
    """An RGBA image and where its top left corner lies. Sprites are shared, so nobody draws on one."""

    image: Image.Image
    corner: Point

    @property
    def box(self) -> Box:
        corner, (width, height) = self.corner, self.image.size
        return Box(corner.x, corner.y, corner.x + width, corner.y + height)

    def at(self, point: Point) -> "Sprite":
        """The same sprite, with its origin moved to `point`."""
        return Sprite(self.image, self.corner + point)

    def paste(self, canvas: Image.Image, canvas_corner: Point = ORIGIN) -> None:
        x, y = round(self.corner.x - canvas_corner.x), round(self.corner.y - canvas_corner.y)
        width, height = self.image.size
        canvas.paste(self.image, (x, y, x + width, y + height), self.image)

    def premultiplied(self) -> "Sprite":
        """The same to look at, and three times as quick to paste, but it cannot take a shadow or be composited."""
        return Sprite(self.image.convert("RGBa"), self.corner)

    def straight(self) -> "Sprite":
        """Undoes `premultiplied`."""
        return Sprite(self.image.convert("RGBA"), self.corner)

    def shadowed(self) -> "Sprite":
        """Lifted off the map by a soft shadow."""
        size = self.image.width + 2 * SHADOW_REACH, self.image.height + 2 * SHADOW_REACH
        shade = Image.new("L", size)
        shade.paste(120, (SHADOW_REACH + 1, SHADOW_REACH + 2), self.image)
        image = Image.new("RGBA", size, INK)
        image.putalpha(shade.filter(ImageFilter.BoxBlur(2.6)))
        image.alpha_composite(self.image, (SHADOW_REACH, SHADOW_REACH))
        return Sprite(image, self.corner - Point(SHADOW_REACH, SHADOW_REACH))

    def rimmed(self) -> "Sprite":
        """A shadowed sprite with a pale edge, which parts it from a dark or busy picture."""
        plain = self.image.convert("RGBA")
        solid = plain.getchannel("A").point([0] * 200 + [255] * 56)
        image = Image.new("RGBA", self.image.size, PAPER)
        image.putalpha(solid.filter(ImageFilter.BoxBlur(3)).point([min(255, 6 * level) for level in range(256)]))
        image.paste(plain, mask=solid)
        return Sprite(image, self.corner)


def paste_all(sprites: Iterable[Sprite], canvas: Image.Image, canvas_corner: Point) -> None:
    """Onto an RGB canvas. For hundreds of small sprites, Pillow's checks would take as long as the pasting."""
    paste, (left, top) = canvas.im.paste, canvas_corner
    for sprite in sprites:
        pixels, x, y = sprite.image.im, round(sprite.corner.x - left), round(sprite.corner.y - top)
        width, height = pixels.size
        paste(pixels, (x, y, x + width, y + height), pixels)


def stacked(layers: Sequence[Sprite]) -> Sprite:
    """Premultiplied sprites as one, from the bottom up."""
    left, top, right, bottom = map(round, Box.joining(layer.box for layer in layers))
    whole = Sprite(Image.new("RGBa", (right - left, bottom - top)), Point(left, top))
    for layer in layers:
        layer.paste(whole.image, whole.corner)
    return whole


def shrunk(sprite: Sprite, scale: float) -> Sprite:
    """The result is never premultiplied, as the filter's overshoot would then wrap round when pasted."""
    size = round(sprite.image.width * scale), round(sprite.image.height * scale)
    return Sprite(sprite.image.resize(size, Image.Resampling.LANCZOS), sprite.corner * scale).straight()
