import pytest

from engine.games.america_in_arms.pieces import Siege
from tests.engine.games.america_in_arms.army.turns import play, read_back
from tests.engine.games.america_in_arms.table import BRITAIN, US, troops


@pytest.mark.rule("america-in-arms", "forage")
@pytest.mark.parametrize(
    ("date", "face", "left"),
    [
        ("June 1812", 4, {"us_infantry": 4, "us_militia": 1}),
        ("June 1812", 5, {"us_infantry": 4}),
        ("December 1812", 2, {"us_infantry": 4, "us_militia": 1}),
        ("December 1812", 4, {"us_infantry": 3}),
    ],
)
def test_a_marching_corps_loses_what_the_die_exceeds_the_forage_by(table, date, face, left):
    table.war()
    table.set_date(date)
    table.corps("us-corps", "Vermont", us_infantry=4, us_militia=1)
    table.dice.script("forage", US, [face])
    play(table, US, "move US corps to Montreal")
    assert table.state.contents["us-corps"] == troops(**left)


@pytest.mark.rule("america-in-arms", "forage")
def test_crowding_home_and_rest_modify_the_roll(table):
    table.set_date("January 1813")
    table.corps("canadian-corps", "York", canadian_infantry=4)
    table.corps("british-1", "Amherstburg", british_infantry=4)
    report = play(table, BRITAIN, "move Canadian corps to Amherstburg")
    assert "+1 for other corps +2 for winter -2 at home against 2" in report.public
    assert "+1 for other corps +2 for winter -3 for resting -2 at home against 2" in report.public


@pytest.mark.rule("america-in-arms", "forage", absent=True)
def test_a_corps_that_can_lose_nothing_is_neither_paid_for_nor_rolled_for(table):
    table.fund(US, 3)
    table.depot(US, "Hudson")
    table.corps("us-corps", "Hudson", us_infantry=4)
    assert play(table, US, "pass").rolls == []
    assert table.state.accounts[US].money == 3


@pytest.fixture
def wintering(table):
    table.set_date("January 1813")
    table.fund(BRITAIN, 1)
    table.depot(BRITAIN, "Halifax")
    table.corps("british-1", "Halifax", british_infantry=4)
    return table


@pytest.mark.rule("america-in-arms", "forage")
@pytest.mark.parametrize(
    ("policy", "line", "money"),
    [("pay", "pass", 0), ("pay", "forage I corps", 1), ("forage", "pass", 1), ("forage", "supply I corps", 0)],
)
def test_an_order_overrides_the_standing_order(wintering, policy, line, money):
    wintering.set_standing(BRITAIN, "supply", policy)
    report = play(wintering, BRITAIN, line)
    assert wintering.state.accounts[BRITAIN].money == money
    assert len(report.rolls) == money


def test_a_corps_forages_when_the_money_falls_short_and_that_is_a_disclosure(wintering):
    wintering.fund(BRITAIN, 0.5)
    (event,) = (event for event in play(wintering, BRITAIN, "pass").events if event.rolls)
    assert event.discloses
    assert wintering.state.accounts[BRITAIN].money == 0.5


def test_a_seat_can_ask_to_be_asked(wintering):
    wintering.set_standing(BRITAIN, "supply", "ask")
    play(wintering, BRITAIN, "pass")
    assert wintering.asked == ("provision", BRITAIN)
    assert "British I corps (1)" in wintering.prompt(BRITAIN)
    assert wintering.order(BRITAIN, "forage I corps").dice("forage", BRITAIN) == [1]


@pytest.mark.rule("america-in-arms", "siege-hunger")
@pytest.mark.parametrize(("infantry", "face", "lost"), [(3, 4, 0), (3, 5, 1), (4, 4, 1), (4, 6, 3)])
def test_the_besieged_live_on_their_citys_stores(table, infantry, face, lost):
    table.war()
    table.garrison(BRITAIN, "Montreal", canadian_militia=1)
    table.corps("british-1", "Montreal", in_city=True, british_infantry=infantry)
    table.corps("us-corps", "Montreal", us_infantry=4)
    table.state.sieges["montreal"] = Siege(besieger=US, since=1)
    table.dice.script("siege-hunger", BRITAIN, [face])
    play(table, BRITAIN, "pass")
    assert bool(table.state.garrisons) == (not lost)
    assert table.state.contents["british-1"].size == infantry - max(lost - 1, 0)


@pytest.mark.parametrize("infantry", [3, 4])
def test_a_draft_warns_of_a_corps_too_large_to_stay_at_sea(table, infantry):
    table.fleet("british-fleet-1", "Bermuda", 4)
    table.corps("british-1", aboard="british-fleet-1", british_infantry=infantry)
    assert ("will be lost" in read_back(table, BRITAIN, "pass")) == (infantry > 3)
