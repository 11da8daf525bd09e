import pytest

from tests.engine.games.america_in_arms.navy.table import BRITISH_I, BRITISH_II, US_I, US_II
from tests.engine.games.america_in_arms.table import BRITAIN, US


@pytest.mark.rule("america-in-arms", "interception")
@pytest.mark.parametrize(
    ("place", "face", "caught"),
    [("Bermuda", 3, True), ("Bermuda", 4, False), ("Southern Coast", 2, True), ("Southern Coast", 3, False)],
)
def test_interception_is_easier_in_a_fleets_own_zone(table, place, face, caught):
    table.fleet(US_I, place, 20)
    table.fleet(BRITISH_I, "New England Coast", 10)
    table.dice.script("interception", US, [face])
    report = table.sail(BRITAIN, "sail I fleet to Florida Straits")
    assert len(report.dice("interception", US)) == 1
    assert table.berth(BRITISH_I) == ("in Halifax" if caught else "Florida Straits")
    assert table.berth(US_I) == ("Bermuda" if caught else place)
    assert "evasion" not in report.rules


@pytest.mark.rule("america-in-arms", "interception")
def test_fleets_in_company_fight_together_and_sail_on_if_they_win(table):
    table.fleet(US_I, "Boston", 1)
    table.fleet(BRITISH_I, "Halifax", 5)
    table.fleet(BRITISH_II, "Halifax", 5)
    table.set_standing(US, "intercept", "ask")
    report = table.sail(BRITAIN, "sail I fleet to Bermuda", "sail II fleet to Bermuda")
    assert "Bermuda" not in report.public + table.prompt(US)
    assert "You can use: US I fleet" in table.refusal(US, "intercept with II fleet").text
    table.dice.script("interception", US, [1])
    table.gauge(britain=6)
    assert "(10 ships)" in table.order(US, "intercept").public
    assert [table.berth(fleet) for fleet in (US_I, BRITISH_I, BRITISH_II)] == [None, "Bermuda", "Bermuda"]


@pytest.mark.rule("america-in-arms", "interception", absent=True)
def test_blockaders_and_the_blockaded_are_not_asked(table):
    table.fleet(US_I, "Boston", 9)
    table.fleet(US_II, "Halifax", 9, "blockade")
    table.fleet(BRITISH_II, "Boston", 1, "blockade")
    table.fleet(BRITISH_I, "Bermuda", 1)
    table.set_standing(US, "intercept", "ask")
    table.sail(BRITAIN, "sail I fleet to Quebec")
    assert table.berth(BRITISH_I) == "in Quebec"


@pytest.mark.parametrize(
    ("policy", "ships", "laden", "tries"),
    [
        ("stronger", 4, False, True),
        ("stronger", 3, False, False),
        ("stronger", 9, True, False),
        ("always", 1, True, True),
        ("never", 9, False, False),
    ],
)
def test_the_standing_order_weighs_the_odds(table, policy, ships, laden, tries):
    table.fleet(US_I, "Boston", ships)
    if laden:
        table.corps("us-corps", aboard=US_I, us_infantry=1)
    table.fleet(BRITISH_I, "Halifax", 4)
    table.set_standing(US, "intercept", policy, "New England Coast")
    assert bool(table.sail(BRITAIN, "sail I fleet to Bermuda").rolls) is tries


@pytest.mark.rule("america-in-arms", "evasion")
@pytest.mark.parametrize(("face", "escapes"), [(2, True), (3, False)])
def test_a_weaker_fleet_evades_on_two_or_less(table, face, escapes):
    table.fleet(US_I, "Southern Coast", 1)
    table.fleet(BRITISH_I, "Bermuda", 10)
    table.dice.script("evasion", US, [face])
    report = table.sail(BRITAIN, "attack US I fleet with I fleet")
    assert ("naval-battle" not in report.rules) is escapes
    assert table.berth(US_I) == ("in Charleston" if escapes else None)
    assert table.state.political_points[US] == (25 if escapes else 24)


@pytest.mark.rule("america-in-arms", "naval-attack")
def test_fleets_from_different_places_attack_together(table):
    table.fleet(US_I, "Bermuda", 1)
    table.fleet(BRITISH_I, "Halifax", 4)
    table.fleet(BRITISH_II, "Kingston", 6)
    table.set_standing(US, "evade", "ask")
    table.sail(BRITAIN, "attack Bermuda with I fleet", "attack US I fleet with II fleet")
    assert "(10 ships) against your US I fleet" in table.prompt(US)
    assert table.order(US, "fight").public.count("Naval battle") == 1


@pytest.mark.rule("america-in-arms", "naval-attack")
def test_nobody_is_attacked_in_peace(table):
    table.state.wars.clear()
    table.fleet(US_I, "Bermuda", 1)
    table.fleet(BRITISH_I, "Bermuda", 4)
    assert table.refused(BRITAIN, "attack US I fleet with I fleet").rule == "naval-attack"


@pytest.mark.rule("america-in-arms", "naval-attack", absent=True)
def test_a_fleet_does_not_take_over_an_attack_that_was_stopped_on_its_way(table):
    table.fleet(US_I, "Halifax", 10, "blockade")
    table.fleet(US_II, "Bermuda", 1)
    table.fleet(BRITISH_I, "Halifax", 1)
    table.fleet(BRITISH_II, "Bermuda", 4)
    assert table.sail(BRITAIN, "attack US II fleet with I fleet").public.count("Naval battle") == 1
    assert table.ships(US_II, BRITISH_II) == [1, 4]
