"""When a campaign has something to do by itself."""

from datetime import datetime

from engine.store.records import CampaignRecord


def thinking(record: CampaignRecord) -> list[str]:
    """The computer's seats that are awaited."""
    awaited = [name for name, seat in record.seats.items() if seat.computer and seat.asked is not None]
    return [] if record.paused else awaited


def result_final_at(record: CampaignRecord) -> datetime | None:
    """A result does not become final by silence while the referee holds play, or a ruling waits for consent."""
    held = record.paused or any(petition.ruling and petition.passes_at for petition in record.petitions)
    return record.verdict.final_at if record.verdict and not held else None


def alarms(record: CampaignRecord) -> list[datetime]:
    return list(filter(None, (result_final_at(record), *(petition.passes_at for petition in record.petitions))))


def next_due(record: CampaignRecord, now: datetime) -> datetime | None:
    return now if thinking(record) else min(alarms(record), default=None)
