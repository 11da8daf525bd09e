import pytest

from engine.kit import hexes
from tests.engine.games.rockets_red_glare.positions import BOARD


@pytest.mark.parametrize(
    ("text", "place"),
    [
        ("Washington", "1306"),
        ("1306", "1306"),
        ("314", "0314"),
        ("hex 0610", "0610"),
        ("2428", "black-rock"),
        ("Indian Country", "native-country"),
        ("Presque Isle", "erie"),
        ("lake erie", "lake-erie"),
        ("Carribbean", "caribbean"),
        ("Southeastern Pacific Ocean", "pacific"),
        ("sakets", "sackets-harbor"),
    ],
)
def test_a_place_is_found_by_name_number_or_spelling(text, place):
    assert BOARD.find(text) == [place]


def test_a_number_that_is_on_no_map_finds_nothing():
    assert BOARD.find("2318") == []


def test_the_hexes_that_the_source_names_are_where_it_says():
    assert BOARD.creek_nation == {"0610", "0611", "0612", "0711", "0712"}
    named = {place.hex: place.id for place in BOARD.places.values()}
    assert [named[each] for each in ("2428", "1732", "1828", "4535")] == ["black-rock", "erie", "port-dover", "albany"]


@pytest.mark.parametrize(
    ("box", "stay", "points", "numbers"),
    [
        ("atlantic", 1, 15, (0, 2, 2)),
        ("caribbean", 1, 25, (1, 3, 3)),
        ("british-isles", 2, 35, (1, 5, 3)),
        ("african-coast", 1, 20, (1, 2, 1)),
        ("pacific", 1, 50, None),
        ("pacific", 2, 50, (0, 0, 2)),
        ("pacific", 3, 50, (0, 4, 3)),
        ("pacific", 6, 50, (0, 4, 3)),
        ("pacific-port", 3, 0, None),
    ],
)
def test_the_boxes_have_the_points_and_searches_of_the_source(box, stay, points, numbers):
    search = BOARD.search(box, stay)
    assert (BOARD.boxes[box].points, search and (search.line, search.frigate, search.brig)) == (points, numbers)


def test_the_sea_is_one_and_so_is_the_land():
    assert set(hexes.distances(["1406"], BOARD.sea.__contains__)) == BOARD.sea
    assert set(hexes.distances(["1306"], BOARD.land.__contains__)) == BOARD.land


def test_the_east_edge_leads_to_the_atlantic_and_the_south_to_the_caribbean():
    assert BOARD.exits == {
        "atlantic": tuple(hexes.block("2201", "2217")),
        "caribbean": tuple(hexes.block("0117", "2217")),
    }
