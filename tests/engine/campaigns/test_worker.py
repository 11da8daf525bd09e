import asyncio
import threading

import pytest

from engine.campaigns import endings, seats
from engine.campaigns.worker import (
    FIRST_DELAY,
    LONGEST_DELAY,
    MOST_FAULTY_ATTEMPTS,
    LobbyLetter,
    ReportLetter,
    TryLaterError,
    Worker,
)
from tests.engine.campaigns.club import ANN, BEN, CAT, COMPUTER, WAR


async def retry(club, times=1):
    for _ in range(times):
        club.clock.now += LONGEST_DELAY
        await club.settle()


async def test_each_commit_starts_delivery(club, lobby):
    worker = Worker(club.service, club.courier)
    await lobby.do(seats.take, ANN, "us")
    await worker.idle()
    assert club.courier.letters_to(None) == [LobbyLetter(), LobbyLetter()]
    assert club.dump()["outbox"] == []


async def test_every_report_is_posted_once_and_each_turn_is_called_once(club, war):
    await war.say(ANN, "pass")
    await retry(club, 2)
    reports = [letter.number for letter in club.courier.letters_to(None) if isinstance(letter, ReportLetter)]
    assert reports == [1, 2, 3]
    assert [len(club.courier.letters_to(seat.id)) for seat in WAR.seats] == [2, 1]


@pytest.mark.parametrize("error", [TryLaterError(), KeyError()])
@pytest.mark.parametrize("destination", [None, "us"])
async def test_a_failing_destination_keeps_its_order_and_holds_up_no_other(club, war, destination, error):
    parcels = await club.service.reader.outbox(war.id)
    held = [parcel.id for parcel in parcels if parcel.destination == destination]
    others = [parcel.id for parcel in parcels if parcel.destination != destination]
    club.courier.trouble = lambda parcel: error if parcel.id == held[0] else None
    await club.settle()
    await club.settle()
    assert [parcel.id for parcel in club.courier.delivered] == others
    club.courier.trouble = None
    await retry(club)
    assert [parcel.id for parcel in club.courier.delivered] == others + held


async def test_the_wait_doubles_up_to_a_limit_and_the_letter_is_never_given_up(club, lobby):
    club.courier.trouble = lambda parcel: TryLaterError()
    await club.settle()
    for attempts in range(1, 14):
        club.clock.now += min(FIRST_DELAY * 2 ** (attempts - 1), LONGEST_DELAY)
        club.clock.advance(seconds=-1)
        await club.settle()
        assert len(club.courier.tried) == attempts
        club.clock.advance(seconds=1)
        await club.settle()
        assert len(club.courier.tried) == attempts + 1


async def test_a_letter_that_we_cannot_make_is_given_up_for_the_rest(club, lobby, caplog):
    await lobby.do(seats.take, ANN, "us")
    broken, sound = await club.service.reader.outbox(lobby.id)
    secret = "march on Quebec"
    club.courier.trouble = lambda parcel: ValueError(secret) if parcel.id == broken.id else None
    await retry(club, MOST_FAULTY_ATTEMPTS)
    assert club.courier.delivered == [sound]
    assert caplog.text.count("ValueError") == MOST_FAULTY_ATTEMPTS
    assert secret not in caplog.text


async def test_an_outage_does_not_use_up_the_attempts_allowed_for_faults(club, lobby):
    club.courier.trouble = lambda parcel: TryLaterError()
    await retry(club, MOST_FAULTY_ATTEMPTS)
    club.courier.trouble = lambda parcel: ValueError()
    await retry(club)
    club.courier.trouble = None
    await retry(club)
    assert club.courier.letters_to(None) == [LobbyLetter()]


async def test_a_delivery_that_hangs_holds_up_no_other_campaign_and_is_made_again_after_a_restart(club):
    stuck, free = await club.lobby(), await club.lobby()
    arrivals = {stuck.id: asyncio.Event(), free.id: asyncio.Event()}

    async def courier(parcel):
        arrivals[parcel.campaign_id].set()
        if parcel.campaign_id == stuck.id:
            await asyncio.Event().wait()

    worker = Worker(club.service, courier)
    await worker.run_due()
    await asyncio.wait_for(asyncio.gather(*(arrival.wait() for arrival in arrivals.values())), 10)
    await worker.stop()
    await club.restart()
    await club.settle()
    assert stuck.id in [parcel.campaign_id for parcel in club.courier.delivered]


async def test_a_worker_stopped_before_it_began_is_idle(club, lobby):
    worker = Worker(club.service, club.courier)
    worker.wake(lobby.id)
    await worker.stop()
    await asyncio.wait_for(worker.idle(), 2)
    assert club.courier.tried == []


async def test_the_computer_resumes_after_a_restart_though_the_channel_is_out_of_reach(club):
    match = await club.started(COMPUTER, BEN)
    await club.restart()
    club.courier.trouble = lambda parcel: None if parcel.destination else TryLaterError()
    await club.settle()
    assert await match.awaited() == [BEN]
    assert [parcel.destination for parcel in club.courier.delivered] == ["britain"]


async def test_a_computer_that_fails_holds_up_no_other_campaign_and_tries_again(club, monkeypatch):
    failing, other = await club.started(COMPUTER, BEN), await club.lobby()
    with monkeypatch.context() as patch:
        patch.setattr(type(WAR), "choose", lambda game, desk, chance: ())
        await club.settle()
    assert await failing.awaited() == [None]
    assert other.id in [parcel.campaign_id for parcel in club.courier.delivered]
    club.clock.now += FIRST_DELAY
    await club.settle()
    assert await failing.awaited() == [BEN]


async def test_a_computer_that_keeps_failing_waits_twice_as_long_each_time_even_over_a_restart(club, monkeypatch):
    attempts = []
    monkeypatch.setattr(type(WAR), "choose", lambda game, desk, chance: attempts.append(desk) or ())
    await club.started(COMPUTER, BEN)
    await club.settle()
    await club.restart()
    for failures in range(1, 13):
        club.clock.now += min(FIRST_DELAY * 2 ** (failures - 1), LONGEST_DELAY)
        club.clock.advance(seconds=-1)
        assert await club.service.reader.campaigns_due(club.clock()) == []
        await club.settle()
        assert len(attempts) == failures
        club.clock.advance(seconds=1)
        await club.settle()
        assert len(attempts) == failures + 1


async def test_a_computer_that_fails_stops_no_timer(club, monkeypatch):
    monkeypatch.setattr(type(WAR), "choose", lambda game, desk, chance: ())
    match = await club.started(COMPUTER, BEN)
    await match.name_referee(CAT)
    await match.rule(CAT, "pause")
    await club.wait(hours=72)
    assert (await match.card()).paused


async def test_two_workers_play_the_computer_s_turn_once(club):
    match = await club.started(COMPUTER, BEN)
    await asyncio.gather(club.settle(), club.settle())
    assert (await match.log()).count("sealed orders are in") == 1


async def test_players_act_while_the_computer_thinks_and_a_late_answer_is_dropped(club, monkeypatch, caplog):
    match = await club.started(COMPUTER, BEN)
    thinking, released, choose = threading.Event(), threading.Event(), WAR.choose

    def slowly(game, desk, chance):
        thinking.set()
        released.wait(10)
        return choose(desk, chance)

    monkeypatch.setattr(type(WAR), "choose", slowly)
    settling = asyncio.create_task(club.settle())
    await asyncio.to_thread(thinking.wait, 10)
    await match.do(endings.concede, BEN)
    released.set()
    await settling
    assert (await match.log()).endswith("Britain concedes")
    assert caplog.text == ""
