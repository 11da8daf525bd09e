"""Mends the geography where a chart disagrees with it: water for a lake on dry land, and an islet for a town at sea."""

import random

from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageStat

from render.geometry import Box
from render.layout import Layout, Site

SHORE = 34
"""The dry ground that is kept round the centre of a town."""
ARM = 46
"""Half the width of a lake where it sets out for one of its ports."""
LONGEST_ARM = 520
ROUNDING = 13


def mended(land: Image.Image, layout: Layout) -> Image.Image:
    """A place whose name was set by hand is taken to stand where it should."""
    sites = [site for site in layout.sites.values() if site.place.placement.label is None]
    lakes = [site for site in sites if site.place.kind == "water" and not site.place.placement.callout]
    stranded = [site for site in lakes if dryness(land, site.marker) > 0.4]
    sunken = [site for site in sites if site.place.kind == "town" and dryness(land, site.marker) < 0.1]
    if stranded:
        land = ImageChops.subtract(land, _natural(_ponds(land, stranded, layout)))
    if sunken:
        islets = Image.new("L", land.size)
        for site in sunken:
            ImageDraw.Draw(islets).circle(tuple(site.centre), SHORE + 6, 255)
        land = ImageChops.lighter(land, _natural(islets))
    return land


def dryness(land: Image.Image, box: Box) -> float:
    return ImageStat.Stat(land.crop(box)).mean[0] / 255


def _ponds(land: Image.Image, lakes: list[Site], layout: Layout) -> Image.Image:
    """Each holds its name and its ships, reaches for its ports, and keeps off the towns and roads.

    One that is there already, but narrow, only gains a pool for its marker.
    """
    ponds = Image.new("L", land.size)
    draw, towns = ImageDraw.Draw(ponds), [site for site in layout.sites.values() if site.place.kind == "town"]
    for lake in lakes:
        if dryness(land, Box.around(origin := layout.origins[lake.place.id], 24, 24)) < 0.9:
            draw.line([(origin.x, origin.y), (lake.centre.x, lake.centre.y)], 255, ARM)
            continue
        for box in lake.boxes:
            draw.rounded_rectangle(box.grown(24), 36, 255)
        for port in towns:
            if port.place.port_on == lake.place.id and abs(port.centre - lake.centre) < LONGEST_ARM:
                lane = layout.way(lake.place.id, port.place.id)
                for step, point in enumerate(lane):
                    draw.circle(tuple(point), ARM * (1.4 - step / len(lane)), 255)
    for road in layout.roads:
        draw.line([(point.x, point.y) for point in road], 0, 30)
    for town in towns:
        draw.circle(tuple(town.centre), SHORE, 0)
    for lake in lakes:
        draw.circle(tuple(lake.centre), SHORE + 6, 255)
    return ponds


def _natural(shapes: Image.Image) -> Image.Image:
    """Rounded off, and then given bays and headlands."""
    return roughened(shapes.filter(ImageFilter.GaussianBlur(ROUNDING)))


def roughened(slope: Image.Image) -> Image.Image:
    """A blurred mask, made sharp again along a wandering line."""
    dice = random.Random(0)
    for blot, share in (34, 0.24), (11, 0.08):
        coarse = slope.width // blot + 1, slope.height // blot + 1
        noise = Image.frombytes("L", coarse, dice.randbytes(coarse[0] * coarse[1]))
        slope = Image.blend(slope, noise.resize(slope.size, Image.Resampling.BICUBIC), share)
    return slope.point(lambda level: min(255, max(0, (level - 125) * 48)))
