import io
from contextlib import closing
from itertools import combinations, pairwise

import pytest
from PIL import Image, ImageChops, ImageSequence, ImageStat
from pydantic import TypeAdapter, ValidationError

from engine.core.scene import AnyChart, ScoreHistory, ScorePoint
from engine.core.table_top import GROUNDS, INCH, Gap, Objective, TableTop, Track, square_name
from render import Renderer
from render.base import draw_base
from render.geometry import Box, Point
from render.palette import NIGHT
from render.picture import SIZE_LIMIT, compose, take_picture
from render.sprite import SHADOW_REACH
from render.table.cells import CELL, Cells
from render.table.labelling import labels
from render.table.patch import Patch
from render.table.plan import Plan
from render.table.rim import rim
from render.table.shapes import closed, paces
from render.table.spots import view_of
from render.title_strip import title_strip
from tests.render.scenes import scene
from tests.render.tables import DRAFT, FIGHT, PLAIN, battle, feature, piece, shot, spot, spots, stance, throng

PLAN = Plan.of(PLAIN)
LINES = ("road", "fence", "wall", "earthwork", "stream", "river", "bridge", "ford")


def sized(width, depth, *features):
    return PLAIN.model_copy(update={"width": width * INCH, "depth": depth * INCH, "features": features})


def blank(chart):
    return Image.new("RGB", Plan.of(chart).sheet[2:], "green")


def drawn(chart=None, control=None, **table):
    """The sheet alone, without terrain or title strip."""
    shown = battle(TableTop(**table), chart=chart or sized(16, 12), control=control or {})
    image = compose(shown, blank(shown.chart), ())
    return image.crop((0, title_strip(shown, image.width, slim=True).height, *image.size))


def changed(one, other):
    return ImageChops.difference(one, other).convert("L").point(lambda level: 255 * (level > 40)).getbbox()


def all_differ_in_grey(images):
    return all(changed(one.convert("L"), other.convert("L")) for one, other in combinations(images, 2))


@pytest.mark.parametrize(("where", "name"), [((0, 0), "A1"), ((2399, 3600), "D7"), ((15600, 599), "AA1")])
def test_squares_are_lettered_from_the_left_and_numbered_from_the_top(where, name):
    assert square_name(where, 600) == name


def test_a_table_survives_the_trip_to_the_process_that_draws_it():
    assert TypeAdapter(AnyChart).validate_json(PLAIN.model_dump_json()) == PLAIN


def test_ground_needs_three_corners():
    with pytest.raises(ValidationError, match="at least three corners"):
        feature("woods", 0, 0, 5, 5)


@pytest.mark.parametrize("kind", [*GROUNDS, *LINES[:-1]])
def test_terrain_is_drawn_where_its_points_say(kind):
    points = (3, 1, 5, 1, 5, 3, 3, 3) if kind in GROUNDS else (3, 2, 5, 2)
    part = feature(kind, *points).model_copy(update={"width": INCH})
    plan = Plan.of(sized(8, 4))
    difference = Box(*changed(draw_base(sized(8, 4)), draw_base(sized(8, 4, part))))
    assert difference.covers(plan.point(spot(4, 2)))
    assert Box.holding(plan.points(part)).grown(plan.inch).holds(difference)


def test_terrain_may_be_degenerate_or_off_the_table_and_always_looks_the_same():
    shapes = (1, 1, 1, 1, 1, 1), (-90, -90, -80, -90, -80, -80, -90, -80), (0, 0, 2, 2, 0, 2, 2, 0)
    chart = sized(3, 2, *(feature(kind, *shape, name=kind) for kind in (*GROUNDS, *LINES) for shape in shapes))
    base = draw_base(chart)
    assert base.tobytes() == draw_base(chart).tobytes()
    assert compose(battle(TableTop(), chart=chart), base, ("woods",)).width == base.width


@pytest.mark.parametrize(("width", "depth"), [(1, 1), (24, 24), (48, 72), (12, 144), (144, 12), (600, 400)])
def test_a_table_of_any_size_fits_its_sheet_whole_and_close_up(width, depth):
    chart = sized(width, depth)
    plan, shown = Plan.of(chart), battle(chart=chart)
    assert plan.sheet.holds(plan.cloth)
    assert max(plan.sheet) <= 1920
    assert plan.cloth.width / plan.cloth.height == pytest.approx(width / depth, rel=0.01)
    assert compose(shown, blank(chart), ()).width == plan.sheet.width
    assert 800 <= compose(shown, blank(chart), ("A1",)).width <= plan.sheet.width


def test_the_letters_on_the_rim_of_the_widest_table_stand_apart():
    chart = sized(240, 12)
    plan = Plan.of(chart)
    sprites = rim(plan, chart.square, plan.sheet)
    letters = [each for each in sprites if each.box.height == 40 and each.box.centre.y < plan.cloth.top]
    spans = [[each.corner.x + x for x in each.image.getbbox()[::2]] for each in letters]
    assert len(spans) == 40
    assert all(one[1] < other[0] for one, other in pairwise(spans))


@pytest.mark.parametrize(("facing", "ahead"), [(0, (0, -1)), (90, (1, 0)), (225, (-0.707, 0.707))])
def test_a_unit_is_to_scale_and_points_the_way_that_it_faces(facing, ahead):
    plan, ahead = Plan.of(sized(16, 12)), Point(*ahead)
    image = drawn(pieces=[piece("9th", "us", "infantry", 0, stance(8, 6, facing, 6, 2))])

    def colour(forward, right):
        where = plan.point(spot(8, 6)) + (ahead * forward + ahead.right * right) * plan.inch
        return image.getpixel((round(where.x), round(where.y)))

    assert all(colour(0, right)[2] > 100 > colour(0, right)[0] for right in (-2.8, 2.8))
    assert all(colour(0.5, right)[2] < 30 for right in (-3.3, 3.3))
    assert min(colour(1.1, 0)) > 200


def test_sides_arms_formations_states_and_losses_all_differ_in_grey():
    def look(faction="us", arm="infantry", figures=8, formation="line", **more):
        where = stance(8, 6, 0, 3, 2, formation)
        corners = Plan.of(sized(16, 12)).corners(where)
        return drawn(pieces=[piece("9th", faction, arm, figures, where, **more)]).crop(Box.holding(corners).grown(2))

    arms = "militia", "warriors", "cavalry", "gun", "rockets", "general"
    looks = [look(), look("britain"), look(figures=7), look(state="shaken"), look(state="routed")]
    looks += [look(formation="skirmish"), look(formation="mass"), look(arm="gun", formation="limbered")]
    assert all_differ_in_grey([*looks, *(look(arm=arm) for arm in arms)])


def test_every_kind_of_move_and_fire_differs_in_grey_even_if_its_piece_has_gone():
    way = {"piece": "gone", "faction": "us", "path": spots(2, 2, 12, 9)}
    moves = [Track(**way, kind=kind) for kind in ("move", "charge", "retreat", "rout")]
    moves += [Track(**way, planned=True), Track(**way, planned=True, ghost=stance(12, 9))]
    kinds = {}, {"hits": 1}, {"kind": "cannon"}, {"kind": "rocket"}, {"planned": True}
    shots = [shot("gone", "too", "us", 2, 2, 12, 9, **kind) for kind in kinds]
    hill = [Objective(id="hill", name="", centre=spot(8, 6))]
    others = [drawn(), drawn(gaps=[Gap(start=spot(2, 2), end=spot(4, 2))]), drawn(objectives=hill)]
    others += [drawn(objectives=hill, control={"hill": side}) for side in ("us", "britain")]
    assert all_differ_in_grey([*others, *(drawn(tracks=[m]) for m in moves), *(drawn(shots=[s]) for s in shots)])


@pytest.mark.parametrize("kind", ["volley", "cannon", "rocket"])
def test_fire_and_moves_of_no_length_are_drawn(kind):
    still = Track(piece="a", faction="us", path=spots(4, 4), ghost=stance(4, 4), planned=True)
    assert changed(drawn(tracks=[still]), drawn(tracks=[still], shots=[shot("a", "b", "us", 9, 9, 9, 9, kind=kind)]))


@pytest.mark.parametrize("table", [FIGHT, DRAFT, throng(1), throng(2)])
def test_everything_has_a_tag_that_covers_no_other_tag_and_no_piece(table):
    written = labels(battle(table), PLAIN, PLAN, PLAN.cloth)
    captions = [each for each in (*table.tracks, *table.shots) if each.caption]
    assert len(written.tags) == len(table.pieces) + len(table.objectives) + len(captions)
    boxes = [sprite.box.grown(-SHADOW_REACH) for sprite in (*written.tags, *written.places)]
    outlines = [point for each in table.pieces for point, _ in paces(closed(PLAN.corners(each.stance)), 4)]
    assert all(map(PLAN.cloth.holds, boxes))
    assert not any(one.touches(other) for one, other in combinations(boxes, 2))
    assert not any(box.covers(point) for box in boxes for point in outlines)


@pytest.mark.parametrize("facing", [0, 1, 37, 90, 200])
def test_a_patch_takes_every_cell_that_it_touches_and_none_far_from_it(facing):
    patch = Patch(Point(61.3, 58.9), 90, 21, facing)
    cells = Cells.covered([patch], 120)
    dots = [Point(x + 0.5, y + 0.5) for x in range(0, 120, 3) for y in range(0, 120, 3)]
    taken = {dot for dot in dots if cells.touches(Box.around(dot, 0.1, 0.1))}
    assert taken >= set(filter(patch.covers, dots))
    assert max(abs(patch.nearest(dot) - dot) for dot in taken) < CELL * 1.5


def test_what_runs_off_the_table_stops_at_the_rim():
    flight = Track(piece="9th", faction="us", path=spots(8, 6, 20, 15), kind="rout")
    image = drawn(pieces=[piece("9th", "us", "infantry", 24, stance(0, 0, 30))], tracks=[flight])
    assert changed(drawn(), image) == Plan.of(sized(16, 12)).cloth


def test_the_base_has_the_rim_that_a_close_up_would_draw():
    chart = sized(3, 2)
    plan, base = Plan.of(chart), draw_base(chart)
    again = base.copy()
    for sprite in rim(plan, chart.square, plan.sheet):
        sprite.paste(again)
    assert not changed(base, again)


def test_an_objective_steps_out_from_under_the_troops_that_hold_it():
    held = TableTop(
        pieces=[piece("9th", "us", "infantry", 24, stance(30, 30))],
        objectives=[Objective(id="hill", name="Hill", centre=spot(30, 30))],
    )
    written = labels(battle(held), PLAIN, PLAN, PLAN.cloth)
    assert len(written.tags) == len(written.threads) == 2


@pytest.mark.parametrize(
    ("table", "wanted", "name", "shown"),
    [
        (FIGHT, "d7", "D7", (18, 36, 24, 42)),
        (FIGHT, "100th", "100th", (41, 18.3, 42, 27.7, 54, 29)),
        (FIGHT, "lundy's hill", "Lundy's Hill", (18, 8, 33, 15)),
        (FIGHT, "crossing", "The bridge", (63.5, 44)),
        (DRAFT, "25th", "25th", (60, 37, 58, 21)),
    ],
)
def test_a_close_up_holds_its_subject_and_names_it(table, wanted, name, shown):
    view = view_of(PLAIN, table, [wanted])
    assert view.width < 1000
    assert all(PLAN.inside(view).covers(PLAN.point(each)) for each in spots(*shown))
    assert take_picture(battle(table), blank(PLAIN), [wanted]).alt.startswith(f"Close-up of {name}.")


def test_a_close_up_of_a_piece_that_has_gone_is_the_whole_table():
    assert view_of(PLAIN, FIGHT, ["gone"]) == PLAN.sheet
    assert take_picture(battle(), blank(PLAIN), ["gone"]).alt == battle().description


async def test_a_campaign_that_went_to_a_table_has_its_picture_its_replay_and_its_score_chart(map_cache):
    scenes = [scene(), battle(), scene()]
    points = [ScorePoint(date=each.date, scores=each.scores) for each in scenes]
    with closing(Renderer(map_cache)) as renderer:
        await renderer.prepare(PLAIN)
        picture, film = await renderer.draw(battle()), await renderer.replay(scenes)
        chart = await renderer.score_chart(ScoreHistory(title="War", factions=PLAIN.factions, points=points))
    assert len(picture.data) < SIZE_LIMIT
    assert chart.alt.startswith("War: a chart of the score")
    _, middle, _ = (frame.convert("RGB") for frame in ImageSequence.Iterator(Image.open(io.BytesIO(film.data))))
    true = Image.open(io.BytesIO(picture.data))
    expected = Image.new("RGB", middle.size, NIGHT)
    true.thumbnail(middle.size)
    expected.paste(true, (round((middle.width - true.width) / 2), round((middle.height - true.height) / 2)))
    assert max(ImageStat.Stat(ImageChops.difference(middle, expected)).mean) < 9
