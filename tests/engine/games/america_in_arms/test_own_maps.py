from itertools import islice

import pytest

from engine.campaigns.library import built_in_scenarios
from engine.campaigns.scenarios.trial import Bout, try_out
from engine.campaigns.selfplay import SelfPlay
from engine.core.audience import Viewer
from engine.games.america_in_arms.board import read_board
from engine.games.america_in_arms.chart import chart
from tests.conformance.adapters.america_in_arms import check_invariants
from tests.engine.campaigns.scenarios.drafts import Draft
from tests.engine.games.america_in_arms.own_maps import GAME, oregon, oregon_on_a_picture, with_illinois, without_guiana


def chart_of(draft):
    return chart(read_board(draft.load().scenario))


def moments(draft, count):
    loaded = draft.load()
    seats = loaded.game.seats_in(loaded.scenario, ())
    return islice(SelfPlay(loaded.game, loaded.scenario, {seat.id: loaded.game.choose for seat in seats}, 0), count)


def test_a_wholly_new_map_plays_to_its_end_with_everything_on_its_chart():
    *_, last = moments(oregon(), 200)
    position = last.position
    check_invariants(position)
    shown = position.game.scene(position.view(Viewer(seat="us")), "")
    assert position.progress.result
    assert (shown.chart.outlines, shown.chart.panels, len(shown.chart.links)) == ("", (), 11)
    assert {token.place for token in shown.tokens} <= {region.id for region in shown.chart.regions}


def test_a_map_on_a_picture_bears_random_orders_and_has_its_places_in_pixels():
    loaded = oregon_on_a_picture().load()
    (shown,) = try_out(loaded.game, loaded.scenario, [Bout("Trial", ("random",), 12)]).opening
    pixels = {region.id: region.pixel for region in shown.chart.regions if region.kind != "box"}
    assert (shown.chart.backdrop.size, pixels["snake"], pixels["strait"]) == ((1100, 800), (950, 700), (200, 210))
    assert {token.tag for token in shown.tokens if token.kind == "army"} >= {"OVB", "NB"}
    assert read_board(loaded.scenario).spot("snake") == (950, 700)


def test_the_prompt_to_deploy_gives_lines_that_are_legal_on_the_scenarios_own_map():
    (first,) = moments(oregon(), 1)
    prompt = first.position.decision.prompt(first.position.view(Viewer(seat="us")))
    assert prompt.splitlines()[1:4] == [
        "`raise Army of the West at Astoria`",
        "`place 4 infantry in Army of the West`",
        "`place 3 ships at Astoria`",
    ]


@pytest.mark.parametrize(
    ("ships", "is_asked", "fleets"), [(0, False, ["coast-fleet"]), (2, True, ["coast-fleet", "home-squadron"])]
)
def test_the_us_may_have_only_ships_to_deploy_or_nothing(ships, is_asked, fleets):
    draft = oregon().set("us-forces.deployed", {"infantry": 0, "cavalry": 0, "ship": ships})
    played = moments(draft.set("us-forces.delayed_infantry", 0).set("us-forces.delayed_ships", 0), 2)
    assert (next(played).position.decision.name == "us-deployment") is is_asked
    state = next(played).position.state
    assert (sorted(state.fleets), "army-of-the-west" in state.corps) == (fleets, False)
    assert state.accounts["us"].queue == ()


def test_our_own_map_has_outlines_and_needs_no_link_drawn():
    shown = chart(read_board(built_in_scenarios(GAME)["1812"]))
    assert (shown.outlines, shown.links) == ("american-areas", ())


def test_an_added_area_is_a_point_among_our_outlines():
    shown = chart_of(with_illinois())
    (illinois,) = (region for region in shown.regions if region.field is None)
    assert (shown.outlines, shown.links) == ("american-areas", (("illinois", "kentucky"),))
    assert (illinois.id, illinois.panel, illinois.position) == ("illinois", "mainland", (37.9, -89.9))


def test_a_removed_area_is_no_fault_of_the_layout_and_makes_every_place_a_point():
    shown = chart_of(without_guiana(Draft(GAME)))
    places = {region.id for region in shown.regions if region.kind != "box"}
    assert (shown.outlines, shown.panels, "guiana" in places) == ("", (), False)
    assert {place for link in shown.links for place in link} == places
