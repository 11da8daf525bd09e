import pytest
from PIL import Image, ImageChops

from engine.core.scene import Arrow, Counter, Fleet, Mark, Stack
from render.base_cache import BaseCache
from render.close_up import name_boxes
from render.counters import block
from render.forces import forces
from render.geometry import Box, Point
from render.layout import BORDER, lay_out
from render.markers import marker
from render.palette import colour_of
from render.picture import compose, take_picture
from render.title_strip import HEIGHT, RULE
from render.towns import choose_view
from tests.render.scenes import FRONTIER, HOMES, crowded, face_down, face_up, scene

LAYOUT = lay_out(FRONTIER)
US, BRITAIN = FRONTIER.factions


@pytest.fixture(scope="module")
def base(map_cache):
    return BaseCache(map_cache).base(FRONTIER)


def changed(base: Image.Image, **changes) -> Box:
    """The part of the map that differs from a quiet one."""
    left, top, right, bottom = ImageChops.difference(
        compose(scene(), base, ()), compose(scene(**changes), base, ())
    ).getbbox()
    return Box(left, top - HEIGHT - RULE, right, bottom - HEIGHT - RULE)


def digit(picture: Image.Image, place: str) -> bytes:
    return picture.crop(Box.around(LAYOUT.sites[place].centre + Point(0, HEIGHT + RULE), 14, 18)).tobytes()


@pytest.mark.parametrize(
    "changes",
    [
        {"control": HOMES | {"kingston": "us"}},
        {"stacks": [face_down("kingston", "britain", 18)]},
        {"fleets": [Fleet(place="kingston", faction="britain", ready=0, unready=1)]},
        *({"marks": [Mark(place="kingston", kind=kind)]} for kind in ("battle", "capture", "unsupplied")),
    ],
)
def test_what_happens_at_a_place_is_drawn_there_and_nowhere_else(base, changes):
    assert LAYOUT.sites["kingston"].extent.grown(24).holds(changed(base, **changes))


def test_arrows_and_marks_hide_no_value(base):
    arrows = [Arrow(faction="us", path=path) for road in FRONTIER.roads for path in (road, road[::-1])]
    arrows.append(Arrow(faction="us", path=("erie", "buffalo", "fort-george")))
    marks = [Mark(place=town, kind=kind) for town in HOMES for kind in ("battle", "capture", "unsupplied")]
    quiet, busy = compose(scene(), base, ()), compose(scene(arrows=arrows, marks=marks), base, ())
    assert [town for town in HOMES if digit(quiet, town) != digit(busy, town)] == []


def test_each_kind_of_arrow_looks_different_on_the_shortest_road(base):
    arrows = [
        Arrow(faction="us", path=("detroit", "amherstburg"), kind=kind, planned=planned)
        for kind in ("march", "water", "retreat")
        for planned in (False, True)
    ]
    assert len({compose(scene(arrows=[arrow]), base, ["detroit"]).tobytes() for arrow in arrows}) == 6


def test_every_fact_about_a_block_shows_on_it():
    plain = {"symbol": "infantry", "strength": 3, "tag": "A"}
    variants = [{}, {"symbol": "cavalry"}, {"symbol": "irregular"}, {"strength": 2}, {"tag": "B"}, {"weakened": True}]
    assert len({block(US, Counter(**plain | variant)).image.tobytes() for variant in variants}) == len(variants)


def test_sides_differ_even_in_one_colour():
    blue_britain = BRITAIN.model_copy(update={"colour": US.colour})
    assert marker(2, US, US).image.tobytes() != marker(2, blue_britain, blue_britain).image.tobytes()
    for counter in Counter(symbol="hidden"), Counter(symbol="infantry", strength=3):
        assert block(US, counter).image.tobytes() != block(blue_britain, counter).image.tobytes()


@pytest.mark.parametrize("around", [(), ("albany",)])
def test_the_last_tag_of_a_great_pile_can_still_be_read(base, around):
    pile = face_up("albany", "us", 18)
    retagged = Stack(place="albany", faction="us", counters=(*pile.counters[:-1], pile.counters[0]))
    assert compose(scene(stacks=[pile]), base, around) != compose(scene(stacks=[retagged]), base, around)


def test_a_face_down_pile_is_not_spread_out(base):
    assert compose(scene(stacks=[face_down("albany", "us", 18)]), base, ()).size == compose(scene(), base, ()).size


@pytest.mark.parametrize("owner", ["britain", "Britain"])
def test_a_secret_map_says_whose_it_is(base, owner):
    secret = scene(secret_of=owner)
    assert compose(secret, base, ["york"]).getpixel((4, HEIGHT + 20)) == colour_of(BRITAIN)
    assert take_picture(secret, base, ["york"]).alt == "Secret: for British eyes only. Close-up of York. All is quiet."


def test_long_words_are_cut_short_before_they_reach_the_scores(base):
    wordy = scene(status="Waiting " * 90, description="A long story. " * 200)
    scores = (1560, 0, 1920, HEIGHT)
    assert compose(wordy, base, ()).crop(scores).tobytes() == compose(scene(), base, ()).crop(scores).tobytes()
    assert 1000 < len(take_picture(wordy, base, ()).alt) <= 1024


def test_a_close_up_of_any_place_fits_a_phone_and_holds_all_that_stands_there():
    pieces = [piece for row in forces(crowded(18, 18), LAYOUT) for piece in row]
    for place, site in LAYOUT.sites.items():
        view = choose_view(LAYOUT, pieces, [place])
        assert 800 <= view.width <= 860
        assert LAYOUT.projection.frame.holds(view)
        assert view.grown(-BORDER).holds(site.extent)


def test_a_name_at_the_edge_of_a_close_up_moves_inside_it():
    london = LAYOUT.sites["london"]
    inside = Box(london.marker.left, 600, london.marker.left + 800, 1200)
    names = name_boxes(LAYOUT, [], inside)
    assert names["london"] != london.label
    assert all(inside.holds(name) for name in names.values())
    assert not any(names["london"].touches(name) for place, name in names.items() if place != "london")


def test_a_close_up_grows_to_hold_distant_places():
    view = choose_view(LAYOUT, [], ["detroit", "kingston"])
    assert all(view.holds(LAYOUT.sites[place].extent) for place in ("detroit", "kingston"))
    assert view.width < 1300


@pytest.mark.parametrize("around", [(), ("detroit",), ("quebec",)])
@pytest.mark.parametrize("short_by", [0, 1])
def test_nothing_shows_of_what_the_memory_of_a_picture_held_before(base, monkeypatch, around, short_by):
    ground, new = base.crop((0, 0, base.width - short_by, base.height)), Image.new

    def after(earlier):
        monkeypatch.setattr(
            Image, "new", lambda mode, size, color=0: new(mode, size, earlier if color is None else color)
        )
        return compose(crowded(1, 1), ground, around).tobytes()

    assert after("white") == after("black")
