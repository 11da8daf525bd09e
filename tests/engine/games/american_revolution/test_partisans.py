import pytest

from engine.games.american_revolution.powers import Camp
from tests.engine.games.american_revolution.table import AMERICA, BRITAIN, NATIVE, force

WORTH = ("Vermont", "Plymouth", "Concord", "Baltimore", "Charleston", "New York")
"""A territory of each value."""


def lost(table, level, place, *faces):
    """How many of five infantry the partisans take, and how many dice they roll."""
    table.lay_out()
    table.scorch(table=level)
    table.place(BRITAIN, place, "5 infantry")
    table.dice.script("partisans", AMERICA, *([face] for face in faces))
    report = table.partisans()
    return 5 - table.at(place, BRITAIN)["infantry"], len(report.rolls)


def check_rolled_cell(table, level, value, hit_on):
    outcomes = [lost(table, level, WORTH[value], face) for face in (hit_on - 1, hit_on, 10)]
    assert outcomes == [(0, 1), (1, 1), (1, 1)]


@pytest.mark.rule("american-revolution", "partisan-table-1", "partisans")
@pytest.mark.parametrize(("value", "hit_on"), [(0, 10), (1, 9), (2, 8), (3, 7), (4, 6), (5, 5)])
def test_table_1(table, value, hit_on):
    check_rolled_cell(table, 1, value, hit_on)


@pytest.mark.rule("american-revolution", "partisan-table-2")
@pytest.mark.parametrize(("value", "hit_on"), [(0, 8), (1, 7), (2, 6), (3, 5), (4, 4), (5, 3)])
def test_table_2(table, value, hit_on):
    check_rolled_cell(table, 2, value, hit_on)


@pytest.mark.rule("american-revolution", "partisan-table-3")
@pytest.mark.parametrize(("value", "hit_on"), [(0, 6), (1, 4)])
def test_table_3_rolls_for_the_poorest_territories(table, value, hit_on):
    check_rolled_cell(table, 3, value, hit_on)


@pytest.mark.rule("american-revolution", "partisan-table-3")
@pytest.mark.parametrize(("value", "hits"), [(2, 1), (3, 1), (4, 1), (5, 2)])
def test_table_3_hits_the_rest_without_a_roll(table, value, hits):
    assert lost(table, 3, WORTH[value]) == (hits, 0)


@pytest.mark.rule("american-revolution", "partisan-table-1", "partisan-table-2", "partisan-table-3")
def test_boston_always_hits_and_harder_on_each_table(table):
    assert [lost(table, level, "Boston") for level in (1, 2, 3)] == [(1, 0), (2, 0), (3, 0)]


@pytest.mark.rule("american-revolution", "partisans", absent=True)
def test_there_are_none_outside_the_colonies_or_against_natives(table):
    table.state.realign(native_camp=Camp.BRITISH)
    for place in ("Quebec", "Richelieu", "Iroquois", "Florida"):
        table.place(BRITAIN, place, "1 infantry")
    table.place(NATIVE, "Boston", "1 infantry")
    assert table.partisans().events == []


@pytest.mark.rule("american-revolution", "burned-city")
@pytest.mark.parametrize("city", ["Boston", "New York"])
def test_a_burned_city_has_none(table, city):
    table.scorch(city, table=3)
    table.place(BRITAIN, city, "1 infantry")
    assert table.partisans().rolls == []
    assert table.at(city, BRITAIN) == force("1 infantry")


@pytest.mark.rule("american-revolution", "burned-country", absent=True)
@pytest.mark.parametrize(("face", "left"), [(9, 2), (10, 1)])
def test_burned_country_rolls_as_worth_nothing(table, face, left):
    table.scorch("Concord")
    table.place(BRITAIN, "Concord", "2 infantry")
    table.dice.script("partisans", AMERICA, [face])
    table.partisans()
    assert table.at("Concord", BRITAIN) == {"infantry": left}


@pytest.mark.rule("american-revolution", "partisans")
def test_the_rolls_come_as_one_public_table_with_a_line_for_each_row(table):
    for place in ("Boston", "Newport", "Concord", "Vermont"):
        table.place(BRITAIN, place, "2 infantry")
    table.dice.script("partisans", AMERICA, [8], [7], [3])
    assert table.partisans().public.splitlines() == [
        "Partisans, table 1",
        "Boston: always 1 hit",
        "Worth 2, on 8+: Newport `8` (#1) hit · Concord `7` (#2)",
        "Worth 0, on 10+: Vermont `3` (#3)",
        "Britain loses 1 infantry in Boston; 1 infantry in Newport.",
    ]


@pytest.mark.rule("american-revolution", "partisans", "losses")
def test_britain_may_choose_all_its_losses_in_one_answer(table):
    table.scorch(table=3)
    table.set_standing(BRITAIN, "losses", "ask")
    for place in ("Concord", "Newport"):
        table.place(BRITAIN, place, "2 infantry, 1 cannon")
    table.partisans()
    assert "Say where" in table.refusal(BRITAIN, "lose 1 cannon").text
    assert "1 more unit to lose in Newport" in table.refusal(BRITAIN, "lose 1 cannon in Concord").text
    table.order(BRITAIN, "lose 1 cannon in Concord", "lose 1 infantry in Newport")
    assert table.at("Concord", BRITAIN) == force("2 infantry")
    assert table.at("Newport", BRITAIN) == force("1 infantry, 1 cannon")
