from itertools import takewhile

from engine.campaigns.library import GAMES, built_in_scenarios
from engine.campaigns.selfplay import SelfPlay
from engine.campaigns.simulation import Tally


def test_a_power_that_is_not_yet_at_war_does_not_thin_out_the_submissions():
    game = GAMES["american-revolution"]
    play = SelfPlay(
        game, built_in_scenarios(game.id)["five-players"], {seat.id: game.caretake for seat in game.seats}, 0
    )
    tally = Tally(game.seats)

    tally.add(list(takewhile(lambda moment: moment.position.progress.turn <= 3, play)))

    assert tally.seat_turns == 2 + 3 + 3
