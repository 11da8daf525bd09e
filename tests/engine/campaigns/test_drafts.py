from dataclasses import replace

import pytest

from engine.campaigns import orders
from engine.campaigns.requests import DeniedError, StaleError
from tests.engine.campaigns.club import ANN, BEN

BUILD, MARCH, PASS = "build at Erie", "move A to Fort Meigs", "pass"
SAIL, CROSS = "sail from Erie to Lake Erie", "cross A to Port Dover"
TOO_FAR = "move B to Quebec"


def refused(outcome):
    return [problem.line for problem in outcome.problems]


async def first_said(club, war, text):
    request = club.request(ANN)
    await orders.give(club.service, request, war.id, text)
    return request.id


async def test_a_draft_is_saved_and_not_sent_until_asked(war):
    outcome = await war.say(ANN, f"{MARCH}\n{BUILD}")
    assert (outcome.changed, outcome.receipt, await war.awaited()) == (True, None, [ANN])
    receipt = (await war.say(ANN, "send")).receipt
    assert receipt.lines == (BUILD, MARCH)
    assert receipt.report == (await war.card()).reports
    assert (await war.draft(ANN), await war.awaited()) == ([], [BEN])


async def test_bad_lines_keep_the_good_ones_and_are_told_in_order(war):
    outcome = await war.say(ANN, f"{TOO_FAR}; {MARCH}; remove 9; move C to Amherstbrug; {BUILD}")
    assert await war.draft(ANN) == [BUILD, MARCH]
    assert refused(outcome) == [TOO_FAR, "remove 9", "move C to Amherstbrug"]
    assert outcome.problems[0].rule == "force-march"
    assert outcome.problems[2].answers == ("move C to Amherstburg",)


@pytest.mark.parametrize("bad", [TOO_FAR, "gibberish", "remove 3", "standing retreat sideways"])
async def test_a_send_with_a_refused_line_sends_nothing(war, bad):
    outcome = await war.say(ANN, f"{MARCH}; send; {bad}")
    assert (outcome.receipt, outcome.held_back) == (None, "A line was refused.")
    assert (await war.draft(ANN), await war.awaited()) == ([MARCH], [ANN])


async def test_an_empty_or_unfinished_draft_is_not_sent(club):
    match = await club.started()
    assert "draft is empty" in (await match.say(ANN, "send")).held_back
    assert "Still to place" in (await match.say(ANN, "A at Detroit and send")).held_back


async def test_too_many_lines_save_none(war):
    with pytest.raises(DeniedError, match="none was saved"):
        await war.say(ANN, f"{PASS}\n" * (orders.MOST_LINES + 1))
    assert await war.draft(ANN) == []


async def test_remove_counts_lines_as_they_were_read_back(war):
    await war.say(ANN, f"{BUILD}; {MARCH}; {PASS}")
    await war.say(ANN, "remove 1; remove 2")
    assert await war.draft(ANN) == [PASS]


async def test_undo_takes_back_the_latest_message_even_a_clear(war):
    assert refused(await war.say(ANN, "undo")) == ["undo"]
    await war.say(ANN, BUILD)
    await war.say(ANN, f"{MARCH}; {PASS}")
    await war.say(ANN, "undo")
    assert await war.draft(ANN) == [BUILD]
    assert (await war.say(ANN, "clear")).briefing.desk.draft == ()
    await war.say(ANN, "undo")
    assert await war.draft(ANN) == [BUILD]


async def test_undo_reaches_past_a_message_that_changed_nothing(war):
    for text in (BUILD, "clear", "oops", "draft", "undo"):
        await war.say(ANN, text)
    assert await war.draft(ANN) == [BUILD]


async def test_undo_does_not_bring_back_orders_that_were_sent(war):
    await war.say(ANN, BUILD)
    await war.send(ANN, MARCH)
    assert refused(await war.say(ANN, "undo")) == ["undo"]


async def test_a_suggestion_replaces_the_draft_and_can_be_sent_as_it_is(club):
    match = await club.started()
    await match.say(ANN, "A, B, C, D, E, F at Oswego")
    assert (await match.say(ANN, "suggest")).receipt is None
    assert (await match.say(ANN, "send")).receipt


async def test_naming_a_block_again_amends_its_line(war):
    await war.say(ANN, "move A, B to Amherstburg")
    await war.say(ANN, MARCH)
    assert await war.draft(ANN) == ["move B to Amherstburg", MARCH]
    assert not (await war.say(ANN, MARCH)).changed


async def test_a_line_may_lean_on_a_later_one(war):
    assert refused(await war.say(ANN, f"{CROSS}; {SAIL}")) == []
    assert await war.draft(ANN) == [SAIL, CROSS]


async def test_a_line_may_lean_on_a_later_removal(war):
    await war.say(ANN, MARCH)
    assert refused(await war.say(ANN, "move K to Utica; remove 1")) == []
    assert await war.draft(ANN) == ["move K to Utica"]


async def test_a_leaning_line_does_not_overrule_a_later_one(war):
    outcome = await war.say(ANN, f"{CROSS}; {MARCH}; {SAIL}; send")
    assert (refused(outcome), outcome.receipt) == ([CROSS], None)
    assert await war.draft(ANN) == [SAIL, MARCH]


@pytest.mark.parametrize("fresh_start", ["clear", "undo"])
async def test_a_refused_line_does_not_come_back_after_a_fresh_start(war, fresh_start):
    await war.say(ANN, MARCH)
    await war.say(ANN, f"move K to Utica; {fresh_start}")
    assert await war.draft(ANN) == []


async def test_removing_what_a_line_leans_on_stops_the_send(war):
    await war.say(ANN, f"{SAIL}; {CROSS}")
    outcome = await war.say(ANN, "remove 1; send")
    assert outcome.held_back
    assert (await war.draft(ANN), await war.awaited()) == ([CROSS], [ANN])


async def test_an_edit_replaces_what_its_message_did_and_never_sends(club, war):
    await war.say(ANN, BUILD)
    message = await first_said(club, war, "move K to Utica")
    for text in (PASS, f"{MARCH} and send"):
        await war.say(ANN, text, edit_of=message)
    assert (await war.draft(ANN), await war.awaited()) == ([BUILD, MARCH], [ANN])


async def test_an_edit_mends_a_typo_without_touching_earlier_messages(club, war):
    await war.say(ANN, BUILD)
    await war.say(ANN, MARCH, edit_of=await first_said(club, war, "move A to Fort Miegs"))
    assert await war.draft(ANN) == [BUILD, MARCH]


@pytest.mark.parametrize("since", [BUILD, "send"])
async def test_an_edit_to_an_older_or_a_sent_message_changes_nothing(club, war, since):
    message = await first_said(club, war, MARCH)
    await war.say(ANN, since)
    before = club.dump()
    with pytest.raises(StaleError):
        await war.say(ANN, PASS, edit_of=message)
    assert club.dump() == before


async def test_a_send_button_sends_only_the_draft_that_it_showed(war):
    stamp = (await war.say(ANN, MARCH)).briefing.stamp
    await war.say(ANN, BUILD)
    with pytest.raises(StaleError, match="draft has changed"):
        await war.say(ANN, "send", stamp=stamp)
    assert (await war.say(ANN, PASS, stamp=replace(stamp, edits=None))).changed


async def test_a_button_from_an_earlier_turn_does_nothing(war):
    stamp = (await war.briefing(ANN)).stamp
    await war.send(ANN, PASS)
    await war.send(BEN, PASS)
    assert await war.awaited() == [ANN]
    with pytest.raises(StaleError, match="has passed"):
        await war.say(ANN, "pass and send", stamp=stamp)


async def test_standing_orders_are_set_and_reset_by_text(war):
    outcome = await war.say(BEN, "standing retreat never at York; Standing Orders retreats to cautious")
    standing = (await war.briefing(BEN)).desk.standing
    assert (standing.general["retreat"], standing.places) == ("cautious", {"retreat": {"york": "never"}})
    assert (len(outcome.notes), outcome.changed) == (2, False)
    await war.say(BEN, "standing retreat default at York; standing retreat default")
    standing = (await war.briefing(BEN)).desk.standing
    assert ("retreat" in standing.general, standing.places) == (False, {})


@pytest.mark.parametrize("line", ["standing losses others at Detroit", "standing losses never", "standing retreat"])
async def test_a_standing_order_that_does_not_fit_changes_none(war, line):
    before = (await war.briefing(ANN)).desk.standing
    assert refused(await war.say(ANN, line)) == [line]
    assert (await war.briefing(ANN)).desk.standing == before


async def test_a_standing_order_governs_the_send_in_its_own_message(war):
    await war.say(BEN, "standing retreat never")
    await war.send(ANN, "standing retreat at-once; move A, B to Amherstburg")
    assert "Standing order `retreat at-once`" in await war.log(ANN)


async def test_an_order_for_another_decision_is_told_its_time(war):
    (problem,) = (await war.say(ANN, "place A at Erie")).problems
    assert problem.text.startswith("`place` is for when you are asked to deploy, and was not saved.")
