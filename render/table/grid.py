"""The reference grid: thin lines over the cloth, and each square's name in its corner."""

import math
from collections.abc import Iterator

from engine.core.scene import TableChart
from engine.core.table_top import square_name
from render.fonts import Face, Font
from render.geometry import Box, Point
from render.palette import PAPER
from render.pen import Pen
from render.table.canvas import SHADE, Canvas
from render.table.plan import Plan

CORNER = Font(Face.DIGITS, 19)
SMALLEST_NAMED = 100
"""Pixels. A smaller square is found by the rim alone."""


def squares(chart: TableChart, plan: Plan) -> Iterator[tuple[str, Box]]:
    for x in range(0, chart.width, chart.square):
        for y in range(0, chart.depth, chart.square):
            far = min(x + chart.square, chart.width), min(y + chart.square, chart.depth)
            yield square_name((x, y), chart.square), Box(*plan.point((x, y)), *plan.point(far))


def rule_grid(canvas: Canvas) -> None:
    """Pale with a dark edge, so that it shows on woods and on roads alike."""
    cloth, side = canvas.plan.cloth, canvas.chart.square * canvas.plan.scale
    pen = Pen(canvas.plan.sheet, detail=2)
    for step in range(1, math.ceil(max(cloth.width, cloth.height) / side)):
        x, y = round(cloth.left + step * side), round(cloth.top + step * side)
        pen.panel(Box(x - 1, cloth.top, x + 0.5, cloth.bottom), PAPER)
        pen.panel(Box(cloth.left, y - 1, cloth.right, y + 0.5), PAPER)
    lines = pen.sprite().image.getchannel("A")
    pen = Pen(canvas.plan.sheet, detail=2)
    for name, box in squares(canvas.chart, canvas.plan) if side >= SMALLEST_NAMED else ():
        pen.text(Point(box.left + 6, box.top + 21), name, CORNER, PAPER, "ls")
    for mask, strength in (lines, 0.4), (pen.sprite().image.getchannel("A"), 0.72):
        canvas.paint(SHADE, mask.crop((-1, -1, mask.width - 1, mask.height - 1)), strength * 0.6)
        canvas.paint(PAPER, mask, strength)
