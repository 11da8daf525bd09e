"""`demo`: the real bot in a simulated Discord, served to the browser on loopback."""

import asyncio
import secrets
import tempfile
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

import simcord
from simcord.preview import Preview

from bot.chat.client import Moderator
from engine.core.chance import Entropy
from engine.core.game import AnyGame
from engine.core.scenario import Scenario

SETTLE_SECONDS = 60
MEDIA_BUDGET = 16 * 2**30
"""The page counts about 3 MB for each map that it has shown, and its own budget would run out at the 42nd."""


@asynccontextmanager
async def demo(
    game: AnyGame,
    scenario: Scenario,
    side: str,
    map_cache: Path,
    port: int | None = None,
    entropy: Entropy = secrets.token_bytes,
) -> AsyncIterator[Preview]:
    """A campaign that has just begun, between the visitor and the computer. It is thrown away afterwards."""
    with tempfile.TemporaryDirectory() as folder:
        bot = Moderator(Path(folder) / "demo.sqlite3", map_cache, entropy)
        try:
            async with simcord.run(bot, settle_timeout=SETTLE_SECONDS, check_errors=False) as env:
                guild = env.create_guild("Sealed Orders demo")
                channel = guild.create_text_channel("war-room")
                visitor, onlooker = (guild.add_member(env.create_user(name)) for name in ("You", "Onlooker"))
                # The page shows one channel, so the visitor's DMs count as closed and everything is played there.
                env.inject_error("POST", "/users/@me/channels", status=403, code=50007, times=None)
                await _begin(channel, visitor, game, scenario, side)
                preview = env.preview(channel, viewers=[visitor, onlooker], layout="channel", port=port)
                vars(preview)["_MAX_MEDIA_BYTES"] = MEDIA_BUDGET
                async with preview:
                    yield preview
        finally:
            await asyncio.shield(bot.release())


async def _begin(
    channel: simcord.ChannelHandle, visitor: simcord.MemberActor, game: AnyGame, scenario: Scenario, side: str
) -> None:
    await visitor.slash(channel, "campaign new", game=game.id, scenario=scenario.key)
    for seat in game.seats:
        await visitor.click(
            channel.history()[0], label=f"Play {seat.name}" if seat.id == side else f"Computer plays {seat.name}"
        )
    await visitor.click(channel.history()[0], label="Start")
    await visitor.click(channel.history()[-1], label="My turn")
