import pytest

from engine.games.america_in_arms.army import supply
from engine.games.america_in_arms.pieces import Depot, Siege
from tests.engine.games.america_in_arms.army.turns import play, read_back, refusal
from tests.engine.games.america_in_arms.table import BRITAIN, CANADA, US


def is_supplied(table, corps):
    return supply.is_in_supply(table.view(), table.state.corps[corps])


@pytest.mark.rule("america-in-arms", "local-depots")
def test_a_depot_feeds_its_own_area_and_no_other(table):
    table.fund(BRITAIN, 5)
    table.depot(BRITAIN, "York")
    table.corps("british-1", "York", british_infantry=4)
    march = "move I corps to Amherstburg"
    assert refusal(table, BRITAIN, march, "supply I corps").rule == "local-depots"
    report = play(table, BRITAIN, "depot at Amherstburg", march)
    assert "fed from its depot" in report.public
    assert table.state.accounts[BRITAIN].money == 3.5
    assert "3.5" not in report.public


@pytest.mark.rule("america-in-arms", "local-depots")
def test_a_chain_runs_unbroken_from_a_source(table):
    table.war()
    table.fund(BRITAIN, 5)
    table.corps("british-1", "Hudson", british_infantry=4)
    table.depot(BRITAIN, "Quebec")
    table.depot(BRITAIN, "Montreal")
    assert refusal(table, BRITAIN, "depot at Hudson").rule == "local-depots"
    table.depot(BRITAIN, "Vermont")
    play(table, BRITAIN, "depot at Hudson")
    assert is_supplied(table, "british-1")
    table.garrison(US, "Vermont", "country", us_militia=1)
    assert not is_supplied(table, "british-1")
    table.corps("british-2", "Vermont", british_infantry=1)
    assert is_supplied(table, "british-1")


@pytest.mark.rule("america-in-arms", "depots")
def test_depots_are_limited_by_gold_and_by_counters(table):
    assert "costs 1 gold" in refusal(table, US, "depot at Ohio").text
    table.fund(US, 2)
    for area in ("Vermont", "Hudson", "Virginia"):
        table.depot(US, area)
    assert "All 4" in refusal(table, US, "depot at Ohio", "depot at Georgia").text
    play(table, US, "depot at Ohio", "lift depot at Hudson", "build depot in Georgia")
    assert {depot.area for depot in table.state.depots} == {"vermont", "virginia", "ohio", "georgia"}
    assert table.state.accounts[US].money == 0


@pytest.mark.rule("america-in-arms", "depots")
def test_a_depot_follows_a_corps_unless_an_enemy_corps_is_there(table):
    table.war()
    table.fund(US, 2)
    table.depot(US, "Vermont")
    table.corps("us-corps", "Vermont", us_infantry=4)
    lines = "move US corps to Montreal", "depot at Montreal"
    assert "Depots feed it for 0.5 gold" in read_back(table, US, *lines)
    table.corps("british-1", "Montreal", british_infantry=4)
    assert refusal(table, US, *lines).rule == "depots"


@pytest.mark.rule("america-in-arms", "depots")
def test_a_lifted_depots_garrison_must_fit_in_the_city(table):
    table.depot(US, "Ohio")
    table.garrison(US, "Ohio", "depot", us_infantry=6)
    assert refusal(table, US, "lift Ohio").rule == "depots"
    table.garrison(US, "Ohio", "depot", us_infantry=5)
    play(table, US, "lift Ohio")
    assert table.state.garrison(US, "ohio", "city").size == 5


@pytest.mark.rule("america-in-arms", "depots")
def test_a_corps_captures_an_unguarded_depot_and_a_warband_burns_one(table):
    table.war()
    table.depot(US, "Vermont")
    table.depot(US, "Michigan")
    table.corps("british-1", "Montreal", british_infantry=4)
    table.warband(CANADA, "Amherstburg")
    play(table, BRITAIN, "move I corps to Vermont", "move warband to Michigan")
    assert table.state.depots == [Depot(power=BRITAIN, area="vermont")]


@pytest.mark.rule("america-in-arms", "invasion-supply")
@pytest.mark.parametrize(
    ("fleet", "zone", "port", "coast"),
    [
        ("british-fleet-1", "Mid-Atlantic Coast", "Halifax", "Washington"),
        ("canadian-ontario-fleet", "Lake Ontario", "York", "Sackets Harbor"),
    ],
)
def test_a_fleet_feeds_a_landing_from_a_depot_port(table, fleet, zone, port, coast):
    table.war()
    table.fund(BRITAIN, 3)
    table.fleet(fleet, zone, 2)
    table.corps("british-1", aboard=fleet, british_infantry=4)
    afloat = f"depot on {table.board.name(fleet)}"
    assert refusal(table, BRITAIN, afloat).rule == "invasion-supply"
    report = play(table, BRITAIN, f"depot at {port}", afloat, f"land I corps at {coast}")
    assert "is fed by ship" in report.public
    assert table.state.accounts[BRITAIN].money == 0.5


@pytest.mark.rule("america-in-arms", "invasion-supply")
def test_a_lake_fleet_cannot_draw_on_an_ocean_port(table):
    table.fund(BRITAIN, 3)
    table.fleet("canadian-ontario-fleet", "Lake Ontario", 2)
    assert refusal(table, BRITAIN, "depot at Halifax", "depot on Ontario fleet").rule == "invasion-supply"


@pytest.mark.rule("america-in-arms", "sea-supply")
def test_a_besieged_port_is_fed_by_sea_until_it_is_blockaded(table):
    table.war()
    table.fund(BRITAIN, 3)
    table.depot(BRITAIN, "Halifax")
    table.fleet("british-fleet-1", "Halifax", 2)
    table.garrison(BRITAIN, "Quebec", british_infantry=2)
    table.corps("us-corps", "Quebec", us_infantry=4)
    table.state.sieges["quebec"] = Siege(besieger=US, since=1)
    assert "The garrison of Quebec is fed by ship" in play(table, BRITAIN, "pass").public
    table.fleet("us-fleet-1", "Quebec", 2, "blockade")
    assert "siege-hunger" in play(table, BRITAIN, "pass").rules
