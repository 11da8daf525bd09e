"""The 9th, at (30, 30), charges the 100th, which is 4 inches off."""

import pytest

from tests.engine.games.madisons_war.table import BRITAIN, US, across, band, british, gun, us

NINTH, HUNDREDTH = us("9th", 30, 30), british("100th", 30, 24.8)
CHARGE = ["9th charge 100th"]


def who_tested(report):
    return [line.split()[0] for line in report.public.splitlines() if "tested morale" in line]


@pytest.mark.rule("madisons-war", "charge")
def test_a_charge_has_no_bonus_distance(table):
    table.draw_up(NINTH, british("100th", 30, 20.6))
    assert 'would end 0.2" from 100th' in table.refusal(US, *CHARGE).text
    table.draw_up(NINTH, british("100th", 30, 20.8))
    table.order(US, *CHARGE)
    assert table.at("9th") == (30, 22)


@pytest.mark.rule("madisons-war", "charge")
def test_guns_do_not_charge_and_a_charged_unit_is_pinned(table):
    table.draw_up(NINTH, HUNDREDTH, gun(US, "Towson", 35, 27))
    assert "cannot charge" in table.refusal(US, "Towson charge 100th").text
    table.order(US, *CHARGE)
    assert "must fight it out" in table.refusal(BRITAIN, "100th retire").text


@pytest.mark.rule("madisons-war", "stand-or-retire")
def test_a_defender_that_passes_stands_and_fires_once(table):
    table.draw_up(NINTH, HUNDREDTH)
    table.dice.script("morale", BRITAIN, [9])
    table.dice.script("fire", BRITAIN, [1, 1])
    report = table.turn(us=CHARGE)
    assert (report.dice("fire", BRITAIN), report.dice("fire", US)) == ([6], [])
    assert table.unit("9th").figures == 22
    assert who_tested(report) == ["100th", "9th", "100th"], "the charger tests only after the melee"


@pytest.mark.rule("madisons-war", "stand-or-retire")
def test_a_defender_that_fails_retires_a_column_move_shaken_and_the_charger_does_not_fire(table):
    table.draw_up(NINTH, british("100th", 30, 24.8, "militia"), british("8th", 37, 22))
    table.dice.script("morale", BRITAIN, [10])
    report = table.turn(us=[*CHARGE])
    assert (table.at("100th"), table.unit("100th").nerve, table.at("9th")) == ((30, 12.8), "shaken", (30, 26))
    assert report.dice("melee", US) == report.dice("fire", US) == []


@pytest.mark.parametrize(("policy", "rolls", "y"), [("bayonet", ["morale"], 24.8), ("give-way", [], 12.8)])
def test_a_standing_order_answers_the_charge(table, policy, rolls, y):
    table.draw_up(NINTH, HUNDREDTH)
    table.set_standing(BRITAIN, "charged", policy)
    assert [roll.rule for roll in table.order(US, *CHARGE).rolls] == rolls
    assert table.at("100th") == (30, y)


def test_the_defender_can_be_asked(table):
    table.draw_up(NINTH, HUNDREDTH)
    table.set_standing(BRITAIN, "charged", "ask")
    table.order(US, *CHARGE)
    assert "100th is charged by 9th" in table.prompt(BRITAIN)
    assert table.order(BRITAIN, "100th volley").dice("fire", BRITAIN) == [6]


@pytest.mark.rule("madisons-war", "melee", "failed-charge")
def test_the_loser_tests_and_then_the_winner_and_if_both_pass_the_attacker_goes_back(table):
    table.draw_up(NINTH, HUNDREDTH)
    table.dice.script("melee", US, [4, 4, 5], [1])
    table.dice.script("melee", BRITAIN, [4], [4])
    report = table.turn(us=CHARGE)
    assert (report.dice("melee", US), who_tested(report)) == ([6, 6], ["100th", "100th", "9th"])
    assert (table.unit("9th").figures, table.unit("100th").figures) == (22, 21)
    assert (table.at("9th"), table.unit("9th").stand.facing, table.unit("9th").nerve) == ((30, 38), 0, "steady")
    assert table.at("100th") == (30, 24.8)


@pytest.mark.rule("madisons-war", "melee")
@pytest.mark.rule("madisons-war", "failed-charge", absent=True)
def test_if_the_loser_fails_the_winner_takes_no_test_and_keeps_the_ground(table):
    table.draw_up(NINTH, HUNDREDTH)
    table.dice.script("melee", US, [1])
    table.dice.script("morale", BRITAIN, [1], [9])
    assert who_tested(table.turn(us=CHARGE)) == ["100th", "100th"]
    assert (table.at("9th"), table.unit("100th").nerve) == ((30, 26), "shaken")


def test_a_winner_can_fail_its_test(table):
    table.draw_up(NINTH, HUNDREDTH)
    table.dice.script("melee", US, [1])
    table.dice.script("morale", US, [10])
    table.turn(us=CHARGE)
    assert (table.at("9th"), table.unit("9th").nerve) == ((30, 34), "shaken")


@pytest.mark.rule("madisons-war", "two-on-one")
@pytest.mark.parametrize(("hits", "left"), [((3, 0), (11, 14)), ((1, 1), (11, 15)), ((3, 2), (10, 13))])
def test_two_units_share_their_casualties_and_an_odd_one_falls_on_the_larger(table, hits, left):
    table.draw_up(us("9th", 28, 30, figures=12), us("11th", 32, 30, figures=16), HUNDREDTH)
    table.dice.script("melee", BRITAIN, *([1] * count for count in hits))
    table.turn(us=["9th, 11th charge 100th"])
    assert (table.unit("9th").figures, table.unit("11th").figures) == left


@pytest.mark.parametrize(
    ("units", "terrain", "working"),
    [
        ([NINTH, british("100th", 30, 24.8, facing=0)], [], "9th (C, flank or rear +2 = A"),
        ([NINTH, HUNDREDTH], [band("hill", 10, 25.5)], "100th (C, uphill +1 = B"),
        ([NINTH, HUNDREDTH], [across("stream", 26)], "100th (C, obstacle +1 = B"),
        ([NINTH, british("100th", 30, 24, formation="column")], [], "100th (C, caught in column -1 = D"),
        ([NINTH, british("100th", 30, 24, "natives")], [], "100th (C, unformed in the open -1 = D"),
        ([us("9th", 30, 30, "cavalry"), british("100th", 30, 24, "natives")], [], "9th (C, unformed enemy +1 = B"),
        ([us("9th", 30, 30, "natives"), HUNDREDTH], [band("woods", 10, 40)], "9th (C, needing 3"),
    ],
)
def test_the_situation_shifts_the_melee(table, units, terrain, working):
    table.draw_up(*units, terrain=terrain)
    assert f"Round 1, {working}" in table.turn(us=CHARGE).public


def test_a_unit_that_is_charged_from_behind_cannot_fire(table):
    table.draw_up(NINTH, british("100th", 30, 24.8, facing=0))
    assert table.turn(us=CHARGE).dice("fire", BRITAIN) == []


@pytest.mark.rule("madisons-war", "shared-fence")
def test_a_fence_steadies_the_defender_until_the_charger_reaches_it(table):
    table.draw_up(NINTH, HUNDREDTH, terrain=[across("fence", 26)])
    report = table.turn(us=CHARGE).public
    assert "to stand (A, cover +1" in report
    assert "Round 1, 100th (C, needing 4" in report
    assert "100th tested morale after the melee (A, needing" in report


@pytest.mark.rule("madisons-war", "rout")
def test_routers_that_are_charged_surrender(table):
    table.draw_up(NINTH, HUNDREDTH, british("8th", 60, 5))
    table.override("morale 100th routed")
    assert "surrendered" in table.order(US, *CHARGE).public
    assert table.state.lost["100th"].figures == 0


def test_fire_at_a_charger_is_at_close_range_however_far_off_a_fence_has_stopped_it(table):
    units = us("9th", 30, 32), british("100th", 30, 24, "cavalry", 8)
    table.draw_up(*units, terrain=[across("fence", 29)], movement={"lining": 6})
    assert "close range" in table.turn(us=CHARGE).public
