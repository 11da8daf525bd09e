import pytest

from tests.engine.games.modified_1812.table import BRITAIN, DRAGOONS, US


@pytest.fixture
def suffer(table):
    """The British blocks at Detroit take so many hits in a first round."""

    def attack(hits):
        table.set_standing(US, "retreat", "ask")
        table.place(US, "Fort Meigs", pips=[4, 4])
        table.dice.script("land-battle", US, [6] * hits)
        return table.order(US, "move Fort Meigs to Detroit")

    return attack


@pytest.mark.rule("modified-1812", "losses", absent=True)
@pytest.mark.parametrize(("hits", "left"), [(1, [3, 2]), (2, [2, 2]), (4, [1, 1])])
def test_hits_fall_on_the_strongest_and_nobody_is_asked_without_a_tie(table, suffer, hits, left):
    table.set_standing(BRITAIN, "losses", "ask")
    table.place(BRITAIN, "Detroit", pips=[4, 2])
    suffer(hits)
    assert table.pips(BRITAIN, "Detroit") == left
    assert table.asked == ("stand-or-retreat", US)


@pytest.mark.rule("modified-1812", "losses")
def test_hits_beyond_the_last_pip_are_wasted(table, suffer):
    table.place(BRITAIN, "Detroit", pips=[2, 1])
    assert "US: no losses. Britain: 3 pips lost, 2 blocks destroyed." in suffer(5).public
    assert table.state.armies[BRITAIN].blocks == []


@pytest.mark.rule("modified-1812", "losses")
def test_under_ask_the_owner_breaks_a_tie(table, suffer):
    table.set_standing(BRITAIN, "losses", "ask")
    table.place(BRITAIN, "Detroit", pips=[3, 3, 3, 2])
    suffer(2)
    assert table.asked == ("break-tie", BRITAIN)
    assert "2 of A (infantry 3), B (infantry 3) and C (infantry 3) at Detroit" in table.prompt(BRITAIN)
    assert "Name 1 more" in table.refusal(BRITAIN, "lose A").text
    for wrong in (["lose A, D"], ["lose A, B, C"], ["lose A", "lose A, B"]):
        assert "exactly 2 of A" in table.refusal(BRITAIN, *wrong).text
    table.order(BRITAIN, "lose A", "lose C")
    assert table.pips(BRITAIN, "Detroit") == [2, 3, 2, 2]


@pytest.mark.rule("modified-1812", "losses")
@pytest.mark.parametrize(("policy", "left"), [("infantry", [2, 1]), ("others", [1, 2])])
def test_a_standing_order_breaks_a_tie_by_kind(table, suffer, policy, left):
    table.set_standing(BRITAIN, "losses", policy)
    table.place(BRITAIN, "Detroit", pips=[2], kind=DRAGOONS)
    table.place(BRITAIN, "Detroit", pips=[2])
    assert f"`losses {policy}`" in suffer(1).private(BRITAIN)[0]
    assert table.pips(BRITAIN, "Detroit") == left
