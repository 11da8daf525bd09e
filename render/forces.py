"""Stands a scene's blocks and ships in their slots."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from engine.core.scene import Scene, Stack
from render import counters
from render.counters import CELL, FLEET_HEIGHT, fleet_width
from render.curves import bowed
from render.geometry import Box, Point
from render.layout import FLEET_GAP, Layout, Site
from render.palette import INK, PAPER
from render.pen import Pen
from render.sprite import Sprite

PITCH = 60
"""From one block to the next in a row."""


@dataclass(frozen=True)
class Piece:
    """A block, a pile or a fleet, and the room that it takes."""

    site: Site
    sprite: Sprite
    box: Box
    piled: Stack | None = None


def forces(scene: Scene, layout: Layout) -> list[list[Piece]]:
    """The pieces in each slot that has any."""
    rows = (list(row(scene, site)) for site in layout.sites.values() for row in (_blocks, _fleets))
    return [row for row in rows if row]


def tether(row: list[Piece], name: Box | None) -> Sprite:
    """A line from a place's marker to its nearest piece, so that nobody need guess where the pieces stand."""
    site = row[0].site
    ends = (piece.box.grown(-10).nearest(site.centre) for piece in row)
    return leash(site.centre, min(ends, key=lambda end: abs(end - site.centre)), name)


@lru_cache(maxsize=512)
def leash(centre: Point, end: Point, name: Box | None) -> Sprite:
    """Where the place's name lies between, the line starts from the name rather than strike it through."""
    start = next((point for point in bowed(end, centre) if name and name.grown(-3).covers(point)), centre)
    pen = Pen(Box.holding([start, end]).grown(3))
    pen.line([start, end], PAPER, 4.5)
    pen.line([start, end], INK, 2)
    return pen.sprite()


def _blocks(scene: Scene, site: Site) -> Iterator[Piece]:
    """Side by side if all fit; otherwise each stack is one pile."""
    stacks = [stack for stack in scene.stacks if stack.place == site.place.id and stack.counters]
    crowded = sum(len(stack.counters) for stack in stacks) > site.place.placement.room
    shown: list[tuple[Sprite, int, Stack | None]] = []
    for stack in stacks:
        faction = scene.chart.faction(stack.faction)
        if crowded and len(stack.counters) > 1:
            shown.append((counters.pile(faction, stack.counters), CELL, stack))
        else:
            shown += [(counters.block(faction, counter), PITCH, None) for counter in stack.counters]
    boxes = _row(site.stacks or site.marker, site.centre, [width for _, width, _ in shown], CELL, gap=0)
    for (sprite, _, piled), box in zip(shown, boxes, strict=True):
        yield Piece(site, sprite.at(box.centre), box, piled)


def _fleets(scene: Scene, site: Site) -> Iterator[Piece]:
    fleets = [fleet for fleet in scene.fleets if fleet.place == site.place.id and fleet.ready + fleet.unready]
    widths = [fleet_width(fleet.unready) for fleet in fleets]
    for fleet, box in zip(
        fleets, _row(site.fleets or site.marker, site.centre, widths, FLEET_HEIGHT, FLEET_GAP), strict=True
    ):
        sprite = counters.ships(scene.chart.faction(fleet.faction), fleet.ready, fleet.unready)
        yield Piece(site, sprite.at(box.centre), box)


def _row(slot: Box, marker: Point, widths: list[int], height: int, gap: int) -> Iterator[Box]:
    """Boxes in a row, slid along their slot to be as near the marker as they can."""
    length = sum(widths) + gap * (len(widths) - 1)
    left = min(max(marker.x - length / 2, slot.left), slot.right - length)
    for width in widths:
        yield Box.around(Point(left + width / 2, slot.centre.y), width, height)
        left += width + gap
