"""The cloth, and the ground that lies flat on it: hills, fields, rocks and marsh."""

from itertools import cycle

from PIL import Image, ImageChops

from render.geometry import Box, Point
from render.palette import WHITE, mix
from render.table.canvas import SHADE, Canvas, blurred, inner_edge, moved
from render.table.shapes import Shape, closed, longest_side, oval, paces, rounded, scattered

GRASS = (150, 168, 98)
DRY_GRASS = (196, 194, 124)
LUSH_GRASS = (104, 138, 76)
SUNLIGHT = (240, 234, 176)
EARTH = (122, 94, 58)
STONE = (164, 160, 148)
PUDDLE = (122, 164, 164)
CROPS = (((216, 190, 112), (178, 144, 72)), ((178, 150, 102), (122, 132, 62)), ((204, 196, 120), (160, 154, 80)))
"""The colours of a field and of its furrows."""
FURROW = 9
SLOPE = 11


def lay_cloth(canvas: Canvas) -> None:
    for colour, grain, strength in (
        (DRY_GRASS, 230, 0.5),
        (LUSH_GRASS, 110, 0.3),
        (DRY_GRASS, 34, 0.2),
        (LUSH_GRASS, 9, 0.16),
    ):
        canvas.paint(colour, canvas.mottle(grain), strength)
    with canvas.models(height=0) as pen:
        for spot in scattered(canvas.plan.sheet, 36, canvas.random):
            colour = mix(
                GRASS, canvas.random.choice((LUSH_GRASS, LUSH_GRASS, DRY_GRASS)), canvas.random.uniform(0.4, 1)
            )
            for lean in -35, 0, 35:
                pen.line([spot, spot + Point.polar(canvas.random.uniform(3, 6), lean)], colour, 1.1)


def flock(canvas: Canvas) -> None:
    """The fine grain that makes paint look like cloth."""
    canvas.paint(SUNLIGHT, canvas.mottle(1.8), 0.11)
    canvas.paint(SHADE, canvas.mottle(1.8), 0.09)


def hill_feet(canvas: Canvas) -> list[list[Point]]:
    return [rounded(shape, canvas.plan.inch * 1.2) for shape in canvas.shapes("hill")]


def raise_hills(canvas: Canvas) -> None:
    """Each is lit on one flank and shaded on the other, and hachured inwards from its foot."""
    for foot in hill_feet(canvas):
        hill = canvas.stencil([foot])
        height = blurred(hill, SLOPE)
        canvas.paint(SHADE, ImageChops.subtract(blurred(moved(hill, 5), 5), hill), 0.4)
        canvas.paint(DRY_GRASS, ImageChops.multiply(hill, height), 0.5)
        for colour, reach, strength in (SUNLIGHT, SLOPE, 1.1), (SHADE, -SLOPE, 0.75):
            canvas.paint(colour, ImageChops.multiply(hill, ImageChops.subtract(height, moved(height, reach))), strength)
        hachures = [
            ([spot - heading.right * reach, spot + heading.right * reach], 1.3)
            for (spot, heading), reach in zip(paces(closed(foot), 8), cycle((17, 9)))
        ]
        canvas.paint(EARTH, ImageChops.multiply(hill, canvas.stencil(strokes=[(closed(foot), 4), *hachures])), 0.6)


def sow_fields(canvas: Canvas) -> None:
    for shape, (soil, crop) in zip(canvas.shapes("field"), cycle(CROPS)):
        field = canvas.frayed(canvas.stencil([shape]), 2)
        canvas.paint(soil, field, 0.92)
        canvas.dapple(crop, field, 40, 0.3)
        furrows = ImageChops.multiply(field, _furrows(canvas, shape))
        canvas.paint(crop, furrows, 0.45)
        canvas.dapple(mix(crop, SHADE, 0.25), furrows, 3, 0.75)
        canvas.paint(EARTH, inner_edge(field, 3), 1.1)


def strew_rocks(canvas: Canvas) -> None:
    if not (shapes := canvas.shapes("rocky")):
        return
    ground = canvas.frayed(canvas.stencil(shapes), 4)
    canvas.paint((176, 168, 134), ground, 0.8)
    canvas.dapple(EARTH, ground, 5, 0.35)
    canvas.paint(EARTH, inner_edge(ground, 3), 0.6)
    with canvas.models(height=2) as pen:
        for spot in (spot for shape in shapes for spot in canvas.strewn(shape, 19)):
            size, grey = 2 + 8 * canvas.random.random() ** 2.5, mix(STONE, SHADE, canvas.random.uniform(0, 0.25))
            rock = [Point.polar(size * canvas.random.uniform(0.7, 1.15), angle) for angle in range(10, 360, 55)]
            pen.at(spot).polygon(rock, grey, mix(grey, SHADE, 0.5), 0.6)
            pen.at(spot - Point(size, size) * 0.2, 0.6).polygon(rock, mix(grey, WHITE, 0.4))


def flood_marshes(canvas: Canvas) -> None:
    if not (shapes := canvas.shapes("marsh")):
        return
    marsh = canvas.frayed(canvas.stencil(shapes), 4)
    canvas.paint((112, 138, 100), marsh, 0.85)
    canvas.paint(SHADE, inner_edge(marsh, 3), 0.5)
    spots = [spot for shape in shapes for spot in canvas.strewn(shape, 24)]
    puddles = [oval(spot + Point(0, 3), canvas.random.uniform(16, 52), canvas.random.uniform(7, 15)) for spot in spots]
    canvas.paint(PUDDLE, ImageChops.multiply(marsh, canvas.frayed(canvas.stencil(puddles), 2)), 0.9)
    with canvas.models(height=1) as pen:
        for spot in spots:
            for lean in -40, -14, 12, 38:
                pen.line([spot, spot + Point.polar(canvas.random.uniform(5, 11), lean)], (72, 96, 50), 1.2)


def _furrows(canvas: Canvas, shape: Shape) -> Image.Image:
    """They run with the field's longest side."""
    box, along = Box.holding(map(canvas.plan.sheet.nearest, shape)), longest_side(shape).unit
    reach = round(box.width + box.height) // 2
    middles = (box.centre + along.right * offset for offset in range(-reach, reach, FURROW))
    return canvas.stencil(strokes=[([middle - along * reach, middle + along * reach], 4) for middle in middles])
