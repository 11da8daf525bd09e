"""What lies on an area map like a card on a table: its key, its holding boxes, its gauge and its insets' titles."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from random import Random

from PIL import Image

from engine.core.area_map import City, Gauge, Spot, Token
from engine.core.scene import AreaChart, Faction
from render import icons, markers
from render.areas import base, names, tokens, washes
from render.areas.arms import ARMS
from render.areas.atlas import KEY_COLUMNS, Atlas
from render.areas.points import links
from render.areas.tracks import on_card
from render.arrows import Style, arrow
from render.curves import bowed
from render.fonts import Face, Font
from render.geometry import ORIGIN, Box, Point
from render.labels import port_sign
from render.legend import card, centred_badge, explain, heading
from render.memory import remembered
from render.palette import DEEP_INK, FADED_INK, INK, PAPER, PARCHMENT, STAIN, WHITE, Colour, colour_of, mix
from render.pen import Pen
from render.scenery import hill
from render.sprite import Sprite, shrunk

TITLE = Font(Face.BOLD, 28)
SAMPLE = Box.around(ORIGIN, 46, 30)
STRETCH = Point(-21, 0), Point(21, 0)
PEG_WIDTH = 70
MOST_SQUARES = 61
"""On a longer gauge, each square stands for several points."""


@remembered
def cards(atlas: Atlas) -> list[Sprite]:
    sprites = [_titled(plot.card, plot.region.name) for plot in atlas.plots.values() if plot.card]
    for panel, (left, top, _, _) in zip(atlas.chart.panels[1:], atlas.insets, strict=False):
        sprites.append(_titled(Box(left - 7, top - 7, left + TITLE.width(panel.title) + 24, top + 39), panel.title))
    if atlas.key:
        sprites.append(_key(atlas.chart, atlas.key_words, atlas.key).at(atlas.key.centre))
    return [sprite.premultiplied() for sprite in sprites]


@remembered
def gauge(track: Gauge, squares: tuple[tuple[Faction, int], ...], box: Box) -> Sprite:
    """A ruled track. Above it each faction's peg gives its square, and points to it."""
    pen = Pen(box, detail=2)
    pen.text((box.left + 18, box.top + 44), track.name, TITLE, INK, "ls")
    rule = Box(box.left + 22, box.bottom - 52, box.right - 22, box.bottom - 36)
    stride = -(-(track.top + 1) // MOST_SQUARES)
    squares_ruled = track.top // stride + 1
    pitch = rule.width / squares_ruled
    pen.panel(rule.grown(1), FADED_INK)
    for square in range(squares_ruled):
        left = rule.left + square * pitch
        pen.panel(Box(left, rule.top, left + pitch - 1, rule.bottom), mix(PARCHMENT, STAIN, square // 5 % 2 * 0.6))
        if square % 5 == 0:
            pen.text((left + pitch / 2, box.bottom - 14), str(square * stride), Font(Face.DIGITS, 20), INK)
    ranked, leftmost = sorted(squares, key=lambda entry: entry[1]), box.left + TITLE.width(track.name) + 62
    for index, (faction, square) in enumerate(ranked):
        point = Point(rule.left + (min(max(square, 0), track.top) // stride + 0.5) * pitch, rule.centre.y)
        x = min(max(point.x, leftmost), box.right - 14 - (len(ranked) - index - 0.5) * (PEG_WIDTH + 4))
        _peg(pen, faction, square, Point(x, box.top + 34), point)
        leftmost = x + PEG_WIDTH + 4
    return on_card(box, pen.premultiplied())


def _peg(pen: Pen, faction: Faction, square: int, centre: Point, point: Point) -> None:
    pen.line([centre + Point(0, 16), point], colour_of(faction), 3)
    pen.disc(point, 6, colour_of(faction))
    pen.panel(Box.around(centre, PEG_WIDTH, 38), colour_of(faction), 7)
    icons.emblem(pen.at(centre - Point(20, 0), 0.95), faction, PAPER)
    pen.text(centre + Point(12, 10), str(square), Font(Face.DIGITS, 29), WHITE)


def _titled(box: Box, title: str) -> Sprite:
    pen = Pen(box, detail=2)
    card(pen, box)
    pen.text((box.centre.x, box.top + 32), *TITLE.fitted(title, box.width - 20), INK)
    return pen.sprite().shadowed()


@remembered
def lane(start: Spot, end: Spot) -> Sprite:
    """A line with a head at each end."""
    ends = Point(*start), Point(*end)
    pen = Pen(Box.holding(ends).grown(12))
    for tail, tip in ends, ends[::-1]:
        heading = (tip - tail).unit
        neck = tip - heading * 12
        pen.line([tail.towards(tip, 0.5), neck], DEEP_INK, 4)
        pen.polygon([tip, neck + heading.right * 9, neck - heading.right * 9], DEEP_INK)
    return pen.sprite()


def _key(chart: AreaChart, entries: Sequence[tuple[str, str]], room: Box) -> Sprite:
    box = Box.around(ORIGIN, room.width, room.height)
    pen, samples = Pen(box), _samples(chart.factions[0], chart.factions[:2][-1])
    card(pen, box)
    heading(pen, box, chart.title)
    rows = -(-len(entries) // KEY_COLUMNS)
    across, down = (box.width - 24) / KEY_COLUMNS, (box.height - 76) / max(rows, 1)
    layers: list[Sprite] = []
    for index, (sign, words) in enumerate(entries):
        centre = Point(box.left + 46 + index // rows * across, box.top + 64 + (index % rows + 0.5) * down)
        layers += [sprite.at(centre) for sprite in samples[sign]]
        explain(pen.at(centre + Point(34, 0)), words)
    panel = pen.sprite()
    for layer in layers:
        x, y = layer.corner - panel.corner
        panel.image.alpha_composite(layer.straight().image, (round(x), round(y)))
    return panel.shadowed()


def _samples(first: Faction, second: Faction) -> Mapping[str, list[Sprite]]:
    """Every sign that a key can explain, in layers."""
    town = City(size=2)
    cities = {"city": town, "walls": town.model_copy(update={"walls": 1})}
    cities["capital"] = town.model_copy(update={"capital": True})
    cities |= {kind: town.model_copy(update={"kind": kind}) for kind in ("fort", "settlement")}
    swatch, corner = Image.new("L", (round(SAMPLE.width), round(SAMPLE.height)), 255), Point(SAMPLE.left, SAMPLE.top)
    way = bowed(Point(-34, 0), Point(34, 0))
    moves = {"march": Style("march", False), "retreat": Style("retreat", False), "planned": Style("march", True)}
    moves["voyage"] = Style("water", False)
    sprites = {
        **dict(_token_samples(first, second)),
        **{sign: shrunk(names.city_marker(city, first), 0.85) for sign, city in cities.items()},
        **{sign: shrunk(arrow(first, way, style), 0.7) for sign, style in moves.items()},
        "value": _drawn(lambda pen: names.value_sign(pen, 3)),
        "tribal": _drawn(names.tribal_sign),
        "coast": _drawn(port_sign),
        "station": _drawn(names.station_sign),
        "wild": _drawn(_wild),
        **{f"{arm} unit": _drawn(partial(_arm, sign)) for arm, sign in ARMS.items()},
        "general": _drawn(partial(_arm, icons.bicorne)),
        **{str(kind): _drawn(partial(links.draw_link, kind=kind, line=STRETCH)) for kind in links.WORDS},
        "river": _drawn(lambda pen: base.river_border(pen, list(bowed(Point(-19, 4), Point(19, -4), (5, -5))))),
        "occupied": Sprite(washes.hatched(swatch, first if first.colour == "red" else second), corner),
        "ice": Sprite(washes.iced(swatch), corner),
        "pile": shrunk(tokens.pile(second, 4).sprite, 0.62),
    }
    marks = {kind: [shrunk(markers.halo(kind), 0.48), centred_badge(kind)] for kind in markers.HALO_ORDER}
    marks["burned"] = [Sprite(washes.charred(swatch), corner), _drawn(names.burned_sign)]
    return {sign: [sprite] for sign, sprite in sprites.items()} | marks


def _token_samples(first: Faction, second: Faction) -> Iterator[tuple[str, Sprite]]:
    examples: dict[str, tuple[Faction, dict[str, object]]] = {
        "army": (first, {"kind": "army", "strength": 5, "parts": ("4i", "1m")}),
        "hidden": (second, {"kind": "army"}),
        "leaf": (second, {"kind": "army", "ally": "leaf"}),
        "garrison": (first, {"kind": "garrison", "strength": 2}),
        "depot": (first, {"kind": "depot"}),
        "port": (first, {"kind": "fleet", "strength": 3, "post": "port"}),
        "blockade": (second, {"kind": "fleet", "strength": 4, "post": "blockade"}),
        "force": (first, {"kind": "force", "strength": 9}),
        "envoy": (second, {"kind": "envoy"}),
        "spoils": (first, {"kind": "spoils", "units": [("cannon", 4)]}),
        **{kind: (first, {"kind": kind, "strength": 1}) for kind in tokens.SIGNS},
    }
    for sign, (faction, fields) in examples.items():
        token = Token.model_validate({"place": "", "faction": faction.id} | fields)
        yield sign, shrunk(tokens.cutout(faction, token).sprite, 0.62)


def _wild(pen: Pen) -> None:
    pen.disc(ORIGIN, 17, INK)
    pen.disc(ORIGIN, 15.5, mix(FADED_INK, PAPER, 0.35))
    hill(pen.at((0, 5), 0.7), Random(0))


def _arm(sign: Callable[[Pen, Colour], None], pen: Pen) -> None:
    sign(pen.at(ORIGIN, 1.35), INK)


def _drawn(draw: Callable[[Pen], None]) -> Sprite:
    pen = Pen(SAMPLE.grown(4))
    draw(pen)
    return pen.sprite()
