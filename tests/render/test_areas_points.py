"""Area maps whose regions are points, in room that the renderer finds."""

import base64
import io
import math
from itertools import combinations
from random import Random

import pytest
from PIL import Image

from engine.campaigns.library import built_in_scenarios
from engine.core.area_map import City, Gauge, Key, Region, Token, Track
from engine.core.backdrop import Backdrop
from engine.core.scene import AreaChart, Arrow, Mark
from engine.games.america_in_arms.board import read_board
from engine.games.america_in_arms.chart import chart as built_in_chart
from render.areas.atlas import Atlas, atlas_of
from render.areas.cards import gauge
from render.areas.moves import course
from render.areas.overlay import area_overlay
from render.areas.plot import DISC
from render.areas.points.plaques import plaque, plaque_size
from render.areas.tracks import track
from render.base import draw_base
from render.geometry import Box, Point
from render.layout import BORDER
from render.picture import compose
from render.title_strip import HEIGHT, RULE
from tests.render import scenes
from tests.render.measures import overlaps

BOARD = read_board(built_in_scenarios("america-in-arms")["1812"])
OUTLINED = built_in_chart(BOARD)
LINKS = [
    *(sorted(pair) for pair in (*BOARD.borders.links, *BOARD.sea_lanes.links)),
    *((area.id, zone) for area in BOARD.areas.values() for zone in area.coast),
]
GREEN = 20, 160, 20


def chart(regions, **more):
    return AreaChart(title="Our own", factions=OUTLINED.factions, regions=regions, **more)


def land(place, **more):
    return Region(**{"id": place, "name": place.title(), "kind": "land"} | more)


def picture(width, height):
    jpeg = io.BytesIO()
    Image.new("RGB", (width // 20, height // 20), GREEN).save(jpeg, "JPEG")
    return Backdrop(size=(width, height), jpeg=base64.b64encode(jpeg.getvalue()).decode())


def scene(shown, **changes):
    return scenes.scene(**{"chart": shown, "control": {}} | changes)


def assert_all_has_room(atlas):
    boxes = [box for plot in atlas.plots.values() for box in plot.boxes]
    boxes += filter(None, (atlas.key, atlas.gauge))
    assert overlaps(boxes) == []
    assert all(map(atlas.frame.grown(-BORDER).holds, boxes))


@pytest.fixture(scope="module")
def stripped():
    """America in Arms with no layout, and no position for any sea."""
    kept = {"id", "name", "kind", "value", "tribal", "city"}
    regions = [Region(**region.model_dump(include=kept)) for region in OUTLINED.regions]
    key, status = Key(words=OUTLINED.key.words), Gauge(name="Status", top=39)
    return atlas_of(chart(regions, links=sorted(map(tuple, LINKS)), rivers=OUTLINED.rivers, key=key, gauge=status))


def test_a_real_map_with_no_layout_has_room_for_an_army_beside_every_name(stripped):
    assert_all_has_room(stripped)
    for plot in (plot for plot in stripped.plots.values() if plot.point):
        assert abs(plot.label.nearest(plot.point) - plot.point) < 1.5 * DISC, plot.region.id
        assert plot.field.height >= 60
        assert plot.field.grown(4).touches(plot.label)


def test_far_outliers_leave_the_mainland_half_of_the_width(stripped):
    """On a true map, it would have under a third."""
    west, east, europe = (stripped.plots[place].point.x for place in ("louisiana", "new-brunswick", "brest"))
    assert east - west > stripped.frame.width / 2
    assert east < europe


def test_the_ground_follows_places_that_are_parted():
    towns = [land(f"town {step}", latitude=42 + step / 10, longitude=-71 - step % 2 / 10) for step in range(6)]
    atlas = Atlas(chart([*towns, land("far", latitude=30, longitude=-90)]))
    for town in towns:
        assert abs(atlas.survey.projection(*town.position) - atlas.plots[town.id].point) < DISC


def test_a_sea_with_no_position_stands_on_water_near_its_coast(stripped):
    gulf = stripped.plots["gulf-of-mexico"]
    assert abs(gulf.point - stripped.plots["alabama"].point) < 600
    seas = [plot for plot in stripped.plots.values() if plot.region.kind == "water" and "lake" not in plot.region.id]
    assert sum(stripped.survey.suits(plot.region, plot.point) for plot in seas) > 2 * len(seas) / 3


def test_each_kind_of_link_is_told_apart_and_explained(stripped):
    others = OUTLINED.rivers[0], ("bermuda", "southern-coast"), ("cuba", "caribbean")
    plain = next(pair for pair in BOARD.borders.links if tuple(sorted(pair)) not in OUTLINED.rivers)
    kinds = [stripped.links[frozenset(pair)].kind for pair in (plain, *others)]
    assert kinds == ["border", "river", "lane", "shore"]
    assert set(kinds) <= dict(stripped.key_words).keys()
    assert stripped.links.keys() == set(map(frozenset, LINKS))


def test_a_link_and_a_march_along_it_bend_round_a_marker_in_their_way():
    row = [land(place, pixel=(x, 300)) for place, x in (("west", 200), ("middle", 500), ("east", 800))]
    atlas = Atlas(chart(row, links=[("west", "east")], backdrop=picture(1000, 600)))
    (link,) = atlas.links.values()
    for line in link.points(), course(atlas, Arrow(faction="us", path=("west", "east"))):
        assert min(abs(point - atlas.plots["middle"].point) for point in line) > DISC + 5


@pytest.mark.parametrize("backdrop", [None, picture(900, 900)], ids=["geography", "picture"])
def test_places_at_one_point_on_the_edge_or_nowhere_all_have_room(backdrop):
    corner = {"latitude": 90, "longitude": -180, "pixel": (0, 0)}
    regions = [land(place, **corner) for place in ("one", "two", "three")]
    regions += [land("w" * 40, latitude=0, longitude=0, pixel=(900, 900)), land("lost"), land("sea", kind="water")]
    atlas = Atlas(chart(regions, links=[("one", "two"), ("lost", "sea")], backdrop=backdrop))
    assert_all_has_room(atlas)
    assert min(abs(one.point - other.point) for one, other in combinations(atlas.plots.values(), 2)) > 2 * DISC


def test_names_that_a_full_picture_cannot_hold_are_numbered_and_stand_under_it():
    dice = Random(0)
    regions = [land(f"shire {step}", pixel=(dice.randrange(1800), dice.randrange(600))) for step in range(70)]
    atlas = Atlas(chart(regions, backdrop=picture(1800, 600)))
    assert_all_has_room(atlas)
    below = [plot for plot in atlas.plots.values() if plot.label.top > atlas.survey.frame.bottom]
    assert below
    assert sorted(plot.number for plot in below) == list(range(1, len(below) + 1))


def test_a_groups_picture_bears_the_markers_where_they_were_put_and_no_card():
    regions = [land("home", pixel=(300, 100)), land("away", pixel=(900, 300)), land("reserve", kind="box")]
    own = chart(regions, links=[("home", "away")], backdrop=picture(1200, 400), key=Key(words=[("army", "Corps")]))
    atlas, tracks = atlas_of(own), [Track(name="Burned", count=1, thresholds=[(5, "Ruin")])] * 4
    mounting, (rooms, sheet) = atlas.survey.mounting, atlas.track_rooms(tracks)
    cards = [atlas.key, atlas.plots["reserve"].card, *rooms]
    assert abs(atlas.plots["home"].point - mounting(300, 100)) < 1
    assert overlaps([mounting.box, *cards]) == []
    assert all(map(sheet.holds, cards))

    army = Token(place="away", faction="us", kind="army", strength=3)
    moment = scene(own, tokens=[army], tracks=tracks, marks=[Mark(place="away", kind="battle")], frozen=["home"])
    image = compose(moment, draw_base(own), ())
    assert image.height == HEIGHT + RULE + sheet.height
    assert math.dist(image.getpixel(tuple(mounting(100, 300) + Point(0, HEIGHT + RULE))), GREEN) < 10
    assert min(image.getpixel((1890, image.height - 20))) > 100
    view = area_overlay(moment, own, ["away"]).view
    assert view.width < 1000
    assert all(map(view.holds, atlas.plots["away"].boxes))


def test_a_region_added_to_our_outlines_is_a_point_and_moves_nothing_else():
    illinois = land("illinois", city=City(name="Kaskaskia", latitude=37.9, longitude=-89.9))
    changes = {"regions": (*OUTLINED.regions, illinois), "links": (*map(tuple, LINKS), ("illinois", "kentucky"))}
    before, after = atlas_of(OUTLINED), Atlas(OUTLINED.model_copy(update=changes))
    assert_all_has_room(after)
    assert list(after.links) == [frozenset(("illinois", "kentucky"))]
    assert abs(after.plots["illinois"].point - after.projections["mainland"](37.9, -89.9)) < 100
    assert all(after.plots[place] == plot for place, plot in before.plots.items())
    assert after.frame == before.frame


def test_a_plaque_shows_its_owner_by_more_than_colour():
    alike = [None, *(faction.model_copy(update={"colour": "red"}) for faction in OUTLINED.factions)]
    assert len({plaque(land("kent"), owner, False).image.tobytes() for owner in alike}) == len(alike)


@pytest.mark.parametrize("name", ["W" * 200, "Saint-Étienne-de-Beauharnois-sur-le-Lac", "Київ \n Δελφοί 🔥", ""])
def test_any_name_fits_a_plaque_of_two_lines(name):
    region = land("odd", name=name)
    width, height = plaque_size(region)
    assert width < 300
    assert height < 64
    assert plaque(region, None, False).image.getbbox()


@pytest.mark.parametrize("end", [1, 10**9])
def test_a_track_and_a_gauge_of_any_length_keep_to_their_cards(end):
    room = Box(0, 0, 578, 124)
    shown = track(Track(name="Burned", count=1, thresholds=[(0, "Start"), (end, "Ruin")]), None, room)
    ruled = gauge(Gauge(name="Status", top=end), ((OUTLINED.factions[0], end),), room)
    assert shown.box == ruled.box
