import pytest

from engine.games.american_revolution.state import Alliance
from tests.engine.games.american_revolution.table import AMERICA, BRITAIN, FRANCE, SPAIN, force


@pytest.fixture(autouse=True)
def blockade(table):
    table.man_the_stations()


@pytest.mark.rule("american-revolution", "income")
def test_income_follows_the_land_and_savings_carry_over(table):
    table.place(BRITAIN, "Boston", "1 infantry")
    for seat in (BRITAIN, AMERICA, BRITAIN, AMERICA):
        table.turn(seat, "hold")
    assert table.state.treasuries[BRITAIN] == 2 * (106 + 7 + 5)
    assert table.state.treasuries[AMERICA] == 2 * (50 // 2 + 10)
    assert table.state.treasuries[FRANCE] == table.state.treasuries[SPAIN] == 0


@pytest.mark.rule("american-revolution", "building")
def test_a_territory_takes_its_value_and_two(table):
    assert "takes 4 new units a turn." in table.refused(AMERICA, "build 5 militia in Albany").text
    assert "room for 1 more" in table.refused(AMERICA, "build 3 militia in Albany", "build 2 cannon in Albany").text
    table.turn(AMERICA, "build 4 militia in Albany")
    assert (table.at("Albany", AMERICA), table.state.treasuries[AMERICA]) == (force("4 militia"), 38 - 8)


@pytest.mark.rule("american-revolution", "building")
def test_a_draft_spends_to_the_last_point_and_no_further(table):
    lines = "build 2 ships in New York", "build 3 militia in Albany"
    assert "you will have 0 left" in table.refused(AMERICA, *lines, "build 1 militia in Norfolk").text
    table.turn(AMERICA, *lines)
    assert (table.at("New York Bight", AMERICA), table.state.treasuries[AMERICA]) == (force("2 ship"), 0)


@pytest.mark.rule("american-revolution", "units")
@pytest.mark.parametrize(("seat", "line"), [(BRITAIN, "build 1 militia"), (AMERICA, "build 1 Hessian in Albany")])
def test_each_power_has_its_own_arms(table, seat, line):
    assert table.refused(seat, line).rule == "units"


@pytest.mark.rule("american-revolution", "militia-anywhere", "forts")
def test_militia_rise_anywhere_free_at_twice_the_price_and_take_ticonderoga_on_turn_1(table):
    table.set_turn(1)
    table.place(BRITAIN, "Concord", "1 infantry")
    assert table.refused(AMERICA, "build 1 militia in Concord").rule == "militia-anywhere"
    assert "only militia" in table.refused(AMERICA, "build 1 infantry in Vermont").text
    assert "cannot build" in table.refused(AMERICA, "build 1 militia in Richelieu").text
    assert "Spent 4," in table.turn(AMERICA, "build 1 militia in Ticonderoga").public
    assert table.at("Ticonderoga", AMERICA) == force("1 militia, 4 cannon")


@pytest.mark.rule("american-revolution", "building")
def test_britain_builds_at_home_or_at_triple_in_a_city_held_since_its_turn_began(table):
    table.place(BRITAIN, "Boston", "1 infantry")
    table.place(BRITAIN, "Plymouth", "1 infantry")
    assert "since its turn began" in table.refused(BRITAIN, "Plymouth to Newport", "build 1 cannon in Newport").text
    assert "only in the British Isles" in table.refused(BRITAIN, "build 1 Hessian in Boston").text
    assert "Spent 27," in table.turn(BRITAIN, "build 1 infantry in Boston", "build 5 Hessians").public
    assert table.at("British Isles", BRITAIN) == force("5 hessian")


@pytest.mark.rule("american-revolution", "canada")
def test_canada_raises_ten_infantry_and_two_cannon_in_the_whole_war(table):
    table.fund(BRITAIN, 500)
    table.turn(BRITAIN, "build 5 infantry in Quebec", "build 4 infantry and 1 cannon in Montreal")
    for units in ("2 infantry", "2 cannon", "1 dragoon", "1 general", "1 ship"):
        assert table.refused(BRITAIN, f"build {units} in Quebec").rule == "canada"
    table.turn(BRITAIN, "build 1 infantry and 1 cannon in Quebec")
    assert table.refused(BRITAIN, "build 1 infantry in Montreal").rule == "canada"


@pytest.mark.rule("american-revolution", "building", "burning", "attack")
def test_moves_burnings_and_builds_go_in_one_submission_in_any_order(table):
    table.place(BRITAIN, "Plymouth", "7 infantry")
    table.place(AMERICA, "Newport", "1 militia")
    table.turn(BRITAIN, "build 2 cannon", "move 2 infantry from Plymouth to Newport", "burn Plymouth")
    assert table.asked[0] == "pause"
    assert (table.burned, table.at("Newport", BRITAIN)) == (["Plymouth"], force("1 infantry"))
    assert table.at("British Isles", BRITAIN) == force("2 cannon")


@pytest.fixture
def doomed_attack(table):
    table.place(BRITAIN, "Boston", "2 infantry")
    table.place(AMERICA, "Concord", "1 militia")
    return "attack Boston", "build 2 cannon in Boston", "build 1 militia in Albany"


@pytest.mark.rule("american-revolution", "building")
def test_a_build_that_the_battles_make_impossible_is_dropped_with_a_notice_and_its_money_kept(table, doomed_attack):
    report = table.turn(AMERICA, *doomed_attack)
    assert report.private(AMERICA) == [
        "Your build of 2 cannon in Boston is dropped, and you keep its money. The enemy is in Boston."
    ]
    assert "cannon" not in report.public
    assert (table.at("Albany", AMERICA), table.state.treasuries[AMERICA]) == (force("1 militia"), 35 - 2)


@pytest.mark.rule("american-revolution", "building")
def test_a_player_may_ask_to_build_after_the_battles(table, doomed_attack):
    table.set_standing(AMERICA, "builds", "ask")
    table.turn(AMERICA, *doomed_attack)
    table.order(AMERICA, "build 3 infantry in Newport")
    assert table.view().deployed(AMERICA) == {"newport": force("3 infantry")}


@pytest.mark.rule("american-revolution", "building")
def test_america_cannot_spend_what_france_wins_later_in_the_turn(table):
    table.state.realign(alliance=Alliance.FIGHTING)
    table.place(BRITAIN, "Charleston", "1 infantry")
    table.place(FRANCE, "Camden", "9 infantry")
    table.begin(AMERICA)
    attack = "move Camden to Charleston"
    assert "America builds nothing so far, with 36 to spend" in table.read_back(AMERICA, attack)
    assert "The enemy is in Charleston" in table.refusal(AMERICA, attack, "build 1 militia in Charleston").text
    assert table.refusal(AMERICA, attack, "build 7 cannon in Boston").rule == "building"
