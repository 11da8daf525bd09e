"""Whoever is not neutral needs the other seats' consent to rule, to see everything, or to sit after seeing it."""

from engine.campaigns import finale, occupancy, petitions
from engine.campaigns.change import Change
from engine.campaigns.clock import recess
from engine.campaigns.referee.enactment import enact
from engine.campaigns.referee.planning import make_plan
from engine.campaigns.requests import DeniedError, Request, StaleError
from engine.campaigns.service import Service
from engine.core.edits import REFEREE
from engine.core.prose import listed, quoted
from engine.store.records import Person, Petition, Ruling


async def answer(service: Service, request: Request, campaign_id: int, report: int, agree: bool) -> None:
    """Answer the request that was made in that report. Whoever made it withdraws it by refusing."""
    async with service.changing(campaign_id, request) as change:
        record = change.record
        petition = next((petition for petition in record.petitions if petition.report == report), None)
        if petition is None:
            raise StaleError("That request is no longer open. `/log` shows what became of it.")
        own = [seat for seat in petitions.awaited(record, petition) if seat in record.seats_of(request.user_id)]
        names = listed(map(change.campaign.name_of, own))
        if request.user_id == petition.asker.id and not agree:
            record.petitions.remove(petition)
            change.announce(REFEREE, f"The request of report {report} is withdrawn.")
        elif not own:
            raise DeniedError(f"That is for {petitions.names_awaited(change, petition)} to answer.")
        elif agree:
            petition.consented += own
            change.announce(REFEREE, f"{names} consents to the request of report {report}.")
        else:
            record.petitions.remove(petition)
            change.announce(REFEREE, f"{names} refuses the request of report {report}.")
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


def _is_ripe(change: Change, petition: Petition) -> bool:
    overdue = petition.passes_at is not None and petition.passes_at <= change.now
    return overdue or not petitions.awaited(change.record, petition)


async def _grant(change: Change, petition: Petition) -> None:
    if petition.ruling:
        await _grant_ruling(change, petition, petition.ruling)
    elif petition.seat:
        await occupancy.sit(change, petition.seat, petition.asker, petition.salt)
    elif petition.recess_until:
        recess.set_until(change, petition.recess_until)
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
