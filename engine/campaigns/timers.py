"""When a campaign has something to do by itself."""

from datetime import datetime

from engine.campaigns.clock import deadlines
from engine.store.records import CampaignRecord


def thinking(record: CampaignRecord, now: datetime) -> list[str]:
    """The computer's seats that should answer now."""
    return [] if _is_resting(record, now) else _awaited_computers(record)


def overdue(record: CampaignRecord, now: datetime) -> list[str]:
    """The seats that should be answered for now."""
    return [] if _is_resting(record, now) else deadlines.overdue(record, now)


def result_final_at(record: CampaignRecord) -> datetime | None:
    """A result does not become final by silence while the referee holds play, or a timely ruling waits for consent."""
    if record.verdict is None or record.paused:
        return None
    return max([record.verdict.final_at, *filter(None, (petition.holds_result_until for petition in record.petitions))])


def alarms(record: CampaignRecord) -> list[datetime]:
    """When there is something to do that needs no orders to be thought of."""
    if not record.status.is_open:
        return []
    moments = (
        result_final_at(record),
        record.recess_until,
        *(petition.passes_at for petition in record.petitions),
        *(absence.until for absence in record.absences.values()),
        *deadlines.reminders_due(record),
    )
    return list(filter(None, moments))


def next_due(record: CampaignRecord, now: datetime) -> datetime | None:
    answers = [*deadlines.last_moments(record).values(), *([now] if _awaited_computers(record) else [])]
    if record.setback:
        answers = [max(moment, record.setback.retry_at) for moment in answers]
    return min([*alarms(record), *answers], default=None)


def _is_resting(record: CampaignRecord, now: datetime) -> bool:
    return record.setback is not None and record.setback.retry_at > now


def _awaited_computers(record: CampaignRecord) -> list[str]:
    awaited = [name for name, seat in record.seats.items() if seat.computer and seat.asked is not None]
    return [] if record.paused or record.is_asleep else awaited
