from random import Random

import pytest

from engine.campaigns.library import built_in_scenarios
from engine.games.madisons_war.computer import turn
from tests.engine.games.madisons_war.skirmishes import WAR, self_play
from tests.engine.games.madisons_war.table import BRITAIN, GAME, US, across, band, british, gun, us

MILL = "mill,the mill,30,10,6,2,britain"


def plan(table, seat=US, player=WAR.choose, seed=0):
    desk = table.desk(seat)
    return list(map(desk.write, player(desk, Random(seed))))


@pytest.mark.parametrize("key", built_in_scenarios(GAME))
def test_it_fights_each_scenario_to_a_decision_with_one_submission_a_side_in_each_turn(key):
    *_, (_, last, _) = moves = self_play(key)
    assert len(last.progress.result.winners) == 1
    assert len(moves) == 2 * last.progress.turn


def test_between_them_the_scenarios_bring_the_house_rules_into_play():
    applied = {event.rule for key in built_in_scenarios(GAME) for *_, events in self_play(key) for event in events}
    assert applied >= {
        *("move-or-fire-first", "no-return-fire", "retiring", "charge", "stand-or-retire", "melee", "rout-contagion"),
        *("fences-and-streams", "gun-operations", "gun-lane", "difficult-ground", "rockets"),
        *("woods-edge", "woods-movement", "woods-fire", "native-formation", "native-terror", "natives-in-the-open"),
    }


def test_its_openings_vary(table):
    table.run(table.first_step)
    assert len({tuple(plan(table, seed=seed)) for seed in range(3)}) > 1


def test_it_takes_an_objective_beyond_a_fence_and_a_field(table):
    table.draw_up(us("9th", 30, 34), terrain=[across("fence", 33), band("field", 24, 28)], objectives=[MILL])
    for _ in range(5):
        table.turn(us=plan(table))
    assert table.state.holders == {"mill": US}


def test_it_keeps_its_fence_while_it_is_winning(table):
    table.draw_up(us("9th", 30, 24), british("100th", 30, 12), terrain=[across("fence", 13)], objectives=[MILL])
    table.order(US, "9th advance 4")
    table.order(BRITAIN, *plan(table, BRITAIN))
    assert table.at("100th") == (30, 12)


@pytest.mark.parametrize(
    ("enemy", "charges"),
    [(british("100th", 30, 20, "militia", facing=0), True), (british("100th", 30, 20, "veteran", 40), False)],
)
def test_it_charges_only_at_good_odds(table, enemy, charges):
    table.draw_up(us("Dragoons", 30, 30, "cavalry", 12), enemy)
    assert ("Dragoons charge 100th" in plan(table)) == charges


def test_it_unlimbers_a_gun_that_has_a_target(table):
    table.draw_up(gun(US, "Towson", 30, 40, formation="limbered"), british("100th", 30, 20))
    assert table.turn(us=plan(table)).dice("fire", US) == [4]


def test_it_opens_a_fence_for_a_gun(table):
    table.draw_up(us("9th", 30, 30), gun(US, "Towson", 35, 31, formation="limbered"), terrain=[across("fence", 29)])
    assert "9th open gap" in plan(table)


def test_it_sends_a_general_to_a_router(table):
    table.draw_up(us("9th", 15, 35), us("11th", 8, 30))
    table.override("morale 9th routed")
    assert "Scott join 9th" in plan(table)


def test_its_work_is_shared_out_however_large_the_army(table, monkeypatch):
    army = [us(f"US{number}", 8 + 9 * (number % 7), 30 + 2 * (number // 7)) for number in range(56)]
    table.draw_up(*army, british("100th", 30, 20), objectives=[MILL])
    trials, trial = [], turn.Orders.trial
    monkeypatch.setattr(turn.Orders, "trial", lambda orders, option: trials.append(option) or trial(orders, option))
    plan(table)
    assert len(army) <= len(trials) <= turn.TRIALS


def test_the_caretaker_readies_the_troops_and_leaves_them_where_they_are(table):
    army = us("9th", 30, 30, facing=180), us("11th", 40, 30, formation="column"), us("25th", 60, 30)
    table.draw_up(*army, gun(US, "Towson", 20, 36, formation="limbered"), british("100th", 32, 22), objectives=[MILL])
    before = [unit.centre for unit in table.view().army(US)]
    orders = plan(table, player=WAR.caretake)
    assert {"9th face 100th", "11th form line", "Towson unlimber"} <= set(orders)
    table.order(US, *orders)
    assert [unit.centre for unit in table.view().army(US)] == before
