import re
from itertools import islice

import pytest

from engine.campaigns.library import built_in_scenarios
from engine.campaigns.scenarios.trial import Bout, try_out
from engine.campaigns.selfplay import SelfPlay
from engine.core.audience import SPECTATOR, Viewer
from engine.core.parsing import parse
from engine.core.standing import Standing
from engine.games.america_in_arms.army.ground import waters_of
from engine.games.america_in_arms.board import read_board
from engine.games.america_in_arms.chart import chart
from engine.games.america_in_arms.economy.income import american_trade
from engine.games.america_in_arms.pieces import Fleet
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
    desk = first.position.desk("us", Standing())
    lines = re.findall("`(.*)`", desk.decision.prompt(desk.view))
    assert lines[0] == "raise Army of the West at Astoria"
    assert desk.holding(parse(desk, line) for line in lines).obstacle() is None


def test_a_power_whose_homeland_is_off_the_map_still_trades_with_america():
    (first,) = moments(oregon(), 1)
    assert {"france", "britain"} & american_trade(first.position.view(SPECTATOR)).keys() == {"france"}


def test_an_ocean_fleet_that_blockades_a_port_on_a_lake_too_lies_on_the_sea():
    draft = Draft(GAME).change("areas.csv", "Hudson", port_on="lake-ontario|mid-atlantic-coast")
    (first,) = moments(draft, 1)
    fleet = Fleet(id="british-fleet-1", nation="britain", ships=1, station="blockade", place="hudson")
    assert waters_of(first.position.view(SPECTATOR), fleet) == "mid-atlantic-coast"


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


def test_a_place_whose_layout_gives_it_no_room_is_a_point_with_its_links_drawn():
    assert ("montreal", "quebec") in chart_of(Draft(GAME).change("map-layout.csv", 5, field="")).links
