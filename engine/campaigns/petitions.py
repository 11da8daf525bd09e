"""Whose consent a request waits for, and when it is too late for it."""

from engine.campaigns.change import Change
from engine.core.edits import REFEREE
from engine.store.records import CampaignRecord, Petition


def consenters(record: CampaignRecord, user_id: int) -> list[str]:
    """The computer and an empty seat consent at once, so only other people are asked."""
    return [name for name, seat in record.seats.items() if seat.user_id not in (None, user_id)]


def awaited(record: CampaignRecord, petition: Petition) -> list[str]:
    """Someone who has sat down since the request was made is asked too."""
    return [seat for seat in consenters(record, petition.asker.id) if seat not in petition.consented]


def drop_outdated(change: Change) -> None:
    """Consent is given to what a request showed, so one that would now do something else lapses."""
    record = change.record
    for petition in [petition for petition in record.petitions if _is_outdated(record, petition)]:
        record.petitions.remove(petition)
        announce_lapse(change, petition)


def announce_lapse(change: Change, petition: Petition) -> None:
    change.announce(REFEREE, f"Things have changed since the request of report {petition.report}, so it lapses.")


def _is_outdated(record: CampaignRecord, petition: Petition) -> bool:
    asker = petition.asker.id
    if petition.seat:
        wanted = record.seats[petition.seat]
        return bool(wanted.user_id or wanted.computer or record.seat_of(asker))
    if asker not in record.referees:
        return True
    if petition.ruling:
        return petition.revision not in (None, record.head)
    return record.seat_of(asker) is not None
