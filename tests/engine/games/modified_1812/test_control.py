import pytest

from tests.engine.games.modified_1812.table import BRITAIN, US

RAID = "move Sackett's Harbor to Kingston"


@pytest.mark.rule("modified-1812", "militia-flight")
def test_an_empty_town_falls_without_a_shot(table):
    table.place(US, "Sackett's Harbor", pips=[1])
    assert table.order(US, RAID).rolls == []
    assert table.holder("Kingston") is US


@pytest.mark.rule("modified-1812", "militia-flight")
def test_the_militia_stop_firing_when_the_last_block_is_lost(table):
    table.both_stand_by("retreat", "never")
    table.place(US, "Sackett's Harbor", pips=[4])
    table.place(BRITAIN, "Kingston", pips=[2])
    table.dice.script("land-battle", US, [6], [6])
    report = table.order(US, RAID)
    assert report.dice("town-militia", BRITAIN) == [3, 3]
    assert "The US captures Kingston, worth 3. Its militia flee." in report.public


@pytest.mark.rule("modified-1812", "militia-flight", absent=True)
@pytest.mark.parametrize(("attacker", "start"), [(US, "Sackett's Harbor"), (BRITAIN, "York")])
def test_when_both_forces_die_the_town_is_its_home_sides(table, attacker, start):
    table.place(attacker, start, pips=[1])
    table.place(attacker.enemy, "Kingston", pips=[1])
    table.dice.script("land-battle", US, [6])
    table.dice.script("land-battle", BRITAIN, [6])
    assert "Both forces are destroyed" in table.order(attacker, "move A to Kingston").public
    assert table.holder("Kingston") is BRITAIN


@pytest.mark.rule("modified-1812", "control")
def test_a_captured_town_needs_a_garrison(table):
    table.place(US, "Kingston", pips=[4, 3])
    table.order(US, "move A to York")
    assert table.holder("Kingston") is US
    table.order(BRITAIN, "pass")
    assert "back in British hands" in table.order(US, "move B to York").public
    assert table.holder("Kingston") is BRITAIN


@pytest.mark.rule("modified-1812", "control")
def test_a_town_is_retaken_by_beating_its_garrison(table):
    table.place(US, "Kingston", pips=[1])
    table.place(BRITAIN, "York", pips=[4])
    table.dice.script("land-battle", BRITAIN, [6])
    assert "Britain retakes Kingston." in table.order(BRITAIN, "move York to Kingston").public
    assert table.holder("Kingston") is BRITAIN


@pytest.mark.rule("modified-1812", "control", absent=True)
def test_passing_through_captures_nothing(table):
    table.place(BRITAIN, "Amherstburg", pips=[4])
    table.order(BRITAIN, "move Amherstburg to Fort Meigs")
    assert (table.holder("Detroit"), table.holder("Fort Meigs")) == (US, BRITAIN)
    assert table.pips(BRITAIN, "Detroit") == []


@pytest.mark.rule("modified-1812", "native-allies")
def test_the_native_block_joins_britain_at_detroit_once(table):
    table.place(BRITAIN, "Amherstburg", pips=[3])
    table.order(BRITAIN, "move Amherstburg to Detroit")
    assert list(map(str, table.view(BRITAIN).own("detroit"))) == ["A (infantry 3)", "B (Native 4)"]
    for line in ("move Detroit to Amherstburg", "move Amherstburg to Detroit"):
        while table.position.awaited == (US,):
            table.order(US, "pass")
        table.order(BRITAIN, line)
    assert table.pips(BRITAIN, "Detroit") == [3, 4]


@pytest.mark.rule("modified-1812", "ship-escape")
def test_each_ready_ship_escapes_on_four_or_more_and_unready_ones_are_lost(table):
    table.place(US, "Sackett's Harbor", pips=[4])
    table.place_ships(BRITAIN, "Kingston", 3, unready=2)
    table.place_ships(BRITAIN, "York", 1)
    table.dice.script("ship-escape", BRITAIN, [3, 4, 6])
    report = table.order(US, RAID)
    assert report.dice("ship-escape", BRITAIN) == [3]
    assert "2 escaped to Lake Ontario and 1 lost." in report.public
    assert table.ships(BRITAIN) == {"Lake Ontario": (2, 0), "York": (1, 0)}
    assert "escape-battle" not in report.rules


@pytest.mark.rule("modified-1812", "ship-escape", absent=True)
def test_ships_stay_put_while_their_port_holds_out(table):
    table.place(US, "Sackett's Harbor", pips=[1])
    table.place(BRITAIN, "Kingston", pips=[4])
    table.place_ships(BRITAIN, "Kingston", 1, unready=1)
    assert "ship-escape" not in table.order(US, RAID).rules
    assert table.ships(BRITAIN) == {"Kingston": (1, 1)}


@pytest.mark.rule("modified-1812", "ship-escape", "control")
def test_ships_must_flee_a_captured_port_that_is_left_empty(table):
    table.place(US, "Kingston", pips=[4])
    table.place_ships(US, "Kingston", 1)
    table.dice.script("ship-escape", US, [4])
    table.order(US, "move Kingston to Prescott")
    assert table.ships(US) == {"Lake Ontario": (1, 0)}


@pytest.mark.rule("modified-1812", "escape-battle", "naval-withdrawal")
def test_escapers_fight_one_round_before_they_may_withdraw(table):
    table.both_stand_by("withdraw", "ask")
    table.place(US, "Sackett's Harbor", pips=[4])
    table.place_ships(US, "Lake Ontario", 3)
    table.place_ships(BRITAIN, "Kingston", 1)
    table.dice.script("ship-escape", BRITAIN, [4])
    report = table.order(US, RAID)
    assert (report.dice("naval-battle", BRITAIN), report.dice("naval-battle", US)) == ([1], [3])
    assert table.asked == ("fight-or-withdraw", BRITAIN)
    assert "Fort George, York or Ancaster" in table.refusal(BRITAIN, "withdraw to Kingston").text
    table.order(BRITAIN, "withdraw to York")
    assert table.ships(BRITAIN) == {"York": (1, 0)}


@pytest.mark.rule("modified-1812", "escape-battle", absent=True)
def test_there_is_no_battle_if_no_ship_escapes(table):
    table.place(US, "Sackett's Harbor", pips=[4])
    table.place_ships(US, "Lake Ontario", 1)
    table.place_ships(BRITAIN, "Kingston", 1)
    table.dice.script("ship-escape", BRITAIN, [3])
    assert not {"escape-battle", "naval-battle"} & table.order(US, RAID).rules
    assert table.ships(BRITAIN) == {}


@pytest.mark.rule("modified-1812", "escape-battle")
def test_ships_from_two_ports_that_fall_together_fight_together(table):
    table.place(US, "Oswego", pips=[4, 4])
    table.place_ships(US, "Lake Ontario", 2)
    table.place_ships(BRITAIN, "Kingston", 1)
    table.place_ships(BRITAIN, "York", 1)
    table.dice.script("ship-escape", BRITAIN, [6], [6])
    table.dice.script("naval-battle", BRITAIN, [6, 6])
    report = table.order(US, "cross A to York", "cross B to Kingston")
    assert report.dice("naval-battle", BRITAIN) == [2]
    assert (table.ships(BRITAIN), table.ships(US)) == ({"Lake Ontario": (2, 0)}, {})
