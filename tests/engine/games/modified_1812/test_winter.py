import pytest

from tests.engine.games.modified_1812.table import BRITAIN, US


@pytest.mark.rule("modified-1812", "winter")
@pytest.mark.parametrize("side", [US, BRITAIN])
@pytest.mark.parametrize(("before", "after"), [([4, 3], [4, 3]), ([4, 3, 2], [3, 3, 2]), ([4, 3, 2, 2], [3, 2, 2, 2])])
def test_a_town_feeds_as_many_blocks_as_it_is_worth_whoever_holds_it(table, side, before, after):
    table.place(side, "York", pips=before)
    table.begin_winter()
    assert table.pips(side, "York") == after


@pytest.mark.rule("modified-1812", "winter")
def test_a_scenario_may_change_what_towns_feed_and_hunger_costs(table):
    table.lay_out(winter={"blocks_fed": 2, "pips_lost": 3})
    table.place(BRITAIN, "London", pips=[2, 2, 2])
    assert "London feeds 2 of 3 British blocks: 2 pips lost, 1 block destroyed." in table.begin_winter().public


@pytest.mark.rule("modified-1812", "winter")
@pytest.mark.parametrize(("policy", "after"), [("strongest", [3, 1]), ("weakest", [4])])
def test_a_standing_order_picks_who_goes_hungry(table, policy, after):
    table.set_standing(BRITAIN, "winter", policy)
    table.place(BRITAIN, "London", pips=[4, 1])
    table.begin_winter()
    assert table.pips(BRITAIN, "London") == after


@pytest.mark.rule("modified-1812", "winter", "victory")
def test_lakes_score_before_the_fleets_go_home(table):
    table.place_ships(US, "Lake Erie", 2)
    assert "The US scores 2: Lake Erie 2." in table.begin_winter().public
    assert table.ships(US) == {"Erie": (2, 0)}


@pytest.mark.rule("modified-1812", "winter")
def test_a_fleet_with_no_port_is_lost(table):
    table.place(US, "Ile aux Noix", pips=[1])
    table.place_ships(BRITAIN, "Lake Champlain", 1)
    assert "Britain scores 2" in table.begin_winter().public
    assert table.ships(BRITAIN) == {}


@pytest.mark.rule("modified-1812", "winter")
def test_under_ask_both_sides_choose_in_secret(table):
    table.both_stand_by("winter", "ask")
    table.place(US, "Oswego", pips=[4, 3])
    table.place(BRITAIN, "London", pips=[4, 3])
    table.place_ships(US, "Lake Erie", 1)
    table.begin_winter()
    assert table.asked == ("winter-quarters", US, BRITAIN)
    assert "Name 1 more" in table.refusal(US, "harbour at Buffalo").text
    assert "must `harbour` at Erie" in table.refusal(US, "lose B").text
    assert "Still open: Erie" in table.refusal(US, "lose B", "harbour at Port Dover").text
    assert table.order(US, "lose B", "harbour at Buffalo").public.startswith("United States: sealed orders are in")
    assert table.pips(US, "Oswego") == [4, 3]
    table.order(BRITAIN, "lose A")
    assert (table.pips(US, "Oswego"), table.pips(BRITAIN, "London")) == ([4, 2], [3, 3])
    assert table.ships(US) == {"Buffalo": (1, 0)}


@pytest.mark.rule("modified-1812", "winter")
def test_a_side_with_no_choice_is_not_asked(table):
    table.both_stand_by("winter", "ask")
    table.place(BRITAIN, "London", pips=[4])
    table.place_ships(BRITAIN, "Lake Champlain", 1)
    table.begin_winter()
    assert table.asked == ("player-turn", US)
    assert table.ships(BRITAIN) == {"Ile aux Noix": (1, 0)}


@pytest.mark.rule("modified-1812", "winter")
def test_nobody_is_asked_for_a_port_when_the_war_is_over(table):
    table.set_standing(US, "winter", "ask")
    table.place_ships(US, "Lake Erie", 1)
    table.begin_winter(1814)
    assert table.result.winners == (US,)
