"""The arrows that show how pieces move."""

from functools import lru_cache

from engine.core.scene import Faction
from engine.core.table_top import Track
from render.curves import STEP, dashes, evened
from render.geometry import Box, Point
from render.palette import FLAME, INK, PAPER, WHITE, colour_of
from render.pen import Pen
from render.sprite import Sprite
from render.table.plan import Plan
from render.table.shapes import Shape, closed, eased, encloses, length

HEAD = 20
WEIGHTS = {"move": 6, "charge": 11, "retreat": 8, "rout": 5}
ZIGZAG = 4
"""Points of a curve between one swerve of a rout and the next."""


def faded(sprite: Sprite, share: float) -> Sprite:
    image = sprite.image.copy()
    image.putalpha(image.getchannel("A").point(lambda level: round(level * share)))
    return Sprite(image, sprite.corner)


def course(plan: Plan, track: Track, arrival: Shape) -> tuple[Point, ...]:
    """A track as far as the edge of the outline in which it ends; nothing, if no arrow would show."""
    curve = list(evened(eased([plan.point(spot) for spot in track.path], HEAD)))
    while arrival and curve and encloses(closed(arrival), curve[-1]):
        curve.pop()
    return tuple(curve) if length(curve) > HEAD * 0.7 else ()


@lru_cache(maxsize=96)
def arrow(curve: tuple[Point, ...], faction: Faction, kind: str, *, planned: bool) -> Sprite:
    """Thin for a move, broad and fiery for a charge, hollow for a retreat, crooked for a rout; dashed if planned."""
    colour, weight = colour_of(faction), WEIGHTS[kind]
    edge = FLAME if kind == "charge" else PAPER
    pen = Pen(Box.holding(curve).grown(HEAD + 4), detail=2)
    shaft, tip = curve[: max(1, len(curve) - HEAD // STEP + 1)], curve[-1]
    heading = (tip - shaft[-1]).unit
    neck, barb = tip - heading * HEAD, heading.right * (weight + 6)
    head = [tip, neck + barb, neck + heading * 4, neck - barb]
    if kind == "rout":
        swerves = enumerate(shaft[ZIGZAG:-ZIGZAG:ZIGZAG])
        shaft = (shaft[0], *(spot + heading.right * 6 * (-1) ** step for step, spot in swerves), shaft[-1])
    strokes = list(dashes(evened(shaft[::-1]), 9, weight + 6)) if planned else [shaft]
    pen.polygon(head, edge, edge, 2.2)
    for ink, width in [(edge, weight + 4), (colour, weight), *([(WHITE, 3)] if kind == "retreat" else [])]:
        for stroke in strokes:
            pen.line(stroke if kind == "rout" else [*stroke[::3], stroke[-1]], ink, width)
    pen.polygon(head, colour, INK, 0.4)
    return pen.sprite()
