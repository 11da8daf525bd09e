"""Woods: a dark floor that shows exactly where they end, under trees that keep off roads and water."""

from random import Random

from PIL import ImageChops

from render.geometry import ORIGIN, Point
from render.palette import Colour, mix
from render.pen import Pen
from render.table.canvas import SHADE, Canvas, blurred, inner_edge
from render.table.ground import EARTH, SUNLIGHT, hill_feet
from render.table.shapes import closed
from render.table.ways import courses, water_stencil

FLOOR = (88, 112, 62)
FOLIAGE = ((66, 108, 58), (80, 120, 58), (58, 98, 62), (98, 130, 60), (72, 114, 66), (116, 134, 62))
SPACING = 27


def lay_forest_floor(canvas: Canvas) -> None:
    floor = canvas.frayed(canvas.stencil(canvas.shapes("woods")))
    canvas.paint(FLOOR, floor, 0.9)
    canvas.dapple(EARTH, floor, 7, 0.3)
    canvas.paint(SHADE, inner_edge(floor, 3), 0.8)


def plant_trees(canvas: Canvas) -> None:
    if not (shapes := canvas.shapes("woods")):
        return
    cleared = canvas.stencil(canvas.shapes("building", "marsh", "field"), courses(canvas, "road", "fence", "wall"))
    room = blurred(ImageChops.subtract(canvas.stencil(shapes), ImageChops.lighter(cleared, water_stencil(canvas))), 7)
    sheet = canvas.plan.sheet.grown(-1)
    spots = [spot for shape in shapes for spot in canvas.strewn(shape, SPACING) if sheet.covers(spot)]
    canvas.random.shuffle(spots)
    levels = room.tobytes()
    clearances = [(spot, levels[int(spot.y) * room.width + int(spot.x)] / 255) for spot in spots]
    for storey, height in enumerate((4, 6)):
        with canvas.models(height) as pen:
            for spot, clearance in clearances[storey::2]:
                if clearance > 0.7:
                    size = canvas.random.uniform(12, 17) * clearance**1.5 + 2 * storey
                    _tree(pen.at(spot, size), canvas.random.choice(FOLIAGE), canvas.random)


def mark_wooded_hills(canvas: Canvas) -> None:
    """Trees hide a slope, so the canopy on it is lit and its foot is traced over them."""
    woods = canvas.stencil(canvas.shapes("woods"))
    for foot in hill_feet(canvas):
        canvas.paint(SUNLIGHT, ImageChops.multiply(woods, canvas.stencil([foot])), 0.16)
        canvas.paint(SUNLIGHT, ImageChops.multiply(woods, canvas.stencil(strokes=[(closed(foot), 3)])), 0.7)


def _tree(pen: Pen, green: Colour, random: Random) -> None:
    """A crown of radius 1, in boughs that are lighter towards the sun."""
    start = random.uniform(0, 360)
    boughs = [Point.polar(random.uniform(0.5, 0.68), start + step * 45) for step in range(8)]
    for bough in boughs:
        pen.disc(bough, 0.44, mix(green, SHADE, 0.45))
    for bough in *boughs, ORIGIN:
        light = 0.5 - (bough.x + bough.y) * 0.55
        leaves = mix(mix(green, SHADE, 0.25), mix(green, SUNLIGHT, 0.16), light)
        pen.disc(bough * 0.92 - Point(0.04, 0.05), 0.38 if abs(bough) else 0.5, leaves)
    for _ in range(9):
        spot = Point.polar(random.uniform(0.1, 0.55), random.uniform(0, 360)) - Point(0.2, 0.22)
        pen.disc(spot, random.uniform(0.09, 0.18), mix(green, SUNLIGHT, random.uniform(0.1, 0.32)))
