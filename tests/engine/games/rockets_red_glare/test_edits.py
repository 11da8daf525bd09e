import pytest

from engine.core.audience import SPECTATOR
from engine.core.edits import differences
from engine.core.orders import RefusalError
from tests.engine.games.rockets_red_glare.table import BRITAIN, US


@pytest.fixture
def war(table):
    table.begin(1)
    return table


@pytest.mark.rule("rockets-red-glare", "referee-edits", absent=True)
@pytest.mark.parametrize(
    ("line", "change"),
    [
        ("place 2B Brock at York for Britain", "British troops at York: 1C → 2B 1C and Brock"),
        ("move 2B from Kingston to York", "British troops at York: 1C → 2B 1C"),
        ("remove 1C from York", "British troops at York: 1C → none"),
        ("ship Essex at Atlantic damaged", "The ship Essex: at New York → in the Atlantic, damaged, due in port"),
        ("vessel Wolfe at Lake Ontario", "The vessel Wolfe: none → on Lake Ontario"),
        ("squadron A at 2010", "Squadron A: 1903 → 2010"),
        ("scrap Essex", "The ship Essex: at New York → none"),
        ("scrap squadron B", "Squadron B: 1605 → none"),
        ("control Buffalo to Britain", "Control of Buffalo: US → Britain"),
        ("score US ocean minus 15", "US ocean score: 0 → -15"),
        ("prizes Essex to 25", "Points at sea with Essex: none → 25"),
        ("marker Creeks risen on", "Marker: Creeks risen: off → on"),
        ("marker Washington taken on", "Washington last taken: none → turn 1"),
        ("marker Atlantic paid on", "Atlantic last paid: none → turn 1"),
        ("pacific Essex since 1", "Pacific voyage: none → Essex, since turn 1"),
        ("date Spring 1814", "Date: Summer 1812 → Spring 1814"),
        ("option hull off", "Option `hull`: on → off"),
    ],
)
def test_each_edit_shows_as_a_change(war, line, change):
    assert change in differences(war.position, war.edited(line), SPECTATOR)


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("place 1B at York for US", "Both sides would have units at York"),
        ("place Brock at Buffalo for US", "Brock is a British leader"),
        ("place 1B at 2010 for US", "cannot stand in 2010"),
        ("squadron A at 1605", "Two squadrons would share 1605"),
        ("vessel Wolfe at Lake Erie", "her own lake"),
        ("control York to US", "British units are there"),
    ],
)
def test_an_edit_that_would_stop_play_is_refused(war, line, why):
    with pytest.raises(RefusalError, match=why):
        war.edited(line)


def test_troops_put_in_an_empty_town_take_it_unless_its_control_is_set_too(war):
    war.override("remove from Mobile", "place 1A at Mobile for Britain", "control Mobile to Britain")
    assert war.score(BRITAIN) == 0
    war.override("remove from Savannah", "place 1A at Savannah for Britain")
    assert (war.holder("Savannah"), war.score(BRITAIN)) == (BRITAIN, 5)


def test_a_battle_whose_defenders_are_removed_ends_without_a_roll(table):
    table.set_standing(US, "rating", "ask")
    table.put(BRITAIN, "Black Rock", "2B")
    table.put(US, "Buffalo", "1B 1C")
    table.land(BRITAIN, "Black Rock to Buffalo")
    assert table.override("remove from Buffalo for US").rolls == []
    assert (table.holder("Buffalo"), table.asked[0]) == (BRITAIN, "ocean-orders")
