from itertools import pairwise

import pytest

from engine.kit import hexes

GRID = set(hexes.block("0101", "0909"))


def test_even_columns_sit_half_a_hex_lower():
    assert hexes.neighbours("0305") == ("0304", "0404", "0405", "0306", "0205", "0204")
    assert hexes.neighbours("0405") == ("0404", "0505", "0506", "0406", "0306", "0305")


def test_a_corner_has_no_neighbours_off_the_grid():
    assert hexes.neighbours("0101") == ("0201", "0102")


@pytest.mark.parametrize("start", ["0101", "0405", "0908"])
def test_distance_is_the_number_of_steps(start):
    assert hexes.distances([start], GRID.__contains__) == {number: hexes.distance(start, number) for number in GRID}


def test_a_move_may_end_where_it_is_stopped_but_not_pass():
    column = set(hexes.block("0101", "0109")).__contains__
    assert hexes.distances(["0101"], column, stops={"0101", "0103"}.__contains__) == {"0101": 0, "0102": 1, "0103": 2}
    assert hexes.distances(["0101"], column, limit=1) == {"0101": 0, "0102": 1}


def test_a_path_goes_round_a_wall_and_its_ends_need_not_be_passable():
    clear = GRID - {"0101", "0901", *hexes.block("0501", "0504")}
    way = hexes.path("0101", "0901", clear.__contains__)
    assert (way[0], way[-1]) == ("0101", "0901")
    assert len(way) - 1 == 2 * hexes.distance("0101", "0505")
    assert clear >= set(way[1:-1])
    assert all(hexes.distance(*step) == 1 for step in pairwise(way))
    assert hexes.path("0101", "0901", (GRID - set(hexes.block("0501", "0509"))).__contains__) is None


def test_a_path_keeps_near_the_straight_line():
    assert {number[2:] for number in hexes.path("0105", "0905", GRID.__contains__)} <= {"04", "05"}
    assert hexes.path("0105", "0105", GRID.__contains__) == ("0105",)
