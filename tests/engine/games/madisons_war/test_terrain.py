"""Moves over terrain. The 9th starts at (30, 30), facing north, with its front at y 29.4."""

import pytest

from tests.engine.games.madisons_war.table import US, across, band, gun, us

NINTH = us("9th", 30, 30)
ROAD = "road,,30 -1 | 30 49"


def advances(table, name, turns):
    """Where the unit is, north to south, after each of some whole moves."""
    return [(table.turn(us=[f"{name} advance"]), table.at(name)[1])[1] for _ in range(turns)]


@pytest.mark.rule("madisons-war", "fences-and-streams")
@pytest.mark.parametrize("kind", ["fence", "stream", "wall", "earthwork"])
def test_a_unit_stops_at_an_obstacle_and_crosses_in_its_next_move(table, kind):
    table.draw_up(NINTH, terrain=[across(kind, 26.4)])
    assert advances(table, "9th", 2) == [27, 19]


def test_a_second_order_does_not_get_it_over_in_the_same_move(table):
    table.draw_up(NINTH, terrain=[across("fence", 26.4)])
    table.order(US, "9th advance 3", "9th advance 3")
    assert table.at("9th") == (30, 27)


def test_a_second_fence_is_a_second_halt(table):
    table.draw_up(NINTH, terrain=["fence,,20 26.4 | 40 26.4 | 40 22.4 | 20 22.4"])
    assert advances(table, "9th", 3) == [27, 23, 15]


@pytest.mark.parametrize(
    ("ninth", "first", "second"),
    [
        (us("9th", 30, 30, facing=30), ["9th advance"], ["9th face north", "9th advance"]),
        (us("9th", 30, 30, formation="column"), ["9th advance", "9th form line"], ["9th advance"]),
        (us("9th", 30, 30, formation="skirmish", facing=30), ["9th move to F1"], ["9th move to F1"]),
    ],
)
def test_a_unit_that_was_told_it_may_cross_may_cross_though_it_has_turned_or_formed(table, ninth, first, second):
    table.draw_up(ninth, terrain=[across("fence", 25)])
    assert "may cross next turn" in table.turn(us=first).public
    assert "may cross next turn" not in table.turn(us=second).public
    assert table.at("9th")[1] < 25


@pytest.mark.rule("madisons-war", "difficult-ground")
@pytest.mark.parametrize("kind", ["field", "rocky", "marsh"])
def test_2_inches_of_open_ground_leave_3_in_a_field(table, kind):
    table.draw_up(NINTH, terrain=[band(kind, 10, 27.4)])
    assert advances(table, "9th", 2) == [25, 21]


@pytest.mark.rule("madisons-war", "woods-edge", "woods-movement")
def test_a_line_stops_at_a_wood_and_goes_through_it_at_half_rate(table):
    table.draw_up(NINTH, terrain=[band("woods", 5, 26.4)])
    assert advances(table, "9th", 3) == [27, 23, 19]


@pytest.mark.rule("madisons-war", "woods-edge")
@pytest.mark.rule("madisons-war", "woods-movement", absent=True)
@pytest.mark.parametrize("unit", [us("9th", 30, 30, formation="skirmish"), us("9th", 30, 30.6, "natives")])
def test_skirmishers_and_natives_stop_too_and_then_move_in_full(table, unit):
    table.draw_up(unit, terrain=[band("woods", 5, 26.2)])
    at_the_edge, within = advances(table, "9th", 2)
    assert at_the_edge - table.unit("9th").stand.depth / 200 == pytest.approx(26.2)
    assert at_the_edge - within == pytest.approx(12)


@pytest.mark.rule("madisons-war", "roads")
@pytest.mark.parametrize(("formation", "x", "y"), [("column", 30, 14), ("column", 31.1, 21.8), ("line", 30, 22)])
def test_only_a_column_on_a_road_goes_4_inches_further_and_through_fences(table, formation, x, y):
    table.draw_up(
        us("9th", x, 30, formation=formation),
        us("11th", 30, 46, formation="column"),
        terrain=[ROAD, across("fence", 20)],
    )
    table.order(US, "9th advance", "11th advance")
    assert table.at("9th") == (x, y)


@pytest.mark.parametrize(("formation", "y"), [("column", 14), ("line", 26.6)])
def test_a_river_is_crossed_in_column_at_a_bridge(table, formation, y):
    table.draw_up(us("9th", 30, 30, formation=formation), terrain=[ROAD, across("river", 24), "bridge,,30 21 | 30 27"])
    assert advances(table, "9th", 1) == [y]


@pytest.mark.rule("madisons-war", "gun-terrain")
@pytest.mark.parametrize("roads", [[], [ROAD]])
def test_guns_never_enter_woods(table, roads):
    table.draw_up(gun(US, "Towson", 30, 30.25, formation="limbered"), terrain=[band("woods", 5, 26), *roads])
    assert advances(table, "Towson", 2) == [27.2, 27.2]


@pytest.mark.rule("madisons-war", "gun-terrain")
def test_guns_cross_a_fence_only_where_infantry_has_opened_it(table):
    guns = gun(US, "Towson", 30, 34.25, formation="limbered"), gun(US, "Ritchie", 40, 34.25, formation="limbered")
    table.draw_up(NINTH, *guns, terrain=[across("fence", 26)])
    assert "not at a fence" in table.refusal(US, "9th open gap").text
    assert "takes infantry" in table.refusal(US, "Ritchie advance", "Ritchie open gap").text
    table.turn(us=["9th advance", "9th open gap", "Ritchie advance"])
    table.turn(us=["Towson advance", "Ritchie advance"])
    assert (table.at("Towson"), table.at("Ritchie")) == ((30, 22.2), (40, 27.2))
