"""Leaving, conceding, draws, and calling a campaign off."""


async def test_leaving_opens_the_seat_and_a_substitute_is_briefed_and_called(front):
    await front.bob.run("campaign leave")
    assert "You have no seat" in await front.bob.run("order", orders="pass")

    await front.olive.press("Play Britain", front.reports[-1])

    (call,) = front.olive.calls
    assert "Your goal" in call
    assert "Kingston: A (infantry" in call
    assert "Britain: Olive" in front.lobby


async def test_whoever_has_left_sees_only_the_public_map_and_cannot_change_sides(front):
    await front.bob.run("campaign leave")
    await front.alice.run("campaign leave")
    assert front.maps(await front.bob.run("map"))[0].scene.secret_of is None
    assert "seen the other side's secrets" in await front.bob.press("Play United States", front.reports[-1])


async def test_conceding_waits_for_a_confirmation(front):
    question = await front.bob.run("campaign concede")
    assert "Nothing has happened yet" in question
    assert await front.awaited() == [front.bob]

    await front.bob.press("Yes, I concede")

    assert "Britain concedes" in front.reports[-1]
    assert set(front.reports[-1].pinged) == {front.alice.id, front.bob.id}
    assert "takes no more orders" in await front.alice.type("pass")
    result = front.reports[-1]
    for player in (front.alice, front.bob):
        await player.press("Accept the result", result)
    assert "That campaign is over" in await front.alice.type("pass")
    assert "finished" in front.lobby.title
    assert "The lobby is open" in await front.bob.run("campaign new")


async def test_a_player_can_think_better_of_conceding(front):
    await front.bob.type("concede")
    assert "**Next:** Britain" in await front.bob.press("No, play on")
    assert "Yes, I concede" not in front.bob.screen.buttons


async def test_a_confirmation_left_over_from_an_earlier_turn_concedes_nothing(front):
    question = await front.bob.type("concede")
    await front.bob.type("pass; send")
    assert "you have not conceded" in await front.bob.press("Yes, I concede", question)
    assert await front.awaited() == [front.alice]


async def test_only_the_other_side_can_accept_a_draw(front):
    await front.bob.run("campaign offer-draw")
    offer = front.reports[-1]
    assert offer.pinged == [front.alice.id]
    assert "up to the other side" in await front.bob.press("Accept the draw", offer)
    assert "You have no seat" in await front.olive.press("Accept the draw", offer)

    await front.alice.press("Accept the draw", offer)

    assert "A draw is agreed" in front.reports[-1]
    assert not await front.awaited()


async def test_a_declined_draw_cannot_be_accepted_later(front):
    await front.bob.run("campaign offer-draw")
    offer = front.reports[-1]
    await front.alice.press("Play on", offer)
    assert "no longer stands" in await front.alice.press("Accept the draw", offer)
    assert await front.awaited() == [front.bob]


async def test_a_server_manager_can_call_a_campaign_off_but_a_mere_player_cannot(front):
    admin = front.add_admin()
    assert "Only the referee" in await front.bob.run("campaign end")
    assert (await admin.run("campaign end")).title == "End the campaign?"
    assert await front.awaited()

    await admin.press("End it")

    assert "calls the campaign off" in front.reports[-1]
    assert "Server manager" in front.reports[-1]


async def test_the_referee_can_close_a_lobby(club):
    await club.alice.run("campaign new")
    await club.alice.run("campaign end")
    assert "called off" in club.lobby.title
    assert not club.lobby.buttons
