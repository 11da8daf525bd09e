"""A campaign's channel: noticing that it cannot be used, and moving to another. Play goes on either way."""

from engine.campaigns.change import Change
from engine.campaigns.founding import Venue, require_free
from engine.campaigns.outlook import Card
from engine.campaigns.requests import DeniedError, Request
from engine.campaigns.service import Service
from engine.store.letters import FaultLetter
from engine.store.records import CampaignRecord, Cause, ChannelFault

__all__ = ["Cause", "movable", "move", "note_fault", "note_mended"]

RULE = "channel"


async def note_fault(service: Service, campaign_id: int, channel_id: int, cause: Cause, report: int | None) -> None:
    """Its members are told once, and again only if the cause changes."""
    async with service.changing(campaign_id) as change:
        record, known = change.record, change.record.channel_fault
        if record.channel_id != channel_id or (known and known.cause == cause):
            return
        first = known.first_report if known else report or record.reports + 1
        record.channel_fault = ChannelFault(cause=cause, first_report=first)
        for user in sorted(record.members) if record.status.is_open else ():
            await change.post(FaultLetter(user=user))


async def note_mended(service: Service, campaign_id: int, report: int) -> None:
    """That report has been posted."""
    async with service.changing(campaign_id) as change:
        if _announce_missed(change, last=report - 1):
            await change.report("notice")


async def movable(service: Service, request: Request, guild_id: int) -> list[Card]:
    records = await service.reader.campaigns_of_guild(guild_id)
    allowed = (record for record in records if record.status.is_open and _may_move(record, request))
    return [(await service.unopened(record)).card() for record in allowed]


async def move(service: Service, request: Request, campaign_id: int, venue: Venue) -> None:
    async with service.changing(campaign_id, request) as change:
        record, user = change.record, request.user_id
        change.campaign.require_open()
        if venue.guild_id != record.guild_id:
            raise DeniedError("A campaign can move only within its own server.")
        if not _may_move(record, request):
            raise DeniedError("Only its referee, or someone with Manage Server, can move a campaign. Ask one of them.")
        if venue.channel_id == record.channel_id:
            raise DeniedError("The campaign is here already. Use this command in the channel that it should move to.")
        await require_free(change.writer, venue)
        record.channel_id, record.lobby_message_id = venue.channel_id, None
        for table in record.tables.values():
            table.thread_id = None
        record.names[user] = request.user_name
        await change.refresh_status()
        change.announce(RULE, f"{change.campaign.person(user)} has moved the campaign to this channel.")
        _announce_missed(change, last=record.reports)
        await change.report("notice", alerts=list(record.seats))


def _may_move(record: CampaignRecord, request: Request) -> bool:
    """When its channel cannot be used, a campaign need not wait for its referee."""
    rescuers = record.followers if record.channel_fault else record.referees
    return request.user_id in rescuers or request.manages_guild == record.guild_id


def _announce_missed(change: Change, last: int) -> bool:
    fault, change.record.channel_fault = change.record.channel_fault, None
    if fault is None or fault.first_report > last:
        return False
    missed = f"Report {last}" if fault.first_report == last else f"Reports {fault.first_report} to {last}"
    change.announce(RULE, f"{missed} could not be posted. `/log` and `/map` have all that happened.")
    return True
