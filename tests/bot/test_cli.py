import re
import signal
import socket
from pathlib import Path

import pytest
from typer.main import get_command

from bot.cli import app
from engine.campaigns.library import rulebook
from tests.bot.command_line import GAME, ROOT, empty_home, output_of, process, refusal_of, run  # noqa: F401


def test_the_hosts_page_names_every_command_and_no_other():
    rows = (ROOT / "docs" / "hosts.md").read_text("utf-8").partition("## The command line")[2]
    named = re.findall(r"`([a-z]+)", "".join(re.findall(r"(?m)^\| `.*? \|", rows)))
    assert set(named) == set(get_command(app).commands)


def test_rules_prints_the_whole_book_with_its_keys():
    printed = output_of("rules", GAME)
    assert [key for key, rule in rulebook(GAME).rules.items() if f"{rule.title} ({key})" not in printed] == []


def test_rules_prints_one_rule_by_its_key():
    printed = output_of("rules", GAME, "force-march")
    assert [key for key, rule in rulebook(GAME).rules.items() if f"{rule.title} ({key})" in printed] == ["force-march"]


@pytest.mark.parametrize(
    ("arguments", "advice"),
    [
        (["rules", "chess"], f"`{GAME}`"),
        (["rules", "modifeid-1812"], f"Did you mean `{GAME}`?"),
        (["rules", GAME, "zeppelins"], "The keys are: set-up"),
        (["simulate", GAME, "--scenario", "waterloo"], "`whole-war`"),
        (
            ["simulate", GAME, "--scenario", "./1812"],
            "There is nothing at 1812. Give a scenario's folder, or a zip of it.",
        ),
        (["simulate", GAME, "--options", "zeppelins"], "`troop-points`"),
        (["simulate", GAME, "--players", "human"], "--players takes computer, random, idle, one-stack or winter-grab"),
        (["simulate", GAME, "--players", "random,random,random"], "one each for us and britain"),
        (["play", GAME, "--players", "random"], "--players takes human or computer"),
        (["play", GAME, "--players", "computer"], "use simulate"),
        (["demo", "--no-browser", "--side", "france"], "`United States` or `Britain`"),
    ],
    ids=lambda value: " ".join(value) if isinstance(value, list) else "",
)
def test_bad_input_gets_one_line_that_says_what_would_do(arguments, advice):
    (line,) = refusal_of(*arguments).splitlines()
    assert advice in line


def test_no_games_at_all_is_a_usage_error():
    result = run("simulate", GAME, "--games", 0)
    assert result.exit_code == 2
    assert "--games" in result.stderr


def test_a_wrong_setting_is_named(monkeypatch):
    monkeypatch.setenv("SEALED_ORDERS_LOG_LEVEL", "loud")
    assert "see .env.example. log_level" in refusal_of("play", GAME)


def test_a_save_that_is_no_database_is_refused_and_kept():
    Path("notes.txt").write_text("Attack at dawn. " * 100)
    assert "file is not a database" in refusal_of("play", GAME, "--save", "notes.txt")
    assert Path("notes.txt").read_text() == "Attack at dawn. " * 100


def test_the_demo_says_when_its_port_is_taken():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "Try another --port" in refusal_of("demo", "--no-browser", "--port", taken.getsockname()[1])


async def test_the_demo_prints_its_address_and_ctrl_c_leaves_nothing_behind(monkeypatch, tmp_path):
    (scratch := tmp_path / "scratch").mkdir()
    monkeypatch.setenv("TMPDIR", str(scratch))
    async with process("demo", "--no-browser", "--side", "britain") as child:
        said = (await child.stdout.readuntil(b"Ctrl-C")).decode()
        assert list(scratch.iterdir())
        child.send_signal(signal.SIGINT)
        _, errors = await child.communicate()
    assert re.match(r"You play Britain against the computer, at\nhttp://127\.0\.0\.1:\d+/#\S+\n", said)
    assert errors.decode().splitlines() == ["Setting up the campaign. The first map takes a few seconds."]
    assert child.returncode == 130
    assert not list(scratch.iterdir())


def test_constraints_hold_names_and_versions_only():
    lines = (ROOT / "constraints.txt").read_text().splitlines()
    assert lines
    assert [line for line in lines if not re.fullmatch(r"[\w.-]+==[\w.]+", line)] == []
