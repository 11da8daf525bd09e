"""Whoever is not neutral needs the other seats' consent to rule, to see everything, or to sit after seeing it."""

from datetime import timedelta

from engine.campaigns import finale, occupancy
from engine.campaigns.change import Change
from engine.campaigns.referee.enactment import enact
from engine.campaigns.referee.plan import make_plan
from engine.campaigns.requests import DeniedError, Request, StaleError
from engine.campaigns.service import Service
from engine.core.edits import REFEREE
from engine.core.prose import listed, quoted
from engine.store.letters import LobbyLetter
from engine.store.records import CampaignRecord, Petition

RULE = "consent"
SILENCE_PASSES_AFTER = timedelta(hours=72)
MOST_PETITIONS = 5


def consenters(record: CampaignRecord, user_id: int) -> list[str]:
    """The computer and an empty seat consent at once, so only other people are asked."""
    return [name for name, seat in record.seats.items() if seat.user_id not in (None, user_id)]


async def ask(change: Change, petition: Petition, reveals: bool) -> None:
    """Post a request, whose description is already among the change's events."""
    record = change.record
    wanted = petition.model_dump(include={"asker", "ruling", "seat"})
    if any(other.model_dump(include={"asker", "ruling", "seat"}) == wanted for other in record.petitions):
        raise DeniedError("You have asked for that already, and it is waiting for consent.")
    if sum(other.asker.id == petition.asker.id for other in record.petitions) >= MOST_PETITIONS:
        raise DeniedError(
            f"{MOST_PETITIONS} of your requests are waiting already. Withdraw one with its Refuse button."
        )
    petition.waiting = consenters(record, petition.asker.id)
    petition.passes_at = None if reveals else change.now + SILENCE_PASSES_AFTER
    silence = (
        "It would reveal secrets, so silence never passes it." if reveals else "Unanswered, it passes in 72 hours."
    )
    change.announce(
        RULE, f"This needs the consent of {listed(map(change.campaign.name_of, petition.waiting))}. {silence}"
    )
    petition.report = await change.report("petition", alerts=petition.waiting)
    record.petitions.append(petition)


async def answer(service: Service, request: Request, campaign_id: int, report: int, agree: bool) -> None:
    """Answer the request that was made in that report. Whoever made it withdraws it by refusing."""
    async with service.changing(campaign_id, request) as change:
        record, seat = change.record, change.record.seat_of(request.user_id)
        petition = next((petition for petition in record.petitions if petition.report == report), None)
        if petition is None:
            raise StaleError("That request is no longer open. `/log` shows what became of it.")
        if request.user_id == petition.asker.id and not agree:
            record.petitions.remove(petition)
            change.announce(REFEREE, f"The request of report {report} is withdrawn.")
        elif seat is None or seat not in petition.waiting or request.user_id == petition.asker.id:
            raise DeniedError(f"That is for {listed(map(change.campaign.name_of, petition.waiting))} to answer.")
        elif agree:
            petition.waiting.remove(seat)
            change.announce(REFEREE, f"{change.campaign.name_of(seat)} consents to the request of report {report}.")
        else:
            record.petitions.remove(petition)
            change.announce(REFEREE, f"{change.campaign.name_of(seat)} refuses the request of report {report}.")
        await settle(change)
        await finale.settle(change)


async def settle(change: Change) -> None:
    """Grant each request that nobody is left to answer, or whose time is up."""
    record = change.record
    for petition in list(record.petitions):
        petition.waiting = [seat for seat in petition.waiting if seat in consenters(record, petition.asker.id)]
        overdue = petition.passes_at is not None and petition.passes_at <= change.now
        if petition in record.petitions and (overdue or not petition.waiting):
            record.petitions.remove(petition)
            if petition.waiting:
                change.announce(
                    REFEREE, f"The request of report {petition.report} went unanswered for 72 hours, and passes."
                )
            await grant(change, petition)
    if change.has_untold_events:
        await change.report("notice")


async def grant(change: Change, petition: Petition) -> None:
    record, asker = change.record, petition.asker
    if petition.ruling:
        granted = await _grant_ruling(change, petition)
    elif petition.seat:
        held = record.seats[petition.seat]
        if granted := not (held.user_id or held.computer or record.seat_of(asker.id)):
            await occupancy.sit(change, petition.seat, asker, petition.salt)
    elif granted := asker.id in record.referees and not record.seat_of(asker.id):
        record.sighted.append(asker.id)
        change.announce(REFEREE, f"Referee {quoted(asker.name)} may now see every secret, and rule without consent.")
        await change.post(LobbyLetter())
    if not granted:
        change.announce(REFEREE, f"Things have changed since the request of report {petition.report}, so it lapses.")


async def _grant_ruling(change: Change, petition: Petition) -> bool:
    """Silence never passes a ruling that has come to reveal secrets since it was asked for."""
    assert petition.ruling
    try:
        plan = await make_plan(change.writer, change.campaign, petition.asker.id, petition.ruling)
    except DeniedError:
        return False
    moved_on = petition.revision not in (None, change.record.head)
    if moved_on or (plan.reveals and petition.passes_at):
        return False
    await enact(change, plan, petition.asker.name)
    return True
