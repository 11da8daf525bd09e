import pytest

from engine.campaigns import seats
from engine.campaigns.clock import outage, respite
from engine.campaigns.founding import read_timekeeping
from engine.campaigns.requests import DeniedError
from tests.engine.campaigns.clock.watch import due, holder, january, reminders
from tests.engine.campaigns.club import ANN, BEN, COMPUTER, REFEREE


async def test_an_extension_is_public_and_capped_for_a_deadline_and_for_the_campaign(war):
    assert await war.do(respite.extend, ANN) == january(4)
    assert "United States takes 24 hours more, until `2030-01-04 00:00 UTC`." in await war.log()
    with pytest.raises(DeniedError, match="You have 48 hours left"):
        await war.do(respite.extend, ANN, "49h")
    with pytest.raises(DeniedError, match="no deadline just now"):
        await war.do(respite.extend, BEN)
    for _ in range(4):
        await war.send(ANN, "pass")
        await war.send(BEN, "pass")
        await war.do(respite.extend, ANN, "3 days")
    await war.send(ANN, "pass")
    await war.send(BEN, "pass")
    with pytest.raises(DeniedError, match="You have 24 hours left"):
        await war.do(respite.extend, ANN, "25h")


async def test_an_extension_in_the_grace_counts_from_now(club, war):
    await club.wait(hours=48)
    await club.wait(hours=20)
    await war.do(respite.extend, ANN, "6h")
    assert (await due(war), (await holder(war)).deadline.grace_ends) == (january(4, 2), None)


@pytest.mark.parametrize("line", ["extend us by 5 days", "extend United States 5d", "extend by 5 days", "extend 120h"])
async def test_even_a_seated_referee_extends_without_consent(club, line):
    duel = await club.at_war(referee=ANN, clock=read_timekeeping())
    assert await duel.rule(ANN, line) is None
    assert await due(duel) == january(8)
    assert (await duel.reports())[-1].ruling


async def test_a_new_pace_gives_a_fresh_deadline_and_a_new_policy_does_not(club, war):
    await club.wait(hours=47)
    await war.rule(REFEREE, "policy wait; grace 3h")
    assert await due(war) == january(3)
    await war.rule(REFEREE, "pace 9am London")
    assert await due(war) == january(4, 9)
    assert "United States has until `2030-01-04 09:00 UTC`" in await war.log()
    await war.rule(REFEREE, "pace none")
    with pytest.raises(DeniedError, match="no such deadline"):
        await war.rule(REFEREE, "extend by 1 day")


@pytest.mark.parametrize(("settings", "after"), [({}, january(13)), ({"pace": "23:00 UTC"}, january(11, 23))])
async def test_a_referees_pause_stops_the_clock_and_keeps_what_was_left(club, war, after):
    await club.wait(hours=6)
    await war.rule(REFEREE, "pause")
    await club.wait(days=10)
    await war.rule(REFEREE, "resume")
    assert (await due(war), reminders(club)) == (after, [])


async def test_a_clock_never_starts_again_with_only_minutes_left(club, war):
    await club.wait(hours=47, minutes=58)
    await war.rule(REFEREE, "pause")
    await club.wait(days=1)
    await war.rule(REFEREE, "resume")
    assert await due(war) == january(4, 0, 58)


async def test_a_pause_needs_everyone_stops_only_the_clock_and_ends_by_itself(club, war):
    with pytest.raises(DeniedError, match="within the next 30 days"):
        await war.do(respite.propose_pause, ANN, "5 weeks")
    assert await war.do(respite.propose_pause, ANN, "10 days") == ["britain"]
    assert (await war.card()).recess_until is None
    await war.answer(BEN, await war.latest())
    await war.send(ANN, "pass")

    await club.wait(days=9, hours=23)
    assert (reminders(club), (await war.card()).recess_until) == ([], january(11))
    await club.wait(hours=1)

    assert await due(war, "britain") == january(13)
    assert (await war.reports())[-1].alerts == ("britain",)


async def test_silence_agrees_to_no_pause(club, war):
    await war.do(respite.propose_pause, BEN, "20 days")
    await club.wait(hours=80)
    assert (await war.card()).recess_until is None


async def test_a_pause_ends_early_by_agreement_and_the_computer_always_agrees(club):
    match = await club.started(ANN, COMPUTER, clock=read_timekeeping())
    with pytest.raises(DeniedError, match="No pause has been agreed"):
        await match.do(respite.propose_resuming, ANN)
    assert await match.do(respite.propose_pause, ANN, "2 weeks") == []
    await club.wait(days=3)
    await match.do(respite.propose_resuming, ANN)
    assert await due(match) == january(6)


async def test_an_outage_is_given_back_once_with_one_notice(club, war):
    idle = await club.at_war()
    club.clock.advance(hours=30)
    await outage.beat(club.service)
    club.clock.advance(days=2)
    await club.restart()

    for _ in range(2):
        await outage.beat(club.service)
        await club.wait(minutes=2)
        await club.restart()

    assert (await due(war), reminders(club)) == (january(5), [])
    assert (await war.log()).count("The bot was down for 48 hours") == 1
    assert "was down" not in await idle.log()


async def test_an_outage_gives_time_back_to_a_grace_a_request_and_a_result_but_not_to_a_stopped_clock(club, war):
    asking, ended, paused = [await club.at_war(referee=ANN, clock=read_timekeeping()) for _ in range(3)]
    await paused.answer(BEN, await paused.rule(ANN, "pause"))
    await club.wait(hours=48)
    await asking.rule(ANN, "policy hold")
    await ended.answer(BEN, await ended.rule(ANN, "result draw"))
    await outage.beat(club.service)

    club.clock.advance(days=5)
    await outage.beat(club.service)
    await club.settle()

    assert (await holder(war)).deadline.grace_ends == january(9)
    assert (await asking.campaign()).record.petitions[0].passes_at == january(11)
    assert (await ended.card()).final_at == january(10)
    assert "was down" not in await paused.log()


async def test_a_quick_restart_is_no_outage(club, war):
    await outage.beat(club.service)
    club.clock.advance(minutes=4)
    await outage.beat(club.service)
    assert await due(war) == january(3)


async def test_someone_without_a_seat_gets_no_time(war):
    await war.do(seats.leave, ANN)
    for action, arguments in ((respite.extend, ()), (respite.propose_pause, ("1 week",))):
        with pytest.raises(DeniedError, match="no seat"):
            await war.do(action, ANN, *arguments)


async def test_no_timer_runs_between_an_outage_and_its_repayment(club, war):
    await club.wait(hours=48)
    await outage.beat(club.service)
    club.clock.advance(days=2)

    await war.say(BEN, "pass")
    await club.settle()
    await outage.beat(club.service)

    assert "has missed" not in await war.log()
    assert (await holder(war)).deadline.grace_ends == january(6)


@pytest.mark.parametrize("settings", [{"pace": "48h except weekends"}])
@pytest.mark.parametrize(("pause", "expected"), [("3 days", january(8)), ("14 days", january(17))])
async def test_the_time_that_was_left_is_not_spent_on_days_off(club, war, pause, expected):
    await war.do(respite.propose_pause, ANN, pause)
    await war.answer(BEN, await war.latest())
    await club.wait(days=int(pause.split()[0]))

    assert await due(war) == expected
