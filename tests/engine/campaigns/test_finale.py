import pytest

from engine.campaigns import endings, finale, founding, proof
from engine.campaigns.requests import DeniedError, StaleError
from engine.core.verify import verify
from engine.store.records import Status
from tests.engine.campaigns.club import ANN, BEN, MANAGER, REFEREE, STRANGER


async def is_final(match):
    return (await match.card()).status is Status.FINISHED


async def test_a_result_is_final_when_all_accept_and_then_rollback_ends(war):
    await war.rule(REFEREE, "result britain")
    for user in (ANN, BEN):
        assert not await is_final(war)
        await war.do(finale.accept, user)
    assert await is_final(war)
    with pytest.raises(DeniedError, match="is over"):
        await war.rule(REFEREE, "rollback to 3")


async def test_a_result_is_final_after_48_hours_even_over_a_restart(club, war):
    await war.do(endings.concede, ANN)
    await club.wait(hours=48, seconds=-1)
    assert not await is_final(war)
    await club.restart()
    await club.wait(seconds=1)
    assert await is_final(war)


async def test_a_pause_stops_the_clock_and_resuming_starts_it_afresh(club, war):
    await war.do(endings.concede, ANN)
    await war.rule(REFEREE, "pause")
    await club.wait(days=30)
    await war.rule(REFEREE, "resume")
    await club.wait(hours=47)
    assert not await is_final(war)
    await club.wait(hours=1)
    assert await is_final(war)


async def test_a_campaign_abandoned_in_a_pause_can_still_be_ended(club, war):
    await war.rule(REFEREE, "pause")
    await war.manage(founding.end, MANAGER)
    await club.wait(hours=48)
    assert await is_final(war)


async def test_a_rollback_from_a_result_forgets_its_clock_and_who_accepted(club, war):
    await war.do(endings.concede, ANN)
    await war.do(finale.accept, BEN)
    await war.rule(REFEREE, "rollback to 3")
    await club.wait(days=30)
    assert await war.awaited() == [ANN]
    await war.do(endings.concede, BEN)
    with pytest.raises(StaleError):
        await war.do(finale.accept, ANN, 4)
    await war.do(finale.accept, ANN)
    assert not await is_final(war)


async def test_a_timely_request_is_heard_before_the_result_though_both_fell_due_in_an_outage(club, duel):
    await duel.do(endings.concede, ANN)
    await duel.rule(ANN, "rollback to 3")
    await club.wait(hours=71)
    await club.restart()
    await club.wait(days=30)
    assert await duel.awaited() == [ANN]


async def test_a_loser_cannot_keep_the_result_open_with_one_request_after_another(club, duel):
    await duel.do(endings.concede, ANN)
    first = await duel.rule(ANN, "rollback to 3")
    await club.wait(hours=71)
    await duel.rule(ANN, "rollback to 2")
    await duel.answer(ANN, first, agree=False)
    assert await is_final(duel)


async def test_secrets_are_kept_until_the_result_is_final_and_then_all_are_told(war):
    await war.rule(REFEREE, "place British infantry 4 at York")
    await war.rule(REFEREE, "result us")
    for user, seats in ((ANN, {"us"}), (STRANGER, set())):
        export = await war.look(proof.export, user)
        assert {chapter.given.seat for chapter in export.reports if chapter.given} == seats
        assert export.secret_rolls == ()
        assert not any(chapter.position for chapter in export.reports)
        assert "blocks at York" not in export.model_dump_json()
        assert verify(export.model_dump_json()).unopened_seals == 2
    for lookup in ((proof.story,), (proof.past_outlook, ANN, 3, "britain")):
        with pytest.raises(DeniedError, match="result is final"):
            await war.look(*lookup)

    await war.accept_result()
    export = await war.look(proof.export, STRANGER)
    verdict = verify(export.model_dump_json())
    assert (verdict.problem, verdict.opened_seals, verdict.secret_rolls) == (None, 2, 22)
    assert [bool(chapter.position) for chapter in export.reports[:5]] == [True] * 5
    ((report, secret),) = (await war.look(proof.story)).secret_rulings
    assert (report, secret.audience.seats) == (4, ("britain",))
    assert (await war.look(proof.past_outlook, ANN, 3, "britain")).viewer.seat == "britain"
