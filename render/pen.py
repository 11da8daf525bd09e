"""Smooth drawing. Pillow does not antialias shapes, so a pen draws large and shrinks the result."""

import math
from collections.abc import Iterable

from PIL import Image, ImageDraw

from render.fonts import Font
from render.geometry import ORIGIN, Box, Point
from render.palette import Colour
from render.sprite import Sprite

Spot = Point | tuple[float, float]

HALO_WIDTH = 2.6


class Pen:
    """Draws on a clear sheet that covers `box`, in that box's coordinates."""

    def __init__(self, box: Box, detail: int = 3) -> None:
        self._corner = Point(math.floor(box.left), math.floor(box.top))
        width, height = math.ceil(box.right - self._corner.x), math.ceil(box.bottom - self._corner.y)
        # Every ink is opaque, so the sheet stays premultiplied, and can be shrunk without first being converted.
        self._sheet = Image.new("RGBa", (width * detail, height * detail))
        self._draw = ImageDraw.Draw(self._sheet)
        self._detail = detail
        self._scale: float = detail
        self._origin = self._corner * -detail

    def at(self, origin: Spot, scale: float = 1) -> "Pen":
        """A pen on the same sheet, with its origin moved and its strokes scaled."""
        moved = object.__new__(Pen)
        vars(moved).update(vars(self))
        moved._origin = Point(*self._on_sheet(origin))
        moved._scale = self._scale * scale
        return moved

    def line(self, points: Iterable[Spot], colour: Colour, width: float) -> None:
        """A line with round ends and joints."""
        spots, radius = list(map(self._on_sheet, points)), width / 2 * self._scale - 0.5
        self._draw.line(spots, colour, max(1, round(width * self._scale)))
        if width * self._scale > 4:
            for x, y in spots:
                self._draw.ellipse((x - radius, y - radius, x + radius, y + radius), colour)

    def polygon(self, points: Iterable[Spot], fill: Colour, rim: Colour | None = None, width: float = 1) -> None:
        """A filled shape. Its rim lies outside it."""
        spots = list(points)
        if rim:
            self.line([*spots, spots[0]], rim, 2 * width)
        self._draw.polygon([self._on_sheet(spot) for spot in spots], fill)

    def disc(self, centre: Spot, radius: float, fill: Colour) -> None:
        self._draw.circle(self._on_sheet(centre), max(0, radius * self._scale - 0.5), fill)

    def ring(self, radius: float, colour: Colour, width: float) -> None:
        """A circle about the origin."""
        self._draw.circle(
            self._on_sheet(ORIGIN), (radius + width / 2) * self._scale, None, colour, round(width * self._scale)
        )

    def panel(self, box: Box, fill: Colour, radius: float = 0) -> None:
        left, top = map(round, self._on_sheet((box.left, box.top)))
        right, bottom = map(round, self._on_sheet((box.right, box.bottom)))
        self._draw.rounded_rectangle((left, top, right - 1, bottom - 1), round(radius * self._scale), fill)

    def text(
        self, at: Spot, text: str, font: Font, colour: Colour, anchor: str = "ms", halo: Colour | None = None
    ) -> None:
        """One line, centred on its baseline unless `anchor` says otherwise. A halo parts it from the map."""
        x, y = map(round, self._on_sheet(at))
        for ink, stroke in [(halo, HALO_WIDTH), (colour, 0)] if halo else [(colour, 0)]:
            mask, left, top = font.stencil(text, anchor, self._scale, stroke)
            # Pillow's own way to ink a mask leaves the soft edges of letters on clear ground unmultiplied.
            self._sheet.paste(Image.new("RGBa", mask.size, ink), (x + left, y + top), mask)

    def sprite(self) -> Sprite:
        return Sprite(self._sheet.reduce(self._detail).convert("RGBA"), self._corner)

    def premultiplied(self) -> Sprite:
        """As `sprite().premultiplied()`, without converting there and back."""
        return Sprite(self._sheet.reduce(self._detail), self._corner)

    def _on_sheet(self, spot: Spot) -> tuple[float, float]:
        x, y = spot
        return self._origin.x + x * self._scale, self._origin.y + y * self._scale
