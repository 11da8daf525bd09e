import pytest

from engine.games.america_in_arms.army.turn import LandTurn
from engine.games.america_in_arms.politics.control import CallForBids, SettleControl
from engine.games.america_in_arms.politics.phase import CloseQuarter, PoliticalPhase
from tests.engine.games.america_in_arms.table import BRITAIN, FRANCE, SPAIN, US


@pytest.fixture
def december(table_1805):
    table_1805.set_date("December 1805")
    table_1805.affairs(stance="active")
    table_1805.state.victory_points |= {BRITAIN: 20, FRANCE: 20, SPAIN: 2}
    return table_1805


def under_france(table):
    table.affairs(stance="active", patron=FRANCE)
    table.run(SettleControl())


@pytest.mark.rule("america-in-arms", "us-uncontrolled")
@pytest.mark.parametrize(("bid", "winner", "left"), [(2, FRANCE, 20), (3, BRITAIN, 17)])
def test_britain_must_outbid_frances_natural_alliance(december, bid, winner, left):
    for seat in (BRITAIN, FRANCE, SPAIN):
        december.set_standing(seat, "bids", "ask")
    december.run(CallForBids(), SettleControl())
    assert december.refusal(BRITAIN, "bid 6").text == "Bid from 0 to 5 victory points."
    assert december.refusal(SPAIN, "bid 3").text == "Bid from 0 to 2 victory points."
    assert "bids" not in december.order(BRITAIN, f"bid {bid}").public
    december.order(SPAIN, "bid 2")
    assert (
        "Spain bids 2 for the US and rolls `1` (#3), -1 natural alliance: 2." in december.order(FRANCE, "bid 0").public
    )
    assert december.state.controllers[US] is winner
    assert (december.state.victory_points[BRITAIN], december.state.victory_points[SPAIN]) == (left, 2)
    assert sorted(december.dice.opened) == sorted(["bid 0", "bid 2", f"bid {bid}"])


@pytest.mark.rule("america-in-arms", "us-uncontrolled")
def test_a_bid_with_the_land_turn_beats_the_modest_default(december):
    december.run(LandTurn(seats=(BRITAIN,), power=BRITAIN))
    december.order(BRITAIN, "bid 4")
    assert "France bids 1" in december.run(CallForBids(), SettleControl()).public
    assert december.state.controllers[US] is BRITAIN
    assert not december.state.pending[BRITAIN]


@pytest.mark.rule("america-in-arms", "us-uncontrolled")
def test_no_bid_is_taken_out_of_season(table_1805):
    table_1805.run(LandTurn(seats=(BRITAIN,), power=BRITAIN))
    assert "bid" not in table_1805.menu(BRITAIN)
    assert "No bids" in table_1805.refusal(BRITAIN, "bid 1").text


@pytest.mark.rule("america-in-arms", "us-uncontrolled")
def test_the_us_is_commanded_only_while_it_is_active(table_1805):
    table_1805.set_date("March 1805")
    table_1805.dice.script("us-stance-roll", None, [4], [5], [4], [5])
    commanders = []
    for _ in range(4):
        table_1805.run(CloseQuarter())
        commanders.append(table_1805.state.controllers.get(US))
    assert commanders == [None, FRANCE, None, FRANCE]
    assert sum(roll.rule == "us-uncontrolled" for roll in table_1805.dice.rolls) == 3


@pytest.mark.rule("america-in-arms", "us-uncontrolled")
def test_enemies_of_the_us_cannot_bid(december):
    december.war(US, FRANCE)
    december.war(US, BRITAIN)
    assert december.run(CallForBids(), SettleControl()).rolls == []
    assert december.state.controllers[US] is SPAIN


@pytest.mark.rule("america-in-arms", "us-uncontrolled")
def test_a_controller_is_never_at_war_with_the_us(table_1805):
    under_france(table_1805)
    assert "controls it" in table_1805.objection(FRANCE, "declare war on France as US").text
    table_1805.diplomacy(france="declare war on US")
    assert US not in table_1805.state.controllers
    assert table_1805.state.politics.patron is None


@pytest.mark.rule("america-in-arms", "diplomacy")
def test_only_the_controller_speaks_for_the_us(table_1805):
    under_france(table_1805)
    assert table_1805.objection(SPAIN, "declare war on Britain as US").rule == "diplomacy"
    table_1805.run(LandTurn(seats=(FRANCE,), power=US))
    table_1805.order(FRANCE, "declare war on Britain")
    table_1805.standing = {seat: type(standing)() for seat, standing in table_1805.standing.items()}
    assert "The US declares war on Britain." in table_1805.run(PoliticalPhase()).public


@pytest.mark.rule("america-in-arms", "declarations")
def test_a_us_without_a_controller_declares_once_it_is_active(table_1805):
    table_1805.run(PoliticalPhase())
    assert not table_1805.view().enemies(US)
    table_1805.affairs(stance="active")
    table_1805.run(PoliticalPhase())
    assert table_1805.view().enemies(US) == [BRITAIN]
