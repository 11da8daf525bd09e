"""Moves in the open. The 9th starts at (30, 30), facing north, with its front at y 29.4."""

import pytest

from tests.engine.games.madisons_war.table import US, british, gun, us

NINTH = us("9th", 30, 30)
ARMY = {"radius": 12, "army_breaks_at": 100}


@pytest.mark.rule("madisons-war", "movement")
@pytest.mark.parametrize(
    ("troops", "formation", "inches"),
    [
        ("regular", "line", 8),
        ("regular", "column", 12),
        ("regular", "skirmish", 12),
        ("natives", "mass", 12),
        ("cavalry", "line", 16),
        ("cavalry", "column", 20),
    ],
)
def test_a_whole_move(table, troops, formation, inches):
    table.draw_up(us("9th", 30, 30, troops, formation=formation))
    table.order(US, "9th advance 50")
    assert table.at("9th") == (30, 30 - inches)


def test_orders_add_up_until_the_move_is_spent(table):
    table.draw_up(NINTH)
    lines = "9th advance 2.5", "9th advance 2.5", "9th advance 5"
    assert table.read_back(US, *lines).endswith('9th: advance 3", to F4. That is its whole move.')
    table.order(US, *lines)
    assert table.at("9th") == (30, 22)


@pytest.mark.rule("madisons-war", "movement")
@pytest.mark.parametrize(
    ("units", "terrain", "y", "why"),
    [
        ([us("11th", 30, 25)], [], 26.2, "stops short of 11th"),
        ([british("100th", 30, 25)], [], 26.7, "stops short of 100th"),
        ([us("11th", 30, 22, formation="skirmish")], [], 23.4, "stops short of 11th, with no room beyond"),
        ([], ["water,The Pond,20 20 | 40 20 | 40 25 | 20 25"], 25.6, "stops at The Pond, which is too deep"),
    ],
)
def test_a_move_that_is_cut_short_goes_as_far_as_it_can_and_says_why(table, units, terrain, y, why):
    table.draw_up(NINTH, *units, terrain=terrain)
    assert why in table.order(US, "9th advance").public
    assert table.at("9th") == (30, y)


def test_nobody_walks_off_the_table(table):
    table.draw_up(us("9th", 30, 3))
    assert "stops at the table's edge" in table.order(US, "9th advance").public
    assert table.at("9th") == (30, 0.6)


@pytest.mark.parametrize("friend", [us("11th", 30, 26, formation="skirmish"), gun(US, "Towson", 30, 26)])
def test_a_line_passes_through_skirmishers_and_guns(table, friend):
    table.draw_up(NINTH, friend)
    table.order(US, "9th advance")
    assert table.at("9th") == (30, 22)


@pytest.mark.rule("madisons-war", "retiring")
@pytest.mark.parametrize(
    ("line", "at", "facing"),
    [
        ("9th retire", (30, 36), 180),
        ("9th fall back", (30, 34), 0),
        ("9th sidestep left", (26, 30), 0),
        ("9th sidestep right", (34, 30), 0),
    ],
)
def test_retiring_costs_2_inches_or_half_the_move(table, line, at, facing):
    table.draw_up(NINTH)
    table.order(US, line)
    assert (table.at("9th"), table.unit("9th").stand.facing) == (at, facing)


def test_a_unit_whose_back_is_turned_already_still_pays_to_retire(table):
    table.draw_up(us("9th", 30, 30, facing=180))
    table.order(US, "9th retire")
    assert table.at("9th") == (30, 36)


@pytest.mark.rule("madisons-war", "wheeling")
@pytest.mark.parametrize(
    ("line", "corner", "left"),
    [("9th wheel left 30", 0, 4.9), ("9th wheel right 30", 1, 4.9), ("9th wheel left 30 about right end", 1, 1.7)],
)
def test_a_wheel_keeps_one_end_in_place_and_costs_the_path_of_the_other(table, line, corner, left):
    table.draw_up(NINTH)
    pivot = table.unit("9th").stand.corners[corner]
    assert f'advance {left}"' in table.read_back(US, line, "9th advance")
    table.order(US, line)
    assert table.unit("9th").stand.corners[corner] == pivot


@pytest.mark.rule("madisons-war", "wheeling")
def test_a_wheel_on_the_centre_costs_half_as_much(table):
    table.draw_up(NINTH)
    assert "wheel right 76°" in table.read_back(US, "9th wheel right 90")
    table.order(US, "9th wheel right 152 about centre")
    assert (table.at("9th"), table.unit("9th").stand.facing) == ((30, 30), 152)


@pytest.mark.rule("madisons-war", "formations")
def test_a_change_of_formation_takes_half_a_move(table):
    table.draw_up(NINTH)
    assert "less than that left" in table.refusal(US, "9th advance 4.1", "9th form column").text
    assert table.desk(US, "9th advance 4", "9th form column").obstacle() is None
    table.order(US, "9th form column", "9th advance")
    assert (table.at("9th"), table.unit("9th").stand[3:]) == ((30, 24), (200, 360))


@pytest.mark.rule("madisons-war", "formations")
def test_only_light_infantry_skirmish_and_they_need_the_room(table):
    table.draw_up(NINTH, us("25th", 37, 30, light=True), us("11th", 55, 30, light=True))
    assert "line or column" in table.refusal(US, "9th form skirmish").text
    assert "9th is in the way" in table.order(US, "25th form skirmish", "11th form skirmish").public
    assert [table.unit(name).formation for name in ("25th", "11th")] == ["line", "skirmish"]


@pytest.mark.rule("madisons-war", "native-formation")
def test_natives_take_no_formation_and_turn_for_nothing(table):
    table.draw_up(us("Seneca", 30, 30, "natives"))
    assert "fights in a mass" in table.refusal(US, "Seneca form line").text
    table.order(US, "Seneca wheel right 90", "Seneca advance 6", "Seneca retire")
    assert table.at("Seneca") == (30, 30)
    assert table.unit("Seneca").stand.facing == 270


@pytest.mark.rule("madisons-war", "command")
@pytest.mark.parametrize(("x", "y"), [(18, 39), (18.1, 43)])
def test_beyond_12_inches_from_its_generals_a_unit_moves_at_half_rate(table, x, y):
    table.draw_up(us("9th", x, 47), us("11th", 40, 30), british("100th", 40, 27), command=ARMY)
    assert "cannot charge" in table.refusal(US, "11th charge 100th").text
    table.order(US, "9th advance")
    assert table.at("9th") == (x, y)


@pytest.mark.rule("madisons-war", "generals")
def test_a_general_rides_24_inches_and_otherwise_follows_his_troops(table):
    table.draw_up(us("9th", 10, 40), us("11th", 40, 40))
    assert 'rides 24" at most' in table.refusal(US, "Scott join 11th").text
    table.turn(us=["Scott move to A1", "Brown hold"])
    assert [general.at for general in table.view().staff(US)] == [(100, 4700), (300, 2300)]
    table.turn()
    assert table.view().board.square(table.state.generals["brown"].at) == "E8"


def test_two_generals_with_one_unit_do_not_stand_on_each_other(table):
    table.draw_up(us("9th", 10, 40))
    table.order(US, "Scott join 9th", "Brown join 9th")
    assert len(set(map(table.view().post, table.view().staff(US)))) == 2


@pytest.mark.rule("madisons-war", "reserve-move")
def test_a_unit_30_inches_from_the_enemy_moves_again_and_stops_at_30(table):
    table.draw_up(us("9th", 30, 46), us("11th", 36.5, 39), british("100th", 30, 2))
    report = table.turn(us=["9th move to F1", "11th move to G1"])
    assert 'stops 30" from the enemy' in report.public
    assert (table.at("9th")[1], table.at("11th")[1]) == (pytest.approx(33.4, abs=0.2), pytest.approx(31.3, abs=0.3))


@pytest.mark.rule("madisons-war", "reserve-move")
def test_reserves_can_wait_or_be_asked_about(table):
    table.draw_up(us("9th", 30, 46), us("11th", 40, 20), british("100th", 30, 2))
    table.set_standing(US, "reserves", "wait")
    table.turn(us=["9th move north 8"])
    table.set_standing(US, "reserves", "ask")
    table.turn()
    assert table.asked == ("reserve-move", US)
    assert "no reserve move" in table.refusal(US, "11th advance").text
    table.order(US, "9th advance 2")
    assert table.at("9th") == (30, 36)


def test_the_cost_of_a_change_of_formation_is_the_scenarios_to_set(table):
    table.draw_up(NINTH, movement={"formation_change": 25})
    assert "25% of a move" in table.refusal(US, "9th advance 6.1", "9th form column").text
    table.order(US, "9th form column", "9th advance")
    assert table.at("9th") == (30, 21)


def test_the_pace_out_of_command_is_the_scenarios_to_set(table):
    table.draw_up(us("9th", 30, 47), british("100th", 60, 27), command=ARMY | {"stray_pace": 75})
    assert "75% rate out of command" in table.read_back(US, "9th advance")
    table.order(US, "9th advance")
    assert table.at("9th") == (30, 41)
