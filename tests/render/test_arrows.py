import pytest
from PIL import Image, ImageChops

from render.arrows import HEAD_LENGTH, Style, arrow, arrow_pieces, course
from render.curves import STEP, through
from render.geometry import Point
from render.layout import Layout, lay_out
from tests.render.scenes import BARE, FRONTIER, TOWNS

LAYOUT = lay_out(FRONTIER)
LANES = [(town.id, town.port_on) for town in TOWNS if town.port_on]
LINKS = [path for link in (*FRONTIER.roads, *LANES) for path in (link, link[::-1])]


def test_every_link_has_room_for_a_head_and_a_shaft():
    assert [path for path in LINKS if len(course(LAYOUT, path)) * STEP < HEAD_LENGTH + 9] == []


def test_no_label_or_counter_can_hide_the_head_of_an_arrow():
    covers = [box for site in LAYOUT.sites.values() for box in (site.label, site.stacks, site.fleets) if box]
    heads = {path: course(LAYOUT, path)[-HEAD_LENGTH // STEP // 2] for path in LINKS}
    assert [path for path, head in heads.items() if any(box.covers(head) for box in covers)] == []


@pytest.mark.parametrize("path", [("york", "kingston"), ("kingston", "york")])
def test_a_march_follows_the_bends_of_its_road_either_way(path):
    road = LAYOUT.roads[FRONTIER.roads.index(("york", "kingston"))]
    assert all(min(abs(point - paving) for paving in road) < STEP for point in course(LAYOUT, path))


def test_an_arrow_loops_aside_between_places_that_all_but_coincide():
    assert len(course(Layout(BARE), ("detroit", "sandwich"))) * STEP > HEAD_LENGTH


@pytest.mark.parametrize("style", [Style("water", False), Style("retreat", False), Style("water", True)])
def test_a_long_arrow_in_pieces_looks_the_same_and_takes_far_fewer_pixels(style):
    hook = through([Point(30, 40), Point(560, 300), Point(420, 560), Point(250, 330)])
    whole, pieces = arrow(FRONTIER.factions[0], hook, style), arrow_pieces(FRONTIER.factions[0], hook, style)
    at_once, by_pieces = Image.new("RGB", (640, 640)), Image.new("RGB", (640, 640))
    whole.paste(at_once)
    for piece in pieces:
        piece.paste(by_pieces)
    _, worst = ImageChops.difference(at_once, by_pieces).convert("L").reduce(2).getextrema()
    assert worst < 64, "more than one pixel in four"
    assert sum(piece.box.width * piece.box.height for piece in pieces) < whole.box.width * whole.box.height / 2
