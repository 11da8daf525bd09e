"""Stands a scene's blocks and ships in their slots."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from engine.core.scene import Scene, Stack
from render import counters
from render.counters import CELL, FLEET_HEIGHT, fleet_width
from render.curves import evened
from render.geometry import Box, Point
from render.layout import FLEET_GAP, Layout, Site
from render.memory import remembered
from render.palette import GOLD, INK, PAPER
from render.pen import Pen
from render.seating import Guest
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

    def moved(self, step: Point) -> "Piece":
        return replace(self, sprite=self.sprite.at(step), box=self.box.moved(step))


def forces(scene: Scene, layout: Layout) -> list[list[Piece]]:
    """The pieces in each slot that has any."""
    rows = {
        (place, part): row
        for place, site in layout.sites.items()
        for part, pieces in (("stacks", _blocks), ("fleets", _fleets))
        if (row := list(pieces(scene, site)))
    }
    spans = {slot: Box.joining(piece.box for piece in row) for slot, row in rows.items() if slot in layout.movable}
    guests = [Guest(*slot, (round(span.width), round(span.height))) for slot, span in spans.items()]
    for (place, part, _), seat in layout.seating.seat(guests).items() if guests else ():
        step = seat.centre - spans[place, part].centre
        rows[place, part] = [piece.moved(step) for piece in rows[place, part]]
    return list(rows.values())


def tether(row: list[Piece], name: Box | None, is_bold: bool = False) -> Sprite:
    """A line from a place's marker to its nearest piece, so that nobody need guess where the pieces stand."""
    site = row[0].site
    ends = (piece.box.grown(-10).nearest(site.centre) for piece in row)
    return leash(site.centre, min(ends, key=lambda end: abs(end - site.centre)), name, is_bold)


@remembered
def leash(centre: Point, end: Point, name: Box | None, is_bold: bool = False) -> Sprite:
    """Where the place's name lies between, the line starts from the name rather than strike it through.

    A bold one is for a group's own picture, and is gold so that it is not taken for a road.
    """
    start = next(filter(name.grown(-3).covers, evened([end, centre])), centre) if name else centre
    pen = Pen(Box.holding([start, end]).grown(3 + is_bold))
    for colour, width in ((INK, 6.5), (GOLD, 3.5)) if is_bold else ((PAPER, 4.5), (INK, 2)):
        pen.line([start, end], colour, width)
    return pen.premultiplied()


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
