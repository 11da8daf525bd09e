"""What a scene lays over an area map."""

from collections.abc import Iterator, Sequence

from engine.core.scene import AreaChart, Scene
from render import close_up
from render.areas import names, washes
from render.areas.atlas import Atlas, atlas_of, box_of
from render.areas.cards import cards, gauge, lane
from render.areas.marks import marks
from render.areas.moves import moves
from render.areas.muster import GAP, Party, muster
from render.areas.outlines import frontiers, stencils
from render.areas.tokens import cutout
from render.areas.tracks import track
from render.forces import leash
from render.geometry import Box
from render.layout import BORDER
from render.overlay import Overlay
from render.sprite import SHADOW_REACH, Sprite
from render.tray import Spread

TRAY_ROW = 82


def area_overlay(scene: Scene, chart: AreaChart, around: Sequence[str]) -> Overlay:
    atlas = atlas_of(chart)
    parties = muster(scene.tokens, atlas)
    taken = [box for plot in atlas.plots.values() for box in (plot.label, plot.marker, plot.city_name) if box]
    taken += [box for party in parties for box in party.boxes]
    view = atlas.frame
    if around:
        subject = Box.joining(atlas.plots[place].extent for place in around)
        view = close_up.window(subject, atlas.frame, taken)
    inside = view.grown(-BORDER)
    parties = [party for party in parties if _is_shown(party, inside)]
    arrows, heads = moves(scene.arrows, atlas, taken)
    halos, badges = marks(scene.marks, atlas, [*taken, *heads])
    sprites = [
        *_washes(scene, atlas),
        *_cards(scene, chart, inside),
        *halos,
        *_callouts(atlas, inside),
        *_tethers(parties),
        *arrows,
        *_names(scene, atlas, inside),
        *badges,
        *(sprite for party in parties for sprite in party.sprites),
    ]
    spreads = [_spread(chart, party) for party in parties if party.piled]
    return Overlay(view, sprites, spreads)


def warm_up(chart: AreaChart) -> None:
    stencils(atlas_of(chart))
    frontiers(chart.outlines)
    cards(chart)


def _is_shown(party: Party, inside: Box) -> bool:
    """A holding box that a close-up leaves out takes its tokens with it, and so does a name that stands offshore."""
    region, label = party.plot.region, party.plot.label
    if region.kind == "box":
        return inside.holds(box_of(region.field))
    if region.heart and label:
        return inside.holds(label)
    return any(map(inside.touches, party.boxes))


def _washes(scene: Scene, atlas: Atlas) -> Iterator[Sprite]:
    for region, owner in scene.control.items():
        yield from washes.tint(atlas, region, atlas.chart.faction(owner))
    for region, occupier in scene.occupiers.items():
        yield from washes.hatching(atlas, region, atlas.chart.faction(occupier))
    for region in scene.frozen:
        yield from washes.ice(atlas, region)
    for region in _burned(scene):
        yield from washes.ashes(atlas, region)


def _burned(scene: Scene) -> list[str]:
    return sorted({mark.place for mark in scene.marks if mark.kind == "burned"})


def _cards(scene: Scene, chart: AreaChart, inside: Box) -> Iterator[Sprite]:
    """A close-up leaves out any that it would cut."""
    squares = tuple((chart.faction(faction), square) for faction, square in scene.gauge.items())
    every = [*cards(chart), *([gauge(chart.gauge, squares)] if chart.gauge else [])]
    every += [track(each, chart.faction(each.faction) if each.faction else None) for each in scene.tracks]
    lanes = [lane(*region.lane) for region in chart.regions if region.lane and inside.holds(box_of(region.field))]
    return (card for card in (*every, *lanes) if inside.holds(card.box.grown(-SHADOW_REACH)))


def _callouts(atlas: Atlas, inside: Box) -> Iterator[Sprite]:
    for plot in atlas.plots.values():
        if plot.region.kind == "land" and plot.region.heart and plot.label and inside.holds(plot.label):
            yield names.callout(plot.heart, plot.label)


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
    burned = _burned(scene)
    for place, plot in atlas.plots.items():
        region = plot.region
        for label in plot.label, plot.echo:
            if label and region.kind != "box" and inside.holds(label):
                yield names.region_name(region, place in burned).at(label.centre)
        if region.city and plot.marker:
            holder = scene.occupiers.get(place) or scene.control.get(place)
            yield names.city_marker(region.city, atlas.chart.faction(holder) if holder else None).at(plot.marker.centre)
            if plot.city_name and inside.holds(plot.city_name):
                yield names.city_name(region.city).at(plot.city_name.centre)


def _spread(chart: AreaChart, party: Party) -> Spread:
    region = party.plot.region
    name = region.city.name if region.city and party.room == party.plot.harbour else region.name
    cutouts = [cutout(chart.faction(token.faction), token) for token in party.piled]
    height = max(TRAY_ROW, *(round(each.height) + 2 * GAP for each in cutouts))
    return Spread(name, [(each.sprite, each.width + 2 * GAP) for each in cutouts], height)
