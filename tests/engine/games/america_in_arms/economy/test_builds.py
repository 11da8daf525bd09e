import pytest

from engine.games.america_in_arms.economy.demobilisation import Demobilise
from tests.engine.games.america_in_arms.economy.ledger import build, man_the_us, open_builds, purse, reinforce, run
from tests.engine.games.america_in_arms.table import BRITAIN, CANADA, FRANCE, US, troops


def queue(table, nation):
    return [(each.item, each.count, each.due) for each in table.state.accounts[nation].queue]


@pytest.mark.rule("america-in-arms", "builds")
def test_builds_are_paid_for_at_once_and_queued_in_secret(table):
    table.war()
    table.fund(US, 32, 10)
    report = build(table, us=["build 1 infantry", "build 1 infantry", "build cavalry", "build ship", "build 1 militia"])
    assert queue(table, US) == [
        ("us-militia", 1, 2),
        ("us-infantry", 1, 4),
        ("us-infantry", 1, 4),
        ("us-cavalry", 1, 6),
        ("ship", 1, 13),
    ]
    assert purse(table, US) == (1, 0)
    assert "sealed orders are in" in report.public
    assert len(report.public.splitlines()) == 1
    assert not any("US" in line for line in report.private("britain"))


@pytest.mark.rule("america-in-arms", "builds")
def test_a_build_must_be_affordable_and_its_read_back_says_what_is_left(table):
    table.war()
    table.fund(US, 7, 12)
    open_builds(table)
    assert table.asked == ("builds", "us", "britain")
    assert table.read_back("us", "build 2 infantry at Boston").splitlines() == [
        "The US builds 2 US infantry for 6 gold and 4 manpower, due at Boston in September 1812.",
        "The US will have 1 gold left.",
        "The US cannot save the other 8 manpower.",
    ]
    assert "would go elsewhere" in table.read_back("us", "build 1 infantry in US corps")
    assert "enough for 2" in table.refusal("us", "build 3 infantry").text
    assert "enough for 4" in table.refusal("us", "build 2 infantry", "build 5 militia").text
    assert "only for the US" in table.refusal("us", "build 1 militia for Canada").text
    assert "can build only" in table.refusal("britain", "build 1 ship for Canada").text
    assert "Portsmouth" in table.refusal("britain", "build 1 British infantry at Halifax").text


@pytest.mark.rule("america-in-arms", "builds")
def test_a_controller_builds_for_the_us_and_an_unplayed_power_replaces_its_losses(table):
    table.lay_out("1805", ["spain"])
    table.state.controllers[US] = BRITAIN
    table.fund(US, 10, 12)
    table.fund(FRANCE, 3, 4)
    open_builds(table)
    table.order("britain", "build 2 infantry for US")
    table.order("spain", "pass")
    assert queue(table, US) == [("us-infantry", 2, 4)]
    assert queue(table, FRANCE) == [("french-infantry", 1, 4)]


@pytest.mark.rule("america-in-arms", "bateaux")
def test_bateaux_cost_four_and_a_half_and_take_six_months(table):
    table.war()
    table.fund(US, 20, 1)
    table.fleet("us-erie-fleet", "Lake Erie", 8)
    open_builds(table)
    assert "Name the lake" in table.refusal("us", "build 1 bateau").text
    assert "room for 0" in table.refusal("us", "build 1 bateau on Lake Erie", "build 1 bateau at Cleveland").text
    assert "enough for 2" in table.refusal("us", "build 3 bateaux on Lake Huron").text
    build(table, us=["build 1 bateau on Lake Erie", "build 1 bateau on Lake Huron"])
    assert purse(table, US) == (12, 0)
    reinforce(table, "November 1812")
    assert table.state.fleets["us-erie-fleet"].ships == 8
    table.garrison(BRITAIN, "Detroit", british_infantry=1)
    reinforce(table, "December 1812")
    assert table.state.fleets["us-erie-fleet"].ships == 9
    assert "us-huron-fleet" not in table.state.fleets
    table.garrison(BRITAIN, "Detroit")
    assert "The US Huron fleet forms at Detroit with 1 bateau." in reinforce(table, "January 1813").public


@pytest.mark.rule("america-in-arms", "us-peacetime")
def test_the_us_at_peace_only_fills_gaps_and_saves_ten(table):
    man_the_us(table, ("ohio", "country"))
    table.corps("us-corps", "Hudson", us_infantry=3, us_cavalry=1)
    table.fund(US, 40, 12)
    open_builds(table)
    for lines in (["build 2 infantry"], ["build 1 infantry"] * 2, ["build 1 cavalry"], ["build 2 militia"]):
        assert table.refusal("us", *lines).rule == "us-peacetime"
    assert "They can go to Cleveland" in table.refusal("us", "build 1 militia at Boston").text
    build(table, us=["build 1 infantry", "build 1 militia"])
    assert purse(table, US) == (10, 0)
    reinforce(table, "July 1812")
    assert table.state.garrison(US, "ohio", "country") == troops(us_militia=1)


@pytest.mark.rule("america-in-arms", "canada-economy")
def test_canada_only_replaces_losses_until_an_enemy_is_in_america(table):
    table.war(FRANCE, BRITAIN)
    table.fleet("french-fleet-1", "Brest", 4)
    table.garrison(BRITAIN, "Quebec", canadian_infantry=3, canadian_militia=5)
    table.fund(CANADA, 8, 5)
    open_builds(table)
    assert table.refusal("britain", "build 1 infantry for Canada").rule == "canada-economy"
    build(table, britain=["build 1 militia"])
    assert purse(table, CANADA) == (2, 0)

    table.fleet("french-fleet-1", "Caribbean", 4)
    table.fund(CANADA, 8, 5)
    build(table, britain=["build 1 infantry at York"])
    assert purse(table, CANADA) == (5, 1.5)


@pytest.mark.rule("america-in-arms", "us-demobilise")
def test_wartime_militia_fill_the_empty_posts_and_the_rest_go_home(table):
    man_the_us(table, ("michigan", "city"), ("ohio", "country"))
    table.corps("us-corps", "Hudson", us_infantry=1, us_militia=2)
    table.garrison(US, "Boston", us_militia=3, us_infantry=1)
    report = run(table, Demobilise())
    assert table.state.contents["us-corps"] == troops(us_infantry=1)
    assert table.state.garrison(US, "massachusetts", "city") == troops(us_militia=1, us_infantry=1)
    assert (
        table.state.garrison(US, "michigan", "city")
        == table.state.garrison(US, "ohio", "country")
        == troops(us_militia=1)
    )
    assert report.private("us") == ["4 militia stood down, and 2 of them are disbanded."]


def test_frigates_are_ships(table):
    table.war()
    table.fund(US, 50, 10)
    build(table, us=("build 2 frigates",))
    assert [(item, count) for item, count, _ in queue(table, US)] == [("ship", 2)]
