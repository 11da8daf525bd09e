"""Land and water as an engraver would give them: stained paper, washed borders and rippled shores."""

import random
from collections.abc import Iterable
from itertools import permutations

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from render.geography import Feature, features
from render.geometry import Box, Point
from render.layout import BORDER, Layout, Site
from render.palette import FADED_INK, INK, PARCHMENT, SHALLOWS, SHORE, STAIN, WATER, Colour, colour_of, mix
from render.pen import Pen
from render.projection import DETAILED, WORLD, Projection
from render.sprite import Sprite

DETAIL = 3
MILES_TO_A_DEGREE = 69
CLOSEST_RULING = 150
RIPPLES = (0.5, 0.38, 0.27, 0.18, 0.1)
"""How dark each line that follows the shore is, from the land outwards."""


def coasts(projection: Projection) -> Image.Image:
    """White on land and on its lakes. A view of the world has the finer coasts wherever they reach."""
    land = filled(features(projection.land, projection), projection)
    if projection.land == "world":
        detailed = filled([Feature("", 0, [projection.outline(DETAILED.grown(-0.1))])], projection)
        if detailed.getbbox():
            land.paste(filled(features("land", projection), projection), mask=detailed)
    return land


def land_mask(layout: Layout) -> Image.Image:
    """White where the map is dry."""
    projection = layout.projection
    lakes = list(features("lakes", projection))
    land = ImageChops.subtract(coasts(projection), filled(lakes, projection))
    pen = Pen(projection.frame, detail=2)
    for river in features("rivers", projection, {"St. Lawrence", "St. Clair", "Detroit", "Niagara"}):
        pen.line(river.lines[0], WATER, 5)
    for site in layout.sites.values():
        if site.place.placement.callout:
            _callout(pen, site, projection, lakes)
    return ImageChops.subtract(land, pen.sprite().image.getchannel("A"))


def terrain(layout: Layout, land: Image.Image) -> Image.Image:
    image = paper(layout.projection.size)
    _tint_homelands(image, layout)
    return as_charted(engraved(image, layout.projection, land), layout.projection)


def as_charted(image: Image.Image, projection: Projection) -> Image.Image:
    """Fades to blank paper where our geography ends, which would otherwise pass for a shore."""
    edge = projection.outline(WORLD.grown(-0.5))
    if projection.land == "world" and any(map(projection.frame.covers, edge)):
        known = blurred(filled([Feature("", 0, [edge])], projection), 24)
        image.paste(PARCHMENT, mask=known.point(lambda level: min(255, 2 * (255 - level))))
    return image


def engraved(image: Image.Image, projection: Projection, land: Image.Image, degrees: int | None = 2) -> Image.Image:
    """Tinted paper with its waters, and with a line every so many degrees."""
    image = shored(image, land, _rivers(projection).sprite())
    if degrees:
        wash(image, FADED_INK, graticule(projection, *_ruling(projection, degrees)), 0.16)
    return image


def _ruling(projection: Projection, degrees: int) -> tuple[range, range]:
    """The parallels and the meridians. On a view of the world they are further apart if they would crowd."""
    if projection.land != "world":
        return range(2, 54, degrees), range(-100, -49, degrees)
    degree = projection.pixels_per_mile * MILES_TO_A_DEGREE
    step = next((step for step in (degrees, 5, 10) if step * degree > CLOSEST_RULING), 15)
    return range(-60, 76, step), range(-180, 91, step)


def shored(image: Image.Image, land: Image.Image, rivers: Sprite | None = None) -> Image.Image:
    """Tinted paper with its waters."""
    wash(image, STAIN, blurred(ImageChops.invert(land), 7), 0.5)
    if rivers:
        rivers.paste(image)
    image = Image.composite(image, _water(land), land)
    wash(image, SHORE, _contour(blurred(land, 0.8), 128, 115), 0.95)
    return image


def _callout(pen: Pen, site: Site, projection: Projection, lakes: list[Feature]) -> None:
    """Widens a small lake until it can be seen, and joins it to a pool in which its counters stand."""
    lake_centre, pool = projection(site.place.latitude, site.place.longitude), site.extent.grown(12)
    for lake in lakes:
        if lake.name == site.place.name:
            pen.polygon(lake.lines[0], WATER, WATER, 5)
    mouth = (site.centre - lake_centre).right * 13
    pen.polygon([lake_centre + mouth * 0.5, site.centre + mouth, site.centre - mouth, lake_centre - mouth * 0.5], WATER)
    pen.panel(pool, WATER, 44)


def paper(size: tuple[int, int]) -> Image.Image:
    sheet, dice = Image.new("RGB", size, PARCHMENT), random.Random(0)
    for blot, strength in (170, 0.13), (40, 0.06), (4, 0.04):
        coarse = size[0] // blot + 1, size[1] // blot + 1
        noise = Image.frombytes("L", coarse, dice.randbytes(coarse[0] * coarse[1]))
        wash(sheet, STAIN, noise.resize(size, Image.Resampling.BICUBIC), strength)
    return sheet


def with_shelf(image: Image.Image, layout: Layout) -> Image.Image:
    """The map at the head of its sheet, ruled off from the blank paper beneath."""
    size = round(layout.frame.width), round(layout.frame.height)
    if image.size == size:
        return image
    sheet, edge = Image.new("RGB", size, PARCHMENT), image.height - BORDER
    sheet.paste(image.crop((0, 0, image.width, edge)))
    sheet.paste(INK, (0, edge, sheet.width, edge + 2))
    return sheet


def _tint_homelands(image: Image.Image, layout: Layout) -> None:
    """A faint wash over each side's country, which deepens along the frontier."""
    homelands = {
        faction: filled(features("states", layout.projection, faction.homeland), layout.projection)
        for faction in layout.chart.factions
        if faction.homeland
    }
    for faction, homeland in homelands.items():
        wash(image, colour_of(faction), homeland, 0.05 if faction.colour == "red" else 0.02)
    for (faction, homeland), (_, abroad) in permutations(homelands.items(), 2):
        for reach, strength in (16, 0.4), (2.5, 0.6):
            wash(image, colour_of(faction), ImageChops.multiply(homeland, blurred(abroad, reach)), strength)


def _water(land: Image.Image) -> Image.Image:
    water = Image.new("RGB", land.size, WATER)
    wash(water, SHALLOWS, blurred(land, 14), 0.8)
    reached = land
    for step, darkness in enumerate(RIPPLES):
        spread = 3.2 + step * 0.9
        slope = blurred(reached, spread)
        wash(water, SHORE, _contour(slope, 30, 52 / spread), darkness)
        reached = slope.point(lambda level: min(255, max(0, (level - 22) * 16)))
    return water


def _rivers(projection: Projection) -> Pen:
    pen = Pen(projection.frame, detail=DETAIL)
    for river in features("rivers", projection):
        pen.line(river.lines[0], mix(SHALLOWS, SHORE, 0.2), 2.3 if river.rank < 8 else 1.3)
    return pen


def graticule(projection: Projection, latitudes: range, longitudes: range) -> Image.Image:
    down, across = range(latitudes.start - 2, latitudes.stop + 7, 2), range(2 * longitudes.start, 2 * longitudes.stop)
    meridians = [[projection(latitude, longitude) for latitude in down] for longitude in longitudes]
    parallels = [[projection(latitude, half / 2) for half in across] for latitude in latitudes]
    mask = _enlarged(projection.frame)
    for line in meridians + parallels:
        ImageDraw.Draw(mask).line(_detailed(line), 255, DETAIL)
    return mask.reduce(DETAIL)


def filled(polygons: Iterable[Feature], projection: Projection) -> Image.Image:
    mask = _enlarged(projection.frame)
    for polygon in polygons:
        for index, ring in enumerate(polygon.lines):
            ImageDraw.Draw(mask).polygon(_detailed(ring), 0 if index else 255)
    return mask.reduce(DETAIL)


def _enlarged(frame: Box) -> Image.Image:
    return Image.new("L", (round(frame.width) * DETAIL, round(frame.height) * DETAIL))


def _detailed(line: list[Point]) -> list[tuple[float, float]]:
    return [(point.x * DETAIL, point.y * DETAIL) for point in line]


def _contour(slope: Image.Image, level: int, tolerance: float) -> Image.Image:
    """The line along which a blurred mask has a given level."""
    return slope.point(lambda value: max(0, round(255 * (1 - abs(value - level) / tolerance))))


def blurred(mask: Image.Image, radius: float) -> Image.Image:
    return mask.filter(ImageFilter.GaussianBlur(radius))


def wash(image: Image.Image, colour: Colour, mask: Image.Image, strength: float) -> None:
    image.paste(colour, mask=mask.point(lambda level: round(level * strength)))
