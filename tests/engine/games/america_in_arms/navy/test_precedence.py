import pytest

from tests.engine.games.america_in_arms.navy.table import BRITISH_I, US_I
from tests.engine.games.america_in_arms.table import BRITAIN, FRANCE, SPAIN, US


def sailing_order(table):
    order = []
    while len(table.position.stack) > 1:
        order.append(table.position.decision.power)
        table.order(table.asked[1], "pass")
    return order


@pytest.mark.rule("america-in-arms", "us-naval-order")
@pytest.mark.parametrize(
    ("policy", "order"), [("usual", [US, BRITAIN]), ("first", [US, BRITAIN]), ("last", [BRITAIN, US])]
)
def test_the_us_choice_wins(table, policy, order):
    table.fleet(US_I, "Boston", 1)
    table.fleet(BRITISH_I, "Halifax", 1)
    table.set_standing(BRITAIN, "naval-order", "ask")
    table.set_standing(US, "naval-order", policy)
    table.naval_phase()
    assert sailing_order(table) == order


@pytest.mark.rule("america-in-arms", "us-naval-order")
def test_the_us_picks_after_britain_and_only_first_or_last(table):
    table.lay_out("1805", ("france", "spain", "us-player"))
    for fleet, port in {
        US_I: "Boston",
        BRITISH_I: "Halifax",
        "french-fleet-1": "Brest",
        "spanish-fleet-1": "Cadiz",
    }.items():
        table.fleet(fleet, port, 1)
    for seat in (US, BRITAIN):
        table.set_standing(seat, "naval-order", "ask")
    table.naval_phase()
    table.order(BRITAIN, "go second")
    assert "France, then Britain, then Spain" in table.prompt(US)
    assert table.refusal(US, "go second").rule == "us-naval-order"
    table.order(US, "last")
    assert sailing_order(table) == [FRANCE, BRITAIN, SPAIN, US]


@pytest.mark.rule("america-in-arms", "us-naval-order", absent=True)
def test_powers_with_nothing_to_move_or_no_player_are_passed_over(table):
    table.fleet(US_I, "Boston", 1)
    table.fleet(BRITISH_I, "Halifax", 0)
    table.fleet("french-fleet-1", "Brest", 5)
    table.set_standing(US, "naval-order", "ask")
    table.naval_phase()
    assert sailing_order(table) == [US]
    assert sorted(table.state.acted) == sorted([US, BRITAIN, FRANCE, SPAIN])


def test_who_sails_first_is_told_only_when_it_changes(table):
    table.fleet(US_I, "Boston", 1)
    table.fleet(BRITISH_I, "Halifax", 1)
    assert "chooses to sail first" in table.naval_phase().public
    assert table.naval_phase().public == ""
    table.set_standing(US, "naval-order", "last")
    assert "chooses to sail last" in table.naval_phase().public


def test_a_turn_in_which_no_fleet_moves_takes_one_line(table):
    table.fleet(US_I, "Boston", 1)
    assert table.sail(US, "pass").public == "The US naval turn: no fleet moves"


@pytest.mark.parametrize(
    ("policy", "at_war", "station", "is_asked"),
    [
        ("stay", False, "port", False),
        ("ask", False, "port", True),
        ("stay", True, "port", True),
        ("stay", False, "sea", True),
    ],
)
def test_a_patron_is_not_asked_about_a_us_navy_that_is_laid_up(table, policy, at_war, station, is_asked):
    table.lay_out("1805", ("france", "spain"))
    table.state.controllers[US] = FRANCE
    table.fleet(
        US_I, "Boston" if station == "port" else table.board.name(table.board.areas["massachusetts"].coast[0]), 1
    )
    table.set_standing(FRANCE, "us-navy", policy)
    if at_war:
        table.war()
    table.naval_phase()
    assert sailing_order(table) == [US] * is_asked


def test_the_status_says_when_a_patron_sails_for_the_us(table):
    table.lay_out("1805", ("france", "spain"))
    table.state.controllers[US] = FRANCE
    table.fleet(US_I, "Boston", 1)
    table.fleet("french-fleet-1", "Brest", 1)
    table.war()
    table.naval_phase()
    assert table.position.status == "France to sail for the US"
    table.order(FRANCE, "pass")
    assert table.position.status == "France to sail"
