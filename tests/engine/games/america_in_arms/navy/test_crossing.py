import pytest

from engine.core.audience import SPECTATOR, UMPIRE
from engine.games.america_in_arms.navy.crossing import redirect
from engine.games.america_in_arms.pieces import Crossing, Depot, Leader
from tests.engine.games.america_in_arms.navy.table import BRITISH_I, US_I
from tests.engine.games.america_in_arms.table import BRITAIN, US


def send_west(table, zone="Bermuda", factors=3):
    table.fleet(BRITISH_I, "Portsmouth", 4)
    table.corps("british-1", "Portsmouth", british_infantry=factors)
    table.state.leaders["ross"] = Leader(id="ross", theatre="europe", corps="british-1")
    return table.sail(BRITAIN, "embark I corps on I fleet", f"sail I fleet westbound to {zone}")


@pytest.mark.rule("america-in-arms", "westbound")
def test_a_destination_is_sealed_and_known_only_to_its_owner_and_the_referee(table):
    report = send_west(table)
    assert "with British I corps and Ross, to arrive in August 1812" in report.public
    assert "seal 1" in report.public
    assert (table.dice.sealed, table.dice.opened) == (["British I fleet westbound to Bermuda"], [])
    assert report.private(BRITAIN) == ["British I fleet is bound for Bermuda."]
    assert table.view(BRITAIN).destinations == table.position.view(UMPIRE).destinations == {BRITISH_I: "bermuda"}
    assert table.view(US).destinations == table.position.view(SPECTATOR).destinations == {}


@pytest.mark.rule("america-in-arms", "westbound")
def test_nothing_public_depends_on_the_destination_before_the_arrival(table):
    def seen_by_the_us(zone):
        table.lay_out()
        table.dice.sealed.clear()
        table.set_date("November 1812")
        reports = [send_west(table, zone), table.end_month(), table.naval_phase("December 1812")]
        return (
            [(report.public, report.private(US), report.rolls) for report in reports],
            table.view(US).fleets,
            table.state.navy,
            table.state.trail,
        )

    assert seen_by_the_us("Gulf of St Lawrence") == seen_by_the_us("Caribbean")


@pytest.mark.rule("america-in-arms", "westbound")
@pytest.mark.parametrize(
    "line",
    [
        "westbound I fleet to Bermuda",
        "send I fleet to Bermuda",
        "send I fleet west to bermuda",
        "sail I fleet to Bermuda",
    ],
)
def test_a_crossing_can_be_written_in_several_ways(table, line):
    table.fleet(BRITISH_I, "Portsmouth", 4)
    table.turn(BRITAIN)
    desk = table.desk(BRITAIN, line)
    assert desk.draft[0].course(desk) == ("portsmouth", "western-approaches", "westbound", "bermuda")
    assert "stays secret" in table.read_back(BRITAIN, line)
    table.order(BRITAIN, line)
    assert table.state.destinations == {BRITISH_I: "bermuda"}


@pytest.mark.rule("america-in-arms", "westbound")
@pytest.mark.parametrize(
    "line",
    [
        "send I fleet to Lake Erie",
        "send I fleet to Montreal",
        "send I fleet eastbound to Bermuda",
        "westbound I fleet to Biscay",
    ],
)
def test_a_crossing_names_an_ocean_zone_on_the_far_side(table, line):
    table.fleet(BRITISH_I, "Portsmouth", 4)
    assert "can cross westbound, to one of these" in table.refused(BRITAIN, line).text


@pytest.mark.rule("america-in-arms", "westbound")
@pytest.mark.rule("america-in-arms", "eastbound")
@pytest.mark.parametrize(
    ("port", "line"), [("Portsmouth", "westbound I fleet to Bermuda"), ("Halifax", "eastbound I fleet to Biscay")]
)
def test_three_factors_cross_and_four_do_not(table, port, line):
    table.fleet(BRITISH_I, port, 4)
    table.corps("british-1", port, british_infantry=4)
    assert "3 factors at most" in table.refused(BRITAIN, "embark I corps on I fleet", line).text
    table.corps("british-1", port, british_infantry=3)
    table.sail(BRITAIN, "embark I corps on I fleet", line)
    assert table.berth(BRITISH_I) == "crossing"
    table.naval_phase("August 1812")
    table.sail(BRITAIN, f"send I fleet to {'Biscay' if port == 'Portsmouth' else 'Bermuda'}")
    assert table.state.corps["british-1"].aboard == BRITISH_I


@pytest.mark.rule("america-in-arms", "westbound")
def test_going_westbound_needs_a_point_left(table):
    table.lay_out(sailing={"points": 2})
    table.fleet(BRITISH_I, "Portsmouth", 4)
    assert "a movement point left" in table.refused(BRITAIN, "westbound I fleet to Bermuda via Biscay").text
    table.sail(BRITAIN, "westbound I fleet to Bermuda")
    assert table.berth(BRITISH_I) == "crossing"


@pytest.mark.rule("america-in-arms", "eastbound")
def test_going_eastbound_needs_no_point_left_and_ends_an_invasion_depot(table):
    table.fleet(BRITISH_I, "Halifax", 4)
    table.state.depots.append(Depot(power=BRITAIN, fleet=BRITISH_I))
    table.sail(BRITAIN, "sail I fleet eastbound to Biscay via Florida Straits")
    assert table.state.destinations == {BRITISH_I: "biscay"}
    assert not table.state.depots


@pytest.mark.rule("america-in-arms", "eastbound")
def test_a_fleet_that_is_beaten_on_its_way_seals_nothing(table):
    table.fleet(US_I, "Boston", 10)
    table.fleet(BRITISH_I, "Boston", 10, "blockade")
    table.broadside(BRITAIN, 6)
    assert table.refused(US, "eastbound I fleet to Bermuda").rule == "eastbound"
    report = table.sail(US, "eastbound I fleet to Biscay")
    assert (table.berth(US_I), table.dice.sealed, table.state.destinations) == ("in Boston", [], {})
    assert "Biscay" not in report.public


@pytest.mark.rule("america-in-arms", "westbound")
def test_no_order_changes_a_destination(table):
    send_west(table)
    assert "No order can reach it" in table.refused(BRITAIN, "westbound I fleet to Caribbean").text


@pytest.mark.rule("america-in-arms", "westbound-arrival")
def test_a_westbound_fleet_arrives_after_two_months_with_one_point(table):
    send_west(table)
    assert not table.naval_phase("July 1812").events
    report = table.naval_phase("August 1812")
    assert "Seal 1 is opened: British I fleet westbound to Bermuda." in report.public
    assert report.events[0].discloses
    assert table.dice.opened == table.dice.sealed
    assert (table.state.destinations, table.state.leaders["ross"].theatre) == ({}, "america")
    assert table.refusal(BRITAIN, "sail I fleet to Halifax").rule == "westbound-arrival"
    table.order(BRITAIN, "sail I fleet to Southern Coast")
    table.end_month()
    table.sail(BRITAIN, "sail I fleet to Halifax")
    assert table.berth(BRITISH_I) == "in Halifax"


@pytest.mark.rule("america-in-arms", "eastbound-arrival")
def test_an_eastbound_fleet_arrives_with_three_points(table):
    table.lay_out(crossing={"months": 1})
    table.fleet(BRITISH_I, "Bermuda", 4)
    table.sail(BRITAIN, "eastbound I fleet to Iberian Atlantic")
    table.naval_phase("July 1812")
    assert "takes 4" in table.refusal(BRITAIN, "sail I fleet to Iberian Atlantic via Western Approaches").text
    table.order(BRITAIN, "sail I fleet to Portsmouth")
    assert table.berth(BRITISH_I) == "in Portsmouth"


@pytest.mark.rule("america-in-arms", "westbound-arrival")
def test_an_arrival_can_be_intercepted(table):
    send_west(table, "Mid-Atlantic Coast")
    table.fleet(US_I, "Norfolk", 5)
    table.dice.script("interception", US, [2])
    assert "Naval battle in Mid-Atlantic Coast" in table.naval_phase("August 1812").public


@pytest.mark.rule("america-in-arms", "westbound-arrival")
@pytest.mark.parametrize(
    ("sails", "arrives", "zone"),
    [("October 1812", "December 1812", "New England Coast"), ("January 1813", "March 1813", "Gulf of St Lawrence")],
)
def test_a_destination_that_is_frozen_on_arrival_diverts(table, sails, arrives, zone):
    table.set_date(sails)
    send_west(table, "Gulf of St Lawrence")
    assert "westbound to Gulf of St Lawrence" in table.naval_phase(arrives).public
    assert table.berth(BRITISH_I) == zone


@pytest.mark.rule("america-in-arms", "westbound-arrival")
@pytest.mark.parametrize("seal", [1, None])
def test_the_arrival_says_when_the_referee_set_the_destination(table, seal):
    send_west(table)
    table.state.update_fleet(BRITISH_I, crossing=Crossing(direction="westbound", arrives=3, seal=seal))
    redirect(table.state, BRITISH_I, "caribbean")
    assert "referee set the destination of British I fleet: Caribbean" in table.naval_phase("August 1812").public
    assert (table.berth(BRITISH_I), table.state.navy.redirected) == ("Caribbean", ())
    assert bool(table.dice.opened) is bool(seal)


@pytest.mark.rule("america-in-arms", "leader-passage")
@pytest.mark.parametrize("line", ["dispatch Ross westbound", "dispatch Ross to America", "westbound Ross"])
def test_a_leader_crosses_alone_and_waits_a_month_for_a_corps(table, line):
    table.state.leaders["ross"] = Leader(id="ross", theatre="europe")
    table.naval_phase()
    table.order(BRITAIN, line)
    assert not table.naval_phase("July 1812").events
    table.naval_phase("August 1812")
    assert table.state.leaders["ross"] == Leader(id="ross", theatre="america", available=4)


@pytest.mark.rule("america-in-arms", "leader-passage")
def test_a_leader_crosses_only_without_a_corps_and_away_from_his_theatre(table):
    table.corps("british-1", "Quebec", leader="brock", british_infantry=1)
    table.state.leaders["prevost"] = Leader(id="prevost", theatre="america")
    assert "You can send Prevost" in table.refused(BRITAIN, "dispatch Brock eastbound").text
    assert "can only go eastbound" in table.refused(BRITAIN, "dispatch Prevost westbound").text


def test_a_crossing_to_an_area_is_told_the_zone_off_it(table):
    table.fleet(BRITISH_I, "Portsmouth", 4)
    (line,) = table.refused(BRITAIN, "send I fleet to Chesapeake").text.split("`")[1::2]
    table.sail(BRITAIN, line)
    assert table.state.destinations[BRITISH_I] in table.board.areas["chesapeake"].coast
