from functools import cache
from random import Random

import pytest

from engine.campaigns.library import GAMES, built_in_scenarios
from engine.campaigns.selfplay import SelfPlay, players_of
from engine.core.standing import Standing
from engine.games.rockets_red_glare.land.marches import Move
from tests.conformance.adapters.rockets_red_glare import check_invariants
from tests.engine.games.rockets_red_glare.table import BRITAIN, US

GAME = GAMES["rockets-red-glare"]
SCENARIO = built_in_scenarios(GAME.id)[GAME.default_scenario]


@cache
def played(us, britain, seed):
    players = players_of(GAME)
    return list(SelfPlay(GAME, SCENARIO, {US: players[us], BRITAIN: players[britain]}, seed))


def told(rule, seeds=(0, 1)):
    moments = (moment for seed in seeds for moment in played("computer", "computer", seed))
    return "\n".join(event.text for moment in moments for event in moment.events if event.rule == rule)


@pytest.mark.parametrize(
    ("rule", "deed"),
    [
        ("sea-boxes", "in the British Isles, with 35 points"),
        ("sea-boxes", "in the Pacific, with 50 points"),
        ("prizes", "The US scores"),
        ("blockade", "Britain scores"),
        ("raids", "Squadron I lands"),
        ("creek-rising", "The Creek Nation rises"),
        ("land-battle", "Battle in 06"),
        ("land-battle", "Battle at Detroit"),
    ],
)
def test_self_play_uses_all_three_wars(rule, deed):
    assert deed in told(rule)


def test_self_play_fights_for_the_lakes():
    """The weaker fleet keeps to port, so only about half of all games have such a battle."""
    assert "Battle on Lake" in told("interception", seeds=[4])


def test_self_play_keeps_the_invariants_varies_and_costs_two_submissions_a_turn():
    one, other = (played("computer", "computer", seed) for seed in (0, 1))
    for moment in (*one, *other):
        check_invariants(moment.position)
    assert one[1].orders != other[1].orders
    assert [sum(moment.seat == side for moment in one) for side in (US, BRITAIN)] == [22, 22]


@pytest.mark.parametrize(("players", "side"), [(("computer", "random"), US), (("random", "computer"), BRITAIN)])
def test_it_beats_the_random_player(players, side):
    assert played(*players, 0)[-1].position.progress.result.winners == (side,)


def test_the_caretaker_moves_only_between_its_own_places():
    moves = 0
    for moment in played("computer", "computer", 0)[:20]:
        position = moment.position
        desk = position.desk(position.awaited[0], Standing())
        desk = desk.holding(GAME.caretake(desk, Random(0)))
        assert {order.syntax.verb for order in desk.draft} <= {"move", "pass"}
        assert all(desk.view.holder(order.destination) == desk.seat for order in desk.drafted(Move))
        moves += len(desk.drafted(Move))
    assert moves
