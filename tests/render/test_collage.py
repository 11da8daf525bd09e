from PIL import Image, ImageChops

from render.collage import lettering, widened
from render.fonts import Face, Font
from render.geometry import Box, Point
from render.palette import INK, PAPER, WHITE
from render.pen import Pen
from render.sprite import stacked

FONT = Font(Face.BOLD, 26)


def card(width, words=""):
    pen = Pen(Box(0, 0, width, 40))
    pen.panel(Box(0, 0, width, 40), INK, 12)
    pen.text((20, 28), words, FONT, WHITE, "ls")
    return pen.premultiplied()


def on_paper(sprite):
    image = Image.new("RGB", (160, 40), PAPER)
    sprite.paste(image)
    return image


def test_a_card_made_of_parts_looks_like_one_drawn_whole():
    parts = [widened(card(40), 110, 20), lettering("Frolic, Jay", FONT, WHITE, "ls").at(Point(20, 28))]
    difference = ImageChops.difference(on_paper(stacked(parts)), on_paper(card(150, "Frolic, Jay")))
    assert max(high for _, high in difference.getextrema()) <= 2
