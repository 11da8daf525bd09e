import asyncio
import sqlite3
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest
from discord.http import Route

from engine.store import copies
from tests.bot.command_line import empty_home, output_of, refusal_of, run  # noqa: F401
from tests.engine.campaigns.club import ANN, Club
from tests.loopback import LoopbackDiscord

DATABASE = Path("campaigns.sqlite3")


@pytest.fixture(autouse=True)
def nowhere(monkeypatch):
    """Unless a test puts a server there, Discord is at an address that cannot be looked up or dialled."""
    monkeypatch.setattr(Route, "BASE", "nowhere:")


@pytest.fixture
def war(monkeypatch):
    async def begin():
        async with Club(DATABASE) as club:
            await club.at_war()
            await club.settle()

    asyncio.run(begin())
    monkeypatch.setenv("DISCORD_TOKEN", "made-up")


def change(statement):
    with closing(sqlite3.connect(DATABASE, isolation_level=None)) as connection:
        return connection.execute(statement).fetchall()


def problems(*options):
    result = run("doctor", *options)
    found = [line.removeprefix("PROBLEM ") for line in result.stdout.splitlines() if not line.startswith("ok ")]
    assert result.exit_code == bool(found)
    return found


def test_a_backup_is_restored(war):
    assert "holds every secret" in output_of("backup", "copy.db")
    assert "in 1 campaign" in output_of("forget", ANN)
    assert change(f"SELECT count(*) FROM members WHERE user_id = {ANN}") == [(0,)]
    assert "1 open campaign will be told" in output_of("restore", "copy.db")
    assert change(f"SELECT count(*) FROM members WHERE user_id = {ANN}") == [(1,)]


@pytest.mark.parametrize("command", [("backup", "copy.db"), ("restore", "copy.db"), ("forget", 1)])
def test_with_nothing_to_work_on_no_database_is_made(command):
    assert "There is no database at" in refusal_of(*command)
    assert not DATABASE.exists()


def test_the_doctor_finds_a_sound_database_in_order_and_changes_nothing(war):
    before = DATABASE.read_bytes()
    assert problems("--offline") == []
    assert "Campaigns: 1 open, of 1." in output_of("doctor", "--offline")
    assert DATABASE.read_bytes() == before


@pytest.mark.parametrize(
    ("statement", "problem"),
    [
        ("INSERT INTO outbox VALUES (1, 1, '{}', 9, 0, 0)", "Deliveries: 1 campaign (#1): messages keep failing."),
        (
            """UPDATE campaigns SET body = json_patch(body, '{"channel_fault":{"cause":"gone","first_report":1}}')""",
            "Deliveries: 1 campaign (#1): the channel cannot be posted in.",
        ),
        ("UPDATE revisions SET position = x'00'", "Campaigns: 1 campaign (#1): this version cannot open the save."),
        ("PRAGMA user_version = 999", "Database: It was written by a newer Sealed Orders."),
        ("DROP TABLE campaigns", "cannot be used"),
    ],
)
def test_the_doctor_names_what_is_wrong_in_the_database(war, statement, problem):
    change(statement)
    (found,) = problems("--offline")
    assert problem in found


def test_the_doctor_names_what_is_wrong_around_it(war, monkeypatch):
    monkeypatch.delenv("DISCORD_TOKEN")
    monkeypatch.setenv("SEALED_ORDERS_MAP_CACHE", str(DATABASE / "maps"))
    copies.rotate(DATABASE, datetime.now(UTC) - timedelta(days=9), keep=1)
    DATABASE.chmod(0o644)
    assert [problem.partition(":")[0] for problem in problems()] == ["Map cache", "Token", "Database", "Backups"]
    monkeypatch.setenv("SEALED_ORDERS_BACKUPS_KEPT", "many")
    assert "A setting is wrong" in refusal_of("doctor", "--offline")


async def test_the_doctor_tries_the_token_and_never_connects_to_the_gateway(monkeypatch):
    async with LoopbackDiscord() as discord:
        monkeypatch.setattr(Route, "BASE", f"http://127.0.0.1:{discord.port}")
        monkeypatch.setenv("DISCORD_TOKEN", discord.token)
        assert await asyncio.to_thread(problems) == []
        monkeypatch.setenv("DISCORD_TOKEN", "made-up")
        assert await asyncio.to_thread(problems) == [
            "Token: Discord refused the token. Reset it on the Bot page, and put the new one in .env."
        ]
        assert not discord.gateway.identified
