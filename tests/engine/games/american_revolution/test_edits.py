import re

import pytest

from engine.campaigns.library import rulebook
from engine.core.audience import UMPIRE
from engine.core.orders import RefusalError
from tests.engine.games.american_revolution.table import AMERICA, BRITAIN, FRANCE, GAME, OTHER_CITIES, force


@pytest.fixture(autouse=True)
def opening(table):
    table.start()
    table.order(AMERICA, "place Vermont")


def facts(position):
    return position.game.facts(position.view(UMPIRE))


@pytest.mark.parametrize(
    ("line", "label", "fact"),
    [
        ("place 3 British infantry in Newport", "British forces in Newport", "3 infantry"),
        ("place Greene in Norfolk", "American forces in Norfolk", "2 militia and Greene"),
        ("move Gage from Boston to Plymouth", "British forces in Plymouth", "Gage"),
        ("remove 2 British ships from Chesapeake", "British forces in Chesapeake", "1 ship"),
        ("remove Indian infantry from Creek", "Native forces in Creek", "1 cavalry"),
        ("mark Concord as burned", "Concord", "burned"),
        ("mark Detroit as unarmed", "Forts with cannon", "Ticonderoga"),
        ("mark Albany as plundered", "Plundered", "Albany"),
        ("mark Chesapeake as unwatched", "Stations left empty", "Chesapeake"),
        ("set French treasury to 40", "French treasury", "40"),
        ("set partisan table to 2", "Partisan table", "2"),
        ("set city turns to 3", "Turns with every city taken", "3"),
        ("set rout turns to 1", "Turns with no American unit", "1"),
        ("set Native rest to 2", "Native turns of rest", "2"),
        ("set Canadian infantry to 4", "Raised in Canada", "4 infantry"),
        ("status France fighting", "French forces in France", "10 ships and 10 transports"),
        ("status Native nations for Britain", "Native nations", "fight for Britain"),
        ("status Spain out", "Out of the war", "Spain"),
        ("status blockade broken", "Blockade", "broken"),
        ("status Howe dead", "Howe", "dead"),
        ("franklin to Savannah", "Franklin", "in Savannah"),
        ("date Spring 1778", "Date", "Spring 1778"),
    ],
)
def test_everything_on_the_board_and_the_tracks_can_be_set(table, line, label, fact):
    assert facts(table.position).get(label) != fact
    assert facts(table.edited(line))[label] == fact


def test_the_rulebook_s_examples_can_be_typed(table):
    examples = re.findall(r"`(\w+ \w+ [\w ]+)`", rulebook(GAME).rules["referee-edits"].text)
    table.place(FRANCE, "Chesapeake", "1 ship")
    table.state.remove("british-isles", BRITAIN, force("howe"))
    table.place(BRITAIN, "Boston", "howe")
    assert len(examples) > 10
    for line in examples:
        assert facts(table.edited(line)) != facts(table.position)


@pytest.mark.rule("american-revolution", "referee-edits", absent=True)
@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("place 1 British ship in Boston", "Name a sea zone"),
        ("place Gage in Quebec", "`move` him"),
        ("remove 9 British infantry from Boston", "more than there is"),
        ("mark Quebec as burned", "cannot be burned"),
        ("set partisan table to 4", "1, 2 and 3"),
        ("status Howe fighting", "`alive` or `dead`"),
        ("place 1 British infantry in Chesapeake", "Add transports"),
    ],
)
def test_an_impossible_edit_is_refused_with_advice(table, line, advice):
    with pytest.raises(RefusalError) as caught:
        table.edited(line)
    assert advice in caught.value.text


@pytest.mark.rule("american-revolution", "partisan-table-3", "uprising", "forts")
def test_consequences_follow_at_once_and_the_turn_goes_on(table):
    table.override(*(f"mark {city} as burned" for city in OTHER_CITIES[:6]), "place 1 British infantry in Detroit")
    assert (table.state.tracks.table, table.view().france_is_in) == (3, True)
    assert table.at("Detroit", BRITAIN) == force("1 infantry, 4 cannon")
    assert table.asked == ("turn", BRITAIN)


def test_a_dead_general_who_is_placed_lives_again(table):
    table.override("status Gage dead")
    assert table.view().post("gage") is None
    table.override("place Gage in Quebec")
    assert (table.view().post("gage"), table.state.tracks.dead) == (("quebec", BRITAIN), ())
