import json
from pathlib import Path

import pytest
from PIL import Image

from bot.examiner import Examiner
from engine.campaigns.scenarios.bundle import from_path
from engine.campaigns.scenarios.trial import BreakdownError, try_out
from engine.core.scenario import ScenarioError
from tests.bot.command_line import GAME, ROOT, empty_home, output_of, refusal_of  # noqa: F401
from tests.engine.campaigns.scenarios.drafts import Draft

ISLAND = ROOT / "docs" / "gull-island"


def figures(scenario):
    return json.loads(output_of("simulate", GAME, "--json", "--scenario", scenario))


def test_an_export_plays_as_the_built_in_scenario_does_and_is_never_overwritten():
    output_of("scenario", "export", GAME, "ours", "--scenario", "1812")
    assert figures("ours") == figures("1812")
    Path("ours/towns.csv").write_text("Mine")
    assert "Name a new folder" in refusal_of("scenario", "export", GAME, "ours")
    assert Path("ours/towns.csv").read_text() == "Mine"
    assert refusal_of("scenario", "check", "ours").startswith("towns.csv: I cannot find its headings.")


def test_a_sound_scenario_is_played_and_drawn():
    verdict = output_of("scenario", "check", ISLAND)
    assert verdict.startswith("“Gull Island” is a sound scenario of Modified 1812.\n  The computer against itself: ")
    assert Image.open("maps/gull-island.jpg").width == 1920


def test_a_path_that_holds_no_scenario_says_so():
    assert "There is nothing at nowhere" in refusal_of("scenario", "check", "nowhere")
    assert "There is no scenario.toml" in refusal_of("scenario", "check", ".")


async def test_a_check_that_takes_too_long_is_stopped():
    with pytest.raises(ScenarioError, match=r"not over in 0\.01 seconds"):
        await Examiner(seconds=0.01).examine(from_path(ISLAND))


def test_a_game_that_breaks_down_is_a_refusal_that_says_when(monkeypatch):
    loaded = Draft(name="1812").load()
    choose = loaded.game.choose
    monkeypatch.setattr(loaded.game, "choose", lambda desk, chance: [] if desk.view.turn == 2 else choose(desk, chance))
    with pytest.raises(BreakdownError, match="a trial game broke down in August 1812"):
        try_out(loaded.game, loaded.scenario)
