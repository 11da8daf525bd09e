"""Setting, stopping and moving deadlines. Every change to a campaign ends with `reconcile`, so none can forget to."""

from datetime import datetime, timedelta

from engine.campaigns.clock import pace as calendar
from engine.store.records import CampaignRecord
from engine.store.seats import SeatRecord
from engine.store.times import Deadline, Pace, Policy

LONGEST_LEAD = timedelta(hours=24)
"""The reminder comes when a quarter of the time is left, or this much."""
REMINDER_WITHOUT_A_PACE = timedelta(days=3)


def reconcile(record: CampaignRecord, now: datetime) -> None:
    """Give each awaited seat a deadline, and stop or start its clock."""
    pace = record.timekeeping.pace
    for held in record.seats.values():
        if held.asked is None or held.computer:
            continue
        if held.is_vacant and record.timekeeping.policy is Policy.WAIT:
            held.latest_deadline = None
            continue
        deadline = held.latest_deadline = held.deadline or _fresh(pace, held, now)
        if _is_stopped(record, held):
            deadline.stopped_at = deadline.stopped_at or now
        elif deadline.stopped_at:
            _restart(pace, deadline, now - deadline.stopped_at, now)


def running(record: CampaignRecord) -> dict[str, Deadline]:
    """By seat."""
    deadlines = {seat: held.deadline for seat, held in record.seats.items()}
    return {seat: deadline for seat, deadline in deadlines.items() if deadline and not deadline.stopped_at}


def reminders_due(record: CampaignRecord) -> list[datetime]:
    """When each seat is next to be reminded or warned."""
    unwarned = (each for seat, each in running(record).items() if record.seats[seat].users and not each.grace_ends)
    return [moment for deadline in unwarned for moment in (deadline.remind_at, deadline.at) if moment]


def last_moments(record: CampaignRecord) -> dict[str, datetime]:
    """When each seat's time is up, as far as that is known. An open seat has nobody to warn, and so no grace."""
    ends = {seat: each.grace_ends if record.seats[seat].users else each.at for seat, each in running(record).items()}
    return {seat: end for seat, end in ends.items() if end}


def overdue(record: CampaignRecord, now: datetime) -> list[str]:
    return [seat for seat, end in last_moments(record).items() if end <= now]


def present(record: CampaignRecord, held: SeatRecord) -> list[int]:
    return [user for user in held.users if user not in record.absences]


def postpone(pace: Pace, deadline: Deadline, by: timedelta, now: datetime) -> None:
    """The time that was left so long ago is left again."""

    def later(moment: datetime, least: timedelta = calendar.LEAST_NOTICE) -> datetime:
        return calendar.after(pace, now, max(calendar.between(pace, now - by, moment), least))

    if deadline.remind_at:
        deadline.remind_at = later(deadline.remind_at, least=timedelta())
    if deadline.grace_ends:
        deadline.grace_ends = later(deadline.grace_ends)
    elif deadline.at:
        deadline.at = later(deadline.at)


def extend(pace: Pace, deadline: Deadline, by: timedelta, now: datetime) -> None:
    """A deadline that has passed is counted on from now, and its grace is whole again."""
    assert deadline.at
    now = deadline.stopped_at or now
    deadline.at = calendar.after(pace, max(deadline.at, now), by)
    deadline.remind_at, deadline.grace_ends = _reminder(deadline.at, now), None


def reinstate(record: CampaignRecord, seat: str, deadline: Deadline | None, now: datetime) -> None:
    """Orders that are taken back are due when they were due before."""
    held = record.seats[seat]
    if deadline and held.asked is not None:
        held.latest_deadline = deadline.model_copy(update={"prompt": held.prompt})
        postpone(record.timekeeping.pace, held.latest_deadline, timedelta(), now)


def _fresh(pace: Pace, held: SeatRecord, now: datetime) -> Deadline:
    """An open seat has nobody to spend a decision's extra days on it."""
    at = calendar.deadline_from(pace, now + timedelta(days=held.least_days if held.users else 0))
    return Deadline(prompt=held.prompt, at=at, remind_at=_reminder(at, now) if held.users else None)


def _reminder(at: datetime | None, now: datetime) -> datetime:
    return at - min((at - now) / 4, LONGEST_LEAD) if at else now + REMINDER_WITHOUT_A_PACE


def _is_stopped(record: CampaignRecord, held: SeatRecord) -> bool:
    all_away = bool(held.users) and not present(record, held)
    return record.paused or record.recess_until is not None or record.is_asleep or all_away


def _restart(pace: Pace, deadline: Deadline, stopped_for: timedelta, now: datetime) -> None:
    """The time that was left is left again, and a fixed hour stays that hour."""
    deadline.stopped_at = None
    postpone(pace, deadline, stopped_for, now)
    if deadline.at and not deadline.grace_ends:
        deadline.at = calendar.on_the_hour(pace, deadline.at)
