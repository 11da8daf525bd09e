import re
import signal
from pathlib import Path

import pytest
from PIL import Image

from render import Picture, Renderer
from tests.bot.command_line import GAME, empty_home, output_of  # noqa: F401

REAL_DRAW = Renderer.draw
TURN = ("suggest; send",)
AGAINST_THE_COMPUTER = ("--players", "human,computer")


@pytest.fixture(autouse=True)
def quick_maps(monkeypatch):
    """Drawing is most of a game's cost. These maps hold their scene's text instead."""

    async def draw(self, scene, around=()):
        return Picture(scene.model_dump_json(exclude={"chart"}).encode(), "")

    monkeypatch.setattr(Renderer, "draw", draw)


def play(*arguments, lines=(), seed=1):
    return output_of("play", GAME, "--scenario", "1812", "--seed", seed, *arguments, lines=lines)


def prompts(transcript):
    return re.findall(r"^(\w+)> ", transcript, re.MULTILINE)


def maps(folder="maps"):
    return sorted(path.name for path in Path(folder).iterdir())


def test_a_hot_seat_passes_to_whoever_is_awaited_and_writes_each_map(monkeypatch):
    monkeypatch.setattr(Renderer, "draw", REAL_DRAW)
    transcript = play("--out", "pictures", lines=TURN)
    assert prompts(transcript) == ["us", "britain"]
    assert "us> suggest; send" in transcript
    assert "The US places its blocks" in transcript
    assert maps("pictures") == ["001-public.jpg", "002-us.jpg", "003-public.jpg", "004-britain.jpg"]
    assert re.findall(r"Map: pictures/(\S+)", transcript) == maps("pictures")
    with Image.open("pictures/002-us.jpg") as picture:
        assert picture.format == "JPEG"


def test_a_line_may_name_another_seat():
    transcript = play(lines=["britain: my turn"])
    assert prompts(transcript) == ["us", "us"]
    assert maps()[-1] == "003-britain.jpg"


def test_a_whole_game_against_the_computer_shows_none_of_its_secrets():
    transcript = play(*AGAINST_THE_COMPUTER, lines=TURN * 30)
    assert re.search(r"Victory for|No winner", transcript)
    assert "Type accept to make it final" in transcript
    assert set(prompts(transcript)) == {"us"}
    assert {name.partition("-")[2].removesuffix(".jpg").removesuffix("-close") for name in maps()} == {"public", "us"}
    assert not re.search(r"<[#@t]|\*\*", transcript), "Discord's markup has no place in a terminal"


def test_the_same_seed_gives_the_same_game():
    first, again, other = (
        play(*AGAINST_THE_COMPUTER, "--out", folder, lines=TURN, seed=seed).replace(f"Map: {folder}", "")
        for folder, seed in (("a", 1), ("b", 1), ("c", 2))
    )
    assert first == again != other


def test_a_saved_campaign_resumes_with_its_draft_and_keeps_its_maps():
    play("--save", "war.sqlite3", lines=[*TURN, "place A at Quebec"])
    earlier = {name: Path("maps", name).read_bytes() for name in maps()}
    transcript = play("--save", "war.sqlite3")
    assert prompts(transcript) == ["britain"]
    assert re.search(r"Place A \(.*\) at Quebec", transcript)
    assert maps() == [*earlier, f"{len(earlier) + 1:03}-britain.jpg"]
    assert all(Path("maps", name).read_bytes() == picture for name, picture in earlier.items())


def test_a_typo_gets_a_suggestion_comments_are_skipped_and_quit_stops():
    transcript = play(lines=["# the west first", "", "place A at Detriot", "quit", "status"])
    assert transcript.count("was not taken") == 1
    assert re.search(r"Did you mean .*Detroit", transcript)
    assert transcript.endswith("us> quit\n")


def test_conceding_needs_a_yes_straight_after():
    transcript = play(lines=["concede", "status", "yes", "concede", "yes", "accept", "status"])
    before, _, after = transcript.rpartition("us> yes")
    assert "Type yes to confirm" in before
    assert "Victory" not in before
    assert "Victory for Britain" in after
    assert prompts(after) == ["us"]
    assert [name.partition("-")[2] for name in maps()[-3:-1]] == ["score.jpg", "replay.gif"]
    assert "All hold" in output_of("verify", "maps/campaign-1.json")


def test_a_ruling_is_a_line_that_waits_for_a_yes():
    ruling = "referee score Britain to 3; pause because the *march* was misread"
    declined, _, made = play(lines=[*TURN * 2, ruling, "no", "status", ruling, "yes", "log rulings"]).partition(
        "> status"
    )
    assert "British score: 0 → 3" in declined
    assert "Cancelled. Nothing has changed." in declined
    assert "Britain 0" in made.partition("> referee")[0]
    assert "Play is paused" in made.partition("> yes")[2]
    assert "Referee “Umpire” rules: “the *march* was misread”" in made.partition("> log rulings")[2]


def test_the_referee_reads_an_appeal_and_rolls_back():
    appeal, rollback = "us: appeal 2 I meant Detroit", "referee rollback to 1 reopen because of a slip"
    transcript = play(lines=[*TURN, appeal, rollback, "yes", "referee"])
    assert "United States appeals report 2" in transcript
    assert prompts(transcript) == ["us", "britain", "britain", "britain", "us", "us"]
    assert "The referee can override anything" in transcript


def test_ctrl_c_at_the_prompt_stops_without_waiting_for_a_line(monkeypatch):
    def interrupted(prompt):
        signal.raise_signal(signal.SIGINT)
        pytest.fail("It is still waiting for a line.")

    monkeypatch.setattr("builtins.input", interrupted)
    assert "your turn" in play()
