"""What is remembered about reaching people: their DMs, the campaign that they are talking about, posted messages."""

import hashlib
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import timedelta

from engine.campaigns.service import Service
from engine.store.records import UserRecord

SELECTION_LASTS = timedelta(minutes=15)
CLOSED_DMS_REST = timedelta(days=7)


async def user(service: Service, user_id: int) -> UserRecord:
    return await service.reader.user(user_id)


async def should_try_dm(service: Service, user_id: int) -> bool:
    """Discord counts refused requests against the bot, so closed DMs are tried again only now and then."""
    closed_at = (await user(service, user_id)).dms_closed_at
    return closed_at is None or service.clock() - closed_at > CLOSED_DMS_REST


async def note_dm(service: Service, user_id: int, channel_id: int, campaign_id: int) -> None:
    """A DM about a campaign arrived. What the user types next may answer it, so another selection no longer holds."""
    async with editing(service, user_id) as record:
        record.dm_channel_id, record.dms_closed_at, record.told_dms_closed = channel_id, None, False
        if record.selected_campaign != campaign_id:
            record.selected_campaign = None


async def note_dms_closed(service: Service, user_id: int, closed: bool = True) -> None:
    async with editing(service, user_id) as record:
        record.dms_closed_at = service.clock() if closed else None


async def note_told_dms_closed(service: Service, user_id: int) -> None:
    async with editing(service, user_id) as record:
        record.told_dms_closed = True


async def select(service: Service, user_id: int, campaign_id: int) -> None:
    async with editing(service, user_id) as record:
        record.selected_campaign, record.selected_at = campaign_id, service.clock()


async def selection(service: Service, user_id: int) -> int | None:
    """The campaign that the user has just shown that they mean."""
    record = await user(service, user_id)
    return (
        record.selected_campaign
        if record.selected_at and service.clock() - record.selected_at < SELECTION_LASTS
        else None
    )


async def campaign_of_message(service: Service, request_id: str) -> int | None:
    return await service.reader.campaign_of_request(request_id)


async def note_lobby_message(service: Service, campaign_id: int, channel_id: int, message_id: int) -> None:
    async with service.changing(campaign_id) as change:
        if change.record.channel_id == channel_id:
            change.record.lobby_message_id = message_id


async def keep_slip(service: Service, text: str, campaign_id: int = 0) -> str:
    """Store text that is too long for a button, and return a short id for it."""
    slip_id = hashlib.sha256(f"{campaign_id} {text}".encode()).hexdigest()[:32]
    if await slip(service, slip_id) is None:
        async with service.database.transaction() as writer:
            await writer.add_slip(slip_id, text, campaign_id)
    return slip_id


async def slip(service: Service, slip_id: str) -> str | None:
    return await service.reader.slip(slip_id)


@asynccontextmanager
async def editing(service: Service, user_id: int) -> AsyncIterator[UserRecord]:
    async with service.database.transaction() as writer:
        record = await writer.user(user_id)
        before = record.model_copy()
        yield record
        if record != before:
            await writer.save_user(record)
