"""What people have built: fences, walls, earthworks and houses."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise, product
from random import Random

from PIL import ImageChops

from render.geometry import Box, Point
from render.memory import remembered
from render.palette import WHITE, Colour, mix
from render.pen import Pen
from render.sprite import Sprite
from render.table.canvas import SHADE, Canvas, blurred, inner_edge, moved
from render.table.ground import EARTH, STONE, SUNLIGHT
from render.table.shapes import Shape, closed, longest_side, nearest_on, oval, paces
from render.table.ways import DARK_TIMBER, DUST, TIMBER, courses

RAIL = 19
WEATHERED = (214, 188, 140)
ROOFS = ((150, 98, 70), (124, 116, 110), (146, 120, 84))
LARGEST_HOUSE = 5.5
"""Inches. A longer building is drawn as a yard with houses in it."""


def dig(canvas: Canvas) -> None:
    """Yards and earthworks, which roads run over."""
    if yards := [shape for shape in canvas.shapes("building") if not _is_house(canvas, shape)]:
        ground = canvas.frayed(canvas.stencil(yards))
        canvas.paint(mix(DUST, EARTH, 0.2), ground, 0.8)
        canvas.paint(EARTH, inner_edge(ground, 3), 0.9)
    if lines := courses(canvas, "earthwork"):
        bank = canvas.frayed(canvas.stencil(strokes=lines), 2)
        crest = blurred(bank, 4)
        canvas.paint(SHADE, moved(crest, 4), 0.6)
        canvas.paint(mix(EARTH, DUST, 0.25), bank)
        for colour, reach in (SUNLIGHT, 5), (SHADE, -5):
            canvas.paint(colour, ImageChops.multiply(bank, ImageChops.subtract(crest, moved(crest, reach))), 0.9)


def build(canvas: Canvas) -> None:
    with canvas.models(height=3) as pen:
        for line in canvas.shapes("fence"):
            _fence(pen, line, canvas.random)
        for wall in canvas.features("wall"):
            _wall(pen, canvas.plan.points(wall), canvas.plan.breadth(wall), canvas.random)
    if shapes := canvas.shapes("building"):
        with canvas.models(height=6) as pen:
            for house in (house for shape in shapes for house in _houses(canvas, shape)):
                _roof(pen, house, canvas.random.choice(ROOFS))


@remembered
def gap(start: Point, end: Point) -> Sprite:
    """Trampled earth hides the fence, whose rails lie thrown to either side."""
    pen, random = Pen(Box.holding((start, end)).grown(26)), Random(0)
    for spot, heading in paces((start, end), 4):
        pen.disc(
            spot + heading.right * random.uniform(-2, 4),
            random.uniform(9, 12),
            mix(DUST, EARTH, random.uniform(0.1, 0.2)),
        )
    for post, outwards in (start, start - end), (end, end - start):
        for turn in 70, -115:
            _rail(pen, post + outwards.unit.turned(turn - 30) * 6, post + outwards.unit.turned(turn) * 21)
        pen.disc(post, 4, DARK_TIMBER)
    return pen.premultiplied()


def _fence(pen: Pen, line: Shape, random: Random) -> None:
    for start, end in pairwise(line):
        rails, aside = max(1, round(abs(end - start) / RAIL)), (end - start).right
        posts = [
            start.towards(end, step / rails) + aside * random.uniform(1, 2.6) * (-1) ** step
            for step in range(rails + 1)
        ]
        for one, other in pairwise(posts):
            _rail(pen, one, other)
        for post in posts:
            pen.disc(post, 3.8, DARK_TIMBER)
            pen.disc(post - Point(0.5, 0.5), 1.8, TIMBER)


def _rail(pen: Pen, start: Point, end: Point) -> None:
    pen.line([start, end], DARK_TIMBER, 4.6)
    pen.line([start, end], WEATHERED, 1.8)


def _wall(pen: Pen, line: Shape, width: float, random: Random) -> None:
    pen.line(line, mix(STONE, SHADE, 0.6), width + 1)
    for spot, heading in paces(line, width * 0.6):
        stone = oval(
            spot + heading.right * random.uniform(-1.5, 1.5), width * 0.85, width * 0.6, random.uniform(0, 180)
        )
        pen.polygon(stone, mix(STONE, WHITE, random.uniform(0, 0.45)), mix(STONE, SHADE, 0.6), 0.6)


def _is_house(canvas: Canvas, shape: Shape) -> bool:
    return len(shape) == 4 and abs(longest_side(shape)) <= LARGEST_HOUSE * canvas.plan.inch


def _houses(canvas: Canvas, shape: Shape) -> list[Shape]:
    if _is_house(canvas, shape):
        return [shape]
    size, street = max(10, canvas.plan.inch), longest_side(shape).unit
    houses: list[Shape] = []
    for plot in _plots(canvas, shape, size):
        along = street.turned(canvas.random.choice((0, 0, 90))) * (size * canvas.random.uniform(0.7, 0.9))
        across = along.right * (size * 0.52)
        houses.append([plot - along - across, plot + along - across, plot + along + across, plot - along + across])
    return houses


def _plots(canvas: Canvas, shape: Shape, size: float) -> Iterator[Point]:
    """Clear of the roads, the yard's edge and each other. They are filed by block, as a town may have thousands."""
    kerbs, apart = [*courses(canvas, "road"), (closed(shape), 0)], size * 2
    blocks: defaultdict[tuple[int, int], list[Point]] = defaultdict(list)
    for spot in canvas.strewn(shape, size * 0.6):
        column, row = int(spot.x // apart), int(spot.y // apart)
        near = (plot for x, y in product((-1, 0, 1), repeat=2) for plot in blocks[column + x, row + y])
        is_clear = (abs(nearest_on(line, spot) - spot) > width / 2 + size * 0.7 for line, width in kerbs)
        if all(abs(spot - plot) > apart for plot in near) and all(is_clear):
            blocks[column, row].append(spot)
            yield spot


def _roof(pen: Pen, corners: Shape, colour: Colour) -> None:
    """Two shingled slopes and a chimney. The ridge runs the long way."""
    first, second, third, fourth = corners
    if abs(second - first) < abs(third - second):
        first, second, third, fourth = second, third, fourth, first
    ridge = first.towards(fourth, 0.5), second.towards(third, 0.5)
    pen.polygon(corners, colour, DARK_TIMBER, 1.4)
    for left, right in (first, second), (fourth, third):
        is_lit = sum(left - ridge[0]) < 0
        slope = mix(colour, SUNLIGHT, 0.3) if is_lit else mix(colour, SHADE, 0.25)
        pen.polygon([left, right, ridge[1], ridge[0]], slope)
        for share in 0.25, 0.5, 0.75:
            pen.line([left.towards(ridge[0], share), right.towards(ridge[1], share)], mix(slope, SHADE, 0.22), 0.8)
    pen.line(ridge, DARK_TIMBER, 1.6)
    chimney = ridge[0].towards(ridge[1], 0.22)
    pen.panel(Box.around(chimney, 7, 7), mix(STONE, WHITE, 0.4))
    pen.panel(Box.around(chimney, 3.4, 3.4), SHADE)
