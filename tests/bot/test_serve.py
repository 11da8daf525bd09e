"""`serve` as a real process, with discord.py's real HTTP client and websocket talking to a server on loopback."""

import logging
import signal
import sqlite3
from contextlib import closing
from pathlib import Path

import discord
import pytest
from aiohttp.test_utils import TestServer
from yarl import URL

from bot.chat.client import PERMISSIONS
from bot.serve import DiscreetFormatter
from tests.bot.command_line import empty_home, process, refusal_of  # noqa: F401
from tests.bot.loopback_discord import APPLICATION_ID, TOKEN, LoopbackDiscord


@pytest.fixture
async def fake(monkeypatch):
    fake = LoopbackDiscord()
    async with TestServer(fake.app, host="127.0.0.1") as server:
        monkeypatch.setenv("LOOPBACK_DISCORD_PORT", str(server.port))
        monkeypatch.setenv("DISCORD_TOKEN", TOKEN)
        yield fake


@pytest.fixture(autouse=True)
def no_log_in_from_this_process(monkeypatch):
    monkeypatch.setattr(discord.Client, "login", lambda *_: pytest.fail("Only `serving()` may log in."))


def serving():
    return process("serve", main="tests.bot.loopback_cli")


async def last_words(child, code=1):
    _, log = await child.communicate()
    assert child.returncode == code
    assert b"Traceback" not in log
    return log.decode().splitlines()[-1]


@pytest.mark.parametrize("env_file", ["", "DISCORD_TOKEN=", 'DISCORD_TOKEN="  "'])
def test_without_a_token_it_says_how_to_get_one(env_file):
    Path(".env").write_text(env_file)
    advice = refusal_of("serve")
    assert "New Application" in advice
    assert "Copy .env.example to .env in the current folder, and paste the token after DISCORD_TOKEN=" in advice
    assert len(advice.splitlines()) <= 6
    assert not Path("campaigns.sqlite3").exists()


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM], ids=lambda stop: stop.name)
async def test_it_prints_the_invite_link_logs_no_token_and_stops_cleanly(fake, monkeypatch, tmp_path, stop):
    monkeypatch.delenv("DISCORD_TOKEN")
    (tmp_path / ".env").write_text(f"DISCORD_TOKEN={TOKEN}\nSEALED_ORDERS_LOG_LEVEL=debug\n")
    async with serving() as child:
        identity = await fake.identified
        child.send_signal(stop)
        said, log = (stream.decode() for stream in await child.communicate())

    link = URL(said.split()[-1])
    assert link.query["client_id"] == APPLICATION_ID
    assert link.query["permissions"] == str(PERMISSIONS.value)
    assert set(link.query["scope"].split()) == {"bot", "applications.commands"}
    assert {"campaign", "order", "map"} <= set(fake.commands)
    intents = discord.Intents(guilds=True, dm_messages=True)
    assert (identity["token"], identity["intents"]) == (TOKEN, intents.value)
    assert "logging in" in log
    assert TOKEN not in said + log
    assert "Traceback" not in log
    assert child.returncode == 0
    assert not (tmp_path / "campaigns.sqlite3-wal").exists(), "closing the database folds its log back in"


async def test_a_refused_token_is_explained_and_not_repeated(fake, monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", "an-old-token")
    async with serving() as child:
        assert await last_words(child, 78) == (
            "Discord refused the token. Reset it on the Bot page, and put the new one in .env."
        )


async def test_a_token_that_is_reset_while_the_bot_runs_is_explained(fake):
    async with serving() as child:
        await fake.identified
        await fake.socket.close(code=4004)
        assert "Discord refused the token" in await last_words(child, 78)


async def test_an_outage_is_explained(fake):
    fake.outage = 503
    async with serving() as child:
        assert "error 503. Try again" in await last_words(child)


async def test_a_newer_database_is_refused_and_left_as_it_was(fake):
    with closing(sqlite3.connect("campaigns.sqlite3")) as database:
        database.execute("PRAGMA user_version = 9999")
        async with serving() as child:
            assert "written by a newer Sealed Orders" in await last_words(child)
        assert database.execute("SELECT name FROM sqlite_master").fetchall() == []


def test_the_log_hides_the_token_and_what_an_exception_quotes():
    error = ValueError("move Detroit to Amherstburg")
    record = logging.makeLogRecord({"msg": "sent %s", "args": (TOKEN,), "exc_info": (ValueError, error, None)})
    line = DiscreetFormatter(TOKEN).format(record)
    assert line.endswith("sent [token]\nValueError")
