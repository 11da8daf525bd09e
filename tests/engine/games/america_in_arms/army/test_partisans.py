import pytest

from engine.games.america_in_arms.pieces import Siege
from tests.engine.games.america_in_arms.army.turns import play, refusal
from tests.engine.games.america_in_arms.table import BRITAIN, CANADA, US


@pytest.mark.rule("america-in-arms", "partisans")
@pytest.mark.parametrize(("present", "face", "after"), [(0, 4, 0), (0, 3, 1), (0, 1, 3), (2, 1, 3)])
def test_partisans_rise_by_the_forage_value_less_the_die(table, present, face, after):
    table.war()
    table.garrison(BRITAIN, "Hudson", british_infantry=1)
    table.state.partisans = {"hudson": present} if present else {}
    table.dice.script("partisans", US, [face])
    play(table, US, "pass")
    assert table.state.partisans.get("hudson", 0) == after


@pytest.mark.rule("america-in-arms", "partisans", absent=True)
def test_none_rise_outside_the_eleven_provinces_or_against_warbands(table):
    table.war()
    table.corps("british-1", "Maine", british_infantry=1)
    table.warband(CANADA, "Ohio")
    assert play(table, US, "pass").rolls == []


@pytest.mark.rule("america-in-arms", "partisans")
def test_partisans_move_once_and_stay_at_home(table):
    table.war()
    table.state.partisans = {"vermont": 2}
    assert refusal(table, US, "move partisans to Montreal").rule == "partisans"
    assert refusal(table, US, "move partisans to Hudson", "move partisans to Pennsylvania").rule == "one-area-move"
    play(table, US, "move 1 guerilla to Hudson")
    assert table.state.partisans == {"vermont": 1, "hudson": 1}


@pytest.mark.rule("america-in-arms", "sweep")
@pytest.mark.parametrize(("corps", "face", "cleared"), [(1, 4, False), (1, 5, True), (2, 3, False), (2, 4, True)])
def test_a_sweep_must_beat_the_partisan_number(table, corps, face, cleared):
    table.war()
    for number in range(1, corps + 1):
        table.corps(f"british-{number}", "Hudson", british_infantry=3)
    table.state.partisans = {"hudson": 2}
    table.dice.script("sweep", BRITAIN, [face])
    play(table, BRITAIN, "pass")
    assert table.state.partisans == ({} if cleared else {"hudson": 2})


@pytest.mark.rule("america-in-arms", "sweep", absent=True)
def test_a_besieging_corps_does_not_sweep(table):
    table.war()
    table.corps("british-1", "Hudson", british_infantry=3)
    table.garrison(US, "Hudson", us_infantry=3)
    table.state.sieges["hudson"] = Siege(besieger=BRITAIN, since=1)
    table.state.partisans = {"hudson": 2}
    assert "sweep" not in play(table, BRITAIN, "pass").rules
