import pytest

from engine.games.modified_1812.fire import outlasts
from tests.engine.games.modified_1812.table import BRITAIN, DRAGOONS, NATIVE, US


@pytest.fixture(autouse=True)
def pause_after_each_round(table):
    table.both_stand_by("retreat", "ask")
    table.both_stand_by("replacements", "ask")


@pytest.mark.rule("modified-1812", "land-battle")
def test_each_pip_rolls_a_die_and_only_a_six_hits(table):
    table.place(US, "Kingston", pips=[4])
    table.place(BRITAIN, "Prescott", pips=[3])
    table.place(BRITAIN, "Prescott", pips=[2], kind=DRAGOONS)
    table.dice.script("land-battle", BRITAIN, [6, 5, 5, 4, 6])
    table.dice.script("land-battle", US, [5, 5, 5, 5])
    report = table.order(BRITAIN, "move Prescott to Kingston")
    assert "Britain attacks with 2 blocks (infantry 3; dragoons 2)." in report.public
    assert (report.dice_fired(BRITAIN, in_round=1), report.dice_fired(US, in_round=1)) == (5, 4)
    assert (table.pips(BRITAIN, "Kingston"), table.pips(US, "Kingston")) == ([3, 2], [2])


@pytest.mark.rule("modified-1812", "land-battle")
@pytest.mark.parametrize(("options", "british_dice", "us_dice"), [((), 4, 3), (["defender-first"], 2, 3)])
def test_fire_is_simultaneous_unless_the_defender_fires_first(table, options, british_dice, us_dice):
    table.lay_out(options=options)
    table.place(US, "Kingston", pips=[3])
    table.place(BRITAIN, "Prescott", pips=[4])
    table.dice.script("land-battle", US, [6, 6])
    table.dice.script("land-battle", BRITAIN, [6])
    report = table.order(BRITAIN, "move Prescott to Kingston")
    assert (report.dice_fired(BRITAIN, in_round=1), report.dice_fired(US, in_round=1)) == (british_dice, us_dice)
    assert table.pips(BRITAIN, "Kingston") == table.pips(US, "Kingston") == [2]


@pytest.mark.rule("modified-1812", "land-battle", "town-militia")
def test_a_defender_that_fires_first_can_destroy_the_attacker_unanswered(table):
    table.lay_out(options=["defender-first"])
    table.place(BRITAIN, "Prescott", pips=[1])
    table.place(US, "Ogdensburg", pips=[1])
    table.dice.script("town-militia", BRITAIN, [6])
    report = table.order(US, "move Ogdensburg to Prescott")
    assert report.dice_fired(US, in_round=1) == 0
    assert "Britain holds the field at Prescott after 1 round. US: 1 pip lost, 1 block destroyed." in report.public


@pytest.mark.rule("modified-1812", "land-battle")
def test_a_split_group_fights_one_battle_after_another(table):
    table.place(BRITAIN, "Utica", pips=[4, 4])
    table.place(US, "Albany", pips=[1])
    table.place(US, "Oswego", pips=[1])
    table.dice.script("land-battle", BRITAIN, [6], [6])
    report = table.order(BRITAIN, "move A to Albany", "move B to Oswego").public
    assert report.index("captures Oswego") < report.index("Battle of Albany") < report.index("captures Albany")


@pytest.mark.rule("modified-1812", "town-militia")
def test_militia_add_the_towns_value_in_every_round(table):
    table.place(BRITAIN, "Kingston", pips=[3, 2])
    table.place(US, "Sackett's Harbor", pips=[4])
    table.dice.script("land-battle", US, [6])
    table.dice.script("town-militia", BRITAIN, [6, 5, 6])
    report = table.order(US, "move Sackett's Harbor to Kingston")
    assert (report.dice_fired(BRITAIN, in_round=1), report.dice_fired(US, in_round=1)) == (8, 4)
    table.order(US, "stand")
    report = table.order(BRITAIN, "stand")
    assert (report.dice_fired(BRITAIN, in_round=2), report.dice_fired(US, in_round=2)) == (7, 2)


@pytest.mark.rule("modified-1812", "town-militia", absent=True)
def test_nobody_has_militia_in_an_occupied_town(table):
    table.place(US, "Kingston", pips=[3, 2])
    table.place(BRITAIN, "Prescott", pips=[4])
    report = table.order(BRITAIN, "move Prescott to Kingston")
    assert (report.dice_fired(US, in_round=1), report.dice_fired(BRITAIN, in_round=1)) == (5, 4)
    assert "town-militia" not in report.rules


@pytest.mark.rule("modified-1812", "native-fire")
@pytest.mark.parametrize(("pips", "dice"), [(4, 2), (3, 1), (2, 1), (1, 0)])
@pytest.mark.parametrize("attacker", [US, BRITAIN])
def test_the_native_block_fires_one_die_for_two_pips(table, attacker, pips, dice):
    table.place(BRITAIN, "Detroit", pips=[pips], kind=NATIVE)
    table.place(US, "Fort Meigs", pips=[4])
    report = table.order(attacker, "move A to Detroit" if attacker is US else "move Indians to Fort Meigs")
    assert report.dice_fired(BRITAIN, in_round=1) == dice


@pytest.mark.rule("modified-1812", "native-fire")
def test_the_native_block_hits_on_six_beside_the_regulars(table):
    table.place(BRITAIN, "Detroit", pips=[3], kind=NATIVE)
    table.place(BRITAIN, "Detroit", pips=[3])
    table.place(US, "Fort Meigs", pips=[4])
    table.dice.script("native-fire", BRITAIN, [6])
    table.dice.script("land-battle", BRITAIN, [6])
    assert table.order(BRITAIN, "move Detroit to Fort Meigs").dice_fired(BRITAIN, in_round=1) == 4
    assert table.pips(US, "Fort Meigs") == [2]


def test_the_chance_of_winning_is_exact_for_one_pip_each():
    assert outlasts(1, 1, 0, 0, 6) == pytest.approx(5 / 11)
    assert outlasts(1, 1, 0, 1, 6) == pytest.approx(25 / 91)
    assert (outlasts(1, 1, 0, 0, 6, "first"), outlasts(1, 1, 0, 0, 6, "second")) == pytest.approx((6 / 11, 5 / 11))
