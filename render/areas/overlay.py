"""What a scene lays over an area map."""

from collections.abc import Iterator, Sequence

from engine.core.scene import AreaChart, Scene
from render import close_up, markers
from render.areas import names, washes
from render.areas.atlas import Atlas, atlas_of
from render.areas.cards import cards, gauge
from render.areas.moves import moves
from render.areas.muster import GAP, Party, muster
from render.areas.outlines import stencils
from render.areas.tokens import cutout
from render.forces import leash
from render.geometry import Box, Point
from render.layout import BORDER
from render.overlay import Overlay
from render.sprite import Sprite
from render.tray import Spread

TRAY_ROW = 82


def area_overlay(scene: Scene, chart: AreaChart, around: Sequence[str]) -> Overlay:
    atlas = atlas_of(chart)
    parties = muster(scene.tokens, atlas)
    written = [box for plot in atlas.plots.values() for box in (plot.label, plot.city_name) if box]
    taken = [*written, *(box for party in parties for box in party.boxes)]
    view = atlas.frame
    if around:
        subject = Box.joining(box for place in around for box in atlas.plots[place].boxes)
        view = close_up.window(subject, atlas.frame, taken)
    inside = view.grown(-BORDER)
    sprites = [
        *_washes(scene, atlas),
        *_cards(scene, chart, inside),
        *(markers.halo(kind).at(centre) for kind, centre in _marks(scene, atlas)),
        *_tethers(parties),
        *moves(scene.arrows, atlas, taken),
        *_names(scene, atlas, inside),
        *(sprite for party in parties for sprite in party.sprites),
        *_badges(scene, atlas),
    ]
    spreads = [_spread(chart, party) for party in parties if party.piled and any(map(inside.touches, party.boxes))]
    return Overlay(view, sprites, spreads)


def warm_up(chart: AreaChart) -> None:
    stencils(atlas_of(chart))
    cards(chart)


def _washes(scene: Scene, atlas: Atlas) -> Iterator[Sprite]:
    for region, owner in scene.control.items():
        yield from washes.tint(atlas, region, atlas.chart.faction(owner))
    for region, occupier in scene.occupiers.items():
        yield from washes.hatching(atlas, region, atlas.chart.faction(occupier))
    for region in scene.frozen:
        yield from washes.ice(atlas, region)


def _cards(scene: Scene, chart: AreaChart, inside: Box) -> Iterator[Sprite]:
    """A close-up leaves out any that it would cut."""
    squares = tuple((chart.faction(faction), square) for faction, square in scene.gauge.items())
    every = [*cards(chart), *([gauge(chart.gauge, squares)] if chart.gauge else [])]
    return (card for card in every if inside.holds(card.box.grown(-8)))


def _marks(scene: Scene, atlas: Atlas) -> Iterator[tuple[str, Point]]:
    for mark in sorted(scene.marks, key=lambda mark: markers.HALO_ORDER.index(mark.kind)):
        if marker := atlas.plots[mark.place].marker:
            yield mark.kind, marker.centre


def _badges(scene: Scene, atlas: Atlas) -> Iterator[Sprite]:
    """Drawn in from their corners, as a city's marker is smaller than a town's."""
    for kind, centre in _marks(scene, atlas):
        yield markers.badge(kind).at(centre - Point(*markers.BADGE_CORNERS[kind]) * 0.15)


def _tethers(parties: Sequence[Party]) -> Iterator[Sprite]:
    """Fleets in a harbour are tied to its city, and so is everything at a port that has one room for all."""
    for party in parties:
        plot = party.plot
        if plot.marker and plot.region.city and plot.region.city.port and party.room == (plot.harbour or plot.field):
            centre = plot.marker.centre
            ends = (box.grown(-10).nearest(centre) for box in party.boxes)
            yield leash(centre, min(ends, key=lambda end: abs(end - centre)), plot.city_name)


def _names(scene: Scene, atlas: Atlas, inside: Box) -> Iterator[Sprite]:
    """No word is shown in part."""
    for place, plot in atlas.plots.items():
        region = plot.region
        if plot.label and region.kind != "box" and inside.holds(plot.label):
            yield names.region_name(region).at(plot.label.centre)
        if region.city and plot.marker and plot.city_name:
            holder = scene.occupiers.get(place) or scene.control.get(place)
            yield names.city_marker(region.city, atlas.chart.faction(holder) if holder else None).at(plot.marker.centre)
            if inside.holds(plot.city_name):
                yield names.city_name(region.city).at(plot.city_name.centre)


def _spread(chart: AreaChart, party: Party) -> Spread:
    region = party.plot.region
    name = region.city.name if region.city and party.room == party.plot.harbour else region.name
    cutouts = (cutout(chart.faction(token.faction), token) for token in party.piled)
    return Spread(name, [(each.sprite, each.width + 2 * GAP) for each in cutouts], TRAY_ROW)
