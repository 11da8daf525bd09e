import pytest

from tests.engine.games.american_revolution.table import AMERICA, BRITAIN, FRANCE


def test_britain_is_warned_of_an_enemy_within_reach_of_canada(table):
    table.place(BRITAIN, "Quebec", "3 infantry")
    table.place(AMERICA, "Maine Coast", "5 militia")
    table.begin(BRITAIN)
    assert "can reach" not in table.prompt(BRITAIN)
    table.place(AMERICA, "Maine Coast", "1 dragoon")
    table.place(FRANCE, "St Lawrence", "1 transport, 4 infantry")
    assert "5 enemy units can reach Quebec, where you have 3." in table.prompt(BRITAIN)
    assert "Quebec, where you have 1." in table.read_back(BRITAIN, "move 2 infantry to Montreal")


@pytest.mark.parametrize(("turn", "is_warned"), [(10, False), (11, True)])
def test_britain_is_warned_before_it_leaves_the_colonies_and_loses(table, turn, is_warned):
    table.set_turn(turn)
    table.place(BRITAIN, "Vermont", "1 infantry")
    table.begin(BRITAIN)
    assert "you lose the war" not in table.read_back(BRITAIN, "hold")
    assert ("you lose the war" in table.read_back(BRITAIN, "Vermont to Richelieu")) == is_warned


def test_a_draft_shows_its_chances_and_what_it_spends(table):
    table.place(BRITAIN, "Boston", "1 cannon")
    table.place(AMERICA, "Concord", "1 infantry")
    table.begin(BRITAIN)
    assert table.read_back(BRITAIN, "attack Concord", "build 2 cannon").splitlines()[2:] == [
        "Your chances in battle, roughly: Concord 29%.",
        "Left empty, Boston will go back to America.",
        "Britain spends 12 of 99 on builds.",
    ]
