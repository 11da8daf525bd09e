import re

import pytest

from tests.engine.games.american_revolution.table import AMERICA, BRITAIN, FRANCE, HIT, MISS, force, needs


def attack(table, british, american, *, origin="Boston", place="Concord"):
    table.place(BRITAIN, origin, british)
    table.place(AMERICA, place, american)
    return table.turn(BRITAIN, f"move {origin} to {place}")


@pytest.mark.rule("american-revolution", "attack", "battle")
def test_moving_in_among_the_enemy_is_an_attack_and_each_arm_has_its_numbers(table):
    report = attack(table, "1 infantry, 2 hessian, 3 cannon, 4 dragoon", "1 infantry, 2 militia, 3 cannon, 1 dragoon")
    assert needs(report, BRITAIN) == {3: 1, 4: 2, 6: 7}
    assert needs(report, AMERICA) == {6: 2, 3: 2, 2: 3}
    assert "Britain takes Concord in 1 round." in report.public


@pytest.mark.rule("american-revolution", "attack", absent=True)
def test_moving_into_an_empty_territory_is_none(table):
    assert attack(table, "1 infantry", "").rolls == []
    assert table.view().holder("concord") is BRITAIN


@pytest.mark.rule("american-revolution", "battle")
def test_dice_hit_at_or_under_their_number_and_both_sides_fire_at_once(table):
    table.set_standing(BRITAIN, "break-off", "never")
    table.dice.script("battle", BRITAIN, [4, 4], [3, 4], [3])
    table.dice.script("battle", AMERICA, [7, 7], [6, 7], [6])
    assert "Nobody is left in Concord after 3 rounds." in attack(table, "2 infantry", "2 infantry").public


@pytest.mark.rule("american-revolution", "rivers")
def test_only_those_who_cross_a_river_suffer_and_for_the_whole_battle(table):
    table.misses(AMERICA)
    table.place(BRITAIN, "West Jersey", "2 cannon, 1 infantry")
    table.place(BRITAIN, "Delaware", "3 cannon")
    table.place(AMERICA, "Philadelphia", "7 militia")
    table.set_standing(BRITAIN, "break-off", "never")
    report = table.turn(BRITAIN, "move West Jersey to Philadelphia", "move Delaware to Philadelphia")
    assert needs(report, BRITAIN) == needs(report, BRITAIN, 2) == {6: 3, 4: 2, 1: 1}


@pytest.mark.rule("american-revolution", "rivers")
def test_no_penalty_takes_a_number_below_one(table):
    table.place(AMERICA, "Long Island", "2 militia")
    table.place(BRITAIN, "New York", "1 infantry")
    assert needs(table.turn(AMERICA, "attack New York"), AMERICA) == {1: 2}


@pytest.mark.rule("american-revolution", "forts")
def test_a_fort_helps_its_defenders_and_yields_its_cannon_once(table):
    table.place(AMERICA, "Vermont", "1 militia")
    table.turn(AMERICA, "move Vermont to Ticonderoga")
    assert table.at("Ticonderoga", AMERICA) == force("1 militia, 4 cannon")
    table.misses(AMERICA)
    report = attack(table, "5 infantry", "", origin="Albany", place="Ticonderoga")
    assert needs(report, AMERICA) == {4: 1, 3: 4}
    assert table.at("Ticonderoga", BRITAIN) == force("5 infantry")


@pytest.mark.rule("american-revolution", "attack")
def test_allies_defend_together_and_the_larger_chooses_the_losses(table):
    table.lay_out("three-players")
    table.set_standing(FRANCE, "losses", "ask")
    table.place(FRANCE, "Concord", "2 infantry")
    report = attack(table, "1 cannon", "1 militia")
    assert (needs(report, AMERICA), needs(report, FRANCE)) == ({3: 1}, {6: 2})
    assert table.asked == ("choose-losses", FRANCE)
    table.order(FRANCE, "lose 1 American militia")
    assert table.view().stacks("concord") == {FRANCE: force("2 infantry")}


@pytest.mark.rule("american-revolution", "attack")
def test_allies_attack_alone(table):
    table.lay_out("three-players")
    table.place(FRANCE, "Concord", "3 infantry")
    table.place(AMERICA, "Concord", "1 militia")
    table.place(BRITAIN, "Boston", "1 infantry")
    assert needs(table.turn(AMERICA, "move Concord to Boston"), FRANCE) == {}
    assert table.at("Concord", FRANCE) == force("3 infantry")


@pytest.mark.rule("american-revolution", "losses")
@pytest.mark.parametrize(("policy", "lost"), [("cheapest", "militia"), ("weakest", "cannon"), ("dearest", "dragoon")])
def test_the_loss_order_is_a_secret_standing_order_that_spares_generals(table, policy, lost):
    table.set_standing(AMERICA, "losses", policy, "Concord")
    report = attack(table, "1 infantry", "1 militia, 1 infantry, 1 cannon, 1 dragoon, gates")
    assert {"militia", "infantry", "cannon", "dragoon", "gates"} - table.at("Concord", AMERICA).keys() == {lost}
    assert f"`losses {policy}`" in report.private(AMERICA)[0]
    assert policy not in report.public


@pytest.mark.rule("american-revolution", "losses")
def test_a_standing_order_keeps_one_unit_to_watch_the_hessians(table):
    table.set_standing(BRITAIN, "losses", "dearest")
    attack(table, "2 hessian, 2 cannon", "2 militia")
    assert table.at("Concord", BRITAIN) == force("1 hessian, 1 cannon")


@pytest.mark.rule("american-revolution", "withdrawal", absent=True)
@pytest.mark.parametrize(
    ("policy", "infantry", "stays"),
    [
        *(("at-once", 20, False), ("cautious", 8, False), ("cautious", 10, True)),
        *(("steady", 7, False), ("steady", 8, True), ("stubborn", 5, False), ("stubborn", 7, True)),
        ("never", 1, True),
    ],
)
def test_when_to_break_off_is_a_standing_order(table, policy, infantry, stays):
    table.set_standing(BRITAIN, "break-off", policy)
    table.dice.script("battle", BRITAIN, [MISS] * infantry)
    table.misses(AMERICA)
    attack(table, f"{infantry} infantry", "6 infantry")
    assert table.at("Concord" if stays else "Boston", BRITAIN) == {"infantry": infantry}


@pytest.mark.rule("american-revolution", "withdrawal")
def test_an_attacker_withdraws_only_the_way_it_came_and_those_who_landed_fight_on(table):
    table.set_standing(BRITAIN, "break-off", "ask")
    table.place(BRITAIN, "Concord", "1 infantry")
    table.place(BRITAIN, "Massachusetts Bay", "1 transport, 1 cannon")
    table.place(AMERICA, "Plymouth", "1 militia")
    table.misses(AMERICA)
    table.dice.script("battle", BRITAIN, [MISS], [MISS], [HIT])
    table.turn(BRITAIN, "move Concord to Plymouth", "land 1 cannon at Plymouth")
    assert "only to Concord" in table.refusal(BRITAIN, "withdraw to Boston").text
    table.order(BRITAIN, "withdraw")
    assert (table.at("Concord", BRITAIN), table.at("Plymouth", BRITAIN)) == (force("1 infantry"), force("1 cannon"))


@pytest.mark.rule("american-revolution", "battle")
def test_a_kind_of_unit_throws_one_roll_whatever_its_modifiers(table):
    table.dice.script("battle", BRITAIN, [4, 4, 4, 4, 4, 4, 4, 4])
    report = attack(table, "8 infantry, 1 howe", "1 militia")
    assert re.search(r"8 infantry, \d at \d \(general\) then \d at 3 `4 4 4 4 4 4 4 4`", report.public)
    assert report.rolls[0].key.endswith("/concord/1/britain/infantry/britain/1")
