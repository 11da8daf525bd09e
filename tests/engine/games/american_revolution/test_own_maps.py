"""A group's own maps, and changes to ours."""

import re

import pytest

from engine.core.audience import Viewer
from engine.core.position import Position
from engine.games.american_revolution.board import read_board
from engine.games.american_revolution.chart import chart
from tests.engine.campaigns.scenarios.drafts import Draft, story
from tests.engine.games.american_revolution.ireland import ireland
from tests.engine.games.american_revolution.table import AMERICA, BRITAIN, GAME

OUR_NAMES = r"Boston|Albany|Florida|Isles|Atlantic|Washington|Lafayette|Quebec"
OHIO = {"name": "Ohio", "country": "colonies", "value": "0", "latitude": "38.9", "longitude": "-81.5"}


def chart_of(draft):
    return chart(read_board(draft.load().scenario))


def told(draft, submissions=None):
    loaded = draft.load()
    return "\n".join(event.text for event in story(loaded.game, loaded.scenario, submissions))


def lay_out(table, draft):
    scenario = draft.load().scenario
    table.position = Position(table.game, scenario, table.game.set_up(scenario, ())[0], [])
    table.set_turn(1)


def test_a_wholly_new_map_is_played_to_its_end_in_its_own_names():
    text = told(ireland())
    assert re.search(r"wins?\.$", text)
    assert "Spithead to Channel" in text
    assert "Murphy raises" in text
    assert "Tone arrives" in text
    assert not re.search(OUR_NAMES, text)


def test_advice_and_refusals_name_the_places_of_the_map_in_play(table):
    lay_out(table, ireland())
    table.begin(AMERICA)
    assert "from Kerry, 2 moves away" in table.prompt(AMERICA)
    assert "with him in Kerry" in table.refusal(AMERICA, "move Franklin to Channel").text
    assert "in Dublin" in table.refusal(AMERICA, "build 1 militia").text
    table.place(BRITAIN, "Dublin", "infantry")
    assert table.refused(BRITAIN, "build 1 Hessian in Dublin").text == "Hessians are hired only in Spithead."


def test_a_map_can_do_without_canada_florida_settlements_and_generals():
    draft = ireland().set("based_on", "two-players").write("generals.csv", "name,power\n").drop("forces.csv", "Murphy")
    for place in ("Belfast", "Man", "Connemara", "Kerry"):
        draft.change("territories.csv", place, country="colonies")
    loaded = draft.load()
    game, scenario = loaded.game, loaded.scenario
    view = game.view(scenario, game.set_up(scenario, ())[0], 1, Viewer(seat=AMERICA))
    assert game.goal(view).startswith("America and its allies win by clearing")
    assert "lafayette" not in [order.key for order in game.standing_orders(view)]
    assert "turn 3 of 8" in told(draft, 8)


def test_the_computer_crosses_an_ocean_of_any_width():
    draft = ireland().drop("sea-lanes.csv", "Spithead")
    for here, there in ("Solent", "Spithead"), ("Lizard", "Solent"), ("Scilly", "Lizard"):
        draft.add("zones.csv", name=here, off_map="yes").add("sea-lanes.csv", **{"from": here, "to": there})
    draft.add("sea-lanes.csv", **{"from": "Scilly", "to": "Channel"})
    draft.add("forces.csv", power="britain", place="Spithead", unit="ship")
    text = told(draft.set("calendar.end.year", 1805), 16)
    assert re.search(r"Scilly to Channel: \d+ transports", text)
    assert re.search(r"Spithead to Solent: 1 ship", text)


def test_no_treasury_is_too_rich_to_spend(table):
    table.fund(BRITAIN, 100_000)
    table.turn(BRITAIN, "build 500 infantry")
    assert table.at("British Isles", BRITAIN) == {"infantry": 500}


@pytest.mark.parametrize("on_picture", [False, True])
def test_on_a_new_map_every_place_is_a_point_and_every_link_is_drawn(on_picture):
    shown = chart_of(ireland(on_picture))
    regions = {region.id: region for region in shown.regions}
    assert (shown.outlines, shown.panels, bool(shown.backdrop)) == ("", (), on_picture)
    assert (regions["cork"].position, regions["cork"].pixel) == ((51.9, -8.47), (300, 590))
    assert (regions["brest"].kind, regions["brest"].position) == ("box", None)
    assert len(shown.links) == 9 + 4 + 5
    assert {("cork", "tipperary"), ("brest", "channel"), ("irish-sea", "man")} <= set(shown.links)


def test_our_outlines_stay_when_a_place_is_added():
    draft = Draft(GAME).add("territories.csv", **OHIO).add("borders.csv", **{"from": "Ohio", "to": "kentucky"})
    shown = chart_of(draft)
    assert shown.outlines
    assert shown.links == (("kentucky", "ohio"),)
    assert [region.id for region in shown.regions if not region.field] == ["ohio"]


@pytest.mark.parametrize(
    "change",
    [
        lambda draft: draft.drop("territories.csv", "catskills").drop("borders.csv", "catskills"),
        lambda draft: draft.change("territories.csv", "vermont", latitude="45"),
        lambda draft: draft.add("sea-lanes.csv", **{"from": "france", "to": "atlantic"}),
        lambda draft: draft.remove("map-layout.csv"),
    ],
    ids=["removed", "moved", "new lane from a box", "no layout"],
)
def test_our_outlines_give_way_to_points_when_they_would_mislead(change):
    shown = chart_of(change(Draft(GAME)))
    assert not shown.outlines
    assert not any(region.field for region in shown.regions)
    assert ("boston", "concord") in shown.links
