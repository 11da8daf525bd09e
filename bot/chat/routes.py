"""The ways to a campaign's channel and to its people. One that is shut is noted, and never tried in a loop."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from typing import Final

import discord

from bot.chat.posts import Post
from bot.chat.station import Station
from bot.screens.screen import Screen
from engine.campaigns import addresses, housing, preferences, seats, threads
from engine.campaigns.clock import reminders
from engine.campaigns.outlook import Card
from engine.campaigns.preferences import Notify

UNKNOWN_CHANNEL = 10003
UNKNOWN_MEMBER = (10007, 10013)
UNKNOWN_MESSAGE = 10008
OPENING_DMS_TOO_FAST = 40003
CANNOT_DM = (50007, 50278)
THREAD_ARCHIVED = 50083
THREAD_LOCKED = 160005
PUBLIC_THREAD: Final = 11
WEEK_IN_MINUTES: Final = 10080


@dataclass(frozen=True)
class Routes:
    """For the delivery of one parcel."""

    client: discord.Client
    station: Station
    card: Card
    parcel_id: int

    async def post(self, screen: Screen, report: int | None = None, table: str | None = None) -> None:
        """While the channel is out of reach, only a new report tries it again, and only if it still exists."""
        service, fault = self.station.service, self.card.channel_fault
        if fault and (report is None or fault.cause == "gone"):
            return
        wanted = [user for user in screen.mentions if await self.way_to(user) is not Notify.NEITHER]
        silent = bool(wanted) and all([await self._is_quiet(user) for user in wanted])
        shown = replace(screen, mentions=wanted)
        if table and not fault and await self._post_in_thread(table, shown, silent):
            return
        if await self._in_channel(lambda: self._send(self.card.channel_id, shown, silent), report) and fault and report:
            await housing.note_mended(service, self.card.id, report)

    async def keep_status(self, screen: Screen) -> None:
        if self.card.channel_fault is None:
            await self._in_channel(lambda: self._edit_or_post(screen))

    async def whisper(self, user_id: int, screen: Screen) -> bool:
        """Whether a DM arrived. One that cannot is never posted elsewhere: it waits behind My turn."""
        service = self.station.service
        if not await addresses.should_try_dm(service, user_id):
            return False
        try:
            channel_id = (await addresses.user(service, user_id)).dm_channel_id
            channel_id = channel_id or (await self.client.create_dm(discord.Object(user_id))).id
            await self._send(channel_id, screen, await self._is_quiet(user_id))
        except discord.HTTPException as error:
            if error.code == OPENING_DMS_TOO_FAST or (error.code not in CANNOT_DM and error.status not in (403, 404)):
                raise
            await addresses.note_dms_closed(service, user_id)
            return False
        await addresses.note_dm(service, user_id, channel_id, self.card.id)
        return True

    async def way_to(self, user_id: int) -> Notify:
        return (await preferences.of(self.station.service, user_id)).notify

    async def is_in_server(self, user_id: int) -> bool:
        """Asked before a player is sent anything, as it needs no privileged intent. One who has left loses the seat."""
        try:
            await self.client.http.get_member(self.card.guild_id, user_id)
        except discord.HTTPException as error:
            if error.code in UNKNOWN_MEMBER:
                await seats.note_left_server(self.station.service, self.card.id, user_id)
                return False
            if error.status not in (403, 404):
                raise
        return True

    async def _in_channel(self, attempt: Callable[[], Awaitable[None]], report: int | None = None) -> bool:
        try:
            await attempt()
        except discord.HTTPException as error:
            if (cause := _cause_of(error)) is None:
                raise
            await housing.note_fault(self.station.service, self.card.id, self.card.channel_id, cause, report)
            return False
        return True

    async def _post_in_thread(self, table: str, screen: Screen, silent: bool) -> bool:
        """A battle that can have no thread, or has lost it, is reported in place from then on."""
        service, thread_id = self.station.service, self.card.tables[table].thread_id
        if thread_id == threads.IN_PLACE:
            return False
        try:
            if thread_id is None:
                thread_id = await self._start_thread(self.card.tables[table].title)
                await threads.note(service, self.card.id, table, thread_id)
            await self._send(thread_id, screen, silent)
        except discord.HTTPException as error:
            if error.status not in (400, 403, 404):
                raise
            await threads.note(service, self.card.id, table, threads.IN_PLACE)
            return False
        return True

    async def _start_thread(self, name: str) -> int:
        thread = await self.client.http.start_thread_without_message(
            self.card.channel_id, name=name, auto_archive_duration=WEEK_IN_MINUTES, type=PUBLIC_THREAD
        )
        return int(thread["id"])

    async def _edit_or_post(self, screen: Screen) -> None:
        """An archived thread refuses edits. The next report opens it, and the edit after that one catches up."""
        card, channel = self.card, self.client.get_partial_messageable(self.card.channel_id)

        async def post_anew(_: int, post: Post) -> None:
            message = await channel.send(**post.to_send(), nonce=f"{self.parcel_id}.lobby")
            await addresses.note_lobby_message(self.station.service, card.id, card.channel_id, message.id)

        if card.lobby_message_id is None:
            await self.station.show(screen, post_anew)
            return
        message = channel.get_partial_message(card.lobby_message_id)
        try:
            await self.station.show(screen, lambda _, post: message.edit(**post.to_edit()))
        except discord.HTTPException as error:
            if error.code not in (UNKNOWN_MESSAGE, THREAD_ARCHIVED):
                raise
            if error.code == UNKNOWN_MESSAGE and card.status.is_open:
                await self.station.show(screen, post_anew)

    async def _is_quiet(self, user_id: int) -> bool:
        return await reminders.quiet_until(self.station.service, user_id) is not None

    async def _send(self, channel_id: int, screen: Screen, silent: bool) -> None:
        """The nonce lets Discord drop a repeat, when only its answer was lost."""
        channel, nonce = self.client.get_partial_messageable(channel_id), f"{self.parcel_id}.{channel_id % 10**8}"
        await self.station.show(
            screen, lambda number, post: channel.send(**post.to_send(), nonce=f"{nonce}.{number}", silent=silent)
        )


def _cause_of(error: discord.HTTPException) -> housing.Cause | None:
    if error.code in (THREAD_ARCHIVED, THREAD_LOCKED):
        return "locked"
    if error.code == UNKNOWN_CHANNEL:
        return "gone"
    return "forbidden" if error.status in (403, 404) else None
