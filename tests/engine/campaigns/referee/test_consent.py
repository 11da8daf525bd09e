import pytest

from engine.campaigns import lookups, seats
from engine.campaigns.petitions import MOST_PETITIONS
from engine.campaigns.requests import DeniedError, StaleError
from tests.engine.campaigns.club import ANN, BEN, CAT, COMPUTER, REFEREE, STRANGER, person

BOOST = "score US to 9"


async def is_boosted(match):
    return (await match.look(lookups.outlook)).overview.scores["us"] == 9


@pytest.mark.parametrize("agree", [True, False])
async def test_a_playing_referee_s_ruling_waits_for_the_opponent(duel, agree):
    request = await duel.rule(ANN, BOOST)
    for user in (ANN, STRANGER):
        with pytest.raises(DeniedError, match="for Britain to answer"):
            await duel.answer(user, request)
    assert not await is_boosted(duel)
    await duel.answer(BEN, request, agree)
    assert await is_boosted(duel) == agree
    with pytest.raises(StaleError):
        await duel.answer(BEN, request)


async def test_words_need_no_consent_but_cannot_carry_a_ruling_past_it(duel):
    assert await duel.rule(ANN, "announce Back on Monday\nwhisper britain: Hello", reason="") is None
    assert await duel.rule(ANN, f"{BOOST}; announce Back on Monday")
    assert await duel.rule(ANN, "announce Meet Cat", appoint=person(CAT))


async def test_silence_passes_a_request_after_72_hours_even_over_a_restart(club, duel):
    await duel.rule(ANN, BOOST)
    await club.wait(hours=72, seconds=-1)
    assert not await is_boosted(duel)
    await club.restart()
    await club.wait(seconds=1)
    assert await is_boosted(duel)
    assert "went unanswered for 72 hours, and passes" in await duel.log()


@pytest.mark.parametrize(
    ("move", "text"), [("pass", "order britain: pass"), ("Detroit to Amherstburg", "move York to Amherstburg")]
)
async def test_silence_never_passes_what_would_reveal_secrets(club, duel, move, text):
    await duel.say(BEN, "standing retreat ask")
    await duel.send(ANN, move)
    before, request = await duel.position(), await duel.rule(ANN, text)
    await club.wait(days=365)
    assert await duel.position() == before
    await duel.answer(BEN, request)
    assert await duel.position() != before


async def test_the_computer_and_an_empty_seat_consent_at_once(club, duel):
    solo = await club.started(ANN, COMPUTER, referee=ANN)
    assert await solo.rule(ANN, "pause") is None
    await duel.rule(ANN, "pause")
    await duel.do(seats.leave, BEN)
    assert [(await match.card()).paused for match in (solo, duel)] == [True, True]


@pytest.mark.parametrize("line", ["pass", "move C to Kingston", "move Z to Kingston"])
async def test_blind_orders_cannot_probe_a_seat_that_nobody_guards(duel, line):
    await duel.send(ANN, "pass")
    request = await duel.rule(ANN, f"order britain: {line}")
    await duel.do(seats.give_to_computer, BEN, "britain")
    assert f"request of report {request}, so it lapses" in await duel.log()
    with pytest.raises(DeniedError, match="would tell you its secrets"):
        await duel.preview(ANN, f"order britain: {line}")


async def test_why_blind_orders_do_not_fit_is_told_to_their_seat_alone(duel):
    await duel.send(ANN, "pass")
    await duel.answer(BEN, await duel.rule(ANN, "order britain: move A to Quebec"))
    assert "do not fit" in await duel.log(ANN)
    assert ["is refused" in await duel.log(user) for user in (BEN, ANN)] == [True, False]


@pytest.mark.parametrize("text", [BOOST, "rollback to 2 reopen", "force", "dice 6 6", "result us"])
async def test_a_request_lapses_in_public_when_play_moves_on(duel, text):
    request = await duel.rule(ANN, text)
    await duel.send(ANN, "pass")
    assert f"request of report {request}, so it lapses" in await duel.log()
    with pytest.raises(StaleError):
        await duel.answer(BEN, request)


async def test_a_rollback_says_which_requests_it_ends_and_keeps_the_rest(duel):
    boost, pause = await duel.rule(ANN, BOOST), await duel.rule(ANN, "pause")
    await duel.answer(BEN, await duel.rule(ANN, "rollback to 2 reopen"))
    assert f"request of report {boost}, so it lapses" in await duel.log()
    await duel.answer(BEN, pause)
    assert (await duel.card()).paused


async def test_a_request_lapses_with_its_referee_s_office(duel):
    request = await duel.rule(ANN, "pause")
    await duel.name_referee(CAT)
    assert f"request of report {request}, so it lapses" in await duel.log()


async def test_requests_are_few_and_distinct_and_can_be_withdrawn(duel):
    requests = [await duel.rule(ANN, f"dice {face + 1}") for face in range(MOST_PETITIONS)]
    with pytest.raises(DeniedError, match="asked for that already"):
        await duel.rule(ANN, "dice 1")
    with pytest.raises(DeniedError, match="Withdraw one"):
        await duel.rule(ANN, "pause")
    await duel.answer(ANN, requests[0], agree=False)
    assert await duel.rule(ANN, "pause")


async def test_every_opponent_is_asked_even_one_who_sat_down_later(fair):
    await fair.rule(REFEREE, appoint=person(1))
    await fair.do(seats.leave, 5)
    request = await fair.rule(1, "pause")
    await fair.do(seats.take, CAT, "elm")
    for user in (2, 3, 4, CAT):
        assert not (await fair.card()).paused
        await fair.answer(user, request)
    assert (await fair.card()).paused
