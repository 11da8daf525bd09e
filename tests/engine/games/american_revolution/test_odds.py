from random import Random

import pytest

from engine.games.american_revolution import chances
from engine.games.american_revolution.state import Alliance
from tests.engine.games.american_revolution.table import AMERICA, BRITAIN, FRANCE


def duel(ours, theirs):
    """One unit a side: the attacker must hit and be missed, in the first round in which anybody hits."""
    return ours * (1 - theirs) / (1 - (1 - ours) * (1 - theirs))


@pytest.mark.parametrize(
    ("origin", "place", "chance"),
    [
        ("Boston", "Concord", duel(0.6, 0.6)),
        ("Long Island", "New York", duel(0.4, 0.6)),
        ("Vermont", "Ticonderoga", duel(0.6, 0.7)),
    ],
)
def test_a_duel_counts_rivers_and_forts(table, origin, place, chance):
    table.state.mark(arsenals=())
    table.place(BRITAIN, origin, "1 cannon")
    table.place(AMERICA, place, "1 infantry")
    table.begin(BRITAIN)
    (odds,) = table.odds(BRITAIN, f"attack {place}")
    assert odds.chance == pytest.approx(chance)
    assert odds.assumptions
    assert "%" not in table.read_back(BRITAIN, f"attack {place}")


def test_a_landing_has_no_river_and_no_way_back(table):
    table.place(BRITAIN, "New York Bight", "1 transport, 1 cannon")
    table.place(AMERICA, "New York", "1 infantry")
    table.begin(BRITAIN)
    (odds,) = table.odds(BRITAIN, "land 1 cannon at New York")
    assert odds.headline == "1 British unit against New York: 29% to take it in a fight to the finish."
    assert odds.reckoning[1:] == (
        "In the first round, expect to score 0.6 hits and to take 0.6.",
        "There is no way to withdraw.",
    )


def test_at_sea_cargo_does_not_fight(table):
    table.place(BRITAIN, "Atlantic", "1 ship")
    table.place(FRANCE, "Chesapeake", "1 transport, 4 infantry, rochambeau")
    table.begin(BRITAIN)
    (odds,) = table.odds(BRITAIN, "sail 1 ship to Chesapeake")
    assert (odds.rule, odds.chance) == ("naval-battle", pytest.approx(duel(0.5, 0.1)))


@pytest.mark.parametrize(("policy", "last"), [("cheapest", 0.6), ("dearest", 0.3)])
def test_lines_that_attack_together_are_one_fight_with_losses_by_the_standing_order(table, policy, last):
    table.place(BRITAIN, "Boston", "1 cannon")
    table.place(BRITAIN, "Plymouth", "1 infantry")
    table.place(AMERICA, "Concord", "1 militia")
    table.set_standing(BRITAIN, "losses", policy)
    table.begin(BRITAIN)
    (odds,) = table.odds(BRITAIN, "Boston to Concord", "Plymouth to Concord")
    both_miss = 0.4 * 0.7
    assert odds.chance == pytest.approx((1 - both_miss + both_miss * 0.3 * duel(last, 0.3)) / (1 - both_miss * 0.7))


def test_allies_attack_in_turn_and_the_second_is_told_what_that_leaves_out(table):
    table.state.realign(alliance=Alliance.FIGHTING)
    table.place(BRITAIN, "Boston", "1 infantry")
    table.place(AMERICA, "Concord", "1 militia")
    table.place(FRANCE, "Plymouth", "1 cannon")
    table.begin(AMERICA)
    first, second = table.odds(AMERICA, "Concord to Boston", "Plymouth to Boston")
    assert [first.chance, second.chance] == pytest.approx([duel(0.2, 0.6), duel(0.6, 0.6)])
    assert set(second.assumptions) - set(first.assumptions) == {
        "The American attack, which comes first, has done them no harm."
    }


def test_a_general_leads_the_last_five_of_his_own_nation_and_falls_last(table):
    assert chances.defence_line(table.board, "concord", [{"militia": 6, "gates": 1}]) == (3, 4, 4, 4, 4, 4, 2)
    assert chances.defence_line(table.board, "concord", [{"militia": 2}, {"lafayette": 1}]) == (3, 3, 2)


@pytest.mark.parametrize(("exact_up_to", "tolerance"), [(chances.PITCHED_BATTLE, 0.04), (chances.SKIRMISH, 0.08)])
@pytest.mark.parametrize(
    ("attackers", "defenders"),
    [
        ((3,) * 8, (6,) * 6),
        ((3,) * 6 + (6,) * 3, (3,) * 8 + (6,) * 2),
        ((6,) * 2, (3,) * 4),
        ((6,), (6,)),
        ((6,) * 4, (3,) * 5),
    ],
)
def test_the_chance_is_near_what_the_dice_give(attackers, defenders, exact_up_to, tolerance):
    dice, wins, battles = Random(1), 0, 600
    for _ in range(battles):
        ours, theirs = attackers, defenders
        while ours and theirs:
            scored, suffered = (sum(dice.randint(1, 10) <= number for number in side) for side in (ours, theirs))
            ours, theirs = ours[suffered:], theirs[scored:]
        wins += bool(ours)
    assert chances.chance(attackers, defenders, 10, exact_up_to) == pytest.approx(wins / battles, abs=tolerance)


def test_a_great_army_is_likely_to_win_and_never_certain():
    assert 0.99 < chances.chance((6,) * 90, (3,) * 30, 10) < 1
