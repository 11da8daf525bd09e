import pytest

from engine.campaigns import proof
from engine.campaigns.referee import appeals
from engine.campaigns.requests import DeniedError
from tests.engine.campaigns.club import ANN, BEN, CAT, REFEREE, STRANGER, person


async def readable(match, user):
    return [message.text for message in await appeals.appeals(match.club.service, user, match.id)]


async def test_an_appeal_and_its_answer_reach_nobody_else_even_after_the_end(club, war):
    log = await war.log()
    await war.do(appeals.appeal, BEN, 3, "Why, sphinx?")
    await war.do(appeals.answer, REFEREE, 1, "Because, sphinx.")
    assert await war.log() == log
    await war.rule(REFEREE, "whisper britain: Hush, sphinx.")
    await club.settle()
    assert [letter.number for letter in club.courier.letters_to(str(REFEREE))] == [1]
    assert [message.text for message in (await war.briefing(BEN)).messages] == ["Because, sphinx.", "Hush, sphinx."]
    assert (await war.briefing(ANN)).messages == ()
    await war.rule(REFEREE, "result draw")
    await war.accept_result()
    assert "sphinx" not in (await war.look(proof.export, REFEREE)).model_dump_json()


@pytest.mark.parametrize(("user", "report", "text"), [(STRANGER, 1, "?"), (BEN, 0, "?"), (BEN, 4, "?"), (BEN, 1, " ")])
async def test_an_appeal_needs_a_seat_a_report_and_a_question(war, user, report, text):
    with pytest.raises(DeniedError):
        await war.do(appeals.appeal, user, report, text)


async def test_an_opponent_reads_an_appeal_only_as_the_sole_referee_and_with_a_warning(club, war, duel):
    await war.rule(REFEREE, appoint=person(ANN))
    for match, warned_of, read in ((war, [], []), (duel, ["user 101"], ["Why?"])):
        assert await appeals.opposing_referees(club.service, BEN, match.id) == warned_of
        await match.do(appeals.appeal, BEN, 3, "Why?")
        assert await readable(match, ANN) == read


async def test_a_referee_whom_a_manager_names_cannot_read_earlier_appeals(war):
    await war.do(appeals.appeal, BEN, 3, "Why?")
    await war.name_referee(CAT)
    assert await readable(war, CAT) == []
    with pytest.raises(DeniedError, match="not sent to you"):
        await war.do(appeals.answer, CAT, 1, "Because.")


async def test_an_appeal_leads_back_to_the_position_before_its_report(war):
    await war.rule(REFEREE, "announce Hear ye")
    await war.send(ANN, "pass")
    assert await war.look(appeals.report_before, 5) == 3
