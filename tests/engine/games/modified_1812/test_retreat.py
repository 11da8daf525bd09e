import pytest

from tests.engine.games.modified_1812.table import BRITAIN, NATIVE, US

ATTACK = "move Sackett's Harbor to Kingston"


@pytest.fixture
def kingston(table):
    """The US is about to attack Kingston, and everyone asks to be asked."""
    table.both_stand_by("retreat", "ask")
    table.both_stand_by("replacements", "ask")
    table.place(US, "Sackett's Harbor", pips=[4, 3])
    table.place(BRITAIN, "Kingston", pips=[4])


@pytest.mark.rule("modified-1812", "retreat")
@pytest.mark.usefixtures("kingston")
def test_the_attacker_decides_first_and_goes_back_the_way_it_came(table):
    table.order(US, ATTACK)
    assert table.asked == ("stand-or-retreat", US)
    assert "You can reach Sackett's Harbor." in table.refusal(US, "retreat to York").text
    report = table.order(US, "retreat to Sackett's Harbor")
    assert "Neither side has lost a pip." in report.public
    assert (table.pips(US, "Sackett's Harbor"), table.holder("Kingston")) == ([4, 3], BRITAIN)


@pytest.mark.rule("modified-1812", "retreat", "militia-flight")
@pytest.mark.usefixtures("kingston")
def test_the_defender_takes_any_other_road_and_the_town_falls(table):
    table.order(US, ATTACK)
    table.order(US, "stand")
    assert "You can reach York or Prescott." in table.refusal(BRITAIN, "retreat to Sackett's Harbor").text
    report = table.order(BRITAIN, "retreat to York")
    assert "town-militia" not in report.rules
    assert (table.pips(BRITAIN, "York"), table.holder("Kingston")) == ([4], US)


@pytest.mark.rule("modified-1812", "retreat", absent=True)
@pytest.mark.usefixtures("kingston")
def test_a_force_with_no_way_out_fights_on_unasked(table):
    table.place(US, "York", pips=[1])
    table.place(US, "Prescott", pips=[1])
    table.order(US, ATTACK)
    assert table.order(US, "stand").dice_fired(BRITAIN, in_round=2) == 7


@pytest.mark.rule("modified-1812", "retreat")
@pytest.mark.usefixtures("kingston")
def test_a_retreat_by_water_goes_to_a_port_that_the_defender_holds(table):
    table.place_ships(BRITAIN, "Lake Ontario", 1)
    table.order(US, ATTACK)
    table.order(US, "stand")
    assert table.refusal(BRITAIN, "retreat to Oswego").rule == "retreat"
    assert "across Lake Ontario to Fort George" in table.order(BRITAIN, "retreat to Fort George").public


@pytest.mark.rule("modified-1812", "retreat")
@pytest.mark.usefixtures("kingston")
@pytest.mark.parametrize(("where", "ships"), [("Lake Ontario", 1), ("Kingston", 2)])
def test_a_retreat_by_water_needs_a_ship_on_the_lake_for_each_block(table, where, ships):
    table.place(BRITAIN, "Kingston", pips=[2])
    table.place_ships(BRITAIN, where, ships)
    table.order(US, ATTACK)
    table.order(US, "stand")
    assert "You can reach York or Prescott." in table.refusal(BRITAIN, "retreat to Fort George").text


@pytest.mark.rule("modified-1812", "retreat")
def test_a_landing_retreats_to_its_port(table):
    table.place(US, "Oswego", pips=[2])
    table.place_ships(US, "Lake Ontario", 1)
    table.place(BRITAIN, "York", pips=[4])
    assert "retreats across Lake Ontario to Oswego" in table.order(US, "cross Oswego to York").public


@pytest.mark.rule("modified-1812", "retreat", "militia-flight")
def test_a_long_march_retreats_one_town_and_captures_it_if_it_is_the_enemys(table):
    table.place(US, "Ogdensburg", pips=[2])
    table.place(BRITAIN, "Montreal", pips=[4])
    table.order(US, "move Ogdensburg to Montreal")
    assert (table.pips(US, "Prescott"), table.holder("Prescott")) == ([2], US)


@pytest.mark.rule("modified-1812", "retreat")
@pytest.mark.parametrize(
    ("policy", "own", "enemy", "retreats"),
    [
        ("cautious", [4], [3], False),
        ("cautious", [4], [4], True),
        ("steady", [4], [4], False),
        ("steady", [3], [4], True),
        ("stubborn", [3], [4], False),
        ("stubborn", [2], [4], True),
        ("never", [1], [4, 4, 4, 4], False),
        ("at-once", [4, 4, 4, 4], [1], True),
    ],
)
def test_a_standing_order_retreats_when_the_odds_fall_below_its_mark(table, policy, own, enemy, retreats):
    table.set_standing(US, "retreat", policy)
    table.set_standing(BRITAIN, "retreat", "ask")
    table.place(US, "Fort Meigs", pips=own)
    table.place(BRITAIN, "Detroit", pips=enemy)
    report = table.order(US, "move Fort Meigs to Detroit")
    assert f"`retreat {policy}` at Detroit" in report.private(US)[0]
    assert table.pips(US, "Fort Meigs" if retreats else "Detroit") == own


@pytest.mark.rule("modified-1812", "retreat")
@pytest.mark.usefixtures("kingston")
@pytest.mark.parametrize(
    ("town", "extra_lines", "retreats"),
    [("York", [], False), ("Kingston", [], True), ("Kingston", ["retreat never at Kingston"], False)],
)
def test_an_order_for_the_battle_beats_one_for_the_town_and_that_the_general_one(table, town, extra_lines, retreats):
    table.set_standing(US, "retreat", "never")
    table.set_standing(US, "retreat", "at-once", town)
    table.order(US, ATTACK, *extra_lines)
    assert table.pips(US, "Sackett's Harbor" if retreats else "Kingston") == [4, 3]


@pytest.mark.usefixtures("kingston")
def test_a_retreat_rule_covers_only_an_attack_in_the_same_turn(table):
    assert "No effect" in table.read_back(US, "retreat never at Sackett's Harbor")
    table.order(US, "retreat never at Sackett's Harbor")
    table.order(US, "pass")
    table.order(BRITAIN, "move Kingston to Sackett's Harbor")
    table.order(BRITAIN, "stand")
    assert table.asked == ("stand-or-retreat", US)


@pytest.mark.rule("modified-1812", "retreat")
@pytest.mark.usefixtures("kingston")
@pytest.mark.parametrize(("policy", "refuge"), [("strength", "York"), ("supply", "Prescott")])
def test_a_standing_order_picks_the_refuge(table, policy, refuge):
    table.set_standing(BRITAIN, "retreat", "at-once")
    table.set_standing(BRITAIN, "fall-back", policy)
    table.place(BRITAIN, "York", pips=[2])
    table.order(US, ATTACK)
    assert f"Britain retreats to {refuge}." in table.order(US, "stand").public


@pytest.mark.usefixtures("kingston")
def test_a_side_may_ask_to_pick_its_refuge(table):
    table.set_standing(BRITAIN, "retreat", "at-once")
    table.set_standing(BRITAIN, "fall-back", "ask")
    table.order(US, ATTACK)
    table.order(US, "stand")
    assert table.asked == ("stand-or-retreat", BRITAIN)
    assert "`retreat` to York or Prescott?" in table.prompt(BRITAIN)


@pytest.mark.rule("modified-1812", "pursuit")
@pytest.mark.usefixtures("kingston")
@pytest.mark.parametrize(("face", "left"), [(4, [4, 3]), (5, [4, 3]), (6, [3, 3])])
def test_pursuit_is_one_die_a_block_hitting_on_six_and_militia_stay_at_home(table, face, left):
    table.dice.script("pursuit", BRITAIN, [face])
    table.order(US, ATTACK)
    report = table.order(US, "retreat to Sackett's Harbor")
    assert [(roll.rule, len(roll.faces)) for roll in report.rolls] == [("pursuit", 1)]
    assert table.pips(US, "Sackett's Harbor") == left


@pytest.mark.rule("modified-1812", "pursuit")
def test_pursuit_can_destroy_the_whole_force(table):
    table.place(US, "Ogdensburg", pips=[1])
    table.place(BRITAIN, "Prescott", pips=[4])
    table.dice.script("pursuit", BRITAIN, [6])
    table.order(US, "move Ogdensburg to Prescott")
    assert table.state.armies[US].blocks == []


@pytest.mark.rule("modified-1812", "pursuit", "native-pursuit")
def test_the_native_block_pursues_with_a_die_for_each_pip(table):
    table.set_standing(US, "retreat", "at-once")
    table.set_standing(US, "replacements", "ask")
    table.place(US, "Fort Meigs", pips=[4])
    table.place(BRITAIN, "Detroit", pips=[4, 2])
    table.place(BRITAIN, "Detroit", pips=[3], kind=NATIVE)
    table.dice.script("pursuit", BRITAIN, [4, 6])
    table.dice.script("native-pursuit", BRITAIN, [5, 5, 6])
    report = table.order(US, "move Fort Meigs to Detroit")
    assert (report.dice("pursuit", BRITAIN), report.dice("native-pursuit", BRITAIN)) == ([2], [3])
    assert table.pips(US, "Fort Meigs") == [2]
