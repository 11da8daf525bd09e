import pytest

from engine.games.american_revolution.powers import Camp
from engine.games.american_revolution.state import Alliance
from tests.engine.games.american_revolution.table import AMERICA, BRITAIN, FRANCE, NATIVE, OTHER_CITIES, SPAIN

CITIES = ("Boston", "New York", *OTHER_CITIES)


def occupy(table, *cities):
    for city in cities:
        table.place(BRITAIN, city, "1 infantry")


def winners_after(table, turns):
    for _ in range(turns):
        assert table.result is None
        table.end_turn()
    return table.result and table.result.winners


@pytest.fixture
def army(table):
    """America is not routed."""
    table.place(AMERICA, "Kentucky", "1 militia")


@pytest.mark.rule("american-revolution", "american-victory")
def test_empty_colonies_win_at_the_end_of_turn_11_but_not_of_turn_10(table, army):
    table.state.realign(native_camp=Camp.BRITISH)
    table.place(NATIVE, "Albany", "1 infantry")
    table.place(BRITAIN, "Quebec", "1 infantry")
    table.place(BRITAIN, "Chesapeake", "1 transport, 1 infantry")
    table.set_turn(10)
    assert winners_after(table, 2) == (AMERICA,)


@pytest.mark.rule("american-revolution", "american-victory", absent=True)
def test_one_british_unit_in_the_colonies_keeps_the_war_going(table, army):
    table.place(BRITAIN, "Vermont", "howe")
    table.set_turn(11)
    assert winners_after(table, 1) is None


@pytest.mark.rule("american-revolution", "american-victory")
@pytest.mark.parametrize("power", [AMERICA, FRANCE])
@pytest.mark.parametrize(("origin", "city"), [("Richelieu", "Montreal"), ("Northern Maine", "Quebec")])
def test_taking_montreal_or_quebec_wins_at_once_for_all_the_allies(table, power, origin, city):
    table.lay_out("five-players")
    table.state.realign(alliance=Alliance.FIGHTING)
    table.place(power, origin, "2 infantry")
    occupy(table, city)
    table.turn(power, f"attack {city}")
    assert table.result.winners == (AMERICA, FRANCE, SPAIN)
    assert table.result.reason.endswith("America, France and Spain win.")
    assert table.position.status == "Victory for America, France and Spain"


@pytest.mark.rule("american-revolution", "american-victory", absent=True)
@pytest.mark.parametrize(("power", "guard"), [(SPAIN, ""), (NATIVE, ""), (AMERICA, "1 infantry")])
def test_other_allies_in_quebec_or_an_attack_that_leaves_nobody_do_not_win(table, power, guard):
    table.lay_out("five-players")
    table.state.realign(alliance=Alliance.FIGHTING, native_camp=Camp.AMERICAN)
    table.place(power, "Northern Maine", "1 infantry")
    table.place(BRITAIN, "Quebec", guard)
    table.turn(power, "attack Quebec")
    assert table.result is None


@pytest.mark.rule("american-revolution", "british-victory")
def test_every_city_for_five_turns_wins_and_burned_ones_count_whoever_holds_them(table):
    table.scorch(*CITIES[-2:])
    table.place(AMERICA, CITIES[-1], "1 militia")
    occupy(table, *CITIES[:-2])
    assert winners_after(table, 5) == (BRITAIN,)


@pytest.mark.rule("american-revolution", "british-victory")
def test_losing_a_city_starts_the_count_again(table, army):
    occupy(table, *CITIES)
    winners_after(table, 4)
    table.state.remove("albany", BRITAIN, {"infantry": 1})
    winners_after(table, 1)
    occupy(table, "Albany")
    assert winners_after(table, 5) == (BRITAIN,)


@pytest.mark.rule("american-revolution", "british-victory")
def test_two_turns_running_with_no_american_land_unit_win(table):
    table.place(AMERICA, "Atlantic", "1 ship")
    table.place(FRANCE, "Albany", "1 infantry")
    winners_after(table, 1)
    table.place(AMERICA, "Vermont", "1 militia")
    winners_after(table, 1)
    table.state.remove("vermont", AMERICA, {"militia": 1})
    assert winners_after(table, 2) == (BRITAIN,)


@pytest.mark.rule("american-revolution", "american-victory")
def test_america_wins_if_both_sides_would(table):
    table.set_turn(10)
    assert winners_after(table, 2) == (AMERICA,)


@pytest.mark.rule("american-revolution", "last-turn")
@pytest.mark.parametrize(("cities", "winner"), [(7, AMERICA), (8, BRITAIN)])
def test_after_the_last_turn_the_cities_decide(table, army, cities, winner):
    occupy(table, *CITIES[:cities])
    table.set_turn(31)
    assert winners_after(table, 2) == (winner,)


@pytest.mark.rule("american-revolution", "british-victory")
@pytest.mark.parametrize(("camp", "winners"), [(None, 1), (Camp.AMERICAN, 1), (Camp.BRITISH, 2)])
def test_the_native_player_shares_the_result_of_the_side_that_it_joined(table, camp, winners):
    table.lay_out("four-players")
    table.state.realign(native_camp=camp)
    assert winners_after(table, 2) == (BRITAIN, NATIVE)[:winners]
