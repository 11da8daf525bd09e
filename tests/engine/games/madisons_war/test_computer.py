from random import Random

import pytest

from engine.campaigns.library import built_in_scenarios
from engine.games.madisons_war import victory
from engine.games.madisons_war.computer import staff, turn
from engine.games.madisons_war.orders.drill import Advance, Form
from engine.games.madisons_war.rehearsal import rehearse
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


def test_it_gives_no_line_that_does_nothing():
    desks = (desk for key in built_in_scenarios(GAME) for desk, *_ in self_play(key))
    assert [each.text for desk in desks for each in rehearse(desk).outcomes if not each.path] == []


def test_it_leaves_out_a_change_of_formation_for_which_there_is_no_room(table):
    table.draw_up(us("9th", 30, 30, formation="column"), us("11th", 34.5, 30), british("100th", 30, 16))
    orders = turn.Orders(table.desk(US))
    orders.give_first([(Form(units=("9th",), formation="line"), Advance(units=("9th",)))])
    assert orders.lines == [Advance(units=("9th",))]


@pytest.mark.parametrize(("enemy_at", "steps_out"), [(19, True), (4, False)])
def test_on_the_last_turn_it_leaves_its_fence_only_if_its_objective_is_disputed(table, enemy_at, steps_out):
    army, ours = (us("9th", 30, 31.1), british("100th", 30, enemy_at)), ["plain,the plain,30,23,6,2,us"]
    table.draw_up(*army, terrain=[across("fence", 30.5)], objectives=ours, first=BRITAIN, battle={"turns": 1})
    table.order(BRITAIN, "pass")
    ninth = rehearse(table.desk(US, *plan(table))).view.units["9th"]
    assert victory.is_in_ring(ninth, table.view().board.objectives["plain"]) == steps_out


def test_it_takes_a_long_shot_that_its_standing_order_would_save(table):
    table.draw_up(us("9th", 30, 30), british("100th", 30, 19))
    desk = table.desk(US)
    assert list(map(desk.write, staff.fire_orders(desk, desk.view))) == ["9th fire at 100th"]


@pytest.mark.parametrize(
    ("strategy", "turns", "lines"),
    [
        ("idle", 14, ["pass"]),
        ("one-stack", 14, ["9th move to the mill", "Towson unlimber"]),
        ("stand-and-fire", 14, ["9th move to Long Fence", "Towson unlimber"]),
        ("stand-and-fire", 3, ["9th move to the mill", "Towson unlimber"]),
    ],
)
def test_each_blunt_strategy_does_what_it_says(table, strategy, turns, lines):
    army = us("9th", 30, 30), gun(US, "Towson", 30, 40, formation="limbered"), british("100th", 30, 4)
    table.draw_up(*army, terrain=["fence,Long Fence,-1 26 | 73 26"], objectives=[MILL], battle={"turns": turns})
    assert plan(table, player=WAR.strategies[strategy]) == lines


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
