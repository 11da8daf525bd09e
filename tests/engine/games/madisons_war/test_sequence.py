import pytest

from tests.engine.games.madisons_war.table import BRITAIN, US, british, gun, us

LINES = us("9th", 30, 30), british("100th", 30, 25)


@pytest.mark.rule("madisons-war", "set-up", "turn")
def test_a_battle_opens_with_both_armies_and_their_breaking_points(table):
    report = table.run(table.first_step).public
    assert "in 8 units. The army breaks once 4" in report
    assert "in 9 units. The army breaks once 5" in report
    assert "Turn 1 of 14" in report


@pytest.mark.rule("madisons-war", "initiative")
def test_ties_are_rolled_again_and_the_higher_die_chooses(table):
    table.set_standing(US, "initiative", "ask")
    table.dice.script("initiative", US, [7], [5])
    table.dice.script("initiative", BRITAIN, [7], [4])
    table.run(table.first_step)
    assert table.asked == ("choose-order", US)
    table.order(US, "fire first")
    assert table.asked == ("move", BRITAIN)


@pytest.mark.rule("madisons-war", "move-or-fire-first")
@pytest.mark.parametrize(("policy", "mover"), [("fire-first", US), ("move-first", BRITAIN)])
def test_the_side_that_moves_first_fires_second(table, policy, mover):
    table.draw_up(*LINES)
    table.set_standing(BRITAIN, "initiative", policy)
    table.turn()
    assert table.asked == ("move", mover)
    assert [roll.seat for roll in table.turn().rolls if roll.rule == "fire"] == [mover.enemy, mover]


@pytest.mark.rule("madisons-war", "objectives")
@pytest.mark.parametrize(
    ("units", "holder"),
    [
        ([us("9th", 30, 26.6)], US),
        ([us("9th", 30, 26.7)], BRITAIN),
        ([gun(US, "Towson", 30, 20)], BRITAIN),
        ([us("9th", 30, 20), british("100th", 30, 13.4)], BRITAIN),
    ],
)
def test_an_objective_goes_to_troops_who_are_alone_in_its_ring(table, units, holder):
    table.draw_up(*units, objectives=["mill,the mill,30,20,6,2,britain"], battle={"turns": 1})
    table.turn()
    assert (table.state.holders, table.result.winners) == ({"mill": holder}, (holder,))


@pytest.mark.parametrize(("hits", "winners"), [([1], (US,)), ([], ())])
def test_with_objectives_even_losses_decide(table, hits, winners):
    table.draw_up(*LINES, battle={"turns": 2})
    table.dice.script("fire", US, hits)
    table.turn()
    assert table.result is None
    table.turn()
    assert table.result.winners == winners


@pytest.mark.rule("madisons-war", "army-break")
def test_an_army_breaks_with_half_its_units_routed_or_lost(table):
    army = [us(name, 10 * number, 30) for number, name in enumerate(["9th", "11th", "21st", "25th", "27th"], start=1)]
    table.draw_up(*army, command={"army_breaks_at": 50})
    table.override("remove 9th", "remove 11th")
    table.turn()
    assert table.result is None
    table.override("morale 21st routed")
    table.turn()
    assert table.result.winners == (BRITAIN,)
