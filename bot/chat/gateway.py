"""The connection to Discord's gateway, in as many shards as Discord asks for."""

import asyncio
import logging
import time
from typing import Any

import discord
from discord.gateway import ReconnectWebSocket
from yarl import URL

log = logging.getLogger(__name__)

FIRST_PAUSE = 5.0
LONGEST_PAUSE = 300.0
"""Discord resets a token after 1,000 log-ins in a day. At this pace there are 288."""
STEADY_AFTER = 900.0


class Pacing:
    """Pauses that double for as long as attempts keep failing."""

    def __init__(self) -> None:
        self._pause = 0.0
        self._last = time.monotonic()

    def next_pause(self) -> float:
        if time.monotonic() - self._last > STEADY_AFTER:
            self._pause = 0.0
        self._last = time.monotonic()
        self._pause = min(self._pause * 2 or FIRST_PAUSE, LONGEST_PAUSE)
        return self._pause


class ShardedClient(discord.AutoShardedClient):
    """It knows which shards are connected. Set `shard_count` before `connect`."""

    def __init__(self, **options: Any) -> None:  # noqa: ANN401
        super().__init__(shard_count=1, **options)
        self._connected: set[int] = set()

    @property
    def is_offline(self) -> bool:
        return not self._connected

    @property
    def hears_everyone(self) -> bool:
        return len(self._connected) == self.shard_count

    async def on_shard_connect(self, shard_id: int) -> None:
        self._connected.add(shard_id)
        await self.after_connecting()

    async def on_shard_resumed(self, shard_id: int) -> None:
        await self.on_shard_connect(shard_id)

    async def on_shard_disconnect(self, shard_id: int) -> None:
        self._connected.discard(shard_id)

    async def after_connecting(self) -> None:
        """A shard has connected, or come back."""

    async def before_identify_hook(self, shard_id: int | None, *, initial: bool = False) -> None:
        """Discord takes one log-in every five seconds."""
        if not initial:
            await asyncio.sleep(FIRST_PAUSE)

    async def launch_shard(self, gateway: URL, shard_id: int, *, initial: bool = False) -> None:
        """Mends three habits of discord.py's shards.

        After one failed attempt to resume they begin a new session, which loses the DMs that Discord has kept for the
        old one. They log in again every five seconds for as long as Discord turns their sessions away. And they try
        to resume with no pause at all while each connection is accepted and then cut.
        """
        await super().launch_shard(gateway, shard_id, initial=initial)
        shard, pacing = self.shards[shard_id]._parent, Pacing()
        reidentify = shard.reidentify

        async def paced(request: ReconnectWebSocket) -> None:
            if not request.resume:
                self.dispatch("shard_disconnect", shard_id)
                pause = pacing.next_pause()
                log.warning("Shard %d has lost its session. Logging in again in %g seconds.", shard_id, pause)
                await asyncio.sleep(pause - FIRST_PAUSE)  # The rest passes in `before_identify_hook`.
            elif shard_id not in self._connected:
                await asyncio.sleep(FIRST_PAUSE / 5)
            await reidentify(request)

        async def resume() -> None:
            await paced(ReconnectWebSocket(shard_id, resume=shard.ws.session_id is not None))

        shard.reidentify, shard.reconnect = paced, resume  # type: ignore[method-assign, assignment]

    async def stop_listening(self) -> None:
        await asyncio.gather(*(shard.disconnect() for shard in self.shards.values()), return_exceptions=True)
