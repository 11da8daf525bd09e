"""A small seeded sample of the figures in the manual. It is too small to measure anything, but shows a collapse."""

from functools import cache

import pytest

from engine.campaigns.library import GAMES, built_in_scenarios
from engine.campaigns.simulation import Series, Tally
from tests.conformance.playthroughs import every_game

PACE = {
    "modified-1812": 1.3,
    "american-revolution": 1.5,
    "madisons-war": 1.5,
    "america-in-arms": 2.5,
    "rockets-red-glare": 2.5,
}
"""The most submissions that a side should owe in a turn."""
FULL_LENGTH = {
    "modified-1812": 26,
    "american-revolution": 32,
    "madisons-war": 14,
    "america-in-arms": 34,
    "rockets-red-glare": 11,
}
MOST_GAMES = 10
"""A side that wins 35% of its games loses so many in a row about once in a hundred runs."""


def series(game, *players):
    scenario = built_in_scenarios(game.id)[game.default_scenario]
    seats = game.seats_in(scenario, scenario.default_options)
    seated = {seat.id: name for seat, name in zip(seats, players, strict=True)}
    return Series(game.id, scenario, tuple(scenario.default_options), seated)


@cache
def self_play(game):
    """Until each side has won."""
    games = series(game, "computer", "computer")
    tally = Tally(games.seats)
    while tally.games < MOST_GAMES and not all(tally.outcomes[seat.id] for seat in games.seats):
        tally.merge(games.tally(tally.games))
    return tally


@every_game
def test_either_side_can_win_and_games_are_neither_short_nor_chatty(game):
    tally = self_play(game)
    assert all(tally.outcomes[seat.id] for seat in tally.seats)
    assert tally.finished == tally.games
    assert sum(tally.lengths) / tally.games > FULL_LENGTH[game.id] / 3
    assert tally.figures()["submissions_per_side_turn"] <= PACE[game.id]


@every_game
def test_a_game_has_three_blunt_strategies(game):
    assert len(game.strategies) >= 3


@pytest.mark.parametrize(
    ("game_id", "rival", "side"),
    [
        (game.id, rival, number % 2)
        for game in GAMES.values()
        for number, rival in enumerate(("random", *game.strategies))
    ],
)
def test_the_computer_beats_each_rival_from_sides_taken_in_turn(game_id, rival, side):
    games = series(GAMES[game_id], *(("computer", rival) if side == 0 else (rival, "computer")))
    assert any(games.tally(number).outcomes[games.seats[side].id] for number in range(1 if rival == "random" else 3))
