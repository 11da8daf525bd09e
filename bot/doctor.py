"""`doctor`: whether the settings, the token and the database are in order."""

import asyncio
import tempfile
from collections.abc import AsyncIterator
from datetime import UTC, datetime
from pathlib import Path

import aiohttp
import discord

from bot.serve import REFUSED_TOKEN
from bot.settings import Settings, env_file
from engine.campaigns import health
from engine.campaigns.health import Finding

PATIENCE_SECONDS = 20


async def findings(settings: Settings, offline: bool) -> AsyncIterator[Finding]:
    file = env_file()
    yield Finding("Settings", f"From {file.absolute()} and the environment." if file else "From the environment alone.")
    for name, folder in ("Database", settings.database.parent), ("Map cache", settings.map_cache):
        if not await asyncio.to_thread(_is_writable, folder):
            yield Finding(name, f"I cannot write in {folder}. Allow that, or set another folder in .env.", True)
    yield await _of_token(settings.token.get_secret_value().strip() if settings.token else "", offline)
    async for finding in health.findings(settings.database, datetime.now(UTC), settings.backups_kept > 0):
        yield finding


async def _of_token(token: str, offline: bool) -> Finding:
    """It asks Discord whose the token is, and never connects to the gateway, so a running bot is not disturbed."""
    if not token:
        return Finding("Token", "There is none. `serve` says how to get one.", is_fault=True)
    if offline:
        return Finding("Token", "There is one. It was not tried.")
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    try:
        async with asyncio.timeout(PATIENCE_SECONDS), discord.Client(intents=discord.Intents.none()) as client:
            await client.login(token)
    except discord.LoginFailure:
        return Finding("Token", REFUSED_TOKEN, is_fault=True)
    except (discord.HTTPException, aiohttp.ClientError, OSError, ValueError):
        return Finding("Token", "It could not be tried, as Discord did not answer. Check the connection.", True)
    is_public = client.application and client.application.bot_public
    caveat = " Anyone can invite it: to keep it private, turn Public Bot off on its Bot page." if is_public else ""
    return Finding("Token", f"Discord accepts it, for {client.user}.{caveat}")


def _is_writable(folder: Path) -> bool:
    """A folder that is not there yet would be made in the nearest that is."""
    try:
        tempfile.TemporaryFile(dir=next(each for each in (folder, *folder.absolute().parents) if each.exists())).close()
    except OSError:
        return False
    return True
