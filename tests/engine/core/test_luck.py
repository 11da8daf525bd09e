from math import sqrt

import pytest

from engine.campaigns.library import GAMES, built_in_scenarios
from engine.campaigns.selfplay import SelfPlay
from engine.core.dice import FREE_ROLL, Roll
from engine.core.export import public_rolls
from engine.core.luck import Luck, luck
from engine.core.random_player import choose_at_random
from engine.games.modified_1812.board import read_board
from tests.engine.core.auction import HOUSES, SCENARIO, Auction

WAR = GAMES["modified-1812"]
WHOLE_WAR = built_in_scenarios(WAR.id)["whole-war"]
BOARD = read_board(WHOLE_WAR)


def roll(*faces, **changes):
    usual = {"number": 1, "key": "a", "turn": 1, "rule": "ties", "seat": "amber", "sides": 6}
    return Roll(faces=faces, **usual | changes)


def luck_of_amber(*rolls):
    return luck(Auction(), SCENARIO, rolls)["amber"]


def test_by_default_high_faces_are_lucky():
    assert luck_of_amber(roll(6, 5), roll(1, key="b", sides=2)) == [
        Luck("pips", 3, 12, 8.5, pytest.approx(3.5 / sqrt(2 * 35 / 12 + 1 / 4)))
    ]


@pytest.mark.parametrize("change", [{"fixed": 1}, {"rule": FREE_ROLL}, {"secret": True}, {"seat": None}])
def test_some_dice_are_nobodys_luck(change):
    assert luck(Auction(), SCENARIO, [roll(6, **change)]) == {house: [] for house in HOUSES}


def test_a_die_counts_once_by_its_latest_face_unless_that_was_fixed():
    (pips,) = luck_of_amber(roll(1, 2, 3), roll(6, 5, fixed=1))
    assert (pips.dice, pips.got) == (2, 5 + 3)


def test_a_certainty_is_no_luck_either_way():
    assert luck_of_amber(roll(1, sides=1)) == [Luck("pips", 1, 1, 1, 0)]


@pytest.mark.parametrize(
    ("rule", "measure", "worst_success", "best_failure"),
    [
        ("land-battle", "hits in battle", BOARD.combat.hit_on, BOARD.combat.hit_on - 1),
        ("native-pursuit", "hits in battle", BOARD.combat.pursuit_hit_on, BOARD.combat.pursuit_hit_on - 1),
        ("naval-battle", "hits in battle", BOARD.navy.hit_on, BOARD.navy.hit_on - 1),
        ("ship-escape", "ships escaped", BOARD.navy.escape_on, BOARD.navy.escape_on - 1),
        ("force-march", "forced marches survived", BOARD.movement.attrition_on - 1, BOARD.movement.attrition_on),
    ],
)
def test_the_war_of_1812_counts_successes(rule, measure, worst_success, best_failure):
    rolls = [roll(worst_success, rule=rule, seat="us"), roll(best_failure, key="b", rule=rule, seat="britain")]
    (lucky,), (unlucky,) = luck(WAR, WHOLE_WAR, rolls).values()
    assert (lucky.measure, lucky.got, unlucky.got) == (measure, 1, 0)
    assert lucky.deviations > 0 > unlucky.deviations


def test_every_public_die_of_a_war_is_weighed():
    play = SelfPlay(WAR, WHOLE_WAR, {seat.id: choose_at_random for seat in WAR.seats}, seed=1)
    list(play)
    rolls = public_rolls(play.dealer.entries)
    measures = [measure for own in luck(WAR, WHOLE_WAR, rolls).values() for measure in own]
    assert sum(measure.dice for measure in measures) == sum(len(each.faces) for each in rolls) > 0
    assert max(abs(measure.deviations) for measure in measures) < 4
