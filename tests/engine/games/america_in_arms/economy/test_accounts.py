import pytest

from engine.core.audience import UMPIRE
from engine.games.america_in_arms.economy.income import american_trade, income
from engine.games.america_in_arms.economy.phase import EconomicPhase
from engine.games.america_in_arms.pieces import Crossing, EuropeanPower, Fleet
from tests.engine.games.america_in_arms.economy.ledger import due, purse, run
from tests.engine.games.america_in_arms.table import BRITAIN, CANADA, US, troops


def collect(table):
    table.state.phase = "economic"
    table.state.europe.setdefault("france", EuropeanPower(at_war_with_britain=True))
    return run(table, EconomicPhase())


def trade(table):
    return next(receipt.money for receipt in income(table.view(), US) if receipt.rule == "us-trade")


@pytest.mark.rule("america-in-arms", "income")
def test_provinces_free_states_minors_and_budgets_pay_in_secret(table):
    report = collect(table)
    assert purse(table, US) == (22 + 3 + 18, 12)
    assert purse(table, CANADA) == (8, 3)
    assert purse(table, BRITAIN) == (15 + 6 + 12, 4)
    assert report.public == ""


@pytest.mark.rule("america-in-arms", "income")
def test_only_an_occupied_capital_stops_a_provinces_income(table):
    table.war()
    for area in ("Boston", "Washington"):
        table.garrison(BRITAIN, area, british_infantry=1)
    report = collect(table)
    assert "Massachusetts, occupied: 0 gold." in report.private("us")
    assert purse(table, US) == (25 - 4 + trade(table), 10)


@pytest.mark.rule("america-in-arms", "income")
def test_peace_in_europe_raises_a_budget_and_instability_halves_it(table):
    table.state.europe["france"] = EuropeanPower()
    table.state.politics = table.state.politics.model_copy(update={"halved": (BRITAIN,)})
    collect(table)
    assert purse(table, BRITAIN) == (27, 10)
    assert purse(table, CANADA) == (8, 3)


@pytest.mark.rule("america-in-arms", "us-trade")
def test_the_us_earns_half_of_what_its_partners_do(table):
    assert trade(table) == 18
    table.war()
    assert trade(table) == 12
    table.state.europe["france"] = EuropeanPower(denied_american_trade=True)
    assert trade(table) == 8
    table.fleet("british-fleet-1", "Boston", 4, "blockade")
    assert american_trade(table.view()) == {"spain": 5, "russia": 3, "prussia": 1, "austria": 1, "turkey": 1}
    assert "Trade, half of Europe's 11, 9 of 10 ports open: 5 gold." in collect(table).private("us")


@pytest.mark.rule("america-in-arms", "upkeep")
def test_upkeep_depends_on_where_a_fleet_is(table):
    table.fleet("british-fleet-1", "Halifax", 4)
    table.fleet("british-fleet-2", "Caribbean", 2)
    table.corps("british-1", "Montreal", british_infantry=2)
    table.depot(BRITAIN, "Montreal")
    table.fleet("canadian-erie-fleet", "Lake Erie", 2)
    collect(table)
    assert purse(table, BRITAIN)[0] == 33 - (1 + 5 + 1 + 1)
    assert purse(table, CANADA)[0] == 8 - 1


@pytest.mark.rule("america-in-arms", "transit-upkeep")
def test_a_crossing_fleet_with_a_corps_costs_six(table):
    crossing = Crossing(direction="westbound", arrives=3)
    table.state.fleets["british-fleet-1"] = Fleet(
        id="british-fleet-1", nation=BRITAIN, ships=4, station="crossing", place=None, crossing=crossing
    )
    table.state.destinations["british-fleet-1"] = "caribbean"
    table.corps("british-1", aboard="british-fleet-1", british_infantry=3)
    collect(table)
    assert purse(table, BRITAIN)[0] == 33 - 6


@pytest.mark.rule("america-in-arms", "arrears")
@pytest.mark.parametrize(("savings", "infantry", "ships"), [(6, 1, 1), (7, 2, 1), (86, 2, 2)])
def test_corps_are_paid_first_then_fleets_then_depots(table, savings, infantry, ships):
    table.lay_out(upkeep={"corps": 40, "fleet_in_port": 40, "depot": 40})
    table.fund(BRITAIN, savings)
    table.corps("british-1", "Montreal", british_infantry=2)
    table.fleet("british-fleet-1", "Halifax", 2)
    table.depot(BRITAIN, "Quebec")
    table.garrison(BRITAIN, "Quebec", "depot", british_infantry=1)
    report = collect(table)
    assert table.state.contents["british-1"].size == infantry
    assert table.state.fleets["british-fleet-1"].ships == ships
    assert table.state.depots == []
    assert table.state.garrison(BRITAIN, "quebec", "city") == troops(british_infantry=1)
    assert "corps" not in report.public


def test_a_sheet_shows_only_the_nations_that_its_viewer_commands(table):
    table.fund(US, 7.5)
    due(table, CANADA, "bateau", 2, "canadian-erie-fleet")

    def heads(view):
        return [line.split(" has ")[0] for line in table.game.sheet(view) if " has " in line]

    assert table.game.sheet(table.view()) == []
    assert heads(table.view("us")) == ["The US"]
    assert heads(table.view("britain")) == ["Britain", "Canada"]
    assert len(heads(table.position.view(UMPIRE))) == 5
    assert "· June 1812: 2 bateaux in the Canadian Erie fleet" in table.game.sheet(table.view("britain"))
