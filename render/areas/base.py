"""An area chart's base map: each panel's land and water, its borders, and the lie of the land."""

import random
from itertools import product

from PIL import Image, ImageChops, ImageDraw

from engine.core.area_map import Panel
from engine.core.scene import AreaChart
from render.areas.atlas import Atlas, box_of
from render.areas.footer import cloth
from render.areas.frontiers import frontiers
from render.areas.outlines import WILDS, stencils
from render.areas.plot import DISC
from render.areas.points.links import draw_links
from render.areas.points.plaques import disc
from render.areas.points.survey import FittedMap, OwnPicture
from render.areas.washes import tint
from render.curves import dashes, evened
from render.geography import features
from render.geometry import Box, Point
from render.palette import DEEP_INK, FADED_INK, INK, LEAF_SHADE, PAPER, SHALLOWS, SHORE, mix
from render.pen import Pen
from render.projection import Projection
from render.scenery import hill, is_free, tree
from render.terrain import blurred, coasts, engraved, filled, paper, wash

GRATICULE = 4
SPACING = {"forest": 19, "mountain": 30, "marsh": 30}


def draw_areas(chart: AreaChart) -> Image.Image:
    atlas = Atlas(chart)
    image = Image.new("RGB", (round(atlas.frame.width), round(atlas.frame.height)))
    if isinstance(atlas.survey, OwnPicture):
        image.paste(atlas.survey.mounting.sheet())
    elif isinstance(atlas.survey, FittedMap):
        image.paste(_fitted(atlas, atlas.survey.projection))
    else:
        _draw_panels(image, atlas)
    if atlas.frame != atlas.survey.frame:
        cloth(atlas.survey.frame, atlas.survey.frame.bottom, atlas.frame.bottom).paste(image)
    if atlas.links:
        pen = Pen(atlas.survey.frame, detail=2)
        draw_links(pen, atlas.links.values())
        pen.sprite().paste(image)
    for plot in atlas.plots.values():
        if plot.point:
            disc(plot.region.kind).at(plot.point).paste(image)
        for tile in tint(atlas, plot.region.id, chart.faction(plot.region.home)) if plot.region.home else ():
            tile.paste(image)
    return image


def _fitted(atlas: Atlas, projection: Projection) -> Image.Image:
    """Its meridians would wander, so it has none. Each region's terrain grows round its point."""
    land = _dry_land(projection)
    image = engraved(paper(projection.size), projection, land, degrees=None)
    pen, dice = Pen(projection.frame, detail=2), random.Random(0)
    for plot in atlas.plots.values():
        if spacing := SPACING.get(plot.region.terrain):
            ring = (Point.polar(DISC + dice.uniform(14, 52), bearing) for bearing in range(0, 360, spacing * 2 // 3))
            for spot in sorted((plot.heart + step for step in ring), key=lambda spot: spot.y):
                if is_free(land, Box.around(spot, spacing, 18)):
                    GROWTHS[plot.region.terrain](pen.at(spot, dice.uniform(0.8, 1.1)), dice)
    pen.sprite().paste(image)
    return image


def _dry_land(projection: Projection) -> Image.Image:
    return ImageChops.subtract(coasts(projection), filled(features("lakes", projection), projection))


def _draw_panels(image: Image.Image, atlas: Atlas) -> None:
    for panel in atlas.chart.panels:
        image.paste(_panel(atlas, panel), panel.room[:2])
    _scenery(atlas).sprite().paste(image)
    wash(image, FADED_INK, _ground(atlas, list(WILDS)), 0.45)
    _wilds(atlas).sprite().paste(image)
    for inset in atlas.insets:
        for margin, colour, width in (7, INK, 2), (5, PAPER, 5), (1, INK, 1):
            ImageDraw.Draw(image).rectangle(inset.grown(margin), outline=colour, width=width)


def border(pen: Pen, line: list[Point]) -> None:
    pen.line(line, mix(INK, FADED_INK, 0.3), 2.4)


def river_border(pen: Pen, line: list[Point]) -> None:
    pen.line(line, DEEP_INK, 9)
    pen.line(line, mix(SHALLOWS, PAPER, 0.35), 4.6)


def sea_border(pen: Pen, line: list[Point]) -> None:
    for dash in dashes(evened(line), 15, 9):
        pen.line(dash, DEEP_INK, 2.6)


def _panel(atlas: Atlas, panel: Panel) -> Image.Image:
    projection = atlas.projections[panel.id]
    in_play = _ground(atlas, [region.id for region in atlas.chart.regions if region.kind == "land"])
    in_play = in_play.crop(box_of(panel.room))
    image = paper(projection.size)
    if atlas.outlines:
        wash(image, mix(FADED_INK, PAPER, 0.35), ImageChops.invert(blurred(in_play, 1)), 0.4)
    image = engraved(image, projection, _dry_land(projection), GRATICULE)
    _borders(atlas, panel).sprite().paste(image)
    return image


def _borders(atlas: Atlas, panel: Panel) -> Pen:
    """Coasts are drawn already. Rivers go last, over the ends of the borders that meet them."""
    projection = atlas.projections[panel.id]
    pen, rivers = Pen(projection.frame, detail=2), set(map(frozenset, atlas.chart.rivers))
    for pair, lines in sorted(frontiers(atlas.outlines).items(), key=lambda entry: entry[0] in rivers):
        kinds = {atlas.plots[name].region.kind for name in pair if name in atlas.plots}
        if len(kinds) == 1:
            draw = sea_border if "water" in kinds else river_border if pair in rivers else border
            for line in lines:
                draw(pen, [projection(latitude, longitude) for longitude, latitude in line])
    return pen


def _scenery(atlas: Atlas) -> Pen:
    """Each region's terrain, in clumps that keep off its borders and its names."""
    pen, dice = Pen(atlas.frame, detail=2), random.Random(0)
    clumps = Image.frombytes("L", (40, 46), dice.randbytes(40 * 46))
    clumps = clumps.resize((round(atlas.frame.width), round(atlas.frame.height)), Image.Resampling.BICUBIC)
    clumps = clumps.point(lambda level: 255 * (level > 135))
    for name, plot in atlas.plots.items():
        if spacing := SPACING.get(plot.region.terrain):
            draw = GROWTHS[plot.region.terrain]
            free = _free_ground(atlas, name)
            if plot.region.terrain == "forest":
                free = ImageChops.multiply(free, clumps)
            left, top, right, bottom = free.getbbox() or (0, 0, 0, 0)
            for y, x in product(range(top, bottom, spacing), range(left, right, spacing)):
                spot = Point(x, y) + Point.polar(dice.uniform(0, spacing / 2.5), dice.uniform(0, 360))
                if is_free(free, Box.around(spot - Point(0, 5), spacing, 18)):
                    draw(pen.at(spot, dice.uniform(0.8, 1.1)), dice)
    return pen


def _wilds(atlas: Atlas) -> Pen:
    """Packed close, and right up to their borders, so that even the smallest is seen to bar the way."""
    pen, dice = Pen(atlas.frame, detail=2), random.Random(0)
    for terrain in WILDS:
        ground, spots = _ground(atlas, [terrain]), list[Point]()
        left, top, right, bottom = ground.getbbox() or (0, 0, 0, 0)
        for y, x in product(range(top, bottom, 3), range(left, right, 3)):
            spot = Point(x, y)
            is_inside = ground.getpixel((x, y)) and is_free(ground, Box.around(spot - Point(0, 3), 22, 14))
            if is_inside and all(abs(spot - other) > 15 for other in spots):
                spots.append(spot)
                GROWTHS[terrain](pen.at(spot + Point.polar(2, dice.uniform(0, 360)), dice.uniform(0.7, 0.85)), dice)
    return pen


def _ground(atlas: Atlas, regions: list[str]) -> Image.Image:
    """A mask of the whole sheet."""
    ground = Image.new("L", (round(atlas.frame.width), round(atlas.frame.height)))
    for region in regions:
        for stencil in stencils(atlas)[region]:
            ground.paste(255, (round(stencil.corner.x), round(stencil.corner.y)), stencil.mask())
    return ground


def _free_ground(atlas: Atlas, region: str) -> Image.Image:
    free = _ground(atlas, [region])
    for plot in atlas.plots.values():
        for box in filter(None, (plot.label, plot.marker, plot.city_name)):
            ImageDraw.Draw(free).rectangle(box, 0)
    return free


def _reeds(pen: Pen, dice: random.Random) -> None:
    pen.line([(-9, 2), (9, 2)], mix(SHORE, PAPER, 0.3), 1.2)
    for bearing in -45, -20, 0, 20, 45:
        foot = Point(bearing / 12, 1)
        pen.line([foot, foot + Point.polar(dice.uniform(6, 10), bearing)], LEAF_SHADE, 1.2)


GROWTHS = {"forest": tree, "mountain": hill, "marsh": _reeds}
