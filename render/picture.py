"""Puts a picture together: a copy of the base, with ready-made sprites pasted over it."""

import io
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from PIL import Image, ImageDraw

from engine.core.scene import Faction, Place, Scene
from render import close_up, labels, markers
from render.arrows import arrows
from render.forces import Piece, forces, tether
from render.geometry import Box, Point
from render.layout import BORDER, Layout, lay_out
from render.ornaments import ornaments
from render.palette import INK, PAPER
from render.sprite import Sprite
from render.title_strip import secrecy, title_strip
from render.tray import tray

ALT_LIMIT = 1024
HALO_ORDER = ("battle", "capture", "unsupplied")


@dataclass(frozen=True)
class Picture:
    data: bytes
    alt: str
    extension: str = "jpg"


def take_picture(scene: Scene, base: Image.Image, around: Sequence[str]) -> Picture:
    return Picture(as_jpeg(compose(scene, base, around)), _alt_text(scene, around))


def as_jpeg(image: Image.Image) -> bytes:
    jpeg = io.BytesIO()
    image.save(jpeg, "JPEG", quality=90, subsampling=0)
    return jpeg.getvalue()


def compose(scene: Scene, base: Image.Image, around: Sequence[str], *, with_tray: bool = True) -> Image.Image:
    layout = lay_out(scene.chart)
    rows = forces(scene, layout)
    pieces = [piece for row in rows for piece in row]
    view = choose_view(layout, pieces, around)
    inside, width, height = view.grown(-BORDER), round(view.width), round(view.height)
    strip = title_strip(scene, width, slim=bool(around))
    spread = tray(scene.chart, [piece for piece in pieces if with_tray and inside.holds(piece.box)], width)

    image = Image.new("RGB", (width, strip.height + height + spread.height))
    corner = Point(view.left, view.top - strip.height)
    image.paste(base, (-round(corner.x), -round(corner.y)))
    for sprite in _layers(scene, layout, rows, inside):
        if sprite.box.touches(view):
            sprite.paste(image, corner)
    frame(image, Box(0, strip.height, width - 1, strip.height + height - 1))
    image.paste(strip)
    image.paste(spread, (0, strip.height + height))
    return image


def choose_view(layout: Layout, pieces: Sequence[Piece], around: Sequence[str]) -> Box:
    if not around:
        return layout.projection.frame
    fixed = [box for site in layout.sites.values() for box in (site.marker, site.label)]
    subject = Box.joining(layout.sites[place].extent for place in around)
    return close_up.window(subject, layout.projection.frame, [*fixed, *(piece.box for piece in pieces)])


def _layers(scene: Scene, layout: Layout, rows: list[list[Piece]], inside: Box) -> Iterator[Sprite]:
    """From the bottom up. Whatever has a word or a number lies above the arrows, and no word is shown in part."""
    marks = sorted(scene.marks, key=lambda mark: HALO_ORDER.index(mark.kind))
    names = close_up.name_boxes(layout, [piece.box for row in rows for piece in row], inside)
    yield from (ornament for ornament in ornaments(layout) if inside.holds(ornament.box))
    yield from (markers.halo(mark.kind).at(layout.sites[mark.place].centre) for mark in marks)
    yield from (tether(row, names.get(row[0].site.place.id)) for row in rows)
    yield from arrows(scene, layout)
    for site in layout.sites.values():
        holder, home = _allegiance(scene, site.place)
        yield markers.marker(site.place.value, holder, home).at(site.centre)
        if name := names.get(site.place.id):
            yield labels.label(site.place, None if holder == home else holder).at(name.centre)
    yield from (markers.badge(mark.kind).at(layout.sites[mark.place].centre) for mark in marks)
    yield from (piece.sprite for row in rows for piece in row)


def _allegiance(scene: Scene, place: Place) -> tuple[Faction | None, Faction | None]:
    """Who holds a place, and whose it is by right."""
    sides = scene.control.get(place.id), place.home
    holder, home = (scene.chart.faction(side) if side else None for side in sides)
    return holder, home


def frame(image: Image.Image, box: Box) -> None:
    draw = ImageDraw.Draw(image)
    for inset, colour, width in (0, PAPER, BORDER), (7, INK, 3), (BORDER - 1, INK, 1):
        draw.rectangle(box.grown(-inset), outline=colour, width=width)


def _alt_text(scene: Scene, around: Sequence[str]) -> str:
    names = ", ".join(place.name for place in scene.chart.places if place.id in around)
    preface = (secrecy(scene), f"Close-up of {names}" if around else "")
    return fitted_alt(". ".join(part for part in (*preface, scene.description) if part))


def fitted_alt(text: str) -> str:
    return text if len(text) <= ALT_LIMIT else text[: ALT_LIMIT - 1].rsplit(" ", 1)[0] + "…"
