"""Nothing in the rules, the players or the pictures depends on our own maps and pieces."""

from functools import cache
from random import Random

import pytest

from engine.campaigns.library import rulebook
from engine.campaigns.selfplay import SelfPlay, players_of
from engine.core import menus
from engine.core.audience import SPECTATOR, UMPIRE
from engine.core.chits import UNFRAMED
from engine.core.edits import editing_desk
from engine.core.standing import Standing
from engine.games.rockets_red_glare.board import Search, read_board
from engine.games.rockets_red_glare.chart import charts
from engine.games.rockets_red_glare.forces import Force, Unit
from engine.games.rockets_red_glare.land import combat
from engine.games.rockets_red_glare.ocean import courses, searches
from engine.games.rockets_red_glare.state import Marker
from engine.kit.sides import SIDES, Side
from render.chits.plan import plan_of
from tests.conformance.adapters.rockets_red_glare import check_invariants
from tests.engine.campaigns.scenarios.drafts import Draft
from tests.engine.games.rockets_red_glare.island import bare, island, pictured
from tests.engine.games.rockets_red_glare.positions import GAME

OURS = ("Detroit", "Hull", "Tecumseh", "Black Rock", "New Orleans", "Boston", "Pacific", "Horn", "1812")


@cache
def loaded(make):
    return make().load().scenario


def war(scenario, player="computer", options=None):
    return iter(SelfPlay(GAME, scenario, dict.fromkeys(SIDES, players_of(GAME)[player]), 0, options=options))


def opening(scenario):
    return next(war(scenario)).position


@pytest.mark.parametrize(("make", "player"), [(island, "computer"), (island, "random"), (bare, "computer")])
def test_a_new_war_is_played_to_its_end_and_names_nothing_of_ours(make, player):
    said = []
    for moment in war(loaded(make), player):
        position, view = moment.position, moment.position.view(UMPIRE)
        check_invariants(position)
        said += [*(event.text for event in moment.events), *GAME.facts(view), GAME.goal(view)]
        said += [position.decision.prompt(position.desk(seat, Standing()).view) for seat in position.awaited]
    assert (position.progress.turn, bool(position.progress.result)) == (4, True)
    assert [text for text in said if any(name in text for name in OURS)] == []


def test_what_a_war_does_without_is_not_drawn_scored_or_offered():
    position = opening(loaded(bare))
    view = position.view(SPECTATOR)
    assert [scene.name for scene in GAME.scenes(view, "")] == ["Coast", "Frontier"]
    assert "Creek" not in " ".join([GAME.goal(view), *GAME.overview(view).notes, *GAME.facts(view)])
    offered = {kind.syntax.verb for kind in menus.available(editing_desk(position, UMPIRE))}
    assert offered == {"place", "move", "remove", "control", "score", "marker", "date", "option"}


def test_our_dressing_is_set_aside_on_a_new_map():
    for chart in charts(read_board(island(inherits_dressing=True).load().scenario)):
        assert (chart.panel, chart.captions, chart.scenery) == (UNFRAMED, (), ())


def test_each_map_can_be_on_a_picture():
    coast, frontier, oceans = map(plan_of, charts(read_board(loaded(pictured))))
    assert abs(coast.spot("0807") - coast.mounting(570, 575)) < 1
    assert abs(frontier.spot("lisburn") - frontier.mounting(600, 330)) < 1
    assert oceans.boxes["channel"].covers(oceans.mounting(400, 300))


def test_our_maps_keep_their_dressing_when_places_come_and_go():
    draft = Draft(GAME.id).add("towns.csv", hex="1409", name="New Bern", value="5")
    draft.add("places.csv", name="London", country="canada", value="1", latitude="42.98", longitude="-81.25")
    draft.add("links.csv", to="York", cost="8", **{"from": "London"})
    for file in ("towns.csv", "troops.csv", "places.csv", "links.csv"):
        draft.drop(file, "1704").drop(file, "utica")
    coast, frontier, _ = drawn = charts(read_board(draft.load().scenario))
    assert (coast.names["1409"], coast.names["1704"]) == ("New Bern", "hex 1704")
    assert ("london" in frontier.names, "utica" in frontier.names) == (True, False)
    assert all(chart.panel != UNFRAMED and chart.captions for chart in drawn)


@pytest.mark.parametrize(
    ("stops", "boxes"),
    [(["azores"], ("channel", "biscay", "azores")), (["refuge"], ("channel", "far-deep", "refuge"))],
)
def test_a_route_passes_through_the_box_for_one_ship_only_to_its_port(stops, boxes):
    lanes = loaded(island).tables["sea-lanes.csv"]
    assert lanes.index("far-deep") < lanes.index("biscay")
    assert courses.plot(opening(loaded(island)).view(SPECTATOR), "0504", stops)[-3:] == boxes


def test_a_ship_of_the_line_is_not_small():
    view = opening(loaded(island)).view(SPECTATOR)
    assert [searches.lookouts(view, [ship], Search(line=1))[0].bonus for ship in ("hoche", "biche")] == [0, 1]


def test_a_share_of_a_force_is_not_rounded_up_for_a_slip_of_arithmetic():
    assert combat.loss(Force((Unit.REGULAR,) * 25), 0.28) == 7


def test_the_pieces_of_an_option_of_ones_own_cite_a_rule_that_exists():
    draft = island().set("options.flagship.summary", "Hoche comes").change("ships.csv", "Hoche", option="flagship")
    scenario = draft.change("vessels.csv", "Eel", option="flagship", turn="2").load().scenario
    events = [event for moment in war(scenario, "idle", ["flagship"]) for event in moment.events]
    assert any("Eel" in event.text for event in events)
    assert {event.rule for event in events} <= set(rulebook(GAME.id).rules)
    assert "hoche" not in opening(scenario).state.ships


def test_the_creeks_are_reinforced_though_the_confederacy_is_broken():
    draft = island().add("troops.csv", side="britain", turns="2", places="303", units="5I")
    scenario = draft.add("troops.csv", side="britain", turns="2", places="Antrim", units="1I").load().scenario
    for moment in war(scenario, "idle"):
        (state := moment.position.state).mark(Marker.CONFEDERACY_BROKEN)
        if moment.position.progress.turn == 2:
            break
    assert [state.force(Side.BRITAIN, place).size for place in ("0303", "antrim")] == [7, 1]


def test_creeks_whose_hex_is_lost_do_not_enter_at_a_distant_town():
    scenario = island().add("troops.csv", side="britain", turns="2", places="303", units="5I").load().scenario
    for moment in war(scenario, "idle"):
        if moment.position.progress.turn == 2:
            break
        moment.position.state.control |= {"0303": Side.US, "0406": Side.BRITAIN}
    assert "British arrivals: 5I cancelled" in " ".join(event.text for event in moment.events)


def test_the_players_keep_to_limits_that_our_own_war_never_reaches():
    """Ships must sail alone, and two islands each have a way to the frontier."""
    draft = island().set("ocean.most_ships", 1).change("ships.csv", "Hoche", rig="frigate")
    draft.add("hexes.csv", first="901", last="902", terrain="land")
    draft.add("hexes.csv", first="903", last="907", terrain="sea")
    draft.add("towns.csv", hex="901", name="Peel", value="0", transfer="Armagh")
    draft.add("troops.csv", side="us", turns="1", places="Peel", units="2B").drop("hexes.csv", "creek")
    moments = war(draft.drop("troops.csv", "raid-box").load().scenario, "plunder")
    ocean = next(moments).position.desk(Side.US, Standing())
    cruises = ocean.holding(GAME.strategies["plunder"](ocean, Random(0))).draft
    assert [order.ships for order in cruises if order.syntax.verb == "cruise"] == [("hoche",), ("biche",)]
    events = [event for _ in range(3) for event in next(moments).events]
    assert sum(event.rule == "transfer" for event in events) == 1
