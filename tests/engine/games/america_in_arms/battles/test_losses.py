import pytest

from tests.engine.games.america_in_arms.battles.fights import ROUND_DOWN, chits, engage, meet, usually
from tests.engine.games.america_in_arms.table import BRITAIN, CANADA, US, troops

MIXED = {"us_infantry": 4, "us_militia": 2, "us_cavalry": 2}


def fight(table, *british_dice, policy="ask"):
    meet(table, us=MIXED, british={"british_infantry": 8})
    table.set_standing(US, "losses", policy)
    engage(table)
    table.dice.script("battle-rounds", BRITAIN, *british_dice)
    return chits(table)


@pytest.mark.rule("america-in-arms", "battle-losses")
def test_the_owner_picks_exactly_the_losses_owed(table):
    fight(table, [4])
    assert "you lose 1 factor. Pick from 2 US cavalry, 4 US infantry and 2 US militia" in table.prompt(US)
    assert "Pick 1 from" in table.refusal(US, "lose 2 militia").text
    assert "Pick 1 from" in table.refusal(US, "lose 1 Indian").text
    table.order(US, "lose 1 cavalry")
    assert table.state.contents["us-corps"] == troops(us_infantry=4, us_militia=2, us_cavalry=1)


@pytest.mark.rule("america-in-arms", "battle-losses")
def test_two_losses_may_be_split_but_not_left_short(table):
    fight(table, [1], [5])
    assert "Pick 1 more" in table.refusal(US, "lose 1 militia").text
    assert "The US loses 2 US militia." in table.order(US, "lose 1 militia", "lose 1 militia").public


@pytest.mark.rule("america-in-arms", "battle-losses")
@pytest.mark.parametrize(("policy", "lost"), [("cheapest", "militia"), ("regulars", "infantry")])
def test_the_standing_order_picks(table, policy, lost):
    assert f"The US loses 1 US {lost}." in fight(table, [4], policy=policy).public


@pytest.mark.rule("america-in-arms", "battle-losses")
@pytest.mark.parametrize(("first", "militia_stay"), [(3, True), (4, False)])
def test_militia_cannot_be_picked_once_two_morale_is_lost(table, first, militia_stay):
    """The first two rounds cost 0.5 or 0.8 morale, and then 1.3."""
    fight(table, [first], ROUND_DOWN, [3])
    assert ("militia" in table.prompt(US)) == militia_stay
    table.order(US, "lose 1 infantry")


@pytest.mark.rule("america-in-arms", "battle-losses")
def test_a_breaking_side_loses_a_cavalry_factor(table):
    told = fight(table, [4], ROUND_DOWN, [6], ROUND_DOWN).public
    assert "breaks in round 2. US losses: 1 US cavalry." in told


@pytest.mark.rule("america-in-arms", "tecumseh-death")
@pytest.mark.parametrize(("face", "dead"), [(3, ["tecumseh"]), (4, [])])
def test_tecumseh_dies_with_his_warband_on_three_or_less(table, face, dead):
    table.corps("us-corps", "Michigan", us_infantry=6)
    table.warband(CANADA, "Michigan", tecumseh=True)
    table.dice.script("tecumseh-death", None, [face])
    engage(table, "Michigan", by=["Ohio"])
    assert table.state.warbands == []
    assert table.state.dead == dead


@pytest.mark.rule("america-in-arms", "tecumseh-death", absent=True)
def test_another_warband_is_lost_before_tecumsehs(table):
    table.corps("us-corps", "Michigan", us_infantry=5)
    table.warband(CANADA, "Michigan", tecumseh=True)
    table.warband(CANADA, "Michigan")
    usually(table, 6, 1, "small-combat")
    assert "tecumseh-death" not in engage(table, "Michigan", by=["Ohio"]).rules
    assert [band.tecumseh for band in table.state.warbands] == [True]


def test_a_loss_that_leaves_no_choice_is_left_to_the_summary(table):
    table.corps("british-1", "Vermont", british_infantry=8)
    table.garrison(US, "Vermont", "country", us_militia=1)
    usually(table, 1, 6, "small-combat")
    told = engage(table, "Vermont", BRITAIN, by=["Montreal"]).public
    assert "US losses: 1 US militia." in told
    assert "The US loses" not in told
