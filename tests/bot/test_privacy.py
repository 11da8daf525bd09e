async def test_a_referee_deletes_a_campaign_after_confirming(club):
    await club.begin(computer=True, scenario="1812")
    assert "Only its referee" in await club.bob.run("campaign delete")
    question = await club.alice.run("campaign delete")
    assert "It cannot be undone" in question
    assert "Campaign #1 is deleted" in await club.alice.press("Delete it", question)
    assert "You are in no campaign" in await club.alice.run("status")
    assert "There is no such campaign" in await club.alice.my_turn()


async def test_a_player_is_forgotten_only_after_confirming_and_the_others_play_on(refereed):
    bob = refereed.bob
    await bob.run("forget-me", bob.dm)
    assert "Nothing has changed" in await bob.press("Cancel")
    await bob.run("forget-me", bob.dm)
    assert "I have forgotten you, in 1 campaign" in await bob.press("Forget me")
    assert "a former member has left. The seat of Britain is open" in refereed.reports[-1]
    assert "Bob" not in await refereed.olive.run("status")
    assert await refereed.service.reader.campaigns_naming(bob.id) == []
    assert (await refereed.service.reader.user(bob.id)).dm_channel_id is None
