import pytest

from engine.games.america_in_arms.economy.income import income
from engine.games.america_in_arms.pieces import Siege
from engine.games.america_in_arms.politics.affairs import Invasion
from engine.games.america_in_arms.politics.phase import Conquest
from tests.engine.games.america_in_arms.table import BRITAIN, CANADA, US, troops


@pytest.fixture
def war(table):
    table.war()
    return table


@pytest.mark.rule("america-in-arms", "conquest")
def test_a_minor_falls_when_its_capital_is_held_for_a_second_month(war):
    war.garrison(BRITAIN, "Louisiana", british_infantry=1)
    war.run(Conquest())
    assert war.holding("louisiana") == (US, "conquered")
    war.run(Conquest())
    assert war.holding("louisiana") == (BRITAIN, "conquered")
    assert (war.state.political_points[US], war.state.political_points[BRITAIN]) == (24, 26)


@pytest.mark.rule("america-in-arms", "conquest")
def test_a_siege_starts_the_count_again(war):
    war.garrison(BRITAIN, "Louisiana", british_infantry=1)
    war.run(Conquest())
    war.state.sieges["louisiana"] = Siege(besieger=US, since=1)
    war.run(Conquest())
    war.state.sieges.clear()
    war.run(Conquest())
    assert war.holding("louisiana")[0] is US


@pytest.mark.rule("america-in-arms", "us-provinces")
def test_no_us_province_is_core_or_can_be_conquered(war):
    provinces = [each.name for each in war.board.provinces.values() if each.homeland is US]
    assert sorted(provinces) == [
        *("Alabama", "Carolinas", "Georgia", "Kentucky", "Massachusetts", "Michigan"),
        *("New York", "Ohio", "Tennessee", "Vermont", "Virginia"),
    ]
    before = {receipt.source: receipt.money for receipt in income(war.view(), US)}
    war.garrison(BRITAIN, "Hudson", british_infantry=1)
    war.garrison(BRITAIN, "Washington", british_infantry=1)
    war.run(Conquest(), Conquest())
    after = {receipt.source: receipt.money for receipt in income(war.view(), US)}
    assert war.holding("new-york") == (US, "home")
    assert [province for province in provinces if before.get(province) != after.get(province)] == ["New York"]


@pytest.mark.rule("america-in-arms", "washington-occupied")
def test_washington_costs_a_point_each_month(war):
    war.corps("british-1", "Washington", british_infantry=2)
    war.run(Conquest(), Conquest())
    assert war.state.political_points[US] == 23


@pytest.mark.rule("america-in-arms", "washington-occupied", absent=True)
@pytest.mark.parametrize("case", ["garrison", "besieged", "besieging"])
def test_washington_needs_an_unbesieged_corps_that_holds_it(war, case):
    if case == "garrison":
        war.garrison(BRITAIN, "Washington", british_infantry=2)
    else:
        war.corps("british-1", "Washington", in_city=case == "besieged", british_infantry=2)
        war.corps("us-corps", "Washington", in_city=case == "besieging", us_infantry=2)
        war.state.sieges["chesapeake"] = Siege(besieger=US if case == "besieged" else BRITAIN, since=1)
    war.run(Conquest())
    assert war.state.political_points[US] == 25


@pytest.mark.rule("america-in-arms", "canada-districts")
def test_canada_stands_and_falls_with_upper_canada(war):
    war.garrison(US, "Quebec", us_infantry=1)
    war.run(Conquest(), Conquest())
    assert (war.holding("lower-canada"), war.state.controllers[CANADA]) == ((US, "conquered"), BRITAIN)
    war.garrison(US, "York", us_infantry=1)
    war.run(Conquest(), Conquest())
    assert CANADA not in war.state.controllers
    assert war.holding("new-brunswick") == (BRITAIN, "conquered")
    war.state.set_garrison(US, "eastern-upper-canada", "city", troops())
    war.garrison(BRITAIN, "York", british_infantry=1)
    war.run(Conquest(), Conquest())
    assert war.state.controllers[CANADA] is BRITAIN
    assert war.holding("new-brunswick") == war.holding("upper-canada") == (BRITAIN, "free")


@pytest.mark.rule("america-in-arms", "conquest")
@pytest.mark.parametrize(("power", "corps", "tenure"), [(BRITAIN, "british-1", "free"), (US, "us-corps", "conquered")])
def test_maine_joins_canada_if_its_controller_takes_it(table_1805, power, corps, tenure):
    table_1805.affairs(invasions=(Invasion(power=power, province="maine"),))
    table_1805.corps(corps, "Maine", **{table_1805.board.factor(power, "infantry").id: 1})
    table_1805.run(Conquest(), Conquest())
    assert table_1805.holding("maine") == (power, tenure)
    assert table_1805.state.politics.invasions == ()


@pytest.mark.rule("america-in-arms", "conquest")
def test_the_us_wins_back_a_ceded_province_as_home(war):
    war.give("michigan", BRITAIN, "free")
    war.garrison(US, "Michigan", us_infantry=1)
    war.run(Conquest(), Conquest())
    assert war.holding("michigan") == (US, "home")
