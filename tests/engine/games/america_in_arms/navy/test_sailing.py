import pytest

from engine.games.america_in_arms.navy.flight import FleeLostPorts
from tests.engine.games.america_in_arms.navy.table import BRITISH_I, CANADIAN_ERIE, US_ERIE, US_I
from tests.engine.games.america_in_arms.table import BRITAIN, US


@pytest.mark.rule("america-in-arms", "american-waters")
def test_a_fleet_in_america_has_three_points(table):
    table.fleet(BRITISH_I, "Halifax", 4)
    refusal = table.refused(BRITAIN, "sail I fleet to Caribbean")
    assert "takes 4 movement points, and British I fleet has 3" in refusal.text
    assert "Florida Straits" in refusal.text
    report = table.sail(BRITAIN, "sail I fleet to Florida Straits")
    assert "from Halifax to Florida Straits, by way of New England Coast and Bermuda" in report.public
    assert table.berth(BRITISH_I) == "Florida Straits"


@pytest.mark.rule("america-in-arms", "naval-movement")
def test_a_fleet_in_europe_has_seven_points(table):
    table.fleet(BRITISH_I, "Portsmouth", 4)
    cruise = "via Iberian Atlantic, Western Approaches"
    assert "takes 8" in table.refused(BRITAIN, f"sail I fleet to Portsmouth {cruise}, Biscay").text
    table.sail(BRITAIN, f"sail I fleet to Iberian Atlantic {cruise}")
    assert table.berth(BRITISH_I) == "Iberian Atlantic"


@pytest.mark.rule("america-in-arms", "naval-movement")
@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("sail I fleet to Boston", "You can `blockade Boston`"),
        ("sail I fleet to Montreal", "not a port"),
        ("sail I fleet to Halifax", "is there now"),
        ("sail I fleet to Bermuda via Biscay", "no way there"),
        ("sail II fleet to Bermuda", "You have: British I fleet"),
    ],
)
def test_a_refusal_says_what_is_wrong(table, line, reason):
    table.fleet(BRITISH_I, "Halifax", 4)
    assert reason in table.refused(BRITAIN, line).text


@pytest.mark.rule("america-in-arms", "naval-movement")
def test_a_later_order_for_a_fleet_replaces_the_earlier(table):
    table.fleet(BRITISH_I, "Halifax", 4)
    table.sail(BRITAIN, "sail I fleet to Bermuda", "I fleet to Quebec")
    assert table.berth(BRITISH_I) == "in Quebec"


def test_between_equal_ways_a_fleet_avoids_the_enemy(table):
    table.fleet(BRITISH_I, "New England Coast", 4)
    table.fleet(US_I, "Bermuda", 1)
    table.turn(BRITAIN)
    assert "by way of Mid-Atlantic Coast" in table.read_back(BRITAIN, "sail I fleet to Southern Coast")
    assert "by way of Bermuda" in table.read_back(BRITAIN, "sail I fleet to Southern Coast via Bermuda")


@pytest.mark.rule("america-in-arms", "lake-fleets")
def test_lake_fleets_keep_to_their_lake_and_others_keep_out(table):
    table.fleet(US_ERIE, "Detroit", 1)
    table.fleet(US_I, "Boston", 1)
    for line in ("sail Erie fleet to Lake Huron", "sail Erie fleet to Boston", "send Erie fleet eastbound to Biscay"):
        assert "never leaves Lake Erie" in table.refused(US, line).text
    assert "cannot enter" in table.refused(US, "sail I fleet to Lake Ontario").text
    table.sail(US, "sail Erie fleet to Cleveland")
    assert table.berth(US_ERIE) == "in Cleveland"


@pytest.mark.rule("america-in-arms", "lake-fleets")
def test_fleets_of_different_lakes_do_not_meet_at_a_shared_port(table):
    table.fleet(US_ERIE, "Detroit", 1)
    table.fleet("canadian-huron-fleet", "Detroit", 3, "blockade")
    assert not table.sail(US, "sail Erie fleet to Lake Erie").rolls
    assert table.berth(US_ERIE) == "Lake Erie"


@pytest.mark.rule("america-in-arms", "lake-fleets", absent=True)
def test_each_lake_has_one_fleet_a_side_of_nine_bateaux(table):
    lakes = [zone.id for zone in table.board.zones.values() if zone.lake]
    fleets = sorted((fleet.lake, fleet.nation, fleet.capacity) for fleet in table.board.fleets.values() if fleet.lake)
    assert len(lakes) == 3
    assert fleets == sorted((lake, nation, 9) for lake in lakes for nation in ("canada", "us"))


@pytest.mark.rule("america-in-arms", "blockade")
def test_only_an_enemy_port_is_blockaded(table):
    table.fleet(BRITISH_I, "Halifax", 4)
    assert "Boston" in table.refused(BRITAIN, "blockade Quebec with I fleet").text
    table.sail(BRITAIN, "blockade New York with I fleet")
    assert [fleet.id for fleet in table.view().blockaders("hudson")] == [BRITISH_I]


@pytest.mark.rule("america-in-arms", "blockade")
def test_a_blockade_ends_with_the_war(table):
    table.fleet(BRITISH_I, "Boston", 4, "blockade")
    assert not table.then(FleeLostPorts()).events
    table.state.wars.clear()
    table.then(FleeLostPorts())
    assert table.berth(BRITISH_I) == "New England Coast"


@pytest.mark.rule("america-in-arms", "lake-ice")
@pytest.mark.parametrize(
    ("date", "sails"),
    [("November 1812", True), ("December 1812", False), ("February 1813", False), ("March 1813", True)],
)
def test_the_lakes_are_frozen_from_december_to_february(table, date, sails):
    table.fleet(US_ERIE, "Cleveland", 1)
    table.set_date("January 1813")
    assert "frozen in" in table.refused(US, "sail Erie fleet to Lake Erie").text
    table.naval_phase(date)
    assert (table.asked == ("naval-turn", US)) is sails


@pytest.mark.rule("america-in-arms", "lake-ice")
def test_fleets_leave_the_ice_at_the_end_of_november(table):
    table.fleet(US_ERIE, "Lake Erie", 1)
    table.fleet(CANADIAN_ERIE, "Cleveland", 1, "blockade")
    table.fleet(US_I, "Gulf of St Lawrence", 1)
    table.fleet(BRITISH_I, "Bermuda", 1)
    table.set_date("October 1812")
    assert not table.end_month().events
    table.set_date("November 1812")
    table.end_month()
    berths = [table.berth(fleet) for fleet in (US_ERIE, CANADIAN_ERIE, US_I, BRITISH_I)]
    assert berths == ["in Cleveland", "in Amherstburg", "in Boston", "Bermuda"]
    table.set_date("December 1812")
    assert table.refused(BRITAIN, "sail I fleet to Quebec").rule == "lake-ice"


@pytest.mark.rule("america-in-arms", "lake-ice")
def test_a_lake_fleet_with_no_port_is_lost_to_the_ice(table):
    table.fleet(CANADIAN_ERIE, "Lake Erie", 2)
    table.garrison(US, "Amherstburg", us_infantry=1)
    table.set_date("November 1812")
    table.end_month()
    assert table.berth(CANADIAN_ERIE) is None
    assert table.state.political_points[BRITAIN] == 24


@pytest.mark.rule("america-in-arms", "lost-port")
def test_a_fleet_leaves_a_captured_port_once(table):
    table.fleet(US_I, "Boston", 2)
    table.garrison(BRITAIN, "Boston", british_infantry=1)
    table.then(FleeLostPorts())
    assert table.berth(US_I) == "in Portland"
    assert not table.then(FleeLostPorts()).events


@pytest.mark.rule("america-in-arms", "lost-port")
@pytest.mark.parametrize(("british_die", "berth"), [(6, None), (1, "in Portland")])
def test_a_fleeing_fleet_is_scuttled_if_the_blockaders_beat_it(table, british_die, berth):
    table.fleet(US_I, "Boston", 10)
    table.fleet(BRITISH_I, "Boston", 10, "blockade")
    table.garrison(BRITAIN, "Boston", british_infantry=1)
    table.broadside(BRITAIN, british_die)
    table.then(FleeLostPorts())
    assert table.berth(US_I) == berth
    assert table.state.political_points[US] == (26 if berth else 23)


@pytest.mark.rule("america-in-arms", "lost-port")
def test_a_frozen_fleet_is_scuttled_only_if_an_enemy_has_its_port(table):
    table.set_date("January 1813")
    table.fleet(US_ERIE, "Amherstburg", 2)
    table.state.wars.clear()
    assert not table.then(FleeLostPorts()).events
    table.war()
    table.then(FleeLostPorts())
    assert table.berth(US_ERIE) is None
