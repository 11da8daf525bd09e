"""Orders as people type them, and what the prompts tell them."""

import pytest

from engine.core.menus import example
from engine.core.parsing import UnclearError
from engine.games.rockets_red_glare.ocean.squadrons import Station
from tests.engine.games.rockets_red_glare.table import BRITAIN, US


@pytest.fixture
def war(table):
    table.begin(1)
    return table


@pytest.mark.parametrize(
    ("side", "line", "meaning"),
    [
        (US, "send Essex to the Pacific", "Essex sails from New York to the Pacific"),
        (BRITAIN, "blockade Norfolk with A", "Squadron A goes to 1406"),
    ],
)
def test_ocean_orders_take_everyday_verbs(war, side, line, meaning):
    war.open_ocean()
    assert meaning in war.read_back(side, line)


@pytest.mark.parametrize("line", ["Essex home", "return Essex home", "cruise Essex to home"])
def test_home_is_the_port_that_a_ship_would_make_for_without_orders(table, line):
    table.ships("Atlantic", "essex")
    table.put(US, "Norfolk", "2B")
    table.open_ocean()
    assert "Due in port: Essex." in table.prompt(US)
    table.ocean(line)
    assert table.lies("essex") == "Norfolk"


@pytest.mark.parametrize("essex", ["Boston", "Pacific"])
def test_a_ship_told_to_make_port_is_not_sent_round_the_horn(table, essex):
    table.ships("Atlantic", "wasp")
    table.ships(essex, "essex")
    table.open_ocean()
    assert table.read_back(US, "return Wasp to port") == table.read_back(US, "Wasp home")


def test_the_first_station_offered_blockades_the_most(war):
    war.open_ocean()
    assert example(war.desk(BRITAIN), Station).place == "1406"


def test_ocean_refusals_say_what_to_do(war):
    assert "in port already" in war.ocean_refusal("Essex home").text
    assert "Give each its own order" in war.ocean_refusal("President and Essex to Atlantic").text
    assert "another hex" in war.ocean_refusal("President to 1707", "Essex to 1707").text


def test_each_cruise_heads_its_own_part_of_the_report(war):
    war.open_ocean()
    war.order(BRITAIN, "pass")
    report = war.order(US, "Essex to Atlantic")
    assert "Essex sails from New York for the Atlantic" in [e.text for e in report.events if e.style == "heading"]


@pytest.mark.parametrize("fleet", ["all ships", "the fleet", "all"])
def test_a_whole_fleet_can_be_named(war, fleet):
    war.open_land(BRITAIN)
    assert "Sail Royal George and Moira" in war.read_back(BRITAIN, f"sail {fleet} from Kingston to Lake Ontario")


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("attack Detroit", "add `from Amherstburg`."),
        ("attack Sandusky", "To go by lake, use `sail`."),
        ("attack Norfolk", "To land there, use `raid`."),
        ("raid Norfolk", "the raid box, and it has no units"),
    ],
)
def test_an_attack_from_nowhere_is_told_how_it_could_be_made(war, line, advice):
    assert advice in war.land_refusal(BRITAIN, line).text


def test_a_leader_named_alone_is_told_how_to_bring_his_troops(war):
    war.open_land(US)
    line, troops = "attack Amherstburg with Hull", "move from Detroit to Amherstburg"
    assert f"add `{troops}`" in war.read_back(US, line)
    both = war.read_back(US, line, troops)
    (attack,) = war.game.odds(war.desk(US, line, troops))
    assert attack.attack.startswith("1B 3C and Hull against")
    assert "No units go along" not in both


def test_a_raid_that_names_only_its_leader_takes_the_best_units_too(table):
    table.squadrons(I="1406")
    table.open_ocean()
    assert "raid" not in table.prompt(BRITAIN)
    table.put(BRITAIN, "raid box", "8A 6B ross pakenham")
    assert "raid only beside squadron I" in table.prompt(BRITAIN)
    table.open_land(BRITAIN)
    assert "lands 8A 4B and Pakenham at Washington" in table.read_back(BRITAIN, "raid Washington with Packenham")


def test_a_question_with_many_answers_lists_only_the_first(war):
    war.open_ocean()
    with pytest.raises(UnclearError, match=r"Where\? (\d{4}, ){13}\d{4} or one of 2 others\."):
        war.desk(BRITAIN, "station A")
