import pytest

from engine.core.parsing import UnclearError
from tests.engine.games.madisons_war.table import BRITAIN, US, across, british, gun, us


def test_the_orders_that_a_player_would_first_try_work_together_at_chippawa(table):
    table.run(table.first_step)
    lines = "Scott's brigade advance to the fence", "Towson unlimber and fire at Royal Scots", "21st advance 6"
    assert table.order(US, *lines, "Fenton wheel left 30").public.count("stops at Street's fence") == 3
    assert "Towson fired at Royal Scots" in table.order(BRITAIN, "Norton move to D7").public


@pytest.mark.rule("madisons-war", "your-move")
def test_a_brigade_goes_front_rank_first_and_leaves_its_guns(table):
    table.draw_up(us("9th", 30, 32), us("11th", 30, 30), gun(US, "Towson", 40, 30), british("100th", 30, 2))
    table.order(US, "Scott's brigade advance 4")
    assert [table.at(name)[1] for name in ("9th", "11th", "Towson")] == [28, 26, 30]


@pytest.mark.rule("madisons-war", "intentions")
def test_a_unit_wheels_and_marches_to_a_square_over_several_turns(table):
    table.draw_up(us("9th", 30, 30), british("100th", 30, 2))
    assert "nothing to continue" in table.refusal(US, "continue").text
    assert '7.1" still to go' in table.read_back(US, "9th move to G4")
    table.turn(us=["9th move to G4"])
    assert "Add `continue`, or 9th will stop short" in table.read_back(US, "pass")
    table.turn(us=["continue"])
    assert table.at("9th") == (39, 21)
    assert table.view(US).plans[US].goals == {}


def test_a_goal_is_told_to_nobody_else(table):
    table.draw_up(us("9th", 30, 30), british("100th", 30, 2))
    report = table.order(US, "9th move to L1", "9th fire at 100th")
    assert "L1" not in report.public
    assert "to go" not in report.public
    assert "bound for L1" in table.game.forces(table.view(US))[0]
    assert (table.view().plans, list(table.view(BRITAIN).plans)) == ({}, [BRITAIN])


def test_a_later_goal_replaces_an_earlier_one_and_hold_cancels_it(table):
    table.draw_up(us("9th", 30, 30), us("11th", 40, 30))
    desk = table.desk(US, "9th, 11th move to A1", "9th move to B2", "11th hold")
    assert list(map(desk.write, desk.draft)) == ["9th move to B2", "11th hold"]


def test_units_sent_to_one_point_keep_their_places(table):
    table.draw_up(us("9th", 29, 27), us("11th", 37, 27))
    table.order(US, "all move to F4")
    assert (table.at("9th"), table.at("11th")) == ((29, 21), (37, 21))


def test_a_unit_sent_to_a_fence_lines_it_squarely(table):
    table.draw_up(us("9th", 30, 30, facing=20), terrain=[across("fence", 26), across("fence", 32)])
    table.order(US, "9th advance to the fence")
    assert (table.at("9th"), table.unit("9th").stand.facing) == ((30, 26.6), 0)


@pytest.mark.parametrize(("line", "y"), [("9th engage 100th", 25.1), ("9th engage 100th at 8", 29.1)])
def test_engaging_stops_just_inside_the_range(table, line, y):
    table.draw_up(us("9th", 30, 30), british("100th", 30, 20))
    table.order(US, line)
    assert table.at("9th") == (30, y)


@pytest.mark.parametrize(
    ("line", "at"),
    [
        ("9th move 4", (30, 26)),
        ("move 9th forward 4", (30, 26)),
        ("9th move forward 4 inches", (30, 26)),
        ("9th move north 4", (30, 26)),
        ("9th march east 2", (32, 30)),
        ("9th move 2 towards 100th", (30, 28)),
        ("9th move left 3", (27, 30)),
        ("move 9th 3 to the right", (33, 30)),
        ("9th move back 2", (30, 32)),
        ("9th go backwards 2", (30, 32)),
    ],
)
def test_a_move_may_give_a_direction_or_a_length(table, line, at):
    table.draw_up(us("9th", 30, 30), british("100th", 30, 2))
    table.order(US, line)
    assert table.at("9th") == at


@pytest.mark.parametrize("line", ["9th advance 0", "9th advance -3", "9th wheel left 400", "9th advance 2.555"])
def test_a_number_that_makes_no_sense_is_not_guessed_at(table, line):
    table.draw_up(us("9th", 30, 30))
    with pytest.raises(UnclearError):
        table.desk(US, line)


@pytest.mark.parametrize(
    ("line", "formations"),
    [
        ("Towson deploy", ["unlimbered", "column", "skirmish"]),
        ("Towson deploy and fire at 100th", ["unlimbered", "column", "skirmish"]),
        ("9th deploy", ["limbered", "line", "skirmish"]),
        ("25th deploy into line", ["limbered", "column", "line"]),
        ("Scott's brigade deploy", ["unlimbered", "line", "skirmish"]),
    ],
)
def test_deploying_unlimbers_a_gun_and_brings_a_column_into_line(table, line, formations):
    troops = us("9th", 30, 30, formation="column"), us("25th", 50, 30, formation="skirmish")
    table.draw_up(gun(US, "Towson", 20, 30, formation="limbered"), *troops, british("100th", 20, 10))
    table.order(US, line)
    assert [unit.formation for unit in table.view().army(US)] == formations


def test_a_unit_that_is_just_in_range_does_not_creep_closer(table):
    table.draw_up(us("9th", 30, 29.15), british("100th", 30, 24))
    assert "already stands as ordered" in table.read_back(US, "9th engage 100th")


def test_a_general_is_told_what_he_can_do(table):
    table.draw_up(us("9th", 30, 30))
    assert "`join` a unit" in table.refusal(US, "Scott wheel left 30").text
    assert "a place and no more" in table.refusal(US, "Scott move north").text


def test_a_draft_is_drawn_with_ghosts_ranges_and_odds_and_the_move_ends_on_the_ghosts(table):
    table.draw_up(us("9th", 30, 30), us("11th", 40, 30), british("100th", 30, 24), british("8th", 40, 20))
    lines = "9th charge 100th", "11th engage 8th"
    drawn = table.game.scene(table.view(US), "", table.desk(US, *lines)).table
    assert [track.caption for track in drawn.tracks] == ["charge: 26%", ""]
    assert [(shot.target, shot.caption) for shot in drawn.shots] == [("8th", '3.9", 3.0 hits')]
    table.order(US, *lines)
    assert [track.ghost.centre for track in drawn.tracks] == [table.unit(name).centre for name in ("9th", "11th")]


def test_the_picture_shows_the_fire_and_one_arrow_for_a_unit_that_came_on_and_went_back(table):
    table.draw_up(us("9th", 30, 30), british("100th", 30, 20))
    table.dice.script("fire", US, [1])
    table.dice.script("morale", BRITAIN, [10])
    table.turn(britain=["100th advance 4", "Gordon move to B2"])
    drawn = table.game.scene(table.view(), "").table
    assert [(track.piece, track.kind) for track in drawn.tracks] == [("100th", "retreat")]
    assert [(shot.piece, shot.hits) for shot in drawn.shots] == [("100th", 0), ("9th", 1)]
