"""Reading campaigns. Every function returns only what its viewer may know."""

from collections.abc import Iterable
from dataclasses import replace

from engine.campaigns import table_battles
from engine.campaigns.outlook import Briefing, Card, Outlook
from engine.campaigns.requests import DeniedError
from engine.campaigns.service import Service
from engine.core.audience import SPECTATOR, Viewer
from engine.core.names import words
from engine.store.records import CampaignRecord, Report
from engine.store.seats import Bookmark

RECENT_TURNS = 3
REPORTS_SEARCHED = 20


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
    return named(await cards_of_user(service, user_id), name)


def named(cards: list[Card], name: str) -> list[Card]:
    """Those with that number, as in `12` or `#12 · Niagara`, or else with that name."""
    typed = words(name)
    return [card for card in cards if typed[:1] == (str(card.id),)] or [
        card for card in cards if words(card.name) == typed
    ]


async def outlook(
    service: Service, campaign_id: int, user_id: int | None = None, revision: int | None = None
) -> Outlook:
    """The board as a user knows it or, with no user, as the public does."""
    campaign = await service.load(campaign_id, revision)
    return campaign.outlook(campaign.viewer_for(user_id))


async def outlook_before(service: Service, campaign_id: int, report: int) -> Outlook | None:
    """What the channel was last shown before that report, if that was lately."""
    earlier = await service.reader.reports(campaign_id, report - REPORTS_SEARCHED, report - 1)
    shown = [each.revision for each in earlier if each.kind == "turn"]
    return await outlook(service, campaign_id, revision=shown[-1]) if shown else None


async def briefing(service: Service, campaign_id: int, user_id: int, seat: str | None = None) -> Briefing:
    """For the seat that the user is acting for, unless another of theirs is named."""
    campaign = await service.load(campaign_id)
    record, acting = campaign.record, campaign.require_seat(user_id)
    seat = seat or acting
    if seat not in record.seats_of(user_id):
        raise DeniedError(f"You do not play {campaign.name_of(seat)}.")
    read = record.seats[seat].bookmark(user_id)
    unread = await _standing_reports(service, record, seat, first=read.news + 1)
    messages = await service.reader.messages(campaign_id, after=read.messages)
    brief, is_under_way = campaign.briefing(seat, user_id), table_battles.campaign_of(campaign.position).progress.turn
    return replace(
        brief,
        news=tuple(event for report in unread for event in report.events if not event.audience.is_public),
        messages=tuple(message for message in messages if message.seat == seat and not message.from_seat),
        recent=await _recent(service, record, seat, read) if brief.is_first and is_under_way else (),
    )


async def mark_read(service: Service, shown: Briefing) -> None:
    """Call once a briefing has really reached its reader."""
    if not (shown.has_news or shown.is_first):
        return
    async with service.changing(shown.card.id) as change:
        held = change.record.seats[shown.desk.seat]
        if shown.reader in held.users:
            old, table = held.bookmark(shown.reader), shown.card.at_table
            held.bookmarks[shown.reader] = Bookmark(
                news=max(old.news, shown.card.reports if shown.news else 0),
                messages=max([old.messages, *(message.number for message in shown.messages)]),
                briefed=old.briefed or (shown.is_first and not table),
                briefed_table=table if shown.is_first else old.briefed_table,
            )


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


async def _recent(service: Service, record: CampaignRecord, seat: str, read: Bookmark) -> tuple[Report, ...]:
    """The first report only opens the campaign. Private lines that are unread are given as news instead."""
    if read.briefed:
        return ()
    found = await _standing_reports(service, record, seat, first=record.reports - REPORTS_SEARCHED)
    turns = [report for report in found if report.kind == "turn" and report.revision != 1][-RECENT_TURNS:]
    return tuple(seen_by(report, SPECTATOR) if report.number > read.news else report for report in turns)


async def _standing_reports(service: Service, record: CampaignRecord, seat: str, first: int) -> list[Report]:
    found = await service.reader.reports(record.id, first, record.reports)
    return [seen_by(report, Viewer(seat=seat)) for report in found if report.number not in record.undone_reports]


async def _cards(service: Service, records: Iterable[CampaignRecord]) -> list[Card]:
    return [(await service.unopened(record)).card() for record in records]
