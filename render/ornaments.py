"""What dresses a map: captions, the compass rose, the scale bar and the legend."""

from PIL import Image

from engine.core.scene import Caption
from render.fonts import Face, Font
from render.geometry import ORIGIN, Box, Point
from render.layout import BORDER, Layout
from render.legend import legend
from render.memory import remembered
from render.palette import FADED_INK, INK, PAPER, PARCHMENT, SHORE, STAIN, mix
from render.pen import Pen
from render.projection import MAP_WIDTH
from render.sprite import Sprite

LONGEST_CAPTION = 60


@remembered
def ornaments(layout: Layout) -> tuple[Sprite, ...]:
    """They are no part of the base, so that a close-up can leave out any that it would cut.

    Unless the whole chart was set by hand, a caption that is in the way is left out.
    """
    captions = layout.chart.captions if layout.is_on_globe else ()
    written = (
        _caption(each).at(layout.projection(each.latitude, each.longitude)) for each in captions if each.text.strip()
    )
    fittings = (_fitting(kind, centre, layout).at(centre) for kind, centre in layout.fittings)
    inside = layout.frame.grown(-BORDER - 8)
    words, cards = ([_moved_inside(sprite, inside) for sprite in sprites] for sprites in (written, fittings))
    if layout.movable:
        taken = [*(box for site in layout.sites.values() for box in site.boxes), *(card.box for card in cards)]
        words = [word for word in words if not any(map(word.box.touches, taken))]
    return tuple(sprite.premultiplied() for sprite in (*words, *cards))


def _fitting(kind: str, centre: Point, layout: Layout) -> Sprite:
    if kind == "legend":
        return legend(layout.chart)
    return _scale_bar(layout.projection.pixels_per_mile) if kind == "scale" else _compass(_north(layout, centre))


def _north(layout: Layout, spot: Point) -> float:
    """A compass that the chart places knows its own meridian."""
    projection = layout.projection
    for item in layout.chart.scenery:
        if item.kind == "compass" and abs(projection(item.latitude, item.longitude) - spot) < 1:
            return projection.north(item.longitude)
    return projection.north_at(spot)


def _moved_inside(sprite: Sprite, frame: Box) -> Sprite:
    box = sprite.box
    corners = Box(frame.left, frame.top, frame.right - box.width, frame.bottom - box.height)
    return Sprite(sprite.image, corners.nearest(sprite.corner))


def _caption(caption: Caption) -> Sprite:
    is_water = caption.kind == "water"
    text, font = Font(Face.SCRIPT if is_water else Face.TITLE, caption.size).legible(caption.text[:LONGEST_CAPTION])
    font = Font(font.face, min(font.size, MAP_WIDTH / max(len(text), 6)))
    spacing = font.size * (0.07 if is_water else 0.24)
    advances = [font.width(letter) + spacing for letter in text]
    pen = Pen(Box.around(ORIGIN, sum(advances) + font.size, 2 * font.size))
    x = -sum(advances) / 2
    for letter, advance in zip(text, advances, strict=True):
        pen.text((x, font.size * 0.3), letter, font, SHORE if is_water else mix(FADED_INK, PARCHMENT, 0.15), "ls")
        x += advance
    image = pen.sprite().image.rotate(caption.angle, Image.Resampling.BICUBIC, expand=True)
    image = image.crop(image.getbbox())
    return Sprite(image, Point(-image.width / 2, -image.height / 2))


def _compass(north: float) -> Sprite:
    pen = Pen(Box(-80, -108, 80, 80))
    for radius, width in (54, 1.4), (47, 0.8):
        pen.ring(radius, FADED_INK, width)
    for tick in range(64):
        pen.line([Point.polar(radius, north + tick * 360 / 64) for radius in (47, 54)], FADED_INK, 0.7)
    for first, step, length, ink in (22.5, 45, 38, STAIN), (45, 90, 52, FADED_INK), (0, 90, 76, INK):
        for point in range(360 // step):
            bearing = north + first + point * step
            tip, left, right = Point.polar(length, bearing), *(Point.polar(13, bearing + turn) for turn in (-45, 45))
            pen.polygon([ORIGIN, left, tip, right], PAPER, ink, 0.7)
            pen.polygon([ORIGIN, tip, right], ink)
    pen.text(Point.polar(82, north), "N", Font(Face.TITLE, 30), INK)
    return pen.sprite()


def _scale_bar(pixels_per_mile: float) -> Sprite:
    miles = max(
        (miles for miles in (10, 20, 40, 100, 200, 400, 1000, 2000) if miles * pixels_per_mile < 320), default=4
    )
    bar = Box.around(ORIGIN, miles * pixels_per_mile, 7)
    pen = Pen(Box(bar.left - 10, -32, bar.right + 22, 30))
    pen.panel(bar.grown(1), INK)
    for quarter in 1, 3:
        left = bar.left + bar.width * quarter / 4
        pen.panel(Box(left, bar.top, left + bar.width / 4, bar.bottom), PAPER)
    for half in range(3):
        pen.text((bar.left + bar.width * half / 2, -12), str(miles * half // 2), Font(Face.ITALIC, 22), INK)
    pen.text((0, 26), "Miles", Font(Face.SCRIPT, 22), INK)
    return pen.sprite()
