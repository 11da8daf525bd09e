"""The worker with a full disk, a broken campaign, a stuck computer player, and players who cannot be heard."""

import asyncio
import sqlite3
import threading
from contextlib import closing

import pytest

from engine.campaigns import disk, worker
from engine.campaigns.worker import FIRST_DELAY, LONGEST_REST, MOST_FAULTY_ATTEMPTS, THINKERS, Worker
from engine.store.times import Timekeeping
from engine.store.writer import Writer
from tests.engine.campaigns.club import BEN, COMPUTER, WAR


async def fill_the_disk(*_):
    with closing(sqlite3.connect(":memory:")) as database:
        database.executescript("PRAGMA max_page_count = 1; CREATE TABLE too_much (of_it)")


async def tick(running):
    await running.run_due()
    await running.idle()


async def test_a_full_disk_is_told_from_a_fault_of_ours():
    with pytest.raises(sqlite3.OperationalError, match="disk is full") as full:
        await fill_the_disk()
    with closing(sqlite3.connect(":memory:")) as database, pytest.raises(sqlite3.OperationalError) as fault:
        database.execute("SELECT * FROM nowhere")
    assert [disk.has_failed(error) for error in (full.value, fault.value, KeyError())] == [True, False, False]


async def test_a_post_that_cannot_be_struck_off_is_not_made_again(club, lobby, monkeypatch, caplog):
    running = Worker(club.service, club.courier)
    with monkeypatch.context() as patch:
        patch.setattr(Writer, "remove_parcel", fill_the_disk)
        for pause in (FIRST_DELAY, FIRST_DELAY, FIRST_DELAY, LONGEST_REST):
            await tick(running)
            club.clock.now += pause
    assert caplog.text.count(disk.ADVICE) == 3, "it rests twice as long after the second failure"
    await tick(running)
    assert len(club.courier.tried) == 1
    assert club.dump()["outbox"] == []


async def test_a_full_disk_never_has_a_letter_given_up(club, lobby):
    running = Worker(club.service, fill_the_disk)
    for _ in range(MOST_FAULTY_ATTEMPTS + 1):
        await tick(running)
        club.clock.now += worker.LONGEST_DELAY
    assert len(club.dump()["outbox"]) == 1


async def test_no_deadline_falls_while_a_player_may_be_unheard(club):
    async def let_months_pass(running):
        for _ in range(3):
            club.clock.advance(days=30)
            await tick(running)

    war = await club.at_war(clock=Timekeeping())
    before = await war.log()
    await let_months_pass(Worker(club.service, club.courier, hears_everyone=lambda: False))
    assert await war.log() == before
    await let_months_pass(Worker(club.service, club.courier))
    assert await war.log() != before


async def test_stuck_computer_players_hold_up_no_other(club, monkeypatch):
    matches = [await club.started(COMPUTER, BEN) for _ in range(THINKERS + 1)]
    all_thinking, choose = threading.Barrier(len(matches), timeout=60), WAR.choose

    def once_all_think(game, desk, chance):
        all_thinking.wait()
        return choose(desk, chance)

    monkeypatch.setattr(type(WAR), "choose", once_all_think)
    monkeypatch.setattr(worker, "LONG_TURN_SECONDS", 0.01)
    await club.settle()
    assert await asyncio.gather(*(match.awaited() for match in matches)) == [[BEN]] * len(matches)


async def test_more_stuck_channels_than_there_are_couriers_hold_up_no_other(club, monkeypatch):
    *stuck, sound = [await club.lobby() for _ in range(worker.COURIERS + 1)]
    reached, deliver = asyncio.Event(), type(club.courier).__call__

    async def once_the_sound_one_is_reached(courier, parcel):
        await deliver(courier, parcel)
        if parcel.campaign_id == sound.id:
            reached.set()
        await reached.wait()

    monkeypatch.setattr(type(club.courier), "__call__", once_the_sound_one_is_reached)
    monkeypatch.setattr(worker, "LONG_TURN_SECONDS", 0.01)
    await asyncio.wait_for(club.settle(), 60)
    assert {parcel.campaign_id for parcel in club.courier.delivered} == {each.id for each in (*stuck, sound)}
