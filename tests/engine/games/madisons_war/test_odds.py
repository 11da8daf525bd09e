"""Britain has moved, and the 100th stands at (30, 24). Four figures roll one die, so the sums can be done by hand."""

from dataclasses import replace

import pytest

from engine.games.madisons_war.reckoning.melee import Fighter, melee_ending
from tests.engine.games.madisons_war.skirmishes import WAR
from tests.engine.games.madisons_war.table import BRITAIN, US, british, gun, us

HUNDREDTH, MILITIA = british("100th", 30, 24), british("100th", 30, 24, "militia")
FOUR = us("9th", 30, 28, figures=4)


def weigh(table, units, *lines, **changes):
    table.draw_up(*units, first=BRITAIN, **changes)
    table.order(BRITAIN, "pass")
    return WAR.odds(table.desk(US, *lines))


@pytest.mark.parametrize(
    ("units", "chance"),
    [
        ([FOUR, HUNDREDTH], 0.5 * 0.1),
        ([FOUR, us("11th", 32, 28, figures=4), HUNDREDTH], 0.75 * 0.1),
        ([FOUR, british("100th", 30, 24, facing=0)], 0.5 * 0.2),
        ([us("9th", 30, 29, "natives", 4), MILITIA], 0.4),
        ([gun(US, "9th", 30, 40, weapon="rockets"), MILITIA], 0.5 * 0.4),
    ],
    ids=["one die", "a friend joins in, for one test", "from behind", "Natives need no hit", "a rocket"],
)
def test_fire_is_the_chance_of_a_test_times_that_of_failing_it(table, units, chance):
    (odds,) = weigh(table, units, "9th fire at 100th")
    assert odds.chance == pytest.approx(chance)


def test_a_general_may_fall_before_his_unit_tests(table):
    table.draw_up(FOUR, british("100th", 30, 24, figures=4))
    table.override("attach Gordon to 100th")
    (odds,) = WAR.odds(table.desk(US, "9th fire at 100th"))
    assert odds.chance == pytest.approx(0.5 * (0.9 * 0.2 + 0.1 * 0.3))


def test_fire_at_a_router_can_only_disperse_it(table):
    table.draw_up(FOUR, british("100th", 30, 24, figures=16), british("8th", 60, 4))
    table.override("morale 100th routed", "figures 100th 4")
    (odds,) = WAR.odds(table.desk(US, "9th fire at 100th"))
    assert odds.headline == "Fire of 9th at 100th: 50% to finish it off."


def test_a_charge_from_behind_with_one_round_and_one_die_each(table):
    """They hit on 6 and 4. Each term is a result, times the chance that the tests then go against the defender."""
    units = FOUR, british("100th", 30, 24, figures=4, facing=0)
    (odds,) = weigh(table, units, "9th charge 100th", melee={"rounds": 1})
    in_melee = 0.6 * 0.6 * 0.7 + 0.6 * 0.4 * 0.5 * 0.5 + 0.4 * 0.4 * 0.5 * 0.2 + 0.4 * 0.6 * 0.8 * 0.2
    assert odds.chance == pytest.approx(0.2 + 0.8 * in_melee)
    assert odds.headline == "Charge of 9th on 100th: 49% to drive it off."


def test_the_odds_of_a_melee_of_four_rounds_follow_every_round(table):
    """With a lone figure a side, hitting on 4, a round is fought only if both missed in all before it."""
    table.draw_up(us("9th", 30, 28, figures=1), british("100th", 30, 24, figures=1))
    lone = replace(Fighter.of(table.view(), table.unit("9th")), needed=4)
    (toll,) = melee_ending([lone], [lone], 4).defenders
    assert toll.casualties == pytest.approx(sum(0.4 * 0.36**missed for missed in range(4)))


def test_two_chargers_are_one_attack_with_a_better_chance(table):
    units = us("9th", 27, 29, figures=20), us("11th", 33, 29, figures=16), HUNDREDTH
    (alone,) = weigh(table, units, "9th charge 100th")
    (both,) = WAR.odds(table.desk(US, "9th charge 100th", "11th charge 100th"))
    assert both.headline == "Charge of 9th and 11th on 100th: 46% to drive it off."
    assert alone.chance < both.chance


def test_a_defender_with_no_room_to_retire_has_to_be_beaten(table):
    (odds,) = weigh(table, [us("9th", 30, 6), british("100th", 30, 0.7, "militia")], "9th charge 100th")
    assert odds.aim == "to shake or rout it in the melee"
    assert "no room to retire" in odds.reckoning[0]


def test_a_charged_router_is_certain_to_be_taken(table):
    table.draw_up(FOUR, HUNDREDTH, british("8th", 60, 4))
    table.override("morale 100th routed")
    (odds,) = WAR.odds(table.desk(US, "9th charge 100th"))
    assert odds.headline == "Charge of 9th on 100th: 100% to capture it."


def test_only_an_enemy_that_the_draft_names_and_can_reach_has_odds(table):
    assert not weigh(table, [FOUR, HUNDREDTH, british("8th", 60, 4)], "9th advance 1")
    assert not WAR.odds(table.desk(US, "9th fire at 8th"))
    assert [odds.attack for odds in WAR.odds(table.desk(US, "9th engage 100th"))] == ["Fire of 9th at 100th"]


def test_a_side_that_is_asked_to_fire_has_odds_too(table):
    table.draw_up(FOUR, HUNDREDTH, first=BRITAIN)
    table.set_standing(US, "fire", "ask")
    table.turn()
    assert [odds.chance for odds in WAR.odds(table.desk(US, "open fire"))] == [pytest.approx(0.05)]


@pytest.mark.parametrize("line", ["9th fire at 100th", "9th charge 100th"])
def test_the_first_to_move_is_warned_and_the_read_back_gives_no_second_figure(table, line):
    (second,) = weigh(table, [FOUR, HUNDREDTH], line)
    table.draw_up(FOUR, HUNDREDTH)
    (first,) = WAR.odds(table.desk(US, line))
    assert ["The enemy moves next" in " ".join(odds.assumptions) for odds in (first, second)] == [True, False]
    assert "%" not in table.read_back(US, line)
