"""A chit chart's base map: the ground, and its hexes, roads and passages."""

from PIL import Image, ImageDraw

from engine.core.chits import Grid
from engine.core.scene import ChitChart
from render.chits.grid import agrees, draw_grid, draw_grid_on_picture, land_of, number_box
from render.chits.names import cost_disc
from render.chits.plan import Plan
from render.curves import dashes
from render.geography import features
from render.palette import DEEP_INK, FADED_INK, PAPER
from render.pen import Pen
from render.ponds import mended
from render.scenery import draw_scenery, draw_ways, draw_ways_on_picture
from render.terrain import as_charted, engraved, filled, graticule, land_mask, paper, shored, terrain, wash, with_shelf

OCEAN_DEGREES = 15


def draw_chit_chart(chart: ChitChart) -> Image.Image:
    plan = Plan(chart)
    pen = Pen(plan.frame, detail=2)
    if plan.mounting:
        image = plan.mounting.sheet()
        if plan.chart.grid:
            draw_grid_on_picture(image, plan.chart.grid)
        draw_ways_on_picture(pen, plan)
    else:
        image, free = _ground(plan)
        if plan.is_on_globe:
            draw_scenery(pen, plan, free)
        draw_ways(pen, plan)
    image = with_shelf(image, plan)
    for colour, width in (PAPER, 9), (DEEP_INK, 5):
        for passage in plan.passages.values():
            in_the_open = tuple(spot for spot in passage if not any(box.covers(spot) for box in plan.boxes.values()))
            for dash in dashes(in_the_open, 15, 15):
                pen.line(dash, colour, width)
    pen.sprite().paste(image)
    for cost, box in plan.costs:
        cost_disc(cost).at(box.centre).paste(image)
    return image


def _ground(plan: Plan) -> tuple[Image.Image, Image.Image]:
    """The ground, and a mask of where scenery may grow."""
    size = round(plan.field.width), round(plan.field.height)
    if plan.chart.grid:
        return _hexes(plan, plan.chart.grid, size)
    if not plan.is_on_globe:
        land = Image.new("L", size)
        return shored(paper(size), land), land
    if plan.chart.is_ocean:
        return _ocean(plan)
    land = mended(land_mask(plan), plan)
    return terrain(plan, land), land


def _hexes(plan: Plan, grid: Grid, size: tuple[int, int]) -> tuple[Image.Image, Image.Image]:
    """On our geography, unless that would mislead a player about which hexes are sea."""
    land = land_mask(plan) if plan.is_on_globe else None
    if land and agrees(grid, land):
        image = engraved(paper(size), plan.projection, land, degrees=None)
    else:
        land = land_of(grid, size)
        image = shored(paper(size), land)
    draw_grid(image, grid, land)
    for number in grid.land:
        ImageDraw.Draw(land).rectangle(number_box(grid, number).grown(-3), 0)
    return image, land


def _ocean(plan: Plan) -> tuple[Image.Image, Image.Image]:
    projection = plan.projection
    land = filled(features(projection.land, projection), projection)
    image = shored(paper(projection.size), land)
    lines = graticule(projection, range(-75, 76, OCEAN_DEGREES), range(-165, 91, OCEAN_DEGREES))
    wash(image, FADED_INK, lines, 0.3)
    return image if plan.is_framed else as_charted(image, projection), land
