"""What a scene lays over an area map."""

from collections.abc import Iterator, Sequence

from engine.core.scene import AreaChart, Faction, Scene
from render import close_up
from render.areas import names, washes
from render.areas.atlas import Atlas, atlas_of
from render.areas.cards import cards, gauge, lane
from render.areas.footer import cloth
from render.areas.marks import marks
from render.areas.moves import moves
from render.areas.muster import GAP, Party, muster
from render.areas.plot import DISC, Plot
from render.areas.points import plaques
from render.areas.tokens import cutout
from render.areas.tracks import track
from render.forces import leash
from render.geometry import Box, Point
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
    track_rooms, sheet = atlas.track_rooms(scene.tracks)
    view = sheet
    if around:
        subject = Box.joining(atlas.plots[place].extent for place in around)
        view = close_up.window(subject, sheet, taken)
    inside = view.grown(-BORDER)
    parties = [party for party in parties if _is_shown(party, inside)]
    arrows, heads = moves(scene.arrows, atlas, taken)
    halos, badges = marks(scene.marks, atlas, [*taken, *heads])
    sprites = [
        *([cloth(atlas.survey.frame, atlas.frame.bottom, sheet.bottom)] if sheet != atlas.frame else []),
        *_washes(scene, atlas),
        *_cards(scene, atlas, track_rooms, inside),
        *_mats(scene, parties),
        *halos,
        *_callouts(scene, atlas, inside),
        *_tethers(parties),
        *arrows,
        *_names(scene, atlas, inside),
        *badges,
        *(sprite for party in parties for sprite in party.sprites),
    ]
    spreads = [_spread(chart, party) for party in parties if party.piled]
    return Overlay(view, sprites, spreads)


def _is_shown(party: Party, inside: Box) -> bool:
    """A holding box that a close-up leaves out takes its tokens with it, and so does a name that stands offshore."""
    plot = party.plot
    if plot.card:
        return inside.holds(plot.card)
    if (plot.region.heart or plot.point) and plot.label:
        return inside.holds(plot.label)
    return any(map(inside.touches, party.boxes))


def _washes(scene: Scene, atlas: Atlas) -> Iterator[Sprite]:
    burned = _burned(scene)
    for region, owner in scene.control.items():
        if region not in burned and not atlas.plots[region].region.home:
            yield from washes.tint(atlas, region, atlas.chart.faction(owner))
    for region, occupier in scene.occupiers.items():
        yield from washes.hatching(atlas, region, atlas.chart.faction(occupier))
    for region in scene.frozen:
        yield from washes.ice(atlas, region)
    for region in burned:
        yield from washes.ashes(atlas, region)


def _burned(scene: Scene) -> list[str]:
    return sorted({mark.place for mark in scene.marks if mark.kind == "burned"})


def _cards(scene: Scene, atlas: Atlas, track_rooms: Sequence[Box], inside: Box) -> Iterator[Sprite]:
    """A close-up leaves out any that it would cut."""
    chart = atlas.chart
    squares = tuple((chart.faction(faction), square) for faction, square in scene.gauge.items())
    every = [*cards(atlas), *([gauge(chart.gauge, squares, atlas.gauge)] if chart.gauge and atlas.gauge else [])]
    for each, room in zip(scene.tracks, track_rooms, strict=True):
        every.append(track(each, chart.faction(each.faction) if each.faction else None, room))
    boxes = (plot.region for plot in atlas.plots.values() if plot.card and inside.holds(plot.card))
    lanes = [lane(*region.lane) for region in boxes if region.lane and atlas.projections]
    return (card for card in (*every, *lanes) if inside.holds(card.box.grown(-SHADOW_REACH)))


def _mats(scene: Scene, parties: Sequence[Party]) -> Iterator[Sprite]:
    for party in parties:
        plot = party.plot
        if plot.point and plot.label and party.room == plot.field:
            yield plaques.mat(plot.region, _owner(scene, plot.region.id), plot.label, Box.joining(party.boxes))


def _callouts(scene: Scene, atlas: Atlas, inside: Box) -> Iterator[Sprite]:
    for place, plot in atlas.plots.items():
        if plot.label and inside.holds(plot.label):
            if plot.number:
                yield plaques.number_tag(plot.number).at(
                    Point(plot.label.left - plaques.NUMBER_WIDTH / 2, plot.label.centre.y)
                )
            elif plot.point:
                yield plaques.pointer(plot.region, _owner(scene, place), plot.point, plot.label)
            elif plot.region.kind == "land" and plot.region.heart:
                yield names.callout(plot.heart, plot.label)


def _owner(scene: Scene, place: str) -> Faction | None:
    return scene.chart.faction(scene.control[place]) if place in scene.control else None


def _tethers(parties: Sequence[Party]) -> Iterator[Sprite]:
    """Fleets in a harbour are tied to its city, and so is everything at a port that has one room for all."""
    for party in parties:
        plot = party.plot
        quay = plot.harbour if plot.point else plot.harbour or plot.field
        if plot.marker and plot.region.city and plot.region.city.port and party.room == quay:
            centre = plot.marker.centre
            ends = (box.grown(-10).nearest(centre) for box in party.boxes)
            yield leash(centre, min(ends, key=lambda end: abs(end - centre)), plot.city_name)


def _names(scene: Scene, atlas: Atlas, inside: Box) -> Iterator[Sprite]:
    """No word is shown in part."""
    burned = _burned(scene)
    for place, plot in atlas.plots.items():
        region, owner = plot.region, _owner(scene, place)
        holder = scene.chart.faction(scene.occupiers[place]) if place in scene.occupiers else owner
        for label in plot.label, plot.echo:
            if label and not plot.card and inside.holds(label):
                yield _name(plot, owner, place in burned).at(label.centre)
        if plot.marker:
            marker = names.city_marker(region.city, holder) if region.city else plaques.pin(region.kind, holder)
            yield marker.at(plot.marker.centre)
        if plot.number:
            yield plaques.number_tag(plot.number).at(plot.heart + Point(0, DISC - 4))
        if region.city and plot.city_name and inside.holds(plot.city_name):
            yield names.city_name(region.city).at(plot.city_name.centre)


def _name(plot: Plot, owner: Faction | None, burned: bool) -> Sprite:
    return plaques.plaque(plot.region, owner, burned) if plot.point else names.region_name(plot.region, burned)


def _spread(chart: AreaChart, party: Party) -> Spread:
    region = party.plot.region
    name = region.city.name if region.city and party.room == party.plot.harbour else ""
    cutouts = [cutout(chart.faction(token.faction), token) for token in party.piled]
    height = max(TRAY_ROW, *(round(each.height) + 2 * GAP for each in cutouts))
    return Spread(
        " ".join((name or region.name).split()), [(each.sprite, each.width + 2 * GAP) for each in cutouts], height
    )
