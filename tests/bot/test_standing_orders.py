"""`/standing`."""


async def test_standing_orders_are_listed_privately_and_each_can_be_set_to_ask(front):
    listing = await front.bob.run("standing")
    assert listing.reader_id == front.bob.id
    assert {"initiative", "retreat", "losses", "withdraw", "replacements", "winter"} <= set(listing.options)

    changed = await front.bob.run("standing", change="; ".join(f"{key} ask" for key in listing.options))

    assert all(f"`{key} ask`" in changed for key in listing.options)


async def test_a_standing_order_is_changed_by_autocomplete_and_leaves_the_draft_alone(front):
    await front.bob.type("build at Kingston")
    change, *_ = await front.bob.suggestions("standing", "change", "retreat nev")
    assert "`retreat never`" in await front.bob.run("standing", change=change)
    assert await front.draft(front.bob) == ["build at Kingston"]


async def test_the_menus_reach_a_place_beyond_the_first_twenty_five(front):
    await front.alice.run("standing")
    for answer in ("retreat", "never", "Quebec"):
        await front.alice.pick(answer)
    assert "In a land battle at Quebec: fight to the last block" in front.alice.screen


async def test_a_refused_standing_order_is_not_mistaken_for_a_draft(front):
    answer = await front.bob.run("standing", change="retreet never")
    assert answer.title == "Standing orders"
    assert "`retreat never`" in await front.bob.press("standing retreat never")


async def test_a_battle_waits_for_a_player_who_wants_to_be_asked(front):
    await front.alice.run("standing", change="retreat ask")
    await front.bob.type("move Fort George to Buffalo; retreat never at Buffalo; send")

    call = front.alice.calls[-1]
    assert "Will you `stand`, or `retreat`" in call
    assert {"Fight on", "Retreat"} <= set(call.buttons)
    assert "United States (Alice) to stand or retreat" in front.reports[-1]
