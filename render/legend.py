"""The key to the map, made of the same sprites as the map itself."""

from collections.abc import Callable, Sequence

from engine.core.scene import Chart, Counter, Faction, Place
from render import counters, icons, labels, markers
from render.arrows import Style, arrow
from render.curves import bowed
from render.fonts import Face, Font
from render.furniture import SIZES
from render.geometry import ORIGIN, Box, Point
from render.palette import DEEP_INK, FADED_INK, INK, PAPER
from render.pen import Pen
from render.sprite import Sprite, shrunk

PANEL = Box.around(ORIGIN, *SIZES["legend"])
HEADING_HEIGHT = 66
LONGEST_SIDE = 80
WORDS = Font(Face.ITALIC, 23)

Entry = tuple[list[Sprite], str]
"""A sample, in layers, and what it means."""


def legend(chart: Chart) -> Sprite:
    first, last = chart.factions[0], chart.factions[-1]
    columns = _towns(first, last), _harbours(last), _blocks(first), _piles(first, last), _moves(first), _marks()
    return key_card(chart.title, columns, PANEL)


def key_card(title: str, columns: Sequence[list[Entry]], box: Box) -> Sprite:
    """For a box that is centred on the origin."""
    pen = Pen(box)
    card(pen, box)
    heading(pen, box, title)
    widths = [_sample_width(column) + _words_width(column) for column in columns]
    gap = (box.width - 16 - sum(widths)) / (len(columns) + 1)
    samples, left = [], box.left + 8 + gap
    for column, width in zip(columns, widths, strict=True):
        pitch, indent = (box.height - HEADING_HEIGHT - 14) / len(column), _sample_width(column)
        for row, (sprites, words) in enumerate(column):
            y = box.top + HEADING_HEIGHT + (row + 0.5) * pitch
            samples += [sprite.at(Point(left + indent / 2 - 2, y)) for sprite in sprites]
            explain(pen.at((left + indent, y)), words)
        left += width + gap
    panel = pen.sprite()
    for sample in samples:
        x, y = sample.corner - panel.corner
        panel.image.alpha_composite(sample.straight().image, (round(x), round(y)))
    return panel.shadowed()


def key_width(columns: Sequence[list[Entry]]) -> float:
    """Of a card that holds them in comfort."""
    return 40 + sum(_sample_width(column) + _words_width(column) + 22 for column in columns)


def card(pen: Pen, box: Box) -> None:
    for inset, colour in (0, INK), (2, PAPER), (6, FADED_INK), (7, PAPER):
        pen.panel(box.grown(-inset), colour)


def heading(pen: Pen, box: Box, title: str) -> None:
    """For a card that is centred on the pen's origin."""
    title, font = Font(Face.TITLE, 44).fitted(title, box.width - 200)
    pen.text((0, box.top + 51), title, font, INK)
    for side in -1, 1:
        start = Point(side * (font.width(title) / 2 + 28), box.top + 40)
        pen.line([start, (side * (box.right - 34), start.y)], FADED_INK, 1)
        pen.at(start).polygon(icons.spikes(4, 8, 3), FADED_INK)


def _towns(first: Faction, last: Faction) -> list[Entry]:
    plaque = labels.label(Place(id="", name="Town", latitude=0, longitude=0), last)
    held = [
        ([shrunk(markers.marker(2, side, side), 0.8)], f"{WORDS.fitted(side.name, LONGEST_SIDE)[0]}, value 2")
        for side in (first, last)
    ]
    return [*held, ([shrunk(plaque, 0.75)], "Captured"), ([sign(labels.supply_sign)], "Supply source")]


def _harbours(faction: Faction) -> list[Entry]:
    return [
        ([sign(labels.port_sign)], "Port"),
        ([lane()], "To its lake"),
        ([sign(labels.base_sign)], "Naval base"),
        ([shrunk(counters.ships(faction, 2, 1), 0.7)], "Ships + unready"),
    ]


def _blocks(faction: Faction) -> list[Entry]:
    blocks = {
        "Infantry A,\nstrength 4": Counter(symbol="infantry", strength=4, tag="A"),
        "Cavalry B,\nweakened": Counter(symbol="cavalry", strength=1, weakened=True, tag="B"),
        "Irregulars": Counter(symbol="irregular", strength=3, tag="C"),
    }
    return [([shrunk(counters.block(faction, counter), 0.82)], words) for words, counter in blocks.items()]


def _piles(first: Faction, last: Faction) -> list[Entry]:
    hidden, shown = Counter(symbol="hidden"), Counter(symbol="infantry", strength=4)
    piles = {
        "3 blocks,\nstrength 12": counters.pile(first, [shown] * 3),
        "1 block,\nface down": counters.block(last, hidden),
        "5 blocks,\nface down": counters.pile(last, [hidden] * 5),
    }
    return [([shrunk(sprite, 0.8)], words) for words, sprite in piles.items()]


def _moves(faction: Faction) -> list[Entry]:
    way = bowed(Point(-34, 0), Point(34, 0))
    styles = {
        "March": Style("march", planned=False),
        "By water": Style("water", planned=False),
        "Retreat": Style("retreat", planned=False),
        "Planned": Style("march", planned=True),
    }
    return [([shrunk(arrow(faction, way, style), 0.75)], words) for words, style in styles.items()]


def _marks() -> list[Entry]:
    marks = {"Battle": "battle", "Just\ncaptured": "capture", "Out of\nsupply": "unsupplied"}
    return [([shrunk(markers.halo(kind), 0.55), centred_badge(kind)], words) for words, kind in marks.items()]


def _sample_width(column: list[Entry]) -> float:
    return max(sprite.box.width for sprites, _ in column for sprite in sprites) + 4


def _words_width(column: list[Entry]) -> float:
    return max(WORDS.width(line) for _, words in column for line in words.splitlines() or [""])


def explain(pen: Pen, words: str) -> None:
    lines = words.splitlines()
    for row, line in enumerate(lines):
        pen.text((0, 7 + 22 * (row - (len(lines) - 1) / 2)), line, WORDS, INK, "ls")


def centred_badge(kind: str) -> Sprite:
    return markers.badge(kind).at(ORIGIN - Point(*markers.BADGE_CORNERS[kind]))


def sign(draw: Callable[[Pen], None]) -> Sprite:
    pen = Pen(Box.around(ORIGIN, 36, 36))
    draw(pen.at(ORIGIN, 1.15))
    return pen.sprite()


def lane() -> Sprite:
    pen = Pen(Box.around(ORIGIN, 44, 8))
    for x in range(-18, 19, 9):
        pen.disc((x, 0), 1.6, DEEP_INK)
    return pen.sprite()
