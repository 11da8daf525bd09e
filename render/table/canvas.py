"""The sheet on which terrain is painted, with the model-maker's tricks: stencils, mottling and shadows."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from random import Random

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from engine.core.scene import TableChart
from engine.core.table_top import Feature
from render.geometry import Box, Point
from render.palette import Colour
from render.pen import Pen
from render.table.plan import Plan
from render.table.shapes import Shape, encloses, scattered

SHADE = (30, 38, 20)
DETAIL = 2

Stroke = tuple[Shape, float]
"""A line and its width."""


class Canvas:
    """The light comes from the top left. Chance is seeded, so a chart always looks the same."""

    def __init__(self, chart: TableChart, colour: Colour) -> None:
        self.chart = chart
        self.plan = Plan.of(chart)
        self.image = Image.new("RGB", (round(self.plan.sheet.width), round(self.plan.sheet.height)), colour)
        self.random = Random(1812)

    def features(self, *kinds: str) -> list[Feature]:
        return [feature for feature in self.chart.features if feature.kind in kinds]

    def shapes(self, *kinds: str) -> list[list[Point]]:
        return [self.plan.points(feature) for feature in self.features(*kinds)]

    def strewn(self, shape: Shape, spacing: float) -> list[Point]:
        """Spots all over as much of a shape as is on the sheet."""
        box = Box.holding(map(self.plan.sheet.nearest, shape))
        return [spot for spot in scattered(box, spacing, self.random) if encloses(shape, spot)]

    def stencil(self, shapes: Iterable[Shape] = (), strokes: Iterable[Stroke] = ()) -> Image.Image:
        mask = Image.new("L", (self.image.width * DETAIL, self.image.height * DETAIL))
        draw = ImageDraw.Draw(mask)
        for shape in shapes:
            draw.polygon([(x * DETAIL, y * DETAIL) for x, y in shape], 255)
        for line, width in strokes:
            spots = [(x * DETAIL, y * DETAIL) for x, y in line]
            draw.line(spots, 255, max(1, round(width * DETAIL)))
            for spot in spots:
                draw.circle(spot, width * DETAIL / 2, 255)
        return mask.reduce(DETAIL)

    def mottle(self, grain: float) -> Image.Image:
        """Blotches about `grain` pixels across, from black to white."""
        size = round(self.image.width / grain) + 2, round(self.image.height / grain) + 2
        specks = Image.frombytes("L", size, self.random.randbytes(size[0] * size[1]))
        return specks.resize(self.image.size, Image.Resampling.BICUBIC)

    def frayed(self, mask: Image.Image, reach: float = 3) -> Image.Image:
        """With an edge that wanders by a pixel or two."""
        wandering = Image.blend(blurred(mask, reach), self.mottle(reach * 1.6), 0.28)
        return wandering.point(lambda level: max(0, min(255, 128 + (level - 128) * 5)))

    def paint(self, colour: Colour, mask: Image.Image, strength: float = 1) -> None:
        self.image.paste(colour, mask=mask.point(lambda level: min(255, round(level * strength))))

    def dapple(self, colour: Colour, mask: Image.Image, grain: float, strength: float) -> None:
        self.paint(colour, ImageChops.multiply(mask, self.mottle(grain)), strength)

    @contextmanager
    def models(self, height: int) -> Iterator[Pen]:
        """A pen for things that stand on the cloth, and cast a shadow `height` pixels long."""
        pen = Pen(self.plan.sheet, DETAIL)
        yield pen
        sprite = pen.sprite()
        if height:
            self.paint(SHADE, blurred(moved(sprite.image.getchannel("A"), height), 0.5 + height / 2.5), 0.6)
        sprite.paste(self.image)


def blurred(mask: Image.Image, radius: float) -> Image.Image:
    return mask.filter(ImageFilter.GaussianBlur(radius))


def moved(mask: Image.Image, reach: int) -> Image.Image:
    """Away from the light. What wraps round lands under the rim."""
    return ImageChops.offset(mask, round(reach * 0.8), reach)


def inner_edge(mask: Image.Image, radius: float) -> Image.Image:
    return ImageChops.multiply(mask, ImageChops.invert(blurred(mask, radius)))
