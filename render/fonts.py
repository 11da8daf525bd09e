"""The typefaces, and the one place where they are used: FreeType must not be entered by two threads at once."""

import threading
import unicodedata
from dataclasses import dataclass, replace
from enum import Enum
from functools import lru_cache
from importlib.resources import files
from itertools import accumulate

from PIL import Image, ImageDraw, ImageFont

_FREETYPE = threading.Lock()

Stencil = tuple[Image.Image, int, int]
ANCHORS = {"ls": 0, "ms": 0.5, "rs": 1}
"""How far along a line's baseline each lies."""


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
        return sum(_advances(text, font.face, 200)) * self.size / 200

    def fitted(self, text: str, width: float) -> tuple[str, "Font"]:
        """One line that fits `width`: set up to a quarter smaller, and then cut short."""
        text = " ".join(text.split())
        font = replace(self, size=int(self.size * max(0.75, min(1, width / (self.width(text) or 1)))))
        return font.cut(text, width), font

    def cut(self, text: str, width: float) -> str:
        while len(text) > 1 and self.width(text) > width:
            text = text[: min(len(text) - 2, 200)].rstrip() + "…"
        return text

    def stencil(self, text: str, anchor: str, scale: float, stroke: float = 0) -> Stencil:
        """A mask of the letters, and where its corner lies from the anchor. It is set from letters already cast."""
        text, able = self.legible(text)
        if not text:
            return Image.new("L", (0, 0)), 0, 0
        size, outline = max(1, round(self.size * scale)), round(stroke * scale)
        *starts, length = accumulate(_advances(text, able.face, size), initial=0.0)
        glyphs = (_glyph(letter, able.face, size, outline) for letter in text)
        placed = [(glyph, round(start) + x, y) for start, (glyph, x, y) in zip(starts, glyphs, strict=True)]
        left, top = min(x for _, x, _ in placed), min(y for _, _, y in placed)
        right, bottom = max(x + glyph.width for glyph, x, _ in placed), max(y + glyph.height for glyph, _, y in placed)
        mask = Image.new("L", (right - left, bottom - top))
        for glyph, x, y in placed:
            mask.paste(255, (x - left, y - top), glyph)
        return mask, left - round(length * ANCHORS[anchor]), top


@lru_cache(maxsize=768)
def _glyph(letter: str, face: Face, size: int, outline: int) -> Stencil:
    with _FREETYPE:
        font = _loaded(face, size)
        left, top, right, bottom = map(round, font.getbbox(letter, anchor="ls", stroke_width=outline))
        mask = Image.new("L", (right - left, bottom - top))
        ImageDraw.Draw(mask).text((-left, -top), letter, 255, font, "ls", stroke_width=outline)
    return mask, left, top


def _advances(text: str, face: Face, size: int) -> list[float]:
    """From each letter to the next."""
    return [_advance(text[index : index + 2], face, size) for index in range(len(text))]


@lru_cache(maxsize=8192)
def _advance(pair: str, face: Face, size: int) -> float:
    """Of a letter, kerned to any that follows it."""
    with _FREETYPE:
        font = _loaded(face, size)
        return font.getlength(pair) - font.getlength(pair[1:])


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
    file = str(files("data") / "fonts" / face.value)
    return ImageFont.truetype(file, size, layout_engine=ImageFont.Layout.BASIC)
