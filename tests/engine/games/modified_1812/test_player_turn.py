import pytest

from engine.core.menus import available
from tests.engine.games.modified_1812.table import BRITAIN, US


@pytest.fixture
def sortie(table):
    """The US sails out, wins Lake Ontario, and has ordered its army to Utica."""
    table.place(US, "Oswego", pips=[4])
    table.place_ships(US, "Oswego", 1)
    table.place_ships(BRITAIN, "Lake Ontario", 1)
    table.dice.script("naval-battle", US, [6])
    return lambda: table.order(US, "move Oswego to Utica", "sail to Lake Ontario")


@pytest.mark.rule("modified-1812", "player-turn")
def test_a_side_may_do_nothing(table):
    assert "The US army stays where it is." in table.order(US, "pass").public
    assert table.asked == ("player-turn", BRITAIN)


@pytest.mark.rule("modified-1812", "player-turn")
@pytest.mark.parametrize("lines", [["move Utica to Oswego", "move Albany to Utica"], ["move A, B to Oswego"]])
def test_only_one_towns_blocks_move(table, lines):
    table.place(US, "Utica", pips=[4])
    table.place(US, "Albany", pips=[4])
    assert "Only one town's blocks move" in table.refusal(US, *lines).text


@pytest.mark.rule("modified-1812", "player-turn")
@pytest.mark.parametrize(
    "lines",
    [
        ["build at Erie", "build at Plattsburgh"],
        ["build at Erie", "launch at Erie"],
        ["launch at Erie", "sail to Lake Erie"],
        ["sail to Lake Erie", "sail to Lake Ontario"],
    ],
)
def test_there_is_one_naval_action(table, lines):
    table.place_ships(US, "Erie", 1, unready=1)
    table.place_ships(US, "Oswego", 1)
    assert "one naval action a turn" in table.refusal(US, *lines).text


@pytest.mark.rule("modified-1812", "player-turn")
def test_the_naval_battle_comes_first_and_then_the_army_proceeds(table, sortie):
    report = sortie().public
    assert report.index("controls Lake Ontario") < report.index("to Utica")
    assert table.asked == ("player-turn", BRITAIN)


@pytest.mark.rule("modified-1812", "player-turn")
@pytest.mark.parametrize(("line", "town"), [("proceed", "Utica"), ("cross Oswego to York", "York"), ("pass", "Oswego")])
def test_under_ask_the_army_waits_for_the_naval_battle(table, sortie, line, town):
    table.set_standing(US, "army", "ask")
    sortie()
    assert table.asked == ("regroup", US)
    assert "A to Utica" in table.prompt(US)
    assert ("replace all that you sent" in table.read_back(US, line)) == (line != "proceed")
    table.order(US, line)
    assert table.pips(US, town) == [4]


@pytest.mark.rule("modified-1812", "player-turn")
def test_proceed_stands_alone(table, sortie):
    table.set_standing(US, "army", "ask")
    sortie()
    assert "stands alone" in table.refusal(US, "proceed", "move Oswego to Rochester").text


def test_the_read_back_warns_of_what_an_empty_town_costs(table):
    table.place(US, "York", pips=[4, 3])
    table.place_ships(US, "York", 1)
    assert "left empty" not in table.read_back(US, "move A to Ancaster")
    assert "go back to the enemy. Any ships" in table.read_back(US, "move York to Ancaster")


def test_a_draft_that_went_stale_is_refused_but_can_still_be_drawn_and_added_to(table):
    table.place(US, "Ogdensburg", pips=[4])
    table.place_ships(US, "Oswego", 1)
    table.place(BRITAIN, "Kingston", pips=[4, 4])
    table.place_ships(BRITAIN, "Lake Ontario", 1)
    table.desk(BRITAIN)
    draft = table.desk(US, "sail from Oswego", "move Ogdensburg to Montreal").draft
    table.order(BRITAIN, "move A to Prescott", "cross B to Oswego")
    stale = table.desk(US).holding(draft)
    assert [verdict.rule for verdict in stale.verdicts()] == ["sailing", "movement"]
    assert "move" in [kind.syntax.verb for kind in available(stale)]
    assert not table.game.scene(stale.view, "", stale).arrows


def test_a_side_can_draft_its_next_turn_in_the_middle_of_a_naval_battle(table):
    table.place_ships(US, "Oswego", 2)
    table.place_ships(BRITAIN, "Lake Ontario", 2)
    table.set_standing(US, "withdraw", "ask")
    table.dice.script("naval-battle", US, [6])
    table.order(US, "sail to Lake Ontario")
    assert [kind.syntax.verb for kind in available(table.desk(BRITAIN))] == ["sail", "build", "pass"]
