"""Reading campaigns. Every function returns only what its viewer may know."""

from collections.abc import Iterable

from engine.campaigns.outlook import Briefing, Card, Outlook
from engine.campaigns.service import Service
from engine.core.audience import SPECTATOR, Viewer
from engine.core.names import words
from engine.store.records import CampaignRecord, Report


async def card(service: Service, campaign_id: int) -> Card:
    return (await service.load(campaign_id)).card()


async def card_in(service: Service, channel_id: int) -> Card | None:
    record = await service.reader.campaign_in(channel_id)
    return (await service.unopened(record)).card() if record else None


async def cards_of_guild(service: Service, guild_id: int) -> list[Card]:
    return await _cards(service, await service.reader.campaigns_of_guild(guild_id))


async def cards_of_user(service: Service, user_id: int) -> list[Card]:
    return await _cards(service, await service.reader.campaigns_of_user(user_id))


async def cards_named(service: Service, user_id: int, name: str) -> list[Card]:
    """The user's campaigns with that number, as in `12` or `#12 · Niagara`, or else with that name."""
    cards, typed = await cards_of_user(service, user_id), words(name)
    return [card for card in cards if typed[:1] == (str(card.id),)] or [
        card for card in cards if words(card.name) == typed
    ]


async def outlook(
    service: Service, campaign_id: int, user_id: int | None = None, revision: int | None = None
) -> Outlook:
    """The board as a user knows it or, with no user, as the public does."""
    campaign = await service.load(campaign_id, revision)
    return campaign.outlook(campaign.viewer_for(user_id))


async def briefing(service: Service, campaign_id: int, user_id: int) -> Briefing:
    campaign = await service.load(campaign_id)
    record, seat = campaign.record, campaign.require_seat(user_id)
    unread = await service.reader.reports(campaign_id, record.seats[seat].news_read + 1, record.reports)
    standing = (report for report in unread if report.number not in record.undone_reports)
    events = (event for report in standing for event in seen_by(report, Viewer(seat=seat)).events)
    messages = await service.reader.messages(campaign_id, after=record.seats[seat].messages_read)
    words_for_seat = tuple(message for message in messages if message.seat == seat and not message.from_seat)
    return campaign.briefing(seat, tuple(event for event in events if not event.audience.is_public), words_for_seat)


async def mark_read(service: Service, shown: Briefing) -> None:
    """Call once a briefing has really reached its player."""
    if not (shown.has_news or shown.is_first):
        return
    async with service.changing(shown.card.id) as change:
        held = change.record.seats[shown.desk.seat]
        if held.user_id == shown.card.holders[shown.desk.seat].user_id:
            held.news_read = max(held.news_read, shown.card.reports if shown.news else 0)
            held.messages_read = max([held.messages_read, *(message.number for message in shown.messages)])
            held.briefed = True


async def reports(
    service: Service, campaign_id: int, first: int, last: int, user_id: int | None = None
) -> list[Report]:
    record = await service.reader.campaign(campaign_id)
    viewer = (await service.unopened(record)).viewer_for(user_id) if record else SPECTATOR
    return [seen_by(report, viewer) for report in await service.reader.reports(campaign_id, first, last)]


def seen_by(report: Report, viewer: Viewer) -> Report:
    return report.model_copy(
        update={"events": tuple(event for event in report.events if event.audience.includes(viewer))}
    )


async def _cards(service: Service, records: Iterable[CampaignRecord]) -> list[Card]:
    return [(await service.unopened(record)).card() for record in records]
