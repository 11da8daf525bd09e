import re

import pytest

from engine.campaigns.library import rulebook
from engine.core.audience import UMPIRE
from engine.core.edits import differences
from engine.core.orders import RefusalError
from tests.engine.games.madisons_war.table import GAME, US, british, us

EXAMPLES = re.findall(r"^`(.+)`$", rulebook(GAME).rules["referee-edits"].text, re.MULTILINE)


@pytest.fixture
def chippawa(table):
    table.run(table.first_step)
    return table


@pytest.mark.parametrize("line", EXAMPLES)
def test_each_edit_in_the_rulebook_makes_a_difference_that_is_told(chippawa, line):
    chippawa.override("mark 9th first volley fired")
    assert differences(chippawa.position, chippawa.edited(line), UMPIRE)


def test_the_rulebook_shows_every_kind_of_edit(table):
    assert [line.split()[0] for line in EXAMPLES] == [kind.syntax.verb for kind in table.game.edits]


@pytest.mark.rule("madisons-war", "referee-edits", absent=True)
@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("position 9th x 44 y 35.5", "9th and 11th overlap"),
        ("place Towson at B2", "where guns cannot go"),
        ("place 9th at L4", "where it could not go"),
        ("position 9th x 80 y 5", "72 inches by 48"),
        ("figures 9th 27", "from 1 to 26"),
        ("formation Norton line", "can be mass"),
        ("attach Scott to Norton", "only a US unit"),
        ("gap at A1", "No fence"),
        ("turn 15", "from 1 to 14"),
    ],
)
def test_an_impossible_edit_is_refused(chippawa, line, why):
    with pytest.raises(RefusalError, match=why):
        chippawa.edited(line)


def test_a_lost_unit_can_be_brought_back(chippawa):
    chippawa.override("remove 9th")
    assert "out of the battle" in chippawa.refusal(US, "9th advance").text
    chippawa.override("place 9th at H4")
    assert (chippawa.at("9th"), chippawa.state.lost) == ((45, 21), {})


def test_a_charge_that_is_edited_away_needs_no_answer(table):
    table.draw_up(us("9th", 30, 30), british("100th", 30, 25))
    table.set_standing("britain", "charged", "ask")
    table.order(US, "9th charge 100th")
    table.override("place 9th at B7")
    assert (table.asked, table.state.charges) == (("move", "britain"), [])
