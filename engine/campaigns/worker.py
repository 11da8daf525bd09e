"""Work that nobody is waiting on: delivering the outbox, timers, and the turns of the computer and the absent."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from datetime import timedelta

from engine.campaigns import faults, finale, timers, turns
from engine.campaigns.clock import absence, misses, outage, recess, reminders
from engine.campaigns.referee import consent
from engine.campaigns.service import Service
from engine.store.letters import (
    AppealLetter,
    FaultLetter,
    Letter,
    LobbyLetter,
    NewsLetter,
    OustedLetter,
    Parcel,
    ReminderLetter,
    ReportLetter,
    TurnLetter,
)
from engine.store.records import Setback

__all__ = [
    "AppealLetter",
    "Courier",
    "FaultLetter",
    "Letter",
    "LobbyLetter",
    "NewsLetter",
    "OustedLetter",
    "Parcel",
    "ReminderLetter",
    "ReportLetter",
    "TryLaterError",
    "TurnLetter",
    "Worker",
]

log = logging.getLogger(__name__)

FIRST_DELAY = timedelta(seconds=5)
LONGEST_DELAY = timedelta(hours=1)
MOST_FAULTY_ATTEMPTS = 5

Courier = Callable[[Parcel], Awaitable[None]]
"""Delivers one parcel. It may be given the same one again, after a crash or a lost reply."""


class TryLaterError(Exception):
    """The destination cannot be reached just now."""


class Worker:
    """Each commit wakes it, and `run_due` catches up after a failure or a restart. No campaign waits on another."""

    def __init__(self, service: Service, courier: Courier) -> None:
        self._service = service
        self._courier = courier
        self._tasks: dict[int, asyncio.Task[None]] = {}
        self._woken: set[int] = set()
        service.on_commit = self.wake

    def wake(self, campaign_id: int) -> None:
        self._woken.add(campaign_id)
        if campaign_id not in self._tasks:
            self._tasks[campaign_id] = asyncio.create_task(self._work(campaign_id))

    async def run_due(self) -> None:
        for campaign_id in await self._service.reader.campaigns_due(self._service.clock()):
            self.wake(campaign_id)

    async def idle(self) -> None:
        while self._tasks:
            await asyncio.wait(self._tasks.values())

    async def stop(self) -> None:
        """Whatever is cut short is still on disk, and is taken up at the next start."""
        self._service.on_commit = lambda campaign_id: None
        for task in self._tasks.values():
            task.cancel()
        await asyncio.gather(*self._tasks.values(), return_exceptions=True)
        self._tasks.clear()  # A task that is cancelled before its first step never takes itself out.

    async def _work(self, campaign_id: int) -> None:
        try:
            while campaign_id in self._woken:
                self._woken.discard(campaign_id)
                await self._drain(campaign_id)
                if not await outage.is_unpaid(self._service):
                    await self._keep_time(campaign_id)
                    await self._answer_for_seats(campaign_id)
        except Exception as error:
            log.error("Work on campaign %d failed, and will be tried again\n%s", campaign_id, faults.describe(error))
        finally:
            del self._tasks[campaign_id]

    async def _drain(self, campaign_id: int) -> None:
        held_up: set[str | None] = set()
        for parcel in await self._service.reader.outbox(campaign_id):
            is_due = parcel.due_at <= self._service.clock().timestamp()
            if parcel.destination in held_up or not is_due or not await self._deliver(parcel):
                held_up.add(parcel.destination)

    async def _deliver(self, parcel: Parcel) -> bool:
        """Whether the parcel is done with. One that our own fault keeps back is given up, lest it block the rest."""
        done, faulty, letter = True, False, parcel.letter
        if isinstance(letter, ReminderLetter) and await self._held_for_quiet(parcel, letter.user):
            return False
        try:
            if not isinstance(letter, ReminderLetter) or await reminders.is_wanted(
                self._service, parcel.campaign_id, letter
            ):
                await self._courier(parcel)
        except TryLaterError:
            done = False
        except Exception as error:
            log.error(
                "A %s letter of campaign %d failed\n%s", parcel.letter.kind, parcel.campaign_id, faults.describe(error)
            )
            done, faulty = parcel.faults + 1 >= MOST_FAULTY_ATTEMPTS, True
        async with self._service.database.transaction() as writer:
            if faulty:
                await writer.note_parcel_fault(parcel.id)
            if done:
                await writer.remove_parcel(parcel.id)
            else:
                await writer.postpone_parcel(parcel.id, self._service.clock() + _delay_after(parcel.attempts))
        return done

    async def _held_for_quiet(self, parcel: Parcel, user_id: int) -> bool:
        until = await reminders.quiet_until(self._service, user_id)
        if until is None:
            return False
        async with self._service.database.transaction() as writer:
            await writer.hold_parcel(parcel.id, until)
        return True

    async def _answer_for_seats(self, campaign_id: int) -> None:
        record, now = await self._service.reader.campaign(campaign_id), self._service.clock()
        try:
            for seat in timers.thinking(record, now) if record else ():
                await self._play_seat(campaign_id, seat)
            for seat in timers.overdue(record, now) if record else ():
                await misses.enforce(self._service, campaign_id, seat)
        except Exception as error:
            log.error("The computer failed in campaign %d\n%s", campaign_id, faults.describe(error))
            await self._rest_computer(campaign_id)

    async def _play_seat(self, campaign_id: int, seat: str) -> None:
        """It thinks off the event loop and outside the transaction, from its own desk alone."""
        service = self._service
        campaign = await service.load(campaign_id)
        held = campaign.record.seats[seat]
        if held.asked is None:
            return
        orders = await asyncio.to_thread(
            campaign.position.game.choose, campaign.desk(seat).holding(()), service.chance()
        )
        async with service.changing(campaign_id) as change:
            if seat in timers.thinking(change.record, change.now) and change.record.seats[seat].prompt == held.prompt:
                await turns.submit(change, seat, orders)

    async def _rest_computer(self, campaign_id: int) -> None:
        """It waits longer after each failure, until play moves on."""
        async with self._service.changing(campaign_id) as change:
            failures = change.record.setback.failures if change.record.setback else 0
            change.record.setback = Setback(failures=failures + 1, retry_at=change.now + _delay_after(failures))

    async def _keep_time(self, campaign_id: int) -> None:
        record = await self._service.reader.campaign(campaign_id)
        if record and any(alarm <= self._service.clock() for alarm in timers.alarms(record)):
            async with self._service.changing(campaign_id) as change:
                await absence.end_those_due(change)
                await recess.end_if_due(change)
                await reminders.send_due(change)
                await consent.settle(change)
                await finale.settle(change)


def _delay_after(earlier_failures: int) -> timedelta:
    return min(FIRST_DELAY * (1 << min(earlier_failures, 20)), LONGEST_DELAY)
