"""The clock, as players meet it. Bob owes Britain's move from the start of each test on the front."""

import re
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import discord
import pytest

from tests.bot.harness.secrecy import audit

SILENT = discord.MessageFlags(suppress_notifications=True).value
HOUR = timedelta(hours=1)


def moment_in(shown):
    return datetime.fromtimestamp(int(re.search(r"<t:(\d+):", shown.text)[1]), UTC)


def reminders(club):
    return [shown for shown in club.wire.shown if "your orders are" in shown.alert.lower()]


async def deadline(club, person):
    return (await club.briefing(person)).holder.deadline.at


async def test_a_typed_pace_is_echoed_as_its_next_deadline(club):
    answer = await club.alice.run("campaign new", pace="8pm Europe/London")
    due = moment_in(answer)
    assert f"{due.astimezone(ZoneInfo('Europe/London')):%H:%M}" == "20:00"
    assert 12 * HOUR <= due - club.env.now() <= 36 * HOUR
    assert "20:00 Europe/London" in club.lobby


async def test_a_pace_that_cannot_be_read_opens_no_campaign(club):
    assert "48h" in await club.alice.run("campaign new", pace="whenever")
    assert club.posts == []


async def test_one_status_post_is_edited_in_place_and_comes_back_if_deleted(front):
    def status_posts():
        return [post for post in front.posts if post.title.endswith("(under way)")]

    await front.bob.type("pass; send")
    assert status_posts() == [front.lobby]
    assert "⏰ United States: due" in front.lobby

    front.env.backend.delete_message(front.channel.id, front.lobby.message_id)
    for player in (front.alice, front.bob):
        await player.type("pass; send")
    assert len(status_posts()) == 2


@pytest.mark.parametrize(("way", "in_dm", "mentions"), [("dm", 2, 0), ("mention", 0, 2), ("neither", 0, 0)])
async def test_only_whoever_owes_orders_is_reminded_twice_at_most_and_as_they_chose(front, way, in_dm, mentions):
    await front.bob.run("notify", by=way)
    await front.bob.type("move A from Kingston to York")
    await front.idle(hours=71)

    sent = reminders(front)
    assert [shown.reader_id for shown in sent] == [front.bob.id] * in_dm + [None] * mentions
    assert [shown.pinged for shown in sent if shown.reader_id is None] == [[front.bob.id]] * mentions
    assert ["Your draft is not sent yet" in shown for shown in sent] == [True] * in_dm + [False] * mentions
    await audit(front)


async def test_in_quiet_hours_a_reminder_waits_and_a_call_makes_no_sound(front):
    now = front.env.now()
    await front.alice.run("notify", quiet=f"{now - HOUR:%H:%M}-{now + HOUR:%H:%M}", zone="UTC")
    await front.bob.run("notify", quiet=f"{now + 35 * HOUR:%H:%M}-{now + 40 * HOUR:%H:%M}", zone="UTC")

    await front.idle(hours=39)
    assert reminders(front) == []
    await front.idle(hours=9)
    await front.bob.type("pass; send")

    assert reminders(front)
    assert front.alice.calls[-1].body["flags"] & SILENT
    assert not front.alice.calls[0].body.get("flags", 0) & SILENT


async def test_a_reminder_offers_more_time_and_holding_which_is_no_miss(front):
    due = await deadline(front, front.bob)
    await front.idle(hours=37)
    (reminder,) = reminders(front)

    assert moment_in(await front.bob.press("24 hours more", reminder)) == (due + 24 * HOUR).replace(microsecond=0)
    assert (await front.bob.press("Hold: do nothing", reminder)).title == "Orders sent"
    assert await front.awaited() == [front.alice]
    assert not any("missed" in post for post in front.posts)
    assert "did nothing" in await front.bob.press("24 hours more", reminder)


async def test_a_saved_draft_goes_when_the_grace_ends_and_only_its_owner_learns_that(front):
    await front.bob.type("move A from Kingston to York")
    await front.idle(hours=73)

    assert "Britain has missed its deadline (1 of 3 in a row)" in front.reports[-1]
    assert "Your draft was sent: `move A from Kingston to York`" in front.bob.screen
    assert not any("draft" in post for post in front.reports)
    await audit(front)


async def test_three_misses_open_the_seat_and_its_player_can_take_it_back(club):
    await club.begin(scenario="1812", policy="wait")
    await club.idle(days=9, hours=1)
    ousted = club.alice.screen

    assert "3 deadlines in a row" in ousted
    assert "Play United States" in club.reports[-1].buttons
    assert "You can take it back" in await club.alice.type("suggest; send")
    await club.alice.press("Take my seat back", ousted)
    assert await deadline(club, club.alice) - club.env.now() > 47 * HOUR


async def test_a_campaign_that_all_have_left_sleeps_in_silence_until_it_is_woken(front):
    for player in (front.alice, front.bob):
        await player.run("campaign leave")
    assert "the campaign sleeps" in front.lobby
    shown = len(front.wire.shown)

    await front.idle(days=100)
    assert len(front.wire.shown) == shown

    await front.bob.run("campaign wake")
    assert await front.awaited() == [front.bob]
    assert "sleeps" not in front.lobby


async def test_status_in_a_dm_lists_every_campaign_with_the_most_urgent_first(club):
    for name, pace in (("Slow", "1 week"), ("Waiting", "2h"), ("Quick", "6h")):
        channel = club.add_channel(name.lower())
        await club.begin(channel, scenario="1812", name=name, pace=pace)
        if name == "Waiting":
            await club.alice.run("order", channel, orders="suggest", send=True)

    agenda = await club.alice.run("status", club.alice.dm)

    assert re.findall("Slow|Waiting(?! for)|Quick", agenda.text) == ["Quick", "Slow", "Waiting"]
    assert "your turn" in (await club.alice.press(agenda.buttons[0], agenda)).title


async def test_an_outage_is_given_back_once_with_one_notice(front):
    due = await deadline(front, front.bob)
    await front.restart(after=3 * 24 * 3600)
    await front.restart()
    await front.wait(60)

    assert abs(await deadline(front, front.bob) - due - 72 * HOUR) < timedelta(minutes=2)
    assert sum("The bot was down for 3 days" in report for report in front.reports) == 1
    assert reminders(front) == []


async def test_time_cut_off_from_the_gateway_is_an_outage_too(front):
    due = await deadline(front, front.bob)
    await front.bot.on_shard_disconnect(0)
    front.jump(3 * 24 * 3600)
    await front.wait(60)
    await front.bot.on_shard_resumed(0)
    await front.wait(60)

    assert abs(await deadline(front, front.bob) - due - 72 * HOUR) < timedelta(minutes=3)
    assert await front.awaited() == [front.bob]


async def test_an_agreed_pause_stops_the_clock_and_ends_by_itself(front):
    await front.alice.run("campaign pause", until="10 days")
    await front.bob.press("Consent", front.reports[-1])
    assert "Paused by agreement" in front.lobby

    await front.idle(days=9)
    assert reminders(front) == []
    await front.idle(days=3)
    assert any("the clock runs again" in report and front.bob.id in report.pinged for report in front.reports)
