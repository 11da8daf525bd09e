import pytest

from engine.games.american_revolution.sequence import NewTurn
from engine.games.american_revolution.state import Alliance
from tests.engine.games.american_revolution.table import AMERICA, BRITAIN, FRANCE, SPAIN, force


@pytest.fixture(autouse=True)
def five_seats(table):
    table.lay_out("five-players")
    table.man_the_stations()


@pytest.mark.rule("american-revolution", "franklin")
def test_franklin_goes_one_territory_a_turn_and_never_into_the_enemy(table):
    table.place(BRITAIN, "Delaware", "1 infantry")
    for place in ("Delaware", "Richmond", "Delaware Bay"):
        assert table.refused(AMERICA, f"move Franklin to {place}").rule == "franklin"
    assert "7 moves away: `move Franklin to " in table.prompt(AMERICA)
    report = table.order(AMERICA, "move Franklin to Baltimore")
    assert report.public.splitlines()[:2] == ["Summer 1775: the American turn", "Franklin travels to Baltimore."]


@pytest.mark.rule("american-revolution", "franklin")
def test_franklin_flees_when_he_is_overrun(table):
    table.place(BRITAIN, "Delaware", "2 infantry")
    table.turn(BRITAIN, "move 1 infantry to Philadelphia")
    assert table.state.tracks.franklin in ("baltimore", "lancaster", "west-jersey", "wyoming-valley")


@pytest.mark.rule("american-revolution", "franklin", "french-entry")
def test_franklin_sails_from_florida_in_the_turn_after_he_gets_there(table):
    table.state.mark(franklin="south-georgia")
    table.turn(AMERICA, "move Franklin to Florida")
    assert not table.view().france_is_in
    assert "France and Spain enter the war." in table.begin(AMERICA).public


@pytest.mark.rule("american-revolution", "franklin", "french-entry")
def test_franklin_may_sail_through_a_broken_blockade(table):
    table.set_standing(AMERICA, "franklin", "ask")
    table.begin(AMERICA)
    assert table.asked == ("turn", AMERICA)
    table.turn(BRITAIN, "sail Chesapeake to Atlantic")
    table.turn(AMERICA, "stay")
    assert not table.view().france_is_in
    table.turn(AMERICA, "sail")
    assert table.view().france_is_in


def seats_asked_in_a_turn(table):
    asked, turn = [], table.position.progress.turn
    while table.position.progress.turn == turn:
        asked.append(table.asked[1])
        table.order(asked[-1], "hold")
    return asked


@pytest.mark.rule("american-revolution", "french-entry", "allied-forces", absent=True)
def test_the_allies_cost_nothing_until_the_turn_after_they_enter_and_the_fleet_comes_once(table):
    table.place(AMERICA, "Albany", "1 militia")
    table.play(NewTurn())
    assert seats_asked_in_a_turn(table) == ["britain", "america", "native"]
    table.state.mark(franklin="florida")
    assert seats_asked_in_a_turn(table) == ["britain", "america", "native"]
    for _ in range(2):
        assert seats_asked_in_a_turn(table) == ["britain", "america", "france", "native", "spain"]
    assert table.at("France", FRANCE) == force("10 ship, 10 transport")
    assert [table.state.treasuries[power] for power in (BRITAIN, FRANCE, SPAIN)] == [2 * 105 + 2 * 53, 2 * 30, 2 * 4]


@pytest.mark.rule("american-revolution", "florida", "french-entry")
def test_an_attack_on_florida_brings_both_in_even_if_it_fails(table):
    table.place(SPAIN, "Florida", "1 infantry")
    table.place(BRITAIN, "South Georgia", "1 infantry")
    table.dice.script("battle", BRITAIN, [10])
    table.begin(BRITAIN)
    assert "brings France and Spain into the war" in table.read_back(BRITAIN, "attack Florida")
    table.order(BRITAIN, "attack Florida")
    assert (table.state.politics.alliance, table.state.politics.beaten) == (Alliance.ENTERING, ())


@pytest.mark.rule("american-revolution", "florida", absent=True)
def test_americans_enter_florida_in_peace(table):
    table.place(SPAIN, "Florida", "1 infantry")
    table.place(AMERICA, "South Georgia", "1 militia")
    assert table.turn(AMERICA, "move 1 militia to Florida").rolls == []
    assert not table.view().france_is_in


@pytest.mark.rule("american-revolution", "french-entry")
def test_without_florida_spain_fights_no_more_but_still_pays(table):
    table.state.realign(alliance=Alliance.FIGHTING)
    table.place(SPAIN, "Savannah", "1 infantry")
    table.place(BRITAIN, "South Georgia", "1 infantry")
    table.turn(BRITAIN, "attack Florida")
    assert table.view().deployed(SPAIN) == {}
    table.begin(SPAIN)
    assert table.asked[0] == "pause"
    assert "10 in subsidies" in table.turn(AMERICA, "hold").public
