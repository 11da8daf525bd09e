import pytest

from tests.engine.games.modified_1812.table import BRITAIN, US


@pytest.mark.rule("modified-1812", "british-1814")
@pytest.mark.parametrize(("month", "blocks"), [(3, 4), (7, 3)])
def test_britains_1814_army_lands_in_two_parts_and_nobody_is_asked_where(table, month, blocks):
    table.set_standing(BRITAIN, "reinforcements", "ask")
    assert f"Britain receives {blocks} new blocks at Quebec." in table.begin_month(1814, month).public
    assert len(table.pips(BRITAIN, "Quebec")) == blocks
    assert table.asked == ("player-turn", US)


@pytest.mark.rule("modified-1812", "british-1814", absent=True)
@pytest.mark.parametrize(("year", "month"), [(1812, 7), (1813, 3), (1813, 7), (1814, 4), (1814, 6), (1814, 8)])
def test_britain_receives_nothing_in_other_months(table, year, month):
    table.begin_month(year, month)
    assert table.state.armies[BRITAIN].blocks == []


@pytest.mark.rule("modified-1812", "reinforcements")
@pytest.mark.parametrize("year", [1813, 1814])
@pytest.mark.parametrize(("policy", "shares"), [("split", [2, 1]), ("pittsburgh", [3, 0]), ("albany", [0, 3])])
def test_the_us_receives_three_blocks_each_spring(table, year, policy, shares):
    table.set_standing(US, "reinforcements", policy)
    report = table.begin_month(year, 3)
    assert [len(table.pips(US, town)) for town in ("Pittsburgh", "Albany")] == shares
    assert "infantry" not in report.public


@pytest.mark.rule("modified-1812", "reinforcements")
def test_under_ask_the_player_places_them_before_the_initiative(table):
    table.set_standing(US, "reinforcements", "ask")
    table.place(US, "Utica", pips=[2])
    assert "initiative" not in table.begin_month(1813, 3).rules
    assert "Pittsburgh or Albany" in table.refusal(US, "place B at Utica").text
    assert "has a town already" in table.refusal(US, "place A at Albany").text
    table.order(US, "place B at Pittsburgh", "place C, D at Albany")
    assert table.pips(US, "Albany") == [4, 4]


@pytest.mark.rule("modified-1812", "reinforcements", "british-1814")
def test_a_lost_entry_town_gives_way_to_the_other_or_to_the_best_town_left(table):
    table.set_standing(US, "reinforcements", "albany")
    table.place(BRITAIN, "Albany", pips=[1])
    table.place(US, "Quebec", pips=[1])
    table.begin_month(1814, 3)
    assert (len(table.pips(US, "Pittsburgh")), len(table.pips(BRITAIN, "Montreal"))) == (3, 4)


@pytest.mark.rule("modified-1812", "british-1814")
def test_a_side_with_no_home_town_goes_without(table):
    for town in table.view().board.home_towns(BRITAIN):
        table.place(US, town.name, pips=[1])
    assert "its reinforcements stay away" in table.begin_month(1814, 7).public
    assert table.state.armies[BRITAIN].blocks == []


@pytest.mark.rule("modified-1812", "british-1814")
def test_a_short_pool_gives_what_it_has(table):
    del table.state.armies[BRITAIN].pool[1:]
    assert "Britain receives 1 new block at Quebec." in table.begin_month(1814, 7).public
