from itertools import combinations

import pytest
from PIL import Image, ImageDraw

from engine.core.scenario import ScenarioError
from engine.games.modified_1812.board import read_board
from engine.games.modified_1812.chart import chart
from render.forces import forces
from render.geography import features
from render.geometry import Box
from render.labels import label
from render.layout import BORDER, Layout, lay_out
from render.ornaments import ornaments
from render.pen import HALO_WIDTH
from tests.render.scenes import BARE, FRONTIER, HOMES, SCENARIO, crowded

LAYOUT = lay_out(FRONTIER)
INSIDE = LAYOUT.projection.frame.grown(-BORDER)


def boxes(layout: Layout) -> dict[str, Box]:
    parts = ("marker", "label", "stacks", "fleets")
    return {
        f"{place} {part}": box for place, site in layout.sites.items() for part in parts if (box := getattr(site, part))
    }


def overlaps(named: dict[str, Box]) -> list[tuple[str, str]]:
    return [(one, other) for one, other in combinations(named, 2) if named[one].touches(named[other])]


def with_layout(text: str) -> Layout:
    fields = SCENARIO.model_dump() | {"tables": SCENARIO.tables | {"layout.csv": text}}
    return Layout(chart(read_board(type(SCENARIO)(**fields))))


def test_no_label_marker_or_slot_covers_another():
    assert len(boxes(LAYOUT)) == 29 * 3 + 19 + 3 * 3
    assert overlaps(boxes(LAYOUT)) == []


def test_everything_is_inside_the_frame():
    assert [name for name, box in boxes(LAYOUT).items() if not INSIDE.holds(box)] == []
    assert all(INSIDE.holds(ornament.box) for ornament in ornaments(LAYOUT))


def test_captions_and_the_legend_cover_nothing():
    dressing = {f"ornament {index}": ornament.box for index, ornament in enumerate(ornaments(LAYOUT))}
    assert [pair for pair in overlaps(boxes(LAYOUT) | dressing) if pair[0] not in dressing] == []


def test_nothing_stands_on_a_road_but_the_towns_that_it_joins():
    blocked = [
        (road, name)
        for road, curve in zip(FRONTIER.roads, LAYOUT.roads, strict=True)
        for name, box in boxes(LAYOUT).items()
        if name not in {f"{town} marker" for town in road}
        and any(abs(box.nearest(point) - point) < 4 for point in curve)
    ]
    assert blocked == []


@pytest.mark.parametrize(
    ("ours", "theirs"), [(1, 0), (2, 0), (3, 0), (4, 0), (18, 0), (1, 1), (2, 1), (2, 2), (18, 18)]
)
def test_pieces_keep_to_their_slots_however_many_there_are(ours, theirs):
    for row in forces(crowded(ours, theirs), LAYOUT):
        site = row[0].site
        slots = [slot.grown(0.01) for slot in (site.stacks, site.fleets) if slot]
        assert any(all(slot.holds(piece.box) for piece in row) for slot in slots)
        assert not any(one.box.grown(-0.01).touches(other.box) for one, other in combinations(row, 2))


def test_what_is_drawn_is_no_larger_than_the_room_kept_for_it():
    drawn = [(piece.sprite, piece.box) for row in forces(crowded(18, 1), LAYOUT) for piece in row]
    drawn += [(label(site.place, None).at(site.label.centre), site.label) for site in LAYOUT.sites.values()]
    for sprite, room in drawn:
        left, top, right, bottom = sprite.image.getchannel(3).point(lambda alpha: alpha > 200).getbbox()
        x, y = sprite.corner
        assert room.grown(HALO_WIDTH).holds(Box(x + left, y + top, x + right, y + bottom))


def test_places_without_a_layout_find_room_for_themselves():
    layout = Layout(BARE)
    assert overlaps(boxes(layout)) == []
    assert all(layout.projection.frame.holds(box) for box in boxes(layout).values())


def test_a_town_dropped_from_the_layout_keeps_clear_of_its_neighbours():
    rows = [row for row in SCENARIO.tables["layout.csv"].splitlines() if not row.startswith("albany")]
    assert overlaps(boxes(with_layout("\n".join(rows)))) == []


def test_a_bad_layout_cell_is_reported_with_its_row():
    with pytest.raises(ScenarioError, match=r"layout\.csv, row 2: label"):
        with_layout("place,label\nalbany,left\n")


def test_distances_are_true_to_the_scale_bar():
    projection = LAYOUT.projection
    detroit_to_quebec = abs(projection(42.33, -83.05) - projection(46.81, -71.21))
    assert detroit_to_quebec / projection.pixels_per_mile == pytest.approx(659, rel=0.01)


def test_no_road_runs_through_a_lake():
    """Border crossings may: there are ferries at the narrows."""
    lakes = Image.new("1", LAYOUT.projection.size)
    for lake in features("lakes", LAYOUT.projection):
        ImageDraw.Draw(lakes).polygon([tuple(point) for point in lake.lines[0]], 1)
    markers = [site.marker for site in LAYOUT.sites.values()]
    wet = [
        (start, end)
        for (start, end), curve in zip(FRONTIER.roads, LAYOUT.roads, strict=True)
        if HOMES[start] == HOMES[end]
        and any(lakes.getpixel(tuple(point)) and not any(box.covers(point) for box in markers) for point in curve)
    ]
    assert wet == []
