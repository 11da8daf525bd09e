"""A channel that is lost never stops a campaign."""

import discord
import pytest
from simcord.backend.models import Overwrite

from bot.chat.routes import THREAD_ARCHIVED, THREAD_LOCKED
from tests.bot.harness.secrecy import audit


def delete(club, where):
    club.env.backend.delete_channel(where.id)


def forbid(club, where):
    denied = discord.Permissions(send_messages=True).value
    club.env.backend.set_overwrite(where.id, Overwrite(target_id=club.bot.user.id, type=1, deny=denied))


def lock(club, where):
    club.wire.refuse(f"/channels/{where.id}/*", 403, THREAD_LOCKED, times=1000)


def warnings(person):
    return [shown for shown in person.seen if shown.alert.startswith("I cannot post")]


async def take_turns(club, count):
    for _ in range(count):
        assert (await (await club.awaited())[0].type("pass; send")).title == "Orders sent"


@pytest.mark.parametrize(
    ("mishap", "remedy"), [(delete, "has been deleted"), (forbid, "An admin can give me"), (lock, "Manage Threads")]
)
async def test_play_goes_on_by_dm_and_the_players_are_told_once_how_to_mend_it(front, mishap, remedy):
    mishap(front, front.channel)
    await take_turns(front, 3)
    assert front.next_alarm() > front.env.now(), "something waits to be tried again"

    for player in (front.alice, front.bob):
        (warning,) = warnings(player)
        assert remedy in warning
    assert "Report 6" in await front.bob.press("Log", warning)
    assert (await front.bob.press("Map", warning)).uploads

    home = front.add_channel("new-home")
    await front.bob.run("campaign move", home)
    status, notice = front.posts_in(home)
    assert "under way" in status.title
    assert "Reports 4 to 6 could not be posted" in notice
    await take_turns(front, 1)
    assert front.posts_in(home)[-1].uploads
    await audit(front)


async def test_a_channel_that_is_mended_is_used_again_with_the_next_report(front):
    lock(front, front.channel)
    await take_turns(front, 1)
    front.wire.mend()
    await take_turns(front, 1)

    assert "Report 4 could not be posted" in front.reports[-1]
    assert "⚠️" not in await front.alice.type("my turn")


async def test_with_dms_closed_too_nothing_private_goes_anywhere_and_nothing_is_retried(front):
    front.alice.close_dms()
    forbid(front, front.channel)
    posts = len(front.posts)
    await front.bob.type("pass; send")
    await front.wait(120)

    assert (len(front.posts), front.wire.refused_dms) == (posts, 1)
    assert "An admin can give me" in await front.alice.my_turn()
    assert (await front.alice.run("order", orders="pass", send=True)).title == "Orders sent"


async def test_an_archived_thread_refuses_only_the_status_post_which_catches_up(club):
    thread = club.add_thread("niagara")
    await club.begin(thread, scenario="1812")
    club.wire.refuse(f"/channels/{thread.id}/messages/*", 400, THREAD_ARCHIVED)

    await club.alice.type("suggest; send")
    await club.bob.type("suggest; send")

    status, *reports = club.posts_in(thread)
    assert len(reports) == 3
    assert "1812" in status
    assert warnings(club.alice) == []


async def test_only_a_referee_or_an_admin_moves_a_campaign_whose_channel_works(front):
    home = front.add_channel("new-home")
    assert "Pick the campaign" in await front.bob.run("campaign move", home)
    assert "Attach Files" in await front.alice.run("campaign move", front.add_channel("plain", attach_files=False))
    assert "has moved here" in await front.alice.run("campaign move", home)
