import io
from contextlib import closing
from functools import cache
from itertools import islice

import pytest
from PIL import Image, ImageChops, ImageDraw

from engine.core.audience import SPECTATOR
from engine.core.chits import Flotilla, Force, Patrol
from engine.core.scene import Arrow, Mark
from engine.games.rockets_red_glare.board import read_board
from engine.games.rockets_red_glare.chart import charts
from engine.games.rockets_red_glare.scene import scenes
from engine.games.rockets_red_glare.state import Ship
from render import Renderer
from render.areas.atlas import box_of
from render.chits import grid
from render.chits.key import key
from render.chits.moves import moves
from render.chits.names import floor
from render.chits.overlay import frame
from render.chits.plan import plan_of
from render.geography import features
from render.geometry import Box
from render.layout import BORDER
from render.ornaments import ornaments
from render.picture import SIZE_LIMIT
from tests.engine.games.rockets_red_glare.positions import BOARD, crowded, everything, seen, self_play, with_table
from tests.render.measures import overlaps

CHARTS = charts(BOARD)
COAST, FRONTIER, OCEANS = PLANS = [plan_of(chart) for chart in CHARTS]
EACH_MAP = pytest.mark.parametrize("sheet", range(3), ids=CHARTS._fields)


def pictures(state):
    return scenes(seen(state), "Waiting")


def hex_of(point):
    return min(BOARD.terrain, key=lambda number: abs(COAST.spot(number) - point))


def furniture(plan):
    return [*plan.boxes.values(), box_of(plan.chart.key.room)]


@cache
def dry_land():
    mask = Image.new("1", COAST.projection.size)
    for layer, ink in ("land", 1), ("lakes", 0):
        for shape in features(layer, COAST.projection):
            ImageDraw.Draw(mask).polygon([tuple(point) for point in shape.lines[0]], ink)
    return mask


def dry_share(number):
    box = Box.around(COAST.spot(number), 120, 120)
    inside = Image.new("1", (120, 120))
    corners = grid.corners(Box(0, 0, 120, 120).centre, COAST.chart.grid.radius)
    ImageDraw.Draw(inside).polygon([tuple(corner) for corner in corners], 1)
    return ImageChops.logical_and(dry_land().crop(box), inside).histogram()[-1] / inside.convert("L").histogram()[-1]


def assert_tidy(scene, around=()):
    """Returns what stands in the picture."""
    plan = plan_of(scene.chart)
    view, room = frame(scene, plan, around)
    loose = [*room.names.values(), *(piece.box for piece in room.pieces if piece.chit.place not in plan.boxes)]
    boxed = [piece for piece in room.pieces if piece.chit.place in plan.boxes]
    fixed = [box for box in furniture(plan) if view.grown(-BORDER).holds(box)]
    if not scene.chart.grid:
        fixed += [*(site.marker.grown(-2) for site in plan.sites.values()), *(box for _, box in plan.costs)]
    assert overlaps([*loose, *fixed]) == overlaps([piece.box for piece in boxed]) == []
    assert all(map(view.grown(-BORDER).holds, loose))
    floors = {box.id: floor(box).grown(0.1) for box in scene.chart.boxes}
    assert all(floors[piece.chit.place].holds(piece.box) for piece in boxed)
    return room


def test_every_town_lies_in_its_hex():
    true = {town.hex: hex_of(COAST.projection(town.latitude, town.longitude)) for town in BOARD.towns.values()}
    assert true == {number: number for number in BOARD.towns}


def test_sea_hexes_are_at_sea_and_land_hexes_on_land():
    assert {number for number in BOARD.sea if dry_share(number) > 0.5} == {"1406"}, "the Chesapeake is narrow"
    assert {number for number in BOARD.land - BOARD.coast if dry_share(number) < 0.5} == set()
    assert {number for number in BOARD.coast if dry_share(number) < 0.1} == set()


def test_every_hex_in_play_is_in_the_picture_with_its_number_in_sight():
    numbers = [grid.number_box(COAST.chart.grid, number) for number in BOARD.land | BOARD.sea]
    assert all(map(COAST.projection.frame.grown(-BORDER).holds, numbers))
    assert not any(card.touches(number) for card in furniture(COAST) for number in numbers)


@EACH_MAP
def test_the_room_kept_for_each_thing_is_its_own(sheet):
    plan = PLANS[sheet]
    slots = [box for site in plan.sites.values() for box in ([site.label] if plan.chart.grid else site.boxes)]
    kept = [*slots, *furniture(plan), *(box for _, box in plan.costs)]
    assert overlaps([*kept, *(ornament.box for ornament in ornaments(plan))]) == []
    assert all(map(plan.projection.frame.grown(-BORDER).holds, kept))
    assert box_of(plan.chart.key.room).grown(7).holds(key(plan.chart, plan.chart.key).box)


def test_no_name_or_slot_lies_on_a_road_and_no_passage_runs_through_a_third_box():
    paving = [point for road in FRONTIER.roads for point in road[::2]]
    slots = {(place, box) for place, site in FRONTIER.sites.items() for box in site.boxes[1:]}
    assert {place for place, box in slots if any(map(box.grown(-2).covers, paving))} == set()
    for ends, passage in OCEANS.passages.items():
        assert {name for name, box in OCEANS.boxes.items() if any(map(box.covers, passage))} == set(ends)


@EACH_MAP
@pytest.mark.parametrize("seed", range(2))
def test_nothing_is_covered_cut_or_left_out_on_a_crowded_board(sheet, seed):
    scene = pictures(crowded(seed))[sheet]
    room = assert_tidy(scene)
    assert {piece.chit for piece in room.pieces} == set(scene.chits)
    assert set(room.names) == {place.id for place in scene.chart.places}


def test_the_positions_of_a_real_game_are_tidy():
    for position in islice(self_play(1), 6, 31, 8):
        for scene in scenes(position.view(SPECTATOR), position.status):
            assert {piece.chit for piece in assert_tidy(scene).pieces} == set(scene.chits)


def test_counters_stand_in_their_hexes():
    _, room = frame(pictures(everything())[0], COAST, ())
    standing = [piece for piece in room.pieces if isinstance(piece.chit, Force | Patrol)]
    assert len(standing) == 18 + 9 + 1
    assert [piece.chit.place for piece in standing if hex_of(piece.box.centre) != piece.chit.place] == ["raid-box"]


@pytest.mark.parametrize(("ships", "counted"), [(2, 0), (14, 1)])
def test_ships_too_many_to_name_in_their_box_are_named_in_the_tray(ships, counted):
    state = everything()
    state.ships = dict.fromkeys(list(state.ships)[:ships], Ship("atlantic", due=True))
    assert len(assert_tidy(pictures(state)[2]).unnamed) == counted


@pytest.mark.parametrize(
    ("sheet", "place"),
    [(0, "1306"), (0, "1803"), (0, "0104"), (0, "2217"), (0, "raid-box"),
     (1, "black-rock"), (1, "fort-meigs"), (1, "lake-champlain"), (2, "pacific-port")],
)  # fmt: skip
def test_a_close_up_holds_its_place_and_cuts_nothing(sheet, place):
    scene = pictures(crowded(0))[sheet]
    room = assert_tidy(scene, [place])
    assert room.inside.width < 1000
    assert room.inside.covers(PLANS[sheet].spot(place))
    assert {chit for chit in scene.chits if chit.place == place} <= {piece.chit for piece in room.pieces}


def test_a_close_up_ignores_places_on_the_other_maps():
    scene = pictures(everything())[0]
    assert frame(scene, COAST, ["detroit"])[0] == COAST.projection.frame
    assert frame(scene, COAST, ["detroit", "1306"])[0] == frame(scene, COAST, ["1306"])[0]


def test_a_place_without_a_layout_finds_room_for_itself():
    scenario = with_table("map-layout.csv", "Frontier,kingston,", "Oceans,kingston,")
    scene = pictures(everything())[1].model_copy(update={"chart": charts(read_board(scenario)).frontier})
    room = assert_tidy(scene)
    assert {type(piece.chit) for piece in room.pieces if piece.chit.place == "kingston"} == {Force, Flotilla}


def test_a_force_gives_up_its_leaders_names_rather_than_stand_by_another_place():
    army = Force(place="fort-erie", faction="us", units=(("A", 3), ("C", 7)), leaders=("Brown ×1½", "Harrison ×1½"))
    room = assert_tidy(pictures(everything())[1].model_copy(update={"chits": (army,)}))
    box = room.pieces[0].box
    assert min(FRONTIER.sites.values(), key=lambda site: abs(box.centre - site.centre)).place.id == "fort-erie"
    assert room.unnamed == [army]


def test_an_arrow_between_neighbouring_counters_lies_over_them():
    _, room = frame(pictures(everything())[0], COAST, ())
    short, long = (Arrow(faction="us", path=path) for path in (("1405", "1306"), ("0608", "0609", "0610")))
    assert [tuple(map(len, moves([each], COAST, room.pieces))) for each in (short, long)] == [(0, 1), (1, 0)]


async def test_the_maps_are_drawn_whole_close_up_and_as_one_replay(map_cache):
    paths = ("1803", "1903", "2003"), ("york", "lake-ontario"), ("atlantic", "pacific")
    busy = [
        scene.model_copy(
            update={
                "arrows": (Arrow(faction="us", path=path, kind="water"),),
                "marks": tuple(Mark(place=path[0], kind=kind) for kind in ("battle", "capture", "unsupplied")),
            }
        )
        for scene, path in zip(pictures(everything()), paths, strict=True)
    ]
    with closing(Renderer(map_cache)) as renderer:
        for scene, path in zip(busy, paths, strict=True):
            whole, close = await renderer.draw(scene), await renderer.draw(scene, path[:1])
            assert Image.open(io.BytesIO(whole.data)).width == 1920
            assert len(close.data) < len(whole.data) < SIZE_LIMIT
            assert close.alt.startswith(f"Close-up of {scene.chart.names[path[0]]}. {scene.chart.title}.")
        assert Image.open(io.BytesIO((await renderer.replay(busy)).data)).n_frames == 3
