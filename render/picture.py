"""Puts a picture together: a copy of the base, with ready-made sprites pasted over it."""

import io
from collections.abc import Sequence
from dataclasses import dataclass

from PIL import Image, ImageDraw

from engine.core.scene import AreaChart, Scene
from render.areas.overlay import area_overlay
from render.geometry import Box, Point
from render.layout import BORDER
from render.palette import INK, PAPER
from render.title_strip import secrecy, title_strip
from render.towns import town_overlay
from render.tray import tray

ALT_LIMIT = 1024
QUALITY = 90
LARGE_SHEET_QUALITIES = (74, 60, 45)
"""A whole area map has twice the pixels of a town map, and takes the first of these that keeps it within the limit."""
SIZE_LIMIT = 1_000_000


@dataclass(frozen=True)
class Picture:
    data: bytes
    alt: str
    extension: str = "jpg"


def take_picture(scene: Scene, base: Image.Image, around: Sequence[str]) -> Picture:
    image = compose(scene, base, around)
    is_large = isinstance(scene.chart, AreaChart) and image.width * image.height > base.width * base.height / 2
    for quality in LARGE_SHEET_QUALITIES if is_large else (QUALITY,):
        if len(data := as_jpeg(image, quality)) < SIZE_LIMIT:
            break
    return Picture(data, _alt_text(scene, around))


def as_jpeg(image: Image.Image, quality: int = QUALITY) -> bytes:
    jpeg = io.BytesIO()
    image.save(jpeg, "JPEG", quality=quality, subsampling=0)
    return jpeg.getvalue()


def compose(scene: Scene, base: Image.Image, around: Sequence[str], *, with_tray: bool = True) -> Image.Image:
    chart = scene.chart
    view, sprites, spreads = (
        area_overlay(scene, chart, around) if isinstance(chart, AreaChart) else town_overlay(scene, chart, around)
    )
    width, height = round(view.width), round(view.height)
    strip = title_strip(scene, width, slim=bool(around))
    spread = tray(spreads if with_tray else [], width)

    image = Image.new("RGB", (width, strip.height + height + spread.height))
    corner = Point(view.left, view.top - strip.height)
    image.paste(base, (-round(corner.x), -round(corner.y)))
    for sprite in sprites:
        if sprite.box.touches(view):
            sprite.paste(image, corner)
    frame(image, Box(0, strip.height, width - 1, strip.height + height - 1))
    image.paste(strip)
    image.paste(spread, (0, strip.height + height))
    return image


def frame(image: Image.Image, box: Box) -> None:
    draw = ImageDraw.Draw(image)
    for inset, colour, width in (0, PAPER, BORDER), (7, INK, 3), (BORDER - 1, INK, 1):
        draw.rectangle(box.grown(-inset), outline=colour, width=width)


def _alt_text(scene: Scene, around: Sequence[str]) -> str:
    places = scene.chart.regions if isinstance(scene.chart, AreaChart) else scene.chart.places
    names = ", ".join(place.name for place in places if place.id in around)
    preface = (secrecy(scene), f"Close-up of {names}" if around else "")
    return fitted_alt(". ".join(part for part in (*preface, scene.description) if part))


def fitted_alt(text: str) -> str:
    return text if len(text) <= ALT_LIMIT else text[: ALT_LIMIT - 1].rsplit(" ", 1)[0] + "…"
