"""Town charts and chit charts that come with no layout, on our geography or on a group's own picture."""

import base64
import io
from random import Random

import pytest
from PIL import Image
from pydantic import TypeAdapter

from engine.core.area_map import Key
from engine.core.backdrop import Backdrop
from engine.core.chits import Grid, HoldingBox, Passage
from engine.core.scene import AnyChart, Chart, ChitChart, Place
from render.base import draw_base
from render.chits import grid
from render.chits.fitting import panel_under
from render.chits.plan import Plan
from render.fonts import Face, Font
from render.forces import forces
from render.geometry import Box, Point
from render.labels import label_size
from render.layout import BORDER, Layout
from render.ornaments import ornaments
from render.picture import take_picture
from render.ponds import dryness, mended
from render.projection import PanelProjection
from tests.render.measures import overlaps
from tests.render.scenes import FRONTIER, face_up, scene

GREEN = (20, 90, 40)
KEY = Key(room=(0, 0, 0, 0), words=(("march", "March"), ("battle", "Battle")))
HEXES = Grid(land=("0101", "0102", "0201", "0202", "0301"), sea=("0302", "0401", "0402"))


def picture(size=(900, 300)):
    jpeg = io.BytesIO()
    Image.new("RGB", (90, 30), GREEN).save(jpeg, "JPEG")
    return Backdrop(size=size, jpeg=base64.b64encode(jpeg.getvalue()).decode())


def place(name, latitude=0, longitude=0, **parts):
    return Place(id=name, name=name, latitude=latitude, longitude=longitude, **parts)


def chart(*places, kind=Chart, roads=(), **parts):
    return kind(title="Ours", factions=FRONTIER.factions, places=places, roads=roads, **parts)


def names_and_markers(layout):
    return [box for site in layout.sites.values() for box in (site.marker, site.label)]


def test_a_huddle_of_towns_is_parted_and_nothing_covers_anything():
    dice = Random(1)
    towns = [place(f"Town {index}", -34 + dice.gauss(0, 0.1), -58 + dice.gauss(0, 0.1)) for index in range(8)]
    towns += [place("Twin", -35, -56), place("Other twin", -35, -56)]
    layout = Layout(chart(*towns))
    stacks = [face_up(town.id, "us", 2) for town in towns]
    pieces = [piece.box for row in forces(scene(chart=layout.chart, stacks=stacks), layout) for piece in row]
    drawn = [*names_and_markers(layout), *pieces, *(ornament.box for ornament in ornaments(layout))]
    assert {kind for kind, _ in layout.fittings} == {"legend", "scale", "compass"}
    assert len(pieces) == 20
    assert overlaps(drawn) == []
    assert all(map(layout.frame.grown(-BORDER).holds, drawn))


def test_a_road_goes_round_a_town_at_which_it_does_not_call():
    layout = Layout(chart(place("A", 0, 10), place("B", 0, 11), place("C", 0, 12), roads=(("A", "C"),)))
    assert not any(map(layout.sites["B"].marker.covers, layout.roads[0]))


def test_a_lake_that_the_geography_lacks_is_given_water_and_its_port_stays_dry():
    layout = Layout(chart(place("Port", 48, 9, port_on="Lake"), place("Lake", 48, 9.3, kind="water")))
    land = mended(Image.new("L", layout.projection.size, 255), layout)
    assert dryness(land, layout.sites["Lake"].label) == 0
    assert dryness(land, layout.sites["Port"].marker.grown(-14)) == 1


def test_a_picture_has_its_places_where_they_were_given_and_the_legend_beneath_it():
    ours = chart(place("Mid", pixel=(450, 150)), place("Corner", pixel=(900, 300)), backdrop=picture())
    layout, base = Layout(ours), draw_base(ours)
    assert abs(layout.sites["Mid"].centre - layout.mounting.box.centre) < 1
    assert all(map(layout.field.grown(-BORDER).holds, names_and_markers(layout)))
    assert [ornament.box.top > layout.mounting.box.bottom for ornament in ornaments(layout)] == [True]
    assert base.getpixel((100, 100)) == pytest.approx(GREEN, abs=4)
    close_up = take_picture(scene(chart=ours, control={}, stacks=[face_up("Corner", "us", 1)]), base, ["Corner"])
    assert close_up.alt.startswith("Close-up of Corner")


@pytest.mark.parametrize(
    ("text", "printed", "face"),
    [
        ("Köln 🏰", "Köln", Face.SCRIPT),
        ("Озеро", "Озеро", Face.ITALIC),
        ("Two\nlines", "Two lines", Face.SCRIPT),
        ("Edo 江戸", "Edo ??", Face.SCRIPT),
    ],
)
def test_a_name_is_printed_in_a_face_that_has_its_letters(text, printed, face):
    assert Font(Face.SCRIPT, 28).legible(text) == (printed, Font(face, 28))


@pytest.mark.parametrize("name", ["Saint-Jean-sur-Richelieu et ses Environs", "W" * 400])
def test_a_long_name_takes_two_lines(name):
    width, height = label_size(place(name))
    assert width < 400
    assert height > label_size(place("Ath"))[1]


def test_a_grid_passes_through_its_pins_on_a_picture_that_is_not_quite_to_scale():
    pins = ("0101", (100, 60)), ("0402", (460, 250))
    plan = Plan(chart(kind=ChitChart, grid=HEXES.model_copy(update={"pins": pins}), backdrop=picture(), key=KEY))
    assert all(abs(plan.spot(number) - plan.mounting(*pixel)) < 1 for number, pixel in pins)
    assert plan.chart.key.room[1] > plan.mounting.box.bottom


def test_an_unframed_grid_fits_its_sheet_and_leaves_room_for_a_box():
    plan = Plan(chart(place("0202"), kind=ChitChart, grid=HEXES, boxes=(HoldingBox(id="raid", name="Raid"),)))
    hexes = Box.joining(grid.bounds(plan.chart.grid, number) for number in (*HEXES.land, *HEXES.sea))
    assert plan.field.holds(hexes)
    assert plan.frame.holds(plan.boxes["raid"])
    assert not plan.boxes["raid"].touches(hexes)
    assert not plan.is_on_globe


def test_the_geography_is_turned_and_scaled_to_bring_towns_to_their_hexes():
    towns = [place("0101", 50, 4), place("0301", 51, 4)]
    projection = PanelProjection(panel_under(HEXES, towns, (1920, 800)))
    assert all(abs(projection(town.latitude, town.longitude) - grid.centre(HEXES, town.id)) < 1 for town in towns)


def test_a_town_with_no_position_has_no_say_in_where_the_geography_lies():
    towns = [place("0101", 50, 4), place("0301", 51, 4)]
    panel = panel_under(HEXES, [*towns, place("0202")], (1920, 800))
    assert panel is not None
    assert panel == panel_under(HEXES, towns, (1920, 800))


def test_a_coast_made_from_hexes_agrees_with_them():
    hexes = HEXES.model_copy(update={"first": (80, 80)})
    land = grid.land_of(hexes, (480, 320))
    assert grid.agrees(hexes, land)
    assert not grid.agrees(hexes, land.point(lambda level: 255 - level))


@pytest.mark.parametrize("where", [{}, {"position": (10, -30)}, {"pixel": (450, 150)}], ids=["diagram", "globe", "own"])
def test_boxes_that_all_want_one_spot_are_each_given_room(where):
    boxes = tuple(HoldingBox(id=name, name=name, **where) for name in "abcdef")
    passages = tuple(Passage(start="a", end=name) for name in "bcde")
    backdrop = picture() if "pixel" in where else None
    plan = Plan(chart(kind=ChitChart, is_ocean=True, boxes=boxes, passages=passages, key=KEY, backdrop=backdrop))
    left, top, width, height = plan.chart.key.room
    cards = [*plan.boxes.values(), Box(0, 0, width, height).moved(Point(left, top))]
    assert overlaps(cards) == []
    assert all(map(plan.frame.grown(-BORDER).holds, cards))


@pytest.mark.parametrize("kind", [Chart, ChitChart])
def test_the_process_that_draws_a_base_is_handed_the_same_kind_of_chart(kind):
    ours = chart(place("A"), kind=kind)
    assert TypeAdapter(AnyChart).validate_json(ours.model_dump_json()) == ours


def test_a_layout_made_for_another_scale_is_set_aside():
    niagara = [town for town in FRONTIER.places if -80.5 < town.longitude < -78.5]
    layout = Layout(chart(*niagara, place("Mobile", 30.7, -88), scenery=FRONTIER.scenery))
    assert {site.place.placement.label for site in layout.sites.values()} == {None}
    assert overlaps(names_and_markers(layout)) == []
