from PIL import Image

from render.fonts import Face, Font
from render.geometry import Box
from render.palette import WHITE
from render.pen import Pen


def test_white_letters_leave_no_speck_on_white_ground():
    pen, ground = Pen(Box(0, 0, 120, 40)), Image.new("RGB", (120, 40), WHITE)
    pen.text((60, 30), "Albany", Font(Face.BOLD, 28), WHITE)
    pen.premultiplied().paste(ground)
    darkest, _ = ground.convert("L").getextrema()
    assert darkest > 240
