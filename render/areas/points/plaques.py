"""The name of a region that is a point, on a plaque that shows its owner and can be read on any ground."""

from functools import lru_cache

from engine.core.area_map import Region
from engine.core.scene import Faction
from render import icons
from render.areas import names
from render.areas.names import LINE_HEIGHT, SIGN_WIDTH
from render.areas.plot import DISC
from render.fonts import Face, Font
from render.geometry import ORIGIN, Box, Point
from render.labels import port_sign
from render.memory import remembered
from render.palette import DEEP_INK, FADED_INK, GOLD, INK, PAPER, SOOT, WATER, WHITE, Colour, colour_of, mix
from render.pen import Pen
from render.sprite import Sprite

LAND, WATERS, CITY = Font(Face.BOLD, 28), Font(Face.ITALIC, 28), Font(Face.ITALIC, 24)
ONE_LINE, LONGEST_LINE = 150, 250
TAB = 24
"""At the left of a land region's plaque, for its owner's emblem."""
PADDING = 6
PORT_WIDTH = 24
NUMBER_WIDTH = 50
MAT_RIM = 5


def plaque_size(region: Region) -> tuple[float, float]:
    widths = [font.width(text) for text, font in _lines(region)]
    widths[0] += SIGN_WIDTH * len(names.signs(region))
    if _city_line(region) and _is_port(region):
        widths[-1] += PORT_WIDTH
    elif _is_port(region):
        widths[0] += PORT_WIDTH
    return round(max(widths)) + 2 * PADDING + _tab(region), len(widths) * LINE_HEIGHT + PADDING


@remembered
def plaque(region: Region, owner: Faction | None, burned: bool) -> Sprite:
    box = Box.around(ORIGIN, *plaque_size(region))
    pen, (ink, fill, rim) = Pen(box.grown(1), detail=2), _colours(region, owner, burned)
    pen.panel(box.grown(1), PAPER, 8)
    pen.panel(box, rim, 7)
    pen.panel(box.grown(-1.5)._replace(left=box.left + max(1.5, _tab(region))), fill, 5.5)
    if owner and _tab(region):
        icons.emblem(pen.at((box.left + TAB / 2 + 0.5, 0), 0.85), owner, PAPER)
    lines, left = _lines(region), box.left + _tab(region) + PADDING
    ends = [
        Point(left + font.width(text), box.top + 16.5 + row * LINE_HEIGHT) for row, (text, font) in enumerate(lines)
    ]
    for (text, font), end in zip(lines, ends, strict=True):
        pen.text((left, end.y + 8), text, font, ink, "ls")
    for sign in names.signs(region, burned):
        sign(pen.at(ends[0] + Point(17, 0), 0.95))
        ends[0] += Point(SIGN_WIDTH, 0)
    if _is_port(region):
        port_sign(pen.at(ends[-1 if _city_line(region) else 0] + Point(15, 0), 0.9))
    return pen.sprite()


@remembered
def pointer(region: Region, owner: Faction | None, point: Point, label: Box) -> Sprite:
    """The wedge from a plaque to its marker, which leaves no doubt whose name it is."""
    root = label.grown(-13).nearest(point)
    heading = (root - point).unit
    tip, flare = point + heading * 16, heading.right * (13 if abs(root - point) < 2 * DISC else 7)
    pen = Pen(Box.holding([tip, root]).grown(16), detail=2)
    pen.polygon([tip, root + flare, root - flare], _colours(region, owner, False)[2], PAPER, 1.2)
    return pen.sprite()


def mat(region: Region, owner: Faction | None, label: Box, tokens: Box) -> Sprite:
    """It lies under a region's tokens and runs up to its plaque, so that they are not taken for a neighbour's."""
    box = tokens.grown(MAT_RIM)
    box = box._replace(top=min(box.top, label.centre.y), bottom=max(box.bottom, label.centre.y))
    _, fill, rim = _colours(region, owner, False)
    return _mat(round(box.width), round(box.height), fill, rim).at(box.centre)


@remembered
def _mat(width: int, height: int, fill: Colour, rim: Colour) -> Sprite:
    """Links show through it."""
    box = Box.around(ORIGIN, width, height)
    pen = Pen(box, detail=2)
    pen.panel(box, rim, 9)
    pen.panel(box.grown(-1.5), fill, 7.5)
    sprite = pen.sprite()
    sprite.image.putalpha(sprite.image.getchannel("A").point(lambda level: round(level * 0.8)))
    return sprite


@remembered
def number_tag(number: int) -> Sprite:
    font = Font(Face.DIGITS, 22)
    box = Box.around(ORIGIN, max(26, font.width(str(number)) + 8), 25)
    pen = Pen(box.grown(1))
    pen.panel(box.grown(1), PAPER, 6)
    pen.panel(box, INK, 5)
    pen.text((0, 8), str(number), font, WHITE)
    return pen.sprite()


@remembered
def disc(kind: str) -> Sprite:
    """The ground of a region that is a point. It takes the washes that an outline would."""
    pen, (rim, fill) = (
        Pen(Box.around(ORIGIN, 2 * DISC + 4, 2 * DISC + 4)),
        (INK, PAPER) if kind == "land" else (DEEP_INK, WATER),
    )
    for radius, colour in (DISC + 1.5, PAPER), (DISC, rim), (DISC - 2, fill):
        pen.disc(ORIGIN, radius, colour)
    return pen.sprite()


@remembered
def pin(kind: str, holder: Faction | None) -> Sprite:
    """The marker of a region that has no city."""
    pen = Pen(Box.around(ORIGIN, 40, 40))
    if holder:
        pen.disc(ORIGIN, 15, PAPER)
        pen.disc(ORIGIN, 13.5, colour_of(holder))
        icons.emblem(pen.at(ORIGIN, 0.85), holder, PAPER)
    elif kind == "land":
        pen.disc(ORIGIN, 6, FADED_INK)
    elif kind == "box":
        pen.panel(Box.around(ORIGIN, 26, 26), DEEP_INK, 3)
        pen.panel(Box.around(ORIGIN, 19, 19), PAPER, 1)
    else:
        for y in -8, 0, 8:
            pen.line([(4 * step, y + (0, -2, 0, 2)[step % 4]) for step in range(-4, 5)], DEEP_INK, 2)
    return pen.sprite()


def _colours(region: Region, owner: Faction | None, burned: bool) -> tuple[Colour, Colour, Colour]:
    """Of the letters, the ground and the rim."""
    ink, fill, rim = (INK, PAPER, FADED_INK) if region.kind == "land" else (DEEP_INK, mix(WATER, WHITE, 0.5), DEEP_INK)
    if owner:
        fill, rim = mix(colour_of(owner), WHITE, 0.86), colour_of(owner)
    return (mix(GOLD, PAPER, 0.6), SOOT, rim) if burned else (ink, fill, rim)


@lru_cache(maxsize=1024)
def _lines(region: Region) -> list[tuple[str, Font]]:
    """A long name breaks at a space, or failing that at a hyphen."""
    font = LAND if region.kind == "land" else WATERS
    lines = names.halved(region.name) if font.width(region.name) > ONE_LINE else [region.name]
    if max(map(font.width, lines)) > LONGEST_LINE:
        lines = [line.replace("- ", "-") for line in names.halved(region.name.replace("-", "- "))]
    fitted = [font.fitted(line, LONGEST_LINE) for line in lines]
    smallest = min((each for _, each in fitted), key=lambda each: each.size)
    return [*((text, smallest) for text, _ in fitted), *_city_line(region)]


def _city_line(region: Region) -> list[tuple[str, Font]]:
    name = region.city.name if region.city else ""
    return [CITY.fitted(name, LONGEST_LINE)] if name and name != region.name else []


def _is_port(region: Region) -> bool:
    return bool(region.city and region.city.port)


def _tab(region: Region) -> int:
    return TAB if region.kind == "land" else 0
