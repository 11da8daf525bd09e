"""Orders given out of turn."""

from engine.campaigns import lookups
from engine.campaigns.worker import NewsLetter, TurnLetter
from tests.engine.campaigns.club import ANN, BEN, DEPLOYMENTS

BUILD = "build at Kingston"


async def news(match, user):
    return " ".join(event.text for event in (await match.briefing(user)).news)


async def test_a_draft_out_of_turn_waits_for_its_owner(war):
    assert "not your turn" in (await war.say(BEN, f"{BUILD} and send")).held_back
    await war.send(ANN, "pass")
    assert (await war.draft(BEN), await war.awaited()) == ([BUILD], [BEN])


async def test_a_queued_draft_goes_when_its_turn_comes_and_only_then(club, war):
    await club.settle()
    club.courier.delivered.clear()
    assert (await war.say(BEN, f"{BUILD} and queue")).briefing.queued
    await war.send(ANN, "pass")
    await club.settle()
    assert (await war.draft(BEN), await war.awaited()) == ([], [ANN])
    assert f"queued orders were sent: `{BUILD}`" in await news(war, BEN)
    assert club.courier.letters_to("britain") == [NewsLetter(seat="britain")]
    await war.send(ANN, "pass")
    assert await war.awaited() == [BEN]


async def test_a_queued_draft_that_is_no_longer_wholly_legal_is_kept_back(club, war):
    await war.say(BEN, f"standing retreat at-once; {BUILD}; move from Amherstburg to London; queue")
    await war.send(ANN, "standing retreat never; Detroit to Amherstburg")
    await club.settle()
    briefing = await war.briefing(BEN)
    assert (briefing.is_awaited, briefing.queued, len(briefing.desk.draft)) == (True, False, 2)
    assert "queued orders were not sent" in await news(war, BEN)
    assert club.courier.letters_to("britain")[-1] == TurnLetter(seat="britain", prompt=briefing.stamp.prompt, user=BEN)


async def test_a_change_or_a_word_takes_a_draft_off_the_queue(war):
    for text in ("move C to Ancaster", "don't send"):
        assert (await war.say(BEN, f"{BUILD}; queue")).briefing.queued
        assert not (await war.say(BEN, text)).briefing.queued
    await war.send(ANN, "pass")
    assert await war.awaited() == [BEN]


async def test_chat_and_standing_orders_leave_a_draft_queued(war):
    await war.say(BEN, f"{BUILD}; queue")
    assert (await war.say(BEN, "thanks; standing retreat never")).briefing.queued


async def test_nothing_is_queued_with_a_refused_line(war):
    assert not (await war.say(BEN, f"{BUILD}; move A to Albany; queue")).briefing.queued


async def test_queueing_in_turn_is_sending(war):
    assert (await war.say(ANN, "pass and queue")).receipt


async def test_a_deployment_can_be_queued(club):
    match = await club.started()
    await match.say(BEN, "suggest; queue")
    await match.send(ANN, DEPLOYMENTS[ANN])
    assert "Britain places its blocks" in await match.log()


async def test_a_question_in_mid_battle_leaves_the_next_draft_alone(war):
    await war.say(BEN, f"standing retreat ask; {BUILD}; queue")
    await war.send(ANN, "standing retreat never; move A to Amherstburg")
    assert (await war.look(lookups.outlook)).awaited == ("britain",)
    assert await war.draft(BEN) == []
    await war.say(BEN, "clear")
    await war.send(BEN, "retreat to London")
    assert f"queued orders were sent: `{BUILD}`" in await news(war, BEN)


async def test_a_sealed_step_keeps_the_buttons_of_those_who_still_owe_orders(fair):
    stamp = (await fair.say(5, "bid 3 for salt")).briefing.stamp
    await fair.send(1, "abstain")
    assert (await fair.say(5, "send", stamp=stamp)).receipt
    assert await fair.awaited() == [2, 3, 4]


async def test_several_queued_drafts_go_into_one_sealed_step(fair):
    for user in (1, 2, 3, 4):
        await fair.send(user, "abstain")
        await fair.say(user, f"bid {user} for silk; queue")
    await fair.send(5, "abstain")
    assert await fair.awaited() == [5]
    await fair.send(5, "abstain")
    assert (await fair.result()).winners == ("dune",)
