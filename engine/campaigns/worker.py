"""Work that nobody is waiting on: delivering the outbox, timers, and the turns of the computer and the absent."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import ExitStack, asynccontextmanager
from dataclasses import dataclass
from datetime import timedelta

from engine.campaigns import disk, faults, finale, timers, turns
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
LONGEST_REST = timedelta(minutes=2)
THINKERS = 2
COURIERS = 16
LONG_TURN_SECONDS = 10

Courier = Callable[[Parcel], Awaitable[None]]
"""Delivers one parcel. It may be given the same one again, after a crash or a lost reply."""


class TryLaterError(Exception):
    """The destination cannot be reached just now."""


@dataclass(frozen=True)
class _Attempt:
    """What came of trying to deliver a parcel."""

    parcel: Parcel
    is_done: bool
    is_faulty: bool = False


class Worker:
    """Each commit wakes it, and `run_due` catches up after a failure or a restart. No campaign waits on another."""

    def __init__(self, service: Service, courier: Courier, hears_everyone: Callable[[], bool] = lambda: True) -> None:
        """No timer runs out unless `hears_everyone`, since some player may be unable to give orders."""
        self._service = service
        self._courier = courier
        self._tasks: dict[int, asyncio.Task[None]] = {}
        self._hears_everyone = hears_everyone
        self._woken: set[int] = set()
        self._unrecorded: dict[int, _Attempt] = {}
        self._setbacks: dict[int, Setback] = {}
        self._thinkers = asyncio.Semaphore(THINKERS)
        self._couriers = asyncio.Semaphore(COURIERS)
        self._is_stopping = False
        service.on_commit = self.wake

    def wake(self, campaign_id: int) -> None:
        if self._is_stopping:
            return
        self._woken.add(campaign_id)
        if campaign_id not in self._tasks:
            self._tasks[campaign_id] = asyncio.create_task(self._work(campaign_id))

    async def run_due(self) -> None:
        now = self._service.clock()
        for campaign_id in await self._service.reader.campaigns_due(now):
            if campaign_id not in self._setbacks or self._setbacks[campaign_id].retry_at <= now:
                self.wake(campaign_id)

    async def idle(self) -> None:
        while self._tasks:
            await asyncio.wait(self._tasks.values())

    async def wind_down(self) -> None:
        """Finish the deliveries that are under way, lest they be repeated at the next start, and begin nothing."""
        self._is_stopping = True
        await self.idle()

    async def stop(self) -> None:
        """Whatever is cut short is still on disk, and is taken up at the next start."""
        self._is_stopping = True
        for task in self._tasks.values():
            task.cancel()
        await asyncio.gather(*self._tasks.values(), return_exceptions=True)
        self._tasks.clear()  # A task that is cancelled before its first step never takes itself out.

    async def _work(self, campaign_id: int) -> None:
        try:
            while campaign_id in self._woken:
                self._woken.discard(campaign_id)
                await self._drain(campaign_id)
                if await self._is_clock_running():
                    await self._keep_time(campaign_id)
                await self._answer_for_seats(campaign_id)
            self._setbacks.pop(campaign_id, None)
        except Exception as error:
            cause = disk.ADVICE if disk.has_failed(error) else faults.describe(error)
            log.error("Work on campaign %d failed, and will be tried again\n%s", campaign_id, cause)
            self._rest(campaign_id)
        finally:
            del self._tasks[campaign_id]

    def _rest(self, campaign_id: int) -> None:
        """Kept in memory, as the storage may be what failed. A commit to the campaign wakes it all the same."""
        failures = self._setbacks[campaign_id].failures if campaign_id in self._setbacks else 0
        retry_at = self._service.clock() + min(_delay_after(failures), LONGEST_REST)
        self._setbacks[campaign_id] = Setback(failures=failures + 1, retry_at=retry_at)

    async def _is_clock_running(self) -> bool:
        return self._hears_everyone() and not self._is_stopping and not await outage.is_unpaid(self._service)

    async def _drain(self, campaign_id: int) -> None:
        await self._record_attempt(campaign_id)
        held_up: set[str | None] = set()
        for parcel in await self._service.reader.outbox(campaign_id):
            if self._is_stopping:
                return
            is_due = parcel.due_at <= self._service.clock().timestamp()
            if parcel.destination in held_up or not is_due or not await self._deliver(parcel):
                held_up.add(parcel.destination)

    async def _deliver(self, parcel: Parcel) -> bool:
        """Whether the parcel is done with."""
        if isinstance(parcel.letter, ReminderLetter) and await self._held_for_quiet(parcel, parcel.letter.user):
            return False
        attempt = self._unrecorded[parcel.campaign_id] = await self._attempt(parcel)
        await self._record_attempt(parcel.campaign_id)
        return attempt.is_done

    async def _attempt(self, parcel: Parcel) -> _Attempt:
        """A parcel that our own fault keeps back is given up in the end, lest it block the rest."""
        letter, campaign_id = parcel.letter, parcel.campaign_id
        try:
            if not isinstance(letter, ReminderLetter) or await reminders.is_wanted(self._service, campaign_id, letter):
                async with _turn_among(self._couriers):
                    await self._courier(parcel)
        except TryLaterError:
            return _Attempt(parcel, is_done=False)
        except Exception as error:
            if disk.has_failed(error):
                return _Attempt(parcel, is_done=False)
            log.error("A %s letter of campaign %d failed\n%s", letter.kind, campaign_id, faults.describe(error))
            return _Attempt(parcel, is_done=parcel.faults + 1 >= MOST_FAULTY_ATTEMPTS, is_faulty=True)
        return _Attempt(parcel, is_done=True)

    async def _record_attempt(self, campaign_id: int) -> None:
        """A campaign sends nothing more until its last attempt is on record, so a full disk repeats no post."""
        if attempt := self._unrecorded.get(campaign_id):
            parcel = attempt.parcel
            async with self._service.database.transaction() as writer:
                if attempt.is_faulty:
                    await writer.note_parcel_fault(parcel.id)
                if attempt.is_done:
                    await writer.remove_parcel(parcel.id)
                else:
                    await writer.postpone_parcel(parcel.id, self._service.clock() + _delay_after(parcel.attempts))
            del self._unrecorded[campaign_id]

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
                async with _turn_among(self._thinkers):
                    if not self._is_stopping:
                        await self._play_seat(campaign_id, seat)
            for seat in timers.overdue(record, now) if record else ():
                async with _turn_among(self._thinkers):
                    if await self._is_clock_running():
                        await misses.enforce(self._service, campaign_id, seat)
        except Exception as error:
            if disk.has_failed(error):
                raise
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


@asynccontextmanager
async def _turn_among(few: asyncio.Semaphore) -> AsyncIterator[None]:
    """Few go at once, which leaves threads and memory for people's orders. One that takes long lets the next begin."""
    await few.acquire()
    with ExitStack() as turn:
        turn.callback(few.release)
        turn.callback(asyncio.get_running_loop().call_later(LONG_TURN_SECONDS, turn.close).cancel)
        yield


def _delay_after(earlier_failures: int) -> timedelta:
    return min(FIRST_DELAY * (1 << min(earlier_failures, 20)), LONGEST_DELAY)
