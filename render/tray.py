"""The tray under a map, in which each face-up pile is spread out so that every block can be read."""

from collections.abc import Sequence
from functools import lru_cache

from PIL import Image

from engine.core.scene import Chart
from render import counters
from render.fonts import Face, Font
from render.forces import PITCH, Piece
from render.geometry import Box, Point
from render.palette import INK, PAPER
from render.pen import Pen
from render.sprite import Sprite

MARGIN = 20
ROW_HEIGHT = 68
NAME = Font(Face.BOLD, 28)


def tray(chart: Chart, pieces: Sequence[Piece], width: int) -> Image.Image:
    """Has no height when there is nothing to spread out."""
    sprites: list[Sprite] = []
    x, y = float(MARGIN), ROW_HEIGHT / 2
    for piece in pieces:
        stack = piece.piled
        if stack is None or all(counter.symbol == "hidden" for counter in stack.counters):
            continue
        name = _name(piece.site.place.name)
        if sprites and x + name.box.width + PITCH * len(stack.counters) > width - MARGIN:
            x, y = MARGIN, y + ROW_HEIGHT
        sprites.append(name.at(Point(x, y)))
        x = indent = x + name.box.width
        for counter in stack.counters:
            if x + PITCH > width - MARGIN:
                x, y = indent, y + ROW_HEIGHT
            sprites.append(counters.block(chart.faction(stack.faction), counter).at(Point(x + PITCH / 2, y)))
            x += PITCH
        x += 2 * MARGIN
    image = Image.new("RGB", (width, round(y + ROW_HEIGHT / 2 + 8) if sprites else 0), PAPER)
    for sprite in sprites:
        sprite.paste(image)
    return image


@lru_cache(maxsize=256)
def _name(name: str) -> Sprite:
    pen = Pen(Box(0, -20, NAME.width(name) + 10, 20))
    pen.text((0, 9), name, NAME, INK, "ls")
    return pen.sprite()
