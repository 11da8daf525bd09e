"""A stale or foreign button, a double click and an outsider each get a clear answer, and change nothing."""

import pytest


async def test_a_double_click_on_send_sends_once(front):
    draft = await front.bob.type("build at Kingston")
    reports = len(front.reports)
    receipt = await front.bob.press("Send")

    second = await front.bob.press_id(draft.button_id("Send"), draft)

    assert "did nothing" in second
    assert second.message_id != receipt.message_id
    assert len(front.reports) == reports + 1


async def test_send_under_an_older_read_back_does_not_send_a_newer_draft(front):
    older = await front.bob.type("build at Kingston")
    await front.bob.type("move York to Ancaster")
    answer = await front.bob.press("Send", older)
    assert "Your draft has changed" in answer
    assert answer.buttons == ["My turn"]
    assert await front.awaited() == [front.bob]


@pytest.mark.parametrize("label", ["Place blocks", "Suggested deployment"])
async def test_a_button_of_an_earlier_turn_does_nothing(front, label):
    assert "a moment that has passed" in await front.bob.press(label, front.bob.calls[0])
    assert not await front.draft(front.bob)


async def test_a_button_for_a_kind_of_order_that_is_no_longer_asked_for_does_nothing(front):
    call = front.bob.calls[-1]
    outdated = call.button_id("Move or attack").replace('"move"', '"place"')
    assert "a moment that has passed" in await front.bob.press_id(outdated, call)


async def test_the_other_sides_orders_do_not_spoil_a_players_buttons(club):
    await club.begin()
    await club.alice.type("suggest")
    await club.bob.type("suggest; standing retreat never")
    assert (await club.alice.press("Send")).title == "Orders sent"


async def test_a_menu_that_the_draft_has_overtaken_adds_nothing(front):
    await front.bob.my_turn()
    await front.bob.press("Move or attack")
    menu = await front.bob.pick("Kingston")
    await front.bob.type("move York to Ancaster")
    draft = await front.draft(front.bob)

    assert "nothing was added" in await front.bob.press("All of them", menu)
    assert await front.draft(front.bob) == draft


@pytest.mark.parametrize("custom_id", ["other-bot", "dance:1:::n0=", "order:1:::n0@no-such-slip"])
async def test_a_button_that_the_bot_does_not_know_says_so(front, custom_id):
    assert "I do not know that button" in await front.bob.press_id(custom_id, front.reports[-1])


async def test_another_players_button_acts_for_nobody(front):
    send = (await front.bob.type("build at Kingston")).button_id("Send")
    assert "did nothing" in await front.alice.press_id(send, front.reports[-1])
    assert "You have no seat" in await front.olive.press_id(send, front.reports[-1])
    assert await front.awaited() == [front.bob]


async def test_an_outsider_gets_no_turn_and_no_suggestions_though_they_manage_the_server(front):
    admin, posts = front.add_admin(), len(front.posts)
    assert "You have no seat" in await admin.my_turn()
    for command in ("standing", "campaign concede", "campaign offer-draw", "campaign leave"):
        assert "You have no seat" in await admin.run(command)
    assert "You have no seat" in await admin.run("order", orders="pass", send=True)
    assert await admin.suggestions("order", "orders") == []
    assert front.maps(await admin.run("map"))[0].scene.secret_of is None
    assert len(front.posts) == posts
