"""More time that players get without a referee: an extension, or a pause that all agree to."""

from datetime import datetime, timedelta

from engine.campaigns import petitions
from engine.campaigns.change import Change
from engine.campaigns.clock import deadlines, recess
from engine.campaigns.clock.reading import read_length, read_until
from engine.campaigns.clock.wording import length_in_words, moment
from engine.campaigns.requests import DeniedError, Request, StaleError
from engine.campaigns.service import Service
from engine.store.records import Person, Petition

RULE = "more-time"
USUAL_EXTENSION = timedelta(hours=24)
MOST_FOR_A_DEADLINE = timedelta(days=3)
MOST_FOR_A_CAMPAIGN = timedelta(days=14)


async def extend(
    service: Service, request: Request, campaign_id: int, length: str = "", prompt: int | None = None
) -> datetime:
    """Extend one's own deadline; with `prompt`, only if it is still that one. Returns the new deadline."""
    wanted = read_length(length, "An extension", MOST_FOR_A_DEADLINE) if length.strip() else USUAL_EXTENSION
    async with service.changing(campaign_id, request) as change:
        change.campaign.require_running()
        acting, seats = change.campaign.require_seat(request.user_id), change.record.seats
        seat = next((own for own in (acting, *change.record.seats_of(request.user_id)) if seats[own].deadline), acting)
        held, deadline = seats[seat], seats[seat].deadline
        if prompt not in (None, held.prompt):
            raise StaleError("That button is from a deadline that has passed, so it did nothing.")
        if deadline is None or deadline.at is None:
            raise DeniedError("You have no deadline just now. To stop your clock for a time ahead, use `/away`.")
        left = min(MOST_FOR_A_DEADLINE - deadline.extended, MOST_FOR_A_CAMPAIGN - held.extended)
        if wanted > left:
            raise DeniedError(
                f"You have {length_in_words(left)} left to extend by: a seat gets "
                f"{length_in_words(MOST_FOR_A_DEADLINE)} for one deadline, and {length_in_words(MOST_FOR_A_CAMPAIGN)} "
                "in all. For more, use `/away` or `/campaign pause`, or ask the referee."
            )
        deadline.extended += wanted
        held.extended += wanted
        deadlines.extend(change.record.timekeeping.pace, deadline, wanted, change.now)
        name = change.campaign.name_of(seat)
        change.announce(RULE, f"{name} takes {length_in_words(wanted)} more, until {moment(deadline.at)}.")
        await change.report("notice")
        return deadline.at


async def propose_pause(service: Service, request: Request, campaign_id: int, until: str) -> list[str]:
    """Returns the seats that must agree."""
    async with service.changing(campaign_id, request) as change:
        zone = (await change.writer.user(request.user_id)).preferences.zone_or_utc
        end = read_until(until, change.now, zone)
        return await _propose(change, request, end, f"to stop the clock until {moment(end)}")


async def propose_resuming(service: Service, request: Request, campaign_id: int) -> list[str]:
    async with service.changing(campaign_id, request) as change:
        if change.record.recess_until is None:
            raise DeniedError("No pause has been agreed. A referee's pause ends with `/referee resume`.")
        return await _propose(change, request, change.now, "to end the pause now")


async def _propose(change: Change, request: Request, end: datetime, what: str) -> list[str]:
    change.campaign.require_running()
    seat = change.campaign.require_seat(request.user_id)
    change.announce(RULE, f"{change.campaign.name_of(seat)} proposes {what}.")
    if others := petitions.consenters(change.record, request.user_id):
        petition = Petition(asker=Person(id=request.user_id, name=request.user_name), recess_until=end)
        await petitions.ask(change, petition, silence="Unless all agree, nothing changes.")
    else:
        recess.set_until(change, end)
        await change.report("notice")
    return others
