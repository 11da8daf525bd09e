import pytest

from engine.core.parsing import parse
from engine.games.america_in_arms.economy.phase import SetUpForces
from engine.games.america_in_arms.pieces import Troops
from tests.engine.games.america_in_arms.economy.ledger import purse, reinforce, run
from tests.engine.games.america_in_arms.table import BRITAIN, FRANCE, SPAIN, US, troops

ARMY = ("raise corps at Sackets Harbor", "place 4 infantry in corps", "place 1 cavalry in corps")


def ships(table, nation):
    return {fleet.id: (fleet.place, fleet.ships) for fleet in table.state.fleets.values() if fleet.nation == nation}


@pytest.mark.rule("america-in-arms", "us-setup")
@pytest.mark.rule("america-in-arms", "setup-1812")
def test_the_us_deploys_under_seal(table):
    run(table, SetUpForces())
    report = table.order(
        "us",
        "raise corps at Detroit",
        "place 3 infantry in corps",
        "place cavalry in corps",
        "place 1 infantry at Washington",
        "place 2 ships at Boston",
        "place 1 ship at Norfolk",
    )
    assert table.state.corps["us-corps"].area == "michigan"
    assert table.state.contents["us-corps"] == troops(us_infantry=3, us_cavalry=1)
    assert table.state.garrison(US, "chesapeake", "city") == troops(us_infantry=1, us_militia=1)
    assert ships(table, US) == {
        "us-fleet-1": ("massachusetts", 2),
        "us-fleet-2": ("virginia", 1),
        "us-ontario-fleet": ("northern-new-york", 1),
        "us-erie-fleet": ("ohio", 1),
    }
    assert table.state.garrison(US, "maine", "country") == troops(us_militia=1)
    assert purse(table, US) == (10, 0)
    assert "sealed orders are in" in report.public
    assert "cavalry" not in report.public


@pytest.mark.rule("america-in-arms", "us-setup")
@pytest.mark.parametrize(
    ("lines", "complaint"),
    [
        (["raise corps at Montreal"], "starts in a US area"),
        (["place 5 infantry in corps"], "4 US infantry"),
        (["place 1 cavalry at Boston"], "They can go to US corps"),
        (["place 3 ships at Detroit"], "cannot go there"),
        (["place 1 militia at Boston"], "left to place"),
        (ARMY, "still have 3 ships"),
        ([*ARMY[1:], "place 3 ships at Boston"], "where the corps starts"),
    ],
)
def test_a_deployment_is_exactly_the_us_forces_in_us_places(table, lines, complaint):
    run(table, SetUpForces())
    assert complaint in table.refusal("us", *lines).text


@pytest.mark.rule("america-in-arms", "us-corps")
def test_the_us_has_only_two_ocean_fleets(table):
    run(table, SetUpForces())
    assert "last fleet" in table.refusal("us", "place 1 ship at Boston", "place 1 ship at Norfolk").text


@pytest.mark.rule("america-in-arms", "setup-1805")
@pytest.mark.rule("america-in-arms", "canada-forces")
def test_1805_starts_as_the_source_lists_it(table):
    table.lay_out("1805", ["france"])
    run(table, SetUpForces())
    state, district = table.state, troops(canadian_infantry=1, canadian_militia=2)
    colonial = {
        each.area: (each.power, each.troops)
        for each in state.garrisons
        if each.power is not US and table.board.areas[each.area].theatre == "america"
    }
    assert colonial == {
        "antilles": (BRITAIN, troops(british_infantry=1)),
        "jamaica": (BRITAIN, troops(british_infantry=1)),
        "quebec": (BRITAIN, district + troops(british_infantry=1)),
        "new-brunswick": (BRITAIN, district),
        "eastern-upper-canada": (BRITAIN, district),
        "cuba": (SPAIN, troops(spanish_infantry=1)),
        "florida": (SPAIN, troops(spanish_infantry=1)),
        "guiana": (FRANCE, troops(french_infantry=1)),
        "louisiana": (FRANCE, troops(french_infantry=1)),
    }
    lakes = [state.fleets[f"canadian-{lake}-fleet"].ships for lake in ("huron", "erie", "ontario")]
    assert lakes == [1, 2, 2]
    assert (state.depots, state.leaders) == ([], {})
    assert Troops.together(each.troops for each in state.garrisons if each.power is US) == troops(us_militia=28)
    assert state.contents["us-corps"] == troops(us_infantry=4, us_cavalry=1)


@pytest.mark.rule("america-in-arms", "us-delayed-forces")
@pytest.mark.parametrize(
    ("outbreak", "infantry", "launch"),
    [("July 1812", "in September 1812", "August 1812"), ("September 1812", "this month", "October 1812")],
)
def test_the_delayed_forces_count_from_the_first_war(table, outbreak, infantry, launch):
    assert "mobilises" not in reinforce(table).public
    table.set_date(outbreak)
    table.war(BRITAIN, US)
    assert f"3 US infantry {infantry} and 3 ships in {launch}" in reinforce(table).public
    assert ships(table, US) == {}
    reinforce(table, launch)
    assert ships(table, US) == {"us-fleet-1": ("massachusetts", 3)}
    reinforce(table, "June 1813")
    assert table.state.garrison(US, "chesapeake", "city") == troops(us_infantry=3)
    assert table.state.accounts[US].queue == ()


def test_a_deployment_in_everyday_words(table):
    run(table, SetUpForces())
    lines = (
        "put the army at Detroit",
        "put 1 infantry in Washington",
        "put all infantry in the army",
        "put cavalry in army",
        "put 1 frigate at Norfolk",
        "put all ships at Boston",
    )
    desk = table.desk(US, *lines)
    assert table.desk(US, *map(desk.write, desk.draft)).draft == desk.draft
    assert "Place 2 ships at Boston" in table.read_back(US, *lines)
    assert "nothing left" in table.refusal(US, *lines, "put all ships at Norfolk").text
    table.order(US, *lines)
    assert table.state.contents["us-corps"] == troops(us_infantry=3, us_cavalry=1)
    assert ships(table, US)["us-fleet-2"] == ("massachusetts", 2)


@pytest.mark.parametrize("line", ["place 1 ship at Massachusetts", "place 2 ships at Massachusetts"])
def test_an_order_is_written_in_the_number_that_it_counts(table, line):
    run(table, SetUpForces())
    desk = table.desk("us")
    assert desk.write(parse(desk, line)) == line
