import pytest

from engine.games.america_in_arms.politics.phase import CheckForEnd, CloseQuarter, ScoreQuarter
from tests.engine.games.america_in_arms.table import BRITAIN, FRANCE, US


@pytest.mark.rule("america-in-arms", "status-track")
@pytest.mark.parametrize(
    ("square", "points", "after"),
    [(4, 0, 7), (5, 1, 8), (19, 3, 21), (20, 5, 21), (24, 7, 24), (29, 8, 29), (30, 10, 29), (39, 15, 36)],
)
def test_a_square_pays_and_then_drifts(table, square, points, after):
    table.state.political_points[US] = square
    table.run(ScoreQuarter(), CloseQuarter())
    assert (table.state.victory_points[US], table.state.political_points[US]) == (points, after)


@pytest.mark.rule("america-in-arms", "instability")
@pytest.mark.parametrize(("square", "face", "halved"), [(19, 1, (US,)), (19, 2, ()), (4, 4, (US,)), (4, 5, ())])
def test_an_unstable_power_may_lose_half_its_income(table, square, face, halved):
    table.state.political_points[US] = square
    table.dice.script("instability", US, [face])
    table.run(ScoreQuarter())
    assert table.state.politics.halved == halved


@pytest.mark.rule("america-in-arms", "instability", absent=True)
def test_a_stable_power_does_not_roll_and_last_quarter_is_forgotten(table):
    table.state.political_points[US] = 20
    table.affairs(halved=(US,))
    assert table.run(ScoreQuarter()).rolls == []
    assert table.state.politics.halved == ()


@pytest.mark.rule("america-in-arms", "victory")
@pytest.mark.parametrize(
    ("points", "square", "winners"), [(11, 5, (US,)), (9, 39, (BRITAIN,)), (10, 26, (US,)), (10, 25, ())]
)
def test_the_most_points_among_the_seated_win_after_the_last_month(table, points, square, winners):
    table.war()
    table.state.victory_points |= {US: points, BRITAIN: 10, FRANCE: 99}
    table.state.political_points[US] = square
    table.set_date("February 1815")
    table.run(CheckForEnd())
    assert table.result is None
    table.set_date("March 1815")
    table.run(CheckForEnd())
    assert table.result.winners == winners


@pytest.mark.rule("america-in-arms", "victory", absent=True)
def test_peace_does_not_end_1805(table_1805):
    table_1805.run(CheckForEnd())
    assert table_1805.result is None
