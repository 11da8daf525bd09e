import pytest

from tests.engine.games.america_in_arms.army.turns import play, refusal
from tests.engine.games.america_in_arms.table import BRITAIN, US, troops


@pytest.mark.rule("america-in-arms", "militia-floor")
def test_the_last_militia_stays_in_its_area(table):
    table.corps("us-corps", "Ohio", us_infantry=4)
    table.garrison(US, "Ohio", us_militia=1)
    table.garrison(US, "Ohio", "country", us_militia=1)
    assert refusal(table, US, "collect 1 militia", "collect 1 militia").rule == "militia-floor"
    play(table, US, "collect 1 militia from country")
    assert table.state.contents["us-corps"] == troops(us_infantry=4, us_militia=1)
    assert refusal(table, US, "collect militia").rule == "militia-floor"


@pytest.mark.rule("america-in-arms", "militia-floor", absent=True)
def test_canada_may_take_its_last_militia(table):
    table.corps("canadian-corps", "York", canadian_infantry=1)
    table.garrison(BRITAIN, "York", canadian_militia=2)
    play(table, BRITAIN, "collect 2 militia")
    assert table.state.garrisons == []


@pytest.mark.rule("america-in-arms", "garrisons")
def test_garrisons_are_left_before_and_after_a_march(table):
    table.war()
    table.corps("us-corps", "Vermont", us_infantry=4)
    assert refusal(table, US, "garrison 1 infantry at Montreal").rule == "garrisons"
    play(table, US, "garrison 1 infantry", "move US corps to Montreal", "garrison 2 infantry at Montreal")
    assert table.state.garrison(US, "vermont", "city") == troops(us_infantry=1)
    assert table.state.garrison(US, "montreal", "city") == troops(us_infantry=2)
    assert table.state.contents["us-corps"] == troops(us_infantry=1)


@pytest.mark.rule("america-in-arms", "garrisons")
def test_a_city_holds_five_factors_a_spire(table):
    table.corps("british-1", "York", british_infantry=8)
    assert "room for 5" in refusal(table, BRITAIN, "garrison 6 infantry").text
    play(table, BRITAIN, "garrison 5 infantry")
    assert table.state.garrison(BRITAIN, "eastern-upper-canada", "city").size == 5


@pytest.mark.rule("america-in-arms", "garrisons")
def test_a_corps_keeps_to_its_capacity_its_cavalry_and_its_last_factor(table):
    table.corps("us-corps", "Ohio", us_infantry=5, us_cavalry=1)
    table.corps("british-1", "York", british_infantry=2)
    table.garrison(US, "Ohio", us_infantry=2)
    assert "room for 1" in refusal(table, US, "collect 2 infantry").text
    assert "Cavalry" in refusal(table, US, "garrison 1 cavalry").text
    assert "at least one" in refusal(table, BRITAIN, "garrison 2 infantry").text
    play(table, US, "collect 1 infantry")
    assert table.state.contents["us-corps"].size == 7


def test_the_corps_must_be_named_when_two_could_be_meant(table):
    table.corps("british-1", "York", british_infantry=2)
    table.corps("british-2", "York", british_infantry=2)
    assert "Say which" in refusal(table, BRITAIN, "garrison 1 infantry").text
    play(table, BRITAIN, "garrison 1 infantry from II corps")
    assert table.state.contents["british-2"].size == 1
