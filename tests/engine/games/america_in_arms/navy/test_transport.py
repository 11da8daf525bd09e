import pytest

from tests.engine.games.america_in_arms.navy.table import BRITISH_I, CANADIAN_ERIE, US_ERIE
from tests.engine.games.america_in_arms.table import BRITAIN, US, troops


@pytest.mark.rule("america-in-arms", "naval-transport")
def test_a_fleet_takes_one_corps_from_its_own_port(table):
    table.fleet(BRITISH_I, "Halifax", 1)
    table.corps("british-1", "Halifax", british_infantry=8)
    table.corps("british-2", "Halifax", british_infantry=1)
    table.corps("british-3", "Quebec", british_infantry=1)
    assert "in its own area" in table.refused(BRITAIN, "embark III corps on I fleet").text
    assert "one corps" in table.refused(BRITAIN, "embark I corps on I fleet", "embark II corps on I fleet").text
    lines = "sail I fleet to Bermuda", "embark I corps on I fleet"
    assert "Bermuda has no coast to land on" in table.read_back(BRITAIN, *lines)
    table.order(BRITAIN, *lines)
    assert [corps.id for corps in table.view().corps_aboard(BRITISH_I)] == ["british-1"]


@pytest.mark.rule("america-in-arms", "naval-transport")
def test_a_bateau_carries_two_factors(table):
    table.fleet(US_ERIE, "Cleveland", 2)
    table.corps("us-corps", "Cleveland", us_infantry=5)
    assert "room for 4" in table.refused(US, "embark US corps on Erie fleet").text
    table.corps("us-corps", "Cleveland", us_infantry=4)
    table.sail(US, "embark US corps on Erie fleet")
    assert table.state.corps["us-corps"].area is None


@pytest.mark.rule("america-in-arms", "naval-transport")
@pytest.mark.parametrize(("bateaux", "left"), [(2, troops(us_infantry=2)), (1, None)])
def test_troops_go_down_with_their_bateaux(table, bateaux, left):
    table.fleet(US_ERIE, "Lake Erie", bateaux)
    table.corps("us-corps", aboard=US_ERIE, us_infantry=2, us_militia=2 * bateaux - 2)
    table.fleet(CANADIAN_ERIE, "Lake Erie", 2)
    table.gauge(britain=6)
    table.broadside(BRITAIN, 6)
    report = table.sail(BRITAIN, "attack US Erie fleet with Erie fleet")
    assert table.state.contents.get("us-corps") == left
    assert "militia" not in report.public


@pytest.mark.rule("america-in-arms", "small-corps-at-sea")
@pytest.mark.parametrize(("place", "station"), [("Bermuda", "sea"), ("Boston", "blockade")])
@pytest.mark.parametrize(("factors", "survives"), [(3, True), (4, False)])
def test_only_a_small_corps_can_stay_at_sea(table, place, station, factors, survives):
    table.fleet(BRITISH_I, place, 4, station)
    table.corps("british-1", aboard=BRITISH_I, british_infantry=factors)
    (event,) = table.end_month().events
    assert event.discloses
    assert ("british-1" in table.state.corps) is survives


@pytest.mark.rule("america-in-arms", "naval-transport")
def test_a_corps_left_aboard_in_port_goes_ashore(table):
    table.fleet(BRITISH_I, "Halifax", 4)
    table.corps("british-1", aboard=BRITISH_I, british_infantry=6)
    table.end_month()
    assert (table.state.corps["british-1"].area, table.state.corps["british-1"].aboard) == ("new-brunswick", None)


def test_the_fleet_need_be_named_only_when_two_are_in_port(table):
    table.fleet(BRITISH_I, "Halifax", 1)
    table.fleet("british-fleet-2", "Quebec", 1)
    table.corps("british-1", "Montreal", british_infantry=1)
    table.corps("british-2", "Halifax", british_infantry=1)
    assert "not ashore in a port with a fleet" in table.refused(BRITAIN, "embark I corps").text
    table.fleet("british-fleet-2", "Halifax", 1)
    assert "`embark British II corps on British II fleet`" in table.refused(BRITAIN, "embark II corps").text
    table.fleet("british-fleet-2", "Quebec", 1)
    table.sail(BRITAIN, "embark II corps")
    assert table.state.corps["british-2"].aboard == BRITISH_I


def test_a_crossing_says_which_corps_it_leaves_behind(table):
    table.fleet(BRITISH_I, "Portsmouth", 4)
    table.corps("british-2", "Portsmouth", british_infantry=3)
    table.turn(BRITAIN)
    send, embark = "send I fleet to Bermuda", "embark British II corps on British I fleet"
    assert f"British II corps stays behind, unless you add `{embark}`." in table.read_back(BRITAIN, send)
    assert "stays behind" not in table.read_back(BRITAIN, send, embark)
    table.corps("british-2", "Portsmouth", british_infantry=4)
    assert "stays behind: no more than 3 factors can cross" in table.read_back(BRITAIN, send)
    assert "3 factors at most" in table.refused(BRITAIN, "embark II corps", send).text


def test_the_prompt_says_when_troops_aboard_go_ashore(table):
    table.fleet(BRITISH_I, "Bermuda", 4)
    table.turn(BRITAIN)
    assert "ashore" not in table.prompt(BRITAIN)
    table.corps("british-2", aboard=BRITISH_I, british_infantry=3)
    assert "go ashore in your land turn" in table.prompt(BRITAIN)
