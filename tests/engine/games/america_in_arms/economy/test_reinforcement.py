import pytest

from engine.games.america_in_arms.army.turn import LandTurn
from engine.games.america_in_arms.economy.phase import ReinforcementPhase
from engine.games.america_in_arms.pieces import Leader
from tests.engine.games.america_in_arms.economy.ledger import ask_to_reinforce, due, man_the_us, reinforce, run
from tests.engine.games.america_in_arms.table import BRITAIN, CANADA, US, troops


@pytest.fixture
def at_war(table):
    table.war()
    table.state.economy = table.state.economy.model_copy(update={"mobilised": True})


@pytest.mark.usefixtures("at_war")
@pytest.mark.rule("america-in-arms", "us-corps")
@pytest.mark.rule("america-in-arms", "reinforcements")
def test_arrivals_fill_the_corps_in_secret_and_overflow_into_a_city(table):
    man_the_us(table)
    table.corps("us-corps", "Hudson", us_infantry=5, us_militia=1, us_cavalry=1)
    for item in ("us-infantry", "us-militia", "us-cavalry"):
        due(table, US, item, 2, "us-corps")
    report = reinforce(table)
    assert table.state.contents["us-corps"] == troops(us_infantry=6, us_militia=2, us_cavalry=2)
    assert table.state.garrison(US, "hudson", "city") == troops(us_infantry=1, us_militia=2, us_cavalry=1)
    assert "corps gains" not in report.public
    assert all(event.discloses for event in report.events if event.text.startswith("Hudson gains"))


@pytest.mark.usefixtures("at_war")
@pytest.mark.rule("america-in-arms", "reinforcements")
def test_recruits_reach_a_corps_abroad_only_in_supply(table):
    table.corps("us-corps", "Montreal", us_infantry=1)
    due(table, US, "us-infantry", 1, "us-corps")
    reinforce(table)
    assert table.state.contents["us-corps"].size == 1
    table.depot(US, "Vermont")
    table.depot(US, "Montreal")
    due(table, US, "us-infantry", 1, "us-corps")
    reinforce(table)
    assert table.state.contents["us-corps"].size == 2


@pytest.mark.rule("america-in-arms", "reinforcements")
def test_british_recruits_do_not_cross_the_atlantic_by_themselves(table):
    table.corps("british-1", "Quebec", british_infantry=1)
    table.depot(BRITAIN, "Quebec")
    due(table, BRITAIN, "british-infantry", 2, "british-1")
    reinforce(table)
    assert table.state.garrison(BRITAIN, "portsmouth", "city") == troops(british_infantry=2)


@pytest.mark.rule("america-in-arms", "reinforcements")
def test_ships_join_a_fleet_in_port_or_form_one_or_wait(table):
    table.fleet("us-fleet-1", "Caribbean", 1)
    due(table, US, "ship", 2, "virginia")
    assert "The US II fleet forms at Norfolk with 2 ships." in reinforce(table).public
    table.fleet("us-fleet-2", "Norfolk", 29)
    due(table, US, "ship", 2)
    report = reinforce(table)
    assert table.state.fleets["us-fleet-2"].ships == 30
    assert report.private("us") == ["Waiting for a place with room: 1 ship."]


@pytest.mark.rule("america-in-arms", "reinforcements")
def test_a_seat_that_asks_is_asked_whatever_its_queue_holds(table):
    ask_to_reinforce(table, "us")
    assert "none are due" in table.prompt("us")
    due(table, US, "us-infantry", 7, "hudson")
    assert "7 such" in table.refusal("us", "place 8 infantry at Boston").text
    assert "room for only 5" in table.refusal("us", "place 6 infantry at Detroit").text
    assert "cannot go there" in table.refusal("us", "place 1 infantry at Montreal").text
    table.order("us", "place 5 infantry at Detroit")
    assert [table.state.garrison(US, area, "city").size for area in ("michigan", "hudson")] == [5, 2]


@pytest.mark.rule("america-in-arms", "raising-corps")
@pytest.mark.parametrize(("size", "raised"), [("", 3), (" with 5 infantry", 5)])
def test_a_corps_raised_in_europe_is_small_enough_to_cross_unless_told(table, size, raised):
    due(table, BRITAIN, "british-infantry", 7)
    ask_to_reinforce(table, "britain")
    table.order("britain", f"raise II corps at Portsmouth{size}")
    assert table.state.contents["british-2"].size == raised
    assert table.state.garrison(BRITAIN, "portsmouth", "city").size == 7 - raised


@pytest.mark.rule("america-in-arms", "raising-corps")
def test_raising_the_us_corps_leaves_an_areas_last_militia(table):
    table.garrison(US, "Boston", us_infantry=2, us_militia=2)
    ask_to_reinforce(table, "us")
    assert table.refusal("us", "raise corps at Boston with 2 militia").rule == "militia-floor"
    assert table.refusal("us", "raise corps at Norfolk").rule == "raising-corps"
    table.order("us", "raise corps at Boston")
    assert table.state.contents["us-corps"] == troops(us_infantry=2, us_militia=1)


@pytest.mark.rule("america-in-arms", "canada-forces")
@pytest.mark.rule("america-in-arms", "corps-capacity")
def test_canadas_corps_holds_four_infantry_of_either_kind_and_four_militia(table):
    table.corps("canadian-corps", "Quebec", canadian_infantry=2, canadian_militia=3)
    table.corps("british-2", "Quebec", british_infantry=6)
    table.corps("british-1", "Quebec", british_infantry=1)
    due(table, CANADA, "canadian-militia", 2)
    ask_to_reinforce(table, "britain")
    assert table.refusal("britain", "transfer 3 infantry from II corps to Canadian corps").rule == "canada-forces"
    assert table.refusal("britain", "transfer 1 infantry from I corps to II corps").rule == "corps-capacity"
    assert table.refusal("britain", "transfer 1 militia from Canadian corps to I corps").rule == "transfers"
    table.order("britain", "transfer 2 infantry from II corps to Canadian corps")
    assert table.state.contents["canadian-corps"] == troops(canadian_infantry=2, british_infantry=2, canadian_militia=4)


@pytest.mark.rule("america-in-arms", "transfers")
def test_ships_pass_between_fleets_that_are_together(table):
    table.fleet("british-fleet-1", "Halifax", 4)
    table.fleet("british-fleet-2", "Jamaica", 2)
    table.corps("british-1", aboard="british-fleet-2", british_infantry=1)
    ask_to_reinforce(table, "britain")
    assert "not together" in table.refusal("britain", "transfer 1 ship from I fleet to II fleet").text
    assert "at most 1 ship" in table.refusal("britain", "transfer 2 ships from II fleet to III fleet").text
    table.order("britain", "transfer 3 ships from I fleet to III fleet", "transfer 1 ship from I fleet to IV fleet")
    ships = {fleet.id: fleet.ships for fleet in table.state.fleets.values()}
    assert ships == {"british-fleet-2": 2, "british-fleet-3": 3, "british-fleet-4": 1}


@pytest.mark.rule("america-in-arms", "leader-theatre")
def test_leaders_appear_by_year_and_take_command_by_themselves(table):
    table.corps("us-corps", "Hudson", us_infantry=1)
    table.corps("british-1", "Quebec", british_infantry=1)

    def commanders(date):
        reinforce(table, date)
        return {leader.id for leader in table.state.leaders.values() if leader.corps}

    assert commanders("December 1812") == {"dearborn", "brock"}
    assert commanders("January 1813") == {"harrison", "brock"}
    table.state.dead.append(table.state.leaders.pop("brock").id)
    assert commanders("January 1814") == {"jackson", "prevost"}
    assert table.state.leaders["ross"].theatre == "europe"


@pytest.mark.rule("america-in-arms", "leader-theatre")
def test_a_leader_joins_only_corps_on_his_own_map_and_stays_there(table):
    table.corps("british-1", "Quebec", leader="ross", british_infantry=1)
    table.corps("british-2", "Portsmouth", british_infantry=1)
    table.state.leaders["brock"] = Leader(id="brock", theatre="america", available=2)
    ask_to_reinforce(table, "britain")
    assert "opposite sides" in table.refusal("britain", "detach Ross", "assign Ross to II corps").text
    assert "before July 1812" in table.refusal("britain", "assign Brock to I corps").text
    table.order("britain", "assign Prevost to I corps")
    assert table.state.leaders["prevost"].corps == "british-1"
    assert table.state.leaders["ross"] == Leader(id="ross", theatre="america")


@pytest.mark.rule("america-in-arms", "raising-corps")
def test_orders_given_with_a_land_turn_are_carried_out_once_or_lapse(table):
    table.garrison(BRITAIN, "Portsmouth", british_infantry=4)
    run(table, LandTurn(seats=("britain",), power=BRITAIN), ReinforcementPhase())
    report = table.order("britain", "raise II corps at Portsmouth", "raise III corps at Halifax")
    assert list(table.state.corps) == ["british-2"]
    assert any("III corps at Halifax" in line and "lapses" in line for line in report.private("britain"))
    assert not table.state.pending[BRITAIN]


def test_a_months_arrivals_at_one_place_share_a_line(table):
    table.corps("us-corps", "Michigan", us_infantry=1)
    for item, place in (("us-infantry", "us-corps"), ("us-infantry", "hudson"), ("us-cavalry", "us-corps")) * 2:
        due(table, US, item, 1, place)
    report = reinforce(table)
    assert report.private(US) == ["The US corps gains 2 US infantry and 2 US cavalry."]
    assert [line for line in report.public.splitlines() if "gains" in line] == ["Hudson gains 2 US infantry."]
