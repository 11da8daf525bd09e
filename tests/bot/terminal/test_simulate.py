import json
import re
from pathlib import Path

import pytest

from engine.campaigns.library import rulebook
from render import Renderer
from tests.bot.command_line import GAME, empty_home, output_of, refusal_of  # noqa: F401

SHORT_WAR = """\
based_on = "whole-war"
[calendar]
start = { year = 1812, month = 11 }
end = { year = 1812, month = 12 }
"""


def figures(*arguments, scenario="1812", players="random", jobs=1):
    chosen = ("--scenario", scenario, "--players", players, "--jobs", jobs)
    return json.loads(output_of("simulate", GAME, "--json", *chosen, *arguments))


@pytest.fixture
def short_war():
    Path("ours").mkdir()
    Path("ours/scenario.toml").write_text(SHORT_WAR)
    return Path("ours")


def test_the_json_has_its_documented_shape():
    found = figures("--games", 3)
    assert list(found) == ["games", "finished", "wins", "mean_turns", "submissions_per_side_turn", "rules"]
    assert list(found["wins"]) == ["us", "britain", "draw"]
    assert found["games"] == found["finished"] == sum(found["wins"].values()) == 3
    assert found["mean_turns"] == 6
    assert 1 <= found["submissions_per_side_turn"] < 1.5
    assert found["rules"]["calendar"] >= 3 * 6
    assert set(found["rules"]) <= set(rulebook(GAME).rules)


def test_without_json_the_figures_are_a_table():
    table = output_of("simulate", GAME, "--scenario", "1812", "--players", "random", "--games", 2, "--jobs", 1)
    assert "2, of which 2 ended by the rules" in table
    assert re.search(rf"Won by Britain +{figures('--games', 2)['wins']['britain']} \(\d+%; 95% confidence", table)
    assert re.search(r"Turns +mean 6.0, median 6, from 6 to 6", table)
    assert "slowest decision" not in table
    assert "naval-" in table.partition("Rules never applied")[2]


def test_several_processes_play_the_same_games_as_one():
    assert figures("--games", 3, jobs=2) == figures("--games", 3)


def test_the_same_seed_gives_the_same_games():
    assert (
        figures("--seed", 7, "--games", 2) == figures("--seed", 7, "--games", 2) != figures("--seed", 8, "--games", 2)
    )


def test_each_game_of_a_run_is_a_different_one():
    assert figures("--games", 2)["rules"] != {key: 2 * count for key, count in figures()["rules"].items()}


def test_asking_costs_more_submissions_than_standing_orders():
    assert figures("--ask")["submissions_per_side_turn"] > figures()["submissions_per_side_turn"]


@pytest.mark.parametrize(("players", "winner"), [("computer,random", "us"), ("Random, Computer", "britain")])
def test_players_sit_in_seat_order(players, winner):
    assert figures("--games", 3, players=players)["wins"][winner] >= 2


def test_the_computer_plays_every_seat_unless_told_otherwise(short_war):
    default = json.loads(output_of("simulate", GAME, "--json", "--scenario", short_war))
    assert default == figures(scenario=short_war, players="computer,computer") != figures(scenario=short_war)


@pytest.mark.parametrize("path", ["ours", "./ours/", "ours/scenario.toml"])
def test_a_scenario_may_be_given_by_its_path(short_war, path):
    assert figures(scenario=path)["mean_turns"] == 2


def test_a_broken_scenario_is_refused_with_the_place_of_the_fault(short_war):
    (short_war / "scenario.toml").write_text("title = \n")
    assert refusal_of("simulate", GAME, "--scenario", "ours").startswith("scenario.toml, line 1: I cannot read it")


def test_out_holds_the_first_game_as_the_public_saw_it(monkeypatch):
    scenes, draw = [], Renderer.draw
    monkeypatch.setattr(Renderer, "draw", lambda self, scene: scenes.append(scene) or draw(self, scene))
    figures("--games", 2, "--out", "out")

    maps = [f"turn-{turn:02}.jpg" for turn in range(7)]
    assert sorted(path.name for path in Path("out").iterdir()) == ["export.json", "report.md", *maps]
    assert len({Path("out", name).read_bytes() for name in maps}) == len(maps)
    assert [scene.secret_of for scene in scenes] == [None] * len(maps)

    report, export = Path("out/report.md").read_text("utf-8"), json.loads(Path("out/export.json").read_bytes())
    assert re.findall(r"!\[.*\]\((.*)\)", report) == maps
    events = [event for chapter in export["reports"] for event in chapter["events"]]
    secrets = [event["text"] for event in events if event["audience"]["seats"] is not None]
    assert secrets
    assert [secret for secret in secrets if secret in report] == []
    assert "The US places its blocks" in report
    assert len(events) == sum(figures()["rules"].values())
    assert output_of("verify", "out/export.json").startswith("All hold: ")

    assert export["rolls"]
    for roll in export["rolls"]:
        assert roll["rule"] in rulebook(GAME).rules
        assert 1 <= min(roll["faces"]) <= max(roll["faces"]) <= roll["sides"]
