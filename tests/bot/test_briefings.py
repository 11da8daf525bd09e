"""Being called to one's turn."""

import re

WEEK = 7 * 24 * 3600


async def test_the_awaited_player_gets_one_dm_with_their_map_forces_decision_and_a_legal_example(front):
    call = front.bob.calls[-1]
    await front.wait(40)
    await front.restart()

    assert len(front.bob.calls) == 2, "one to deploy, and one to move"
    assert call.channel_id == front.bob.dm.id
    assert front.maps(call)[0].scene.secret_of == "Britain"
    assert "Kingston: A (infantry" in call
    assert "Give one naval action" in call
    example = re.search(r"such as `(.+?)`", call.text)[1]
    assert (await front.bob.type(f"{example}\nsend")).title == "Orders sent"


async def test_only_the_first_briefing_states_the_goal_and_the_standing_orders(front):
    first, second = front.bob.calls
    for words in ("Your goal", "retreat if your chance of winning falls below 35%"):
        assert words in first
        assert words not in second


async def test_one_click_drafts_a_whole_deployment(club):
    await club.begin()
    draft = await club.alice.press("Suggested deployment", club.alice.calls[0])
    assert "Place A (infantry" in draft
    assert (await club.alice.press("Send")).title == "Orders sent"
    assert await club.awaited() == [club.bob]


async def test_my_turn_under_any_report_shows_the_same_briefing_privately(front):
    call, posts = front.bob.calls[-1], len(front.posts)
    for report in front.reports:
        shown = await front.bob.press("My turn", report)
        assert (shown.reader_id, shown.title, shown.buttons) == (front.bob.id, call.title, call.buttons)
        assert shown.uploads == call.uploads
    assert len(front.posts) == posts


async def test_private_news_waits_behind_my_turn_and_is_told_once(club):
    await club.begin()
    assert "You draw A (infantry" in await club.bob.my_turn()
    assert "You draw" not in await club.bob.my_turn()


async def test_news_stays_unread_if_its_briefing_never_arrives(club):
    await club.begin()
    club.wire.refuse("/webhooks/*", status=404, code=10015)
    assert await club.bob.my_turn() is None
    assert "You draw A (infantry" in await club.bob.my_turn()


async def test_a_player_with_closed_dms_is_told_so_once_and_then_only_mentioned(club):
    club.bob.close_dms()
    await club.deploy()
    for _ in range(3):
        (player,) = await club.awaited()
        await player.run("order", orders="pass", send=True)

    first, *later = club.bob.calls
    assert "I cannot DM you" in first
    assert later
    assert not any("I cannot DM you" in call for call in later)
    assert all(call.pinged == [club.bob.id] and call.buttons == ["My turn"] for call in club.bob.calls)
    assert not any("\\" in call.alert for call in later), "a phone's notification shows Markdown raw"
    assert club.wire.refused_dms == 1


async def test_dms_are_used_again_once_the_player_writes_one(club):
    club.bob.close_dms()
    await club.begin()
    await club.alice.type("suggest; send")
    club.bob.open_dms()
    await club.bob.type("standing initiative first; suggest; send")
    if await club.awaited() == [club.alice]:
        await club.alice.type("pass; send")
    assert [call.channel_id for call in club.bob.calls] == [club.channel.id, club.bob.dm.id]


async def test_closed_dms_are_tried_again_after_a_week(front):
    front.alice.close_dms()
    await front.bob.type("pass; send")
    front.alice.open_dms()
    await front.restart(after=WEEK + 1)
    await front.alice.run("order", orders="pass", send=True)
    await front.bob.type("pass; send")
    assert [call.channel_id for call in front.alice.calls[-2:]] == [front.channel.id, front.alice.dm.id]
