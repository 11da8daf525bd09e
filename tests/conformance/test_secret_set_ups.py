"""What a scenario's secret files hold shows in nothing that another side, or the public, can see or ask for."""

from itertools import islice

import pytest

from engine.campaigns.library import GAMES
from engine.campaigns.selfplay import SelfPlay
from engine.core.audience import SPECTATOR, Viewer
from tests.conformance.adapters import adapter_for
from tests.conformance.secrecy import World, all_shown

SUBMISSIONS = 5


def opening(draft, viewer):
    """Nobody does anything that they need not, so no battle gives a secret away. A view has the scenario in it."""
    loaded = draft.load()
    game, scenario = loaded.game, loaded.scenario
    seats = game.seats_in(scenario, scenario.default_options)
    play = SelfPlay(game, scenario, {seat.id: game.caretake for seat in seats}, 0)
    for moment in islice(play, SUBMISSIONS):
        yield [event.text for event in moment.events if event.audience.includes(viewer) and "seal" not in event.text]
        yield [each for each in all_shown(World(moment.position, play.standing), viewer) if "the view" not in each[0]]


@pytest.mark.parametrize("game_id", [game.id for game in GAMES.values() if any(file.secret for file in game.files)])
def test_two_set_ups_that_differ_only_in_secrets_look_the_same(game_id):
    owner, rival, one, other = adapter_for(GAMES[game_id]).secret_set_ups()
    for viewer in (SPECTATOR, Viewer(seat=rival)):
        assert list(opening(one, viewer)) == list(opening(other, viewer))
    assert list(opening(one, Viewer(seat=owner))) != list(opening(other, Viewer(seat=owner)))
