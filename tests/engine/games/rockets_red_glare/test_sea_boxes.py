import pytest

from engine.games.rockets_red_glare.board import Search
from tests.engine.games.rockets_red_glare.table import US


@pytest.mark.rule("rockets-red-glare", "sea-boxes", absent=True)
def test_the_boxes_have_the_sources_points_numbers_and_lanes(table):
    board = table.view().board
    printed = {"atlantic": (15, 0, 2, 2), "caribbean": (25, 1, 3, 3), "british-isles": (35, 1, 5, 3)}
    for box, (points, line, frigate, brig) in {**printed, "african-coast": (20, 1, 2, 1)}.items():
        numbers = Search(line=line, frigate=frigate, brig=brig).model_dump()
        assert (board.boxes[box].points, board.search(box).model_dump(include=set(numbers))) == (points, numbers)
    assert set(board.exits) == {"atlantic", "caribbean"}
    assert set(board.sea_lanes.neighbours("atlantic")) == {"caribbean", "british-isles", "african-coast", "pacific"}


@pytest.mark.rule("rockets-red-glare", "sea-boxes")
def test_a_box_pays_once_in_each_period(table):
    table.turn = 5
    table.ships("Boston", "essex", "congress", "president")
    table.ocean("cruise Essex to British Isles")
    table.ocean("cruise Congress to British Isles")
    assert (table.score(US), table.state.hauls) == (35, [])
    table.ocean("cruise President to British Isles")
    table.ocean()
    assert table.score(US) == 70


@pytest.mark.rule("rockets-red-glare", "sea-boxes")
def test_without_the_boxes_ships_keep_to_the_map_and_squadrons_pay_threefold(table):
    table.play_without("sea-boxes")
    table.ships("Boston", "essex")
    for box in ("Atlantic", "Pacific", "Pacific Port"):
        assert table.ocean_refusal(f"cruise Essex to {box}").rule == "sea-boxes"
    table.squadrons(A="2005")
    table.ocean("cruise Essex to squadron A")
    table.ocean()
    assert table.score(US) == 3 * 6


@pytest.mark.rule("rockets-red-glare", "box-movement")
def test_a_ship_moves_two_boxes_and_the_map_counts_as_one(table):
    table.ships("Mobile", "essex")
    table.ships("African Coast", "wasp")
    assert table.ocean_refusal("cruise Essex to Africa via Caribbean").rule == "box-movement"
    assert table.ocean_refusal("cruise Wasp to Mobile via Caribbean").rule == "box-movement"
    table.ocean("cruise Essex to Atlantic via Caribbean", "cruise Wasp to Mobile")
    assert (table.lies("essex"), table.lies("wasp")) == ("Atlantic", "Mobile")
    table.play_without("box-movement")
    table.ships("Mobile", "essex")
    table.ocean("cruise Essex to Africa via Caribbean")
    assert table.lies("essex") == "African Coast"


@pytest.mark.rule("rockets-red-glare", "box-search")
def test_there_is_a_search_in_every_box_entered(table):
    table.ships("Boston", "essex")
    out, back = table.ocean("cruise Essex to African Coast").public, table.ocean().public
    assert [f"A search in the {box}" in out for box in ("Atlantic", "African Coast")] == [True, True]
    assert [f"A search in the {box}" in back for box in ("Atlantic", "African Coast")] == [True, False]
    table.play_without("box-search")
    table.ships("Boston", "essex")
    out = table.ocean("cruise Essex to African Coast").public
    assert [f"A search in the {box}" in out for box in ("Atlantic", "African Coast")] == [False, True]


def pacific_numbers(report):
    lines = [line for line in report.public.splitlines() if line.startswith("A search in the Pacific")]
    return [[part.split()[0] for part in line.split(":")[1].split(",")] for line in lines]


@pytest.mark.rule("rockets-red-glare", "pacific", "pacific-port")
def test_the_pacific_search_grows_even_while_the_ship_is_in_its_port(table):
    table.ships("Boston", "essex")
    assert pacific_numbers(table.ocean("cruise Essex to Pacific")) == []
    assert pacific_numbers(table.ocean("cruise Essex to Port")) == [["B2"]]
    assert table.score(US) == 50
    assert pacific_numbers(table.ocean("cruise Essex to Pacific")) == [["F4", "B3"]]
    assert pacific_numbers(table.ocean("cruise Essex to Port")) == [["F4", "B3"]]
    assert table.ocean().rolls == []
    assert (table.lies("essex"), table.score(US)) == ("Pacific Port", 50)
    assert table.ocean_refusal("cruise Essex to Boston").rule == "box-movement"


@pytest.mark.rule("rockets-red-glare", "pacific")
def test_only_one_ship_ever_enters_the_pacific(table):
    table.ships("Boston", "essex", "wasp")
    assert table.ocean_refusal("cruise Essex, Wasp to Pacific").rule == "pacific"
    assert table.ocean_refusal("cruise Essex to Pacific", "cruise Wasp to Pacific").rule == "pacific"
    table.ocean("cruise Essex to Pacific")
    table.ocean("cruise Essex to Atlantic")
    assert table.lies("essex") is None
    assert "that is Essex" in table.ocean_refusal("cruise Wasp to Pacific").text


@pytest.mark.rule("rockets-red-glare", "pacific", "pacific-port")
def test_the_pacific_and_its_port_can_each_be_left_out(table):
    table.play_without("pacific")
    table.ships("Boston", "essex")
    assert table.ocean_refusal("cruise Essex to Pacific").rule == "pacific"
    table.play_without("pacific-port")
    table.ships("Boston", "essex")
    table.ocean("cruise Essex to Pacific")
    assert table.ocean_refusal("cruise Essex to Pacific Port").rule == "pacific-port"
    table.ocean()
    assert (table.lies("essex") in map(table.view().name, table.view().board.ports), table.score(US)) == (True, 50)


@pytest.mark.rule("rockets-red-glare", "sea-boxes")
def test_points_lost_from_one_period_do_not_reopen_a_box_that_has_paid_in_the_next(table):
    table.ships("Boston", "essex", "congress", "president")
    table.ocean("cruise Essex to British Isles")
    table.ocean("cruise Congress to British Isles", "cruise Essex to Atlantic")
    table.ocean("cruise President to British Isles")
    assert (table.lies("essex"), table.score(US), table.state.hauls) == (None, 35, [])
