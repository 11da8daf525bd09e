import pytest

from tests.engine.games.modified_1812.table import BRITAIN, DRAGOONS, INFANTRY, NATIVE, US


@pytest.mark.rule("modified-1812", "replacements")
def test_one_block_gets_one_pip_at_the_end_of_its_own_sides_turn_in_secret(table):
    table.place(BRITAIN, "York", pips=[1, 2], full=4)
    table.place(US, "Albany", pips=[1], full=4)
    report = table.order(BRITAIN, "replace A", "replace B")
    assert (table.pips(BRITAIN, "York"), table.pips(US, "Albany")) == ([1, 3], [1])
    assert report.private(BRITAIN) == ["As you ordered: Block B at York goes back up to 3 pips."]
    assert "York" not in report.public


@pytest.mark.rule("modified-1812", "replacements")
@pytest.mark.parametrize(
    ("town", "kind", "pips", "reason"),
    [
        ("York", INFANTRY, 4, "at full strength"),
        ("Detroit", INFANTRY, 2, "not one of your home towns"),
        ("Quebec", NATIVE, 2, "never receives"),
    ],
)
def test_full_blocks_invaders_and_the_native_block_get_nothing(table, town, kind, pips, reason):
    table.place(BRITAIN, town, pips=[pips], kind=kind, full=4)
    assert reason in table.refusal(BRITAIN, "replace A").text
    table.order(BRITAIN, "pass")
    assert table.pips(BRITAIN, town) == [pips]


@pytest.mark.rule("modified-1812", "replacements", "force-march")
def test_a_block_may_recover_what_it_lost_in_the_same_turn(table):
    table.place(BRITAIN, "Quebec", pips=[2], kind=DRAGOONS)
    table.dice.script("force-march", BRITAIN, [6])
    table.order(BRITAIN, "move Quebec to Prescott", "replace A")
    assert table.pips(BRITAIN, "Prescott") == [2]


@pytest.mark.rule("modified-1812", "replacements")
def test_the_standing_order_steps_in_when_the_named_block_cannot_have_it(table):
    table.place(BRITAIN, "Prescott", pips=[2, 2], full=4)
    report = table.order(BRITAIN, "move A to Ogdensburg", "replace A")
    assert report.private(BRITAIN)[0].startswith("Block A cannot receive a replacement.")
    assert (table.pips(BRITAIN, "Ogdensburg"), table.pips(BRITAIN, "Prescott")) == ([2], [3])


@pytest.mark.rule("modified-1812", "replacements")
@pytest.mark.parametrize(("policy", "front", "rear"), [("front", 4, 1), ("weakest", 3, 2)])
def test_a_standing_order_picks_the_block(table, policy, front, rear):
    table.set_standing(BRITAIN, "replacements", policy)
    table.place(BRITAIN, "Quebec", pips=[1], full=4)
    table.place(BRITAIN, "Prescott", pips=[3], full=4)
    table.place(US, "Ogdensburg", pips=[4])
    table.order(BRITAIN, "pass")
    assert (table.pips(BRITAIN, "Prescott"), table.pips(BRITAIN, "Quebec")) == ([front], [rear])


@pytest.mark.rule("modified-1812", "replacements")
def test_under_ask_the_player_picks_or_declines(table):
    table.both_stand_by("replacements", "ask")
    table.place(BRITAIN, "Quebec", pips=[1, 2], full=4)
    table.place(US, "Albany", pips=[1], full=4)
    table.order(BRITAIN, "pass")
    assert table.order(BRITAIN, "replace B").private(BRITAIN) == ["Block B at Quebec goes back up to 3 pips."]
    table.order(US, "pass")
    table.order(US, "pass")
    assert (table.pips(BRITAIN, "Quebec"), table.pips(US, "Albany")) == ([1, 3], [1])


@pytest.mark.rule("modified-1812", "replacements", absent=True)
@pytest.mark.parametrize(
    ("town", "kind", "pips", "asked"),
    [
        ("Quebec", INFANTRY, 3, ("choose-replacement", BRITAIN)),
        ("Quebec", INFANTRY, 4, ("choose-replacement", BRITAIN)),
        ("Quebec", NATIVE, 3, ("choose-replacement", BRITAIN)),
        ("Detroit", INFANTRY, 3, ("player-turn", US)),
    ],
)
def test_the_question_is_skipped_on_public_facts_alone(table, town, kind, pips, asked):
    table.set_standing(BRITAIN, "replacements", "ask")
    table.place(BRITAIN, town, pips=[pips], kind=kind, full=4)
    table.order(BRITAIN, "pass")
    assert table.asked == asked


@pytest.mark.rule("modified-1812", "replacements")
@pytest.mark.parametrize(("pips", "after"), [(3, 4), (4, 4)])
def test_naming_a_block_skips_the_question_whatever_its_hidden_strength(table, pips, after):
    table.set_standing(BRITAIN, "replacements", "ask")
    table.place(BRITAIN, "Quebec", pips=[pips], full=4)
    table.order(BRITAIN, "move A to Three Rivers", "replace A")
    assert (table.asked, table.pips(BRITAIN, "Three Rivers")) == (("player-turn", US), [after])


@pytest.mark.rule("modified-1812", "replacement-supply")
def test_with_prescott_lost_nothing_west_of_it_traces_to_quebec(table):
    table.set_standing(BRITAIN, "replacements", "ask")
    table.place(US, "Prescott", pips=[1])
    table.place_ships(BRITAIN, "Lake Ontario", 1)
    table.place(BRITAIN, "Kingston", pips=[2], full=4)
    table.place(BRITAIN, "Montreal", pips=[2], full=4)
    assert "No supply line" in table.order(BRITAIN, "pass").private(BRITAIN)[0]
    refusal = table.refusal(BRITAIN, "replace A")
    assert refusal.rule == "replacement-supply"
    assert (
        refusal.text == "Kingston has no supply line to Quebec. Blocks that can receive one now: B (infantry 2 of 4)."
    )


@pytest.mark.rule("modified-1812", "replacement-supply", absent=True)
@pytest.mark.parametrize(
    ("fleet", "place", "pips"), [(BRITAIN, "Lake Ontario", 3), (US, "Oswego", 3), (US, "Lake Ontario", 2)]
)
def test_supply_crosses_any_lake_that_the_enemy_does_not_control(table, fleet, place, pips):
    table.place(US, "York", pips=[1])
    table.place_ships(fleet, place, 1)
    table.place(BRITAIN, "Fort George", pips=[2], full=4)
    table.order(BRITAIN, "pass")
    assert table.pips(BRITAIN, "Fort George") == [pips]


@pytest.mark.rule("modified-1812", "replacement-supply", absent=True)
@pytest.mark.parametrize(
    ("side", "town", "us_conquests", "british_conquests", "pips"),
    [
        (US, "Buffalo", [], ["Albany"], 3),
        (US, "Buffalo", [], ["Pittsburgh"], 3),
        (US, "Buffalo", [], ["Albany", "Pittsburgh"], 2),
        (BRITAIN, "Montreal", ["Quebec"], [], 2),
        (BRITAIN, "Kingston", ["Prescott"], ["Plattsburgh", "Ogdensburg"], 2),
        (BRITAIN, "Kingston", ["Prescott"], ["Plattsburgh", "Ogdensburg", "Sackett's Harbor"], 3),
        (BRITAIN, "Amherstburg", ["York", "London", "Port Dover"], [], 2),
        (BRITAIN, "Amherstburg", ["York", "London"], [], 3),
    ],
)
def test_supply_runs_from_a_held_source_through_held_towns(table, side, town, us_conquests, british_conquests, pips):
    table.place(side, town, pips=[2], full=4)
    for invader, conquests in ((US, us_conquests), (BRITAIN, british_conquests)):
        for conquest in conquests:
            table.place(invader, conquest, pips=[1])
    table.order(side, "pass")
    assert table.pips(side, town) == [pips]
