import pytest

from engine.games.america_in_arms.army.turn import LandTurn
from engine.games.america_in_arms.politics.diplomacy import OpenDiplomacy
from engine.games.america_in_arms.politics.phase import PoliticalPhase, SetUpPolitics
from tests.engine.games.america_in_arms.table import BRITAIN, FRANCE, SPAIN, US


def in_advance(table, power, line):
    table.run(LandTurn(seats=(power,), power=power))
    return table.order(power, line)


@pytest.mark.rule("america-in-arms", "diplomacy", "declarations")
def test_an_order_in_advance_is_secret_until_next_month_and_is_used_once(table):
    assert "declare" not in in_advance(table, BRITAIN, "declare war on US").public
    table.set_date("July 1812")
    assert "Britain declares war on the US." in table.run(OpenDiplomacy()).public
    assert (table.state.first_us_war, table.state.political_points[BRITAIN]) == (2, 22)
    assert "declare on US" in table.dice.opened
    assert table.run(OpenDiplomacy()).private(BRITAIN) == []
    assert table.is_idle


@pytest.mark.rule("america-in-arms", "us-stance")
def test_an_order_that_is_no_longer_legal_lapses_in_private(table):
    table.affairs(stance="active")
    in_advance(table, US, "declare war on Britain")
    table.affairs(stance="inactive")
    report = table.run(OpenDiplomacy())
    assert "lapses" in report.private(US)[0]
    assert "declare" not in report.public
    assert not table.state.wars


@pytest.mark.rule("america-in-arms", "diplomacy")
def test_a_power_gives_one_political_order_a_month(four_seats):
    assert "one political order" in four_seats.objection(BRITAIN, "declare war on US", "allow France").text


@pytest.mark.rule("america-in-arms", "diplomacy")
def test_a_seat_with_nothing_to_choose_is_not_asked(table):
    table.open_diplomacy()
    assert table.asked == ("diplomacy", BRITAIN)
    table.order(BRITAIN, "pass")
    assert table.is_idle


@pytest.mark.rule("america-in-arms", "declarations")
def test_powers_that_declare_on_each_other_both_pay_for_one_war(table):
    table.affairs(stance="active")
    table.diplomacy(us="declare war on Britain", britain="declare war on US")
    assert [(war.aggressor, war.defender) for war in table.state.wars] == [(US, BRITAIN)]
    assert (table.state.political_points[US], table.state.political_points[BRITAIN]) == (22, 22)


@pytest.mark.rule("america-in-arms", "declarations")
@pytest.mark.parametrize(
    ("seat", "target", "why"),
    [
        (FRANCE, "Spain", "allies"),
        (FRANCE, "Britain", "already"),
        (FRANCE, "Cuba", "not neutral"),
        (US, "US", "another"),
    ],
)
def test_some_wars_cannot_be_declared(four_seats, seat, target, why):
    assert why in four_seats.objection(seat, f"declare war on {target}").text


@pytest.mark.rule("america-in-arms", "declarations")
def test_an_invaded_power_begins_no_new_war(table):
    table.war()
    table.affairs(stance="active")
    table.corps("british-1", "Vermont", british_infantry=2)
    assert "homeland" in table.objection(US, "declare war on Spain").text
    table.corps("british-1", "Maine", british_infantry=2)
    table.diplomacy(us="declare war on Spain")
    assert table.view().at_war(US, SPAIN)


@pytest.mark.rule("america-in-arms", "declarations", "suing")
def test_war_with_a_european_power_without_a_player_is_left_to_the_timeline(table):
    table.run(SetUpPolitics())
    assert "timeline" in table.objection(BRITAIN, "declare war on Spain").text
    assert "timeline" in table.objection(BRITAIN, "sue France for terms").text


@pytest.mark.rule("america-in-arms", "trade-denial")
def test_britain_denies_trade_only_to_unfriendly_powers(table_1805):
    table = table_1805
    table.diplomacy(britain="allow trade to France and Spain")
    assert not any(power.denied_american_trade for power in table.state.europe.values())
    assert "France or Spain" in table.objection(BRITAIN, "deny trade to Russia").text
    assert "Only Britain" in table.objection(FRANCE, "deny trade to Spain").text
    table.diplomacy(britain="deny trade to Spain")
    assert [name for name, power in table.state.europe.items() if power.denied_american_trade] == ["spain"]


@pytest.mark.rule("america-in-arms", "europe")
def test_the_timeline_ends_the_war_with_france_and_skips_no_news(table):
    table.run(SetUpPolitics())
    table.set_date("March 1814")
    table.run(PoliticalPhase())
    assert table.view().at_war(FRANCE, BRITAIN)
    assert not table.state.europe["france"].dominant
    table.set_date("April 1814")
    assert "France and Britain are at peace." in table.run(PoliticalPhase()).public
    assert table.view().enemies(BRITAIN) == [US]


@pytest.mark.rule("america-in-arms", "europe")
def test_the_timeline_keeps_britains_promises_and_its_peace(table_1805):
    table = table_1805
    table.diplomacy(britain="sue Spain for informal peace", spain="sue Britain for informal peace")
    table.affairs(promised_trade=("prussia",))
    table.set_date("April 1806")
    table.run(PoliticalPhase())
    assert table.state.europe["prussia"].at_war_with_britain
    assert not table.state.europe["prussia"].denied_american_trade
    assert table.view().enemies(BRITAIN) == [FRANCE]
