"""What a scene lays over a map of towns and roads."""

from collections.abc import Iterator, Sequence

from engine.core.scene import Chart, Faction, Place, Scene
from render import close_up, counters, labels, markers
from render.arrows import arrows
from render.forces import PITCH, Piece, forces, leash, tether
from render.geometry import Box
from render.layout import BORDER, Layout, lay_out
from render.markers import HALO_ORDER
from render.ornaments import ornaments
from render.overlay import Overlay
from render.sprite import Sprite
from render.tray import Spread


def town_overlay(scene: Scene, chart: Chart, around: Sequence[str]) -> Overlay:
    layout = lay_out(chart)
    rows = forces(scene, layout)
    pieces = [piece for row in rows for piece in row]
    view = choose_view(layout, pieces, around)
    inside = view.grown(-BORDER)
    spreads = _spreads(chart, [piece for piece in pieces if inside.holds(piece.box)])
    return Overlay(view, list(_layers(scene, layout, rows, inside)), list(spreads))


def choose_view(layout: Layout, pieces: Sequence[Piece], around: Sequence[str]) -> Box:
    if not around:
        return layout.frame
    fixed = [box for site in layout.sites.values() for box in (site.marker, site.label)]
    present = (piece.box for piece in pieces if piece.site.place.id in around)
    subject = Box.joining([*(layout.sites[place].extent for place in around), *present])
    return close_up.window(subject, close_up.bounds(layout, subject), [*fixed, *(piece.box for piece in pieces)])


def _layers(scene: Scene, layout: Layout, rows: list[list[Piece]], inside: Box) -> Iterator[Sprite]:
    """From the bottom up. Whatever has a word or a number lies above the arrows, and no word is shown in part."""
    marks = sorted(scene.marks, key=lambda mark: HALO_ORDER.index(mark.kind))
    names = close_up.name_boxes(layout, [piece.box for row in rows for piece in row], inside)
    on_picture = bool(layout.mounting)
    yield from (ornament for ornament in ornaments(layout) if inside.holds(ornament.box))
    yield from (markers.halo(mark.kind).at(layout.sites[mark.place].centre) for mark in marks)
    yield from (tether(row, names.get(row[0].site.place.id), on_picture) for row in rows)
    for place, name in names.items():
        if place in layout.adrift:
            centre = layout.sites[place].centre
            yield leash(centre, name.grown(-3).nearest(centre), None, on_picture)
    yield from arrows(scene, layout)
    for site in layout.sites.values():
        holder, home = _allegiance(scene, site.place)
        marker = markers.marker(site.place.value, holder, home)
        yield (marker.rimmed() if on_picture else marker).at(site.centre)
        if site.place.id in names:
            yield labels.label(site.place, None if holder == home else holder, on_picture).at(
                names[site.place.id].centre
            )
    yield from (markers.badge(mark.kind).at(layout.sites[mark.place].centre) for mark in marks)
    yield from (piece.sprite.rimmed() if on_picture else piece.sprite for row in rows for piece in row)


def _allegiance(scene: Scene, place: Place) -> tuple[Faction | None, Faction | None]:
    """Who holds a place, and whose it is by right."""
    sides = scene.control.get(place.id), place.home
    holder, home = (scene.chart.faction(side) if side else None for side in sides)
    return holder, home


def _spreads(chart: Chart, pieces: Sequence[Piece]) -> Iterator[Spread]:
    for piece in pieces:
        stack = piece.piled
        if stack and any(counter.symbol != "hidden" for counter in stack.counters):
            blocks = (counters.block(chart.faction(stack.faction), counter) for counter in stack.counters)
            yield Spread(piece.site.place.name, [(block, PITCH) for block in blocks])
