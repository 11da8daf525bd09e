"""Water and roads, and the fords and bridges where they meet."""

from PIL import Image, ImageChops

from render.palette import WHITE, mix
from render.table.canvas import SHADE, Canvas, Stroke, blurred, inner_edge, moved
from render.table.ground import EARTH, STONE
from render.table.shapes import eased, paces, rounded

BANK = (186, 174, 124)
SHALLOW = (142, 188, 190)
DEEP = (78, 134, 156)
DUST = (218, 196, 148)
TIMBER = (160, 122, 78)
DARK_TIMBER = (76, 54, 34)


def courses(canvas: Canvas, *kinds: str) -> list[Stroke]:
    """A bend is eased only so far that its true corner stays within the line's own width."""
    plan = canvas.plan
    return [(eased(plan.points(way), 2 * plan.breadth(way)), plan.breadth(way)) for way in canvas.features(*kinds)]


def water_stencil(canvas: Canvas) -> Image.Image:
    ponds = [rounded(shape, canvas.plan.inch) for shape in canvas.shapes("water")]
    return canvas.stencil(ponds, courses(canvas, "stream", "river"))


def lay_ways(canvas: Canvas) -> None:
    roads = canvas.frayed(canvas.stencil(strokes=courses(canvas, "road")))
    water = canvas.frayed(water_stencil(canvas), 3.5)
    canvas.paint(BANK, canvas.frayed(blurred(water, 5).point(lambda level: min(255, level * 4))), 0.8)
    _pave(canvas, roads)
    _pour(canvas, water)
    fords = ImageChops.lighter(roads, canvas.stencil(strokes=courses(canvas, "ford")))
    shallows = ImageChops.multiply(water, blurred(fords, 3))
    canvas.paint(DUST, shallows, 0.45)
    pebbles = canvas.mottle(3.5).point(lambda level: max(0, min(255, (level - 190) * 10)))
    canvas.paint(mix(STONE, SHADE, 0.2), ImageChops.multiply(shallows, pebbles), 0.8)


def build_bridges(canvas: Canvas) -> None:
    if not (bridges := courses(canvas, "bridge")):
        return
    with canvas.models(height=5) as pen:
        for line, width in bridges:
            for spot, heading in paces(line, 6):
                along, across = heading * 3, heading.right * (width / 2)
                plank = [spot - along - across, spot + along - across, spot + along + across, spot - along + across]
                pen.polygon(plank, mix(TIMBER, DUST, canvas.random.uniform(0, 0.5)), DARK_TIMBER, 0.7)
            for side in -width / 2, width / 2:
                pen.line([spot + heading.right * side for spot, heading in paces(line, 2)], DARK_TIMBER, 4)
                for spot, heading in paces(line, 18):
                    pen.disc(spot + heading.right * side, 3.6, DARK_TIMBER)


def _pave(canvas: Canvas, roads: Image.Image) -> None:
    canvas.paint(DUST, roads, 0.95)
    canvas.dapple(EARTH, roads, 14, 0.16)
    canvas.paint(EARTH, inner_edge(roads, 3), 0.9)
    ruts = [
        ([spot + heading.right * (width * side) for spot, heading in paces(line, 8)], 2.6)
        for line, width in courses(canvas, "road")
        for side in (-0.17, 0.17)
    ]
    canvas.dapple(EARTH, blurred(canvas.stencil(strokes=ruts), 0.8), 22, 0.55)


def _pour(canvas: Canvas, water: Image.Image) -> None:
    canvas.paint(SHALLOW, water)
    canvas.paint(DEEP, ImageChops.multiply(water, blurred(water, 12).point(lambda level: max(0, 2 * level - 255))), 0.9)
    canvas.dapple(SHALLOW, water, 26, 0.25)
    canvas.paint(SHADE, ImageChops.subtract(water, blurred(moved(water, 3), 1.5)), 0.4)
    canvas.paint(SHADE, inner_edge(water, 1.5), 0.8)
    ripples = []
    for line, width in courses(canvas, "stream", "river"):
        for spot, heading in paces(line, max(3, 700 / width)):
            start = spot + heading.right * (width * canvas.random.uniform(-0.36, 0.36))
            ripples.append(([start, start + heading * canvas.random.uniform(6, 20)], 1.3))
    canvas.dapple(WHITE, ImageChops.multiply(water, canvas.stencil(strokes=ripples)), 12, 0.7)
