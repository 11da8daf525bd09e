import pytest

from engine.campaigns.library import built_in_scenarios
from engine.core.scenario import Scenario, ScenarioError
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


@pytest.mark.parametrize(
    ("changes", "fault"),
    [
        ({"setup": {"blocks": {"us": 9, "britain": 10}}}, "must garrison 10 towns"),
        ({"setup": {"blocks": {"us": 19, "britain": 10}}}, "blocks.csv gives it 18"),
        ({"setup": {"blocks": {"us": 12}}}, "needs a number for britain"),
        ({"setup": {"ships_per_base": 3}}, "starts with 9 ships"),
        ({"movement": {"safe": {"infantry": 1, "dragoons": 2}}}, "needs a number for native"),
        ({"calendar": {"end": {"year": 1812, "month": 6}}}, "no month is played"),
        ({"battle": {"hit_on": 7}}, "hit_on"),
        ({"native": {"town": "chicago"}}, "names chicago"),
    ],
)
def test_numbers_that_cannot_be_played_are_refused_at_the_start(table, changes, fault):
    with pytest.raises(ScenarioError, match=fault):
        table.lay_out(**changes)


@pytest.mark.parametrize(
    ("file", "row", "fault"),
    [
        ("roads.csv", "amherstburg,detroit", "joins amherstburg and detroit twice"),
        ("roads.csv", "detroit,chicago", "names chicago"),
        ("towns.csv", "lake-erie,Put-in-Bay,us,1,,,,,41.6,-82.8,", "use the id lake-erie twice"),
        ("towns.csv", "dayton,Dayton,us,1,,yes,,,39.8,-84.2,", "gives it no lake"),
        ("blocks.csv", "us,native,4,1", "never drawn"),
    ],
)
def test_rows_that_cannot_be_played_are_refused_at_the_start(table, file, row, fault):
    printed = built_in_scenarios("modified-1812")["whole-war"].model_dump()
    printed["tables"][file] += row
    with pytest.raises(ScenarioError, match=fault):
        table.game.set_up(Scenario.model_validate(printed), ())
