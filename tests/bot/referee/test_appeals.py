"""A player's private question, and what the referee does from it."""

import pytest

from tests.bot.harness.secrecy import audit

QUESTION = "Should my militia have fired?"


@pytest.fixture
async def appeal(refereed):
    """Alice's appeal against the battle of report 4, as Rex got it."""
    await refereed.bob.type("move Amherstburg to Detroit; send")
    await refereed.alice.type(f"appeal 4: {QUESTION}")
    return refereed.rex.screen


async def test_an_appeal_and_its_answer_pass_in_private(refereed, appeal):
    assert (appeal.title, appeal.channel_id) == ("United States appeals report 4", refereed.rex.dm.id)
    assert QUESTION in appeal
    assert "Battle of Detroit" in await refereed.rex.press("Read report 4", appeal)

    await refereed.rex.fill_in("Answer", "They did fire", on=appeal)

    assert "The referee, on report 4: They did fire" in refereed.alice.screen
    assert len(refereed.reports) == 4
    await audit(refereed)


async def test_the_referee_can_hold_play_from_an_appeal(refereed, appeal):
    await refereed.rex.press("Hold play", appeal)
    await refereed.rex.press("Confirm")
    assert "Looking into report 4" in refereed.reports[-1]
    assert "paused" in await refereed.alice.type("pass; send")
    assert await refereed.awaited() == [refereed.alice]


async def test_the_rollback_form_corrects_or_reopens(refereed, appeal):
    for fixes, told in (
        ("", "apply again with the same dice"),
        ("score US to 1\nscore Britain to 2", "British score: 0 → 2"),
        ("Reopen\nscore US to 1", "are open again"),
        ("reopen fresh", "fresh dice will be rolled"),
    ):
        preview = await refereed.rex.fill_in("Roll back", "Upheld", fixes, on=appeal)
        assert "Play goes back to report 3" in preview
        assert told in preview
    await refereed.rex.press("Confirm")
    assert await refereed.awaited() == [refereed.bob]


async def test_an_appeals_controls_work_for_nobody_but_its_referees(refereed, appeal):
    await refereed.rex.rule("add", user=refereed.bob.member, reason="A second pair of eyes")
    assert "No appeal" in await refereed.bob.run("referee appeals")
    for person in (refereed.alice, refereed.bob, refereed.olive, refereed.ada):
        refusal = "was not sent to you" if person is refereed.bob else "Only this campaign's referee"
        for do in ("hold", "appeals", "answer-appeal"):
            forged = appeal.button_id("Hold play").replace("hold", do)
            assert refusal in await person.press_id(forged, refereed.reports[-1])
    assert not any(QUESTION in shown for shown in refereed.bob.seen)


async def test_with_closed_dms_the_channel_calls_the_referee_and_says_no_more(refereed):
    rex, bob = refereed.rex, refereed.bob
    rex.close_dms()
    bob.close_dms()
    await bob.run("appeal", report=3, question=QUESTION)
    await bob.run("appeal", report=2, question="And this? " * 140)
    call = refereed.posts[-1]
    assert call.pinged == [rex.id]
    assert "Britain" not in call
    assert "Only this campaign's referee" in await refereed.alice.press("Read it", call)

    listing = await rex.press("Read it", call)
    assert len(listing.text) < 300
    assert QUESTION in await rex.press("Open 1")
    await rex.fill_in("Answer", "They did fire")

    assert "They did fire" in await bob.my_turn()
    await audit(refereed)


async def test_an_appeal_to_ones_opponent_is_warned_of_and_sent_once(front):
    bob, heard = front.bob, len(front.alice.seen)
    assert "Alice will read this" in await bob.run("appeal", report=3, question=QUESTION)
    assert "Nothing has changed" in await bob.press("Cancel")
    warning = await bob.run("appeal", report=3, question=QUESTION)
    assert len(front.alice.seen) == heard

    await bob.press("Send it anyway")
    await bob.press_id(warning.button_id("Send it anyway"), warning)

    assert [shown.title for shown in front.alice.seen[heard:]] == ["Britain appeals report 3"]


async def test_an_appeal_needs_a_report_and_a_question(refereed):
    for line in ("appeal", "appeal why was that?", "appeal 3", "appeal 9 Why?"):
        assert "a report's number from 1 to 3" in await refereed.bob.type(line)
