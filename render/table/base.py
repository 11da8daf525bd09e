"""The table as it is before any troops are set out."""

from PIL import Image

from engine.core.scene import TableChart
from render.table import grid, ground, rim, ways, woods, works
from render.table.canvas import Canvas

LAYERS = (
    ground.lay_cloth,
    woods.lay_forest_floor,
    ground.sow_fields,
    ground.raise_hills,
    ground.flood_marshes,
    ground.strew_rocks,
    works.dig,
    ways.lay_ways,
    ground.flock,
    ways.build_bridges,
    woods.plant_trees,
    woods.mark_wooded_hills,
    works.build,
    grid.rule_grid,
    rim.fit_rim,
)


def draw_table(chart: TableChart) -> Image.Image:
    canvas = Canvas(chart, ground.GRASS)
    for layer in LAYERS:
        layer(canvas)
    return canvas.image
