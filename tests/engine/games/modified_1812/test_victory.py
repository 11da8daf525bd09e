import pytest

from tests.engine.games.modified_1812.table import BRITAIN, US


def conquer(table, side, *towns):
    for town in towns:
        table.place(side, town, pips=[1])


@pytest.mark.rule("modified-1812", "victory")
@pytest.mark.parametrize(("british_conquests", "winners"), [([], (US,)), (["Oswego"], None)])
def test_a_lead_of_ten_wins_in_any_winter_and_nine_does_not(table, british_conquests, winners):
    conquer(table, US, "Quebec", "Kingston")
    table.place_ships(US, "Lake Erie", 1)
    conquer(table, BRITAIN, *british_conquests)
    assert "The US scores 10: Kingston 3, Quebec 5 and Lake Erie 2." in table.begin_winter().public
    assert (table.result and table.result.winners) == winners


@pytest.mark.rule("modified-1812", "victory", absent=True)
def test_a_lead_counts_for_nothing_before_winter(table):
    conquer(table, US, "Quebec", "Montreal", "Kingston")
    table.order(US, "pass")
    table.order(BRITAIN, "pass")
    assert table.result is None


@pytest.mark.rule("modified-1812", "victory")
@pytest.mark.parametrize(("scenario", "year"), [("whole-war", 1814), ("1812", 1812)])
@pytest.mark.parametrize(("conquest", "winners"), [("Oswego", (US,)), ("Utica", ()), ("Buffalo", (BRITAIN,))])
def test_the_higher_score_wins_the_last_winter(table, scenario, year, conquest, winners):
    table.lay_out(scenario)
    conquer(table, US, "York")
    conquer(table, BRITAIN, conquest)
    table.begin_winter(year)
    assert table.result.winners == winners


@pytest.mark.rule("modified-1812", "victory")
def test_each_winter_is_counted_afresh(table):
    conquer(table, US, "Quebec")
    for year in (1812, 1813):
        assert "The US scores 5: Quebec 5." in table.begin_winter(year).public
    assert table.result is None


@pytest.mark.rule("modified-1812", "victory")
@pytest.mark.parametrize(("options", "score"), [((), "0."), (["troop-points"], "2: enemy blocks destroyed 2.")])
def test_destroyed_blocks_score_only_under_the_option(table, options, score):
    table.lay_out(options=options)
    table.place(BRITAIN, "Prescott", pips=[4])
    table.place(US, "Ogdensburg", pips=[1])
    table.place(US, "Oswego", pips=[1, 1])
    table.dice.script("town-militia", BRITAIN, [6])
    table.order(US, "move Ogdensburg to Prescott")
    assert f"Britain scores {score}" in table.begin_winter().public
