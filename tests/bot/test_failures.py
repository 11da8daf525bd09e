"""Faults of our own, of Discord's and of the network, and restarts in the middle of them."""

import pytest

from bot.chat import station
from bot.screens import drafts
from engine.campaigns import addresses, turns
from engine.campaigns.library import GAMES

ORDER = "move York to Ancaster"
MISHAPS = ["refuse", "drop_connection", "lose_reply"]


@pytest.fixture(autouse=True)
def no_pauses(monkeypatch):
    monkeypatch.setattr(station, "RETRY_PAUSES", (0, 0))


def fail(*arguments, **_):
    raise RuntimeError(f"Ancaster {arguments}")


def messages_to(channel):
    return f"/channels/{channel.id}/messages"


async def test_an_internal_error_rolls_back_says_so_and_is_logged_without_secrets(front, monkeypatch):
    posts = len(front.posts)
    with monkeypatch.context() as patch, front.expecting_errors() as errors:
        patch.setattr(turns, "follow_up", fail)
        answer = await front.bob.type(f"{ORDER}; send")

    assert "Nothing changed" in answer
    assert not await front.draft(front.bob)
    assert len(front.posts) == posts
    (error,) = errors
    assert "RuntimeError" in error
    assert "infantry" not in error.lower()
    assert ORDER not in error
    assert "Ancaster (" not in error
    assert (await front.bob.type(f"{ORDER}; send")).title == "Orders sent"


async def test_an_error_after_the_commit_does_not_claim_that_nothing_changed(front, monkeypatch):
    monkeypatch.setattr(drafts, "receipt", fail)
    with front.expecting_errors():
        answer = await front.bob.run("order", orders=ORDER, send=True)
    assert "was saved" in answer
    assert "from York to Ancaster" in front.reports[-1]


async def test_a_dm_and_its_edit_are_answered_when_the_storage_fails_at_once(front, monkeypatch):
    for lookup in ("should_try_dm", "campaign_of_message"):
        monkeypatch.setattr(addresses, lookup, fail)
    with front.expecting_errors():
        assert "Nothing changed" in await front.bob.type(ORDER)
        assert "Nothing changed" in await front.bob.edit("pass")


async def test_a_press_is_answered_when_its_slip_cannot_be_read(front, monkeypatch):
    monkeypatch.setattr(addresses, "slip", fail)
    with front.expecting_errors():
        assert "Nothing changed" in await front.bob.press_id("order:1:::n0@slip", front.reports[-1])


async def test_buttons_that_cannot_be_made_do_not_keep_back_the_words(front, monkeypatch):
    monkeypatch.setattr("bot.chat.posts.lay_out", fail)
    with front.expecting_errors():
        answer = await front.bob.run("order", orders=ORDER)
    assert "from York to Ancaster" in answer
    assert "The buttons could not be made" in answer


async def test_autocomplete_that_fails_offers_nothing(front, monkeypatch):
    monkeypatch.setattr("bot.chat.suggestions.complete", fail)
    with front.expecting_errors():
        assert await front.bob.suggestions("order", "orders", "move") == []


@pytest.mark.parametrize("mishap", MISHAPS)
async def test_reports_and_calls_arrive_once_and_in_order_after_a_mishap(front, mishap):
    calls = len(front.alice.calls)
    for channel in (front.channel, front.alice.dm):
        getattr(front.wire, mishap)(messages_to(channel))
    await front.bob.type("pass; send")
    await front.bob.run("roll", dice="d6")
    await front.wait(20)

    assert [report.title for report in front.reports] == [f"Report {number}" for number in range(1, 6)]
    assert len(front.alice.calls) == calls + 1


@pytest.mark.parametrize("mishap", MISHAPS)
async def test_a_receipt_arrives_once_after_a_mishap(front, mishap):
    seen = len(front.bob.seen)
    getattr(front.wire, mishap)(messages_to(front.bob.dm))
    await front.bob.type("pass; send")
    assert [shown.title for shown in front.bob.seen[seen:]] == ["Orders sent"]

    getattr(front.wire, mishap)("/webhooks/*")
    assert (await front.alice.run("order", orders="pass", send=True)).title == "Orders sent"


async def test_orders_stand_though_their_receipt_never_arrives(front):
    front.wire.refuse("/webhooks/*", times=99)
    assert (await front.bob.run("order", orders=ORDER, send=True)) == front.reports[-1]
    assert "from York to Ancaster" in front.reports[-1]


async def test_a_command_that_cannot_be_acknowledged_changes_nothing(front):
    front.wire.refuse("/interactions/*")
    assert await front.bob.run("order", orders=ORDER, send=True) is None
    assert not await front.draft(front.bob)
    assert await front.awaited() == [front.bob]


async def test_a_lobby_whose_reply_was_lost_is_posted_once_and_kept_up_to_date(club):
    club.wire.lose_reply(messages_to(club.channel))
    await club.alice.run("campaign new")
    await club.bob.press("Play Britain", club.lobby)
    await club.wait(20)
    (lobby,) = club.posts
    assert "Britain: Bob" in lobby


async def test_opening_dms_too_fast_is_not_taken_for_closed_dms(club):
    club.wire.refuse("/users/@me/channels", status=403, code=40003)
    await club.begin()
    await club.wait(20)
    assert [call.channel_id for call in club.alice.calls] == [club.alice.dm.id]


async def test_a_restart_delivers_what_was_left_in_the_outbox(front):
    reports, calls = len(front.reports), len(front.alice.calls)
    front.wire.refuse("/channels/*", times=99)
    await front.bob.run("order", orders=ORDER, send=True)
    assert len(front.reports) == reports

    front.wire.mend()
    await front.restart(after=60)

    assert (len(front.reports), len(front.alice.calls)) == (reports + 1, calls + 1)


async def test_a_restart_keeps_a_draft_and_its_buttons(front):
    await front.bob.type(ORDER)
    await front.restart()
    assert "to Ancaster`" in await front.bob.press("Send")


async def test_a_restart_plays_the_computers_turn_that_was_due(club, monkeypatch):
    await club.begin(computer=True)
    with monkeypatch.context() as patch, club.expecting_errors():
        await club.alice.type("suggest")
        patch.setattr(type(GAMES["modified-1812"]), "choose", fail)
        await club.alice.press("Send")
    assert not await club.awaited()

    await club.restart(after=3600)

    assert await club.awaited() == [club.alice]
    assert sum("Britain places its blocks" in report for report in club.reports) == 1
