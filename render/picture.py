"""Puts a picture together: a copy of the base, with ready-made sprites pasted over it."""

import io
import math
from collections.abc import Sequence
from dataclasses import dataclass

from PIL import Image, ImageDraw

from engine.core.scene import AreaChart, ChitChart, Scene, TableChart
from render.areas.overlay import area_overlay
from render.chits.overlay import chit_overlay
from render.geometry import Box, Point
from render.layout import BORDER
from render.overlay import Overlay
from render.palette import INK, PAPER
from render.sprite import paste_all
from render.table.overlay import table_overlay
from render.table.spots import subjects
from render.title_strip import secrecy, title_strip
from render.towns import town_overlay
from render.tray import tray

ALT_LIMIT = 1024
QUALITY = 90
CLOSE_UP_PIXELS = 2_000_000
"""Up to this size colour is kept for every pixel. Beyond it, half as finely: that is quicker, and no eye can tell."""
QUALITIES = ((CLOSE_UP_PIXELS, QUALITY), (4_200_000, 82), (5_600_000, 76), (math.inf, 60), (math.inf, 45))
"""The most pixels at which each usually keeps within the limit. If it does not, the next is tried."""
SIZE_LIMIT = 1_000_000
NARROWEST_TITLED = 1600
"""A narrower picture has no room in its strip for the title."""


@dataclass(frozen=True)
class Picture:
    data: bytes
    alt: str
    extension: str = "jpg"


def take_picture(scene: Scene, base: Image.Image, around: Sequence[str]) -> Picture:
    image = compose(scene, base, around)
    for quality in (quality for pixels, quality in QUALITIES if image.width * image.height <= pixels):
        if len(data := as_jpeg(image, quality)) < SIZE_LIMIT:
            break
    return Picture(data, _alt_text(scene, around))


def as_jpeg(image: Image.Image, quality: int = QUALITY) -> bytes:
    jpeg, is_small = io.BytesIO(), image.width * image.height <= CLOSE_UP_PIXELS
    image.save(jpeg, "JPEG", quality=quality, subsampling="4:4:4" if is_small else "4:2:0")
    return jpeg.getvalue()


def compose(scene: Scene, base: Image.Image, around: Sequence[str], *, with_tray: bool = True) -> Image.Image:
    view, sprites, spreads = _overlay(scene, around)
    width, height = round(view.width), round(view.height)
    strip = title_strip(scene, width, slim=bool(around) or width < NARROWEST_TITLED)
    spread = tray(spreads if with_tray else [], width)

    corner = Point(view.left, view.top - strip.height)
    left, top = map(round, corner)
    # Memory that is left uncleared may have held another player's map, so then every pixel must be covered.
    is_covered = Box(0, 0, *base.size).holds(Box(0, 0, width, height).moved(Point(left, top + strip.height)))
    image = Image.new("RGB", (width, strip.height + height + spread.height), None if is_covered else 0)
    image.paste(base, (-left, -top))
    paste_all(sprites, image, corner)
    frame(image, Box(0, strip.height, width - 1, strip.height + height - 1))
    image.paste(strip)
    image.paste(spread, (0, strip.height + height))
    return image


def _overlay(scene: Scene, around: Sequence[str]) -> Overlay:
    chart = scene.chart
    if isinstance(chart, TableChart):
        return table_overlay(scene, chart, around)
    if isinstance(chart, ChitChart):
        return chit_overlay(scene, chart, around)
    return area_overlay(scene, chart, around) if isinstance(chart, AreaChart) else town_overlay(scene, chart, around)


def frame(image: Image.Image, box: Box) -> None:
    draw = ImageDraw.Draw(image)
    for inset, colour, width in (0, PAPER, BORDER), (7, INK, 3), (BORDER - 1, INK, 1):
        draw.rectangle(box.grown(-inset), outline=colour, width=width)


def _alt_text(scene: Scene, around: Sequence[str]) -> str:
    names = ", ".join(_names(scene, around))
    preface = (secrecy(scene), f"Close-up of {names}" if names else "")
    return fitted_alt(". ".join(part for part in (*preface, scene.description) if part))


def _names(scene: Scene, around: Sequence[str]) -> list[str]:
    chart = scene.chart
    if isinstance(chart, TableChart):
        return [subject.name for subject in subjects(chart, scene.table, around)]
    if isinstance(chart, ChitChart):
        return [name for place, name in chart.names.items() if place in around]
    places = chart.regions if isinstance(chart, AreaChart) else chart.places
    return [place.name for place in places if place.id in around]


def fitted_alt(text: str) -> str:
    return text if len(text) <= ALT_LIMIT else text[: ALT_LIMIT - 1].rsplit(" ", 1)[0] + "…"
