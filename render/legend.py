"""The key to the map, made of the same sprites as the map itself."""

from collections.abc import Callable

from PIL import Image

from engine.core.scene import Chart, Counter, Faction, Place
from render import counters, labels, markers
from render.arrows import Style, arrow
from render.curves import bowed
from render.fonts import Face, Font
from render.geometry import ORIGIN, Box, Point
from render.palette import DEEP_INK, FADED_INK, INK, PAPER
from render.pen import Pen
from render.sprite import Sprite

PANEL = Box.around(ORIGIN, 800, 372)
COLUMN_WIDTHS = (236, 290, 240)
ROWS_HEIGHT = 282

Entry = tuple[list[Sprite], str]


def legend(chart: Chart) -> Sprite:
    pen = Pen(PANEL)
    for inset, colour in (0, INK), (2, PAPER), (6, FADED_INK), (7, PAPER):
        pen.panel(PANEL.grown(-inset), colour)
    title, font = Font(Face.TITLE, 44).fitted(chart.title, PANEL.width - 60)
    pen.text((0, PANEL.top + 53), title, font, INK)
    pen.line([(-340, PANEL.top + 69), (340, PANEL.top + 69)], FADED_INK, 1)
    first, last = chart.factions[0], chart.factions[-1]
    samples, left = [], PANEL.left + 18
    for width, column in zip(COLUMN_WIDTHS, (_places(first, last), _pieces(first, last), _events(first)), strict=True):
        for row, (sprites, words) in enumerate(column):
            centre = Point(left + 38, PANEL.top + 76 + (row + 0.5) * ROWS_HEIGHT / len(column))
            samples += [sprite.at(centre) for sprite in sprites]
            _explain(pen.at(centre + Point(44, 0)), words)
        left += width
    panel = pen.sprite()
    for sample in samples:
        x, y = sample.corner - panel.corner
        panel.image.alpha_composite(sample.image, (round(x), round(y)))
    return panel.shadowed()


def _places(first: Faction, last: Faction) -> list[Entry]:
    plaque = labels.label(Place(id="", name="Town", latitude=0, longitude=0), last)
    return [
        *(
            ([_shrunk(markers.marker(2, side, side), 0.8)], f"{side.adjective or side.name}, worth 2")
            for side in (first, last)
        ),
        ([_shrunk(plaque, 0.85)], "Captured"),
        ([_sign(labels.port_sign), _lane()], "Port, to its lake"),
        ([_sign(labels.base_sign)], "Naval base"),
        ([_sign(labels.supply_sign)], "Supply source"),
    ]


def _pieces(first: Faction, last: Faction) -> list[Entry]:
    whole = Counter(symbol="infantry", strength=4, tag="A")
    weakened = Counter(symbol="cavalry", strength=1, weakened=True, tag="B")
    pieces = [
        (counters.block(first, whole), "Infantry A, strength 4"),
        (counters.block(first, weakened), "Cavalry B, weakened"),
        (counters.pile(first, [whole] * 3), "3 blocks, strength 12"),
        (counters.pile(last, [Counter(symbol="hidden")] * 5), "5 blocks, face down"),
        (counters.ships(last, 2, 1), "2 ships, and 1 unready"),
    ]
    return [([_shrunk(sprite, 0.8)], words) for sprite, words in pieces]


def _events(faction: Faction) -> list[Entry]:
    way = bowed(Point(-30, 0), Point(32, 0))
    styles = {
        "March": Style("march", planned=False),
        "By water": Style("water", planned=False),
        "Retreat": Style("retreat", planned=False),
        "Planned": Style("march", planned=True),
    }
    marks = {"Battle": "battle", "Just captured": "capture", "Out of supply": "unsupplied"}
    return [
        *(([_shrunk(arrow(faction, way, style), 0.85)], words) for words, style in styles.items()),
        *(([_shrunk(markers.halo(kind), 0.48), _badge(kind)], words) for words, kind in marks.items()),
    ]


def _explain(pen: Pen, words: str) -> None:
    pen.text((0, 7), words, Font(Face.ITALIC, 23), INK, "ls")


def _badge(kind: str) -> Sprite:
    return markers.badge(kind).at(ORIGIN - Point(*markers.BADGE_CORNERS[kind]))


def _sign(draw: Callable[[Pen], None]) -> Sprite:
    pen = Pen(Box.around(ORIGIN, 36, 36))
    draw(pen.at(ORIGIN, 1.15))
    return pen.sprite()


def _lane() -> Sprite:
    pen = Pen(Box(12, -4, 40, 4))
    for x in 17, 25, 33:
        pen.disc((x, 0), 1.6, DEEP_INK)
    return pen.sprite()


def _shrunk(sprite: Sprite, scale: float) -> Sprite:
    size = round(sprite.image.width * scale), round(sprite.image.height * scale)
    return Sprite(sprite.image.resize(size, Image.Resampling.LANCZOS), sprite.corner * scale)
