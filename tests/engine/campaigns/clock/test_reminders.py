import pytest

from engine.campaigns import preferences
from engine.campaigns.requests import DeniedError
from tests.engine.campaigns.clock.watch import due, holder, january, reminders
from tests.engine.campaigns.club import ANN


async def test_only_the_awaited_seat_has_a_deadline_and_it_gets_one_reminder_and_one_warning(club, war):
    assert (await due(war), (await holder(war, "britain")).deadline) == (january(3), None)
    told_at = []
    for hour in range(1, 72):
        await club.wait(hours=1)
        told_at += [hour] * (len(reminders(club)) - len(told_at))
    assert (told_at, reminders(club)) == ([36, 48], [(ANN, False), (ANN, True)])


async def test_play_moves_on_at_once_and_the_next_seat_has_its_whole_time(club, war):
    await club.wait(hours=5)
    await war.send(ANN, "pass")
    assert (await due(war, "britain"), (await holder(war)).deadline) == (january(3, 5), None)


@pytest.mark.parametrize("settings", [{"pace": "none"}])
async def test_with_no_pace_there_is_one_reminder_and_nothing_more(club, war):
    for _ in range(40):
        await club.wait(days=1)
    assert (reminders(club), await war.awaited(), (await holder(war)).misses) == ([(ANN, False)], [ANN], 0)


async def test_a_reminder_waits_out_quiet_hours_and_holds_up_nothing_else(club, war):
    await preferences.revise(club.service, ANN, quiet="11:00-15:00 UTC")
    await club.wait(hours=36)
    await war.rule(190, "whisper us: Hello")
    await club.wait(hours=2, minutes=59)
    assert (reminders(club), len(club.courier.letters_to("us"))) == ([], 1)
    await club.wait(minutes=1)
    assert reminders(club) == [(ANN, False)]


async def test_a_reminder_that_is_overtaken_in_the_night_is_dropped(club, war):
    await preferences.revise(club.service, ANN, quiet="11:00-15:00 UTC")
    await club.wait(hours=36)
    await war.send(ANN, "pass")
    await club.wait(hours=3)
    assert reminders(club) == []


@pytest.mark.parametrize("settings", [{"grace": "2h"}])
async def test_the_grace_begins_only_when_the_warning_can_arrive(club, war):
    await preferences.revise(club.service, ANN, quiet="10pm-8am", zone="UTC")
    await club.wait(hours=48)
    assert (await holder(war)).deadline.grace_ends == january(3, 10)
    await club.wait(hours=8)
    assert (reminders(club), await war.awaited()) == ([(ANN, True)], [ANN])


async def test_quiet_hours_need_a_zone_and_a_refusal_changes_nothing(club):
    with pytest.raises(DeniedError, match="need your time zone"):
        await preferences.revise(club.service, ANN, preferences.Notify.NEITHER, quiet="22:00-08:00")
    assert await preferences.of(club.service, ANN) == preferences.Preferences()
