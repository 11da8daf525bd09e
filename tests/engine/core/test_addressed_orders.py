"""Orders that begin with who is ordered, and numbers that are measurements."""

import pytest

from engine.campaigns.library import built_in_scenarios
from engine.core.completion import complete
from engine.core.menus import example
from engine.core.parsing import UnclearError, parse
from engine.core.position import Position
from engine.core.standing import Standing
from engine.games.madisons_war.game import MadisonsWar
from engine.games.madisons_war.orders.intentions import MoveTo
from tests.engine.core.desks import TURN


def _opening(name, seat):
    game, scenario = MadisonsWar(), built_in_scenarios(MadisonsWar.id)[name]
    return Position(game, scenario, game.set_up(scenario, ())[0], []).desk(seat, Standing())


MOVE = _opening("chippawa", "us")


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
        ("9th -> H4", "9th move to H4"),
        ("9th Infantry take the plain", "9th move to the plain"),
        ("Fenton advance toward Norton", "Fenton move to Norton"),
        ("9th cross the fence", "9th advance"),
        ("9th move L3", "9th move to L3"),
        ("9th open fire", "9th fire"),
        ("Towson fire at the cavalry", "Towson fire at Dragoons"),
        ("Scott rally 9th", "Scott join 9th"),
        ("21st deploy into line", "21st form line"),
    ],
)
def test_an_order_is_understood_and_written_with_its_addressee_first(line, written):
    assert MOVE.write(parse(MOVE, line)) == written


@pytest.mark.parametrize("line", ["9th", "9th and 11th", "9th dance"])
def test_a_name_with_no_verb_is_asked_for_one(line):
    assert unclear(line).text.startswith("Say what they are to do. After the name comes `move`")


def test_a_line_that_begins_with_nobody_of_ours_is_told_who_can_be_ordered():
    assert "Begin with who is ordered (9th, 11th, " in unclear("100th advance").text


def test_an_arm_with_several_units_gets_a_question():
    assert set(unclear("guns unlimber").answers) == {"Towson unlimber", "Ritchie unlimber"}


def test_unknown_words_are_quoted_whole_and_the_model_keeps_the_addressee():
    assert unclear("21st move behind 9th").text.startswith(
        "I could not make out `behind 9th`. Write it like `21st move"
    )


def test_the_example_of_a_move_does_not_send_a_defender_to_the_rear():
    desk = _opening("thames", "britain")
    assert "about face" not in example(desk, MoveTo).read_back(desk).text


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
