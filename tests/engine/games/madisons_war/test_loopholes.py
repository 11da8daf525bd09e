"""Ways round a rule that a sharp player might try."""

import pytest

from tests.engine.games.madisons_war.table import BRITAIN, US, across, band, british, gun, us


@pytest.mark.parametrize(
    ("facing", "lines"),
    [
        (180, ["9th advance"]),
        (180, ["9th move south 12"]),
        (180, ["9th retire 3", "9th retire"]),
        (0, ["9th about face", "9th retire"]),
        (0, ["9th about face", "9th advance"]),
    ],
)
def test_retiring_costs_2_inches_once_however_it_is_worded(table, facing, lines):
    table.draw_up(us("9th", 30, 30, facing=facing), british("100th", 30, 15))
    table.order(US, *lines)
    assert table.at("9th") == (30, 36)


def test_going_homeward_against_an_enemy_in_the_rear_is_not_retiring(table):
    table.draw_up(us("9th", 30, 20, facing=180), british("100th", 30, 45))
    table.order(US, "9th advance")
    assert table.at("9th") == (30, 28)


@pytest.mark.parametrize("answer", ["volley", "give-way"])
@pytest.mark.parametrize(
    ("defender", "behind"),
    [(british("100th", 30, 24.8), band("water", 10, 24.1)), (gun(BRITAIN, "100th", 30, 24.8), across("fence", 23.5))],
    ids=["water", "gun-at-a-fence"],
)
def test_a_defender_with_nowhere_to_retire_fights_shaken_and_without_firing(table, defender, behind, answer):
    table.draw_up(us("9th", 30, 30), defender, terrain=[behind])
    table.set_standing(BRITAIN, "charged", answer)
    if answer == "volley":
        table.dice.script("morale", BRITAIN, [10])
    report = table.turn(us=["9th charge 100th"])
    assert (report.dice("fire", BRITAIN), report.dice("melee", US)) == ([], [6, 6])
    assert table.unit("100th").is_shaken


def test_leaving_one_side_of_a_pen_is_no_licence_to_cross_the_other(table):
    table.draw_up(us("9th", 30, 30), terrain=["fence,,20 30.65 | 40 30.65 | 40 24 | 20 24"])
    table.order(US, "9th advance")
    assert table.at("9th") == (30, 24.6)


def test_a_gun_that_has_fired_at_a_charger_has_half_a_move_left(table):
    table.draw_up(us("9th", 30, 30, figures=1), us("11th", 60, 40), gun(BRITAIN, "Battery", 30, 24))
    table.dice.script("fire", BRITAIN, [1])
    table.order(US, "9th charge Battery")
    table.order(BRITAIN, "Battery advance")
    assert table.at("Battery") == (30, 26)


@pytest.mark.parametrize(("lines", "follows"), [([], True), (["Scott hold"], False)])
def test_a_general_follows_a_reserve_move_unless_he_was_told_where_to_be(table, lines, follows):
    table.draw_up(us("9th", 9, 44), british("100th", 68, 1))
    table.order(US, "9th move to B3", *lines)
    before = table.view().generals["scott"].at
    table.order(BRITAIN, "pass")
    assert table.at("9th") == (9, 28)
    assert (table.view().generals["scott"].at != before) is follows


def test_a_general_near_the_enemy_does_not_ride_twice_in_a_turn(table):
    table.draw_up(us("9th", 68, 44), us("11th", 69, 30), british("100th", 15, 35))
    table.hold_fire()
    table.order(US, "11th move to L1")
    before = table.view().generals["scott"].at
    table.order(BRITAIN, "pass")
    assert table.at("11th") == (69, 14)
    assert table.view().generals["scott"].at == before


@pytest.mark.parametrize(("arc", "volleys"), [(45, [6]), (30, [])])
def test_the_arc_of_small_arms_is_the_scenarios_to_set(table, arc, volleys):
    table.draw_up(us("9th", 30, 30), british("100th", 37.5, 25, figures=4), fire={"arc": arc})
    assert table.turn().dice("fire", US) == volleys
