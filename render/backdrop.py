"""A group's own picture of its map, scaled to the sheet."""

import base64
import io

from PIL import Image

from engine.core.backdrop import Backdrop
from render.geometry import Box, Point
from render.palette import PARCHMENT
from render.projection import MAP_WIDTH

TALLEST_PICTURE = 2600


class Mounting:
    """Where a picture lies on a sheet: `margin` in from the top and the sides, and centred if it is too tall to fill
    the width. A crowded map may `zoom` to a wider sheet than the usual."""

    def __init__(self, backdrop: Backdrop, margin: int = 0, zoom: float = 1) -> None:
        self._backdrop = backdrop
        across, down = (max(1, side) for side in backdrop.size)
        sheet_width = round(MAP_WIDTH * zoom)
        self.scale = min((sheet_width - 2 * margin) / across, TALLEST_PICTURE * zoom / down)
        """Pixels of the sheet to one of the picture as it was given."""
        width, height = (max(1, round(side * self.scale)) for side in (across, down))
        left = (sheet_width - width) // 2
        self.box = Box(left, margin, left + width, margin + height)
        self.size = sheet_width, height + 2 * margin
        """Of the least sheet that holds the picture and its margins."""

    def __call__(self, x: float, y: float) -> Point:
        """Where a pixel of the picture as it was given falls on the sheet."""
        return Point(self.box.left + x * self.scale, self.box.top + y * self.scale)

    def sheet(self, size: tuple[int, int] | None = None) -> Image.Image:
        """The picture on blank paper, which may be larger than `self.size` to leave room for a legend."""
        picture = Image.open(io.BytesIO(base64.b64decode(self._backdrop.jpeg)), formats=["JPEG"]).convert("RGB")
        picture = picture.resize((round(self.box.width), round(self.box.height)), Image.Resampling.LANCZOS)
        sheet = Image.new("RGB", size or self.size, PARCHMENT)
        sheet.paste(picture, (round(self.box.left), round(self.box.top)))
        return sheet
