"""The base map: everything under the counters and the names.

Drawing it takes seconds and hundreds of megabytes, so it runs as a process of its own, which gives the
memory back: `python -m render.base` reads a chart as JSON and writes it as `render.raw` packs it.
"""

import gc
import sys

from PIL import Image
from pydantic import TypeAdapter

from engine.core.scene import AnyChart, AreaChart, Chart, ChitChart, TableChart
from render.areas.base import draw_areas
from render.chits.base import draw_chit_chart
from render.layout import Layout
from render.pen import Pen
from render.ponds import mended
from render.projection import MAP_WIDTH
from render.raw import packed
from render.scenery import draw_scenery, draw_ways, draw_ways_on_picture
from render.table.base import draw_table
from render.terrain import land_mask, terrain, with_shelf


def draw_base(chart: AnyChart) -> Image.Image:
    if isinstance(chart, TableChart):
        return draw_table(chart)
    if isinstance(chart, ChitChart):
        return draw_chit_chart(chart)
    return draw_areas(chart) if isinstance(chart, AreaChart) else _draw_towns(chart)


def _draw_towns(chart: Chart) -> Image.Image:
    layout = Layout(chart)
    pen = Pen(layout.field, detail=3 if layout.field.width == MAP_WIDTH else 2)
    if layout.mounting:
        image = layout.mounting.sheet()
        draw_ways_on_picture(pen, layout)
    else:
        land = mended(land_mask(layout), layout)
        image = terrain(layout, land)
        draw_scenery(pen, layout, land)
        draw_ways(pen, layout)
    image = with_shelf(image, layout)
    pen.sprite().paste(image)
    return image


if __name__ == "__main__":
    gc.disable()  # The process ends in seconds.
    sys.stdout.buffer.write(packed(draw_base(TypeAdapter(AnyChart).validate_json(sys.stdin.buffer.read()))))
