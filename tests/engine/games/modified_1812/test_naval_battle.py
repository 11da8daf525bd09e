import pytest

from tests.engine.games.modified_1812.table import BRITAIN, US


def sail_out(table, us, britain):
    table.place_ships(US, "Oswego", us)
    table.place_ships(BRITAIN, "Lake Ontario", britain)
    return table.order(US, "sail to Lake Ontario")


@pytest.mark.rule("modified-1812", "lake-control", absent=True)
def test_ships_in_port_neither_control_a_lake_nor_fight_for_it(table):
    table.place_ships(US, "Oswego", 1)
    table.place_ships(BRITAIN, "Kingston", 3)
    assert table.view().lake_holder("lake-ontario") is None
    assert table.order(US, "sail to Lake Ontario").rolls == []
    assert table.view().lake_holder("lake-ontario") is US


@pytest.mark.rule("modified-1812", "naval-battle", "lake-control")
def test_sixes_disable_ships_and_only_the_winner_saves_its_own(table):
    table.both_stand_by("withdraw", "never")
    table.dice.script("naval-battle", US, [6, 5, 5], [6, 6])
    table.dice.script("naval-battle", BRITAIN, [6, 5], [5])
    report = sail_out(table, 3, 2)
    assert (report.dice("naval-battle", US), report.dice("naval-battle", BRITAIN)) == ([3, 2], [2, 1])
    assert (table.ships(US), table.ships(BRITAIN)) == ({"Lake Ontario": (2, 0), "Sackett's Harbor": (0, 1)}, {})


@pytest.mark.rule("modified-1812", "naval-battle", "lake-control")
def test_fleets_that_disable_each_other_are_both_lost(table):
    table.dice.script("naval-battle", US, [6])
    table.dice.script("naval-battle", BRITAIN, [6])
    assert "Nobody controls Lake Ontario" in sail_out(table, 1, 1).public
    assert table.ships(US) == table.ships(BRITAIN) == {}


@pytest.mark.rule("modified-1812", "naval-withdrawal")
def test_the_attacker_decides_first_and_whoever_withdraws_loses_its_disabled_ships(table):
    table.both_stand_by("withdraw", "ask")
    table.dice.script("naval-battle", US, [6])
    sail_out(table, 2, 2)
    assert table.asked == ("fight-or-withdraw", US)
    table.order(US, "stand")
    assert "1 ready ship against 2" in table.prompt(BRITAIN)
    assert table.order(BRITAIN, "withdraw to York").rolls == []
    assert (table.ships(US), table.ships(BRITAIN)) == ({"Lake Ontario": (2, 0)}, {"York": (1, 0)})


@pytest.mark.rule("modified-1812", "naval-withdrawal")
@pytest.mark.parametrize(
    ("policy", "ships", "place"),
    [
        ("outnumbered", 1, "Sackett's Harbor"),
        ("outnumbered", 2, "Lake Ontario"),
        ("never", 1, "Lake Ontario"),
        ("at-once", 3, "Sackett's Harbor"),
    ],
)
def test_a_standing_order_decides_whether_to_withdraw(table, policy, ships, place):
    table.set_standing(US, "withdraw", policy, "Lake Ontario")
    table.set_standing(BRITAIN, "withdraw", "ask")
    sail_out(table, ships, 2)
    assert table.ships(US) == {place: (ships, 0)}


@pytest.mark.rule("modified-1812", "naval-withdrawal", absent=True)
def test_a_fleet_with_no_port_fights_on_unasked_and_cannot_save_its_disabled_ships(table):
    table.set_standing(US, "withdraw", "never")
    table.set_standing(BRITAIN, "withdraw", "ask")
    table.place(US, "Ile aux Noix", pips=[1])
    table.place_ships(US, "Plattsburgh", 1)
    table.place_ships(BRITAIN, "Lake Champlain", 2)
    table.dice.script("naval-battle", US, [6])
    table.dice.script("naval-battle", BRITAIN, [1], [6])
    table.order(US, "sail to Lake Champlain")
    assert (table.ships(US), table.ships(BRITAIN)) == ({}, {"Lake Champlain": (1, 0)})
