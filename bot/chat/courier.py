"""Delivers the outbox to Discord."""

import logging
from dataclasses import replace

import aiohttp
import discord

from bot.actions.looking import public_report
from bot.chat.posts import Post
from bot.chat.station import Station
from bot.screens import briefing, lobby, reports
from bot.screens.appeals import appeal, appeal_waits
from bot.screens.screen import Screen
from bot.screens.text import plain
from engine.campaigns import addresses, lookups
from engine.campaigns.outlook import Card, Status
from engine.campaigns.referee import appeals
from engine.campaigns.worker import (
    AppealLetter,
    LobbyLetter,
    NewsLetter,
    Parcel,
    ReportLetter,
    TryLaterError,
    TurnLetter,
)

log = logging.getLogger(__name__)

OPENING_DMS_TOO_FAST = 40003
CANNOT_DM = (50007, 50278)
THREAD_SHUT = (50083, 160005)


class Courier:
    def __init__(self, client: discord.Client, station: Station) -> None:
        self._client = client
        self._station = station
        self._service = station.service

    async def __call__(self, parcel: Parcel) -> None:
        try:
            await self._deliver(parcel, await lookups.card(self._service, parcel.campaign_id))
        except (aiohttp.ClientError, OSError, discord.RateLimited) as error:
            raise TryLaterError from error
        except discord.HTTPException as error:
            if error.status >= 500 or error.status in (401, 429) or error.code == OPENING_DMS_TOO_FAST:
                raise TryLaterError from error
            if error.status not in (403, 404) and error.code not in THREAD_SHUT:
                raise
            log.warning(
                "Campaign %d cannot post in its channel (Discord error %d); /log has it all",
                parcel.campaign_id,
                error.code,
            )

    async def _deliver(self, parcel: Parcel, card: Card) -> None:
        match parcel.letter:
            case LobbyLetter():
                await self._post_lobby(parcel, card)
            case ReportLetter(number=number):
                await self._send(parcel, card.channel_id, await public_report(self._service, card, number))
            case TurnLetter(seat=seat, prompt=prompt) if user_id := card.holders[seat].user_id:
                await self._call_to_turn(parcel, user_id, prompt)
            case NewsLetter(seat=seat) if user_id := card.holders[seat].user_id:
                brief = await lookups.briefing(self._service, card.id, user_id)
                if brief.has_news:
                    alert = f"Private news in {plain(card.name)}."
                    await self._whisper(parcel, user_id, replace(briefing.news(brief), alert=alert))
            case AppealLetter(number=number, referee=user_id) if user_id in card.referees:
                await self._pass_appeal(parcel, card, number, user_id)

    async def _pass_appeal(self, parcel: Parcel, card: Card, number: int, user_id: int) -> None:
        message = await appeals.find(self._service, user_id, card.id, number)
        screen = replace(appeal(card, message), alert=f"An appeal in {plain(card.name)}.")
        if not await self._whisper(parcel, user_id, screen):
            await self._send(parcel, card.channel_id, appeal_waits(card, user_id))

    async def _post_lobby(self, parcel: Parcel, card: Card) -> None:
        channel, screen = self._client.get_partial_messageable(card.channel_id), lobby.lobby(card)

        async def post_anew(_: int, post: Post) -> None:
            message = await channel.send(**post.to_send(), nonce=f"{parcel.id}.lobby")
            await addresses.note_lobby_message(self._service, card.id, message.id)

        if card.lobby_message_id is None:
            await self._station.show(screen, post_anew)
            return
        message = channel.get_partial_message(card.lobby_message_id)
        try:
            await self._station.show(screen, lambda _, post: message.edit(**post.to_edit()))
        except discord.NotFound:
            if card.status is Status.LOBBY:
                await self._station.show(screen, post_anew)

    async def _call_to_turn(self, parcel: Parcel, user_id: int, prompt: int) -> None:
        """By DM or else by a mention, which says only what the channel knows already."""
        brief = await lookups.briefing(self._service, parcel.campaign_id, user_id)
        if brief.stamp.prompt != prompt:
            return
        alert = f"Your turn in {plain(brief.card.name)}."
        if await self._whisper(parcel, user_id, replace(briefing.briefing(brief), alert=alert)):
            return
        explain = not (await addresses.user(self._service, user_id)).told_dms_closed
        public = await lookups.outlook(self._service, parcel.campaign_id)
        await self._send(parcel, brief.card.channel_id, reports.summons(public, brief.desk.seat, user_id, explain))
        if explain:
            await addresses.note_told_dms_closed(self._service, user_id)

    async def _whisper(self, parcel: Parcel, user_id: int, screen: Screen) -> bool:
        """Whether a DM arrived. One that cannot is never posted elsewhere: it waits behind My turn."""
        if not await addresses.should_try_dm(self._service, user_id):
            return False
        try:
            channel_id = (await addresses.user(self._service, user_id)).dm_channel_id
            channel_id = channel_id or (await self._client.create_dm(discord.Object(user_id))).id
            await self._send(parcel, channel_id, screen)
        except discord.HTTPException as error:
            if error.code == OPENING_DMS_TOO_FAST or (error.code not in CANNOT_DM and error.status not in (403, 404)):
                raise
            await addresses.note_dms_closed(self._service, user_id)
            return False
        await addresses.note_dm(self._service, user_id, channel_id, parcel.campaign_id)
        return True

    async def _send(self, parcel: Parcel, channel_id: int, screen: Screen) -> None:
        """The nonce lets Discord drop a repeat, when only its answer was lost."""
        channel = self._client.get_partial_messageable(channel_id)
        await self._station.show(
            screen,
            lambda number, post: channel.send(**post.to_send(), nonce=f"{parcel.id}.{number}.{channel_id % 10**8}"),
        )
