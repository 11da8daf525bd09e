import pytest

from tests.engine.games.modified_1812.table import BRITAIN, DRAGOONS, INFANTRY, NATIVE, US


@pytest.mark.rule("modified-1812", "movement")
def test_a_group_may_split_and_leave_blocks_behind(table):
    table.place(US, "Utica", pips=[4, 3, 2])
    report = table.order(US, "move A to Oswego", "move C to Albany")
    assert [table.pips(US, town) for town in ("Oswego", "Utica", "Albany")] == [[4], [3], [2]]
    assert report.rolls == []


@pytest.mark.rule("modified-1812", "movement")
@pytest.mark.parametrize(
    ("lines", "moved"),
    [
        (["move Utica to Albany"], [2, 4, 3]),
        (["move 2 blocks from Utica to Albany"], [4, 3]),
        (["move dragoons to Albany"], [2]),
        (["move infantry from Utica to Albany"], [4, 3]),
        (["move B, B to Albany"], [4]),
        (["move B to Albany", "move B to Albany"], [4]),
        (["move B, C to Albany", "move B to Oswego"], [3]),
        (["move Utica to Oswego", "move Utica to Albany"], [2, 4, 3]),
        (["move B to Oswego", "move rest to Albany"], [2, 3]),
    ],
)
def test_ways_of_naming_blocks(table, lines, moved):
    table.place(US, "Utica", pips=[2], kind=DRAGOONS)
    table.place(US, "Utica", pips=[4, 3])
    table.order(US, *lines)
    assert table.pips(US, "Albany") == moved


@pytest.mark.rule("modified-1812", "movement")
def test_a_count_of_blocks_does_not_take_the_dragoons_named_beside_it(table):
    table.place(US, "Utica", pips=[2], kind=DRAGOONS)
    table.place(US, "Utica", pips=[1, 1])
    table.order(US, "move 1 block and dragoons from Utica to Albany")
    assert table.pips(US, "Albany") == [2, 1]


@pytest.mark.rule("modified-1812", "movement")
@pytest.mark.parametrize(
    ("lines", "reason"),
    [
        (["move Buffalo to Erie"], "no blocks at Buffalo. Your blocks are at Plattsburgh."),
        (["move to Ogdensburg"], "Say where they start"),
        (["move C to Ogdensburg"], "no block C. Yours are A and B."),
        (["move 3 blocks from Plattsburgh to Ogdensburg"], "You have A (infantry 4) and B (infantry 3)."),
        (["move A to Plattsburgh"], "at Plattsburgh already"),
        (["move A to Montreal"], "Enemy blocks bar the road to Montreal. By road they can reach Ile aux Noix"),
        (["move A via Ogdensburg to Albany"], "No open road"),
        (["move Plattsburgh to Ogdensburg", "move A to Ticonderoga"], "Remove a line first"),
    ],
)
def test_an_illegal_march_is_refused_with_what_would_be_legal(table, lines, reason):
    table.place(US, "Plattsburgh", pips=[4, 3])
    table.place(BRITAIN, "Ile aux Noix", pips=[2])
    assert reason in table.refusal(US, *lines).text


@pytest.mark.rule("modified-1812", "movement")
def test_an_attacker_must_choose_between_equal_roads(table):
    table.place(US, "Montreal", pips=[2], kind=DRAGOONS)
    table.place(BRITAIN, "Sackett's Harbor", pips=[4])
    assert "`via Prescott, Ogdensburg`" in table.refusal(US, "move A to Sackett's Harbor").text
    assert "The US retreats to Kingston." in table.order(US, "move A via Kingston to Sackett's Harbor").public


@pytest.mark.rule("modified-1812", "force-march")
def test_each_infantry_block_going_two_towns_loses_a_pip_on_four_or_more(table):
    table.place(US, "Ogdensburg", pips=[4, 4, 4])
    table.dice.script("force-march", US, [3, 4, 6])
    report = table.order(US, "move Ogdensburg to Montreal")
    assert table.pips(US, "Montreal") == [4, 3, 3]
    assert "`3 4 6` (#1), 2 pips lost." in report.public
    assert report.private(US) == ["After the forced march B is down to 3 and C is down to 3."]


@pytest.mark.rule("modified-1812", "force-march", absent=True)
@pytest.mark.parametrize(
    ("kind", "town"), [(INFANTRY, "Three Rivers"), (NATIVE, "Three Rivers"), (DRAGOONS, "Montreal")]
)
def test_a_march_within_the_safe_distance_rolls_nothing(table, kind, town):
    table.place(BRITAIN, "Quebec", pips=[2], kind=kind)
    assert table.order(BRITAIN, f"move Quebec to {town}").rolls == []
    assert table.pips(BRITAIN, town) == [2]


@pytest.mark.rule("modified-1812", "force-march")
@pytest.mark.parametrize(("kind", "town"), [(INFANTRY, "Montreal"), (NATIVE, "Montreal"), (DRAGOONS, "Prescott")])
def test_one_town_more_is_a_forced_march(table, kind, town):
    table.place(BRITAIN, "Quebec", pips=[2], kind=kind)
    assert "Forced march: A will lose a pip" in table.read_back(BRITAIN, f"move Quebec to {town}")
    table.dice.script("force-march", BRITAIN, [4])
    assert "1 pip lost" in table.order(BRITAIN, f"move Quebec to {town}").public


@pytest.mark.rule("modified-1812", "force-march")
@pytest.mark.parametrize(
    ("kind", "town", "reason"),
    [
        (INFANTRY, "Prescott", "Prescott is 3 towns from Quebec, and infantry march 2 at most."),
        (NATIVE, "Prescott", "the Native block marches 2 at most."),
        (DRAGOONS, "Kingston", "Kingston is 4 towns from Quebec, and dragoons march 3 at most."),
    ],
)
def test_nobody_marches_further(table, kind, town, reason):
    table.place(BRITAIN, "Quebec", pips=[2], kind=kind)
    assert reason in table.refusal(BRITAIN, f"move Quebec to {town}").text


@pytest.mark.rule("modified-1812", "force-march")
def test_in_a_mixed_group_only_the_infantry_roll_and_they_set_the_limit(table):
    table.place(BRITAIN, "Quebec", pips=[2], kind=DRAGOONS)
    table.place(BRITAIN, "Quebec", pips=[4, 3])
    assert table.refusal(BRITAIN, "move Quebec to Prescott").rule == "force-march"
    report = table.order(BRITAIN, "move Quebec to Montreal")
    assert report.dice("force-march", BRITAIN) == [2]
    assert "no losses" in report.public


@pytest.mark.rule("modified-1812", "force-march")
@pytest.mark.parametrize("defenders", [[], [3]])
def test_a_block_that_dies_on_the_march_neither_fights_nor_captures(table, defenders):
    table.place(US, "Ogdensburg", pips=[1])
    table.place(BRITAIN, "Montreal", pips=defenders)
    table.dice.script("force-march", US, [4])
    report = table.order(US, "move Ogdensburg to Montreal")
    assert "1 block destroyed" in report.public
    assert "land-battle" not in report.rules
    assert table.holder("Montreal") is BRITAIN


@pytest.mark.rule("modified-1812", "no-border-refusal")
def test_us_blocks_cross_the_border_without_a_roll(table):
    table.place(US, "Buffalo", pips=[4, 2])
    assert table.order(US, "move Buffalo to Fort George").rolls == []
    assert table.pips(US, "Fort George") == [4, 2]


@pytest.mark.rule("modified-1812", "lake-crossing")
def test_each_ship_on_the_lake_carries_one_block(table):
    table.place(US, "Oswego", pips=[4, 3, 2])
    table.place_ships(US, "Lake Ontario", 2)
    table.place_ships(US, "Oswego", 1)
    assert "room for 2, not 3" in table.refusal(US, "cross Oswego to York").text
    assert "room for 1, not 2" in table.refusal(US, "cross A to York", "cross B, C to Ancaster").text
    report = table.order(US, "cross A, B to York", "move C to Utica")
    assert (table.pips(US, "York"), table.pips(US, "Utica"), report.rolls) == ([4, 3], [2], [])


@pytest.mark.rule("modified-1812", "lake-crossing")
def test_a_scenario_may_give_ships_more_room(table):
    table.lay_out(navy={"blocks_per_ship": 2})
    table.place(US, "Oswego", pips=[4, 3, 2])
    table.place_ships(US, "Lake Ontario", 1)
    assert "carries 2 blocks" in table.refusal(US, "cross Oswego to York").text
    table.order(US, "cross A, B to York")
    assert table.pips(US, "York") == [4, 3]


@pytest.mark.rule("modified-1812", "lake-crossing")
def test_a_crossing_needs_the_lake_and_ships_that_sail_this_turn_count(table):
    table.place(US, "Oswego", pips=[4])
    table.place_ships(US, "Sackett's Harbor", 1)
    assert "`cross from Oswego to York`" in table.refusal(US, "move Oswego to York").text
    assert "`sail to Lake Ontario`" in table.refusal(US, "cross Oswego to York").text
    table.order(US, "sail to Lake Ontario", "cross Oswego to York")
    assert table.holder("York") is US


@pytest.mark.rule("modified-1812", "lake-crossing")
def test_a_crossing_joins_two_ports_of_one_lake(table):
    table.place(US, "Oswego", pips=[4])
    table.place(US, "Utica", pips=[4])
    table.place_ships(US, "Lake Ontario", 1)
    assert "can reach Rochester" in table.refusal(US, "cross Oswego to Detroit").text
    assert "Utica is not on a lake" in table.refusal(US, "cross Utica to York").text


@pytest.mark.rule("modified-1812", "lake-crossing")
@pytest.mark.parametrize(("british_fire", "at_york"), [([5], [4, 3]), ([6], [])])
def test_a_crossing_is_secretly_called_off_if_the_naval_battle_leaves_too_few_ships(table, british_fire, at_york):
    table.place(US, "Oswego", pips=[4, 3])
    table.place_ships(US, "Oswego", 2)
    table.place_ships(BRITAIN, "Lake Ontario", 1)
    table.dice.script("naval-battle", US, [6])
    table.dice.script("naval-battle", BRITAIN, british_fire)
    report = table.order(US, "sail to Lake Ontario", "cross Oswego to York")
    assert table.pips(US, "York") == at_york
    assert ("York" in report.public) == bool(at_york)
    assert any("called off" in line for line in report.private(US)) != bool(at_york)
