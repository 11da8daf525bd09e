"""What every handler needs, and how a screen gets back to whoever asked for it."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from functools import partial

import aiohttp
import discord

from bot.actions.call import Call
from bot.actions.dispatch import Action, guarded
from bot.chat.posts import Post, compose
from bot.chat.throttle import Throttle
from bot.examiner import Examiner
from bot.screens.screen import Screen
from engine.campaigns import disk, faults, lookups
from engine.campaigns.requests import Request
from engine.campaigns.service import Service
from render import Renderer

log = logging.getLogger(__name__)

NETWORK_ERRORS = (discord.HTTPException, aiohttp.ClientError, OSError)
RETRY_PAUSES = (0.5, 2, 5)
ACKNOWLEDGING_PAUSES = (0, 0.5)
BAD_REQUEST = 400
TOO_MANY_REQUESTS = 429
ALREADY_ACKNOWLEDGED = 40060

Send = Callable[[int, Post], Awaitable[object]]


@dataclass(frozen=True)
class Station:
    service: Service
    renderer: Renderer
    throttle: Throttle = field(default_factory=Throttle)
    examiner: Examiner = field(default_factory=Examiner)
    on_shown: Callable[[], None] = lambda: None
    """Called once all of a screen's messages have gone."""
    _answering: set[asyncio.Task[object]] = field(default_factory=set)

    def attend(self) -> None:
        """The running task owes someone an answer, so a shutdown should wait for it."""
        if task := asyncio.current_task():
            self._answering.add(task)
            task.add_done_callback(self._answering.discard)

    async def idle(self) -> None:
        while self._answering:
            await asyncio.wait(self._answering)

    async def stop(self) -> None:
        for task in self._answering:
            task.cancel()
        await self.idle()

    def call(self, interaction: discord.Interaction, argument: str = "", campaign_id: int = 0) -> Call:
        manages = interaction.guild_id if interaction.permissions.manage_guild else None
        request = Request(str(interaction.id), interaction.user.id, interaction.user.display_name, manages)
        return Call(self.service, request, campaign_id, argument)

    async def show(self, screen: Screen, send: Send) -> None:
        """Send a screen's messages in order. Its news counts as read only once all have gone."""
        for number, post in enumerate(await compose(self.service, self.renderer, screen)):
            await send(number, post)
        self.on_shown()
        if screen.delivers:
            await lookups.mark_read(self.service, screen.delivers)

    async def reply(self, screen: Screen, send: Send) -> None:
        """Show a screen to someone who waits for it. No outbox keeps it, so a passing failure is tried again here."""
        try:
            await self.show(screen, partial(_persist, send))
        except NETWORK_ERRORS as error:
            _note_undelivered(error)
        except Exception as error:
            if not disk.has_failed(error):  # With a full disk the news stays unread, and is shown again.
                raise

    async def answer(
        self, interaction: discord.Interaction, work: Callable[[], Awaitable[Screen]], replace: bool = False
    ) -> None:
        """Acknowledge at once, then work, then reply where only the user can see.

        With `replace`, the reply takes the place of the message whose control was used, but never of a public one.
        """
        self.attend()
        hidden = interaction.guild_id is not None
        source = interaction.message
        in_place = replace and source is not None and (source.flags.ephemeral or not hidden)

        async def send(number: int, post: Post) -> None:
            if number or (in_place and screen.aside):
                await interaction.followup.send(**post.to_send(), ephemeral=hidden)
            else:
                await interaction.edit_original_response(**post.to_edit())

        if await _acknowledge(interaction, ephemeral=hidden and not in_place, thinking=not in_place):
            screen = await self._within_limits(interaction.user.id, work)
            await self.reply(screen, send)

    async def perform(self, interaction: discord.Interaction, action: Action, argument: str = "") -> None:
        await self.answer(interaction, lambda: guarded(action, self.call(interaction, argument)))

    async def answer_in_public(self, interaction: discord.Interaction, work: Callable[[], Awaitable[Screen]]) -> None:
        """For quick work whose answer is for the whole channel, unless it turns out to be an aside to the user."""
        self.attend()
        screen = await self._within_limits(interaction.user.id, work)
        hidden = screen.aside and interaction.guild_id is not None
        if await _acknowledge(interaction, ephemeral=hidden, thinking=True):
            await self.reply(screen, lambda _, post: interaction.followup.send(**post.to_send(), ephemeral=hidden))

    async def _within_limits(self, user_id: int, work: Callable[[], Awaitable[Screen]]) -> Screen:
        if self.throttle.commands.overdraft(user_id, self.service.clock()):
            return self.throttle.refusal
        return self.throttle.rationed(await work(), user_id, self.service.clock())


def station_of(interaction: discord.Interaction) -> Station:
    station: Station = getattr(interaction.client, "station")  # noqa: B009 (the client's class imports this module)
    return station


def channel_of(interaction: discord.Interaction) -> int | None:
    """The server channel or thread, whose campaign a command is about. None in a DM."""
    return interaction.channel_id if interaction.guild_id else None


async def respond(first_response: Callable[[], Awaitable[object]]) -> bool:
    """Whether Discord has an interaction's first response. It allows three seconds, so there are few attempts.

    If only its answer to an attempt was lost, it refuses the next, while the user is shown that the bot is thinking.
    """
    for pause in (*ACKNOWLEDGING_PAUSES, None):
        try:
            await first_response()
            break
        except NETWORK_ERRORS as error:
            if isinstance(error, discord.HTTPException) and error.code == ALREADY_ACKNOWLEDGED:
                break
            if isinstance(error, discord.HTTPException) or pause is None:
                _note_undelivered(error)
                return False
        await asyncio.sleep(pause)
    return True


async def _acknowledge(interaction: discord.Interaction, *, ephemeral: bool, thinking: bool) -> bool:
    return await respond(lambda: interaction.response.defer(ephemeral=ephemeral, thinking=thinking))


async def _persist(send: Send, number: int, post: Post) -> object:
    """discord.py gives up at once on a 503, and on a dropped connection."""
    for pause in RETRY_PAUSES:
        try:
            return await send(number, post)
        except NETWORK_ERRORS as error:
            if isinstance(error, discord.HTTPException) and error.status < 500 and error.status != TOO_MANY_REQUESTS:
                raise
        await asyncio.sleep(pause)
    return await send(number, post)


def _note_undelivered(error: Exception) -> None:
    """A message that Discord calls malformed is our own fault."""
    malformed = isinstance(error, discord.HTTPException) and error.status == BAD_REQUEST
    level = logging.ERROR if malformed else logging.WARNING
    log.log(level, "A reply could not be delivered\n%s", faults.describe(error))
