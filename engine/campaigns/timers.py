"""When a campaign has something to do by itself."""

from datetime import datetime

from engine.store.records import CampaignRecord


def thinking(record: CampaignRecord, now: datetime) -> list[str]:
    """The computer's seats that should answer now."""
    resting = record.setback and record.setback.retry_at > now
    return [] if resting else _awaited_computers(record)


def result_final_at(record: CampaignRecord) -> datetime | None:
    """A result does not become final by silence while the referee holds play, or a timely ruling waits for consent."""
    if record.verdict is None or record.paused:
        return None
    return max([record.verdict.final_at, *filter(None, (petition.holds_result_until for petition in record.petitions))])


def alarms(record: CampaignRecord) -> list[datetime]:
    return list(filter(None, (result_final_at(record), *(petition.passes_at for petition in record.petitions))))


def next_due(record: CampaignRecord, now: datetime) -> datetime | None:
    moments = alarms(record)
    if _awaited_computers(record):
        moments.append(record.setback.retry_at if record.setback else now)
    return min(moments, default=None)


def _awaited_computers(record: CampaignRecord) -> list[str]:
    awaited = [name for name, seat in record.seats.items() if seat.computer and seat.asked is not None]
    return [] if record.paused else awaited
