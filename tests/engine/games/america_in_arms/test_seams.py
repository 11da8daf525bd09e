"""Rules that take two chapters to carry out."""

import pytest

from engine.games.america_in_arms.battles.sieges import TidySieges
from engine.games.america_in_arms.pieces import Holding
from engine.games.america_in_arms.politics.affairs import PoliticalAffairs
from engine.games.america_in_arms.politics.diplomacy import OpenDiplomacy
from engine.games.america_in_arms.politics.peace import MakeInformalPeace
from engine.games.america_in_arms.politics.stance import modifiers
from engine.games.america_in_arms.sequence import EndMonth
from tests.engine.games.america_in_arms.army.turns import play, refusal, run
from tests.engine.games.america_in_arms.table import BRITAIN, CANADA, FRANCE, US


def besiege_burlington(table):
    table.war()
    table.corps("british-1", "Vermont", british_infantry=4)
    table.garrison(US, "Vermont", us_infantry=2)
    run(table, TidySieges())


@pytest.mark.rule("america-in-arms", "sortie")
@pytest.mark.parametrize("orders", [["sortie from Vermont"], ["attack Vermont", "sortie from Vermont"]])
def test_a_sortie_takes_the_partisans_with_it_only_if_they_are_ordered(table, orders):
    besiege_burlington(table)
    table.state.partisans["vermont"] = 1
    told = play(table, US, *orders).public
    assert "makes a sortie" in told
    assert ("Skirmish in Vermont" in told) == ("attack Vermont" in orders)


@pytest.mark.rule("america-in-arms", "small-combat")
def test_partisans_attack_without_the_besieged_garrison(table):
    besiege_burlington(table)
    table.state.partisans["vermont"] = 1
    told = play(table, US, "attack Vermont").public
    assert "Skirmish in Vermont" in told
    assert "sortie" not in told


@pytest.mark.rule("america-in-arms", "sortie")
def test_a_garrison_sallies_after_a_relief_has_failed(table):
    besiege_burlington(table)
    table.state.partisans["hudson"] = 1
    told = play(table, US, "move partisans to Vermont", "sortie from Vermont").public
    assert told.index("to relieve Burlington") < told.index("makes a sortie")


@pytest.mark.rule("america-in-arms", "sortie")
def test_a_corps_attacks_from_a_city_that_only_warbands_watch(table):
    table.war()
    table.corps("us-corps", "Michigan", in_city=True, us_infantry=4)
    table.warband(CANADA, "Michigan")
    assert "makes a sortie" in play(table, US, "attack Michigan").public


@pytest.mark.rule("america-in-arms", "us-stance-roll", absent=True)
def test_a_blockaded_power_counts_as_one_without_american_trade(table):
    table.war(FRANCE, BRITAIN)
    assert "powers denied American trade" not in modifiers(table.view())
    table.fleet("british-fleet-1", "Brest", 4, "blockade")
    assert modifiers(table.view())["powers denied American trade"] == 1


@pytest.mark.rule("america-in-arms", "going-home", "blockade")
def test_peace_ends_an_occupation_and_the_blockades_of_both_sides(table):
    table.war()
    table.corps("british-1", "Massachusetts", british_infantry=3)
    table.fleet("british-fleet-1", "Massachusetts", 4)
    table.fleet("british-fleet-2", "Hudson", 4, "blockade")
    table.fleet("us-fleet-1", "Massachusetts", 3, "blockade")
    report = run(table, MakeInformalPeace(one=US, other=BRITAIN))
    assert {name: (fleet.station, fleet.place) for name, fleet in table.state.fleets.items()} == {
        "british-fleet-1": ("port", "new-brunswick"),
        "british-fleet-2": ("sea", "mid-atlantic-coast"),
        "us-fleet-1": ("sea", "new-england-coast"),
    }
    assert not report.rolls


@pytest.mark.rule("america-in-arms", "going-home")
def test_a_leader_whose_corps_goes_home_to_europe_is_in_europe(table):
    table.war()
    for province, holding in table.state.holdings.items():
        if holding.owner is BRITAIN and holding.tenure != "home":
            table.state.holdings[province] = Holding(owner=US, tenure="conquered")
    table.corps("british-1", "Vermont", leader="ross", british_infantry=3)
    run(table, MakeInformalPeace(one=US, other=BRITAIN))
    assert (table.state.corps["british-1"].area, table.state.leaders["ross"].theatre) == ("portsmouth", "europe")


@pytest.mark.rule("america-in-arms", "sequence")
@pytest.mark.parametrize(("date", "is_quarter"), [("August 1812", False), ("September 1812", True)])
def test_an_economic_phase_follows_only_the_last_month_of_a_quarter(table, date, is_quarter):
    table.war()
    table.corps("us-corps", "Hudson", us_infantry=2)
    table.set_date(date)
    told = run(table, EndMonth()).public
    assert (table.asked[0] == "builds") == is_quarter
    if is_quarter:
        table.order(US, "pass")
        told = table.order(BRITAIN, "pass").public
    assert ("October 1812, month 5 of 34" if is_quarter else "September 1812, month 4 of 34") in told


@pytest.mark.rule("america-in-arms", "us-stance")
@pytest.mark.parametrize("stance", ["inactive", "active"])
def test_the_us_may_declare_war_ahead_of_the_roll_that_would_allow_it(table, stance):
    table.corps("us-corps", "Hudson", us_infantry=2)
    table.state.phase = "land"
    table.set_date("August 1812")
    assert refusal(table, US, "declare war on Britain").rule == "us-stance"
    table.set_date("September 1812")
    play(table, US, "declare war on Britain")
    table.set_date("October 1812")
    table.state.phase, table.state.politics = "political", PoliticalAffairs(stance=stance)
    run(table, OpenDiplomacy())
    assert table.view().at_war(US, BRITAIN) == (stance == "active")
