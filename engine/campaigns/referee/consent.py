"""Whoever is not neutral needs the other seats' consent to rule, to see everything, or to sit after seeing it."""

from datetime import timedelta

from engine.campaigns import finale, occupancy, petitions
from engine.campaigns.change import Change
from engine.campaigns.referee.enactment import enact
from engine.campaigns.referee.plan import make_plan
from engine.campaigns.requests import DeniedError, Request, StaleError
from engine.campaigns.service import Service
from engine.core.edits import REFEREE
from engine.core.prose import listed, quoted
from engine.store.letters import LobbyLetter
from engine.store.records import Person, Petition, Ruling

RULE = "consent"
SILENCE_PASSES_AFTER = timedelta(hours=72)
MOST_PETITIONS = 5


async def ask(change: Change, petition: Petition, reveals: bool) -> None:
    """Post a request, whose description is already among the change's events."""
    record, deadline = change.record, change.now + SILENCE_PASSES_AFTER
    _check_room(change, petition)
    petition.passes_at = None if reveals else deadline
    # A later request holds nothing, or a loser could keep the result open for ever with one after another.
    if petition.ruling and record.verdict and change.now < record.verdict.final_at:
        petition.holds_result_until = deadline
    silence = (
        "It would reveal secrets, so silence never passes it." if reveals else "Unanswered, it passes in 72 hours."
    )
    proviso = " It lapses if play moves on first." if petition.revision else ""
    change.announce(RULE, f"This needs the consent of {_names_awaited(change, petition)}. {silence}{proviso}")
    petition.report = await change.report("petition", alerts=petitions.awaited(record, petition))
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
        elif seat is None or seat not in petitions.awaited(record, petition):
            raise DeniedError(f"That is for {_names_awaited(change, petition)} to answer.")
        elif agree:
            petition.consented.append(seat)
            change.announce(REFEREE, f"{change.campaign.name_of(seat)} consents to the request of report {report}.")
        else:
            record.petitions.remove(petition)
            change.announce(REFEREE, f"{change.campaign.name_of(seat)} refuses the request of report {report}.")
        await settle(change)
        await finale.settle(change)


async def settle(change: Change) -> None:
    """Grant each request that nobody is left to answer, or whose time is up. One may make the next lapse."""
    record = change.record
    while petition := next((petition for petition in record.petitions if _is_ripe(change, petition)), None):
        record.petitions.remove(petition)
        if petitions.awaited(record, petition):
            change.announce(
                REFEREE, f"The request of report {petition.report} went unanswered for 72 hours, and passes."
            )
        await _grant(change, petition)
    if change.has_untold_events:
        await change.report("notice")


async def grant_sight(change: Change, referee: Person) -> None:
    change.record.sighted.append(referee.id)
    change.announce(REFEREE, f"Referee {quoted(referee.name)} may now see every secret, and rule without consent.")
    await change.post(LobbyLetter())


def _check_room(change: Change, petition: Petition) -> None:
    own = [other for other in change.record.petitions if other.asker.id == petition.asker.id]
    if any((other.ruling, other.seat) == (petition.ruling, petition.seat) for other in own):
        raise DeniedError("You have asked for that already, and it is waiting for consent.")
    if len(own) >= MOST_PETITIONS:
        raise DeniedError(
            f"{MOST_PETITIONS} of your requests are waiting already. Withdraw one with its Refuse button."
        )


def _names_awaited(change: Change, petition: Petition) -> str:
    return listed(map(change.campaign.name_of, petitions.awaited(change.record, petition)))


def _is_ripe(change: Change, petition: Petition) -> bool:
    overdue = petition.passes_at is not None and petition.passes_at <= change.now
    return overdue or not petitions.awaited(change.record, petition)


async def _grant(change: Change, petition: Petition) -> None:
    if petition.ruling:
        await _grant_ruling(change, petition, petition.ruling)
    elif petition.seat:
        await occupancy.sit(change, petition.seat, petition.asker, petition.salt)
    else:
        await grant_sight(change, petition.asker)


async def _grant_ruling(change: Change, petition: Petition, ruling: Ruling) -> None:
    """It lapses if it can no longer be made, or has come to reveal secrets, of which the request gave no warning."""
    try:
        plan = await make_plan(change.writer, change.campaign, petition.asker.id, ruling)
    except DeniedError:
        plan = None
    if plan is None or (plan.reveals and petition.passes_at):
        petitions.announce_lapse(change, petition)
    else:
        await enact(change, plan, petition.asker.name)
