from contextlib import closing
from random import Random

from engine.core.audience import UMPIRE, Viewer
from render import Renderer
from tests.conformance import secrecy
from tests.conformance.adapters import budget_for
from tests.conformance.playthroughs import every_case, every_game, every_sample, main_case, played


def watchers(spot, chance):
    """A tight budget allows one viewer of each position. Half the time it is the seat that is asked."""
    viewers = secrecy.viewers(spot.seats)
    if not budget_for(spot.position.game).is_tight:
        return viewers
    return [chance.choice([Viewer(seat=spot.seat), chance.choice(viewers)])]


@every_sample
def test_nothing_that_a_viewer_can_see_or_ask_depends_on_a_secret(source):
    chance = Random(str(source))
    for spot in source.sample():
        for viewer in watchers(spot, chance):
            secrecy.check_present(spot, viewer, chance)


@every_sample
def test_later_events_depend_on_no_secret_until_one_is_disclosed(source):
    chance, spots = Random(str(source)), source.sample()
    compared = sum(secrecy.check_sequels(spot, secrecy.viewers(spot.seats), chance) for spot in spots)
    assert compared >= len(spots), "so much is marked as a disclosure that the test proves nothing"


@every_case
def test_no_submission_of_a_whole_game_gives_a_secret_away(case):
    """Every position that the budget allows, but only one viewer of each, to stay quick."""
    chance, spots = Random(str(case)), case.budget.some(played(case).spots)
    compared = sum(secrecy.check_sequel(spot, chance.choice(secrecy.viewers(case.seats)), chance) for spot in spots)
    assert compared >= len(spots) / 2, "so much is marked as a disclosure that the test proves nothing"


@every_game
async def test_no_pixel_depends_on_a_secret(game, map_cache):
    spots, seats = played(main_case(game)).spots, main_case(game).seats
    with closing(Renderer(map_cache)) as one, closing(Renderer(map_cache)) as other:

        async def look_alike(spot, twin, viewer):
            real = await one.draw(game.scene(spot.position.view(viewer), "Waiting"))
            return real == await other.draw(game.scene(twin.position.view(viewer), "Waiting"))

        for index, viewer in enumerate(secrecy.viewers(seats), start=1):
            spot = spots[index * len(spots) // (len(seats) + 2)]
            twin = secrecy.twin_with_other_plans(spot, viewer, Random(index))
            assert await look_alike(spot, twin, viewer)
        assert not await look_alike(spot, twin, UMPIRE)
