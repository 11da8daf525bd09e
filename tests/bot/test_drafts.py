"""Building, changing and sending a draft."""

ATTACK = "move A, B, C, D from Kingston to Sackett's Harbor"
MARCH = "move H from York to Ancaster"


async def test_a_draft_is_read_back_and_drawn_and_goes_nowhere_until_it_is_sent(front):
    posts = len(front.posts)
    draft = await front.bob.type(f"{MARCH}\nbuild at Kingston")

    assert draft.title == "Draft: not sent yet"
    assert "from York to Ancaster." in draft
    (picture,) = front.maps(draft)
    assert [(arrow.path, arrow.planned) for arrow in picture.scene.arrows] == [(("york", "ancaster"), True)]
    assert picture.scene.secret_of == "Britain"
    assert len(front.posts) == posts

    receipt = await front.bob.press("Send")

    assert receipt.title == "Orders sent"
    assert f"`{MARCH}`" in receipt
    assert f"{front.reports[-1].title} follows" in receipt
    assert "Britain moves 1 block from York to Ancaster" in front.reports[-1]


async def test_a_draft_can_be_changed_trimmed_and_cleared(front):
    await front.bob.type(f"{MARCH}\nbuild at Kingston")
    await front.bob.type("move H to Kingston")
    await front.bob.pick("1. build at Kingston")
    (line,) = await front.draft(front.bob)
    assert line.endswith("to Kingston")

    cleared = await front.bob.press("Clear")

    assert "Your draft is empty." in cleared
    assert "Send" not in cleared.buttons
    assert not cleared.uploads
    assert not await front.draft(front.bob)


async def test_saving_and_sending_at_once_sends_nothing_if_a_line_is_refused(front):
    answer = await front.bob.run("order", orders="build at Kingston; move York to Quebec", send=True)

    assert "**Nothing was sent.**" in answer
    assert "can reach" in answer
    assert "(Rule `force-march`)" in answer
    assert await front.draft(front.bob) == ["build at Kingston"]
    assert await front.awaited() == [front.bob]


async def test_orders_by_command_in_the_channel_are_seen_by_their_giver_alone(front):
    posts = len(front.posts)
    line, *_ = await front.bob.suggestions("order", "orders", "build at Kingston; move York to Anc")
    draft = await front.bob.run("order", orders=line)

    assert (draft.channel_id, draft.reader_id) == (front.channel.id, front.bob.id)
    assert (await front.draft(front.bob))[0] == "build at Kingston"
    assert "from York to Ancaster" in draft
    assert len(front.posts) == posts


async def test_menus_build_an_order_in_one_message_and_leave_the_briefing_alone(front):
    briefing = await front.bob.my_turn()
    first = await front.bob.press("Move or attack")
    await front.bob.pick("Kingston")
    await front.bob.press("All of them")
    last = await front.bob.pick("Sackett's Harbor")

    assert briefing.message_id != first.message_id == last.message_id
    assert await front.draft(front.bob) == [ATTACK]


async def test_back_leaves_a_menu_with_nothing_added(front):
    await front.bob.my_turn()
    await front.bob.press("Move or attack")
    assert "Your draft is empty." in await front.bob.press("Back")


async def test_the_form_takes_several_lines_and_can_send_them(front):
    await front.bob.my_turn()
    draft = await front.bob.fill_in("Type orders", f"{MARCH}\nbuild at Kingston")
    assert draft.reader_id == front.bob.id
    assert len(await front.draft(front.bob)) == 2
    assert (await front.bob.fill_in("Type orders", "send")).title == "Orders sent"


async def test_an_attack_shows_its_retreat_rule_and_a_button_changes_it_for_that_battle(front):
    assert "Retreat rule `steady`" in await front.bob.type(ATTACK)
    await front.bob.press("Retreat rule at Sackett's Harbor")
    assert "Retreat rule `never`" in await front.bob.pick("never")
    assert "`retreat steady`" in await front.bob.run("standing")


async def test_editing_a_dm_replaces_its_orders_and_never_sends(front):
    await front.bob.type(MARCH)
    assert "Your edit changed your draft" in await front.bob.edit("build at Kingston\nsend")
    assert await front.draft(front.bob) == ["build at Kingston"]
    assert "Your edit left your draft as it was" in await front.bob.edit("Build at kingston")
    assert await front.awaited() == [front.bob]


async def test_editing_an_older_dm_or_one_without_orders_says_that_nothing_changed(front):
    for text in ("help", MARCH, "build at Kingston"):
        await front.bob.type(text)
    draft = await front.draft(front.bob)

    assert "Your draft has not changed" in await front.bob.edit("pass", which=-2)
    assert "Your edit changed no draft" in await front.bob.edit("pass", which=-3)
    assert await front.draft(front.bob) == draft


async def test_pinning_a_dm_gets_no_answer(front):
    assert await front.bob.pin_a_dm() is None


async def test_out_of_turn_a_draft_waits_for_its_owner(front):
    assert "It is not your turn" in await front.alice.type("draft")
    draft = await front.alice.type("move Albany to Utica\nsend")
    assert "It is not your turn" in draft
    assert "Send" not in draft.buttons

    await front.bob.type("pass; send")

    assert "from Albany to Utica" in front.alice.calls[-1]
    assert (await front.alice.press("Send", front.alice.calls[-1])).title == "Orders sent"


async def test_a_queued_draft_goes_by_itself_and_its_owner_is_told(front):
    await front.alice.type("move Albany to Utica")
    assert (await front.alice.press("Send when my turn comes")).title == "Draft: queued for your next turn"
    calls = len(front.alice.calls)

    await front.bob.type("pass; send")

    assert "from Albany to Utica" in front.reports[-1]
    assert "Your queued orders were sent" in front.alice.screen
    assert len(front.alice.calls) == calls


async def test_a_queued_draft_can_be_held_back_again(front):
    await front.alice.type("move Albany to Utica; queue")
    await front.alice.press("Do not send by itself")
    await front.bob.type("pass; send")
    assert await front.awaited() == [front.alice]


async def test_a_queued_draft_that_events_have_spoilt_is_not_sent(front):
    await front.alice.type("move F from Sackett's Harbor to Oswego; queue")
    await front.bob.type(f"{ATTACK}; retreat never at Sackett's Harbor; send")

    call = front.alice.calls[-1]
    assert "Your queued orders were not sent" in call
    assert "is no longer legal" in call
    assert "Send" not in call.buttons
