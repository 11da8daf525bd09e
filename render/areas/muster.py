"""Stands a scene's tokens in their rooms. What will not fit is drawn smaller, then piled and spread out in the tray."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from engine.core.area_map import Token
from render.areas.atlas import Atlas
from render.areas.plot import Plot
from render.areas.tokens import cutout, pile, scaled
from render.geometry import Box, Point
from render.memory import remembered
from render.sprite import Sprite

GAP = 3
SCALES = (1, 0.8)
LEAST_LEGIBLE_SCALE = 0.7
PILED_SCALES = (0.8, 0.7)
LAST_RESORT_SCALES = (0.6, 0.45, 0.3, 0.15)


class Size(NamedTuple):
    width: float
    height: float


@dataclass(frozen=True)
class Party:
    """The tokens in one room."""

    plot: Plot
    room: Box
    sprites: list[Sprite]
    boxes: list[Box]
    piled: list[Token]
    """Those that cannot be read in full where they stand."""


def muster(tokens: Sequence[Token], atlas: Atlas) -> list[Party]:
    rooms: dict[tuple[str, Box], list[Token]] = defaultdict(list)
    for token in tokens:
        plot = atlas.plots[token.place]
        room = plot.harbour if plot.harbour and token.post in ("port", "blockade") else plot.field
        if token.kind == "garrison" and plot.garrison and (token.place, plot.garrison) not in rooms:
            room = plot.garrison
        rooms[token.place, room].append(token)
    return [_party(atlas, place, room, tuple(present)) for (place, room), present in rooms.items()]


@remembered
def _party(atlas: Atlas, place: str, room: Box, tokens: tuple[Token, ...]) -> Party:
    """Most rooms hold what they held in the last picture."""
    faction, plot = atlas.chart.faction, atlas.plots[place]
    for standing, piled, scale in _economies(list(tokens)):
        counts = Counter(token.faction for token in piled)
        cutouts = [cutout(faction(token.faction), token) for token in standing]
        cutouts += [pile(faction(side), count) for side, count in counts.items()]
        sizes = [Size(each.width * scale, each.height * scale) for each in cutouts]
        boxes = _shelved(sizes, room, plot.marker if room == plot.harbour else plot.label)
        if room.grown(0.5).holds(Box.joining(boxes)):
            break
    sprites = [scaled(each.sprite, scale).at(box.centre) for each, box in zip(cutouts, boxes, strict=True)]
    return Party(plot, room, sprites, boxes, [token for token in tokens if token not in standing])


def _economies(tokens: list[Token]) -> Iterator[tuple[list[Token], list[Token], float]]:
    """What to stand, what to pile and how large to draw, best first."""
    yield from ((tokens, [], scale) for scale in SCALES)
    if any(token.kind == "force" for token in tokens):
        yield from ((standing, [], scale) for standing, scale in _abridgements(tokens))
    else:
        for piled, scale in _pilings(tokens):
            yield [token for token in tokens if token not in piled], piled, scale


def _abridgements(tokens: list[Token]) -> Iterator[tuple[list[Token], float]]:
    """Forces are never piled. They give up their detail instead, and the first of them gives it up last."""
    brief = list(map(_abridged, tokens))
    yield tokens, LEAST_LEGIBLE_SCALE
    yield from (([tokens[0], *brief[1:]], scale) for scale in SCALES)
    yield from ((brief, scale) for scale in (*SCALES, LEAST_LEGIBLE_SCALE, *LAST_RESORT_SCALES))


def _abridged(token: Token) -> Token:
    """A force can do with its total alone, and an envoy without his name."""
    spared: dict[str, dict[str, object]] = {"force": {"units": (), "leaders": ()}, "envoy": {"note": ""}}
    return token.model_copy(update=spared.get(token.kind))


def _pilings(tokens: list[Token]) -> Iterator[tuple[list[Token], float]]:
    """Armies and fleets are the last to go into a pile."""
    lesser = [token for token in tokens if token.kind not in ("army", "fleet")]
    yield from ((_worth_piling(lesser), scale) for scale in PILED_SCALES)
    yield from ((_worth_piling(tokens), scale) for scale in SCALES)
    yield from ((tokens, scale) for scale in (*SCALES, *LAST_RESORT_SCALES))


def _worth_piling(tokens: list[Token]) -> list[Token]:
    counts = Counter(token.faction for token in tokens)
    return [token for token in tokens if counts[token.faction] > 1]


def _shelved(sizes: list[Size], room: Box, magnet: Box | None) -> list[Box]:
    """In centred rows, which stand as near the magnet as the room allows."""
    rows: list[list[Size]] = []
    for each in sizes:
        if rows and _length([*rows[-1], each]) <= room.width:
            rows[-1].append(each)
        else:
            rows.append([each])
    heights = [max(each.height for each in row) for row in rows]
    width, height = max(map(_length, rows)), sum(heights) + GAP * (len(rows) - 1)
    centres = Box.around(room.centre, max(0, room.width - width), max(0, room.height - height))
    centre = centres.nearest((magnet or room).centre)
    boxes, top = [], centre.y - height / 2
    for row, row_height in zip(rows, heights, strict=True):
        left = centre.x - _length(row) / 2
        for each in row:
            boxes.append(Box.around(Point(left + each.width / 2, top + each.height / 2), each.width, each.height))
            left += each.width + GAP
        top += row_height + GAP
    return boxes


def _length(row: list[Size]) -> float:
    return sum(each.width for each in row) + GAP * (len(row) - 1)
