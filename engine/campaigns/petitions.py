"""Asking for consent: whose a request waits for, and when it is too late for it."""

from datetime import timedelta

from engine.campaigns.campaign import Campaign
from engine.campaigns.change import Change
from engine.campaigns.requests import DeniedError
from engine.core.edits import REFEREE
from engine.core.prose import listed
from engine.store.records import CampaignRecord, Petition

RULE = "consent"
SILENCE_PASSES_AFTER = timedelta(hours=72)
MOST_PETITIONS = 5
REVEALS = "It would reveal secrets, so silence never passes it."


async def ask(change: Change, petition: Petition, silence: str | None = None) -> None:
    """Post a request, whose description is already among the change's events. With `silence`, it needs an answer."""
    record, deadline = change.record, change.now + SILENCE_PASSES_AFTER
    _check_room(change, petition)
    petition.passes_at = None if silence else deadline
    # A later request holds nothing, or a loser could keep the result open for ever with one after another.
    if petition.ruling and record.verdict and change.now < record.verdict.final_at:
        petition.holds_result_until = deadline
    silence = silence or "Unanswered, it passes in 72 hours."
    proviso = " It lapses if play moves on first." if petition.revision else ""
    change.announce(RULE, f"This needs the consent of {names_awaited(change, petition)}. {silence}{proviso}")
    petition.report = await change.report("petition", alerts=awaited(record, petition))
    record.petitions.append(petition)


def consenters(record: CampaignRecord, user_id: int) -> list[str]:
    """The computer and an empty seat consent at once, so only other people are asked."""
    return [name for name, seat in record.seats.items() if seat.users and user_id not in seat.users]


def awaited(record: CampaignRecord, petition: Petition) -> list[str]:
    """Someone who has sat down since the request was made is asked too."""
    return [seat for seat in consenters(record, petition.asker.id) if seat not in petition.consented]


def names_awaited(change: Change, petition: Petition) -> str:
    return listed(map(change.campaign.name_of, awaited(change.record, petition)))


def drop_outdated(change: Change) -> None:
    """Consent is given to what a request showed, so one that would now do something else lapses."""
    record = change.record
    for petition in [petition for petition in record.petitions if _is_outdated(change.campaign, petition)]:
        record.petitions.remove(petition)
        announce_lapse(change, petition)


def drop_those_needing_an_answer(change: Change, seat: str) -> None:
    record = change.record
    for petition in [each for each in record.petitions if not each.passes_at and seat in awaited(record, each)]:
        record.petitions.remove(petition)
        announce_lapse(change, petition)


def announce_lapse(change: Change, petition: Petition) -> None:
    change.announce(REFEREE, f"Things have changed since the request of report {petition.report}, so it lapses.")


def _check_room(change: Change, petition: Petition) -> None:
    own = [other for other in change.record.petitions if other.asker.id == petition.asker.id]
    if any(_subject(other) == _subject(petition) for other in own):
        raise DeniedError("You have asked for that already, and it is waiting for consent.")
    if len(own) >= MOST_PETITIONS:
        raise DeniedError(
            f"{MOST_PETITIONS} of your requests are waiting already. Withdraw one with its Refuse button."
        )


def _subject(petition: Petition) -> object:
    return petition.ruling, petition.seat, petition.recess_until


def _is_outdated(campaign: Campaign, petition: Petition) -> bool:
    record, asker = campaign.record, petition.asker.id
    if petition.seat:
        return campaign.bar_to_seat(asker, petition.seat) is not None
    if petition.recess_until:
        return asker not in record.players
    if asker not in record.referees:
        return True
    if petition.ruling:
        return petition.revision not in (None, record.head)
    return record.seat_of(asker) is not None
