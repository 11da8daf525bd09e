import pytest

from engine.games.america_in_arms.army.phase import LandPhase
from tests.engine.games.america_in_arms.army.turns import play, run
from tests.engine.games.america_in_arms.table import BRITAIN, FRANCE, SPAIN, US


def turns_taken(table):
    run(table, LandPhase())
    seats = []
    while table.asked[0] == "land-turn":
        seats.append(table.asked[1])
        table.order(seats[-1], "pass")
    return seats


@pytest.mark.rule("america-in-arms", "land-turn")
@pytest.mark.parametrize(
    ("slot", "seats"),
    [("first", [FRANCE, BRITAIN, SPAIN]), ("second", [BRITAIN, FRANCE, SPAIN]), ("last", [BRITAIN, SPAIN, FRANCE])],
)
def test_france_picks_its_place(table, slot, seats):
    table.lay_out("1805", ("france", "spain"))
    table.set_date("March 1805")
    table.war(FRANCE, BRITAIN)
    table.set_standing(FRANCE, "land-order", slot)
    assert turns_taken(table) == seats


@pytest.mark.rule("america-in-arms", "land-turn")
def test_a_power_with_nothing_to_move_is_asked_only_as_a_quarter_ends(table):
    table.corps("us-corps", "Hudson", us_infantry=4)
    table.corps("british-1", "Jamaica", british_infantry=4)
    table.set_date("August 1812")
    assert turns_taken(table) == [US]
    table.set_date("September 1812")
    assert turns_taken(table) == [BRITAIN, US]


def test_a_power_without_a_player_still_forages(table):
    table.set_date("July 1812")
    table.war(SPAIN, US)
    table.corps("spanish-1", "Alabama", spanish_infantry=3)
    table.dice.script("forage", SPAIN, [6])
    assert turns_taken(table) == []
    assert table.state.contents["spanish-1"].size == 2


def test_orders_in_advance_are_filed_in_secret(table):
    report = play(table, BRITAIN, "declare war on US")
    assert [order["verb"] for order in table.state.pending[BRITAIN]] == ["declare"]
    assert "war" not in report.public
