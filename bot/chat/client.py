"""The Discord client: it opens the service, and hands each event to the module that answers it."""

import asyncio
import logging
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any

import discord
from discord import app_commands
from discord.ext import tasks

from bot.chat import campaign_commands, commands, direct, presses, referee_commands, scenario_commands, time_commands
from bot.chat.command_sync import sync_if_changed
from bot.chat.courier import Courier
from bot.chat.gateway import ShardedClient
from bot.chat.station import Station
from bot.chat.throttle import Throttle
from engine.campaigns import disk, faults
from engine.campaigns.clock import outage
from engine.campaigns.service import Service
from engine.campaigns.worker import Worker
from engine.core.chance import Entropy
from render import Renderer

log = logging.getLogger(__name__)

RETRY_SECONDS = 15
CLOSING_SECONDS = 10
PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    create_public_threads=True,
    attach_files=True,
    embed_links=True,
    read_message_history=True,
)


class Tree(app_commands.CommandTree["Moderator"]):
    async def on_error(
        self, interaction: discord.Interaction["Moderator"], error: app_commands.AppCommandError
    ) -> None:
        log.error("A command failed\n%s", faults.describe(error))


class Moderator(ShardedClient):
    """It asks for no privileged intent: the text of a DM needs none, and it reads no channel."""

    station: Station
    worker: Worker

    def __init__(self, database: Path, map_cache: Path, entropy: Entropy, throttle: Throttle | None = None) -> None:
        super().__init__(
            intents=discord.Intents(guilds=True, dm_messages=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
        )
        self._database = database
        self._map_cache = map_cache
        self._entropy = entropy
        self._throttle = throttle or Throttle()
        self._is_open = False
        self._winding_down: asyncio.Task[None] | None = None
        self.tree = Tree(
            self,
            allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True, private_channel=False),
            allowed_installs=app_commands.AppInstallationType(guild=True, user=False),
        )
        self.tree.add_command(campaign_commands.group)
        self.tree.add_command(referee_commands.group)
        self.tree.add_command(scenario_commands.group)
        for command in (*commands.COMMANDS, *time_commands.COMMANDS):
            self.tree.add_command(command)

    @property
    def invite_link(self) -> str:
        return discord.utils.oauth_url(self.application_id or 0, permissions=PERMISSIONS)

    async def setup_hook(self) -> None:
        service = await Service.open(self._database, lambda: discord.utils.utcnow(), self._entropy)
        self.station = Station(service, Renderer(self._map_cache), self._throttle)
        self.worker = Worker(service, Courier(self, self.station), lambda: self.hears_everyone)
        self._is_open = True
        await sync_if_changed(self.tree, self._database)
        self._catch_up.start()

    async def close(self) -> None:
        if self._is_open:
            self._winding_down = self._winding_down or asyncio.create_task(self._wind_down())
        if self._winding_down:
            await asyncio.shield(self._winding_down)
        await super().close()

    async def _wind_down(self) -> None:
        """Take on nothing new, and give the answers and letters that are under way a moment to go out."""
        self._catch_up.cancel()
        with suppress(TimeoutError):
            async with asyncio.timeout(CLOSING_SECONDS):
                await self.stop_listening()
                await self.station.idle()
                await self.worker.wind_down()
        await self.station.stop()
        await self.release()

    async def release(self) -> None:
        """Let go of the database and the renderer's threads."""
        if self._is_open:
            self._is_open = False
            self._catch_up.cancel()
            await self.worker.stop()
            await self.station.service.close()
            self.station.renderer.close()

    async def after_connecting(self) -> None:
        await self._catch_up()

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type in (discord.InteractionType.component, discord.InteractionType.modal_submit):
            await presses.on_press(self.station, interaction)

    async def on_message(self, message: discord.Message) -> None:
        if message.guild is None and not message.author.bot:
            await direct.on_message(self.station, message)

    async def on_raw_message_edit(self, event: discord.RawMessageUpdateEvent) -> None:
        if event.guild_id is None and not event.message.author.bot:
            await direct.on_edit(self.station, event.message)

    async def on_error(self, event_method: str, /, *args: Any, **kwargs: Any) -> None:  # noqa: ANN401
        log.error("%s failed\n%s", event_method, faults.describe(sys.exception() or Exception()))

    @tasks.loop(seconds=RETRY_SECONDS)
    async def _catch_up(self) -> None:
        """Each commit starts its own deliveries. This keeps time, and finds what a failure or a restart left behind.

        While any shard is cut off someone cannot give orders, so that is an outage too. So is a full disk.
        """
        if self.is_offline or not self._is_open:
            return
        try:
            if self.hears_everyone:
                await outage.beat(self.station.service)
        except Exception as error:
            _note_failure("The heartbeat", error)
        try:
            await self.worker.run_due()
        except Exception as error:
            _note_failure("Looking for unfinished work", error)


def _note_failure(job: str, error: Exception) -> None:
    log.error("%s failed\n%s", job, disk.ADVICE if disk.has_failed(error) else faults.describe(error))
