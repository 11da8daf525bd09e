import pytest

from tests.engine.games.america_in_arms.battles.fights import ROUND_DOWN, chits, engage, meet, rounds, usually, where
from tests.engine.games.america_in_arms.table import BRITAIN, FRANCE, US


@pytest.mark.rule("america-in-arms", "field-battle")
def test_default_standing_orders_fight_a_battle_without_asking(table):
    table.corps("us-corps", "Montreal", us_infantry=5)
    table.corps("british-1", "Montreal", british_infantry=5)
    usually(table, 1, 6)
    report = engage(table)
    assert table.asked == ("land-turn", US)
    assert "Britain wins the battle in Montreal" in report.public
    assert table.state.battles.battle is None
    assert table.state.battles.saw_fighting("montreal", 1)
    assert not table.state.battles.saw_fighting("montreal", 2)
    assert table.state.trail.battles == ["montreal"]


@pytest.mark.rule("america-in-arms", "field-battle")
def test_all_in_the_open_join_their_corps_but_the_city_garrison_does_not(table):
    meet(table, "Hudson")
    table.garrison(US, "Hudson", "country", us_militia=1)
    table.garrison(US, "Hudson", "depot", us_infantry=1)
    table.garrison(US, "Hudson", "city", us_militia=3)
    table.warband(US, "Hudson")
    table.state.partisans["hudson"] = 2
    engage(table, "Hudson", BRITAIN)
    report = chits(table, "counterattack", "assault")
    assert "The US has 6 US infantry, 1 US militia, 1 Native warband and 2 partisans: morale 2.3" in report.public


@pytest.mark.rule("america-in-arms", "field-battle", absent=True)
def test_powers_at_peace_do_not_fight(table):
    table.corps("us-corps", "Montreal", us_infantry=5)
    table.corps("french-1", "Montreal", french_infantry=5)
    assert engage(table).public == ""


@pytest.mark.rule("america-in-arms", "small-combat")
def test_each_enemy_is_fought_in_turn(table):
    table.war(US, FRANCE)
    table.corps("us-corps", "Montreal", us_infantry=6)
    table.garrison(BRITAIN, "Montreal", "depot", canadian_militia=1)
    table.garrison(FRANCE, "Montreal", "depot", french_infantry=1)
    usually(table, 6, 1, "small-combat")
    assert engage(table).public.count("The US wins the skirmish") == 2
    assert table.state.garrisons == []


@pytest.mark.rule("america-in-arms", "small-combat")
@pytest.mark.parametrize(("face", "fought"), [(5, 1), (4, 2)])
def test_militia_break_on_table_five_two_and_no_points_change_hands(table, face, fought):
    table.corps("british-1", "Vermont", british_infantry=2)
    table.garrison(US, "Vermont", "country", us_militia=2)
    table.dice.script("small-combat", BRITAIN, [face], ROUND_DOWN)
    table.dice.script("small-combat", US, [1], ROUND_DOWN)
    report = engage(table, "Vermont", BRITAIN, by=["Montreal"])
    assert len(rounds(report)) == fought
    assert rounds(report)[0].count("on 5-2") == 2
    assert table.state.garrisons == []
    assert set(table.state.political_points.values()) == {25}


@pytest.mark.rule("america-in-arms", "small-combat")
def test_an_attacker_who_has_not_won_in_three_rounds_goes_back(table):
    table.corps("us-corps", "Montreal", us_infantry=5)
    table.garrison(BRITAIN, "Montreal", "depot", british_infantry=5)
    report = engage(table)
    assert len(rounds(report)) == 3
    assert where(table, "us-corps") == "vermont"


@pytest.mark.rule("america-in-arms", "small-combat")
@pytest.mark.parametrize("attacker", [US, BRITAIN])
def test_partisans_attack_or_are_attacked_and_disperse_if_broken(table, attacker):
    table.corps("british-1", "Vermont", british_infantry=4)
    table.state.partisans["vermont"] = 3
    usually(table, 1, 6, "small-combat")
    assert "The US loses 2 partisans, dispersed." in engage(table, "Vermont", attacker, by=[]).public
    assert table.state.partisans == {}


@pytest.mark.rule("america-in-arms", "retiring")
@pytest.mark.parametrize(("infantry", "fits"), [(4, True), (5, False)])
def test_a_corps_may_retire_into_a_city_with_room(table, infantry, fits):
    meet(table, "Vermont", us={"us_infantry": infantry})
    table.garrison(US, "Vermont", us_militia=1)
    table.set_standing(US, "stand", "ask")
    engage(table, "Vermont", BRITAIN, by=["Montreal"])
    assert "`retire` into Burlington" in table.prompt(US)
    if fits:
        table.order(US, "retire")
        assert table.state.corps["us-corps"].in_city
        assert table.state.sieges["vermont"].besieger is BRITAIN
    else:
        assert "room for 4 more" in table.refusal(US, "retire").text
        table.order(US, "fight")
        assert table.asked == ("choose-tactics", BRITAIN, US)


@pytest.mark.parametrize(
    ("policy", "defenders", "retires"),
    [
        ("steady", {"canadian_militia": 1}, True),
        ("steady", {"british_infantry": 4}, False),
        ("always", {"canadian_militia": 1}, False),
        ("never", {"british_infantry": 4}, True),
    ],
)
def test_the_standing_order_weighs_the_odds(table, policy, defenders, retires):
    table.corps("us-corps", "Montreal", us_infantry=5)
    table.corps("canadian-corps", "Montreal", **defenders)
    table.set_standing(US, "tactic", "ask")
    table.set_standing(BRITAIN, "stand", policy)
    assert ("declines battle" in engage(table).public) == retires


@pytest.mark.rule("america-in-arms", "retiring", absent=True)
def test_nobody_is_asked_to_retire_into_an_enemy_city(table):
    meet(table, "Vermont")
    table.set_standing(BRITAIN, "stand", "ask")
    engage(table, "Vermont", by=["Hudson"])
    assert table.asked == ("choose-tactics", US, BRITAIN)
