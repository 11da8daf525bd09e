"""A seat that owes orders gets one reminder and one warning for each deadline, when its users want to hear."""

from datetime import datetime

from engine.campaigns.change import Change
from engine.campaigns.clock import deadlines, pace
from engine.campaigns.service import Service
from engine.store.letters import ReminderLetter
from engine.store.times import Deadline


async def send_due(change: Change) -> None:
    deadlines.reconcile(change.record, change.now)
    for seat, deadline in deadlines.running(change.record).items():
        if deadline.grace_ends or not change.record.seats[seat].users:
            continue
        if deadline.at and deadline.at <= change.now:
            await _begin_grace(change, seat, deadline)
        elif not (deadline.remind_at and deadline.remind_at <= change.now):
            continue
        deadline.remind_at = None
        for user in deadlines.present(change.record, change.record.seats[seat]):
            await change.post(
                ReminderLetter(seat=seat, prompt=deadline.prompt, user=user, overdue=deadline.grace_ends is not None)
            )


async def is_wanted(service: Service, campaign_id: int, letter: ReminderLetter) -> bool:
    """Much can happen while a reminder waits out the night."""
    record = await service.reader.campaign(campaign_id)
    deadline = deadlines.running(record).get(letter.seat) if record else None
    if record is None or deadline is None or letter.user not in deadlines.present(record, record.seats[letter.seat]):
        return False
    return (deadline.prompt, deadline.grace_ends is not None) == (letter.prompt, letter.overdue)


async def quiet_until(service: Service, user_id: int) -> datetime | None:
    now = service.clock()
    end = pace.end_of_quiet((await service.reader.user(user_id)).preferences, now)
    return end if end > now else None


async def _begin_grace(change: Change, seat: str, deadline: Deadline) -> None:
    """It runs from when the warning can first reach somebody."""
    timekeeping, users = change.record.timekeeping, deadlines.present(change.record, change.record.seats[seat])
    warned_at = min([pace.end_of_quiet((await change.writer.user(user)).preferences, change.now) for user in users])
    deadline.grace_ends = pace.after(timekeeping.pace, warned_at, timekeeping.grace)
