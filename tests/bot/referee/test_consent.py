"""Requests by a referee who is not neutral. In `front`, Alice referees and plays."""

import pytest

from tests.bot.conftest import take_up_positions
from tests.bot.harness.secrecy import audit


@pytest.fixture
async def front(club):
    """With no deadlines, so that days can pass and play stay where it is."""
    await club.begin(scenario="1812", pace="none")
    await take_up_positions(club)
    return club


async def ask_for_points(front):
    return await front.alice.rule("edit", edits="score US to 5", reason="A house rule")


async def test_only_the_opponent_can_consent_and_only_once(front):
    request = await ask_for_points(front)
    assert "Your consent is asked" in request.alert
    for person in (front.alice, front.olive, front.add_admin()):
        assert "for Britain to answer" in await person.press("Consent", request)
    assert "for Britain to answer" in await front.olive.press("Refuse", request)
    assert "no hidden details for you" in await front.bob.press("What it means for me", request)
    assert "United States 0" in await front.olive.run("status")

    await front.bob.press("Consent", request)

    assert "United States 5" in front.reports[-1]
    assert "no longer open" in await front.bob.press("Consent", request)


async def test_a_button_from_the_time_that_a_restore_lost_answers_no_later_request_of_the_same_number(front):
    backup = front.back_up()
    await front.wait(60)
    await front.alice.rule("announce", text="Bear with me")
    lost = await ask_for_points(front)
    await front.restart(after=60, from_backup=backup)
    request = await front.alice.rule("edit", edits="score US to 9", reason="Another")
    assert request.button_id("Consent") == lost.button_id("Consent")

    assert "time that was lost" in await front.bob.press("Consent", lost)
    assert "United States 0" in await front.olive.run("status")
    await front.bob.press("Consent", request)
    assert "United States 9" in front.reports[-1]


async def test_a_request_that_was_refused_after_a_backup_does_not_pass_by_silence_once_that_is_restored(front):
    request = await ask_for_points(front)
    backup = front.back_up()
    await front.bob.press("Refuse", request)
    await front.restart(after=60, from_backup=backup)
    assert "so it lapses" in front.reports[-1]
    await front.idle(hours=100)
    assert "United States 0" in await front.olive.run("status")


async def test_a_refused_or_withdrawn_request_never_passes(front):
    for person, told in ((front.bob, "Britain refuses"), (front.alice, "is withdrawn")):
        request = await ask_for_points(front)
        await person.press("Refuse", request)
        assert told in front.reports[-1]
        assert "no longer open" in await front.bob.press("Consent", request)
    await front.idle(hours=100)
    assert "United States 0" in await front.olive.run("status")


async def test_the_opponent_alone_reads_what_a_request_does_to_their_blocks(front):
    request = await front.alice.rule("edit", edits="remove 1 British block from York", reason="Deserted")
    details = await front.bob.press("What it means for me", request)
    assert "🔒 If the request passes: British blocks at York: H" in details
    assert "no hidden details" not in details
    await front.alice.press("What it means for me", request)
    await audit(front)


async def test_silence_passes_a_request_after_72_hours_unless_it_reveals_secrets(front):
    await ask_for_points(front)
    revealing = await front.alice.rule("orders", side="britain", orders="pass", reason="Bob is away")
    assert "silence never passes it" in revealing
    await front.idle(hours=71)
    assert front.reports[-1] == revealing

    await front.idle(hours=1)

    assert "went unanswered for 72 hours" in front.reports[-1]
    assert "United States 5" in front.reports[-1]
    await front.idle(hours=1000)
    assert await front.awaited() == [front.bob]


async def test_the_computer_consents_at_once(club):
    await club.begin(computer=True, scenario="1812")
    assert "Referee “Alice” rules" in await club.alice.rule("pause", reason="Tea")


async def test_a_referee_named_by_an_admin_sees_nothing_until_both_players_consent(front):
    ada = front.add_admin()
    await ada.run("campaign referee", user=ada.member)
    assert "names “Ada” as the referee" in front.reports[-1]
    assert "Only this campaign's referee" in await front.alice.run("referee pause", reason="Habit")
    assert "Ask for consent" in (await ada.run("referee edit", edits="move York to Quebec", reason="Test")).buttons
    await ada.run("referee view")
    await ada.press("Ask the players")
    request = front.reports[-1]
    await front.alice.press("Consent", request)
    await front.idle(hours=100)
    assert "only if they consent" in await ada.run("referee view")
    await ada.run("campaign export")
    await audit(front)

    await front.bob.press("Consent", request)

    assert (await ada.run("referee view")).title.startswith("The true map")
    assert "Ada (can see all)" in front.lobby


async def test_manage_server_does_not_let_a_seated_referee_end_the_campaign_alone(club):
    club.alice = club.add_admin()
    await club.begin(scenario="1812")
    assert (await club.alice.run("campaign end")).buttons == ["Ask for consent", "Cancel"]


async def test_leaving_a_seat_brings_no_sight(front):
    await front.alice.run("campaign leave")
    assert (await front.alice.run("referee view")).buttons == ["Ask the players"]


async def test_a_referee_who_has_seen_everything_needs_consent_to_sit(refereed):
    rex = refereed.rex
    await rex.run("referee view")
    await refereed.bob.run("campaign leave")
    assert "I have asked United States" in await rex.press("Play Britain", refereed.reports[-1])
    assert "Britain: open seat" in refereed.lobby

    await refereed.alice.press("Consent", refereed.reports[-1])

    assert "Britain: Rex" in refereed.lobby
    assert "You hold a seat" in await rex.run("referee view")
