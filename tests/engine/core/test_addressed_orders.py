"""Orders that begin with who is ordered, and numbers that are measurements."""

import pytest

from engine.campaigns.library import built_in_scenarios
from engine.core.completion import complete
from engine.core.parsing import UnclearError, parse
from engine.core.position import Position
from engine.core.standing import Standing
from engine.games.madisons_war.game import MadisonsWar
from tests.engine.core.desks import TURN


def _chippawa():
    game, scenario = MadisonsWar(), built_in_scenarios(MadisonsWar.id)["chippawa"]
    return Position(game, scenario, game.set_up(scenario, ())[0], []).desk("us", Standing())


MOVE = _chippawa()


def unclear(line, desk=MOVE):
    with pytest.raises(UnclearError) as raised:
        parse(desk, line)
    return raised.value


@pytest.mark.parametrize(
    ("line", "written"),
    [
        ("9th advance 6", "9th advance 6"),
        ("advance 9th 6", "9th advance 6"),
        ("Ninth, advance 6 inches", "9th advance 6"),
        ('9th: adv 6"', "9th advance 6"),
        ("9th advance 2.5in", "9th advance 2.5"),
        ("9th advance .5", "9th advance 0.5"),
        ("9th and 11th advance", "9th, 11th advance"),
        ("9th, 11th & 25th fall back 2", "9th, 11th, 25th fall back 2"),
        ("9th wheel left 30° on centre", "9th wheel left 30 about centre"),
        ("9th wheel 30 degrees left", "9th wheel left 30"),
        ("scott’s brigade advance to the fence", "Scott's brigade move to the fence"),
        ("Scott move to d7", "Scott move to D7"),
        ("Towson unlimber and fire at Royal Scots", "Towson unlimber at Royal Scots"),
        ("Indians go to the woods", "Red Jacket move to the woods"),
        ("9th attack 100th", "9th charge 100th"),
    ],
)
def test_an_order_is_understood_and_written_with_its_addressee_first(line, written):
    assert MOVE.write(parse(MOVE, line)) == written


@pytest.mark.parametrize("line", ["9th", "9th and 11th", "9th dance"])
def test_a_name_with_no_verb_is_asked_for_one(line):
    assert unclear(line).text.startswith("Say what they are to do. After the name comes `move`")


def test_a_name_after_the_verb_is_not_taken_for_another_addressee():
    assert "could not make out" in unclear("9th advance 11th").text


@pytest.mark.parametrize(
    ("line", "offer"),
    [
        ("9th wheel left 30 and advance 4", "9th wheel left 30; 9th advance 4"),
        ("9th, 11th advance 2 then form column", "9th, 11th advance 2; 9th, 11th form column"),
        ("9th advance 2, 11th advance 3", "9th advance 2; 11th advance 3"),
    ],
)
def test_orders_that_are_run_together_are_offered_apart_with_their_addressee(line, offer):
    assert list(unclear(line).answers) == [offer]


def test_a_fraction_is_taken_only_where_the_field_allows_one():
    assert "could not make out" in unclear("9th wheel left 22.5").text
    assert unclear("move Detroit to Amherstburg .5", TURN)


def test_a_number_in_a_name_is_never_forgiven():
    assert not unclear("19th advance 6").answers


def test_autocomplete_goes_on_from_a_name():
    proposals = complete(MOVE, "Towson ", 25)
    assert any(line.startswith("Towson unlimber") for line in proposals)
    assert all(line.startswith("Towson ") for line in proposals)
