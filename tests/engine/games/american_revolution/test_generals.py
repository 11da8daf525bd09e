import pytest

from engine.games.american_revolution.state import Alliance
from tests.engine.games.american_revolution.table import AMERICA, BRITAIN, FRANCE, force, needs


@pytest.fixture(autouse=True)
def blockade(table):
    table.man_the_stations()


@pytest.mark.rule("american-revolution", "generals")
def test_generals_are_drawn_blind_from_a_pile_that_no_seat_sees(table):
    table.state.piles[AMERICA] = ["arnold", "greene", "gates"]
    table.begin(AMERICA)
    assert table.view(AMERICA).piles == {}
    assert "Arnold" not in table.read_back(AMERICA, "build a general in Albany")
    table.order(AMERICA, "build a general in Albany")
    assert table.at("Albany", AMERICA) == force("arnold")


@pytest.mark.rule("american-revolution", "generals", absent=True)
@pytest.mark.parametrize(("generals", "led"), [("howe", {4: 5, 3: 2, 2: 1}), ("howe, gage", {4: 7, 2: 2})])
def test_a_general_adds_one_to_five_units_and_no_unit_gains_twice(table, generals, led):
    table.place(BRITAIN, "Boston", f"7 infantry, {generals}")
    table.place(AMERICA, "Concord", "gates")
    table.place(FRANCE, "Concord", "1 infantry")
    report = table.turn(BRITAIN, "attack Concord")
    assert (needs(report, BRITAIN), needs(report, AMERICA)) == (led, {2: 1, 6: 1})


def overrun(table, power, general):
    table.place(power, "Concord", general)
    table.place(BRITAIN, "Boston", "3 infantry")
    return table.turn(BRITAIN, "move 3 infantry from Boston to Concord")


@pytest.mark.rule("american-revolution", "generals-die", "generals")
def test_a_killed_general_is_never_drawn_again(table):
    assert "Greene is killed" in overrun(table, AMERICA, "greene").public
    assert "2 generals left" in table.refused(AMERICA, "build 3 generals in Albany").text
    table.turn(AMERICA, "build 2 generals in Albany")
    assert table.at("Albany", AMERICA) == force("gates, arnold")


@pytest.mark.rule("american-revolution", "washington-recruits")
@pytest.mark.parametrize("place", ["Concord", "Albany", "Vermont"])
def test_washington_raises_an_infantry_free_burned_or_not(table, place):
    table.scorch("Concord", "Albany")
    table.place(AMERICA, place, "washington")
    table.turn(AMERICA, "hold")
    assert (table.at(place, AMERICA), table.state.treasuries[AMERICA]) == (force("washington, 1 infantry"), 36)


@pytest.mark.rule("american-revolution", "washington-recruits", absent=True)
def test_washington_raises_nobody_abroad(table):
    table.place(AMERICA, "Richelieu", "washington")
    table.turn(AMERICA, "hold")
    assert table.at("Richelieu", AMERICA) == force("washington")


@pytest.mark.rule("american-revolution", "lafayette")
def test_lafayette_comes_once_on_turn_9_and_drills_militia(table):
    table.place(AMERICA, "Albany", "3 militia")
    for turn, army in (
        (8, "3 militia"),
        (9, "2 militia, 1 infantry, lafayette"),
        (10, "1 militia, 2 infantry, lafayette"),
    ):
        table.set_turn(turn)
        table.turn(AMERICA, "hold")
        assert table.view().deployed(AMERICA) == {"albany": force(army)}


@pytest.mark.rule("american-revolution", "lafayette")
@pytest.mark.parametrize(("place", "station"), [("Albany", "albany"), ("Atlantic", "france")])
def test_lafayette_turns_french_when_france_enters(table, place, station):
    table.place(AMERICA, place, "lafayette, 1 transport" if place == "Atlantic" else "lafayette")
    table.state.mark(franklin="florida")
    table.begin(AMERICA)
    assert table.view().post("lafayette") == (station, FRANCE)
    assert "lafayette" not in table.at(place, AMERICA)


@pytest.mark.rule("american-revolution", "lafayette")
def test_lafayette_arrives_french_if_france_is_in_and_may_be_placed_by_hand(table):
    table.set_turn(9)
    table.state.realign(alliance=Alliance.FIGHTING)
    table.set_standing(AMERICA, "lafayette", "ask")
    assert table.refused(AMERICA, "place Lafayette in Concord").rule == "lafayette"
    table.order(AMERICA, "place Lafayette in Norfolk")
    assert table.view().post("lafayette") == ("norfolk", FRANCE)


@pytest.mark.rule("american-revolution", "lafayette", absent=True)
def test_lafayette_killed_as_an_american_does_not_return_as_a_frenchman(table):
    overrun(table, AMERICA, "lafayette")
    table.set_turn(9)
    table.state.mark(franklin="florida")
    table.begin(AMERICA)
    assert table.view().france_is_in
    assert table.view().post("lafayette") is None
