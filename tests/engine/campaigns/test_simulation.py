from itertools import takewhile

import pytest

from engine.campaigns.library import GAMES, built_in_scenarios
from engine.campaigns.selfplay import SelfPlay
from engine.campaigns.simulation import Tally, interval


def test_a_power_that_is_not_yet_at_war_does_not_thin_out_the_submissions():
    game = GAMES["american-revolution"]
    play = SelfPlay(
        game, built_in_scenarios(game.id)["five-players"], {seat.id: game.caretake for seat in game.seats}, 0
    )
    tally = Tally(game.seats)

    tally.add(list(takewhile(lambda moment: moment.position.progress.turn <= 3, play)))

    assert tally.seat_turns == 2 + 3 + 3


@pytest.mark.parametrize(
    ("count", "games", "bounds"), [(50, 100, (0.4038, 0.5962)), (0, 20, (0, 0.1611)), (20, 20, (0.8389, 1))]
)
def test_the_confidence_interval_is_wilsons(count, games, bounds):
    assert interval(count, games) == pytest.approx(bounds, abs=1e-4)
