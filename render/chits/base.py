"""A chit chart's base map: the ground, and its hexes, roads and passages."""

from PIL import Image, ImageDraw

from engine.core.scene import ChitChart
from render.chits.grid import draw_grid, number_box
from render.chits.names import cost_disc
from render.chits.plan import Plan
from render.curves import dashes
from render.geography import features
from render.palette import DEEP_INK, FADED_INK, PAPER
from render.pen import Pen
from render.scenery import draw_scenery, draw_ways
from render.terrain import engraved, filled, graticule, land_mask, paper, shored, terrain, wash

OCEAN_DEGREES = 15


def draw_chit_chart(chart: ChitChart) -> Image.Image:
    plan = Plan(chart)
    image, free = _ocean(plan) if chart.is_ocean else _country(plan)
    pen = Pen(plan.projection.frame, detail=2)
    draw_scenery(pen, plan, free)
    draw_ways(pen, plan)
    for colour, width in (PAPER, 9), (DEEP_INK, 5):
        for passage in plan.passages.values():
            in_the_open = tuple(spot for spot in passage if not any(box.covers(spot) for box in plan.boxes.values()))
            for dash in dashes(in_the_open, 15, 15):
                pen.line(dash, colour, width)
    pen.sprite().paste(image)
    for cost, box in plan.costs:
        cost_disc(cost).at(box.centre).paste(image)
    return image


def _country(plan: Plan) -> tuple[Image.Image, Image.Image]:
    """The ground, and a mask of where scenery may grow."""
    land, grid = land_mask(plan), plan.chart.grid
    if not grid:
        return terrain(plan, land), land
    image = engraved(paper(plan.projection.size), plan.projection, land, degrees=None)
    draw_grid(image, grid, land)
    for number in grid.land:
        ImageDraw.Draw(land).rectangle(number_box(grid, number).grown(-3), 0)
    return image, land


def _ocean(plan: Plan) -> tuple[Image.Image, Image.Image]:
    projection = plan.projection
    land = filled(features(plan.chart.panel.land, projection), projection)
    image = shored(paper(projection.size), land)
    lines = graticule(projection, range(-75, 76, OCEAN_DEGREES), range(-165, 91, OCEAN_DEGREES))
    wash(image, FADED_INK, lines, 0.3)
    return image, land
