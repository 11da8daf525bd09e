"""The base map: everything under the counters and the names.

Drawing it takes seconds and hundreds of megabytes, so it runs as a process of its own, which gives the
memory back: `python -m render.base` reads a chart as JSON and writes a PNG.
"""

import gc
import io
import sys

from PIL import Image
from pydantic import TypeAdapter

from engine.core.scene import AnyChart, AreaChart, Chart, TableChart
from render.areas.base import draw_areas
from render.layout import Layout
from render.palette import DEEP_INK, PAPER, ROAD, WATER, mix
from render.pen import Pen
from render.scenery import draw_scenery
from render.table.base import draw_table
from render.terrain import land_mask, terrain


def draw_base(chart: AnyChart) -> Image.Image:
    if isinstance(chart, TableChart):
        return draw_table(chart)
    return draw_areas(chart) if isinstance(chart, AreaChart) else _draw_towns(chart)


def _draw_towns(chart: Chart) -> Image.Image:
    layout = Layout(chart)
    land = land_mask(layout)
    image = terrain(layout, land)
    pen = Pen(layout.projection.frame)
    draw_scenery(pen, layout, land)
    for lane in layout.lanes:
        for dot in lane[::3]:
            pen.disc(dot, 1.6, mix(DEEP_INK, WATER, 0.2))
    for colour, width in (PAPER, 9), (ROAD, 5):
        for road in layout.roads:
            pen.line(road, colour, width)
    pen.sprite().paste(image)
    return image


if __name__ == "__main__":
    gc.disable()  # The process ends in seconds.
    png = io.BytesIO()
    draw_base(TypeAdapter(AnyChart).validate_json(sys.stdin.buffer.read())).save(png, "PNG", compress_level=1)
    sys.stdout.buffer.write(png.getvalue())
