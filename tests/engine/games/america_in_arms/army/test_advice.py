"""What prompts, refusals and warnings tell a player to type. Each line that they quote must work."""

import pytest

from tests.engine.games.america_in_arms.army.turns import begin, play, read_back, refusal
from tests.engine.games.america_in_arms.table import BRITAIN, CANADA, US


@pytest.fixture
def table(table):
    table.war()
    return table


def quoted(text, verb):
    return [line for line in text.split("`")[1::2] if line.startswith(f"{verb} ")]


def afloat(table, number, off):
    table.fleet(f"british-fleet-{number}", off, 3, "blockade")
    table.corps(f"british-{number}", aboard=f"british-fleet-{number}", british_infantry=3)


def test_the_prompt_tells_of_sieges_supply_and_peace(table):
    begin(table, US)
    assert table.prompt(US).startswith("The US land turn, June 1812.")
    assert all(word in table.prompt(US) for word in ("`move`", "besieges", "`depot`", "forage", "`sue`"))


def test_the_prompt_gives_the_line_that_lands_a_corps(table):
    afloat(table, 1, "Washington")
    begin(table, BRITAIN)
    table.order(BRITAIN, *quoted(table.prompt(BRITAIN), "land"))
    assert table.state.corps["british-1"].area == "chesapeake"


def test_a_landing_need_name_its_corps_only_when_two_could_make_it(table):
    assert "no corps left aboard" in refusal(table, BRITAIN, "disembark at Washington").text
    afloat(table, 1, "Washington")
    afloat(table, 2, "Washington")
    assert "Name the corps" in refusal(table, BRITAIN, "disembark at Washington").text
    afloat(table, 2, "Boston")
    lines = "disembark at Washington", "land at Boston"
    assert "Land the British II corps in Massachusetts." in read_back(table, BRITAIN, *lines)
    play(table, BRITAIN, *lines)
    assert [corps.area for corps in table.view().corps_of(BRITAIN)] == ["chesapeake", "massachusetts"]


def test_a_forage_warning_gives_the_depots_that_would_feed_the_corps(table):
    table.corps("us-corps", "Michigan", us_infantry=6)
    march = "move corps to Amherstburg"
    assert "To feed it" not in read_back(table, US, march)
    table.fund(US, 10)
    cure = quoted(read_back(table, US, march), "depot")
    assert cure == ["depot at Michigan", "depot at Western Upper Canada"]
    assert "Depots feed it" in read_back(table, US, march, *cure)


def test_a_landing_is_told_how_to_be_fed_from_the_sea(table):
    afloat(table, 1, "Portland")
    table.fund(BRITAIN, 10)
    cure = quoted(read_back(table, BRITAIN, "land"), "depot")
    assert "Depots feed it" in read_back(table, BRITAIN, "land", *cure)


def test_an_attack_from_next_door_is_told_its_move(table):
    table.corps("us-corps", "Michigan", us_infantry=4)
    assert "None of yours does" in refusal(table, US, "attack Quebec").text
    play(table, US, *quoted(refusal(table, US, "attack Amherstburg").text, "move"))
    assert table.state.corps["us-corps"].area == "western-upper-canada"
    table.warband(CANADA, "Michigan")
    play(table, BRITAIN, *quoted(refusal(table, BRITAIN, "attack Ohio").text, "move"))
    assert table.state.warbands[0].place == "ohio"


@pytest.mark.parametrize("line", ["assault", "assault Quebec", "storm Quebec", "attack Quebec"])
def test_a_siege_needs_no_order(table, line):
    table.corps("us-corps", "Quebec", us_infantry=4)
    table.garrison(BRITAIN, "Quebec", british_infantry=1)
    assert "pressed by themselves" in refusal(table, US, line).text


@pytest.mark.parametrize(
    "line",
    [
        "march Dearborn to Amherstburg",
        "move Dearborn's corps to Amherstburg",
        "move army to Amherstburg",
        "invade Amherstburg with Dearborn",
    ],
)
def test_other_ways_to_order_a_march(table, line):
    table.corps("us-corps", "Michigan", leader="dearborn", us_infantry=4)
    play(table, US, line)
    assert table.state.corps["us-corps"].area == "western-upper-canada"


def test_a_turn_in_which_no_force_moves_takes_one_line(table):
    assert play(table, US, "pass").public == "The US land turn: no force moves"
