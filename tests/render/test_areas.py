"""Area maps, tried on the chart of America in Arms."""

import io
from itertools import product
from random import Random

import pytest
from PIL import Image, ImageChops

from engine.campaigns.library import built_in_scenarios
from engine.core.area_map import Panel, Region, Token
from engine.core.scene import AreaChart, Arrow, Mark, ScoreHistory, ScorePoint
from engine.games.america_in_arms.board import read_board
from engine.games.america_in_arms.chart import chart
from render import Renderer
from render.areas.atlas import atlas_of, box_of
from render.areas.frontiers import frontiers
from render.areas.moves import course
from render.areas.muster import muster
from render.areas.outlines import shows, stencils
from render.areas.overlay import area_overlay
from render.areas.washes import ice, iced
from render.geometry import Box, Point
from render.layout import BORDER
from render.picture import as_jpeg, compose, take_picture
from render.score_chart import score_chart
from render.title_strip import HEIGHT, RULE, title_strip
from tests.render import scenes
from tests.render.measures import SHORTEST_BORDER, overlaps, pixels_shared

BOARD = read_board(built_in_scenarios("america-in-arms")["1812"])
CHART = chart(BOARD)
ATLAS = atlas_of(CHART)
FACTIONS = [faction.id for faction in CHART.factions]
BLANK = Image.new("RGB", CHART.panels[0].room[2:], "white")


def scene(**changes):
    return scenes.scene(**{"chart": CHART, "control": {}} | changes)


def host(place, faction):
    """One of every piece."""
    army = Token(place=place, faction=faction, kind="army", strength=10, parts=("6i", "2m", "2c"), note="Dearborn")
    fleet = Token(place=place, faction=faction, kind="fleet", post="port", strength=30, tag="Ontario")
    kinds = "garrison", "militia", "depot", "warband", "partisans"
    return [army, fleet, *(Token(place=place, faction=faction, kind=kind, strength=2) for kind in kinds)]


def test_what_touches_on_the_map_is_exactly_what_is_adjacent_in_the_rules():
    coasts = [(area.id, zone) for area in BOARD.areas.values() for zone in area.coast]
    adjacent = set(map(frozenset, [*BOARD.borders.links, *BOARD.sea_lanes.links, *coasts]))
    lengths = {pair: pixels_shared(ATLAS, lines) for pair, lines in frontiers(CHART.outlines).items()}
    assert set(lengths) == adjacent
    assert {pair: length for pair, length in lengths.items() if length < SHORTEST_BORDER} == {}


def test_every_area_and_zone_has_a_shape_in_view():
    assert {place for place, masks in stencils(ATLAS).items() if masks} == {*BOARD.areas, *BOARD.zones}


def test_no_name_marker_room_or_card_covers_another_or_leaves_the_sheet():
    boxes = [box for plot in ATLAS.plots.values() for box in (*plot.boxes, plot.echo) if box]
    boxes += [box_of(CHART.key.room), box_of(CHART.gauge.room)]
    assert overlaps(boxes) == []
    assert all(map(ATLAS.frame.grown(-BORDER).holds, boxes))


@pytest.mark.parametrize("sides", [2, 4])
def test_on_a_board_more_crowded_than_any_legal_one_every_token_keeps_to_its_room(sides):
    tokens = [token for place, faction in product(ATLAS.plots, FACTIONS[:sides]) for token in host(place, faction)]
    for party in muster(tokens, ATLAS):
        assert all(map(party.room.grown(0.5).holds, party.boxes))
        assert overlaps(party.boxes) == []


def test_whatever_is_piled_is_spread_out_in_the_tray_and_the_armies_stay_on_the_map():
    tokens = [token for faction in FACTIONS[:2] for token in host("vermont", faction) if token.kind != "fleet"]
    piled = [token for party in muster(tokens, ATLAS) for token in party.piled]
    (spread,) = area_overlay(scene(tokens=tokens), CHART, ()).spreads
    assert {token.kind for token in piled} == {"garrison", "militia", "depot", "warband", "partisans"}
    assert (spread.name, len(spread.pieces)) == ("Vermont", len(piled))


def test_a_close_up_of_any_region_holds_all_of_its_rooms():
    for place, plot in ATLAS.plots.items():
        view = area_overlay(scene(), CHART, [place]).view
        assert all(map(view.holds, plot.boxes))
        assert view.width < 1000


@pytest.mark.parametrize("path", [("michigan", "ohio"), ("kentucky", "michigan"), ("hudson", "pennsylvania")])
def test_a_march_is_drawn_through_the_border_that_it_crosses(path):
    curve = course(ATLAS, Arrow(faction="us", path=path))
    astray = [point for point in curve if not any(shows(ATLAS, area, point) for area in path)]
    assert len(astray) < len(curve) / 8


@pytest.mark.parametrize(
    ("place", "change"),
    [
        ("ohio", {"control": {"ohio": "us"}}),
        ("ohio", {"occupiers": {"ohio": "spain"}}),
        ("lake-huron", {"frozen": ["lake-huron"]}),
    ],
)
def test_tint_hatching_and_ice_colour_their_own_region_alone(place, change):
    def patch(picture, region):
        return picture.crop(Box.around(ATLAS.plots[region].field.centre + Point(0, HEIGHT + RULE), 30, 30)).tobytes()

    plain, coloured = compose(scene(), BLANK, ()), compose(scene(**change), BLANK, ())
    assert patch(plain, place) != patch(coloured, place)
    assert patch(plain, "virginia") == patch(coloured, "virginia")


def test_the_tiles_of_a_wash_lay_all_of_it_once_in_fewer_pixels_than_its_box():
    (stencil,) = stencils(ATLAS)["lake-huron"]
    whole, tiles = iced(stencil.mask()), ice(ATLAS, "lake-huron")
    at_once, by_tiles = Image.new("RGB", whole.size), Image.new("RGB", whole.size)
    at_once.paste(whole, mask=whole)
    for tile in tiles:
        tile.paste(by_tiles, stencil.corner)
    assert ImageChops.difference(at_once, by_tiles).getbbox() is None
    assert sum(tile.box.width * tile.box.height for tile in tiles) < 0.8 * whole.width * whole.height


def test_a_packed_stencil_covers_just_what_its_mask_does():
    (stencil,) = stencils(ATLAS)["vermont"]
    mask = stencil.mask()
    spots = list(product(range(0, mask.width, 3), range(0, mask.height, 7)))
    assert [spot for spot in spots if stencil.covers(stencil.corner + Point(*spot)) != bool(mask.getpixel(spot))] == []
    assert not stencil.covers(stencil.corner + Point(mask.width, mask.height))


def test_four_scores_leave_a_close_up_room_for_its_date():
    scores = dict.fromkeys(FACTIONS, 120)
    full, bare = (title_strip(scene(date="September 1805", scores=each), 800, slim=True) for each in (scores, {}))
    assert full.crop((0, 0, 320, HEIGHT)).tobytes() == bare.crop((0, 0, 320, HEIGHT)).tobytes()


def test_a_score_chart_tells_of_four_sides():
    point = ScorePoint(date="March 1805", scores=dict.fromkeys(FACTIONS, 7))
    picture = score_chart(ScoreHistory(title="1805", factions=CHART.factions, points=[point]))
    assert picture.alt.count("ended on 7") == len(FACTIONS)


def test_a_crowded_map_on_a_rough_base_is_kept_under_a_megabyte():
    rough = Image.blend(
        BLANK, Image.frombytes("L", BLANK.size, Random(0).randbytes(BLANK.width * BLANK.height)).convert("RGB"), 0.08
    )
    crowded = scene(
        control=dict.fromkeys(BOARD.areas, "us"),
        tokens=[token for area in list(BOARD.areas)[:12] for side in FACTIONS[:2] for token in host(area, side)],
        marks=[Mark(place="lake-erie", kind="battle"), Mark(place="quebec", kind="siege")],
        arrows=[Arrow(faction="britain", path=("portsmouth", "western-approaches", "westbound"), kind="water")],
        gauge=dict.fromkeys(FACTIONS, 39),
    )
    assert len(take_picture(crowded, rough, ()).data) < 2**20 < len(as_jpeg(compose(crowded, rough, ())))


async def test_a_small_chart_with_no_key_or_gauge_is_drawn_from_its_base_up(map_cache):
    panel = Panel(id="gulf", room=(0, 0, 820, 640), latitude=29, longitude=-85, focus=(410, 320), pixels_per_mile=1)
    regions = [
        Region(id="florida", name="Florida", kind="land", panel="gulf", field=(540, 280, 130, 70), terrain="marsh"),
        Region(id="gulf-of-mexico", name="The Gulf", kind="water", panel="gulf", field=(200, 400, 130, 70)),
    ]
    small = AreaChart(
        title="The Gulf", factions=CHART.factions, outlines=CHART.outlines, panels=[panel], regions=regions
    )
    renderer = Renderer(map_cache)
    picture = await renderer.draw(scene(chart=small), ["gulf-of-mexico"])
    renderer.close()
    red, _, blue = Image.open(io.BytesIO(picture.data)).getpixel((260, 540))
    assert blue > red
    assert picture.alt.startswith("Close-up of The Gulf.")
