"""The typefaces, and the one place where they are used: FreeType must not be entered by two threads at once."""

import io
import threading
import unicodedata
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


UNDERSTUDIES = {Face.TITLE: Face.BOLD, Face.SCRIPT: Face.ITALIC, Face.DIGITS: Face.BOLD}
"""For the faces that have no Greek or Cyrillic."""


@dataclass(frozen=True)
class Font:
    face: Face
    size: float

    def legible(self, text: str) -> tuple[str, "Font"]:
        """One line that can be printed, and this font or else one that has more of its letters.

        A letter that neither has loses its accents or becomes a question mark. Emoji and the like are left out.
        """
        if text.isascii() and text.isprintable():
            return text, self
        text, face = _legible(text, self.face)
        return text, replace(self, face=face)

    def width(self, text: str) -> float:
        """Measured large and scaled down, since hinting rounds the widths of small letters."""
        text, font = self.legible(text)
        with _FREETYPE:
            return _loaded(font.face, 200).getlength(text) * self.size / 200

    def fitted(self, text: str, width: float) -> tuple[str, "Font"]:
        """One line that fits `width`: set up to a quarter smaller, and then cut short."""
        text = " ".join(text.split())
        font = replace(self, size=int(self.size * max(0.75, min(1, width / (self.width(text) or 1)))))
        return font.cut(text, width), font

    def cut(self, text: str, width: float) -> str:
        while len(text) > 1 and self.width(text) > width:
            text = text[: min(len(text) - 2, 200)].rstrip() + "…"
        return text

    def stencil(self, text: str, anchor: str, scale: float, stroke: float = 0) -> tuple[Image.Image, int, int]:
        """A mask of the letters, and where its corner lies from the anchor."""
        text, able = self.legible(text)
        with _FREETYPE:
            font, outline = _loaded(able.face, max(1, round(self.size * scale))), round(stroke * scale)
            left, top, right, bottom = map(round, font.getbbox(text, anchor=anchor, stroke_width=outline))
            mask = Image.new("L", (right - left, bottom - top))
            ImageDraw.Draw(mask).text((-left, -top), text, 255, font, anchor, stroke_width=outline)
        return mask, left, top


@lru_cache(maxsize=2048)
def _legible(text: str, face: Face) -> tuple[str, Face]:
    text = unicodedata.normalize("NFC", text)
    understudy = UNDERSTUDIES.get(face, face)
    if any(_has(understudy, letter) and not _has(face, letter) for letter in text if letter.isprintable()):
        face = understudy
    printed = "".join(_printed(letter, face) for letter in text)
    return printed if printed == text else " ".join(printed.split()), face


def _printed(letter: str, face: Face) -> str:
    if letter.isspace():
        return " "
    if letter.isprintable() and _has(face, letter):
        return letter
    plain = "".join(part for part in unicodedata.normalize("NFKD", letter) if part.isalnum() and _has(face, part))
    return plain or "?" * letter.isalnum()


@lru_cache(maxsize=4096)
def _has(face: Face, letter: str) -> bool:
    """A face draws all that it lacks alike, and it lacks what is no character at all."""
    with _FREETYPE:
        font = _loaded(face, 24)
        drawn, lacking = ((font.getbbox(each), bytes(font.getmask(each))) for each in (letter, "\uffff"))
    return letter == " " or drawn != lacking


@lru_cache(maxsize=64)
def _loaded(face: Face, size: int) -> ImageFont.FreeTypeFont:
    """The basic layout engine is the only one that every host has."""
    file = io.BytesIO((files("data") / "fonts" / face.value).read_bytes())
    return ImageFont.truetype(file, size, layout_engine=ImageFont.Layout.BASIC)
