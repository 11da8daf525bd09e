"""Towson stands at (30, 40), facing north. His muzzle is at y 38.75, and his lane runs from x 29 to x 31."""

import pytest

from tests.engine.games.madisons_war.table import BRITAIN, US, band, british, gun, us

TOWSON = gun(US, "Towson", 30, 40)
LIMBERED = gun(US, "Towson", 30, 40, formation="limbered")
ROCKETS = gun(US, "Rockets", 30, 40, weapon="rockets")
TARGET = british("100th", 30, 15)


@pytest.mark.rule("madisons-war", "gun-operations")
@pytest.mark.parametrize(
    ("towson", "lines", "y", "fires"),
    [
        (TOWSON, ["Towson limber", "Towson advance"], 34, False),
        (LIMBERED, ["Towson unlimber and fire at 100th"], 40, True),
        (LIMBERED, ["Towson advance 6", "Towson unlimber"], 34, False),
        (TOWSON, ["Towson limber", "Towson unlimber"], 40, False),
    ],
)
def test_each_operation_takes_half_a_move(table, towson, lines, y, fires):
    table.draw_up(towson, TARGET)
    assert bool(table.turn(us=lines).dice("fire", US)) == fires
    assert table.at("Towson") == (30, y)


@pytest.mark.parametrize(
    ("towson", "line", "y", "fires"),
    [(LIMBERED, "advance", 28, False), (TOWSON, "advance 2", 38, True), (TOWSON, "advance 2.1", 37.9, False)],
)
def test_a_gun_moves_in_full_limbered_and_fires_after_half_a_move_by_hand(table, towson, line, y, fires):
    table.draw_up(towson, TARGET)
    assert bool(table.turn(us=[f"Towson {line}"]).dice("fire", US)) == fires
    assert table.at("Towson") == (30, y)


@pytest.mark.rule("madisons-war", "gun-operations")
def test_what_a_gun_has_no_time_for_is_refused(table):
    table.draw_up(LIMBERED, TARGET)
    assert "less than that left" in table.refusal(US, "Towson advance 6.1", "Towson unlimber").text
    assert "fire next turn" in table.refusal(US, "Towson advance 1", "Towson unlimber and fire at 100th").text
    assert "`Towson unlimber` first" in table.refusal(US, "Towson fire at 100th").text


@pytest.mark.rule("madisons-war", "gun-lane")
@pytest.mark.parametrize(("y", "dice"), [(28.2, 6), (28.1, 4)])
def test_a_gun_has_two_more_dice_at_close_range(table, y, dice):
    table.draw_up(TOWSON, british("100th", 30, y))
    assert table.turn().dice("fire", US) == [dice]


@pytest.mark.rule("madisons-war", "gun-lane")
@pytest.mark.parametrize(
    ("friend", "is_masked"),
    [
        (us("9th", 30, 30), True),
        (us("9th", 33.9, 30), True),
        (us("9th", 34.1, 30), False),
        (us("9th", 31.3, 30, facing=90), True),
        (us("9th", 33.2, 30, facing=45), False),
        (us("9th", 30, 10), False),
    ],
    ids=["square", "one end", "beside", "lengthwise", "a corner clipped", "beyond the target"],
)
def test_a_friend_masks_a_gun_only_if_the_lane_passes_two_opposite_sides(table, friend, is_masked):
    table.draw_up(TOWSON, TARGET, friend, gun(US, "Ritchie", 60, 40), british("8th", 60, 15))
    assert ("9th masks Towson" in table.read_back(US, "Towson fire at 100th")) == is_masked
    assert ("Towson fired at 100th" in table.turn(us=["Towson fire at 100th"]).public) != is_masked


@pytest.mark.parametrize(("x", "facing"), [(45, 45), (58, 0)])
def test_a_gun_pivots_no_more_than_45_degrees_to_fire(table, x, facing):
    table.draw_up(TOWSON, british("100th", x, 25))
    assert bool(table.turn().dice("fire", US)) == bool(facing)
    assert table.unit("Towson").stand.facing == facing


@pytest.mark.parametrize(("edge", "fires"), [(19.5, True), (19.7, False)])
def test_a_gunner_sees_4_inches_into_a_wood(table, edge, fires):
    table.draw_up(TOWSON, TARGET, terrain=[band("woods", 5, edge)])
    assert bool(table.turn().dice("fire", US)) == fires


@pytest.mark.rule("madisons-war", "rockets")
@pytest.mark.parametrize(
    ("face", "figures", "tested"),
    [
        (10, 23, ["100th"]),
        (9, 24, ["100th"]),
        (6, 24, ["100th"]),
        (5, 24, []),
        (3, 24, []),
        (2, 24, ["9th"]),
        (1, 24, []),
    ],
)
def test_the_rocket_table(table, face, figures, tested):
    table.draw_up(ROCKETS, us("11th", 45, 40), us("9th", 20, 40), TARGET)
    table.dice.script("rockets", US, [face])
    lines = table.turn().public.splitlines()
    assert [line.split()[0] for line in lines if "tested morale for the rocket" in line] == tested
    assert (table.unit("100th").figures, table.unit("9th").figures) == (figures, 24)
    assert ("rockets" in table.state.lost) == (face == 1)


def test_rockets_reach_36_inches(table):
    for y, rolls in ((2.2, [1]), (2.1, [])):
        table.draw_up(ROCKETS, us("9th", 20, 40), british("100th", 30, y), first=BRITAIN)
        table.dice.usual["rockets", US] = 4
        assert table.turn().dice("rockets", US) == rolls
