"""The tray under a map, in which each face-up pile is spread out so that every piece can be read."""

from collections.abc import Sequence
from typing import NamedTuple

from PIL import Image

from render.fonts import Face, Font
from render.geometry import Box, Point
from render.memory import remembered
from render.palette import INK, PAPER
from render.pen import Pen
from render.sprite import Sprite

MARGIN = 20
LONGEST_NAME = 520
NAME = Font(Face.BOLD, 28)


class Spread(NamedTuple):
    """A pile's place, and each of its pieces with the width that it takes."""

    name: str
    pieces: list[tuple[Sprite, float]]
    row_height: int = 68


def tray(spreads: Sequence[Spread], width: int) -> Image.Image:
    """Has no height when there is nothing to spread out."""
    row_height = max((spread.row_height for spread in spreads), default=0)
    sprites: list[Sprite] = []
    x, y = float(MARGIN), row_height / 2
    for spread in spreads:
        name = _name(spread.name)
        if sprites and x + name.box.width + sum(pitch for _, pitch in spread.pieces) > width - MARGIN:
            x, y = MARGIN, y + row_height
        sprites.append(name.at(Point(x, y)))
        x = indent = x + name.box.width
        for piece, pitch in spread.pieces:
            if x + pitch > width - MARGIN:
                x, y = indent, y + row_height
            sprites.append(piece.at(Point(x + pitch / 2, y)))
            x += pitch
        x += 2 * MARGIN
    image = Image.new("RGB", (width, round(y + row_height / 2 + 8) if sprites else 0), PAPER)
    for sprite in sprites:
        sprite.paste(image)
    return image


@remembered
def _name(name: str) -> Sprite:
    name = NAME.cut(name, LONGEST_NAME)
    pen = Pen(Box(0, -20, NAME.width(name) + 10, 20))
    pen.text((0, 9), name, NAME, INK, "ls")
    return pen.sprite()
