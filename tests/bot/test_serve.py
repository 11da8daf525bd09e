"""`serve` as a real process, with discord.py's real HTTP client and websocket talking to a server on loopback."""

import io
import logging
import os
import signal
import sqlite3
import sys
from contextlib import closing
from math import inf
from pathlib import Path

import discord as library
import pytest
from PIL import Image
from yarl import URL

from bot.chat.client import PERMISSIONS
from bot.chat.gateway import Pacing
from bot.serve import DiscreetFormatter
from tests.bot.command_line import empty_home, run  # noqa: F401
from tests.loopback import Bot, LoopbackDiscord, launch, open_campaign, until

REFUSED = "Discord refused the token. Reset it on the Bot page, and put the new one in .env."
LOG_IN = "GET /users/@me"


@pytest.fixture
async def discord():
    async with LoopbackDiscord() as discord:
        yield discord
    assert not discord.breaches


@pytest.fixture
async def bot(discord, tmp_path):
    """Not started."""
    bot = Bot(discord, tmp_path)
    yield bot
    await bot.kill()


@pytest.fixture(autouse=True)
def no_log_in_from_this_process(monkeypatch):
    monkeypatch.setattr(library.Client, "login", lambda *_: pytest.fail("Only a `Bot` may log in."))


async def against_the_computer(discord, shard=0):
    """A person whose turn it is, and their campaign's channel."""
    person, channel = discord.add_person("Ann"), discord.add_channel(shard=shard)
    await open_campaign(channel, [person], game="modified-1812", scenario="1812")
    await until(lambda: person.calls)
    return person, channel


async def take_turn(person):
    """Send orders, and wait to be called again."""
    calls = len(person.calls)
    assert (await person.type("suggest; send")).title == "Orders sent"
    await until(lambda: len(person.calls) > calls)


async def assert_all_posted(bot, channel):
    await bot.delivered()
    query = "SELECT number FROM reports JOIN campaigns ON id = campaign_id WHERE channel_id = ? ORDER BY number"
    assert [post.title for post in channel.reports] == [
        f"Report {number}" for (number,) in bot.query(query, channel.id)
    ]


async def last_words(bot, code=78):
    assert await bot.ended() == code, bot.log
    assert "Traceback" not in bot.log
    return bot.log.splitlines()[-1]


@pytest.mark.parametrize("env_file", ["", "DISCORD_TOKEN=", 'DISCORD_TOKEN="  "'])
def test_without_a_token_it_says_how_to_get_one(env_file):
    Path(".env").write_text(env_file)
    result = run("serve")
    assert (result.exit_code, result.stdout) == (78, "")
    assert "New Application" in result.stderr
    assert "Copy .env.example to .env in the current folder, and paste the token after DISCORD_TOKEN=" in result.stderr
    assert len(result.stderr.splitlines()) <= 6
    assert not Path("campaigns.sqlite3").exists()


async def test_from_the_launcher_it_prints_the_invite_link_posts_maps_logs_no_token_and_heeds_ctrl_c(
    discord, tmp_path, map_cache
):
    (tmp_path / ".env").write_text(f"DISCORD_TOKEN={discord.token}\nSEALED_ORDERS_LOG_LEVEL=debug\n")
    bot = Bot(discord, tmp_path, map_cache, python=sys.executable, hurry=False, PYTHONPATH=os.pathsep.join(sys.path))
    del bot.environment["DISCORD_TOKEN"]
    async with bot:
        _, channel = await against_the_computer(discord)
        assert await bot.stop(signal.SIGINT) == 0

    link = URL(next(line for line in bot.log.splitlines() if line.startswith("https://")))
    assert link.query["client_id"] == discord.bot_user["id"]
    assert link.query["permissions"] == str(PERMISSIONS.value)
    assert set(link.query["scope"].split()) == {"bot", "applications.commands"}
    assert {"campaign", "order", "map"} <= {command["name"] for command in discord.syncs[0]}
    (identity,) = discord.gateway.identified
    intents = library.Intents(guilds=True, dm_messages=True)
    assert (identity["token"], identity["intents"]) == (discord.token, intents.value)
    assert Image.open(io.BytesIO(channel.reports[0].uploads[0].data)).width > 1000
    assert "logging in" in bot.log
    assert len(list(tmp_path.glob("campaigns-backups/daily-*.sqlite3"))) == 1
    assert discord.token not in bot.log
    assert "Traceback" not in bot.log
    assert not (tmp_path / "campaigns.sqlite3-wal").exists(), "closing the database folds its log back in"


async def test_a_refused_token_is_explained_and_not_tried_again(discord, bot):
    discord.token = "a-newer-token"
    bot.start()
    assert await last_words(bot) == REFUSED
    assert discord.requests == [LOG_IN]


async def test_a_token_that_is_reset_while_the_bot_runs_is_explained(discord, bot):
    async with bot:
        discord.token = "a-newer-token"
        discord.gateway.drop()
        assert await last_words(bot) == REFUSED
    assert discord.requests.count(LOG_IN) == 1


async def test_a_newer_database_is_refused_and_left_as_it_was(bot):
    with closing(sqlite3.connect(bot.database)) as database:
        database.execute("PRAGMA user_version = 9999")
        bot.start()
        assert "written by a newer Sealed Orders" in await last_words(bot)
        assert database.execute("SELECT name FROM sqlite_master").fetchall() == []


async def test_a_file_that_is_no_database_is_refused_and_left_as_it_was(bot):
    bot.database.write_text("Minutes of the club's meeting. " * 20)
    bot.start()
    assert "cannot be opened: file is not a database" in await last_words(bot)
    assert bot.database.read_text().startswith("Minutes")


async def test_an_outage_at_the_start_is_outlasted_with_ever_longer_pauses(discord, bot):
    discord.mishaps.refuse(LOG_IN)
    discord.mishaps.drop_connection("PUT */commands", times=2)  # aiohttp itself tries a PUT twice.
    discord.mishaps.refuse("GET /gateway/bot")
    async with bot:
        assert "error 503. Trying again in 0.05 seconds" in bot.log
        assert "Check this machine's connection. Trying again in 0.1 seconds" in bot.log
        assert "Trying again in 0.2 seconds" in bot.log
        assert len(discord.syncs) == 1


def test_failing_log_ins_stay_far_below_discords_thousand_a_day():
    pacing = Pacing()
    pauses = [pacing.next_pause() for _ in range(300)]
    assert pauses[:3] == [5, 10, 20]
    assert sum(pauses) > 24 * 3600


async def test_it_leaves_the_days_last_log_ins_unspent_and_can_be_stopped_meanwhile(discord, bot):
    discord.gateway.log_ins_left = 3
    bot.start()
    await until(lambda: "Waiting 60 minutes" in bot.log)
    assert await bot.stop() == 0
    assert not discord.gateway.identified


async def test_a_second_process_is_refused_and_commands_are_sent_only_when_they_differ(discord, bot):
    note = bot.folder / "campaigns.sqlite3.commands"
    async with bot:
        second = Bot(discord, bot.folder)
        second.start()
        assert await second.ended() == 1
        assert "Another Sealed Orders is using" in second.log
        assert discord.requests.count(LOG_IN) == 1
    async with bot:
        assert len(discord.syncs) == 1
    note.write_text(f"{discord.bot_user['id']} {'0' * 64}\n")
    async with bot:
        assert len(discord.syncs) == 2
    discord.bot_user["id"] = "434343"
    async with bot:
        assert len(discord.syncs) == 3


async def test_rate_limits_errors_and_dropped_connections_lose_nothing_and_repeat_nothing(discord, bot):
    mishaps = discord.mishaps
    async with bot:
        ann, channel = await against_the_computer(discord)
        for befall in (mishaps.limit_rate, mishaps.refuse, mishaps.drop_connection, mishaps.lose_reply):
            planned = [befall(f"POST /channels/{place.id}/messages", times=2) for place in (channel, ann.dm)]
            await take_turn(ann)
            await assert_all_posted(bot, channel)
            assert [mishap.struck for mishap in planned] == [2, 2]
        assert sum(post.title == "Orders sent" for post in ann.dm.posts) == 4
        assert len(ann.calls) == 5

        for befall in (mishaps.limit_rate, mishaps.drop_connection, mishaps.lose_reply):
            planned = [befall("POST /interactions/*"), befall("PATCH /webhooks/*")]
            assert (await ann.run("order", channel, orders="suggest")).title == "Draft: not sent yet"
            assert [mishap.struck for mishap in planned] == [1, 1]
        assert " ERROR " not in bot.log


async def test_a_channel_that_fails_or_hangs_and_a_broken_campaign_hold_up_no_other(discord, bot):
    async with bot:
        (ann, failing), (ben, hanging), (cat, broken), (dan, sound) = [
            await against_the_computer(discord) for _ in range(4)
        ]
        await bot.delivered()
        refusals = discord.mishaps.refuse(f"* /channels/{failing.id}/*", times=inf)
        hung = discord.mishaps.hang(f"* /channels/{hanging.id}/*")
        with closing(sqlite3.connect(bot.database, timeout=60)) as database, database:
            database.execute("UPDATE campaigns SET body = '{}', due_at = 0 WHERE channel_id = ?", (broken.id,))

        await take_turn(ann)
        assert (await ben.type("suggest; send")).title == "Orders sent"
        assert "Nothing changed" in await cat.type("suggest; send")
        await until(lambda: refusals.struck and hung.struck and "Work on campaign 3 failed" in bot.log)
        await take_turn(dan)

        discord.mishaps.mend()
        for channel in (failing, hanging, sound):
            await assert_all_posted(bot, channel)


async def test_messages_typed_while_the_gateway_is_cut_off_are_applied_in_order(discord, bot):
    gateway = discord.gateway
    async with bot:
        ann, channel = await against_the_computer(discord)
        for interrupt in (gateway.drop, gateway.ask_to_reconnect):
            calls, refusals = len(ann.calls), discord.mishaps.refuse("GET /socket*", times=2)
            interrupt()
            draft, receipt = ann.type("suggest"), ann.type("send")
            assert [(await draft).title, (await receipt).title] == ["Draft: not sent yet", "Orders sent"]
            assert draft.answered_at <= receipt.answered_at
            assert refusals.struck == 2
            await until(lambda calls=calls: len(ann.calls) > calls)
        assert (len(gateway.identified), gateway.resumed) == (1, 2)

        gateway.refuses_sessions = True
        gateway.invalidate()
        await until(lambda: "Logging in again in 0.2 seconds" in bot.log)
        gateway.refuses_sessions = False
        await until(lambda: gateway.is_connected)
        await take_turn(ann)
        await assert_all_posted(bot, channel)


async def test_it_shards_when_asked_and_a_shard_that_is_cut_off_is_an_outage(discord, bot):
    gateway = discord.gateway
    async with bot:
        ann, near = await against_the_computer(discord)
        gateway.require_shards(2)
        await until(lambda: gateway.is_connected)
        assert [identity["shard"] for identity in gateway.identified] == [[0, 1], [0, 2], [1, 2]]
        _, far = await against_the_computer(discord, shard=1)

        gateway.shut_out = {1}
        gateway.drop(1)
        await until(lambda: discord.requests.count("GET /socket/resume") > 2)
        with closing(sqlite3.connect(bot.database, timeout=60)) as database, database:
            database.execute("UPDATE heartbeat SET at = at - 3 * 24 * 3600")
        gateway.drop(0)
        await take_turn(ann)
        assert not any("was down" in post for post in discord.shown), "one shard's return does not end the outage"

        gateway.shut_out = set()
        await until(lambda: all("The bot was down for 3 days" in each.reports[-1] for each in (near, far)))
        await bot.delivered()
        assert sum("was down" in post for post in near.reports + far.reports) == 2


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux can set another process's limits.")
async def test_a_full_disk_refuses_orders_plainly_repeats_no_post_and_is_got_over(discord, bot):
    import resource

    def ticks():
        return bot.log.count("The heartbeat failed")

    discord.nonce_seconds = 0
    async with bot:
        (ann, channel), (ben, _) = [await against_the_computer(discord) for _ in range(2)]
        await bot.delivered()
        report = discord.mishaps.hang(f"POST /channels/{channel.id}/messages")
        await ann.type("suggest; send")
        await until(lambda: report.struck)
        usual = resource.prlimit(bot.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(bot.pid, resource.RLIMIT_FSIZE, (50_000, usual[1]))
        await until(ticks)
        discord.mishaps.mend()

        for refused in (ben.type("suggest; send"), ben.run("order", orders="suggest", send=True)):
            assert "My disk is full or failing, so I cannot save. Nothing changed." in await refused
        assert "your turn" in (await ben.type("my turn")).title
        first, posts = ticks(), len(channel.posts)
        await until(lambda: ticks() > first + 8)
        assert len(channel.posts) == posts
        assert 0 < bot.log.count("Work on campaign") < ticks()

        resource.prlimit(bot.pid, resource.RLIMIT_FSIZE, usual)
        await take_turn(ben)
        await until(lambda: len(ann.calls) == 2)
        await assert_all_posted(bot, channel)
        assert bot.query("PRAGMA integrity_check") == [("ok",)]
        assert "Traceback" not in bot.log


async def test_sigterm_in_mid_work_lets_answers_and_posts_finish_and_leaves_the_rest_for_later(discord, bot):
    discord.nonce_seconds = 0
    async with bot:
        (ann, channel), (ben, _) = [await against_the_computer(discord) for _ in range(2)]
        await bot.delivered()
        held = [discord.mishaps.hang(f"POST /channels/{channel.id}/messages"), discord.mishaps.hang("*/callback")]
        await ann.type("suggest; send")
        order = ben.run("order", orders="suggest", send=True)
        await until(lambda: all(mishap.struck for mishap in held))
        bot.send_signal(signal.SIGTERM)
        await until(lambda: not discord.gateway.is_connected)
        bot.send_signal(signal.SIGTERM)
        discord.mishaps.mend()
        assert await bot.ended() == 0
    assert [answer.title for answer in order.answers] == ["Orders sent"]
    assert " ERROR " not in bot.log
    assert not (bot.folder / "campaigns.sqlite3-wal").exists()

    async with bot:
        await until(lambda: len(ann.calls) == len(ben.calls) == 2)
        await assert_all_posted(bot, channel)


@pytest.mark.parametrize(
    ("event", "details"),
    [("socket.getaddrinfo", ("elsewhere.invalid", 443)), ("socket.connect", (None, ("elsewhere.invalid", 4000)))],
)
def test_the_launcher_refuses_any_other_address(event, details):
    """The hook is only called, so no socket is opened."""
    with pytest.raises(PermissionError):
        launch.keep_to_loopback(4000, event, details)


def test_the_log_hides_the_token_and_what_an_exception_quotes():
    error = ValueError("move Detroit to Amherstburg")
    record = logging.makeLogRecord({"msg": "sent %s", "args": ("t0ken",), "exc_info": (ValueError, error, None)})
    line = DiscreetFormatter("t0ken").format(record)
    assert line.endswith("sent [token]\nValueError")
