import pytest

from tests.engine.games.modified_1812.table import BRITAIN, US


@pytest.mark.rule("modified-1812", "added-towns", absent=True)
def test_youngstown_and_cleveland_split_the_western_roads(table):
    board = table.view().board
    assert {town.id: town.value for town in board.towns.values() if town.added} == {"cleveland": 1, "youngstown": 1}
    assert set(board.roads.neighbours("youngstown")) == {"pittsburgh", "sandusky"}
    assert set(board.roads.neighbours("cleveland")) == {"erie", "sandusky"}
    assert set(board.roads.neighbours("sandusky")) == {"fort-meigs", "youngstown", "cleveland"}


@pytest.mark.rule("modified-1812", "added-towns", "force-march")
@pytest.mark.parametrize(("start", "between"), [("Pittsburgh", "Youngstown"), ("Erie", "Cleveland")])
def test_sandusky_is_now_a_forced_march_away(table, start, between):
    table.place(US, start, pips=[4])
    report = table.order(US, f"move {start} to Sandusky")
    assert f"by way of {between}" in report.public
    assert report.dice("force-march", US) == [1]


def test_the_map_is_whole(table):
    board = table.view().board
    assert (len(board.roads.distances(["quebec"])), len(board.roads.links)) == (29, 36)
    assert [sum(town.value for town in board.home_towns(side)) for side in (US, BRITAIN)] == [34, 25]
    assert (board.sources(US), board.sources(BRITAIN)) == (["pittsburgh", "albany"], ["quebec"])
