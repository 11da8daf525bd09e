from importlib.resources import files

import pytest
from PIL import Image, ImageDraw, ImageFont

from render.fonts import Face, Font


@pytest.mark.parametrize(
    ("text", "anchor", "stroke"), [("AVATAR To fjord", "ls", 0), ("Montréal ×1½", "rs", 3), ("", "ms", 0)]
)
def test_a_line_set_letter_by_letter_is_as_pillow_would_draw_it_whole(text, anchor, stroke):
    whole = ImageFont.truetype(str(files("data") / "fonts" / Face.BOLD.value), 40, layout_engine=ImageFont.Layout.BASIC)
    expected, actual = Image.new("L", (800, 100)), Image.new("L", (800, 100))
    ImageDraw.Draw(expected).text((400, 60), text, 255, whole, anchor, stroke_width=stroke)
    mask, left, top = Font(Face.BOLD, 40).stencil(text, anchor, 1, stroke)
    actual.paste(mask, (400 + left, 60 + top))
    assert actual == expected
