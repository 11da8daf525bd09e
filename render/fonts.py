"""The typefaces, and the one place where they are used: FreeType must not be entered by two threads at once."""

import io
import threading
from dataclasses import dataclass, replace
from enum import Enum
from functools import lru_cache
from importlib.resources import files

from PIL import Image, ImageDraw, ImageFont

_FREETYPE = threading.Lock()


class Face(Enum):
    BOLD = "Alegreya_700Bold.ttf"
    ITALIC = "Alegreya_500Medium_Italic.ttf"
    SANS = "AlegreyaSans_800ExtraBold.ttf"
    TITLE = "IMFellEnglishSC_400Regular.ttf"
    SCRIPT = "IMFellEnglish_400Regular_Italic.ttf"
    DIGITS = "LibreCaslonText_700Bold.ttf"


@dataclass(frozen=True)
class Font:
    face: Face
    size: float

    def width(self, text: str) -> float:
        """Measured large and scaled down, since hinting rounds the widths of small letters."""
        with _FREETYPE:
            return _loaded(self.face, 200).getlength(text) * self.size / 200

    def fitted(self, text: str, width: float) -> tuple[str, "Font"]:
        """One line that fits `width`: set up to a quarter smaller, and then cut short."""
        text = " ".join(text.split())
        font = replace(self, size=int(self.size * max(0.75, min(1, width / (self.width(text) or 1)))))
        while len(text) > 1 and font.width(text) > width:
            text = text[: min(len(text) - 2, 200)].rstrip() + "…"
        return text, font

    def stencil(self, text: str, anchor: str, scale: float, stroke: float = 0) -> tuple[Image.Image, int, int]:
        """A mask of the letters, and where its corner lies from the anchor."""
        with _FREETYPE:
            font, outline = _loaded(self.face, round(self.size * scale)), round(stroke * scale)
            left, top, right, bottom = map(round, font.getbbox(text, anchor=anchor, stroke_width=outline))
            mask = Image.new("L", (right - left, bottom - top))
            ImageDraw.Draw(mask).text((-left, -top), text, 255, font, anchor, stroke_width=outline)
        return mask, left, top


@lru_cache(maxsize=64)
def _loaded(face: Face, size: int) -> ImageFont.FreeTypeFont:
    """The basic layout engine is the only one that every host has."""
    file = io.BytesIO((files("data") / "fonts" / face.value).read_bytes())
    return ImageFont.truetype(file, size, layout_engine=ImageFont.Layout.BASIC)
